//===- BoundFields.cpp - Locals for the fields that C++ gives -------------===//

#include "emit/cpp/BoundFields.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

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

void cpp::declareField(const Variable &field, StringRef name, StringRef owner,
                       const Binding &binding, Block &body) {
  CppExpr value{breakable(binding.expression)};
  if (!owner.empty()) {
    body.declare(Code::assignment("auto " + owner + " =", value.code));
    value = variable(owner);
  }
  std::string type = Types().view(field.type);
  // `to_vector_of` makes a list of two bools of the pointers to the ends.
  if (binding.copy && field.type == Type::boolean().list()) {
    body.declare(declarator(Types().owner(field.type), name));
    return body.add(call("llvm::append_range", {variable(name), value}).code);
  }
  if (reprOf(field, binding) == Repr::Vector) {
    type = "auto";
    value =
        call("llvm::to_vector_of<" + Types().owner(field.type.element()) + ">",
             value);
  }
  body.declare(Code::assignment(declarator(type, name) + " =", value.code));
}

Repr cpp::reprOf(const Variable &field, const Binding &binding) {
  return binding.copy && field.type.isList() ? Repr::Vector : Repr::Plain;
}

BoundFields::BoundFields(const Schema &schema, ArrayRef<Binding> bindings,
                         Names &names) {
  for (const Binding &binding : bindings)
    names.reserve(binding.expression);
  for (auto [field, binding] : zip_equal(schema.fields, bindings))
    if (!binding.expression.empty())
      locals.push_back({field, &binding, names.declareOutermost(field->name)});
  for (Local &local : locals)
    if (local.binding->copy && local.field->type.leaf == Type::Leaf::Str)
      local.owner = names.declareOutermost(local.field->name + "_text");
}

void BoundFields::bindInputs(BodyWriter &writer) const {
  for (const Local &local : locals)
    writer.bindInput(*local.field, local.name,
                     reprOf(*local.field, *local.binding));
}

Block BoundFields::declare(const BodyWriter &writer) const {
  Block block;
  for (const Local &local : locals)
    if (writer.reads(*local.field))
      declareField(*local.field, local.name, local.owner, *local.binding,
                   block);
  return block;
}

bool BoundFields::mention(StringRef name, const BodyWriter &writer) const {
  Names used;
  for (const Local &local : locals)
    if (writer.reads(*local.field))
      used.reserve(local.binding->expression);
  return used.isTaken(name);
}
