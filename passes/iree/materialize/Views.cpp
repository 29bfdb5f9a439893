//===- Views.cpp - Gives a stored tensor other tiles or another order -----===//

#include "IreeRules.h"
#include "materialize/Materializer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

#include "IreeFormulas.h.inc"

using namespace mlir;
using namespace stickler;

static SmallVector<OpFoldResult> getSizes(ImplicitLocOpBuilder &builder,
                                          Value tensor) {
  return tensor::getMixedSizes(builder, builder.getLoc(), tensor);
}

/// The type of `tensor` with these sizes, of which only attributes are static.
static RankedTensorType getTypeWith(Value tensor,
                                    ArrayRef<OpFoldResult> sizes) {
  return cast<RankedTensorType>(tensor.getType())
      .clone(decomposeMixedValues(sizes).first);
}

/// A slice of a tensor without elements does not verify, and a pad to none
/// bufferizes to such a slice. So neither is built.
static Value buildIfEmpty(ImplicitLocOpBuilder &builder, Value tensor,
                          ArrayRef<OpFoldResult> sizes) {
  auto type = cast<RankedTensorType>(tensor.getType());
  if (!llvm::is_contained(type.getShape(), 0) &&
      llvm::none_of(sizes, isZeroInteger))
    return nullptr;
  return tensor::EmptyOp::create(builder, sizes, type.getElementType());
}

OpFoldResult stickler::countTiles(ImplicitLocOpBuilder &builder,
                                  const Stored &tensor, unsigned dim) {
  return tensor::getMixedSize(builder, builder.getLoc(), tensor.value,
                              tensor.arrangement.find({dim, 0}));
}

void stickler::reorder(ImplicitLocOpBuilder &builder, Stored &tensor,
                       ArrayRef<Piece> pieces) {
  auto permutation = llvm::map_to_vector(pieces, [&](Piece piece) -> int64_t {
    return tensor.arrangement.find(piece);
  });
  if (isIdentityPermutation(permutation))
    return;
  Value empty = tensor::EmptyOp::create(
      builder, applyPermutation(getSizes(builder, tensor.value), permutation),
      getElementTypeOrSelf(tensor.value));
  tensor.value =
      linalg::TransposeOp::create(builder, tensor.value, empty, permutation)
          ->getResult(0);
  tensor.arrangement.pieces.assign(pieces.begin(), pieces.end());
}

/// The groups of a reshape in which only the `count` dims from `first` are one.
static SmallVector<ReassociationIndices>
getGroups(unsigned rank, unsigned first, unsigned count) {
  SmallVector<ReassociationIndices> groups;
  for (unsigned k : llvm::seq(rank)) {
    if (k <= first || k >= first + count)
      groups.emplace_back();
    groups.back().push_back(k);
  }
  return groups;
}

/// Puts the pieces of `dim` in `pieces` at `position`, outermost first.
static void insertPieces(SmallVectorImpl<Piece> &pieces, unsigned position,
                         unsigned dim, const Factors &factors) {
  for (unsigned level = 0; level <= factors.size(); ++level)
    pieces.insert(pieces.begin() + position + level, {dim, level});
}

/// Makes `dim` whole, with its padding.
static void joinPieces(ImplicitLocOpBuilder &builder, Stored &tensor,
                       unsigned dim) {
  Arrangement &arrangement = tensor.arrangement;
  Factors factors = std::exchange(arrangement.factors[dim], {});
  SmallVector<Piece, 8> others;
  unsigned position = 0;
  for (Piece piece : arrangement.pieces) {
    if (piece.dim == dim)
      position = others.size();
    else
      others.push_back(piece);
  }
  SmallVector<Piece, 8> adjacent = others;
  insertPieces(adjacent, position, dim, factors);
  reorder(builder, tensor, adjacent);
  tensor.value = tensor::CollapseShapeOp::create(
      builder, tensor.value,
      getGroups(adjacent.size(), position, factors.size() + 1));
  insertPieces(others, position, dim, {});
  arrangement.pieces = others;
}

LogicalResult stickler::retile(ImplicitLocOpBuilder &builder, Stored &tensor,
                               unsigned dim, const Factors &factors,
                               OpFoldResult count) {
  Arrangement &arrangement = tensor.arrangement;
  if (arrangement.factors[dim] == factors)
    return success();
  bool hadTiles = !arrangement.factors[dim].empty();
  if (hadTiles)
    joinPieces(builder, tensor, dim);

  Location loc = builder.getLoc();
  AffineExpr a = builder.getAffineSymbolExpr(0);
  AffineExpr b = builder.getAffineSymbolExpr(1);
  OpFoldResult slots = count;
  if (!factors.empty()) {
    AffineExpr end = iree::rules::joinIndex(a, builder.getAffineConstantExpr(0),
                                            llvm::product_of(factors));
    slots = affine::makeComposedFoldedAffineApply(builder, loc, end, count);
    // Types follow the count, which is dynamic even if it is a constant.
    if (isa<Value>(count))
      slots = getValueOrCreateConstantIndexOp(builder, loc, slots);
  }
  unsigned position = arrangement.find({dim, 0});
  SmallVector<OpFoldResult> sizes = getSizes(builder, tensor.value);
  SmallVector<OpFoldResult> zeros(sizes.size(), builder.getIndexAttr(0));

  // Both the old tiles and the new cover the extent, so only padding is cut.
  OpFoldResult kept = slots;
  if (hadTiles && !factors.empty())
    kept = affine::makeComposedFoldedAffineMin(
        builder, loc, AffineMap::get(0, 2, {a, b}, builder.getContext()),
        {sizes[position], slots});
  if (hadTiles && kept != sizes[position]) {
    sizes[position] = kept;
    SmallVector<OpFoldResult> ones(sizes.size(), builder.getIndexAttr(1));
    Value empty = buildIfEmpty(builder, tensor.value, sizes);
    tensor.value = empty ? empty
                         : tensor::ExtractSliceOp::create(builder, tensor.value,
                                                          zeros, sizes, ones);
  }
  if (factors.empty())
    return success();

  if (sizes[position] != slots) {
    Value zero = buildZero(builder, getElementTypeOrSelf(tensor.value));
    if (!zero)
      return failure();
    SmallVector<OpFoldResult> high = zeros;
    high[position] = affine::makeComposedFoldedAffineApply(
        builder, loc, a - b, {slots, sizes[position]});
    if (isa<Value>(slots))
      high[position] =
          getValueOrCreateConstantIndexOp(builder, loc, high[position]);
    sizes[position] = slots;
    Value empty = buildIfEmpty(builder, tensor.value, sizes);
    tensor.value =
        empty ? empty
              : tensor::PadOp::create(builder, getTypeWith(tensor.value, sizes),
                                      tensor.value, zeros, high, zero);
  }

  sizes[position] = count;
  auto inner = getAsIndexOpFoldResult(builder.getContext(), factors);
  sizes.insert(sizes.begin() + position + 1, inner.begin(), inner.end());
  tensor.value = tensor::ExpandShapeOp::create(
      builder, getTypeWith(tensor.value, sizes), tensor.value,
      getGroups(sizes.size(), position, factors.size() + 1), sizes);
  arrangement.pieces.erase(arrangement.pieces.begin() + position);
  insertPieces(arrangement.pieces, position, dim, factors);
  arrangement.factors[dim] = factors;
  return success();
}
