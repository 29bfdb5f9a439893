//===- Readers.h - Attributes and types as rules take them ------*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_READERS_H
#define STICKLER_DIALECT_IREE_READERS_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributes.h"

namespace mlir::iree {

/// How a type or an attribute is written. The context keeps the text alive.
template <typename Printable> StringRef spell(Printable value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return StringAttr::get(value.getContext(), text);
}

/// The loop that each result of `map` is, or -1.
inline SmallVector<int64_t> loopsOf(AffineMap map) {
  return llvm::map_to_vector(map.getResults(), [](AffineExpr expr) -> int64_t {
    auto loop = dyn_cast<AffineDimExpr>(expr);
    return loop ? int64_t(loop.getPosition()) : -1;
  });
}

/// An absent array has no values.
inline ArrayRef<int64_t> valuesOf(DenseI64ArrayAttr array) {
  return array ? array.asArrayRef() : ArrayRef<int64_t>();
}

inline SmallVector<int64_t> copyOf(DenseI64ArrayAttr array) {
  return llvm::to_vector(valuesOf(array));
}

} // namespace mlir::iree

#endif // STICKLER_DIALECT_IREE_READERS_H
