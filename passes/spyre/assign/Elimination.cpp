//===- Elimination.cpp - Solves a problem by its tables -------------------===//

#include "assign/Elimination.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

#include <deque>
#include <queue>

using namespace llvm;
using namespace stickler;
using Variable = Problem::Variable;

/// The most rows of a table. Once the result cannot be exact, fewer will do.
static constexpr size_t kMaxRows = 1 << 16, kMaxInexactRows = 1 << 9;
/// After this many rows of all functions together, the lower limit holds too.
static constexpr size_t kMaxTabulated = 1 << 20;

namespace {
/// The values that some variables can have together, and what each row costs.
struct Table {
  ArrayRef<unsigned> row(size_t i) const {
    return ArrayRef(cells).slice(i * scope.size(), scope.size());
  }
  size_t size() const { return costs.size(); }

  SmallVector<Variable, 8> scope;
  std::vector<unsigned> cells;
  std::vector<Cost> costs;
};

class Eliminator {
public:
  explicit Eliminator(MutableArrayRef<unsigned> values) : values(values) {}

  void tabulate(const Problem::Function &function);
  /// Returns whether no variable had to be pinned.
  bool run();

private:
  struct State {
    SmallSetVector<unsigned, 8> domain;
    SmallSetVector<Table *, 4> tables;
    /// Whether it keeps the value that it has.
    bool isPinned = false;
  };
  using Priority = std::pair<size_t, size_t>;

  bool isOpen(Variable variable) const;
  void add(Table table);
  /// Pins the variable of `scope` that has the most values, other than `kept`.
  bool pinOneOf(ArrayRef<Variable> scope, std::optional<Variable> kept);
  /// Nothing if the result has too many rows.
  std::optional<Table> join(const Table &left, const Table &right) const;
  /// The cheapest rows that agree with the pins, without the `dropped` column.
  Table project(const Table &table, std::optional<Variable> dropped) const;
  Table joinAll(Variable variable);
  Priority getPriority(Variable variable);

  MutableArrayRef<unsigned> values;
  MapVector<Variable, State> states;
  std::deque<Table> tables;
  size_t maxRows = kMaxRows, tabulated = 0;
  bool isExact = true;
};
} // namespace

bool Eliminator::isOpen(Variable variable) const {
  const auto *it = states.find(variable);
  return it != states.end() && !it->second.isPinned &&
         it->second.domain.size() > 1;
}

void Eliminator::add(Table table) {
  Table &added = tables.emplace_back(std::move(table));
  for (Variable variable : added.scope)
    states[variable].tables.insert(&added);
}

bool Eliminator::pinOneOf(ArrayRef<Variable> scope,
                          std::optional<Variable> kept) {
  State *widest = nullptr;
  for (Variable variable : scope)
    if (variable != kept && isOpen(variable) &&
        (!widest || states[variable].domain.size() > widest->domain.size()))
      widest = &states[variable];
  if (widest) {
    widest->isPinned = true;
    isExact = false;
    maxRows = kMaxInexactRows;
  }
  return widest;
}

void Eliminator::tabulate(const Problem::Function &function) {
  SmallSetVector<Variable, 8> open(from_range, function.arguments);
  size_t rows = 0;
  do {
    open.remove_if([&](Variable variable) { return !isOpen(variable); });
    rows = std::max(function.options, 1U);
    for (Variable variable : open)
      rows = SaturatingMultiply<size_t>(rows, states[variable].domain.size());
  } while (rows > maxRows && pinOneOf(open.getArrayRef(), std::nullopt));
  tabulated += rows;
  if (tabulated > kMaxTabulated)
    maxRows = kMaxInexactRows;

  Table table;
  table.scope.assign(open.begin(), open.end());
  append_range(table.scope, seq(function.firstResult,
                                function.firstResult + function.resultCount));
  SmallVector<unsigned, 8> arguments, results;
  for (size_t number = 0; number < rows; ++number) {
    size_t start = table.cells.size(), rest = number;
    for (Variable variable : open) {
      const auto &domain = states[variable].domain;
      table.cells.push_back(domain[rest % domain.size()]);
      rest /= domain.size();
    }
    arguments.clear();
    results.clear();
    for (Variable argument : function.arguments) {
      size_t column = find(open, argument) - open.begin();
      arguments.push_back(column < open.size() ? table.cells[start + column]
                                               : values[argument]);
    }
    if (!function.body)
      results.push_back(number);
    table.costs.push_back(function.body
                              ? Cost{function.body(arguments, results)}
                              : Cost{0, number});
    append_range(table.cells, results);
    for (auto [i, result] : enumerate(results))
      states[function.firstResult + i].domain.insert(result);
  }
  add(project(table, std::nullopt));
}

Table Eliminator::project(const Table &table,
                          std::optional<Variable> dropped) const {
  Table result;
  SmallVector<size_t, 8> columns, fixed;
  for (auto [column, variable] : enumerate(table.scope)) {
    if (!isOpen(variable)) {
      fixed.push_back(column);
    } else if (variable != dropped) {
      columns.push_back(column);
      result.scope.push_back(variable);
    }
  }
  if (columns.size() == table.scope.size())
    return table;

  // The keys point into the cells, which therefore must not move.
  result.cells.reserve(table.size() * columns.size());
  DenseMap<ArrayRef<unsigned>, size_t> known;
  for (size_t i = 0; i < table.size(); ++i) {
    ArrayRef<unsigned> row = table.row(i);
    if (any_of(fixed, [&](size_t column) {
          return row[column] != values[table.scope[column]];
        }))
      continue;
    for (size_t column : columns)
      result.cells.push_back(row[column]);
    auto [it, isNew] =
        known.try_emplace(result.row(result.size()), result.size());
    if (isNew) {
      result.costs.push_back(table.costs[i]);
      continue;
    }
    result.cells.resize(result.size() * columns.size());
    result.costs[it->second] =
        std::min(result.costs[it->second], table.costs[i]);
  }
  return result;
}

std::optional<Table> Eliminator::join(const Table &left,
                                      const Table &right) const {
  Table result{left.scope, {}, {}};
  SmallVector<size_t, 8> inLeft, inRight, added;
  for (auto [column, variable] : enumerate(right.scope)) {
    if (const Variable *it = find(left.scope, variable);
        it != left.scope.end()) {
      inLeft.push_back(it - left.scope.begin());
      inRight.push_back(column);
    } else {
      added.push_back(column);
      result.scope.push_back(variable);
    }
  }
  std::vector<unsigned> keys;
  keys.reserve(right.size() * inRight.size());
  DenseMap<ArrayRef<unsigned>, SmallVector<unsigned, 2>> matches;
  for (size_t j = 0; j < right.size(); ++j) {
    for (size_t column : inRight)
      keys.push_back(right.row(j)[column]);
    matches[ArrayRef(keys).take_back(inRight.size())].push_back(j);
  }

  SmallVector<unsigned, 8> key(inLeft.size());
  for (size_t i = 0; i < left.size(); ++i) {
    for (auto [cell, column] : zip_equal(key, inLeft))
      cell = left.row(i)[column];
    auto it = matches.find(key);
    if (it == matches.end())
      continue;
    for (size_t j : it->second) {
      append_range(result.cells, left.row(i));
      for (size_t column : added)
        result.cells.push_back(right.row(j)[column]);
      result.costs.push_back(left.costs[i] + right.costs[j]);
    }
    if (result.size() > maxRows && result.scope.size() > 1)
      return std::nullopt;
  }
  return result;
}

/// Takes all the tables of `variable` away, and returns them as one.
Table Eliminator::joinAll(Variable variable) {
  SmallVector<Table *, 4> bucket = states[variable].tables.takeVector();
  std::iter_swap(bucket.begin(),
                 max_element(bucket, [](const Table *a, const Table *b) {
                   return a->scope.size() < b->scope.size();
                 }));
  Table joined = project(*bucket.front(), std::nullopt);
  for (const Table *table : drop_begin(bucket)) {
    std::optional<Table> next;
    while (!(next = join(joined, project(*table, std::nullopt)))) {
      pinOneOf(to_vector(concat<const Variable>(joined.scope, table->scope)),
               variable);
      joined = project(joined, std::nullopt);
    }
    joined = std::move(*next);
  }
  for (Table *table : bucket) {
    for (Variable other : table->scope)
      states[other].tables.remove(table);
    *table = {};
  }
  return joined;
}

/// First come the variables whose tables are all inside one of them.
Eliminator::Priority Eliminator::getPriority(Variable variable) {
  constexpr size_t kMaxCounted = 32;
  const auto &own = states[variable].tables;
  if (own.size() > kMaxCounted)
    return {SIZE_MAX, own.size()};
  SmallSetVector<Variable, 16> all;
  size_t widest = 0;
  for (const Table *table : own) {
    all.insert_range(table->scope);
    widest = std::max(widest, table->scope.size());
  }
  return {all.size() - widest, all.size()};
}

bool Eliminator::run() {
  using Entry = std::pair<Priority, Variable>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (Variable variable : make_first_range(states))
    queue.emplace(getPriority(variable), variable);

  std::vector<std::pair<Variable, Table>> eliminated;
  while (!queue.empty()) {
    auto [priority, variable] = queue.top();
    queue.pop();
    if (!isOpen(variable) || states[variable].tables.empty() ||
        priority != getPriority(variable))
      continue;
    Table &joined = eliminated.emplace_back(variable, joinAll(variable)).second;
    add(project(joined, variable));
    for (Variable other : tables.back().scope)
      queue.emplace(getPriority(other), other);
  }

  // The others in a variable's table were pinned, or eliminated after it.
  for (const auto &[variable, table] : reverse(eliminated)) {
    std::optional<Cost> least;
    size_t own = find(table.scope, variable) - table.scope.begin();
    for (size_t i = 0; i < table.size(); ++i) {
      ArrayRef<unsigned> row = table.row(i);
      bool agrees = true;
      for (auto [column, other] : enumerate(table.scope))
        agrees &= column == own || row[column] == values[other];
      if (agrees && (!least || table.costs[i] < *least)) {
        least = table.costs[i];
        values[variable] = row[own];
      }
    }
  }
  return isExact;
}

bool stickler::eliminate(ArrayRef<const Problem::Function *> functions,
                         MutableArrayRef<unsigned> values) {
  Eliminator eliminator(values);
  for (const Problem::Function *function : functions)
    eliminator.tabulate(*function);
  return eliminator.run();
}
