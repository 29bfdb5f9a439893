//===- DescriptorOps.cpp - Verifies the ops on descriptors ----------------===//

#include "TritonOps.h"

using namespace mlir;
using namespace mlir::triton;

LogicalResult MakeTensorDescOp::verify() {
  size_t rank = getType().getShape().size();
  if (getNumOperands() != 1 + 2 * rank)
    return emitOpError() << "needs " << rank << " sizes and " << rank
                         << " strides, one for each dim of the block";
  return success();
}

static LogicalResult verifyElementType(Operation *op, TensorDescType desc,
                                       RankedTensorType tensor) {
  Type element = desc.getSignlessBlockType().getElementType();
  if (element != tensor.getElementType())
    return op->emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << element << " and tensor element type " << tensor.getElementType();
  return success();
}

static LogicalResult verifyBlockAccess(Operation *op, TensorDescType desc,
                                       RankedTensorType tensor,
                                       ValueRange indices) {
  if (failed(verifyElementType(op, desc, tensor)))
    return failure();
  int64_t count = desc.getBlockType().getNumElements();
  if (count != tensor.getNumElements())
    return op->emitOpError()
           << "descriptor block and tensor must have the same number of "
              "elements, but got descriptor block with "
           << count << " elements tensor with " << tensor.getNumElements()
           << " elements";
  if (indices.size() != desc.getShape().size())
    return op->emitOpError() << "needs " << desc.getShape().size()
                             << " indices, got " << indices.size();
  return success();
}

LogicalResult DescriptorLoadOp::verify() {
  return verifyBlockAccess(*this, getDesc().getType(), getType(), getIndices());
}

LogicalResult DescriptorStoreOp::verify() {
  return verifyBlockAccess(*this, getDesc().getType(), getSrc().getType(),
                           getIndices());
}

static LogicalResult verifyRowAccess(Operation *op, TensorDescType desc,
                                     RankedTensorType rows,
                                     RankedTensorType data) {
  ArrayRef<int64_t> block = desc.getShape();
  if (block.size() < 2 || block.front() != 1)
    return op->emitOpError()
           << "descriptor block must have exactly 1 row, but got "
           << desc.getBlockType();
  if (rows.getRank() == 0)
    return op->emitOpError() << "x offsets must have at least one dim";
  if (failed(verifyElementType(op, desc, data)))
    return failure();
  if (data.getElementType().isIntOrFloat() &&
      data.getElementTypeBitWidth() > 32)
    return op->emitOpError() << "TMA dtype cannot be greater than 32 bits";
  SmallVector<int64_t> shape(rows.getShape());
  llvm::append_range(shape, block.drop_front());
  if (data.getShape() != ArrayRef(shape))
    return op->emitOpError()
           << "needs a row of the block for each x offset, which makes "
           << data.clone(shape) << ", but got " << data;
  return success();
}

LogicalResult DescriptorGatherOp::verify() {
  return verifyRowAccess(*this, getDesc().getType(), getXOffsets().getType(),
                         getType());
}

LogicalResult DescriptorScatterOp::verify() {
  return verifyRowAccess(*this, getDesc().getType(), getXOffsets().getType(),
                         getSrc().getType());
}
