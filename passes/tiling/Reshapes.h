//===- Reshapes.h - The steps that change a tensor's layout -----*- C++ -*-===//
//
// Of mixed sizes, only attributes are static in a result's type.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_TILING_RESHAPES_H
#define STICKLER_PASSES_TILING_RESHAPES_H

#include "tiling/Layout.h"

#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace stickler {

/// Gives `tensor` the layout `coarse`, in which some adjacent pieces of `fine`
/// are their whole dim. That keeps its padding.
mlir::Value joinDims(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                     const Layout &fine, const Layout &coarse);

/// The reverse. The result has these `sizes`.
mlir::Value splitDims(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                      const Layout &coarse, const Layout &fine,
                      llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// Cuts `tensor` at its far ends, down to `sizes`.
mlir::Value cutTo(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                  llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// Fills `tensor` up there, from the sizes `from`.
mlir::Value padTo(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                  llvm::ArrayRef<mlir::OpFoldResult> from,
                  llvm::ArrayRef<mlir::OpFoldResult> sizes, mlir::Value filler);

/// Adds and drops dims of extent 1.
mlir::Value reshapeUnits(mlir::ImplicitLocOpBuilder &builder,
                         mlir::Value tensor, llvm::ArrayRef<int64_t> shape);

/// A generic that copies `tensor` to a new one of this `shape`.
mlir::Value buildCopy(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                      llvm::ArrayRef<int64_t> shape, mlir::AffineMap read,
                      mlir::AffineMap write);

} // namespace stickler

#endif // STICKLER_PASSES_TILING_RESHAPES_H
