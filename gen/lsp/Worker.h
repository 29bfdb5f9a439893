//===- Worker.h - Runs TableGen in another process --------------*- C++ -*-===//
//
// On bad input TableGen may exit, crash, or run without end. The server must
// outlive all of that.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LSP_WORKER_H
#define STICKLER_LSP_WORKER_H

#include "llvm/Support/JSON.h"

namespace stickler::lsp {

struct Outcome {
  /// What the job sent, even if it did not end.
  llvm::json::Array values;
  /// Why it did not end, or empty.
  std::string failure;
};

using Send = llvm::function_ref<void(const llvm::json::Value &)>;

/// Runs `job`, which loads `ruleFile`, in a copy of this process.
Outcome runWorker(llvm::StringRef ruleFile, llvm::function_ref<void(Send)> job);

} // namespace stickler::lsp

#endif // STICKLER_LSP_WORKER_H
