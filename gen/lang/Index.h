//===- Index.h - What each word of a string means ---------------*- C++ -*-===//

#ifndef STICKLER_LANG_INDEX_H
#define STICKLER_LANG_INDEX_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>
#include <vector>

namespace stickler {

/// One token of an expression or a declaration.
struct Mention {
  enum class Kind : uint8_t {
    Field,
    Parameter,
    Local,
    Member,
    Function,
    Builtin,
    Enum,
    Case,
    Record,
    // These have no declaration, and nothing to be said about them.
    Type,
    Keyword,
    Number,
    String,
    Operator,
  };

  Kind kind;
  llvm::StringRef span;
  /// The name where it is declared. It is empty for what the language declares.
  llvm::StringRef declaration = {};
  /// Such as `tiles: list[int]`.
  std::string detail = {};
  llvm::StringRef doc = {};
};

/// What an editor can learn of a rule file, even of one with mistakes.
struct Index {
  /// Write this name into a string to learn the `choices` there.
  static constexpr llvm::StringLiteral kCursor = "stickler_cursor";

  /// A string that is read over several schemas is here for each of them.
  std::vector<Mention> mentions;
  /// What could stand in place of `kCursor`, the nearest names first.
  std::vector<Mention> choices;
  /// What could stand in a rule after the last record.
  std::vector<Mention> choicesAtEnd;
  /// False if TableGen stopped early, so that later records are missing.
  bool isWhole = true;
};

} // namespace stickler

#endif // STICKLER_LANG_INDEX_H
