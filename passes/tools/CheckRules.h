//===- CheckRules.h - Applies a rule file to existing IR --------*- C++ -*-===//

#ifndef STICKLER_PASSES_TOOLS_CHECKRULES_H
#define STICKLER_PASSES_TOOLS_CHECKRULES_H

#include "mlir/Pass/Pass.h"

namespace stickler {

/// A pass that reports each op that the rules of `path` reject or warn of. It
/// reads only rule sets over an op of ODS. Mistakes go to standard error.
mlir::FailureOr<std::function<std::unique_ptr<mlir::Pass>()>>
loadRuleCheck(llvm::StringRef path, std::vector<std::string> includeDirs,
              const char *argv0);

} // namespace stickler

#endif // STICKLER_PASSES_TOOLS_CHECKRULES_H
