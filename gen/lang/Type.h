//===- Type.h - Types of the expression language ----------------*- C++ -*-===//

#ifndef STICKLER_LANG_TYPE_H
#define STICKLER_LANG_TYPE_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stickler {

struct EnumCase {
  /// What expressions call it.
  llvm::StringRef name;
  /// What messages call it.
  llvm::StringRef spelling;
  int64_t code;
};

struct Enum {
  llvm::StringRef name;
  llvm::StringRef doc;
  /// At least one, by ascending code.
  std::vector<EnumCase> cases;

  const EnumCase *find(int64_t code) const;
  /// Whether every int from the first code to the last is a code.
  bool isDense() const;
  /// "0 (red), 1 (green) or 2 (blue)".
  std::string describeCases() const;
};

/// A scalar type inside `listDepth` levels of `list[...]`.
struct Type {
  enum class Leaf : uint8_t { Int, Size, Bool, Str, Enum, Opaque };

  Leaf leaf = Leaf::Int;
  unsigned listDepth = 0;
  const Enum *enumeration = nullptr;

  static Type integer() { return {Leaf::Int}; }
  static Type boolean() { return {Leaf::Bool}; }
  static Type of(const Enum &enumeration) {
    return {Leaf::Enum, 0, &enumeration};
  }

  bool is(Leaf scalar) const { return leaf == scalar && !isList(); }
  bool isList() const { return listDepth > 0; }
  /// Whether values convert to int.
  bool isNumeric() const {
    return is(Leaf::Int) || is(Leaf::Size) || is(Leaf::Enum);
  }
  Type list() const { return {leaf, listDepth + 1, enumeration}; }
  Type element() const { return {leaf, listDepth - 1, enumeration}; }

  /// The type as a rule file spells it.
  std::string str() const;

  bool operator==(const Type &) const = default;
};

/// The type that values of both `a` and `b` convert to without failing.
std::optional<Type> commonType(Type a, Type b);

} // namespace stickler

#endif // STICKLER_LANG_TYPE_H
