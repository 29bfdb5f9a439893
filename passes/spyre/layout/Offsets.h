//===- Offsets.h - Computes offsets in `index` ------------------*- C++ -*-===//
//
// Triton computes an offset in `i32` and then casts it. The scheduler cannot
// see through a cast.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_OFFSETS_H
#define STICKLER_PASSES_SPYRE_LAYOUT_OFFSETS_H

#include "mlir/IR/Operation.h"

namespace stickler {

/// Replaces each of `casts` that gives an `index` by the arithmetic behind it,
/// if that starts from program ids, indices and constants, and never wraps.
void liftOffsets(llvm::ArrayRef<mlir::Operation *> casts);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_OFFSETS_H
