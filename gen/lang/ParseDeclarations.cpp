//===- ParseDeclarations.cpp - Parses types, signatures and locals --------===//

#include "lang/Grammar.h"
#include "lang/Limits.h"

using namespace llvm;
using namespace stickler;

TypeSyntax Parser::type() {
  const char *start = here();
  TypeSyntax result;
  while ((result.leaf = name("a type")) == "list") {
    expect("[");
    ++result.listDepth;
  }
  for (unsigned level = 0; level <= result.listDepth; ++level) {
    if (level > 0)
      expect("]");
    if (accept("|")) {
      expect("None");
      result.optionalLevels |= 1U << std::min(level, kMaxListDepth);
    }
  }
  result.span = StringRef(start, previousEnd - start);
  return result;
}

VariableSyntax Parser::variable() {
  StringRef word = name("a name");
  if (!accept(":"))
    expected("':' and a type");
  return {word, type()};
}

LocalSyntax Parser::local() {
  StringRef word = name("a name");
  if (!accept("="))
    expected("'=' and a value");
  return {word, expression()};
}

SignatureSyntax Parser::signature() {
  SignatureSyntax result;
  result.name = name("a name");
  result.hasParentheses = accept("(");
  if (result.hasParentheses) {
    while (!token.is(")")) {
      result.parameters.push_back(variable());
      if (!accept(","))
        break;
    }
    expect(")");
  }
  if (accept("->"))
    result.result = type();
  return result;
}

std::optional<VariableSyntax>
stickler::parseVariable(StringRef source, Diagnostics &diagnostics) {
  Parser parser(source, diagnostics);
  return parser.finish(parser.variable());
}

std::optional<SignatureSyntax>
stickler::parseSignature(StringRef source, Diagnostics &diagnostics) {
  Parser parser(source, diagnostics);
  return parser.finish(parser.signature());
}

LocalSyntax stickler::parseLocal(StringRef source, Diagnostics &diagnostics) {
  Parser parser(source, diagnostics);
  return parser.finish(parser.local())
      .value_or(LocalSyntax{lexToken(source).span, std::nullopt});
}
