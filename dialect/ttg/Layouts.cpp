//===- Layouts.cpp - What a type's layout implies -------------------------===//

#include "Layouts.h"

#include "GpuRules.h"

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::gpu;

LogicalResult gpu::verifyMappable(RankedTensorType type, EmitError emitError) {
  Attribute layout = type.getEncoding();
  return verifyMappableTensor(type.getShape(),
                              isa_and_present<LayoutEncodingTrait>(layout),
                              isa_and_present<DistributedEncodingTrait>(layout),
                              getLayoutRank(layout), emitError);
}

LogicalResult gpu::verifyMappable(MemDescType type, EmitError emitError) {
  return BufferLayout(type.getEncoding())
      .apply(verifyMappableBuffer, type.getAllocShape(), emitError);
}

LinearLayout gpu::toLinearLayout(RankedTensorType type) {
  return cast<LayoutEncodingTrait>(type.getEncoding()).map(type.getShape());
}

LinearLayout gpu::toLinearLayout(MemDescType type) {
  MappedBuffer buffer =
      BufferLayout(type.getEncoding()).view<MappedBuffer>(type.getAllocShape());
  return cast<LayoutEncodingTrait>(type.getEncoding())
      .map(buffer.getBufferShape());
}

//===----------------------------------------------------------------------===//
// Orders
//===----------------------------------------------------------------------===//

SmallVector<int64_t> gpu::getOrder(RankedTensorType type) {
  return MappedTensor::computeOrder(
      toLinearLayout(type)[Input::Register],
      MappedTensor::computeRowMajor(type.getRank()));
}

SmallVector<int64_t> gpu::getThreadOrder(RankedTensorType type) {
  return MappedTensor::computeOrder(toLinearLayout(type)[Input::Lane],
                                    getOrder(type));
}

SmallVector<int64_t> gpu::getWarpOrder(RankedTensorType type) {
  return MappedTensor::computeOrder(toLinearLayout(type)[Input::Warp],
                                    getOrder(type));
}

SmallVector<int64_t> gpu::getOrderForMemory(RankedTensorType type) {
  return MappedTensor::computeMemoryOrder(toLinearLayout(type)[Input::Register],
                                          getOrder(type), getThreadOrder(type))
      .value();
}

SmallVector<int64_t> gpu::getOrder(MemDescType type) {
  if (auto nvmma = dyn_cast<NVMMASharedEncodingAttr>(type.getEncoding()))
    return MappedTensor::computeNVMMAOrder(type.getShape().size(),
                                           nvmma.getTransposed());
  return llvm::to_vector(
      cast<SwizzledSharedEncodingAttr>(type.getEncoding()).getOrder());
}

//===----------------------------------------------------------------------===//
// TMA
//===----------------------------------------------------------------------===//

FailureOr<SmallVector<int64_t>>
gpu::getTMABlockShape(NVMMASharedEncodingAttr layout, ArrayRef<int64_t> shape,
                      bool packedSize, TMAMode mode, EmitError emitError) {
  if (!layout)
    return emitError() << "a TMA copy needs an #ttg.nvmma_shared layout";
  BufferLayout buffer(layout);
  bool isIm2Col = mode == TMAMode::Im2Col;
  if (isIm2Col && failed(buffer.apply(verifyIm2ColCopy, shape, emitError)))
    return failure();
  FailureOr<TiledBuffer> tiled =
      buffer.apply(TiledBuffer::verify, shape, emitError);
  if (failed(tiled))
    return failure();
  return tiled->computeTMABlock(isIm2Col, packedSize).value();
}

FailureOr<SmallVector<int64_t>> gpu::getTMABlockShape(TensorDescInterface type,
                                                      bool packedSize,
                                                      TMAMode mode,
                                                      EmitError emitError) {
  return getTMABlockShape(
      dyn_cast_if_present<NVMMASharedEncodingAttr>(type.getSharedLayout()),
      type.getShape(), packedSize, mode, emitError);
}

FailureOr<SmallVector<int64_t>> gpu::getTMABlockShape(MemDescType type,
                                                      bool packedSize,
                                                      TMAMode mode,
                                                      EmitError emitError) {
  return getTMABlockShape(dyn_cast<NVMMASharedEncodingAttr>(type.getEncoding()),
                          type.getAllocShape(), packedSize, mode, emitError);
}
