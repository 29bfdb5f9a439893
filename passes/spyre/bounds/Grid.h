//===- Grid.h - The programs that run a kernel ------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_BOUNDS_GRID_H
#define STICKLER_PASSES_SPYRE_BOUNDS_GRID_H

#include "mlir/IR/Operation.h"

namespace stickler {

constexpr llvm::StringLiteral kGridAttrName = "grid";

/// How many programs run `function` on each axis. Nothing unless its attribute
/// is a list of positive integers.
std::optional<llvm::SmallVector<int64_t, 3>>
readGrid(mlir::Operation *function);

/// The axis of the grid on which `value` is the program's id, if it is one.
std::optional<unsigned> getProgramAxis(mlir::Value value);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_BOUNDS_GRID_H
