//===- ComputeOps.cpp - Verifies the ops on tensors -----------------------===//

#include "TritonOps.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace mlir::triton;

static LogicalResult verifyResultShape(Operation *op, ArrayRef<int64_t> shape) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  if (type.getShape() != shape)
    return op->emitOpError()
           << "gives " << type.clone(shape) << ", not " << type;
  return success();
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
  if (getAxis() >= shape.size() || shape[getAxis()] == 0)
    return emitOpError() << "has no elements on axis "
                         << getAxisAttr().getInt();
  shape.erase(shape.begin() + getAxis());

  SmallVector<Type> elements, results;
  for (Type type : getSrcs().getTypes()) {
    Type element = elements.emplace_back(getElementTypeOrSelf(type));
    results.push_back(shape.empty() ? element
                                    : RankedTensorType::get(shape, element));
  }
  if (!llvm::equal(results, getResultTypes()))
    return emitOpError() << "gives " << results;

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

LogicalResult TransOp::verify() {
  auto order = llvm::to_vector_of<int64_t>(getOrder());
  ArrayRef<int64_t> shape = getSrc().getType().getShape();
  if (order.size() != shape.size() || !isPermutationVector(order))
    return emitOpError() << "order must be a permutation of the "
                         << shape.size() << " dims";
  return verifyResultShape(*this, applyPermutation(shape, order));
}

LogicalResult ReshapeOp::verify() {
  if (getSrc().getType().getNumElements() != getType().getNumElements())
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
  auto mayGrow = [](int64_t a, int64_t b) { return a == 1 || a == b; };
  if (!llvm::all_of_zip(from.getShape(), to.getShape(), mayGrow))
    return emitOpError() << "keeps the rank and grows only dims of extent 1, "
                         << "so it cannot make " << to << " of " << from;
  return success();
}
