//===- Layouts.cpp - What a type's layout implies -------------------------===//

#include "Layouts.h"

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::gpu;

LogicalResult gpu::verifyMappable(RankedTensorType type, EmitError emitError) {
  Attribute layout = type.getEncoding();
  auto distributed = dyn_cast_if_present<DistributedEncodingTrait>(layout);
  if (failed(verifyMappableTensor(
          type.getShape(), isa_and_present<LayoutEncodingTrait>(layout),
          distributed != nullptr, getLayoutRank(layout), emitError)))
    return failure();
  return distributed.verifyUsable(emitError);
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

BufferFields::BufferFields(MemDescType type)
    : shape(type.getShape()), allocShape(type.getAllocShape()),
      element(type.getElementType()), isMutable(type.getMutableMemory()),
      layout(getLayoutText(type.getEncoding())),
      layoutRank(getLayoutRank(type.getEncoding())) {
  auto quiet = [&] {
    InFlightDiagnostic error = emitError(UnknownLoc::get(type.getContext()));
    error.abandon();
    return error;
  };
  if (succeeded(verifyMappable(type, quiet)))
    bits = toLinearLayout(type);
  if (auto padded = dyn_cast<PaddedSharedEncodingAttr>(type.getEncoding())) {
    intervals = padded.getIntervals();
    paddings = padded.getPaddings();
  }
}

//===----------------------------------------------------------------------===//
// Orders
//===----------------------------------------------------------------------===//

SmallVector<int64_t> gpu::getOrder(RankedTensorType type) {
  return MappedTensor::computeOrder(
      getBases(toLinearLayout(type), Input::Register),
      MappedTensor::computeRowMajor(type.getRank()));
}

SmallVector<int64_t> gpu::getThreadOrder(RankedTensorType type) {
  return MappedTensor::computeOrder(getBases(toLinearLayout(type), Input::Lane),
                                    getOrder(type));
}

SmallVector<int64_t> gpu::getWarpOrder(RankedTensorType type) {
  return MappedTensor::computeOrder(getBases(toLinearLayout(type), Input::Warp),
                                    getOrder(type));
}

SmallVector<int64_t> gpu::getOrderForMemory(RankedTensorType type) {
  return MappedTensor::computeMemoryOrder(
             getBases(toLinearLayout(type), Input::Register), getOrder(type),
             getThreadOrder(type))
      .value();
}

SmallVector<int64_t> gpu::getOrder(MemDescType type) {
  Attribute layout = type.getEncoding();
  if (auto nvmma = dyn_cast<NVMMASharedEncodingAttr>(layout))
    return MappedTensor::computeNVMMAOrder(type.getShape().size(),
                                           nvmma.getTransposed());
  if (auto swizzled = dyn_cast<SwizzledSharedEncodingAttr>(layout))
    return llvm::to_vector(swizzled.getOrder());
  return MappedTensor::computeOrder(
      getBases(toLinearLayout(type), Input::Offset),
      MappedTensor::computeRowMajor(getLayoutRank(layout)));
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
