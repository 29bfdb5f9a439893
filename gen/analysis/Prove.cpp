//===- Prove.cpp - Proves a property of what a rule set accepts -----------===//

#include "analysis/Search.h"
#include "lang/Evaluator.h"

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
  if (!evaluator)
    return std::nullopt;
  const Rule &claim = property.claim;
  bool holds = (claim.when && !evaluator->holds(*claim.when)) ||
               evaluator->holds(*claim.require);
  std::string message = holds ? "" : evaluator->format(claim.message);
  if (const std::optional<Fault> &fault = evaluator->fault())
    return fault->kind == Fault::Kind::StepLimit
               ? std::nullopt
               : std::optional(fault->describe());
  return holds ? std::nullopt : std::optional(message);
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

  Answer wrong = search.ask(
      {Query::Aim::Proof,
       [&](World &world) {
         world.bind(variables);
         auto [events, breaks] = world.breaks(claim);
         return both(both(world.admits(set), opposite(events.beyond)),
                     either(events.fault, breaks.term));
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
          claim.when ? "no accepted input meets its 'when'"
                     : "its rule set accepts no input"};
}
