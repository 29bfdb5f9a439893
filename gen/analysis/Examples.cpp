//===- Examples.cpp - For each rule, an input on either side of it --------===//

#include "analysis/Search.h"

using namespace llvm;
using namespace stickler;

static size_t longestList(const Value &value, Type type) {
  size_t longest = type.isList() ? value.elements().size() : 0;
  for (auto [i, element] : enumerate(value.elements()))
    longest = std::max(longest, longestList(element, type.part(i)));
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
      Verdict verdict = evaluate(set, answer.input);
      const Report *report =
          rule->warns ? findWarning(verdict, *rule) : &verdict;
      const Input &rejected =
          example.rejected
              .emplace(Witness{rule->name, answer.input, report->text()})
              .input;
      unsigned longest = 0;
      for (const Input::Field &field : rejected.fields)
        longest = std::max<unsigned>(
            longest, longestList(field.value, field.variable.type));
      answer = search.ask(
          {Query::Aim::Example,
           [&](World &world) {
             return both(world.admits(set),
                         rule->warns ? opposite(world.warns(set, *rule))
                                     : world.truth());
           },
           [&](const Input &input) {
             return accepts(set, input) && isGiven(set, input) &&
                    !findWarning(evaluate(set, input), *rule);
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
