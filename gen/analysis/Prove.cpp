//===- Prove.cpp - Proves a property of what a rule set accepts -----------===//

#include "analysis/Search.h"
#include "lang/Evaluator.h"

using namespace llvm;
using namespace stickler;

/// What is wrong with `input`, if it is a counterexample. A fault is one too.
static std::optional<std::string> refutes(const Input &input,
                                          const Property &property) {
  if (evaluate(*property.ruleSet, input).kind != Verdict::Kind::Accepted)
    return std::nullopt;
  Evaluator evaluator;
  for (const Variable *variable : concat<const Variable *const>(
           property.ruleSet->schema->fields, property.variables))
    evaluator.bind(*variable, input.at(variable->name));
  const Rule &claim = property.claim;
  bool holds = (claim.when && !evaluator.holds(*claim.when)) ||
               evaluator.holds(*claim.require);
  std::string message = holds ? "" : evaluator.format(claim.message);
  if (const std::optional<Fault> &fault = evaluator.fault())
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

  Search search(unknownsOf(variables), options);
  if (std::optional<std::string> reason =
          search.findVacuity([&](World &world) { return world.accepts(set); }))
    return {Proof::Kind::Unknown, {}, *reason};
  Answer answer = search.smallest(
      [&](World &world) {
        Smt accepted = world.accepts(set), applies = world.truth();
        world.bind(variables);
        Encoder &encoder = world.encoder;
        if (claim.when)
          applies = encoder.encode(*claim.when, applies).term;
        Smt holds = encoder.encode(*claim.require, applies).term;
        auto [fault, beyond] = encoder.takeEvents();
        return both(both(accepted, opposite(beyond)),
                    either(fault, both(applies, opposite(holds))));
      },
      [&](const Input &input) { return refutes(input, property).has_value(); });
  if (answer.isFound())
    return {Proof::Kind::Refuted, answer.input,
            *refutes(answer.input, property)};
  return {answer.isUnknown() ? Proof::Kind::Unknown : Proof::Kind::Proved,
          {},
          answer.reason};
}
