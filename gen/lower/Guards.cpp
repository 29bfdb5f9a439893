//===- Guards.cpp - Decides what needs a guard ----------------------------===//
//
// A helper is emitted once, so it has the guards that any of its calls needs.
//
//===----------------------------------------------------------------------===//

#include "lower/Known.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

/// An entry is followed into the results of the helpers that it calls. What a
/// helper does before its result must be safe whatever it is given.
static void findHazards(Program &program, Routine &routine) {
  Statements &statements = routine.statements;
  Known known(statements);
  if (routine.kind != Routine::Kind::Helper)
    return program.hazards.add(known.before(statements.end()).hazards());
  HazardFinder &finder = known.before(std::prev(statements.end()));
  for (const Routine *value : statements.back().kept)
    if (value->kind == Routine::Kind::Eager)
      finder.visit(*value->body);
  program.hazards.add(finder.hazards());
}

/// Its helpers have been marked.
static void markFailures(Program &program, Routine &routine) {
  forEachSlot(routine, [&](const Expr *&root) {
    stickler::walk(*root, [&](const Expr &expr) {
      if (!expr.callee || calleeOf(expr).kind != Routine::Kind::Cell)
        return;
      Routine &cell = program.edit(calleeOf(expr));
      cell.mayFail = program.hazards.mayFault(*cell.body);
    });
  });
  for (Statement &outer : routine.statements)
    walk(outer, [&](Statement &statement) {
      for (Routine *value : statement.kept)
        value->mayFail = value->kind == Routine::Kind::Lazy &&
                         program.mayFault(*value->body);
      auto note = [&](const Expr *&expr) {
        statement.mayFault |= program.mayFault(*expr);
      };
      forEachSlot(statement, note);
      forEachSlot(statement.message, note);
      routine.mayFail |= statement.mayFault;
    });
}

void lower::findGuards(Program &program) {
  program.forEachRoutine(
      [&](Routine &routine) { findHazards(program, routine); });
  for (Routine *routine : concat<Routine *>(program.helpers, program.entries))
    markFailures(program, *routine);
  program.forEachRoutine([&](Routine &routine) {
    if (routine.kind != Routine::Kind::Rules && !routine.explainsFailure)
      return;
    forEachSlot(routine, [&](const Expr *&root) {
      stickler::walk(*root, [&](const Expr &expr) {
        if (expr.callee && calleeOf(expr).mayFail)
          program.edit(calleeOf(expr)).explainsFailure = true;
      });
    });
  });
}
