//===- ComputeOps.cpp - Verifies the ops on tensors -----------------------===//

#include "TritonOps.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/DynamicAPInt.h"

using namespace mlir;
using namespace mlir::triton;

static LogicalResult verifyResultShape(Operation *op, ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  if (type.getShape() != shape)
    return op->emitOpError()
           << "gives " << type.clone(shape) << ", not " << type;
  return success();
}

LogicalResult MakeRangeOp::verify() {
  int64_t start = getStartAttr().getInt(), end = getEndAttr().getInt();
  if (start > end)
    return emitOpError() << "start must be less than or equal to end";
  return verifyResultShape(*this, end - start);
}

LogicalResult DotOp::verify() {
  RankedTensorType a = getA().getType(), b = getB().getType();
  if (a.getRank() != b.getRank() || a.getRank() < 2 || a.getRank() > 3)
    return emitOpError() << "needs two matrices, or two batches of them";
  for (RankedTensorType type : {a, b, getType()})
    if (!type.getElementType().isIntOrFloat())
      return emitOpError() << "cannot compute with " << type.getElementType();
  if (a.getElementTypeBitWidth() != b.getElementTypeBitWidth())
    return emitOpError()
           << "element types of operands A and B must have same bit width";
  if (a.getShape().back() != b.getShape().end()[-2] ||
      a.getShape().drop_back(2) != b.getShape().drop_back(2))
    return emitOpError() << "cannot multiply " << a << " by " << b;
  SmallVector<int64_t> shape(a.getShape());
  shape.back() = b.getShape().back();
  return verifyResultShape(*this, shape);
}

LogicalResult ReduceOp::verify() {
  SmallVector<int64_t> shape(
      cast<RankedTensorType>(getSrcs().front().getType()).getShape());
  if (getAxis() >= shape.size())
    return emitOpError() << "axis out of bounds: it has no elements on axis "
                         << getAxisAttr().getInt();
  if (shape[getAxis()] == 0)
    return emitOpError() << "has no elements on axis "
                         << getAxisAttr().getInt();
  shape.erase(shape.begin() + getAxis());

  SmallVector<Type> elements, results;
  for (Type type : getSrcs().getTypes()) {
    Type element = elements.emplace_back(getElementTypeOrSelf(type));
    results.push_back(shape.empty() ? element
                                    : RankedTensorType::get(shape, element));
  }
  auto isSame = [](Type wanted, Type type) {
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      if (getLayoutInterface(tensor))
        type = tensor.dropEncoding();
    return wanted == type;
  };
  if (!llvm::all_of_zip(results, getResultTypes(), isSame))
    return emitOpError() << "gives " << results
                         << ", since operand types and result types must agree";

  Block &body = getCombineOp().front();
  auto yield = dyn_cast_if_present<ReduceReturnOp>(body.empty() ? nullptr
                                                                : &body.back());
  if (!llvm::equal(llvm::concat<Type>(elements, elements),
                   body.getArgumentTypes()) ||
      !yield || !llvm::equal(elements, yield.getOperandTypes()))
    return emitOpError() << "needs a region that takes (" << elements
                         << ") twice, and gives it once by tt.reduce.return";
  return success();
}

LogicalResult SplatOp::verify() {
  if (isa<ShapedType>(getSrc().getType()))
    return emitOpError() << "needs a scalar, got " << getSrc().getType();
  return success();
}

OpFoldResult SplatOp::fold(FoldAdaptor adaptor) {
  if (!isa_and_present<IntegerAttr, FloatAttr>(adaptor.getSrc()))
    return {};
  return DenseElementsAttr::get(getType(), adaptor.getSrc());
}

LogicalResult TransOp::verify() {
  auto order = llvm::to_vector_of<int64_t>(getOrder());
  ArrayRef<int64_t> shape = getSrc().getType().getShape();
  if (order.size() != shape.size() || !isPermutationVector(order))
    return emitOpError() << "order must be a permutation of the "
                         << shape.size() << " dims";
  if (failed(verifyResultShape(*this, applyPermutation(shape, order))))
    return failure();
  const DialectLayoutInterface *owner = getLayoutInterface(getType());
  if (owner != getLayoutInterface(getSrc().getType()))
    return emitOpError() << "needs a layout on both types, or on neither";
  return !owner ? success()
                : owner->verifyTranspose(getSrc().getType(), order, getType(),
                                         [&] { return emitOpError(); });
}

LogicalResult ReshapeOp::verify() {
  auto count = [](RankedTensorType type) {
    llvm::DynamicAPInt product(1);
    for (int64_t extent : type.getShape())
      product *= extent;
    return product;
  };
  if (count(getSrc().getType()) != count(getType()))
    return emitOpError()
           << "number of src and dst elements of reshape must be the same";
  return success();
}

LogicalResult ExpandDimsOp::verify() {
  SmallVector<int64_t> shape(getSrc().getType().getShape());
  if (getAxis() > shape.size())
    return emitOpError() << "has no axis " << getAxisAttr().getInt();
  shape.insert(shape.begin() + getAxis(), 1);
  return verifyResultShape(*this, shape);
}

LogicalResult BroadcastOp::verify() {
  RankedTensorType from = getSrc().getType(), to = getType();
  if (from.getRank() != to.getRank())
    return emitOpError() << "rank of source must be same as rank of result";
  for (auto [dim, a, b] : llvm::enumerate(from.getShape(), to.getShape()))
    if (a != 1 && a != b)
      return emitOpError() << "Different dimensions at index " << dim
                           << " between source and result.  Broadcast requires "
                              "the source dimension to be 1.";
  return success();
}
