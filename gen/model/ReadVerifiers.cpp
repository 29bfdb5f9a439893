//===- ReadVerifiers.cpp - Reads op, attribute and type verifiers ---------===//

#include "lang/Lexer.h"
#include "model/Reader.h"

using namespace llvm;
using namespace stickler;

std::vector<std::optional<Binding>> Reader::readBindings(const Record &record,
                                                         const Schema &schema) {
  std::vector<std::optional<Binding>> bindings(schema.fields.size());
  for (const Record *binding : defs(record, "bindings")) {
    std::optional<StringRef> name = string(*binding, "name");
    std::optional<StringRef> expression = string(*binding, "expression");
    std::optional<size_t> index =
        name ? findField(*name, schema) : std::nullopt;
    if (expression && expression->trim().empty())
      diagnostics.error(*expression, "expected a C++ expression");
    if (!name || !index)
      continue;
    if (bindings[*index])
      diagnostics.error(*name, "field '" + *name + "' is bound twice");
    const auto *copy = dyn_cast<BitInit>(binding->getValueInit("copy"));
    bindings[*index] = {expression.value_or("").trim(),
                        copy && copy->getValue()};
  }
  for (auto [field, binding] : zip_equal(schema.fields, bindings))
    if (const OdsDefinition::Argument *argument = schema.findArgument(*field);
        !binding && argument && !argument->binding.empty())
      binding = {derive(argument->binding, record), argument->isCopied};
  return bindings;
}

void Reader::errorUnbound(const Record &record, const Variable &field) {
  error(record, "field '" + field.name + "' is not bound; add Bind<\"" +
                    field.name + "\", \"...\"> to 'bindings'");
}

void Reader::readOpVerifier(const Record &record) {
  std::optional<Target> target = readTarget(record, /*isVerifier=*/true);
  if (!target)
    return;
  const Schema &schema = *target->ruleSet->schema;
  OpVerifier verifier{*target, {}};
  for (auto [field, binding] :
       zip_equal(schema.fields, readBindings(record, schema))) {
    if (!binding && schema.findArgument(*field))
      binding = {derive("\"" + field->name + "\"", record)};
    if (!binding)
      errorUnbound(record, *field);
    verifier.bindings.push_back(binding.value_or(Binding()));
  }
  verifier.reporter = optionalString(record, "reporter");
  if (verifier.reporter.empty())
    verifier.reporter = "emitOpError";
  if (verifier.reporter != "emitOpError" && verifier.reporter != "emitError")
    diagnostics.error(verifier.reporter,
                      "expected 'emitOpError' or 'emitError'");
  readExample(record, verifier);
  verifier.path = readPath(record, "vendorTo", "op verifiers");
  model.opVerifiers.push_back(std::move(verifier));
}

/// C++ would convert other ints silently, and might change their value.
void Reader::checkSuppliesField(AttrVerifier::Parameter &parameter) {
  Type type = parameter.field->type;
  parameter.isNarrow = type.record && !type.isIr();
  if (type.leaf != Type::Leaf::Int && type.leaf != Type::Leaf::Size)
    return;
  StringRef element = parameter.cppType;
  auto enter = [&](ArrayRef<StringRef> namespaces, StringRef opening) {
    element.consume_front("::");
    for (StringRef name : namespaces)
      element.consume_front(name);
    return element.consume_front(opening) && element.consume_back(">");
  };
  Type inner = type.unwrapped();
  if ((type.isOptional() && !enter({"std::"}, "optional<")) ||
      (inner.isList() && (inner.element().hasParts() ||
                          !enter({"llvm::", "mlir::"}, "ArrayRef<")))) {
    diagnostics.error(parameter.cppType,
                      "this type cannot give the " + type.str() + " field '" +
                          parameter.name + "' its value; bind the field");
    return;
  }
  checkIntType(element);
  parameter.isNarrow = element.trim() != "int64_t";
}

void Reader::readAttrVerifier(const Record &record) {
  std::optional<Target> target = readTarget(record, /*isVerifier=*/true);
  if (!target)
    return;
  AttrVerifier verifier{*target, {}, {}};
  // MLIR's parser takes any use of `emitError` for a failure.
  for (const Rule *rule : rulesOf(*target->ruleSet))
    if (rule->warns)
      error(record,
            "the verifier of an attribute or a type cannot warn, but '" +
                rule->name + "' does");
  for (const Record *parameter : defs(record, "parameters")) {
    std::optional<StringRef> name = string(*parameter, "name");
    std::optional<StringRef> cppType = string(*parameter, "cppType");
    if (!name || !cppType)
      continue;
    if (!isName(*name))
      diagnostics.error(*name, "expected a name");
    if (is_contained(map_range(verifier.parameters,
                               [](const auto &other) { return other.name; }),
                     *name))
      diagnostics.error(*name, "'" + *name + "' is declared twice");
    if (cppType->trim().empty())
      diagnostics.error(*cppType, "expected a C++ type");
    verifier.parameters.push_back({*name, cppType->trim()});
  }

  const Schema &schema = *target->ruleSet->schema;
  if (schema.ods && verifier.parameters.empty())
    for (const OdsDefinition::Argument &argument : schema.ods->arguments)
      verifier.parameters.push_back(
          {derive(argument.field +
                      (argument.isReplaced || !argument.binding.empty() ? "_arg"
                                                                        : ""),
                  record),
           derive(argument.spelling, record)});
  readExample(record, verifier);
  for (auto [field, binding] :
       zip_equal(schema.fields, readBindings(record, schema))) {
    verifier.bindings.push_back(binding.value_or(Binding()));
    if (binding)
      continue;
    auto parameter =
        find_if(verifier.parameters, [name = field->name](const auto &other) {
          return other.name == name;
        });
    if (parameter == verifier.parameters.end()) {
      errorUnbound(record, *field);
      continue;
    }
    parameter->field = field;
    checkSuppliesField(*parameter);
  }
  verifier.path = readPath(record, "vendorTo", "attribute or type verifiers");
  model.attrVerifiers.push_back(std::move(verifier));
}
