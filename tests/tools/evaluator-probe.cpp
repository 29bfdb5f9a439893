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

static Value toValue(const json::Value &json) {
  if (const json::Array *elements = json.getAsArray()) {
    std::vector<Value> values;
    append_range(values, map_range(*elements, toValue));
    return Value::ofList(values);
  }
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
    Value request = toValue(cantFail(json::parse(line)));
    Verdict verdict = evaluate(*ruleSets.at(request.elements()[0].text()),
                               request.elements().drop_front());
    outs() << (verdict.kind == Verdict::Kind::Accepted
                   ? json::Value(nullptr)
                   : json::Value(verdict.message))
           << "\n";
  }
  return 0;
}
