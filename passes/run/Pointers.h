//===- Pointers.h - Checked access through Triton's pointers ----*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_POINTERS_H
#define STICKLER_PASSES_RUN_POINTERS_H

#include "Memory.h"

namespace stickler::run {

/// Whether `op` moves pointers, or reaches memory through them.
bool isPointerOp(mlir::Operation *op);

/// Runs such an op on each element in turn. `operands` and `result` are the
/// host addresses of its values, in row-major order.
mlir::LogicalResult runPointerOp(mlir::Operation *op, Memory &memory,
                                 llvm::ArrayRef<char *> operands, char *result);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_POINTERS_H
