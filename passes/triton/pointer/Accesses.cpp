//===- Accesses.cpp - Descriptor accesses to pointers and masks -----------===//

#include "TritonOps.h"
#include "pointer/Fields.h"
#include "pointer/Rewrite.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/DialectConversion.h"

#include "PointersFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

static Value widen(ImplicitLocOpBuilder &b, Value value) {
  auto tensor = dyn_cast<RankedTensorType>(value.getType());
  Type wide = b.getI64Type();
  return arith::ExtSIOp::create(b, tensor ? tensor.clone(wide) : wide, value);
}

static ArrayRef<int64_t> shapeOf(Value tensor) {
  return cast<RankedTensorType>(tensor.getType()).getShape();
}

static Value splat(ImplicitLocOpBuilder &b, Value scalar,
                   ArrayRef<int64_t> shape) {
  return SplatOp::create(b, RankedTensorType::get(shape, scalar.getType()),
                         scalar);
}

static Value constant(ImplicitLocOpBuilder &b, Attribute scalar, Type type) {
  return arith::ConstantOp::create(
      b, DenseElementsAttr::get(cast<ShapedType>(type), scalar));
}

/// Applies `Op` unless `tensor` has the shape already.
template <typename Op>
static Value withShape(ImplicitLocOpBuilder &b, Value tensor,
                       ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(tensor.getType());
  return type.getShape() == shape ? tensor
                                  : Op::create(b, type.clone(shape), tensor);
}

/// Gives `tensor` unit dims, so that its own start at `first` of `rank`.
static Value expand(ImplicitLocOpBuilder &b, Value tensor, unsigned first,
                    unsigned rank) {
  unsigned end = first + shapeOf(tensor).size();
  for (unsigned axis = 0; axis < rank; ++axis) {
    if (first <= axis && axis < end)
      continue;
    RankedTensorType type =
        RankedTensorType::Builder(cast<RankedTensorType>(tensor.getType()))
            .insertDim(1, axis);
    tensor = ExpandDimsOp::create(b, type, tensor, axis);
  }
  return tensor;
}

/// Rounds to nearest, ties to even, and leaves infinities and NaNs alone.
static Value roundToTF32(ImplicitLocOpBuilder &b, Value floats) {
  constexpr uint32_t exponentMask = 0x7F800000, droppedBits = 13;
  constexpr uint32_t unit = 1U << droppedBits;
  Type type = cast<RankedTensorType>(floats.getType()).clone(b.getI32Type());
  auto number = [&](uint32_t value) {
    return constant(b, b.getI32IntegerAttr(value), type);
  };
  Value bits = triton::BitcastOp::create(b, type, floats);
  Value allOnes = number(exponentMask);
  Value exponent = arith::AndIOp::create(b, bits, allOnes);
  Value isSpecial =
      arith::CmpIOp::create(b, arith::CmpIPredicate::eq, exponent, allOnes);
  Value kept = arith::ShRUIOp::create(b, bits, number(droppedBits));
  Value isOdd = arith::AndIOp::create(b, kept, number(1));
  Value bias = arith::AddIOp::create(b, isOdd, number(unit / 2 - 1));
  Value biased = arith::AddIOp::create(b, bits, bias);
  Value rounded = arith::AndIOp::create(b, biased, number(~(unit - 1)));
  return triton::BitcastOp::create(
      b, floats.getType(),
      arith::SelectOp::create(b, isSpecial, bits, rounded));
}

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

namespace {
/// The pointer to each element of an access, and whether it is in the tensor.
class Access {
public:
  /// The block that starts at `indices`.
  Access(ImplicitLocOpBuilder &b, TensorDescType type, ValueRange fields,
         ValueRange indices);
  /// A block for each of `rows`, all of which start at `column`.
  Access(ImplicitLocOpBuilder &b, TensorDescType type, ValueRange fields,
         Value rows, Value column);

  LoadOp load() const;
  /// Whether what `load` gives is to be rounded, or null if it never is.
  Value getRoundFlag() const;
  /// Gives a tensor with as many elements the shape of the access.
  Value fit(Value tensor) const {
    return withShape<ReshapeOp>(b, tensor, shape);
  }

  Value pointers, mask;

private:
  Value makeCoordinates(unsigned axis, Value start) const;
  void address(ArrayRef<Value> coordinates);

  ImplicitLocOpBuilder &b;
  Decomposed descriptor;
  Type element;
  SmallVector<int64_t> shape;
};
} // namespace

Access::Access(ImplicitLocOpBuilder &b, TensorDescType type, ValueRange fields,
               ValueRange indices)
    : b(b), descriptor(type, fields),
      element(getSignless(type.getElementType())), shape(type.getShape()) {
  SmallVector<Value> coordinates;
  for (auto [axis, index] : llvm::enumerate(indices))
    coordinates.push_back(makeCoordinates(axis, index));
  address(coordinates);
}

Access::Access(ImplicitLocOpBuilder &b, TensorDescType type, ValueRange fields,
               Value rows, Value column)
    : b(b), descriptor(type, fields),
      element(getSignless(type.getElementType())), shape(shapeOf(rows)) {
  unsigned first = shape.size();
  llvm::append_range(shape, type.getShape().drop_front());
  SmallVector<Value> coordinates = {expand(b, widen(b, rows), 0, shape.size())};
  for (unsigned axis = first; axis < shape.size(); ++axis)
    coordinates.push_back(
        makeCoordinates(axis, axis == first ? column : nullptr));
  address(coordinates);
}

/// The tensor's indices along an axis of the access. A null `start` is 0.
Value Access::makeCoordinates(unsigned axis, Value start) const {
  int64_t extent = shape[axis];
  Value starts = start ? splat(b, widen(b, start), extent) : nullptr;
  Value steps = widen(
      b, MakeRangeOp::create(b, RankedTensorType::get(extent, b.getI32Type()),
                             0, extent));
  return expand(b,
                starts ? applyCoordinate(b, b.getLoc(), steps, starts) : steps,
                axis, shape.size());
}

void Access::address(ArrayRef<Value> coordinates) {
  pointers = splat(b, descriptor.get(DescriptorField::Base), shape);
  for (auto [dim, x] : llvm::enumerate(coordinates)) {
    Value stride =
        splat(b, descriptor.get(DescriptorField::Stride, dim), shapeOf(x));
    Value distance = applyDistance(b, b.getLoc(), x, stride);
    pointers = AddPtrOp::create(b, pointers.getType(), pointers,
                                withShape<BroadcastOp>(b, distance, shape));
  }
  for (auto [dim, x] : llvm::enumerate(coordinates)) {
    Value size =
        splat(b, descriptor.get(DescriptorField::Shape, dim), shapeOf(x));
    Value inside =
        withShape<BroadcastOp>(b, isInBounds(b, b.getLoc(), x, size), shape);
    mask = mask ? arith::AndIOp::create(b, mask, inside) : inside;
  }
  if (!mask)
    mask = constant(b, b.getBoolAttr(true), getMaskType(pointers.getType()));
}

LoadOp Access::load() const {
  auto type = RankedTensorType::get(shape, element);
  Value padding = constant(b, b.getZeroAttr(element), type);
  if (auto number = dyn_cast<FloatType>(element)) {
    Value nan = constant(
        b, b.getFloatAttr(element, APFloat::getNaN(number.getFloatSemantics())),
        type);
    padding = arith::SelectOp::create(
        b, descriptor.get(DescriptorField::PadsWithNaN), nan, padding);
  }
  return LoadOp::create(b, type, pointers, mask, padding);
}

Value Access::getRoundFlag() const {
  return element.isF32() ? descriptor.get(DescriptorField::RoundToTF32)
                         : nullptr;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

using Values = SmallVector<Value>;

template <typename Op>
using Operands = typename OpConversionPattern<Op>::OneToNOpAdaptor;

static Values join(ArrayRef<ValueRange> operands) {
  return llvm::map_to_vector(
      operands, [](ValueRange values) -> Value { return values.front(); });
}

static Values rewrite(ImplicitLocOpBuilder &b, MakeTensorDescOp op,
                      Operands<MakeTensorDescOp> in) {
  auto make = [&](const DescriptorPart &part) -> Value {
    switch (part.field) {
    case DescriptorField::Base: {
      // The descriptor's own element type says what is in memory.
      Value base = in.getBase().front();
      return base.getType() == part.type
                 ? base
                 : triton::BitcastOp::create(b, part.type, base);
    }
    case DescriptorField::Shape:
      return widen(b, in.getShape()[part.dim].front());
    case DescriptorField::Stride:
      return in.getStrides()[part.dim].front();
    case DescriptorField::PadsWithNaN:
      return arith::ConstantOp::create(
          b, b.getBoolAttr(op.getPadding() == PaddingOption::NaN));
    case DescriptorField::RoundToTF32:
      return arith::ConstantOp::create(b, b.getBoolAttr(false));
    }
    llvm_unreachable("every field has a case");
  };
  return llvm::map_to_vector(getParts(op.getType()), make);
}

template <typename Op>
static Access accessBlock(ImplicitLocOpBuilder &b, Op op, Operands<Op> in) {
  return {b, op.getDesc().getType(), in.getDesc(), join(in.getIndices())};
}

template <typename Op>
static Access accessRows(ImplicitLocOpBuilder &b, Op op, Operands<Op> in) {
  return {b, op.getDesc().getType(), in.getDesc(), in.getXOffsets().front(),
          in.getYOffset().front()};
}

/// A name that is inherent to the new op would gain a meaning that it lacked.
static void carryAttributes(Operation *from, Operation *to) {
  for (NamedAttribute attribute : from->getDiscardableAttrs())
    if (!to->getInherentAttr(attribute.getName()))
      to->setDiscardableAttr(attribute.getName(), attribute.getValue());
}

static Values rewrite(ImplicitLocOpBuilder &b, DescriptorLoadOp op,
                      Operands<DescriptorLoadOp> in) {
  Access access = accessBlock(b, op, in);
  LoadOp load = access.load();
  load.setCache(op.getCache());
  load.setEvict(op.getEvict());
  carryAttributes(op, load);
  Value data = load;
  if (Value flag = access.getRoundFlag())
    data = scf::IfOp::create(
               b, flag,
               [&](OpBuilder &inner, Location loc) {
                 ImplicitLocOpBuilder then(loc, inner);
                 scf::YieldOp::create(then, roundToTF32(then, load));
               },
               [&](OpBuilder &inner, Location loc) {
                 scf::YieldOp::create(inner, loc, load.getResult());
               })
               .getResult(0);
  return {withShape<ReshapeOp>(b, data, op.getType().getShape())};
}

static Values rewrite(ImplicitLocOpBuilder &b, DescriptorGatherOp op,
                      Operands<DescriptorGatherOp> in) {
  Access access = accessRows(b, op, in);
  LoadOp load = access.load();
  carryAttributes(op, load);
  if (Value flag = access.getRoundFlag())
    return {arith::SelectOp::create(b, flag, roundToTF32(b, load), load)};
  return {load};
}

static Values store(ImplicitLocOpBuilder &b, Operation *op,
                    const Access &access, Value data) {
  carryAttributes(
      op, StoreOp::create(b, access.pointers, access.fit(data), access.mask));
  return {};
}

static Values rewrite(ImplicitLocOpBuilder &b, DescriptorStoreOp op,
                      Operands<DescriptorStoreOp> in) {
  return store(b, op, accessBlock(b, op, in), in.getSrc().front());
}

static Values rewrite(ImplicitLocOpBuilder &b, DescriptorScatterOp op,
                      Operands<DescriptorScatterOp> in) {
  return store(b, op, accessRows(b, op, in), in.getSrc().front());
}

static Values rewrite(ImplicitLocOpBuilder &b, DescriptorReduceOp op,
                      Operands<DescriptorReduceOp> in) {
  Access access = accessBlock(b, op, in);
  StringRef kind = ReducibleElement::getAtomicKind(
      Reduction(op.getKind()),
      classifyNumber(op.getDesc().getType().getElementType()));
  Value data = access.fit(in.getSrc().front());
  carryAttributes(op,
                  AtomicRMWOp::create(b, data.getType(), *symbolizeRMWOp(kind),
                                      access.pointers, data, access.mask,
                                      MemSemantic::Release, MemSyncScope::GPU));
  return {};
}

namespace {
template <typename Op> struct AccessPattern : OpConversionPattern<Op> {
  using OpConversionPattern<Op>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(Op op, Operands<Op> operands,
                  ConversionPatternRewriter &rewriter) const override {
    ImplicitLocOpBuilder builder(op.getLoc(), rewriter);
    Values result = ::rewrite(builder, op, operands);
    if (result.empty())
      rewriter.eraseOp(op);
    else
      rewriter.replaceOpWithMultiple(op, {result});
    return success();
  }
};
} // namespace

void stickler::populateAccessPatterns(const TypeConverter &converter,
                                      RewritePatternSet &patterns) {
  patterns.add<
      AccessPattern<MakeTensorDescOp>, AccessPattern<DescriptorLoadOp>,
      AccessPattern<DescriptorStoreOp>, AccessPattern<DescriptorReduceOp>,
      AccessPattern<DescriptorGatherOp>, AccessPattern<DescriptorScatterOp>>(
      converter, patterns.getContext());
}
