//===- IrText.cpp - An input as IR ----------------------------------------===//

#include "model/IrText.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace stickler;
using Argument = OdsDefinition::Argument;

Expected<std::string> stickler::formatExample(const Target &target,
                                              const Input &input) {
  Evaluator evaluator;
  evaluator.typeQuote = "";
  for (const Variable *field : target.ruleSet->schema->fields)
    evaluator.bind(*field, input.at(field->name));
  std::string text = evaluator.format(*target.example);
  if (const std::optional<Fault> &fault = evaluator.fault())
    return createStringError("the example of '" + target.cppName +
                             "' fails for " + input.str() + ": " +
                             fault->describe());
  return text;
}

const Variable *stickler::findOmittedField(const Target &target,
                                           const Rule &rule) {
  DenseSet<const Variable *> read, shown;
  auto addTo = [](DenseSet<const Variable *> &variables, const Expr *root) {
    if (root)
      walkExpanded(*root,
                   [&](const Expr &part) { variables.insert(part.variable); });
  };
  forEachChild(stepOf(*target.ruleSet, rule).loops,
               [&](const Expr &bound) { addTo(read, &bound); });
  addTo(read, rule.when);
  addTo(read, rule.require);
  for (const Message::Piece &piece : target.example->pieces)
    addTo(shown, piece.value);
  for (const Variable *field : target.ruleSet->schema->fields)
    if (read.contains(field) && !shown.contains(field))
      return field;
  return nullptr;
}

bool stickler::isUnset(const Input::Field &field) {
  return field.variable.type.is(Type::Leaf::Opaque) &&
         is_contained({field.variable.name, StringRef("any")},
                      field.value.text());
}

Error stickler::checkGenericForm(const Schema &schema) {
  if (schema.ods->hasBlocks)
    return createStringError("it has regions or successors");
  for (const Variable *field : schema.fields) {
    const Argument *argument = schema.findArgument(*field);
    if (!argument)
      return createStringError("ODS does not give the field '" + field->name +
                               "'");
    if (field->type.is(Type::Leaf::Opaque) &&
        argument->role != Argument::Role::Attribute)
      return createStringError("the types of '" + field->name +
                               "' cannot be read");
  }
  return Error::success();
}

static std::string formatAttribute(const Argument &argument, const Value &value,
                                   Type type) {
  std::string text = value.print(type, ", ", /*quote=*/"");
  switch (argument.storage) {
  case Argument::Storage::Unit:
    return "unit";
  case Argument::Storage::Integer:
    return text + " : " + argument.spelling;
  case Argument::Storage::DenseArray:
    return "array<" + argument.spelling + (text.empty() ? "" : ": ") + text +
           ">";
  case Argument::Storage::Array: {
    auto spell = [&](const Value &each) {
      return std::to_string(each.number()) +
             (argument.spelling == "i64" ? "" : " : " + argument.spelling);
    };
    return "[" + join(map_range(value.elements(), spell), ", ") + "]";
  }
  case Argument::Storage::Plain:
  case Argument::Storage::Property:
    break;
  }
  if (!type.is(Type::Leaf::Str))
    return text;
  std::string quoted = "\"";
  raw_string_ostream os(quoted);
  printEscapedString(text, os);
  return quoted + "\"";
}

std::string stickler::formatGenericOp(const Schema &schema,
                                      const Input &input) {
  struct Values {
    SmallVector<std::string> types, counts;
  } operands, results;
  SmallVector<std::string> attributes;
  for (const Input::Field &field : input.fields) {
    const Argument &argument = *schema.findArgument(field.variable);
    Type type = field.variable.type;
    if (argument.role != Argument::Role::Attribute) {
      Values &own =
          argument.role == Argument::Role::Operand ? operands : results;
      ArrayRef<Value> types =
          type.isIr() ? field.value : field.value.elements();
      append_range(own.types, map_range(types, ir::print));
      own.counts.push_back(std::to_string(types.size()));
      continue;
    }
    if (isUnset(field) ||
        (type.isOptional() && field.value.elements().empty()) ||
        (argument.storage == Argument::Storage::Unit && !field.value.number()))
      continue;
    const Value &value =
        type.isOptional() ? field.value.elements().front() : field.value;
    attributes.push_back(argument.name + " = " +
                         formatAttribute(argument, value, type.unwrapped()));
  }
  if (schema.ods->hasOperandSegments)
    attributes.push_back("operandSegmentSizes = array<i32: " +
                         join(operands.counts, ", ") + ">");
  if (schema.ods->hasResultSegments)
    attributes.push_back(
        "resultSegmentSizes = array<i32: " + join(results.counts, ", ") + ">");

  SmallVector<std::string> names;
  for (size_t i = 0; i < operands.types.size(); ++i)
    names.push_back("%" + std::to_string(i));
  std::string text, types = join(operands.types, ", ");
  if (!names.empty())
    text = formatv(
        "{0} = \"builtin.unrealized_conversion_cast\"() : () -> ({1})\n",
        join(names, ", "), types);
  // An attribute is taken from either place, and a property from this one.
  std::string dictionary = "{" + join(attributes, ", ") + "}";
  if (any_of(schema.ods->arguments, [](const Argument &argument) {
        return argument.storage == Argument::Storage::Property;
      }))
    dictionary = "<" + dictionary + ">";
  return text + formatv("\"{0}\"({1}) {2} : ({3}) -> ({4})\n", schema.ods->name,
                        join(names, ", "), dictionary, types,
                        join(results.types, ", "))
                    .str();
}
