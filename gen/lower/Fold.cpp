//===- Fold.cpp - Replaces the tests whose result is certain --------------===//
//
// Compilers warn of `a < a` and of `a < 1 && a > 5`. An operand that can fault
// stays, as the value of a variable that nothing reads.
//
//===----------------------------------------------------------------------===//

#include "lower/Fold.h"

#include "lower/Exprs.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

static std::optional<bool> truthOf(const Expr &condition) {
  if (condition.op != Op::Constant)
    return std::nullopt;
  return condition.constant.number() != 0;
}

namespace {
class Folder : Builder {
public:
  using Builder::Builder;

  /// Returns whether that may have made another test certain.
  bool run(Statement &statement);

private:
  void survey(HazardFinder &finder, Statement &statement);
  const Expr *fold(const Expr &expr);
  const Expr *foldConnective(const Expr &expr);
  void dropTrueFilters(MutableArrayRef<Loop> loops);

  DenseMap<const Expr *, bool> certain;
  bool hasChanged = false;
};
} // namespace

void Folder::survey(HazardFinder &finder, Statement &statement) {
  if (statement.kind == Statement::Kind::For) {
    finder.visitLoops(statement.loops, [&] {
      for (Statement &inner : statement.body)
        survey(finder, inner);
    });
    return;
  }
  finder.aside([&] {
    finder.assume(finder.visit(*statement.value));
    forEachSlot(statement.message,
                [&](const Expr *&value) { finder.visit(*value); });
  });
}

const Expr *Folder::foldConnective(const Expr &expr) {
  bool decisive = expr.op == Op::Or;
  SmallVector<const Expr *> operands;
  for (const Expr *operand : expr.operands) {
    if (operand->op == expr.op)
      append_range(operands, operand->operands);
    else if (truthOf(*operand) != !decisive)
      operands.push_back(operand);
    if (operands.empty() || truthOf(*operands.back()) != decisive)
      continue;
    while (operands.size() > 1 && !canEverFault(*operands.end()[-2]))
      operands.erase(operands.end() - 2);
    break;
  }
  hasChanged |= operands.size() < expr.operands.size();
  return connect(expr.op, operands);
}

void Folder::dropTrueFilters(MutableArrayRef<Loop> loops) {
  for (Loop &loop : loops)
    if (loop.filter && truthOf(*loop.filter) == true)
      loop.filter = nullptr;
}

const Expr *Folder::fold(const Expr &original) {
  const Expr &expr =
      *rebuilt(original, [&](const Expr &child) { return fold(child); });
  if (auto it = certain.find(&original); it != certain.end()) {
    hasChanged = true;
    const Expr *result = boolean(it->second);
    for (const Expr *operand : reverse(expr.operands))
      if (canEverFault(*operand))
        result = let(program.add(Variable{"unused", operand->type}), operand,
                     result);
    return result;
  }
  if (!expr.loops.empty()) {
    Expr copy = expr;
    dropTrueFilters(copy.loops);
    return program.add(std::move(copy));
  }
  if (expr.op == Op::And || expr.op == Op::Or)
    return foldConnective(expr);

  const Expr *result = &expr;
  if (expr.op == Op::Not || expr.op == Op::Select) {
    if (std::optional<bool> truth = truthOf(expr.operand(0)))
      result = expr.op == Op::Not
                   ? boolean(!*truth)
                   : retyped(expr.operand(*truth ? 1 : 2), expr.type);
  } else if (expr.op == Op::Let && !canEverFault(expr.operand(0)) &&
             !freeVariables(expr.operand(1)).contains(expr.variable)) {
    result = retyped(expr.operand(1), expr.type);
  }
  hasChanged |= result != &expr;
  return result;
}

bool Folder::run(Statement &outer) {
  auto note = [&](const Expr &test, bool truth) { certain[&test] = truth; };
  auto looksInto = [](const Function &callee) {
    Routine::Kind kind = static_cast<const Routine &>(callee).kind;
    return kind == Routine::Kind::Constant || kind == Routine::Kind::Cell;
  };
  HazardFinder finder;
  finder.findCertain(note, looksInto);
  survey(finder, outer);
  walk(outer, [&](Statement &statement) {
    auto foldSlot = [&](const Expr *&expr) { expr = fold(*expr); };
    forEachSlot(statement, foldSlot);
    forEachSlot(statement.message, foldSlot);
    dropTrueFilters(statement.loops);
  });
  return hasChanged;
}

void lower::foldStatement(Program &program, Statement &statement) {
  while (Folder(program).run(statement))
    continue;
}

/// Whether running `statement` can neither fail nor fault.
static bool isIdle(const Statement &statement) {
  if (statement.kind == Statement::Kind::Check)
    return truthOf(*statement.value) == false;
  bool canFault = false;
  forEachChild(statement.loops,
               [&](const Expr &expr) { canFault |= canEverFault(expr); });
  return statement.kind == Statement::Kind::For && !canFault &&
         all_of(statement.body, isIdle);
}

void lower::fold(Program &program) {
  program.forEachRoutine([&](Routine &routine) {
    for (Statement &statement : routine.statements)
      foldStatement(program, statement);
    routine.statements.remove_if(isIdle);
  });
}
