//===- InlineExports.cpp - Moves a helper into its only caller ------------===//

#include "lower/Exprs.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;

void lower::inlineExports(Program &program) {
  DenseMap<const Function *, unsigned> calls;
  program.forEachRoutine([&](Routine &routine) {
    forEachSlot(routine, [&](const Expr *&root) {
      stickler::walk(*root, [&](const Expr &expr) { ++calls[expr.callee]; });
    });
  });
  program.forEachRoutine([&](Routine &routine) {
    if (routine.kind != Routine::Kind::Export)
      return;
    const Expr *&call = routine.statements.back().value;
    if (calls[call->callee] == 1 &&
        calleeOf(*call).kind != Routine::Kind::Column)
      call = Builder(program).inlined(*call);
  });
}
