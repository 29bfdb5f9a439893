//===- Parser.cpp - Parses expressions and messages -----------------------===//

#include "lang/Grammar.h"
#include "lang/Limits.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Kind = Syntax::Kind;

template <typename... Ts> static std::vector<Syntax> childList(Ts... children) {
  std::vector<Syntax> result;
  (result.push_back(std::move(children)), ...);
  return result;
}

//===----------------------------------------------------------------------===//
// Tokens and mistakes
//===----------------------------------------------------------------------===//

StringRef Parser::take() {
  StringRef span = token.span;
  previousEnd = span.end();
  token = lexToken(source.drop_front(previousEnd - source.begin()));
  return span;
}

bool Parser::accept(StringRef spelling) {
  if (!token.is(spelling))
    return false;
  take();
  return true;
}

void Parser::expect(StringRef spelling) {
  if (!accept(spelling))
    expected("'" + spelling + "'");
}

void Parser::expected(const Twine &what) {
  if (token.kind == Token::Kind::Invalid)
    fail(token.span, token.text);
  else if (token.is("="))
    fail(token.span, "write '==' to compare");
  else if (token.kind == Token::Kind::End)
    fail(StringRef(previousEnd, 0), "expected " + what);
  else
    fail(token.span, "expected " + what + ", got '" + token.span + "'");
}

void Parser::fail(StringRef span, const Twine &message) {
  if (!failed)
    diagnostics.error(span, message);
  failed = true;
  token = lexToken(source.take_back(0));
}

void Parser::failTooDeep(StringRef span) {
  fail(span.take_front(),
       "expression nests deeper than " + Twine(kMaxNesting) + " levels");
}

Syntax Parser::nested(Syntax (Parser::*rule)()) {
  SaveAndRestore deeper(depth, depth + 1);
  if (depth > kMaxNesting)
    failTooDeep(token.span);
  return failed ? Syntax{Kind::Omitted, {}} : (this->*rule)();
}

Syntax Parser::node(Kind kind, const char *start, StringRef word,
                    std::vector<Syntax> children) {
  StringRef span(start, std::max(start, previousEnd) - start);
  Syntax result{kind, span, word, std::move(children)};
  for (const Syntax &child : result.children)
    result.depth = std::max(result.depth, child.depth + 1);
  if (result.depth > kMaxNesting)
    failTooDeep(word.empty() ? span : word);
  return result;
}

StringRef Parser::name(StringRef what) {
  if (token.kind == Token::Kind::Keyword)
    fail(token.span,
         "'" + token.span + "' is a Python keyword and cannot be " + what);
  else if (token.kind != Token::Kind::Name)
    expected(what);
  return take();
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

Syntax Parser::expression() {
  const char *start = here();
  Syntax value = nested(&Parser::disjunction);
  if (!token.is("if"))
    return value;
  StringRef word = take();
  Syntax condition = nested(&Parser::disjunction);
  expect("else");
  Syntax otherwise = nested(&Parser::expression);
  return node(
      Kind::Conditional, start, word,
      childList(std::move(value), std::move(condition), std::move(otherwise)));
}

Syntax Parser::connective(StringRef word, Syntax (Parser::*operand)()) {
  const char *start = here();
  Syntax first = (this->*operand)();
  if (!token.is(word))
    return first;
  StringRef spelled = token.span;
  std::vector<Syntax> operands = childList(std::move(first));
  while (accept(word))
    operands.push_back((this->*operand)());
  return node(Kind::Connective, start, spelled, std::move(operands));
}

Syntax Parser::inversion() {
  const char *start = here();
  if (!token.is("not"))
    return comparison();
  StringRef word = take();
  return node(Kind::Unary, start, word, childList(nested(&Parser::inversion)));
}

Syntax Parser::comparison() {
  static constexpr StringLiteral kRelations[] = {"==", "!=", "<",   "<=", ">",
                                                 ">=", "in", "not", "is"};
  const char *start = here();
  std::vector<Syntax> chain = childList(bitOr());
  while (any_of(kRelations, [&](StringRef word) { return token.is(word); })) {
    StringRef word = take();
    if (word == "not")
      expect("in");
    bool isNot = word == "is" && accept("not");
    chain.push_back(
        node(Kind::Relation, word.begin(), word, childList(bitOr())));
    chain.back().number = isNot;
    // Each link is evaluated inside the one before it.
    if (chain.size() > kMaxNesting)
      failTooDeep(word);
  }
  if (chain.size() == 1)
    return std::move(chain.front());
  return node(Kind::Comparison, start, {}, std::move(chain));
}

Syntax Parser::binary(ArrayRef<StringRef> symbols,
                      Syntax (Parser::*operand)()) {
  const char *start = here();
  Syntax left = (this->*operand)();
  while (any_of(symbols, [&](StringRef symbol) { return token.is(symbol); })) {
    StringRef symbol = take();
    Syntax right = (this->*operand)();
    left = node(Kind::Binary, start, symbol,
                childList(std::move(left), std::move(right)));
  }
  return left;
}

Syntax Parser::factor() {
  const char *start = here();
  if (!token.is("-") && !token.is("+") && !token.is("~"))
    return primary();
  StringRef sign = take();
  // The least int has no positive counterpart, so the sign joins the literal.
  if (sign == "-" && token.kind == Token::Kind::Number)
    return number(start, /*negative=*/true);
  return node(Kind::Unary, start, sign, childList(nested(&Parser::factor)));
}

Syntax Parser::primary() {
  const char *start = here();
  Syntax value = atom();
  while (token.is("[") || token.is(".")) {
    if (accept("[")) {
      value = subscript(start, std::move(value));
      continue;
    }
    StringRef dot = take();
    if (value.kind == Kind::Int)
      fail(dot, "the rule language has no floats");
    StringRef word = name("a member");
    if (!token.is("(")) {
      value = node(Kind::Member, start, word, childList(std::move(value)));
      continue;
    }
    std::vector<Syntax> children = arguments();
    children.insert(children.begin(), std::move(value));
    value = node(Kind::Method, start, word, std::move(children));
  }
  return value;
}

Syntax Parser::subscript(const char *start, Syntax list) {
  Syntax first = token.is(":") ? node(Kind::Omitted, here()) : expression();
  if (!accept(":")) {
    expect("]");
    return node(Kind::Index, start, {},
                childList(std::move(list), std::move(first)));
  }
  Syntax stop = token.is("]") || token.is(":") ? node(Kind::Omitted, here())
                                               : expression();
  if (token.is(":"))
    fail(token.span, "a slice cannot have a step");
  expect("]");
  return node(Kind::Slice, start, {},
              childList(std::move(list), std::move(first), std::move(stop)));
}

Syntax Parser::number(const char *start, bool negative) {
  StringRef span = take();
  std::string digits = span.str();
  llvm::erase(digits, '_');
  StringRef text = digits;
  unsigned radix = text.consume_front_insensitive("0x") ? 16 : 10;
  APInt magnitude;
  bool leadingZero = radix == 10 && text.starts_with("0") && text != "0";
  if (leadingZero || span.ends_with("_") || span.contains("__") ||
      text.getAsInteger(radix, magnitude))
    fail(span, "'" + span + "' is not a decimal or hexadecimal number");
  else if (magnitude.ugt(uint64_t(INT64_MAX) + negative))
    fail(span, "this number does not fit in a 64-bit int");

  Syntax result = node(Kind::Int, start);
  uint64_t bits = magnitude.getLimitedValue();
  result.number = static_cast<int64_t>(negative ? -bits : bits);
  return result;
}

Syntax Parser::atom() {
  const char *start = here();
  if (token.kind == Token::Kind::Number)
    return number(start, /*negative=*/false);
  if (token.kind == Token::Kind::String) {
    std::string value = token.text;
    Syntax result = node(Kind::String, start, take());
    result.string = std::move(value);
    return result;
  }
  if (token.is("True") || token.is("False")) {
    Syntax result = node(Kind::Bool, start, take());
    result.number = result.token == "True";
    return result;
  }
  if (token.is("None"))
    return node(Kind::None, start, take());
  if (token.kind == Token::Kind::Name) {
    StringRef word = take();
    if (token.is("("))
      return node(Kind::Call, start, word, arguments());
    return node(Kind::Name, start, word);
  }
  if (token.is("(") || token.is("[")) {
    bool isList = take() == "[";
    bool sawComma = false;
    std::vector<Syntax> elements = items(isList ? "]" : ")", sawComma);
    bool isSingle = elements.size() == 1 && !sawComma;
    if (!isList && isSingle)
      return std::move(elements.front());
    // `[(x for ...)]` is a list of one generator; its text starts later.
    if (isSingle && elements.front().kind == Kind::Generator &&
        elements.front().span.begin() ==
            lexToken(source.drop_front(start + 1 - source.begin()))
                .span.begin())
      return node(Kind::Comprehension, start, {},
                  std::move(elements.front().children));
    return node(isList ? Kind::List : Kind::Tuple, start, {},
                std::move(elements));
  }
  if (token.is("!"))
    fail(token.span, "write 'not' for '!'");
  expected("an expression");
  return node(Kind::Omitted, start);
}

/// Parses expressions separated by commas, or one generator, and `closing`.
std::vector<Syntax> Parser::items(StringRef closing, bool &sawComma,
                                  bool areArguments) {
  std::vector<Syntax> result;
  while (!token.is(closing) && !failed) {
    const char *start = here();
    Syntax item = expression();
    if (areArguments && item.kind == Kind::Name && accept("=")) {
      item = node(Kind::Keyword, start, item.token, childList(expression()));
    } else if (token.is("for")) {
      StringRef word = take();
      std::vector<Syntax> children = loops();
      children.insert(children.begin(), std::move(item));
      item = node(Kind::Generator, start, word, std::move(children));
      if (sawComma || token.is(","))
        fail(item.span, "a generator beside other items needs parentheses");
    }
    result.push_back(std::move(item));
    if (!accept(","))
      break;
    sawComma = true;
  }
  expect(closing);
  return result;
}

std::vector<Syntax> Parser::arguments() {
  expect("(");
  bool sawComma = false;
  return items(")", sawComma, /*areArguments=*/true);
}

Syntax Parser::pattern() {
  const char *start = here();
  std::vector<Syntax> parts;
  do {
    if (accept("(")) {
      parts.push_back(nested(&Parser::pattern));
      expect(")");
    } else {
      StringRef word = name("a loop variable");
      parts.push_back(node(Kind::Name, word.begin(), word));
    }
  } while (accept(","));
  if (parts.size() == 1)
    return std::move(parts.front());
  return node(Kind::Tuple, start, {}, std::move(parts));
}

std::vector<Syntax> Parser::loops() {
  std::vector<Syntax> clauses;
  do {
    const char *start = here();
    std::vector<Syntax> children = childList(pattern());
    expect("in");
    do
      children.push_back(nested(&Parser::disjunction));
    while (accept("if"));
    clauses.push_back(node(Kind::For, start, {}, std::move(children)));
    // Each clause runs inside the one before it.
    if (clauses.size() > kMaxNesting)
      failTooDeep(clauses.back().span);
  } while (accept("for"));
  return clauses;
}

std::optional<Syntax> Parser::placeholder(StringRef opening, StringRef &rest) {
  if (token.is("}"))
    fail(opening, "this placeholder is empty; write '{{}}' for the braces");
  if (!source.contains('}'))
    fail(opening, "this placeholder is never closed; write '{{' for a brace");
  Syntax value = expression();
  if (token.is(":") || token.is("!"))
    fail(token.span, "a placeholder cannot have a format or a conversion");
  if (!token.is("}"))
    expected("'}' to close the placeholder");
  if (failed) {
    rest = source.split('}').second;
    return std::nullopt;
  }
  rest = source.drop_front(token.span.end() - source.begin());
  return value;
}

//===----------------------------------------------------------------------===//
// Entry points
//===----------------------------------------------------------------------===//

std::optional<Syntax> stickler::parseExpression(StringRef source,
                                                Diagnostics &diagnostics) {
  Parser parser(source, diagnostics);
  return parser.finish(parser.expression());
}

std::optional<std::vector<Syntax>>
stickler::parseLoops(StringRef source, Diagnostics &diagnostics) {
  if (Token first = lexToken(source); first.is("for")) {
    diagnostics.error(first.span, "leave out the first 'for'");
    return std::nullopt;
  }
  Parser parser(source, diagnostics);
  return parser.finish(parser.loops());
}

std::vector<PieceSyntax> stickler::parseMessage(StringRef source,
                                                Diagnostics &diagnostics) {
  std::vector<PieceSyntax> pieces(1);
  while (!source.empty()) {
    StringRef next = source.take_front();
    source = source.drop_front();
    // A block in a file with CRLF line ends reads as it does with LF.
    if (next == "\r" && source.starts_with("\n"))
      continue;
    if ((next != "{" && next != "}") || source.consume_front(next)) {
      pieces.back().text += next;
    } else if (next == "}") {
      diagnostics.error(next,
                        "this '}' closes nothing; write '}}' for a brace");
    } else {
      pieces.back().placeholder =
          Parser(source, diagnostics).placeholder(next, source);
      pieces.emplace_back();
    }
  }
  return pieces;
}
