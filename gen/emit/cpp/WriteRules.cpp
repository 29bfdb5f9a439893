//===- WriteRules.cpp - Statements and bindings ---------------------------===//

#include "emit/cpp/BodyWriter.h"
#include "lang/Lexer.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

using Kind = lower::Statement::Kind;

void BodyWriter::bindInput(const Variable &input, StringRef name,
                           Binding binding) {
  // No C++ from a rule file has a list of the generated struct to view.
  binding.copy |= !binding.expression.empty() && input.type.record &&
                  input.type.listDepth > 0;
  Repr repr = binding.copy ? storedAs(input.type) : Repr::Plain;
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
  Type type = field.type;
  if (binding.copy && (type.contains(Type::Leaf::Str) ||
                       (!type.isPlain() && type.leaf != Type::Leaf::Opaque &&
                        !isName(binding.expression))))
    value = declare("auto",
                    field.name +
                        (type.leaf == Type::Leaf::Str ? "_text" : "_source"),
                    value.code);
  if (!binding.copy || (type.listDepth == 0 && !type.record))
    return block->declare(Code::assignment(
        declarator(types.view(type), name) + " =", value.code));
  // `to_vector_of` makes a list of two bools of the pointers to the ends.
  if (type.isPlain() && type.leaf != Type::Leaf::Bool)
    return block->declare(Code::assignment(
        "auto " + name + " =",
        call("llvm::to_vector_of<" + types.owner(field.type.element()) + ">",
             value)
            .code));
  block->declare(declarator(types.owner(field.type), name));
  value.isSimple = true;
  convertInto(local.value, value, type);
}

Block BodyWriter::writeRules(const Routine &rules, StringRef reporter,
                             bool isCallback) {
  hasCallback = isCallback;
  routine = &rules;
  emitError = reporter;
  Block body = capture([&] { writeStatements(rules.statements); });
  body.addGap();
  body.addReturn("mlir::success()");
  return body;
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

/// Whether the report of a check is short enough to be written in several
/// places.
static bool isOneLine(const lower::Statement &check) {
  ArrayRef<Message::Piece> pieces = check.message.pieces;
  return check.body.empty() && pieces.size() == 1 && !pieces[0].value &&
         pieces[0].text.size() <= kColumnLimit / 2;
}

void BodyWriter::writeStatement(const lower::Statement &statement) {
  for (const Routine *value : statement.kept) {
    Type type = value->result;
    CppExpr slot = value->kind == Routine::Kind::Eager
                       ? reusable(write(*value->body), type, value->names)
                       : declare("std::optional<" + types.owner(type) + ">",
                                 value->names, {}, storedAs(type));
    kept.insert_or_assign(value, slot);
  }
  auto writeBody = [&] { writeStatements(statement.body); };
  const Expr *value = statement.value;
  switch (statement.kind) {
  case Kind::Check:
    return when(*value, true,
                !statement.rejects()   ? Exit::None
                : isOneLine(statement) ? Exit::ShortReturn
                                       : Exit::Return,
                [&] {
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
