//===- Tails.h - Blocks that may leave their tensor -------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_TAILS_H
#define STICKLER_PASSES_SPYRE_TAILS_H

#include "mlir/IR/Operation.h"

namespace stickler {

/// What the lowering of descriptors does about such blocks. All but the last
/// refuse one that constants and loop bounds make overhang.
enum class Tails {
  /// Emits a tile for each access, as the fork does.
  Tile,
  /// The same, with a warning, or an error if it is never inside.
  Warn,
  /// The same as `Tile`, but a gather that cannot have one goes row by row.
  AssumeInside,
  /// Pads loads and clips stores.
  Guard,
};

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

#endif // STICKLER_PASSES_SPYRE_TAILS_H
