//===- EncodingAttrs.cpp - Encodings, and the two trivial resolvers -------===//

#include "IreeAttrs.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace mlir::iree;

Attribute iree::wrapLayouts(MLIRContext *context, ArrayRef<Attribute> layouts) {
  return LayoutAttr::get(context, ArrayAttr::get(context, layouts));
}

bool EncodingAttr::isSerialized() const { return false; }

Value EncodingAttr::calculateStorageSizeInBytes(Location loc, OpBuilder &,
                                                RankedTensorType type,
                                                ValueRange) const {
  emitError(loc) << type << " has no size until its encoding is resolved";
  return nullptr;
}

bool LayoutAttr::isSerialized() const { return true; }

/// The buffer must hold whichever of the layouts is used.
Value LayoutAttr::calculateStorageSizeInBytes(Location loc, OpBuilder &builder,
                                              RankedTensorType type,
                                              ValueRange dynamicDims) const {
  Value most;
  for (auto layout : getLayouts().getAsRange<SerializableAttr>()) {
    Value size =
        layout.calculateStorageSizeInBytes(loc, builder, type, dynamicDims);
    if (!size)
      return nullptr;
    most = most ? arith::MaxUIOp::create(builder, loc, most, size) : size;
  }
  return most;
}

LogicalResult LayoutAttr::verifyEncoding(ArrayRef<int64_t> shape, Type element,
                                         EmitError emitError) const {
  for (Attribute layout : getLayouts())
    if (auto checked = dyn_cast<VerifiableTensorEncoding>(layout);
        checked && failed(checked.verifyEncoding(shape, element, emitError)))
      return failure();
  return success();
}

bool IdentityAttr::isSerialized() const { return true; }

Value IdentityAttr::calculateStorageSizeInBytes(Location loc,
                                                OpBuilder &builder,
                                                RankedTensorType type,
                                                ValueRange dynamicDims) const {
  return EncodingInfo().buildStorageSize(builder, loc, type, dynamicDims);
}

Attribute IdentityResolverAttr::getLayout(RankedTensorType, EmitError) const {
  return IdentityAttr::get(getContext());
}

Attribute UnsupportedResolverAttr::getLayout(RankedTensorType,
                                             EmitError emitError) const {
  emitError() << "failed to resolve recognized layout: the target's resolver "
                 "is "
              << *this;
  return nullptr;
}
