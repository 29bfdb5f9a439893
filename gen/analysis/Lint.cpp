//===- Lint.cpp - Finds dead rules, empty sets and reachable faults -------===//

#include "analysis/Search.h"

using namespace llvm;
using namespace stickler;

std::vector<Finding> stickler::lint(const RuleSet &set, bool withBase,
                                    const SearchOptions &options) {
  using Kind = Finding::Kind;
  std::vector<Finding> findings;
  Search search(unknownsOf(set.schema->fields), options);
  std::string reach =
      " (with lists and ranges of up to " + std::to_string(options.bound) + ")";
  auto isAnswered = [&](const Answer &answer, StringRef name, StringRef doubt) {
    if (answer.isUnknown())
      findings.push_back(
          {Kind::Unknown, name, name,
           ("unknown whether '" + name + "' " + doubt + ": " + answer.reason)
               .str()});
    return !answer.isUnknown();
  };

  options.progress("linting " + set.name);
  if (std::optional<std::string> reason =
          search.findVacuity([&](World &world) { return world.admits(set); })) {
    isAnswered({Answer::Kind::Unknown, {}, *reason}, set.name, "is sound");
    return findings;
  }
  Answer accepted =
      search.any([&](World &world) { return world.accepts(set); },
                 [&](const Input &input) {
                   return evaluate(set, input).kind == Verdict::Kind::Accepted;
                 });
  if (isAnswered(accepted, set.name, "accepts anything") && !accepted.isFound())
    findings.push_back(
        {Kind::AcceptsNothing, set.name, set.name,
         ("rule set '" + set.name + "' accepts nothing" + reach).str()});

  for (const Rule *rule : rulesOf(set, withBase)) {
    options.progress("linting " + rule->name);
    auto endsAs = [&](Verdict::Kind kind) {
      return [&, kind](const Input &input) {
        Verdict verdict = evaluate(set, input);
        return verdict.rule == rule && verdict.kind == kind;
      };
    };
    auto faults = [&](World &world) { return world.run(set).faults.at(rule); };

    Answer fired = search.any(
        [&](World &world) {
          return both(world.admits(set), both(world.run(set).ends.at(rule),
                                              opposite(faults(world))));
        },
        endsAs(Verdict::Kind::Rejected));
    if (isAnswered(fired, rule->name, "can fire") && !fired.isFound() &&
        !rule->mayNeverFire)
      findings.push_back({Kind::NeverFires, rule->name, rule->name,
                          ("rule '" + rule->name + "' can never fire in '" +
                           set.name + "'" + reach)
                              .str()});

    Answer faulted = search.smallest(
        [&](World &world) { return both(world.admits(set), faults(world)); },
        endsAs(Verdict::Kind::Fault));
    if (isAnswered(faulted, rule->name, "can fault") && faulted.isFound()) {
      Verdict verdict = evaluate(set, faulted.input);
      findings.push_back({Kind::Fault, rule->name, verdict.faultSpan,
                          verdict.message, faulted.input});
    }
  }
  return findings;
}
