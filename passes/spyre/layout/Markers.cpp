//===- Markers.cpp - Reads a layout from any of its carriers --------------===//

#include "layout/Markers.h"

#include "LayoutRules.h"
#include "layout/Widths.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

bool stickler::hasLayoutAttribute(Operation *op) {
  return isa<ktdp::ConstructMemoryViewOp>(op) &&
         op->getDiscardableAttr(kLayoutAttrName);
}

DictionaryAttr stickler::getLayoutAttribute(Operation *marker) {
  return cast<DictionaryAttr>(marker->getPropertiesAsAttribute());
}

FailureOr<LayoutArrays>
stickler::readLayout(Operation *op, ArrayRef<int64_t> sizes, Type elementType) {
  Attribute value = isLayoutMarker(op)
                        ? getLayoutAttribute(op)
                        : op->getDiscardableAttr(kLayoutAttrName);
  auto emitError = [&] { return op->emitError(); };
  ArrayRef<int64_t> src, code, arg;
  if (failed(readTensorLayoutArrays(value, src, code, arg, emitError)) ||
      failed(
          tts::verifyPhysicalizable(src, code, arg, sizes.size(), emitError)) ||
      failed(verifyElement(elementType, emitError)) ||
      failed(tts::verifyFootprint(src, code, arg, sizes,
                                  getElementBits(elementType), emitError)))
    return failure();
  return LayoutArrays{src, code, arg};
}
