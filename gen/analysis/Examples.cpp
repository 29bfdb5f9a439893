//===- Examples.cpp - For each rule, an input on either side of it --------===//

#include "analysis/Search.h"

using namespace llvm;
using namespace stickler;

static size_t longestList(const Value &value) {
  size_t longest = value.elements().size();
  for (const Value &element : value.elements())
    longest = std::max(longest, longestList(element));
  return longest;
}

std::vector<Example> stickler::findExamples(const RuleSet &set, bool withBase,
                                            const SearchOptions &options) {
  Search search(unknownsOf(set.schema->fields), {}, options);
  std::vector<Example> examples;
  for (const Rule *rule : rulesOf(set, withBase)) {
    options.progress("finding examples for " + rule->name);
    Example &example = examples.emplace_back(Example{rule, {}, {}});
    Answer answer = search.findEnding(Query::Aim::Example, set, *rule,
                                      Verdict::Kind::Rejected);
    if (answer.isFound()) {
      const Input &rejected =
          example.rejected
              .emplace(Witness{rule->name, answer.input,
                               evaluate(set, answer.input).message})
              .input;
      unsigned longest = 0;
      for (const Input::Field &field : rejected.fields)
        longest = std::max<unsigned>(longest, longestList(field.value));
      answer = search.ask(
          {Query::Aim::Example, [&](World &world) { return world.admits(set); },
           [&](const Input &input) {
             return accepts(set, input) && isGiven(set, input);
           },
           [&](World &world) { return world.distanceFrom(rejected); },
           longest});
      if (answer.isFound())
        example.accepted = answer.input;
    }
    if (answer.isUnknown())
      example.gap = ("no " + Twine(example.rejected ? "accepted " : "") +
                     "example for '" + rule->name + "': " + answer.reason)
                        .str();
  }
  return examples;
}
