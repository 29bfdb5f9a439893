//===- Syntax.h - Expressions as written ------------------------*- C++ -*-===//

#ifndef STICKLER_LANG_SYNTAX_H
#define STICKLER_LANG_SYNTAX_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stickler {

/// A parsed expression, before names and types are known.
struct Syntax {
  /// Each kind's comment lists its children.
  enum class Kind : uint8_t {
    Int,
    Bool,
    String,
    None,
    Name,
    Unary,         ///< operand
    Binary,        ///< left, right
    Connective,    ///< two or more operands of `and` or of `or`
    Comparison,    ///< first operand, then one Relation for each further one
    Relation,      ///< right operand; `number` is 1 for `is not`
    Conditional,   ///< value if true, condition, value if false
    Index,         ///< list, index
    Slice,         ///< list, start, stop
    Omitted,       ///< none: a bound left out of a slice
    Call,          ///< arguments
    Keyword,       ///< value: the argument `name=value`
    Member,        ///< object
    Method,        ///< object, arguments
    List,          ///< elements
    Tuple,         ///< elements
    Comprehension, ///< element, then For clauses
    Generator,     ///< element, then For clauses
    For,           ///< pattern, iterable, then conditions
  };

  Kind kind;
  /// The whole text, without enclosing parentheses.
  llvm::StringRef span;
  /// The name, or the operator's first word.
  llvm::StringRef token = {};
  std::vector<Syntax> children = {};
  int64_t number = 0;
  std::string string = {};
  /// The height of this tree.
  unsigned depth = 1;

  bool isCallTo(llvm::StringRef name) const {
    return kind == Kind::Call && token == name;
  }
};

/// `list[list[int] | None]`.
struct TypeSyntax {
  llvm::StringRef span;
  llvm::StringRef leaf;
  unsigned listDepth = 0;
  /// As in `Type`.
  unsigned optionalLevels = 0;
};

/// `name: type`.
struct VariableSyntax {
  llvm::StringRef name;
  TypeSyntax type;
};

/// `name(parameters) -> result`, where the list and the result are optional.
struct SignatureSyntax {
  llvm::StringRef name;
  bool hasParentheses = false;
  std::vector<VariableSyntax> parameters;
  std::optional<TypeSyntax> result;
};

/// `name = value`. The value is missing if it has a mistake.
struct LocalSyntax {
  llvm::StringRef name;
  std::optional<Syntax> value;
};

/// Text followed by a placeholder, which the last piece of a message lacks.
struct PieceSyntax {
  std::string text;
  std::optional<Syntax> placeholder;
};

} // namespace stickler

#endif // STICKLER_LANG_SYNTAX_H
