//===- Grammar.h - The parser behind Parser.h -------------------*- C++ -*-===//
//
// Recursive descent over Python's expression grammar. After a mistake the
// parser sees only the end of the input, so every loop ends and every function
// returns; the entry points then discard what was built.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LANG_GRAMMAR_H
#define STICKLER_LANG_GRAMMAR_H

#include "lang/Lexer.h"
#include "lang/Parser.h"

namespace stickler {

class Parser {
public:
  Parser(llvm::StringRef source, Diagnostics &diagnostics)
      : source(source), diagnostics(diagnostics), token(lexToken(source)),
        previousEnd(source.begin()) {}

  Syntax expression();
  std::vector<Syntax> loops();
  VariableSyntax variable();
  SignatureSyntax signature();
  LocalSyntax local();

  /// Returns `result` if it was parsed from the whole input without a mistake.
  template <typename T> std::optional<T> finish(T result) {
    if (token.kind != Token::Kind::End)
      expected("an operator or the end of the string");
    if (failed)
      return std::nullopt;
    return result;
  }

  /// Parses up to the `}` of the placeholder that `opening` starts, and sets
  /// `rest` to the text after it.
  std::optional<Syntax> placeholder(llvm::StringRef opening,
                                    llvm::StringRef &rest);

private:
  Syntax connective(llvm::StringRef word, Syntax (Parser::*operand)());
  Syntax binary(llvm::ArrayRef<llvm::StringRef> symbols,
                Syntax (Parser::*operand)());
  Syntax disjunction() { return connective("or", &Parser::conjunction); }
  Syntax conjunction() { return connective("and", &Parser::inversion); }
  Syntax inversion();
  Syntax comparison();
  Syntax bitOr() { return binary({"|"}, &Parser::bitXor); }
  Syntax bitXor() { return binary({"^"}, &Parser::bitAnd); }
  Syntax bitAnd() { return binary({"&"}, &Parser::shift); }
  Syntax shift() { return binary({"<<", ">>"}, &Parser::sum); }
  Syntax sum() { return binary({"+", "-"}, &Parser::term); }
  Syntax term() { return binary({"*", "//", "%"}, &Parser::factor); }
  Syntax factor();
  Syntax primary();
  Syntax atom();
  Syntax number(const char *start, bool negative);
  Syntax subscript(const char *start, Syntax list);
  std::vector<Syntax> items(llvm::StringRef closing, bool &sawComma,
                            bool areArguments = false);
  std::vector<Syntax> arguments();
  Syntax pattern();
  TypeSyntax type();
  llvm::StringRef name(llvm::StringRef what);

  /// Calls `rule` one level deeper.
  Syntax nested(Syntax (Parser::*rule)());
  Syntax node(Syntax::Kind kind, const char *start, llvm::StringRef word = {},
              std::vector<Syntax> children = {});

  const char *here() const { return token.span.begin(); }
  llvm::StringRef take();
  bool accept(llvm::StringRef spelling);
  void expect(llvm::StringRef spelling);
  void expected(const llvm::Twine &what);
  void fail(llvm::StringRef span, const llvm::Twine &message);
  void failTooDeep(llvm::StringRef span);

  llvm::StringRef source;
  Diagnostics &diagnostics;
  Token token;
  const char *previousEnd;
  unsigned depth = 0;
  bool failed = false;
};

} // namespace stickler

#endif // STICKLER_LANG_GRAMMAR_H
