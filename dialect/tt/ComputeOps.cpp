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

/// How the layout of a result follows is for --triton-verify-upstream to check.
static bool isSameButForLayout(Type wanted, Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    if (getLayoutInterface(tensor))
      type = tensor.dropEncoding();
  return wanted == type;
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
  if (a.getShape().back() != b.getShape().end()[-2])
    return emitOpError() << "expected the last dimension of the first operand "
                            "to be equal to the second-to-last dimension of "
                            "the second operand: it cannot multiply "
                         << a << " by " << b;
  if (a.getShape().drop_back(2) != b.getShape().drop_back(2))
    return emitOpError() << "cannot multiply " << a << " by " << b;
  SmallVector<int64_t> shape(a.getShape());
  shape.back() = b.getShape().back();
  return verifyResultShape(*this, shape);
}

/// The region of a reduction or a scan combines two elements of each operand.
template <typename Yield> static LogicalResult verifyCombiner(Operation *op) {
  auto elements = llvm::map_to_vector(op->getOperands(), [](Value source) {
    return getElementTypeOrSelf(source);
  });
  Block &body = op->getRegion(0).front();
  auto yield =
      dyn_cast_if_present<Yield>(body.empty() ? nullptr : &body.back());
  if (!llvm::equal(llvm::concat<Type>(elements, elements),
                   body.getArgumentTypes()) ||
      !yield || !llvm::equal(elements, yield.getOperandTypes()))
    return op->emitOpError()
           << "needs a region that takes (" << elements
           << ") twice, and gives it once by " << Yield::getOperationName();
  return success();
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

  SmallVector<Type> results;
  for (Type type : getSrcs().getTypes()) {
    Type element = getElementTypeOrSelf(type);
    results.push_back(shape.empty() ? element
                                    : RankedTensorType::get(shape, element));
  }
  if (!llvm::all_of_zip(results, getResultTypes(), isSameButForLayout))
    return emitOpError() << "gives " << results
                         << ", since operand types and result types must agree";
  return verifyCombiner<ReduceReturnOp>(*this);
}

LogicalResult ScanOp::verify() {
  if (getOperandTypes() != getResultTypes())
    return emitOpError() << "operand types and result types must agree";
  if (getAxis() >= cast<ShapedType>(getType(0)).getRank())
    return emitOpError() << "has no axis " << getAxisAttr().getInt();
  return verifyCombiner<ScanReturnOp>(*this);
}

LogicalResult UnsplatOp::verify() {
  if (countElements(getSrc().getType().getShape()) != 1)
    return emitOpError() << "source tensor must have exactly one element";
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

LogicalResult CatOp::verify() {
  SmallVector<int64_t> shape(getLhs().getType().getShape());
  if (shape.empty() || llvm::MulOverflow<int64_t>(shape[0], 2, shape[0]))
    return emitOpError() << "needs a first dim that can be doubled";
  return verifyResultShape(*this, shape);
}

LogicalResult JoinOp::verify() {
  SmallVector<int64_t> shape(getLhs().getType().getShape());
  shape.push_back(2);
  if (getType().getShape() != ArrayRef(shape))
    return emitOpError() << "result shape must be (" << shape << "), but got "
                         << getType().getShape();
  return success();
}

LogicalResult SplitOp::inferReturnTypes(MLIRContext *,
                                        std::optional<Location> loc,
                                        Adaptor adaptor,
                                        SmallVectorImpl<Type> &types) {
  auto source = cast<RankedTensorType>(adaptor.getSrc().getType());
  if (source.getEncoding() && !getLayoutInterface(source))
    return emitOptionalError(loc, "'tt.split' op cannot split the encoding ",
                             source.getEncoding());
  ArrayRef<int64_t> shape = source.getShape();
  if (shape.empty() || shape.back() != 2)
    return emitOptionalError(loc, "last dimension of input tensor must be 2");
  types.assign(2, source.dropEncoding().clone(shape.drop_back()));
  return success();
}

bool SplitOp::isCompatibleReturnTypes(TypeRange inferred, TypeRange written) {
  return llvm::all_of_zip(inferred, written, isSameButForLayout);
}
