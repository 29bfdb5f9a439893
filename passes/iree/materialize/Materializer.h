//===- Materializer.h - Rewrites one function's encoded tensors -*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_MATERIALIZE_MATERIALIZER_H
#define STICKLER_PASSES_IREE_MATERIALIZE_MATERIALIZER_H

#include "materialize/Tiling.h"
#include "tiling/Domain.h"

namespace mlir::linalg {
class LinalgOp;
} // namespace mlir::linalg

namespace stickler {

/// A linalg op with its operands as they are stored.
struct StoredOp : LoopNest {
  mlir::Operation *op;
  /// For the inputs, and then the inits.
  llvm::SmallVector<Stored, 3> operands;
  /// The logical extent of each loop, or null.
  llvm::SmallVector<mlir::OpFoldResult, 4> sizes;

  /// The dim of an operand that `loop` walks, if one does.
  std::optional<unsigned> dimOf(unsigned operand, unsigned loop) const {
    return maps[operand].getResultPosition(
        mlir::getAffineDimExpr(loop, op->getContext()));
  }
  /// Whether the operand holds zero wherever `loop` is past its end.
  bool isZeroPast(unsigned operand, unsigned loop) const {
    std::optional<unsigned> dim = dimOf(operand, loop);
    return dim && operands[operand].zeroPadded[*dim];
  }
};

// Each of the files below calls only those that follow it.

// Materializer.cpp

mlir::LogicalResult materialize(mlir::func::FuncOp function,
                                const Tilings &tilings);

// Packing.cpp

/// Nothing if `op` is not one of those that make and read tensors.
std::optional<mlir::LogicalResult>
rewriteTensorOp(mlir::ImplicitLocOpBuilder &builder, StoredValues &stored,
                mlir::Operation *op);

// Generics.cpp

mlir::LogicalResult rewriteLinalg(mlir::ImplicitLocOpBuilder &builder,
                                  StoredValues &stored,
                                  mlir::linalg::LinalgOp structured);

// Contractions.cpp

/// These two give nothing if the body or the layouts do not fit.
std::optional<mlir::LogicalResult>
rewriteAsMmt4d(mlir::ImplicitLocOpBuilder &builder, StoredValues &stored,
               StoredOp &op);
std::optional<mlir::LogicalResult>
rewriteAsInnerTiled(mlir::ImplicitLocOpBuilder &builder, StoredValues &stored,
                    StoredOp &op);

/// Whether the body of `op` adds the product of its inputs, after any casts, to
/// its accumulator.
bool isMultiplyAdd(mlir::Operation *op);

// Views.cpp

/// Transposes `tensor`, if `layout` has its pieces in another order.
void reorder(mlir::ImplicitLocOpBuilder &builder, Stored &tensor,
             const Layout &layout);

/// Splits `dim` into `count` tiles of these factors, in place of its own. Its
/// new pieces stand where its last one stood.
mlir::LogicalResult retile(mlir::ImplicitLocOpBuilder &builder, Stored &tensor,
                           unsigned dim, const Factors &factors,
                           mlir::OpFoldResult count);

// Padding.cpp

/// Null after an error, for a type that has no such constant.
mlir::Value buildZero(mlir::ImplicitLocOpBuilder &builder, mlir::Type element);

/// Reports that `op` would have to tell the elements along `what` from padding.
mlir::LogicalResult reportUnknownExtent(mlir::Operation *op,
                                        const llvm::Twine &what);

/// Writes zero to the padding along `dims`, unless it is known to be there.
mlir::LogicalResult clearPadding(mlir::ImplicitLocOpBuilder &builder,
                                 Stored &tensor,
                                 const llvm::SmallBitVector &dims,
                                 mlir::OpOperand &use);

/// Whether a result of `op` is sure to hold zero wherever `loop` is past its
/// end.
bool keepsZeroPadding(const StoredOp &op, unsigned result, unsigned loop);

} // namespace stickler

#endif // STICKLER_PASSES_IREE_MATERIALIZE_MATERIALIZER_H
