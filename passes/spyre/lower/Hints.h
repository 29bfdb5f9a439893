//===- Hints.h - Hands on what only the fork reads --------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LOWER_HINTS_H
#define STICKLER_PASSES_SPYRE_LOWER_HINTS_H

#include "TTSOps.h"

namespace stickler {

/// Gives the hints of `op` to the ops that make the values which replace it.
inline void passOnHints(mlir::Operation *op, mlir::ValueRange replacements) {
  for (llvm::StringRef name : mlir::triton::tts::TTSDialect::kHintNames)
    if (mlir::Attribute hint = op->getDiscardableAttr(name))
      for (mlir::Value value : replacements)
        if (mlir::Operation *maker = value.getDefiningOp())
          maker->setDiscardableAttr(name, hint);
}

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LOWER_HINTS_H
