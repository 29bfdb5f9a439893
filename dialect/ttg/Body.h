//===- Body.h - The dictionary in which a layout is written -----*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTG_BODY_H
#define STICKLER_DIALECT_TTG_BODY_H

#include "TritonGPUAttrs.h"

#include "mlir/IR/OpImplementation.h"

namespace mlir::triton::gpu {

inline constexpr StringLiteral kCGAKey = "CGALayout";

/// The dictionary `{...}` of a layout. Only its first mistake is reported,
/// after which reading gives placeholders.
class Body {
public:
  /// Parses `<{...}>`, which may have only `keys`.
  Body(AsmParser &parser, ArrayRef<StringRef> keys);
  /// Takes a dictionary that is parsed, or null if that failed.
  Body(AsmParser &parser, DictionaryAttr entries)
      : parser(parser), entries(entries), isSound(entries != nullptr) {}

  /// Whether it has had no mistake.
  explicit operator bool() const { return isSound; }
  void allowOnly(ArrayRef<StringRef> keys);
  void fail(const Twine &message);

  Attribute get(StringRef key) const {
    return entries ? entries.get(key) : nullptr;
  }
  int64_t number(StringRef key, std::optional<int64_t> fallback = {});
  bool flag(StringRef key);
  /// Messages call the list `what`, or else by its key.
  SmallVector<int64_t> numbers(StringRef key, StringRef what = "");
  ArrayAttr bases(StringRef key);
  /// The same, but an absent key has none.
  ArrayAttr optionalBases(StringRef key);
  /// The bases that count through `shape` in `order`.
  ArrayAttr dense(ArrayRef<int64_t> shape, ArrayRef<int64_t> order);
  /// The dictionary under `key`, which may have only `keys`.
  Body inner(StringRef key, ArrayRef<StringRef> keys);
  /// With no `rank`, it is the length of a basis, or else 2.
  CGAEncodingAttr cga(std::optional<int64_t> rank);

  template <typename T, typename... Parameters>
  T build(Parameters... parameters) {
    T layout = isSound
                   ? parser.getChecked<T>(parser.getNameLoc(),
                                          parser.getContext(), parameters...)
                   : nullptr;
    isSound = layout != nullptr;
    return layout;
  }

private:
  int64_t readUnsigned(Attribute value, StringRef what);

  AsmParser &parser;
  DictionaryAttr entries;
  bool isSound;
};

} // namespace mlir::triton::gpu

#endif // STICKLER_DIALECT_TTG_BODY_H
