//===- Reshapes.cpp - The steps that change a tensor's layout -------------===//

#include "tiling/Reshapes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

static RankedTensorType getTypeWith(Value tensor,
                                    ArrayRef<OpFoldResult> sizes) {
  return cast<RankedTensorType>(tensor.getType())
      .clone(decomposeMixedValues(sizes).first);
}

static SmallVector<ReassociationIndices> getGroups(const Layout &coarse,
                                                   const Layout &fine) {
  SmallVector<ReassociationIndices> groups;
  int64_t next = 0;
  for (Piece piece : coarse.pieces) {
    size_t more = piece.isWhole() ? fine.factorsOf(piece.dim).size() : 0;
    groups.push_back(
        llvm::to_vector<2>(llvm::seq<int64_t>(next, next + more + 1)));
    next += more + 1;
  }
  return groups;
}

Value stickler::joinDims(ImplicitLocOpBuilder &builder, Value tensor,
                         const Layout &fine, const Layout &coarse) {
  return tensor::CollapseShapeOp::create(builder, tensor,
                                         getGroups(coarse, fine));
}

Value stickler::splitDims(ImplicitLocOpBuilder &builder, Value tensor,
                          const Layout &coarse, const Layout &fine,
                          ArrayRef<OpFoldResult> sizes) {
  return tensor::ExpandShapeOp::create(builder, getTypeWith(tensor, sizes),
                                       tensor, getGroups(coarse, fine), sizes);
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

Value stickler::cutTo(ImplicitLocOpBuilder &builder, Value tensor,
                      ArrayRef<OpFoldResult> sizes) {
  if (Value empty = buildIfEmpty(builder, tensor, sizes))
    return empty;
  SmallVector<OpFoldResult> zeros(sizes.size(), builder.getIndexAttr(0)),
      ones(sizes.size(), builder.getIndexAttr(1));
  return tensor::ExtractSliceOp::create(builder, tensor, zeros, sizes, ones);
}

Value stickler::padTo(ImplicitLocOpBuilder &builder, Value tensor,
                      ArrayRef<OpFoldResult> from, ArrayRef<OpFoldResult> sizes,
                      Value filler) {
  if (Value empty = buildIfEmpty(builder, tensor, sizes))
    return empty;
  SmallVector<OpFoldResult> low(sizes.size(), builder.getIndexAttr(0)),
      high = low;
  for (auto [added, size, old] : llvm::zip_equal(high, sizes, from)) {
    if (size == old)
      continue;
    if (isa<Attribute>(size) && isa<Attribute>(old)) {
      added = builder.getIndexAttr(*getConstantIntValue(size) -
                                   *getConstantIntValue(old));
      continue;
    }
    added = affine::makeComposedFoldedAffineApply(
        builder, builder.getLoc(),
        builder.getAffineSymbolExpr(0) - builder.getAffineSymbolExpr(1),
        {size, old});
    if (isa<Value>(size))
      added = getValueOrCreateConstantIndexOp(builder, builder.getLoc(), added);
  }
  return tensor::PadOp::create(builder, getTypeWith(tensor, sizes), tensor, low,
                               high, filler);
}

Value stickler::reshapeUnits(ImplicitLocOpBuilder &builder, Value tensor,
                             ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(tensor.getType());
  if (type.getShape() == shape)
    return tensor;
  auto core = llvm::filter_to_vector(shape, [](int64_t n) { return n != 1; });
  if (type.getShape().size() > core.size())
    tensor = tensor::CollapseShapeOp::create(
        builder, type.clone(core), tensor,
        *getReassociationIndicesForCollapse(type.getShape(), core));
  if (shape.size() > core.size())
    tensor = tensor::ExpandShapeOp::create(
        builder, type.clone(shape), tensor,
        *getReassociationIndicesForCollapse(shape, core));
  return tensor;
}

Value stickler::buildCopy(ImplicitLocOpBuilder &builder, Value tensor,
                          ArrayRef<int64_t> shape, AffineMap read,
                          AffineMap write) {
  Value init =
      tensor::EmptyOp::create(builder, shape, getElementTypeOrSelf(tensor));
  return linalg::GenericOp::create(
             builder, init.getType(), tensor, init, ArrayRef{read, write},
             SmallVector<utils::IteratorType>(write.getNumDims(),
                                              utils::IteratorType::parallel),
             [](OpBuilder &inner, Location loc, ValueRange arguments) {
               linalg::YieldOp::create(inner, loc, arguments.front());
             })
      .getResult(0);
}
