//===- Materializer.h - Rewrites one function's encoded tensors -*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_MATERIALIZE_MATERIALIZER_H
#define STICKLER_PASSES_IREE_MATERIALIZE_MATERIALIZER_H

#include "materialize/Tiling.h"
#include "tiling/Domain.h"

#include "mlir/IR/ImplicitLocOpBuilder.h"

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
  std::optional<unsigned> dimOf(unsigned operand, unsigned loop) const;
  /// Whether the operand holds zero wherever `loop` is past its end.
  bool isZeroPast(unsigned operand, unsigned loop) const;
};

/// Visits the ops in order. An op on encoded tensors is built again on stored
/// ones, and stays as it was until the end, so that its users still verify.
class Materializer {
public:
  Materializer(mlir::func::FuncOp function, const Tilings &tilings)
      : function(function), tilings(tilings),
        builder(function.getLoc(), function) {}

  mlir::LogicalResult run();

private:
  // Materializer.cpp
  mlir::LogicalResult rewriteRegions(mlir::Operation *op, bool carriesTensors);
  mlir::LogicalResult rewrite(mlir::Operation *op);
  mlir::LogicalResult passOperands(mlir::Operation *op, bool crossesCall);
  Stored &adopt(mlir::Value encoded);
  const Tiling &tilingOf(mlir::Value encoded) const {
    return tilings.at(encoded.getType());
  }
  Stored lookUp(mlir::Value value);
  /// Says that `value` holds `encoded`, with padding of which nothing is known.
  Stored &record(mlir::Value encoded, mlir::Value value,
                 llvm::ArrayRef<mlir::OpFoldResult> sizes = {});
  void replace(mlir::Value old, const Stored &stored);

  // Packing.cpp. Nothing if `op` is not one of its ops.
  std::optional<mlir::LogicalResult> rewriteTensorOp(mlir::Operation *op);
  mlir::LogicalResult pack(mlir::Value plain, mlir::Value encoded);
  mlir::Value unpack(mlir::Value encoded, mlir::RankedTensorType type,
                     mlir::ValueRange dynamicSizes);

  // Generics.cpp
  mlir::LogicalResult rewriteLinalg(mlir::linalg::LinalgOp op);
  mlir::LogicalResult rewriteAsGeneric(StoredOp &op);

  // Contractions.cpp. Nothing if the body or the layouts do not fit.
  std::optional<mlir::LogicalResult> rewriteAsMmt4d(StoredOp &op);
  std::optional<mlir::LogicalResult> rewriteAsInnerTiled(StoredOp &op);
  /// Says that `product` holds the result of the contraction `op`.
  void replaceContraction(const StoredOp &op, mlir::Value product);

  mlir::func::FuncOp function;
  const Tilings &tilings;
  mlir::ImplicitLocOpBuilder builder;
  llvm::DenseMap<mlir::Value, Stored> stored;
  /// In the order in which they were visited.
  llvm::SmallVector<mlir::Operation *> dead;
};

// Contractions.cpp

/// Whether the body of `op` adds the product of its inputs, after any casts, to
/// its accumulator.
bool isMultiplyAdd(mlir::Operation *op);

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

// Views.cpp

/// Transposes `tensor`, if `layout` has its pieces in another order.
void reorder(mlir::ImplicitLocOpBuilder &builder, Stored &tensor,
             const Layout &layout);

/// Splits `dim` into `count` tiles of these factors, in place of its own. Its
/// new pieces stand where its last one stood.
mlir::LogicalResult retile(mlir::ImplicitLocOpBuilder &builder, Stored &tensor,
                           unsigned dim, const Factors &factors,
                           mlir::OpFoldResult count);

/// How many tiles `dim` has, or its extent if it is whole.
mlir::OpFoldResult countTiles(mlir::ImplicitLocOpBuilder &builder,
                              const Stored &tensor, unsigned dim);

} // namespace stickler

#endif // STICKLER_PASSES_IREE_MATERIALIZE_MATERIALIZER_H
