//===- Masks.h - Keeps a generic's body off padding -------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_MASKS_H
#define STICKLER_PASSES_SPYRE_LAYOUT_MASKS_H

#include "mlir/IR/Operation.h"

namespace stickler {

/// Whether running `op` on the garbage of a dead lane could do harm.
bool mayTrap(mlir::Operation &op);

/// Makes `body` yield its accumulators unchanged unless `isLive`, which is
/// computed by the ops before `first`.
void maskBody(mlir::Block *body, mlir::Operation *first, mlir::Value isLive,
              bool mustSkip);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_MASKS_H
