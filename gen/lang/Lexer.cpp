//===- Lexer.cpp - Tokens of the expression language ----------------------===//

#include "lang/Lexer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;
using namespace stickler;

using Kind = Token::Kind;

/// All of Python's, so that every rule is also a Python expression.
static constexpr StringLiteral kKeywords[] = {
    "False",  "None",   "True",    "and",      "as",       "assert", "async",
    "await",  "break",  "class",   "continue", "def",      "del",    "elif",
    "else",   "except", "finally", "for",      "from",     "global", "if",
    "import", "in",     "is",      "lambda",   "nonlocal", "not",    "or",
    "pass",   "raise",  "return",  "try",      "while",    "with",   "yield"};

namespace {
struct Symbol {
  StringLiteral spelling;
  /// Set for what other languages have and this one lacks.
  StringLiteral advice = "";
};
} // namespace

/// A symbol comes before its prefixes.
static constexpr Symbol kSymbols[] = {
    {"&&", "write 'and' for '&&'"},
    {"||", "write 'or' for '||'"},
    {"**", "the rule language has no '**'"},
    {"<<"},
    {">>"},
    {"//"},
    {"=="},
    {"!="},
    {"<="},
    {">="},
    {"->"},
    {"/", "'/' is not integer division; write '//' or 'ceildiv(a, b)'"},
    {"="},
    {"?", "write 'a if condition else b' for '?:'"},
    {"!"},
    {"+"},
    {"-"},
    {"*"},
    {"%"},
    {"&"},
    {"|"},
    {"^"},
    {"~"},
    {"<"},
    {">"},
    {"("},
    {")"},
    {"["},
    {"]"},
    {"}"},
    {","},
    {":"},
    {"."}};

static bool isNameChar(char c) { return isAlnum(c) || c == '_'; }

static Token lexString(StringRef input) {
  std::string value;
  for (size_t i = 1; i < input.size() && input[i] != '\n'; ++i) {
    if (input[i] == input.front())
      return {Kind::String, input.take_front(i + 1), value};
    if (input[i] != '\\') {
      value += input[i];
      continue;
    }
    if (++i == input.size())
      break;
    size_t escape = StringRef("\\'\"nt").find(input[i]);
    if (escape == StringRef::npos)
      return {Kind::Invalid, input.substr(i - 1, 2), "unknown escape"};
    value += "\\'\"\n\t"[escape];
  }
  return {Kind::Invalid, input.take_front(), "this string is never closed"};
}

Token stickler::lexToken(StringRef input) {
  input = input.ltrim();
  while (input.starts_with("#"))
    input = input.drop_until([](char c) { return c == '\n'; }).ltrim();
  if (input.empty())
    return {Kind::End, input, ""};

  if (StringRef word = input.take_while(isNameChar); !word.empty()) {
    if (isDigit(word.front()))
      return {Kind::Number, word, ""};
    return {is_contained(kKeywords, word) ? Kind::Keyword : Kind::Name, word,
            ""};
  }
  if (input.front() == '\'' || input.front() == '"')
    return lexString(input);
  for (const Symbol &symbol : kSymbols)
    if (input.starts_with(symbol.spelling))
      return {symbol.advice.empty() ? Kind::Symbol : Kind::Invalid,
              input.take_front(symbol.spelling.size()), symbol.advice.str()};

  StringRef character = input.take_front(getNumBytesForUTF8(input.front()));
  return {Kind::Invalid, character,
          "unexpected character '" + character.str() + "'"};
}

bool stickler::isName(StringRef name) {
  Token token = lexToken(name);
  return token.kind == Kind::Name && token.span.size() == name.size();
}

std::string stickler::quoteString(StringRef text) {
  std::string literal = "'";
  for (char c : text) {
    if (c == '\\' || c == '\'' || c == '\n')
      literal += '\\';
    literal += c == '\n' ? 'n' : c;
  }
  return literal + "'";
}

std::string stickler::oneLine(StringRef source) {
  std::string result;
  bool afterOpening = true;
  for (Token token = lexToken(source); token.kind != Kind::End;
       token = lexToken(source)) {
    bool closing = token.is(")") || token.is("]");
    if (token.span.begin() != source.begin() && !afterOpening && !closing)
      result += ' ';
    result += token.span;
    afterOpening = token.is("(") || token.is("[");
    source = source.drop_front(token.span.end() - source.begin());
  }
  return result;
}
