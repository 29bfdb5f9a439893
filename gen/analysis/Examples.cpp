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

Expected<std::vector<Example>>
stickler::findExamples(const RuleSet &set, bool withBase,
                       const SearchOptions &options) {
  Search search(unknownsOf(set.schema->fields), options);
  std::vector<Example> examples;
  for (const Rule *rule : rulesOf(set, withBase)) {
    options.progress("finding examples for " + rule->name);
    Example &example = examples.emplace_back(Example{rule, {}, {}});
    Answer answer = search.smallest(
        [&](World &world) {
          const Outcome &outcome = world.run(set);
          return both(
              world.admits(set),
              both(outcome.ends.at(rule), opposite(outcome.faults.at(rule))));
        },
        [&](const Input &input) {
          Verdict verdict = evaluate(set, input);
          return verdict.rule == rule &&
                 verdict.kind == Verdict::Kind::Rejected;
        });

    if (answer.isFound()) {
      const Input &rejected =
          example.rejected
              .emplace(Witness{rule->name, answer.input,
                               evaluate(set, answer.input).message})
              .input;
      size_t longest = 0;
      for (const Input::Field &field : rejected.fields)
        longest = std::max(longest, longestList(field.value));
      answer = search.smallest(
          [&](World &world) { return world.accepts(set); },
          [&](const Input &input) {
            return evaluate(set, input).kind == Verdict::Kind::Accepted;
          },
          [&](World &world) { return world.distanceFrom(rejected); }, longest);
      if (answer.isFound())
        example.accepted = answer.input;
    }
    if (answer.isUnknown())
      return createStringError("no example for '" + rule->name +
                               "': " + answer.reason);
  }
  return examples;
}
