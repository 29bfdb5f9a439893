//===- evaluator-probe.cpp - Answers as a probe does, by evaluation -------===//
//
// Usage: evaluator-probe RULES.td INCLUDE_DIR...
// A request names a rule set and gives its fields; see Probe.h.
//
//===----------------------------------------------------------------------===//

#include "model/RuleFile.h"
#include "model/Verdict.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

#include <iostream>

using namespace llvm;
using namespace stickler;

static Value toValue(const json::Value &json, Type type) {
  if (type.isIr())
    return ir::parse(json.getAsString().value()).value();
  std::vector<Value> values;
  if (type.isOptional() && !json.getAsNull())
    values.push_back(toValue(json, type.unwrapped()));
  else if (const json::Array *elements = json.getAsArray())
    for (auto [i, element] : enumerate(*elements))
      values.push_back(toValue(element, type.part(i)));
  if (type.hasParts())
    return Value::ofList(values);
  if (std::optional<StringRef> text = json.getAsString())
    return Value::ofText(text->str());
  if (std::optional<bool> truth = json.getAsBoolean())
    return *truth;
  return json.getAsInteger().value();
}

int main(int argc, char **argv) {
  std::vector<std::string> includeDirs(argv + 2, argv + argc);
  std::unique_ptr<RuleFile> file = RuleFile::load(argv[1], includeDirs, errs());
  if (!file)
    return 1;
  StringMap<const RuleSet *> ruleSets;
  for (const RuleSet &set : file->model().ruleSets)
    ruleSets[set.name] = &set;

  for (std::string line; std::getline(std::cin, line);) {
    json::Value request = cantFail(json::parse(line));
    const json::Array &items = *request.getAsArray();
    const RuleSet &set = *ruleSets.at(items[0].getAsString().value());
    std::vector<Value> fields;
    fields.reserve(items.size());
    for (auto [field, item] : zip_equal(set.schema->fields, drop_begin(items)))
      fields.push_back(toValue(item, field->type));
    Verdict verdict = evaluate(set, fields);
    std::string text = verdict.text();
    for (const Report &warning : verdict.warnings)
      text += "\nwarning: " + warning.text();
    outs() << (verdict.rule || !text.empty() ? json::Value(text)
                                             : json::Value(nullptr))
           << "\n";
  }
  return 0;
}
