//===- ReadAnalyses.cpp - Reads properties, laws, drawings and tests ------===//

#include "lang/Parser.h"
#include "model/ParseInput.h"
#include "model/Reader.h"

using namespace llvm;
using namespace stickler;

void Reader::readProperty(const Record &record) {
  const RuleSet *set = ruleSets.lookup(def(record, "ruleSet"));
  if (!set)
    return;
  std::vector<NamedVariable> scope = scopes[set->schema]->fields;
  std::vector<const Variable *> variables;
  for (StringRef text : strings(record, "variables"))
    if (const Variable *variable = readVariable(text, scope))
      variables.push_back(variable);
  TypeChecker &checker = propertyCheckers.emplace_back(
      model.declarations, scope, model.arena, diagnostics);
  if (std::optional<Rule> claim = readRule(record, &checker))
    model.properties.push_back({set, variables, *claim});
}

void Reader::readLaw(const Record &record) {
  static const Schema noFields;
  static const RuleSet noRules{"", "", &noFields, nullptr, {}};
  std::vector<NamedVariable> scope;
  std::vector<const Variable *> variables;
  for (StringRef text : strings(record, "variables")) {
    const Variable *variable = readVariable(text, scope, /*mayBeEnum=*/true);
    if (!variable)
      continue;
    variables.push_back(variable);
    if (Type type = variable->type; !type.is(Type::Leaf::Int) &&
                                    !type.is(Type::Leaf::Bool) &&
                                    !type.is(Type::Leaf::Enum))
      diagnostics.error(variable->name, "a variable of a law is an int, a bool "
                                        "or an enum; for others, write a "
                                        "Property");
  }
  TypeChecker &checker = propertyCheckers.emplace_back(
      model.declarations, scope, model.arena, diagnostics);
  if (std::optional<Rule> claim = readRule(record, &checker))
    model.properties.push_back({&noRules, variables, *claim});
}

void Reader::readDrawing(const Record &record) {
  const RuleSet *set = ruleSets.lookup(def(record, "ruleSet"));
  if (!set)
    return;
  const Schema &schema = *set->schema;
  Type list = Type::integer().list();
  auto readMapping = [&](StringRef role) -> const Function * {
    const FunctionDecl *decl = functions.lookup(def(record, role));
    const Function *function =
        decl ? scopes[&schema]->checker.checkFunction(*decl) : nullptr;
    if (function && (function->parameters.size() != 1 ||
                     !commonType(function->parameters[0]->type, list) ||
                     !commonType(function->result, list)))
      error(record, "'" + role + "' must take one list[int] and give another");
    return function;
  };
  auto readField = [&](StringRef name, Type type) -> const Variable * {
    std::optional<size_t> index = findField(name, schema);
    if (index && schema.fields[*index]->type != type)
      diagnostics.error(name, "expected a field of type " + type.str());
    return index ? schema.fields[*index] : nullptr;
  };

  Drawing drawing{set,
                  readMapping("shape"),
                  readMapping("slot"),
                  readMapping("element"),
                  nullptr,
                  {}};
  if (std::optional<StringRef> rank = string(record, "rank"))
    drawing.rank = readField(*rank, Type::integer());
  for (StringRef name : strings(record, "columns"))
    drawing.columns.push_back(readField(name, list));
  drawing.sizes = optionalString(record, "sizes");
  drawing.bits = optionalString(record, "elementBits");
  model.drawings.push_back(drawing);
}

void Reader::readTest(const Record &record) {
  const RuleSet *set = ruleSets.lookup(def(record, "ruleSet"));
  std::optional<StringRef> text = string(record, "input");
  if (!set || !text)
    return;
  Test test{set,
            nullptr,
            optionalString(record, "message"),
            optionalString(record, "why"),
            sourceMap.nameOf(record),
            {}};

  bool warns = record.isSubClassOf("Warns");
  if (const Record *wanted = warns || record.isSubClassOf("Rejects")
                                 ? def(record, "rule")
                                 : nullptr) {
    for (const Rule *rule : rulesOf(*set))
      test.rule = rule->name == wanted->getName() ? rule : test.rule;
    if (!test.rule)
      error(record,
            "'" + set->name + "' has no rule '" + wanted->getName() + "'");
    else if (test.rule->warns != warns)
      error(record, "'" + test.rule->name +
                        (warns ? "' rejects; write Rejects"
                               : "' only warns; write Warns"));
  }

  Expected<Assignments> assignments = parseLine(*text);
  Expected<Input> input = assignments ? parseInput(*assignments, *set->schema)
                                      : assignments.takeError();
  if (!input)
    return handleAllErrors(input.takeError(), [&](const InputError &mistake) {
      diagnostics.error(mistake.span.data() ? mistake.span : text->take_front(),
                        mistake.text);
    });
  test.values = input->select(set->schema->fields);
  model.tests.push_back(std::move(test));
}

void Reader::readExample(const Record &record, Target &target) {
  const Schema &schema = *target.ruleSet->schema;
  StringRef text = optionalString(record, "example");
  if (text.empty() && schema.ods &&
      none_of(schema.ods->arguments,
              std::mem_fn(&OdsDefinition::Argument::isReplaced)))
    text = derive(schema.ods->example, record);
  if (text.empty())
    return;
  if (text.count(kErrorLine) != 1)
    diagnostics.error(text.take_front(), "an example needs one line '" +
                                             kErrorLine + "' above its op");
  target.exampleSource = text;
  target.example =
      scopes[&schema]->checker.checkMessage(parseMessage(text, diagnostics));
}

void Reader::collectInterface() {
  auto add = [&](const Function *function) {
    if (function && none_of(model.interface, [&](const Function *known) {
          return known->name == function->name;
        }))
      model.interface.push_back(function);
  };
  for (const Checker &checker : model.checkers)
    for (const Export &exported : checker.exports)
      add(exported.function);
  // A formula may read fields, and is then over the first schema that has them.
  for (const auto &[schema, scope] : scopes) {
    Diagnostics ignored;
    TypeChecker checker(model.declarations, scope->fields, model.arena,
                        ignored);
    for (const FunctionDecl &decl : model.declarations.functions())
      if (decl.subject && !decl.isColumn)
        add(checker.checkFunction(decl));
  }
}
