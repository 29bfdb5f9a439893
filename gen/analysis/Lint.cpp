//===- Lint.cpp - Finds dead rules, empty sets and reachable faults -------===//

#include "analysis/Calls.h"
#include "analysis/Search.h"

using namespace llvm;
using namespace stickler;
using Aim = Query::Aim;
using Kind = Finding::Kind;

namespace {
class Linter {
public:
  Linter(const RuleSet &set, const SearchOptions &options)
      : set(set), options(options) {
    hints.add(set);
  }

  void checkRules(bool withBase);
  void checkExport(const Export &exported);

  Findings findings;

private:
  /// Whether the answer is known. `doubt` says what it is about.
  bool isKnown(const Answer &answer, StringRef name, StringRef doubt);
  /// Reports `message` if `answer` found no input.
  void require(const Answer &answer, Kind kind, StringRef name, StringRef doubt,
               const Twine &message);

  const RuleSet &set;
  const SearchOptions &options;
  Hints hints;
};
} // namespace

bool Linter::isKnown(const Answer &answer, StringRef name, StringRef doubt) {
  findings.isBounded |= !answer.isFinal();
  if (answer.isUnknown())
    findings.list.push_back(
        {Kind::Unknown, name, name,
         ("unknown whether '" + name + "' " + doubt + ": " + answer.reason)
             .str()});
  return !answer.isUnknown();
}

void Linter::require(const Answer &answer, Kind kind, StringRef name,
                     StringRef doubt, const Twine &message) {
  if (!isKnown(answer, name, doubt) || answer.isFound())
    return;
  std::string text = message.str();
  if (!answer.isFinal())
    text += " (with lists and ranges of up to " +
            std::to_string(options.bound) + ")";
  findings.list.push_back({kind, name, name, text});
}

void Linter::checkRules(bool withBase) {
  options.progress("linting " + set.name);
  Search search(unknownsOf(set.schema->fields), hints, options);
  Answer given = search.ask(
      {Aim::Existence, [&](World &world) { return world.isGiven(set); },
       [&](const Input &input) { return isGiven(set, input); }});
  if (!given.isFound()) {
    if (!given.isUnknown())
      given = {Answer::Kind::Unknown, {}, "no input passes the rules given"};
    isKnown(given, set.name, "is sound");
    return;
  }
  require(search.ask({Aim::Existence,
                      [&](World &world) { return world.admits(set); },
                      [&](const Input &input) {
                        return accepts(set, input) && isGiven(set, input);
                      }}),
          Kind::AcceptsNothing, set.name, "accepts anything",
          "rule set '" + set.name + "' accepts nothing");

  for (const Rule *rule : rulesOf(set, withBase)) {
    options.progress("linting " + rule->name);
    if (!rule->mayNeverFire)
      require(search.findEnding(Aim::Existence, set, *rule,
                                Verdict::Kind::Rejected),
              Kind::NeverFires, rule->name, "can fire",
              "rule '" + rule->name + "' can never fire in '" + set.name + "'");
    Answer faulted =
        search.findEnding(Aim::Proof, set, *rule, Verdict::Kind::Fault);
    if (isKnown(faulted, rule->name, "can fault") && faulted.isFound()) {
      Verdict verdict = evaluate(set, faulted.input);
      findings.list.push_back({Kind::Fault, rule->name, verdict.faultSpan,
                               verdict.message, faulted.input});
    }
  }
}

/// No rule sees the parameters of an export, so a fault that they decide is its
/// caller's. A dynamic size and an unmet `require` mean "no result" by design.
void Linter::checkExport(const Export &exported) {
  const Function &function = *exported.function;
  Dependents parameters(function);
  auto isExcused = [&](const Fault &fault) {
    return fault.kind == Fault::Kind::Dynamic ||
           (fault.kind == Fault::Kind::Unmet && fault.expr == function.body) ||
           parameters.cause(fault);
  };
  if (exported.fields.empty() || exported.mayFail)
    return;

  options.progress("linting " + exported.cppName);
  std::vector<Variable> unknowns = unknownsOf(set.schema->fields);
  Call call{*function.body};
  for (const Variable *field : exported.fields)
    call.inputs.emplace_back(field, field->name);
  for (const Variable *parameter : function.parameters) {
    StringRef name = parameter->name;
    if (findNamed(set.schema->fields, name))
      name = qualify("parameter", name);
    call.inputs.emplace_back(parameter, name);
    unknowns.push_back({name, parameter->type});
  }
  Hints own = hints;
  own.add(function.body);
  Search search(unknowns, own, options);
  search.excuses = isExcused;
  Answer answer =
      search.ask({Aim::Proof,
                  [&](World &world) {
                    auto [fault, site, beyond] = call.encode(world).events;
                    Smt counts = opposite(
                        isEqual(site, world.encoder.number(Encoder::kExcused)));
                    return both(world.admits(set),
                                both(both(fault, counts), opposite(beyond)));
                  },
                  [&](const Input &input) {
                    if (!accepts(set, input) || !isGiven(set, input))
                      return false;
                    std::optional<Fault> fault = call.evaluate(input).fault;
                    return fault && fault->kind != Fault::Kind::StepLimit &&
                           !isExcused(*fault);
                  }});
  if (!isKnown(answer, exported.cppName, "can fault") || !answer.isFound())
    return;
  Fault fault = *call.evaluate(answer.input).fault;
  findings.list.push_back(
      {Kind::Fault, exported.cppName, fault.expr->span,
       ("export '" + exported.cppName + "' has no result for an input that '" +
        set.name + "' accepts: " + fault.describe())
           .str(),
       answer.input});
}

Findings stickler::lint(const Model &model, const RuleSet &set, bool withBase,
                        const SearchOptions &options) {
  Linter linter(set, options);
  linter.checkRules(withBase);
  for (const Checker &checker : model.checkers)
    if (checker.ruleSet == &set)
      for (const Export &exported : checker.exports)
        linter.checkExport(exported);
  return std::move(linter.findings);
}
