//===- Integers.h - Reads an integer that nothing has checked ---*- C++ -*-===//

#ifndef STICKLER_DIALECT_COMMON_INTEGERS_H
#define STICKLER_DIALECT_COMMON_INTEGERS_H

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/APSInt.h"

namespace stickler {

/// The value of an integer attribute that is no bool and fits, or nothing.
inline std::optional<int64_t> readInteger(mlir::Attribute attribute) {
  auto integer = mlir::dyn_cast_if_present<mlir::IntegerAttr>(attribute);
  if (!integer || mlir::isa<mlir::BoolAttr>(integer) ||
      integer.getType().isInteger(0))
    return std::nullopt;
  return llvm::APSInt(integer.getValue(), integer.getType().isUnsignedInteger())
      .tryExtValue();
}

} // namespace stickler

#endif // STICKLER_DIALECT_COMMON_INTEGERS_H
