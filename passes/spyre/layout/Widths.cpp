//===- Widths.cpp - How much memory an element takes ----------------------===//

#include "layout/Widths.h"

#include "Adapter.h"
#include "LayoutRules.h"

using namespace mlir;
using namespace stickler;

int64_t stickler::getElementBits(Type element) {
  if (auto vector = dyn_cast<VectorType>(element))
    return vector.isScalable() ? 0
                               : vector.getNumElements() *
                                     getElementBits(vector.getElementType());
  // A pointer is an `index` in KTIR.
  if (isa<triton::PointerType>(element))
    return IndexType::kInternalStorageBitWidth;
  return getStorageBits(element);
}

LogicalResult
stickler::verifyElement(Type element,
                        function_ref<InFlightDiagnostic()> emitError) {
  return triton::tts::verifyElementWidth(getElementBits(element), element,
                                         emitError);
}

bool stickler::haveSameStep(Type lhs, Type rhs) {
  auto getBytes = [](Type pointer) {
    return llvm::divideCeil(getElementBits(triton::getPointeeType(pointer)), 8);
  };
  return lhs == rhs || (getBytes(lhs) != 0 && getBytes(lhs) == getBytes(rhs));
}
