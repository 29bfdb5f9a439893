//===- Guards.h - Branches that test for a tail block -----------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_GUARDS_H
#define STICKLER_PASSES_SPYRE_LAYOUT_GUARDS_H

#include "mlir/IR/Operation.h"

namespace stickler {

/// Marks an `scf.if` that tests whether an access is inside its tensor.
constexpr llvm::StringLiteral kGuardAttrName = "stickler.guard";

/// The outermost guard around `op`, if any.
inline mlir::Operation *getGuard(mlir::Operation *op) {
  mlir::Operation *guard = nullptr;
  while ((op = op->getParentOp()))
    if (op->getDiscardableAttr(kGuardAttrName))
      guard = op;
  return guard;
}

/// The outermost block around `op` that runs only if a guard fails, if any.
inline mlir::Block *getSlowPath(mlir::Operation *op) {
  mlir::Block *path = nullptr;
  for (; op->getParentOp(); op = op->getParentOp())
    if (op->getParentOp()->getDiscardableAttr(kGuardAttrName) &&
        op->getParentRegion()->getRegionNumber() == 1)
      path = op->getBlock();
  return path;
}

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_GUARDS_H
