//===- Constraints.cpp - Linear facts about bounded integers --------------===//

#include "bounds/Constraints.h"

#include "mlir/Analysis/Presburger/Simplex.h"
#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallSet.h"

using namespace mlir;
using namespace stickler;
using presburger::Simplex;

/// How many ways there may be to pick a case of each clause.
static constexpr size_t kMaxCombinations = 128;
/// With more variables than this, points need not be integers.
static constexpr size_t kMaxIntegerVariables = 10;

Term Term::operator+(const Term &other) const {
  Term sum = *this;
  sum.constant += other.constant;
  for (const auto &[variable, factor] : other.factors) {
    sum.factors[variable] += factor;
    if (sum.factors[variable] == 0)
      sum.factors.erase(variable);
  }
  return sum;
}

Term Term::operator*(const Number &factor) const {
  Term product = constant * factor;
  if (factor != 0)
    for (const auto &[variable, own] : factors)
      product.factors[variable] = own * factor;
  return product;
}

Cases stickler::both(const Cases &lhs, const Cases &rhs) {
  Cases result;
  for (const Case &left : lhs)
    for (const Case &right : rhs)
      llvm::append_range(result.emplace_back(left), right);
  return result;
}

Cases stickler::either(Cases lhs, const Cases &rhs) {
  llvm::append_range(lhs, rhs);
  return lhs;
}

Term Constraints::addVariable(const Interval &interval, bool isExact) {
  if (interval.min == interval.max)
    return interval.min;
  Term term = 0;
  term.factors[variables.size()] = 1;
  variables.push_back({interval, isExact});
  groups.grow(variables.size());
  return term;
}

void Constraints::doubt(const Term &term) {
  for (unsigned variable : llvm::make_first_range(term.factors))
    variables[variable].isExact = false;
}

void Constraints::link(const Term &lhs, const Term &rhs) {
  for (unsigned left : llvm::make_first_range(lhs.factors))
    for (unsigned right : llvm::make_first_range(rhs.factors))
      groups.join(left, right);
}

Interval Constraints::getInterval(const Term &term) const {
  Interval sum{term.constant, term.constant};
  for (const auto &[variable, factor] : term.factors) {
    const auto &[min, max] = variables[variable].interval;
    sum.min += factor * (factor > 0 ? min : max);
    sum.max += factor * (factor > 0 ? max : min);
  }
  return sum;
}

std::optional<Case> Constraints::simplify(const Case &given) const {
  Case result;
  for (Term term : given) {
    auto [min, max] = getInterval(term);
    if (max < 0)
      return std::nullopt;
    if (min >= 0)
      continue;
    // Rounding to integers here often saves the search for an integer point.
    Number divisor(0);
    for (const Number &factor : llvm::make_second_range(term.factors))
      divisor = gcd(divisor, abs(factor));
    for (Number &factor : llvm::make_second_range(term.factors))
      factor /= divisor;
    term.constant = floorDiv(term.constant, divisor);
    result.push_back(std::move(term));
  }
  return result;
}

void Constraints::require(const Cases &cases) {
  Cases clause;
  for (const Case &given : cases) {
    std::optional<Case> simple = simplify(given);
    if (simple && simple->empty())
      return;
    if (simple)
      clause.push_back(std::move(*simple));
  }
  if (clause.empty()) {
    isContradicted = true;
    return;
  }
  if (clause.size() == 1) {
    for (const Term &term : clause.front()) {
      link(term, term);
      clauses.push_back({{term}});
    }
    return;
  }

  bool isKept = combinations * clause.size() <= kMaxCombinations;
  for (const Case &each : clause) {
    for (const Term &term : each) {
      link(term, clause.front().front());
      if (!isKept)
        doubt(term);
    }
  }
  if (isKept) {
    combinations *= clause.size();
    clauses.push_back(std::move(clause));
  }
}

std::vector<unsigned> Constraints::getRelated(const Case &terms) const {
  llvm::SmallSet<unsigned, 4> leaders;
  for (const Term &term : terms)
    for (unsigned variable : llvm::make_first_range(term.factors))
      leaders.insert(groups.findLeader(variable));
  std::vector<unsigned> related;
  for (unsigned variable : llvm::seq<unsigned>(variables.size()))
    if (leaders.contains(groups.findLeader(variable)))
      related.push_back(variable);
  return related;
}

static void add(Simplex &simplex, ArrayRef<unsigned> columns,
                const Case &terms) {
  for (const Term &term : terms) {
    SmallVector<Number> row(columns.size());
    for (const auto &[variable, factor] : term.factors)
      row[llvm::lower_bound(columns, variable) - columns.begin()] = factor;
    row.push_back(term.constant);
    simplex.addInequality(row);
  }
}

/// Whether some pick of a case from each of `choices` leaves a point.
static bool hasPoint(Simplex &simplex, ArrayRef<unsigned> columns,
                     ArrayRef<const Cases *> choices) {
  if (simplex.isEmpty())
    return false;
  if (choices.empty())
    return columns.size() > kMaxIntegerVariables ||
           simplex.getSamplePointIfIntegral() || simplex.findIntegerSample();
  return llvm::any_of(*choices.front(), [&](const Case &pick) {
    presburger::SimplexRollbackScopeExit rollback(simplex);
    add(simplex, columns, pick);
    return hasPoint(simplex, columns, choices.drop_front());
  });
}

bool Constraints::solve(const std::vector<unsigned> &related,
                        const Case &extra) const {
  Simplex simplex(related.size());
  for (unsigned variable : related) {
    Term term = 0;
    term.factors[variable] = 1;
    const auto &[min, max] = variables[variable].interval;
    add(simplex, related, {term - min, -term + max});
  }
  add(simplex, related, extra);
  SmallVector<const Cases *> choices;
  for (const Cases &clause : clauses) {
    if (!llvm::binary_search(related, clause[0][0].factors.begin()->first))
      continue;
    if (clause.size() == 1)
      add(simplex, related, clause.front());
    else
      choices.push_back(&clause);
  }
  return hasPoint(simplex, related, choices);
}

bool Constraints::isEmpty() const {
  llvm::SmallSet<unsigned, 4> seen;
  return isContradicted || llvm::any_of(clauses, [&](const Cases &clause) {
           std::vector<unsigned> related = getRelated(clause.front());
           return seen.insert(related.front()).second && !solve(related, {});
         });
}

bool Constraints::admits(const Case &extra) const {
  std::optional<Case> simple = simplify(extra);
  return simple && (simple->empty() || solve(getRelated(*simple), *simple));
}

bool Constraints::isExact(const Term &term) const {
  std::vector<unsigned> related = getRelated({term});
  return related.size() <= kMaxIntegerVariables &&
         llvm::all_of(related, [&](unsigned variable) {
           return variables[variable].isExact;
         });
}
