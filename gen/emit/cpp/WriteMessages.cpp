//===- WriteMessages.cpp - Errors, warnings and notes ---------------------===//

#include "emit/cpp/BodyWriter.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

void BodyWriter::writeReport(const Message &message) {
  // Both parts come first, since a fault in either is reported in their place.
  std::vector<Code> text, note;
  std::string lead = routine->target->prefix.str();
  hasReported = true;
  for (const Message::Piece &piece : message.pieces) {
    std::vector<Code> &operands = piece.isNote ? note : text;
    if (std::string words = std::exchange(lead, "") + piece.text;
        !words.empty())
      operands.push_back(Code::string(words));
    if (piece.value)
      operands.push_back(writePlaceholder(piece).within(Precedence::Additive));
  }

  CppExpr start =
      call(rule->warns && !hasCallback ? "emitWarning" : emitError, {});
  if (rule->warns && hasCallback)
    start = callSupport(Support::AsWarning, start);
  Code report = Code::stream(start.code, text);
  if (!message.part(/*isNote=*/true).empty()) {
    CppExpr diagnostic =
        declare("mlir::InFlightDiagnostic", "diagnostic", report);
    block->add(Code::stream(method(diagnostic, "attachNote").code, note));
    if (rule->warns)
      return;
    report = diagnostic.code;
  }
  rule->warns ? block->add(report) : block->addReturn(report);
}

/// Returns something that streams as `Value::print` shows the scalar `value`.
CppExpr BodyWriter::printable(const CppExpr &value, Type type) {
  switch (type.leaf) {
  case Type::Leaf::Bool:
    return conditional(value, stringLiteral("true"), stringLiteral("false"));
  case Type::Leaf::Size:
    return conditional(call("mlir::ShapedType::isDynamic", value),
                       stringLiteral("?"), call("std::to_string", value));
  case Type::Leaf::Enum:
    members.enums[type.enumeration].isSpelled = true;
    return cellOf(*type.enumeration, value,
                  members.enums[type.enumeration].spelling);
  default:
    return value;
  }
}

CppExpr BodyWriter::writePlaceholder(const Message::Piece &piece) {
  const Expr &expr = *piece.value;
  CppExpr value = write(expr);
  if (!expr.type.hasParts() || expr.type.isIr())
    return printable(value, expr.type);
  // A diagnostic prints a range of ints with commas by itself.
  if (expr.type == Type::integer().list() && piece.separator == ", ")
    return value;
  CppExpr text = declare(
      "std::string", Hints("text").orElse(lower::describe(expr) + "_text"), {});
  if (!expr.type.isList())
    value = reusable(value, expr.type, namesFor(expr));
  print(value, expr.type, text, piece.separator);
  return text;
}

/// Appends `value` to the string `text`. Without a `separator`, it is part of
/// another value.
void BodyWriter::print(const CppExpr &value, Type type, const CppExpr &text,
                       std::optional<StringRef> separator) {
  auto add = [&](const CppExpr &part) {
    block->add(Code::assignment(text.code.flat() + " +=", part.code));
  };
  if (type.isOptional()) {
    Block present = capture([&] {
      print(prefixed("*", value), type.unwrapped(), text, separator);
    });
    return block->addIf(method(value, "has_value"), std::move(present),
                        capture([&] { add(stringLiteral("None")); }));
  }
  if (type.isIr())
    return block->add(
        Code::stream(call("llvm::raw_string_ostream", text).code,
                     {Code::string("'"), value.code, Code::string("'")}));
  if (type.is(Type::Leaf::Record)) {
    std::string lead = type.str() + "(";
    for (auto [i, member] : enumerate(type.record->members)) {
      add(stringLiteral(std::exchange(lead, ", ") + member.name.str() + "="));
      print(memberOf(value, type, i), member.type, text, {});
    }
    return add(stringLiteral(")"));
  }
  if (!type.isList())
    return add(type.is(Type::Leaf::Int) ? call("std::to_string", value)
                                        : printable(value, type));
  if (!separator) {
    add(stringLiteral("["));
    print(value, type, text, ", ");
    return add(stringLiteral("]"));
  }

  Names::Scope scope(names);
  CppExpr index = variable(names.declare("index"));
  CppExpr item = variable(names.declare("item"));
  Block body = capture([&] {
    block->addIf(compare(">", index, intLiteral(0)),
                 capture([&] { add(stringLiteral(*separator)); }));
    print(item, type.element(), text, {});
  });
  block->addFor("auto [" + index.code.flat() + ", " + item.code.flat() + "]",
                call("llvm::enumerate", value), std::move(body));
}
