//===- LayoutRules.h - The Spyre rules, and element widths ------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTS_LAYOUTRULES_H
#define STICKLER_DIALECT_TTS_LAYOUTRULES_H

#include "mlir/IR/BuiltinTypes.h"

#include "SpyreChecker.h.inc"

namespace stickler {

/// The width of an element in memory, as rules take it, or 0 if the element
/// is no number.
inline int64_t getStorageBits(mlir::Type element) {
  if (auto complex = mlir::dyn_cast<mlir::ComplexType>(element))
    return 2 * getStorageBits(complex.getElementType());
  if (element.isIndex())
    return mlir::IndexType::kInternalStorageBitWidth;
  return element.isIntOrFloat() ? element.getIntOrFloatBitWidth() : 0;
}

} // namespace stickler

#endif // STICKLER_DIALECT_TTS_LAYOUTRULES_H
