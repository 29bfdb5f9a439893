//===- Value.h - Values of the expression language --------------*- C++ -*-===//

#ifndef STICKLER_LANG_VALUE_H
#define STICKLER_LANG_VALUE_H

#include "lang/Type.h"

#include "llvm/ADT/ArrayRef.h"

#include <compare>
#include <memory>

namespace stickler {

/// The dynamic `size`, which is MLIR's `ShapedType::kDynamic`.
inline constexpr int64_t kDynamicSize = INT64_MIN;

/// The greatest power of two that is an int.
inline constexpr int64_t kMaxPow2 = int64_t(1) << 62;

/// An immutable value, cheap to copy. Its type is the expression's business:
/// ints, sizes, bools and enums are numbers, strs and opaques are text, and
/// anything else is a list of its parts.
class Value {
public:
  Value(int64_t number = 0) : scalar(number) {}
  static Value ofText(std::string text);
  static Value ofList(std::vector<Value> elements);

  int64_t number() const { return scalar; }
  llvm::StringRef text() const;
  llvm::ArrayRef<Value> elements() const;

  /// How many values this one is made of, which bounds the work of comparing
  /// or printing it.
  uint64_t weight() const;

  /// The value as a message shows it. `separator` goes between the elements of
  /// a list; inner lists have brackets and commas. `quote` goes around an IR
  /// type.
  std::string print(Type type, llvm::StringRef separator = ", ",
                    llvm::StringRef quote = "'") const;

  /// The same inside another value, where a list has brackets.
  std::string printPart(Type type, llvm::StringRef quote = "'") const;

  /// Orders values of one type, lists lexicographically.
  std::strong_ordering operator<=>(const Value &other) const;
  bool operator==(const Value &other) const { return (*this <=> other) == 0; }

private:
  struct Contents;

  int64_t scalar;
  std::shared_ptr<const Contents> contents;
};

} // namespace stickler

#endif // STICKLER_LANG_VALUE_H
