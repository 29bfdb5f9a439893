//===- Gate.cpp - Spares a loop whose rule does not apply -----------------===//

#include "lower/Exprs.h"
#include "lower/Known.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

using Kind = Statement::Kind;

static void gate(Builder &builder, Routine &routine, Known &known,
                 Statements::iterator place) {
  std::vector<Loop> loops;
  Statement *check = &*place;
  for (; check->kind == Kind::For && check->body.size() == 1;
       check = &check->body.front())
    append_range(loops, check->loops);
  if (loops.empty() || check->kind != Kind::Check)
    return;

  ArrayRef<const Expr *> tests = check->value;
  if (check->value->op == Op::And)
    tests = check->value->operands;
  const Expr *first = tests.front();
  if (first->op == Op::Constant || !readsOnly(*first, routine.parameters) ||
      !isBounded(*first))
    return;
  // The test now runs where the loops are empty, and they may not run at all.
  HazardFinder &finder = known.before(place);
  if (!finder.isSafe([&] { finder.visit(*first); }) ||
      !finder.isSafe([&] { finder.visitLoops(loops, [] {}); }))
    return;

  check->value = builder.connect(Op::And, tests.drop_front());
  Statement gate{Kind::If, first, place->rule};
  std::swap(gate.comment, place->comment);
  gate.body.push_back(std::move(*place));
  *place = std::move(gate);
}

void lower::gateLoops(Program &program) {
  Builder builder(program);
  program.forEachRoutine([&](Routine &routine) {
    Statements &statements = routine.statements;
    Known known(statements);
    for (auto place = statements.begin(); place != statements.end(); ++place)
      gate(builder, routine, known, place);
  });
}
