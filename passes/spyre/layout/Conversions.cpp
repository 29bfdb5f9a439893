//===- Conversions.cpp - Takes a tensor from one layout to another --------===//
//
// A dim is split by a pad and a reshape, and made whole by a reshape and a
// slice. Everything else is a copy with bare maps, unless only dims of extent 1
// move. Reshapes are free.
//
//===----------------------------------------------------------------------===//

#include "layout/Rewriter.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

Value Rewriter::makeEmpty(Location loc, Type element, ArrayRef<int64_t> shape) {
  return tensor::EmptyOp::create(builder, loc, shape, element);
}

Value Rewriter::remakeUniform(Operation *op, ArrayRef<int64_t> shape) {
  Location loc = op->getLoc();
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  auto fill = dyn_cast<linalg::FillOp>(op);
  if (auto init =
          fill ? fill.output().getDefiningOp<tensor::EmptyOp>() : nullptr)
    replaced.insert(init);
  replaced.insert(op);

  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return arith::ConstantOp::create(
        builder, loc,
        cast<DenseElementsAttr>(constant.getValue())
            .resizeSplat(type.clone(shape)));
  Value empty = makeEmpty(loc, type.getElementType(), shape);
  if (!fill)
    return empty;
  return linalg::FillOp::create(builder, loc, fill.value(), empty).getResult(0);
}

Value Rewriter::remakeConstant(Operation *op, const Layout &layout) {
  constexpr int64_t maxElements = 1 << 20;
  auto constant = dyn_cast_if_present<arith::ConstantOp>(op);
  auto dense = constant
                   ? dyn_cast<DenseIntOrFPElementsAttr>(constant.getValue())
                   : nullptr;
  if (!dense)
    return nullptr;
  ArrayRef<int64_t> logical = dense.getType().getShape();
  ShapedType type = dense.getType().clone(layout.shapeOf(logical));
  if (type.getNumElements() > maxElements)
    return nullptr;

  SmallVector<int64_t> from = computeSuffixProduct(logical),
                       to = computeSuffixProduct(type.getShape());
  SmallVector<Attribute> elements;
  for (int64_t slot : llvm::seq(type.getNumElements())) {
    SmallVector<int64_t> point(logical.size(), 0);
    for (auto [entry, index] :
         llvm::zip_equal(layout.entries, delinearize(slot, to)))
      point[entry.source] +=
          tts::applyOffset(index, entry.op, entry.width).value();
    // A dead lane repeats the last live one.
    for (auto [index, extent] : llvm::zip_equal(point, logical))
      index = std::min(index, extent - 1);
    elements.push_back(dense.getValues<Attribute>()[linearize(point, from)]);
  }
  replaced.insert(op);
  return arith::ConstantOp::create(builder, op->getLoc(),
                                   DenseElementsAttr::get(type, elements));
}

static uint64_t getBytes(ShapedType type) {
  uint64_t bytes = llvm::divideCeil(getElementBits(type.getElementType()), 8);
  for (uint64_t extent : type.getShape())
    bytes = llvm::SaturatingMultiply(bytes, extent);
  return bytes;
}

/// Adds and drops dims of extent 1.
static Value reshapeUnits(OpBuilder &builder, Location loc, Value value,
                          ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(value.getType());
  if (type.getShape() == shape)
    return value;
  auto core = llvm::filter_to_vector(shape, [](int64_t n) { return n != 1; });
  if (type.getShape().size() > core.size())
    value = tensor::CollapseShapeOp::create(
        builder, loc, type.clone(core), value,
        *getReassociationIndicesForCollapse(type.getShape(), core));
  if (shape.size() > core.size())
    value = tensor::ExpandShapeOp::create(
        builder, loc, type.clone(shape), value,
        *getReassociationIndicesForCollapse(shape, core));
  return value;
}

static Value makeCopy(OpBuilder &builder, Location loc, Value source,
                      RankedTensorType type, AffineMap read, AffineMap write) {
  Value init = tensor::EmptyOp::create(builder, loc, type.getShape(),
                                       type.getElementType());
  return linalg::GenericOp::create(
             builder, loc, type, source, init, {read, write},
             SmallVector<utils::IteratorType>(write.getNumDims(),
                                              utils::IteratorType::parallel),
             [](OpBuilder &inner, Location loc, ValueRange arguments) {
               linalg::YieldOp::create(inner, loc, arguments.front());
             })
      .getResult(0);
}

void Rewriter::rewriteReshape(Operation *op, const Domain &domain) {
  require(op->getOpOperand(0), domain.operands[0]);
  builder.setInsertionPoint(op);
  Location loc = op->getLoc();
  Value source = op->getOperand(0), result;
  auto logical = cast<RankedTensorType>(op->getResult(0).getType());
  const Layout &layout = domain.operands[1];
  RankedTensorType type = logical.clone(layout.shapeOf(logical.getShape()));
  if (domain.movesNothing()) {
    result = reshapeUnits(builder, loc, source, type.getShape());
    // A value has one logical shape.
    if (result == source)
      result = tensor::CastOp::create(builder, loc, type, source);
  } else {
    result = makeCopy(builder, loc, source, type, domain.getMap(0),
                      domain.getMap(1));
    report.conversion(op->getOpOperand(0), domain.operands[0], layout,
                      getBytes(type));
  }
  tensors[result] = {SmallVector<int64_t, 4>(logical.getShape()), layout};
  op->getResult(0).replaceAllUsesWith(result);
  op->erase();
}

static Value makeZero(ImplicitLocOpBuilder &builder, Type type) {
  if (TypedAttr zero = builder.getZeroAttr(type))
    return arith::ConstantOp::create(builder, zero);
  // Any value will do for a type that has no zero.
  return tensor::ExtractOp::create(
      builder, tensor::EmptyOp::create(builder, ArrayRef<int64_t>(), type),
      ValueRange());
}

namespace {
/// A tensor on its way through layouts.
struct Conversion {
  /// Each does nothing if the tensor is in `target` already.
  /// `target` splits the same dims alike.
  void copyTo(const Layout &target);
  /// `target` has, for some adjacent sticks and lanes, their whole dim.
  void joinTo(const Layout &target);
  /// The reverse.
  void splitTo(const Layout &target);

  RankedTensorType typeOf(ArrayRef<int64_t> shape) const {
    return cast<RankedTensorType>(value.getType()).clone(shape);
  }

  /// Goes on with a tensor that is no mere reshape of the last.
  void setCopy(Value copy) {
    value = copy;
    bytes =
        llvm::SaturatingAdd(bytes, getBytes(cast<ShapedType>(copy.getType())));
  }

  ImplicitLocOpBuilder builder;
  ArrayRef<int64_t> logicalShape;
  Value value;
  Layout layout;
  uint64_t bytes = 0;
};

/// How the dims of a `fine` layout make up those of a `coarse` one.
struct Grouping {
  Grouping(const Layout &coarse, const Layout &fine, ArrayRef<int64_t> logical);

  SmallVector<ReassociationIndices> groups;
  /// The coarse shape, with and without the dead lanes of the fine one.
  SmallVector<int64_t> padded, exact;
};
} // namespace

Grouping::Grouping(const Layout &coarse, const Layout &fine,
                   ArrayRef<int64_t> logical)
    : padded(coarse.shapeOf(logical)), exact(padded) {
  int64_t next = 0;
  for (auto [entry, extent] : llvm::zip_equal(coarse.entries, padded)) {
    groups.push_back({next});
    if (fine.entries[next++] == entry)
      continue;
    groups.back().push_back(next++);
    extent = fine.slotsOf(entry.source, logical[entry.source]);
  }
}

void Conversion::copyTo(const Layout &target) {
  if (layout == target)
    return;
  RankedTensorType type = typeOf(target.shapeOf(logicalShape));
  auto isLong = [&](const Entry &entry) {
    return entry.extent(logicalShape[entry.source]) != 1;
  };
  if (llvm::filter_to_vector(layout.entries, isLong) ==
      llvm::filter_to_vector(target.entries, isLong)) {
    value = reshapeUnits(builder, builder.getLoc(), value, type.getShape());
    layout = target;
    return;
  }
  unsigned rank = target.entries.size();
  SmallVector<AffineExpr> reads;
  for (const Entry &entry : layout.entries) {
    // Every index of the source reads the same copy.
    AffineExpr loop = builder.getAffineDimExpr(
        target.find(entry.source, entry.op).value_or(0));
    reads.push_back(
        entry.isCopy() ? tts::applyIndex(loop, entry.op, entry.width) : loop);
  }
  setCopy(makeCopy(builder, builder.getLoc(), value, type,
                   AffineMap::get(rank, 0, reads, builder.getContext()),
                   builder.getMultiDimIdentityMap(rank)));
  layout = target;
}

void Conversion::joinTo(const Layout &target) {
  if (layout == target)
    return;
  Grouping grouping(target, layout, logicalShape);
  value = tensor::CollapseShapeOp::create(builder, typeOf(grouping.padded),
                                          value, grouping.groups);
  layout = target;
  if (grouping.padded == grouping.exact)
    return;
  size_t rank = target.entries.size();
  setCopy(tensor::ExtractSliceOp::create(
      builder, value, SmallVector<OpFoldResult>(rank, builder.getIndexAttr(0)),
      getAsIndexOpFoldResult(builder.getContext(), grouping.exact),
      SmallVector<OpFoldResult>(rank, builder.getIndexAttr(1))));
}

void Conversion::splitTo(const Layout &target) {
  if (layout == target)
    return;
  Grouping grouping(layout, target, logicalShape);
  if (grouping.padded != grouping.exact) {
    SmallVector<OpFoldResult> high;
    for (auto [padded, exact] :
         llvm::zip_equal(grouping.padded, grouping.exact))
      high.push_back(builder.getIndexAttr(padded - exact));
    RankedTensorType type = typeOf(grouping.padded);
    // Nothing depends on what dead lanes hold.
    Value filler = makeZero(builder, type.getElementType());
    setCopy(tensor::PadOp::create(
        builder, type, value,
        SmallVector<OpFoldResult>(high.size(), builder.getIndexAttr(0)), high,
        filler));
  }
  value = tensor::ExpandShapeOp::create(
      builder, typeOf(target.shapeOf(logicalShape)), value, grouping.groups);
  layout = target;
}

Value Rewriter::convert(OpOperand &use, const Tensor &tensor,
                        const Layout &to) {
  Location loc = use.getOwner()->getLoc();
  Value value = use.get();
  ArrayRef<int64_t> logicalShape = tensor.logicalShape;
  const Layout &from = tensor.layout;
  if (llvm::is_contained(logicalShape, 0))
    return makeEmpty(loc, getElementTypeOrSelf(value),
                     to.shapeOf(logicalShape));
  Conversion conversion{{loc, builder}, logicalShape, value, from};
  auto dims = llvm::make_filter_range(
      llvm::seq<unsigned>(logicalShape.size()),
      [&](unsigned dim) { return from.widthOf(dim) != to.widthOf(dim); });
  auto withWidthsOf = [&](Layout layout, const Layout &model) {
    for (unsigned dim : dims)
      layout = layout.withWidth(dim, model.widthOf(dim));
    return layout;
  };

  // If a copy must bring a stick next to its lane, it also does the rest.
  auto isApart = [&](unsigned dim) {
    std::optional<unsigned> stick = from.find(dim, CoordOp::FloorDiv);
    return stick && from.find(dim, CoordOp::Mod) != *stick + 1;
  };
  if (llvm::any_of(dims, isApart))
    conversion.copyTo(withWidthsOf(to, from));
  conversion.joinTo(withWidthsOf(conversion.layout, Layout()));
  conversion.splitTo(withWidthsOf(conversion.layout, to));
  conversion.copyTo(to);
  report.conversion(use, from, to, conversion.bytes);
  return conversion.value;
}
