//===- Views.cpp - Gives a stored tensor other tiles or another order -----===//

#include "materialize/Materializer.h"
#include "tiling/Reshapes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace stickler;

static SmallVector<OpFoldResult> getSizes(ImplicitLocOpBuilder &builder,
                                          Value tensor) {
  return tensor::getMixedSizes(builder, builder.getLoc(), tensor);
}

void stickler::reorder(ImplicitLocOpBuilder &builder, Stored &tensor,
                       const Layout &layout) {
  auto permutation =
      llvm::map_to_vector(layout.pieces, [&](Piece piece) -> int64_t {
        return *tensor.layout.find(piece.dim, piece.level);
      });
  if (isIdentityPermutation(permutation))
    return;
  Value empty = tensor::EmptyOp::create(
      builder, applyPermutation(getSizes(builder, tensor.value), permutation),
      getElementTypeOrSelf(tensor.value));
  tensor.value =
      linalg::TransposeOp::create(builder, tensor.value, empty, permutation)
          ->getResult(0);
  tensor.layout = layout;
}

LogicalResult stickler::retile(ImplicitLocOpBuilder &builder, Stored &tensor,
                               unsigned dim, const Factors &factors,
                               OpFoldResult count) {
  Layout &layout = tensor.layout;
  if (layout.factorsOf(dim) == factors)
    return success();
  Layout whole = layout.withFactors(dim, {});
  bool hadTiles = whole != layout;
  if (hadTiles) {
    reorder(builder, tensor, layout.gathered(dim));
    tensor.value = joinDims(builder, tensor.value, layout, whole);
  }
  layout = whole.withFactors(dim, factors);

  // The first slot past the last tile.
  Location loc = builder.getLoc();
  unsigned position = *layout.find(dim, 0);
  OpFoldResult slots = count;
  if (!factors.empty()) {
    SmallVector<AffineExpr> end(layout.pieces.size(),
                                builder.getAffineConstantExpr(0));
    end[position] = builder.getAffineSymbolExpr(0);
    slots = affine::makeComposedFoldedAffineApply(
        builder, loc, layout.indexOf(dim, end), count);
    // Types follow the count, which is dynamic even if it is a constant.
    if (isa<Value>(count))
      slots = getValueOrCreateConstantIndexOp(builder, loc, slots);
  }

  // Both the old tiles and the new cover the extent, so only padding is cut.
  SmallVector<OpFoldResult> sizes = getSizes(builder, tensor.value);
  OpFoldResult kept = slots;
  if (hadTiles && !factors.empty())
    kept = affine::makeComposedFoldedAffineMin(
        builder, loc, builder.getMultiDimIdentityMap(2),
        {sizes[position], slots});
  if (hadTiles && kept != sizes[position]) {
    sizes[position] = kept;
    tensor.value = cutTo(builder, tensor.value, sizes);
  }
  if (factors.empty())
    return success();

  if (sizes[position] != slots) {
    Value zero = buildZero(builder, getElementTypeOrSelf(tensor.value));
    if (!zero)
      return failure();
    SmallVector<OpFoldResult> from = sizes;
    sizes[position] = slots;
    tensor.value = padTo(builder, tensor.value, from, sizes, zero);
  }
  sizes[position] = count;
  auto inner = getAsIndexOpFoldResult(builder.getContext(), factors);
  sizes.insert(sizes.begin() + position + 1, inner.begin(), inner.end());
  tensor.value = splitDims(builder, tensor.value, whole, layout, sizes);
  return success();
}
