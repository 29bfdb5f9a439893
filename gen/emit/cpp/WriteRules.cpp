//===- WriteRules.cpp - Statements and messages ---------------------------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

using Kind = lower::Statement::Kind;

void BodyWriter::bindInput(const Variable &input, StringRef name,
                           Binding binding) {
  Repr repr = binding.copy && input.type.isList() ? Repr::Vector : Repr::Plain;
  locals.try_emplace(&input, Local{variable(name, repr), 0, binding});
}

void BodyWriter::bindFields(ArrayRef<const Variable *> fields,
                            ArrayRef<Binding> given) {
  for (auto [field, binding] : zip(fields, given))
    if (!binding.expression.empty())
      bindInput(*field, names.declareOutermost(field->name), binding);
}

/// Lets C++ from a rule file break after its loosest operators. Where there may
/// be a literal or a comment, it stays as it is.
static Code breakable(StringRef expression) {
  if (expression.find_first_of("\"'/\n") == StringRef::npos)
    for (StringRef symbol : {" || ", " && ", " == ", " != "})
      if (expression.contains(symbol)) {
        std::vector<Code> operands;
        for (StringRef operand : split(expression, symbol))
          operands.push_back(breakable(operand));
        return Code::chain(symbol.drop_back(), operands);
      }
  return Twine(expression);
}

void BodyWriter::fetch(const Variable &field, const Binding &binding) {
  const Local &local = locals.at(&field);
  if (binding.expression.empty())
    return;
  StringRef name = local.value.code.flat();
  CppExpr value{breakable(binding.expression)};
  if (binding.copy && field.type.leaf == Type::Leaf::Str)
    value = declare("auto", field.name + "_text", value.code);
  if (local.value.repr != Repr::Vector)
    return block->declare(Code::assignment(
        declarator(types.view(field.type), name) + " =", value.code));
  // `to_vector_of` makes a list of two bools of the pointers to the ends.
  if (field.type.leaf != Type::Leaf::Bool)
    return block->declare(Code::assignment(
        "auto " + name + " =",
        call("llvm::to_vector_of<" + types.owner(field.type.element()) + ">",
             value)
            .code));
  block->declare(declarator(types.owner(field.type), name));
  block->add(call("llvm::append_range", {local.value, value}).code);
}

Block BodyWriter::writeRules(const Routine &rules, StringRef reporter) {
  routine = &rules;
  emitError = reporter;
  Block body = capture([&] { writeStatements(rules.statements); });
  body.addGap();
  body.addReturn("mlir::success()");
  return finish(std::move(body));
}

void BodyWriter::writeStatements(const lower::Statements &statements) {
  for (const lower::Statement &statement : statements) {
    rule = statement.rule ? statement.rule : rule;
    if (!statement.rule || statement.kind == Kind::Tally) {
      writeStatement(statement);
      continue;
    }
    if (&statement != &statements.front() && !statement.comment.empty())
      block->addGap();
    block->addComment(statement.comment);
    // Each has its own scope, so that no name depends on another rule.
    Block own = nested([&] { writeStatement(statement); });
    if (statements.size() == 1)
      block->append(std::move(own));
    else
      block->addScope(std::move(own));
    if (&statement != &statements.back())
      block->addGap();
  }
}

void BodyWriter::writeStatement(const lower::Statement &statement) {
  for (const Routine *value : statement.kept) {
    Type type = value->result;
    CppExpr slot =
        value->kind == Routine::Kind::Eager
            ? reusable(write(*value->body), type, value->names)
            : declare("std::optional<" + types.owner(type) + ">", value->names,
                      {}, type.isList() ? Repr::Vector : Repr::Plain);
    kept.insert_or_assign(value, slot);
  }
  auto writeBody = [&] { writeStatements(statement.body); };
  const Expr *value = statement.value;
  switch (statement.kind) {
  case Kind::Check:
    return when(*value, true, Exit::Return, [&] {
      writeBody();
      writeReport(statement.message);
    });
  case Kind::For:
    return statement.tally ? writeRowLoop(statement)
                           : writeLoops(statement.loops, writeBody);
  case Kind::If:
    return when(*value, true, Exit::None, writeBody);
  case Kind::Tally:
    return writeTally(*statement.tally);
  case Kind::Bind:
    return fetch(*value->variable, locals.at(value->variable).source);
  case Kind::Validate:
    return block->addIf(
        negated(isCase(*value->type.enumeration, write(*value))),
        capture([&] { block->addReturn(failure({})); }));
  case Kind::Return:
    return writeResult(*value);
  }
}

void BodyWriter::writeReport(const Message &message) {
  std::vector<Code> operands;
  std::string lead = routine->target->prefix.str();
  hasReported = true;
  for (const Message::Piece &piece : message.pieces) {
    if (std::string text = std::exchange(lead, "") + piece.text; !text.empty())
      operands.push_back(Code::string(text));
    if (piece.value)
      operands.push_back(writePlaceholder(piece).within(Precedence::Additive));
  }
  block->addReturn(Code::stream(emitError + "()", operands));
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
  if (!expr.type.isList())
    return printable(value, expr.type);
  // A diagnostic prints a range of ints with commas by itself.
  if (expr.type == Type::integer().list() && piece.separator == ", ")
    return value;
  CppExpr text = declare(
      "std::string", Hints("text").orElse(lower::describe(expr) + "_text"), {});
  printList(value, expr.type, piece.separator, text);
  return text;
}

/// Appends `list` to the string `text`.
void BodyWriter::printList(const CppExpr &list, Type type, StringRef separator,
                           const CppExpr &text) {
  auto print = [&](const CppExpr &value) {
    block->add(Code::assignment(text.code.flat() + " +=", value.code));
  };
  Names::Scope scope(names);
  CppExpr index = variable(names.declare("index"));
  CppExpr item = variable(names.declare("item"));
  Block body = capture([&] {
    block->addIf(compare(">", index, intLiteral(0)),
                 capture([&] { print(stringLiteral(separator)); }));
    if (type.element().is(Type::Leaf::Int))
      return print(call("std::to_string", item));
    if (!type.element().isList())
      return print(printable(item, type.element()));
    print(stringLiteral("["));
    printList(item, type.element(), ", ", text);
    print(stringLiteral("]"));
  });
  block->addFor("auto [" + index.code.flat() + ", " + item.code.flat() + "]",
                call("llvm::enumerate", list), std::move(body));
}
