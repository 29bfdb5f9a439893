//===- StorageSize.cpp - Builds the size of a tiled tensor ----------------===//

#include "EncodingInfo.h"

#include "LayoutRules.h"

#include "IreeFormulas.h.inc"

using namespace mlir;
using namespace mlir::iree;

/// No buffer is so large that its size wraps.
static Value withoutWrap(Value product) {
  product.getDefiningOp<arith::MulIOp>().setOverflowFlags(
      arith::IntegerOverflowFlags::nsw);
  return product;
}

Value EncodingInfo::buildStorageSize(OpBuilder &builder, Location loc,
                                     RankedTensorType type,
                                     ValueRange dynamicDims) const {
  auto fail = [&] { return mlir::emitError(loc); };
  Type element = type.getElementType();
  if (failed(rules::verifyMeasurable(innerTileSizes, scalableTiles, fail)))
    return nullptr;
  auto tensor = rules::StorableTensor::verify(
      type.getShape(), stickler::getStorageBits(element), element, innerDimsPos,
      innerTileSizes, fail);
  if (failed(tensor))
    return nullptr;
  std::optional<int64_t> units = tensor->getStaticUnits();
  if (!units) {
    fail() << "the storage size of " << type << " overflows 64 bits";
    return nullptr;
  }

  SmallVector<Value> extents(dynamicDims);
  for (auto [dim, tile] : llvm::zip_equal(innerDimsPos, innerTileSizes)) {
    if (!type.isDynamicDim(dim) || tile == 1)
      continue;
    Value &extent = extents[type.getDynamicDimIndex(dim)];
    extent = withoutWrap(
        rules::getPaddedExtent(builder, loc, extent, tensor->getTile(dim)));
  }
  Value size = arith::ConstantIndexOp::create(builder, loc, *units);
  for (Value extent : extents)
    size = withoutWrap(rules::repeat(builder, loc, size, extent));
  int64_t perByte = tensor->getElementsPerByte();
  return perByte == 1 ? size
                      : rules::getWholeBytes(builder, loc, size, perByte);
}
