//===- Prove.cpp - Proves a property of what a rule set accepts -----------===//

#include "analysis/Search.h"
#include "model/Claims.h"

using namespace llvm;
using namespace stickler;

/// An evaluator for the claim of `property`, if its set takes `input`.
static std::optional<Evaluator> enter(const Input &input,
                                      const Property &property) {
  const RuleSet &set = *property.ruleSet;
  if (!accepts(set, input) || !isGiven(set, input))
    return std::nullopt;
  Evaluator evaluator;
  for (const Variable *variable :
       concat<const Variable *const>(set.schema->fields, property.variables))
    evaluator.bind(*variable, input.at(variable->name));
  return evaluator;
}

/// What is wrong with `input`, if it is a counterexample. A fault is one too.
static std::optional<std::string> refutes(const Input &input,
                                          const Property &property) {
  std::optional<Evaluator> evaluator = enter(input, property);
  return evaluator ? refute(property, *evaluator) : std::nullopt;
}

Proof stickler::prove(const Property &property, const SearchOptions &options) {
  const RuleSet &set = *property.ruleSet;
  const Rule &claim = property.claim;
  std::vector<const Variable *> variables = set.schema->fields;
  append_range(variables, property.variables);
  options.progress("proving " + claim.name);
  Hints hints;
  hints.add(set);
  hints.add(claim);
  Search search(unknownsOf(variables), hints, options);
  if (property.isLaw())
    search.excuses = [&](const Fault &fault) {
      return isExcused(property, fault);
    };

  Answer wrong = search.ask(
      {Query::Aim::Proof,
       [&](World &world) {
         world.bind(variables);
         auto [events, breaks] = world.breaks(claim);
         Smt isWrong = either(events.fault, breaks.term);
         if (property.isLaw())
           isWrong = choose(
               events.fault,
               opposite(isEqual(events.site,
                                world.encoder.number(Encoder::kExcused))),
               breaks.term);
         return both(both(world.admits(set), opposite(events.beyond)), isWrong);
       },
       [&](const Input &input) {
         return refutes(input, property).has_value();
       }});
  if (wrong.isFound())
    return {Proof::Kind::Refuted, false, wrong.input,
            *refutes(wrong.input, property)};
  if (wrong.isUnknown())
    return {Proof::Kind::Unknown, true, {}, wrong.reason};

  Answer reached =
      search.ask({Query::Aim::Existence,
                  [&](World &world) {
                    if (!claim.when)
                      return world.admits(set);
                    world.bind(variables);
                    auto [events, applies] = world.evaluate(*claim.when);
                    return both(both(world.admits(set), applies.term),
                                opposite(either(events.fault, events.beyond)));
                  },
                  [&](const Input &input) {
                    std::optional<Evaluator> evaluator = enter(input, property);
                    return evaluator &&
                           (!claim.when || evaluator->holds(*claim.when)) &&
                           !evaluator->fault();
                  }});
  if (reached.isUnknown())
    return {Proof::Kind::Unknown,
            true,
            {},
            "it is not known whether any input reaches it: " + reached.reason};
  if (reached.isFound())
    return {Proof::Kind::Proved, !wrong.isFinal()};
  return {Proof::Kind::Vacuous,
          !reached.isFinal(),
          {},
          property.isLaw() ? "no values meet its 'when'"
          : claim.when     ? "no accepted input meets its 'when'"
                           : "its rule set accepts no input"};
}
