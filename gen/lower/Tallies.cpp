//===- Tallies.cpp - Answers a loop's searches from one tally -------------===//
//
// First the searches in a statement become cells, with the helpers around them
// inlined. Then each cell gets a column, in a tally that is already there if
// one fits. A message uses the columns that exist, and adds none.
//
//===----------------------------------------------------------------------===//

#include "lower/Fold.h"
#include "lower/Known.h"
#include "lower/Passes.h"
#include "lower/TallySite.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

/// Larger helpers stay calls, so that the output stays short.
static constexpr uint64_t kMaxInlinedSize = 200;
static constexpr unsigned kMaxInlinedDepth = 16;

static bool isShort(const Loop &loop) {
  return any_of(loop.streams, [](const Stream &stream) {
    return stream.source && stream.source->op == Op::MakeList;
  });
}

namespace {
class Tallier : Builder {
public:
  Tallier(Program &program, Routine &routine)
      : Builder(program), routine(routine), known(routine.statements) {}

  void run();

private:
  const Expr *rewrite(const Expr &expr, bool repeats, const Hints &names);
  const Expr *answer(const Expr &expr, Search search);
  void rewrite(Statement &statement, bool repeats);
  bool isSafe(const Search &search);

  TallySite makeSite(const Search &search, const Expr *stop) {
    return {program,
            search,
            stop,
            known.before(place),
            routine.parameters,
            {&*place, fetched}};
  }
  bool join(Routine &cell, TallySite &site, bool mayAdd) {
    return site.join(cell, searches.at(&cell), mayAdd ? &*place : nullptr);
  }
  bool joinAny(Routine &cell, bool mayAdd);
  const Expr *findStop(const Expr *&list);
  void visitOccurringKeys(std::vector<Routine *> &cells);
  const Expr *without(ArrayRef<Routine *> cells, const Expr &expr);
  bool passesAnyEmptyRow(const Statement &check, ArrayRef<Routine *> cells);
  bool passesAbsentKey(const Statement &check, ArrayRef<Routine *> cells);
  const Expr *restate(const Expr &expr);

  Routine &routine;
  Known known;
  Statements::iterator place;
  std::list<TallySite> sites;
  Variables fetched;
  DenseMap<const Routine *, Search> searches;
  bool isInMessage = false;
};
} // namespace

//===----------------------------------------------------------------------===//
// From searches to cells
//===----------------------------------------------------------------------===//

/// Whether all of `search` can run for every element, before the statement.
bool Tallier::isSafe(const Search &search) {
  HazardFinder &finder = known.before(place);
  return finder.isSafe([&] {
    finder.visitLoops(search.loop, [&] {
      finder.visit(*search.key);
      if (search.condition)
        finder.assume(finder.visit(*search.condition));
      if (search.value)
        finder.visit(*search.value);
    });
  });
}

/// `expr` in terms of cells, or null if a message has no column for it.
const Expr *Tallier::answer(const Expr &expr, Search search) {
  auto cellFor = [&](const Search &wanted) -> const Expr * {
    const Expr *call = makeCell(*this, wanted);
    searches.try_emplace(&calleeOf(*call), wanted);
    bool isKept = !isInMessage || joinAny(program.edit(calleeOf(*call)), false);
    if (!isKept || !wanted.needsElement)
      return isKept ? call : nullptr;
    SmallVector<const Expr *> tests;
    for (const Stream &stream : wanted.loop.streams)
      if (Substitution fresh; stream.source)
        tests.push_back(
            test(Op::Greater,
                 {length(substituted(*stream.source, fresh)), integer(0)}));
    return program.add(Expr{Op::Select,
                            call->type,
                            call->span,
                            {connect(Op::And, tests), call, integer(0)}});
  };
  const Expr *cell = cellFor(search);
  if (!cell || expr.op == Op::Count || expr.op == Op::Sum)
    return cell;
  if (expr.op != Op::First)
    return test(expr.op == Op::All ? Op::Equal : Op::Greater,
                {cell, integer(0)});
  if (expr.operand(0).literal() == 0)
    return retyped(*cell, expr.type);

  Substitution fresh;
  search.op = Op::Count;
  search.value = nullptr;
  search.sought = substituted(*search.sought, fresh);
  search.names = search.names.all.front() + "_count";
  const Expr *count = cellFor(search);
  return !count ? nullptr
                : program.add(Expr{Op::Select,
                                   expr.type,
                                   expr.span,
                                   {test(Op::Greater, {count, integer(0)}),
                                    cell, expr.operands[0]}});
}

/// `names` are those of the define whose body `expr` is, if any.
const Expr *Tallier::rewrite(const Expr &expr, bool repeats,
                             const Hints &names) {
  if (std::optional<Search> search =
          repeats ? findSearch(*this, expr, routine.parameters) : std::nullopt;
      search && isSafe(*search)) {
    search->sought = rewrite(*search->sought, repeats, {});
    std::string noun = infoOf(search->op).noun.str();
    search->names = names.orElse(noun).orElse(
        describe(search->value ? *search->value : *search->key) + "_" + noun);
    if (const Expr *result = answer(expr, *search))
      return result;
  }

  bool loops = !all_of(expr.loops, isShort);
  const Expr *result = rebuilt(expr, [&](const Expr &child) {
    bool isBody = expr.op == Op::Let && &child == expr.operands.back();
    return rewrite(child, repeats || (loops && isRepeated(expr, child)),
                   isBody ? names : Hints());
  });
  if (!repeats || !isCostly(expr) || !expr.callee ||
      readsOnly(expr, routine.parameters))
    return result;
  const Expr &body = *expr.callee->body;
  if (body.op == Op::Require || body.op == Op::Match ||
      body.expandedSize > kMaxInlinedSize ||
      body.expandedDepth > kMaxInlinedDepth)
    return result;

  std::string name = expr.callee->name.str();
  for (const Expr *argument : expr.operands)
    if (argument->literal() && !describe(*argument).empty())
      name += "_" + convertToSnakeFromCamelCase(describe(*argument));
  // The helper stays a call unless its body has a cell.
  auto countCells = [](const Expr &root) {
    unsigned count = 0;
    stickler::walk(root, [&](const Expr &part) {
      count += part.callee && calleeOf(part).kind == Routine::Kind::Cell;
    });
    return count;
  };
  Expr bare = expr;
  SmallVector<std::pair<const Variable *, const Expr *>> arguments;
  for (auto [operand, parameter, rewritten] :
       zip_equal(bare.operands, expr.callee->parameters, result->operands))
    if (operand->op != Op::Read && !operand->literal())
      operand = read(
          *arguments.emplace_back(program.add(*parameter), rewritten).first);
  const Expr *opened = rewrite(*inlined(bare), repeats, name);
  if (countCells(*opened) == 0)
    return result;
  for (auto [variable, value] : reverse(arguments))
    opened = let(variable, value, opened);
  return opened;
}

void Tallier::rewrite(Statement &statement, bool repeats) {
  auto rewriteSlot = [&](const Expr *&expr) {
    bool isFilter =
        !statement.loops.empty() && &expr == &statement.loops[0].filter;
    expr = rewrite(*expr, repeats || isFilter, {});
  };
  if (isInMessage)
    forEachSlot(statement.message, rewriteSlot);
  else
    forEachSlot(statement, rewriteSlot);
  for (Statement &inner : statement.body)
    rewrite(inner, repeats || !all_of(statement.loops, isShort));
}

//===----------------------------------------------------------------------===//
// From cells to columns
//===----------------------------------------------------------------------===//

bool Tallier::joinAny(Routine &cell, bool mayAdd) {
  const Expr &sought = *searches.at(&cell).sought;
  bool isOwnKey = place->tally && sought.op == Op::Read &&
                  sought.variable == place->loops[0].streams[0].variable;
  return any_of(sites, [&](TallySite &site) {
    return (!site.tally->stop || (isOwnKey && site.tally == place->tally)) &&
           join(cell, site, mayAdd);
  });
}

/// `expr` where `cells` are all 0.
const Expr *Tallier::without(ArrayRef<Routine *> cells, const Expr &expr) {
  if (is_contained(cells, expr.callee))
    return retyped(*integer(0), expr.type);
  return rebuilt(expr, [&](const Expr &part) { return without(cells, part); });
}

/// Whether `check` passes on a row of zeros, whatever its key, and does nothing
/// there but compare. What is known of the loop's keys plays no part in that.
bool Tallier::passesAnyEmptyRow(const Statement &check,
                                ArrayRef<Routine *> cells) {
  bool onlyCompares = true;
  Statement alone{check.kind, without(cells, *check.value)};
  stickler::walk(*alone.value, [&](const Expr &part) {
    onlyCompares &= isComparison(part.op) ||
                    is_contained({Op::And, Op::Or, Op::Not, Op::Constant,
                                  Op::CodeOf, Op::Read},
                                 part.op);
  });
  foldStatement(program, alone);
  return onlyCompares && alone.value->op == Op::Constant &&
         alone.value->constant == 0;
}

/// Whether `check` passes for a key of the current loop that never occurs.
bool Tallier::passesAbsentKey(const Statement &check,
                              ArrayRef<Routine *> cells) {
  HazardFinder &finder = known.before(place);
  const Expr *fails = without(cells, *check.value);
  bool passes = false;
  finder.visitLoops(place->loops, [&] {
    passes = finder.isSafe([&] { finder.visit(*fails); }) &&
             finder.proves(*test(Op::Not, fails));
  });
  return passes;
}

/// If the current loop goes up through keys in `range(stop)`, returns `stop`.
/// For a loop over a sorted list, sets `list` too.
const Expr *Tallier::findStop(const Expr *&list) {
  const Loop &loop = place->loops.front();
  const Stream &stream = loop.streams.front();
  if (loop.filter || loop.streams.size() > 1)
    return nullptr;
  HazardFinder &finder = known.before(place);
  if (stream.stop)
    return stream.source->literal() == 0 && stream.step == 1 &&
                   !isCostly(*stream.stop) &&
                   finder.isSafe([&] { finder.visit(*stream.stop); })
               ? stream.stop
               : nullptr;
  if (stream.source->op != Op::Sorted ||
      stream.source->operand(0).op != Op::Read)
    return nullptr;

  list = stream.source->operands[0];
  const Expr *stop = nullptr, *key = read(*stream.variable);
  finder.visitLoops(Loop{{{Stream::Kind::List, stream.variable, list}}}, [&] {
    if (!finder.proves(*test(Op::GreaterEqual, {key, integer(0)})))
      return;
    for (const Variable *field : routine.parameters)
      if (!stop && field->type.is(Type::Leaf::Int) &&
          finder.proves(*test(Op::Less, {key, read(*field)})))
        stop = read(*field);
  });
  return stop;
}

/// A loop whose rules hold for a key that never occurs needs a row only for
/// those that do. Removes the cells that it finds columns for.
void Tallier::visitOccurringKeys(std::vector<Routine *> &cells) {
  const Expr *list = nullptr;
  const Expr *stop =
      place->kind == Statement::Kind::For ? findStop(list) : nullptr;
  if (!stop)
    return;
  const Variable *key = place->loops.front().streams.front().variable;

  std::optional<TallySite> own;
  std::vector<Routine *> keyed;
  for (Routine *cell : cells) {
    const Search &search = searches.at(cell);
    if (search.sought->op != Op::Read || search.sought->variable != key ||
        !search.keys() || (list && !areEqual(list, search.keys())))
      continue;
    if (!own)
      own.emplace(makeSite(search, stop));
    if (join(*cell, *own, true))
      keyed.push_back(cell);
  }
  if (!own || !all_of(place->body, [&](const Statement &check) {
        return check.rejects() && (passesAnyEmptyRow(check, keyed) ||
                                   passesAbsentKey(check, keyed));
      }))
    return;
  // An empty row may stand for no key of the loop, so most rules must skip it.
  Search entries = searches.at(keyed.front());
  entries = {Op::Count, entries.loop, entries.key, entries.sought};
  entries.names = "entries";
  for (Statement &check : place->body) {
    if (passesAnyEmptyRow(check, keyed))
      continue;
    const Expr *count = makeCell(*this, entries);
    searches.try_emplace(&calleeOf(*count), entries);
    join(*keyed.emplace_back(&program.edit(calleeOf(*count))), *own, true);
    check.value =
        test(Op::And, {test(Op::Greater, {count, integer(0)}), check.value});
  }
  llvm::erase_if(cells,
                 [&](Routine *cell) { return is_contained(keyed, cell); });

  for (TallySite &earlier : sites) {
    Tally before = *earlier.tally;
    if (areEqual(before.stop, stop) && all_of(keyed, [&](Routine *cell) {
          return join(*cell, earlier, true);
        })) {
      place->tally = earlier.tally;
      return;
    }
    *earlier.tally = before;
  }
  for (Routine *cell : keyed)
    join(*cell, *own, false);
  place->tally = sites.emplace_back(*own).tally;
}

/// Gives each cell the meaning of its column, so that two cells of one column
/// are seen to be equal.
const Expr *Tallier::restate(const Expr &original) {
  const Expr *expr =
      rebuilt(original, [&](const Expr &child) { return restate(child); });
  if (!expr->callee || calleeOf(*expr).kind != Routine::Kind::Cell)
    return expr;
  const Routine &cell = calleeOf(*expr);
  const Tally::Column &column = cell.tally->columns[cell.column];
  const Expr *call = makeCell(*this, {column.op,
                                      {cell.tally->loop.streams},
                                      cell.tally->key,
                                      expr->operands[0],
                                      column.condition,
                                      column.value,
                                      expr->span,
                                      column.names});
  program.edit(calleeOf(*call)).tally = cell.tally;
  program.edit(calleeOf(*call)).column = cell.column;
  return retyped(*call, expr->type);
}

void Tallier::run() {
  Statements &statements = routine.statements;
  for (place = statements.begin(); place != statements.end(); ++place) {
    size_t searchCount = searches.size(), siteCount = sites.size();
    isInMessage = false;
    rewrite(*place, false);
    if (searches.size() > searchCount)
      foldStatement(program, *place);

    std::vector<Routine *> cells;
    walk(*place, [&](Statement &statement) {
      forEachSlot(statement, [&](const Expr *&root) {
        stickler::walk(*root, [&](const Expr &expr) {
          if (expr.op == Op::Read)
            fetched.insert(expr.variable);
          if (expr.callee && calleeOf(expr).kind == Routine::Kind::Cell)
            cells.push_back(&program.edit(calleeOf(expr)));
        });
      });
    });
    if (cells.empty())
      continue;
    visitOccurringKeys(cells);
    for (Routine *cell : cells)
      if (!joinAny(*cell, true))
        join(*cell, sites.emplace_back(makeSite(searches.at(cell), nullptr)),
             true);
    // An empty row is tested too, so the range of the loop must not count.
    walk(*place, [&](Statement &statement) {
      if (statement.kind == Statement::Kind::For)
        return;
      statement.value = restate(*statement.value);
      foldStatement(program, statement);
    });
    isInMessage = true;
    rewrite(*place, false);
    for (const TallySite &site : drop_begin(sites, siteCount))
      statements.insert(place, {.kind = Statement::Kind::Tally,
                                .rule = place->rule,
                                .tally = site.tally});
  }
}

void lower::makeTallies(Program &program) {
  program.forEachRoutine(
      [&](Routine &routine) { Tallier(program, routine).run(); });
}
