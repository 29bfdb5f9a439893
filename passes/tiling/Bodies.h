//===- Bodies.h - The body of a generic over split loops --------*- C++ -*-===//

#ifndef STICKLER_PASSES_TILING_BODIES_H
#define STICKLER_PASSES_TILING_BODIES_H

#include "tiling/Domain.h"

#include "mlir/IR/OpDefinition.h"

namespace stickler {

/// Fits to `generic` the body that it has taken from the linalg op `old`.
/// Returns whether that reads the index of a split loop.
bool adaptBody(mlir::Operation *generic, mlir::Operation *old,
               const Layout &loops);

/// In the body of a generic over `loops`: whether none of the `checked` loops
/// is past its size.
mlir::Value buildIsLive(mlir::OpBuilder &builder, mlir::Location loc,
                        const Layout &loops, llvm::ArrayRef<unsigned> checked,
                        llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// Keeps a body off padding.
struct Mask {
  /// What `body` needs, on loops of these `extents`, which may be dynamic.
  static Mask find(const Domain &domain, mlir::Block &body,
                   llvm::ArrayRef<int64_t> extents);

  /// Makes `body` yield its accumulators unchanged where a checked loop is past
  /// its size.
  void apply(mlir::Block &body, const Layout &loops,
             llvm::ArrayRef<mlir::OpFoldResult> sizes) const;

  llvm::SmallVector<unsigned> checked;
  /// Whether running the body on garbage could do harm.
  bool mustSkip = false;
};

} // namespace stickler

#endif // STICKLER_PASSES_TILING_BODIES_H
