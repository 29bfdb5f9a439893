//===- Verdict.cpp - Runs a rule set on one input -------------------------===//

#include "model/Verdict.h"

#include "lang/Evaluator.h"

using namespace llvm;
using namespace stickler;

Verdict stickler::evaluate(const RuleSet &ruleSet, ArrayRef<Value> fields) {
  Evaluator evaluator;
  for (auto [field, value] : zip_equal(ruleSet.schema->fields, fields))
    evaluator.bind(*field, value);

  for (const Step *step : ruleSet.steps) {
    // A fault in the loops themselves is the first rule's.
    Verdict verdict{Verdict::Kind::Rejected, &step->rules.front()};
    auto passes = [&](const Rule &rule) {
      bool applies = !rule.when || evaluator.holds(*rule.when);
      if ((!applies || evaluator.holds(*rule.require)) && !evaluator.fault())
        return true;
      verdict.rule = &rule;
      verdict.message = evaluator.format(rule.message);
      return false;
    };
    if (evaluator.iterate(step->loops,
                          [&] { return all_of(step->rules, passes); }))
      continue;

    if (const std::optional<Fault> &fault = evaluator.fault()) {
      verdict.kind = fault->kind == Fault::Kind::StepLimit
                         ? Verdict::Kind::Undecided
                         : Verdict::Kind::Fault;
      verdict.faultSpan = fault->expr->span;
      verdict.message =
          (kFaultLead + verdict.rule->name + ": " + fault->describe()).str();
    }
    return verdict;
  }
  return {};
}
