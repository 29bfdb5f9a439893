//===- Type.h - Types of the expression language ----------------*- C++ -*-===//

#ifndef STICKLER_LANG_TYPE_H
#define STICKLER_LANG_TYPE_H

#include "llvm/ADT/STLFunctionalExtras.h"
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

/// A type that the rule file declares.
struct NamedType {
  llvm::StringRef name;
  llvm::StringRef doc;
};

struct Enum : NamedType {
  /// At least one, by ascending code.
  std::vector<EnumCase> cases;

  const EnumCase *find(int64_t code) const;
  /// Whether every int from the first code to the last is a code.
  bool isDense() const;
  /// "0 (red), 1 (green) or 2 (blue)".
  std::string describeCases() const;
};

struct RecordType;

/// A scalar or a record, inside `listDepth` levels of `list[...]`. It and each
/// of those lists may be optional.
struct Type {
  enum class Leaf : uint8_t { Int, Size, Bool, Str, Enum, Opaque, Record };

  Leaf leaf = Leaf::Int;
  unsigned listDepth = 0;
  const Enum *enumeration = nullptr;
  const RecordType *record = nullptr;
  /// Bit `n` is set if the type with `n` levels of lists is optional.
  unsigned optionalLevels = 0;

  static Type integer() { return {Leaf::Int}; }
  static Type boolean() { return {Leaf::Bool}; }
  static Type of(const Enum &enumeration) {
    return {Leaf::Enum, 0, &enumeration};
  }
  static Type of(const RecordType &record) {
    return {Leaf::Record, 0, nullptr, &record};
  }

  // An optional is neither its leaf nor a list.
  bool isOptional() const { return optionalLevels >> listDepth & 1; }
  bool is(Leaf wanted) const {
    return leaf == wanted && listDepth == 0 && !isOptional();
  }
  bool isList() const { return listDepth > 0 && !isOptional(); }
  /// Whether values convert to int.
  bool isNumeric() const {
    return is(Leaf::Int) || is(Leaf::Size) || is(Leaf::Enum);
  }
  /// Whether a value is made of others: a list of its elements, a record of its
  /// members, and an optional of one value or none.
  bool hasParts() const { return listDepth > 0 || !isPlain(); }
  /// Whether this is a scalar, or lists of one.
  bool isPlain() const { return !record && optionalLevels == 0; }
  /// Whether its leaf is `type`. Only the evaluator and the solver take that
  /// for the record that it is.
  bool hasIrLeaf() const;
  bool isIr() const { return is(Leaf::Record) && hasIrLeaf(); }
  bool containsIr() const;

  Type list() const;
  Type element() const;
  Type optional() const;
  /// Without its outermost `| None`, if it has one.
  Type unwrapped() const;
  /// The type of the part at `position`.
  Type part(size_t position) const;

  /// The rule file's enum or record that is its leaf, if it is one.
  const NamedType *named() const;
  /// Calls `visit` on the leaves of a record's members, and then on this leaf.
  void forEachLeaf(llvm::function_ref<void(Type)> visit) const;
  bool contains(Leaf wanted) const;
  /// Levels of lists, those inside records included.
  unsigned totalListDepth() const;

  /// The type as a rule file spells it.
  std::string str() const;
  /// The same with the members of each record, to compare across files.
  std::string structure() const;

  bool operator==(const Type &) const = default;
};

/// A field, a parameter, a loop variable or a member. Its address is its
/// identity.
struct Variable {
  llvm::StringRef name;
  Type type;
};

struct RecordType : NamedType {
  /// At least one.
  std::vector<Variable> members;
  /// Levels of records, and values in all of them.
  unsigned depth = 1, size = 1;
};

/// The type that values of both `a` and `b` are values of as they stand.
std::optional<Type> commonType(Type a, Type b);

} // namespace stickler

#endif // STICKLER_LANG_TYPE_H
