//===- NoSolver.cpp - The commands of a build without Z3 ------------------===//

#include "tools/command/Commands.h"

using namespace llvm;
using namespace stickler;

static Result refuse() {
  return createStringError("this command needs the Z3 solver, and this "
                           "stickler was built without it");
}

void stickler::onSolverError(void (* /*handler*/)(StringRef)) {}

Result stickler::runDiff(const Invocation &, const RuleFile *,
                         const RuleFile *) {
  return refuse();
}
Result stickler::runLint(const Invocation &) { return refuse(); }
Result stickler::runProve(const Invocation &) { return refuse(); }
Result stickler::runExamples(const Invocation &, StringRef, StringRef) {
  return refuse();
}
Result stickler::runCrosscheck(const Invocation &, const CrosscheckOptions &) {
  return refuse();
}
