//===- Conversion.cpp - From one layout to another ------------------------===//

#include "tiling/Conversion.h"

#include "tiling/Reshapes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace stickler;

uint64_t stickler::countElements(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (uint64_t extent : shape)
    count = llvm::SaturatingMultiply(count, extent);
  return count;
}

SmallVector<int64_t> Conversion::padded(const Layout &coarse,
                                        const Layout &fine) const {
  SmallVector<int64_t> shape = coarse.shapeOf(logical);
  for (auto [piece, extent] : llvm::zip_equal(coarse.pieces, shape)) {
    if (!piece.isWhole())
      continue;
    extent = 1;
    for (Piece part : fine.pieces)
      if (part.dim == piece.dim && !part.isCopy())
        extent *= part.extent(logical[piece.dim]);
  }
  return shape;
}

void Conversion::copyTo(const Layout &target) {
  const Layout &layout = steps.back().layout;
  if (layout == target)
    return;
  auto isLong = [&](Piece piece) {
    return piece.extent(logical[piece.dim]) != 1;
  };
  bool isFree = llvm::equal(llvm::make_filter_range(layout.pieces, isLong),
                            llvm::make_filter_range(target.pieces, isLong));
  steps.push_back(
      {isFree ? Kind::Units : Kind::Copy, target, target.shapeOf(logical)});
}

void Conversion::joinTo(const Layout &target) {
  if (steps.back().layout == target)
    return;
  steps.push_back({Kind::Join, target, padded(target, steps.back().layout)});
  if (auto exact = target.shapeOf(logical); exact != steps.back().shape)
    steps.push_back({Kind::Cut, target, exact});
}

void Conversion::splitTo(const Layout &target) {
  Layout layout = steps.back().layout;
  if (layout == target)
    return;
  if (auto shape = padded(layout, target); shape != steps.back().shape)
    steps.push_back({Kind::Pad, layout, shape});
  steps.push_back({Kind::Split, target, target.shapeOf(logical)});
}

Conversion::Conversion(const Layout &from, const Layout &to,
                       ArrayRef<int64_t> shape)
    : logical(shape) {
  steps.push_back({Kind::Start, from, from.shapeOf(shape)});
  auto dims = llvm::filter_to_vector(
      llvm::seq<unsigned>(shape.size()),
      [&](unsigned dim) { return from.factorsOf(dim) != to.factorsOf(dim); });
  auto withFactorsOf = [&](Layout layout, const Layout &model) {
    for (unsigned dim : dims)
      layout = layout.withFactors(dim, model.factorsOf(dim));
    return layout;
  };
  // If a copy must bring the pieces of a dim together, it also does the rest.
  if (llvm::any_of(dims,
                   [&](unsigned dim) { return from.gathered(dim) != from; }))
    copyTo(withFactorsOf(to, from));
  joinTo(withFactorsOf(steps.back().layout, Layout()));
  splitTo(withFactorsOf(steps.back().layout, to));
  copyTo(to);
}

uint64_t Conversion::countWritten() const {
  uint64_t count = 0;
  for (const Step &step : steps)
    if (llvm::is_contained({Kind::Copy, Kind::Cut, Kind::Pad}, step.kind))
      count = llvm::SaturatingAdd(count, countElements(step.shape));
  return count;
}

static Value makeZero(ImplicitLocOpBuilder &builder, Type type) {
  if (TypedAttr zero = builder.getZeroAttr(type))
    return arith::ConstantOp::create(builder, zero);
  // Any value will do for a type that has no zero.
  return tensor::ExtractOp::create(
      builder, tensor::EmptyOp::create(builder, ArrayRef<int64_t>(), type),
      ValueRange());
}

/// Reads a tensor in `source` for each point of `target`.
static AffineMap getReads(const Layout &source, const Layout &target,
                          MLIRContext *context) {
  auto reads = llvm::map_to_vector(source.pieces, [&](Piece piece) {
    return piece.isCopy() ? getAffineConstantExpr(0, context)
                          : getAffineDimExpr(
                                *target.find(piece.dim, piece.level), context);
  });
  return AffineMap::get(target.pieces.size(), 0, reads, context);
}

Value Conversion::build(ImplicitLocOpBuilder &builder, Value tensor) const {
  MLIRContext *context = builder.getContext();
  Type element = getElementTypeOrSelf(tensor);
  if (llvm::is_contained(logical, 0))
    return tensor::EmptyOp::create(builder, steps.back().shape, element);
  for (auto [last, step] : llvm::zip(steps, llvm::drop_begin(steps))) {
    SmallVector<OpFoldResult> sizes =
        getAsIndexOpFoldResult(context, step.shape);
    switch (step.kind) {
    case Kind::Start:
    case Kind::Units:
      tensor = reshapeUnits(builder, tensor, step.shape);
      break;
    case Kind::Copy:
      tensor = buildCopy(builder, tensor, step.shape,
                         getReads(last.layout, step.layout, context),
                         builder.getMultiDimIdentityMap(sizes.size()));
      break;
    case Kind::Join:
      tensor = joinDims(builder, tensor, last.layout, step.layout);
      break;
    case Kind::Cut:
      tensor = cutTo(builder, tensor, sizes);
      break;
    case Kind::Pad:
      tensor =
          padTo(builder, tensor, getAsIndexOpFoldResult(context, last.shape),
                sizes, makeZero(builder, element));
      break;
    case Kind::Split:
      tensor = splitDims(builder, tensor, last.layout, step.layout, sizes);
      break;
    }
  }
  return tensor;
}
