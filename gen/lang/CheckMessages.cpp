//===- CheckMessages.cpp - Checks message templates -----------------------===//

#include "lang/Evaluator.h"
#include "lang/TypeChecker.h"

using namespace llvm;
using namespace stickler;

using Kind = Syntax::Kind;

Message TypeChecker::checkMessage(ArrayRef<PieceSyntax> pieces) {
  Message message{{{}}};
  for (const PieceSyntax &piece : pieces) {
    Message::Piece &last = message.pieces.back();
    last.text += piece.text;
    if (!piece.placeholder)
      continue;
    const Syntax &syntax = *piece.placeholder;
    if (const Enum *enumeration = findEnum(syntax)) {
      last.text += enumeration->describeCases();
      continue;
    }

    const Expr *value = nullptr;
    std::string separator = last.separator;
    if (syntax.kind != Kind::Method || syntax.token != "join") {
      value = infer(syntax);
      if (value && value->type == Type{Type::Leaf::Opaque}.optional())
        value = errorMayBeNone(*value);
    } else if (syntax.children[0].kind != Kind::String) {
      diagnostics.error(syntax.children[0].span,
                        "the separator of 'join' must be a string literal");
    } else if (syntax.children.size() != 2) {
      diagnostics.error(syntax.token, "'join' takes 1 argument, got " +
                                          Twine(syntax.children.size() - 1));
    } else {
      separator = syntax.children[0].string;
      value = inferSequence(syntax.children[1]);
    }
    if (!value)
      continue;

    // With no field bound, only a constant placeholder has a value.
    Evaluator evaluator;
    Value constant = evaluator.evaluate(*value);
    const std::optional<Fault> &fault = evaluator.fault();
    if (!fault) {
      last.text += constant.print(value->type, separator);
    } else if (fault->kind != Fault::Kind::Unbound) {
      diagnostics.error(syntax.span, "cannot evaluate this placeholder: " +
                                         fault->describe());
    } else {
      last.value = value;
      last.separator = separator;
      last.source = syntax.span;
      message.pieces.emplace_back();
    }
  }
  return message;
}
