//===- Widths.cpp - How much memory an element takes ----------------------===//

#include "layout/Widths.h"

#include "Adapter.h"
#include "LayoutRules.h"

#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace stickler;

int64_t stickler::getElementBits(Type element) {
  if (auto vector = dyn_cast<VectorType>(element)) {
    int64_t bits =
        vector.isScalable() ? 0 : getElementBits(vector.getElementType());
    for (int64_t extent : vector.getShape())
      bits = llvm::checkedMul(bits, extent).value_or(0);
    return bits;
  }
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
