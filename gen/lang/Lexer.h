//===- Lexer.h - Tokens of the expression language --------------*- C++ -*-===//

#ifndef STICKLER_LANG_LEXER_H
#define STICKLER_LANG_LEXER_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>

namespace stickler {

struct Token {
  enum class Kind : uint8_t {
    End,
    Name,
    Keyword,
    Number,
    String,
    Symbol,
    Invalid
  };

  Kind kind = Kind::End;
  llvm::StringRef span;
  /// The value of a string, or what is wrong with an invalid token.
  std::string text;

  bool is(llvm::StringRef spelling) const {
    return (kind == Kind::Keyword || kind == Kind::Symbol) && span == spelling;
  }
};

/// Returns the first token of `input`, skipping white space and `#` comments.
Token lexToken(llvm::StringRef input);

/// Whether an expression can refer to something called `name`.
bool isName(llvm::StringRef name);

/// The string literal whose value is `text`.
std::string quoteString(llvm::StringRef text);

/// Returns the expression `source` on one line, without comments, so that
/// reflowing a rule changes no output.
std::string oneLine(llvm::StringRef source);

} // namespace stickler

#endif // STICKLER_LANG_LEXER_H
