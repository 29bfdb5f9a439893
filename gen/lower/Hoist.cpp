//===- Hoist.cpp - Takes out of a loop what does not depend on it ---------===//
//
// A value is computed before the loop only if that cannot fault and is sure to
// be quick. Any other is computed where it is first used, and then remembered.
//
//===----------------------------------------------------------------------===//

#include "lower/Exprs.h"
#include "lower/Known.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

namespace {
/// Works on one statement of a routine.
class Hoister : Builder {
public:
  Hoister(Program &program, const Routine &routine,
          function_ref<HazardFinder &()> known)
      : Builder(program), known(known) {
    for (const Variable *parameter : routine.parameters)
      levels[parameter] = 0;
  }

  void visit(Statement &statement);

private:
  const Expr *visit(const Expr &expr, bool isRepeated);
  const Expr *keep(const Expr &expr, size_t level);

  struct Kept {
    const Expr *value, *call;
  };
  struct Level {
    Statement *statement;
    std::vector<Kept> kept = {};
  };

  function_ref<HazardFinder &()> known;
  /// The loops around the current statement, and then that statement.
  std::deque<Level> chain;
  /// For a variable: the first place in `chain` before which it is in scope.
  DenseMap<const Variable *, size_t> levels;
};
} // namespace

const Expr *Hoister::keep(const Expr &expr, size_t level) {
  for (const Kept &other : chain[level].kept)
    if (areEqual(other.value, &expr))
      return rebuilt(*other.call,
                     [&](const Expr &child) { return program.add(child); });
  // A loop over a tally also meets rows that stand for none of its keys.
  bool isInRow = level > 0 && chain.front().statement->tally;
  bool isEager = !isInRow && isBounded(expr) &&
                 known().isSafe([&] { known().visit(expr); });

  // What it holds is now evaluated at its own level.
  std::deque<Level> inner(std::make_move_iterator(chain.begin() + level + 1),
                          std::make_move_iterator(chain.end()));
  chain.erase(chain.begin() + level + 1, chain.end());
  const Expr *value = rebuilt(expr, [&](const Expr &child) {
    return visit(child, isRepeated(expr, child));
  });
  append_range(chain, inner);

  const Expr *call =
      outlined(*value, isEager ? Routine::Kind::Eager : Routine::Kind::Lazy,
               namesFor(expr));
  chain[level].statement->kept.push_back(&program.edit(calleeOf(*call)));
  chain[level].kept.push_back({&expr, call});
  return call;
}

const Expr *Hoister::visit(const Expr &expr, bool repeats) {
  if ((repeats || chain.size() > 1) && isCostly(expr)) {
    size_t level = 0;
    for (const Variable *variable : freeVariables(expr))
      level = std::max(level, levels.lookup_or(variable, SIZE_MAX));
    if (level < chain.size() - !repeats)
      return keep(expr, level);
  }
  return rebuilt(expr, [&](const Expr &child) {
    return visit(child, repeats || isRepeated(expr, child));
  });
}

void Hoister::visit(Statement &statement) {
  if (statement.kind == Statement::Kind::Tally)
    return;
  chain.push_back({&statement});
  if (statement.value)
    statement.value = visit(*statement.value, false);
  for (Loop &loop : statement.loops) {
    forEachSlot(loop, [&](const Expr *&expr) {
      expr = visit(*expr, &expr == &loop.filter);
    });
    for (const Stream &stream : loop.streams)
      levels[stream.variable] = chain.size();
  }
  if (statement.loops.empty())
    chain.pop_back();
  for (Statement &inner : statement.body)
    visit(inner);
  if (!statement.loops.empty())
    chain.pop_back();
}

void lower::hoist(Program &program) {
  program.forEachRoutine([&](Routine &routine) {
    Statements &statements = routine.statements;
    Known known(statements);
    for (auto place = statements.begin(); place != statements.end(); ++place) {
      auto here = [&]() -> HazardFinder & { return known.before(place); };
      Hoister(program, routine, here).visit(*place);
    }
  });
}
