//===- RuleHazards.cpp - Where a rule set needs guards --------------------===//

#include "emit/RuleHazards.h"

using namespace stickler;

/// The same as `findGate`, with no regard to faults.
static const Expr *findInvariant(const Step &step) {
  const Expr *test = step.rules.front().when;
  if (step.loops.empty() || step.rules.size() > 1 || !test)
    return nullptr;
  if (test->op == Op::And)
    test = test->operands.front();
  bool varies = false;
  walkExpanded(*test, [&](const Expr &part) {
    for (const Loop &loop : step.loops)
      for (const Stream &stream : loop.streams)
        varies |= part.variable == stream.variable;
  });
  return varies ? nullptr : test;
}

const Expr *stickler::findGate(const Step &step, const Hazards &hazards) {
  const Expr *test = findInvariant(step);
  if (!test)
    return nullptr;
  bool mayFault = false;
  auto inspect = [&](const Expr &root) {
    walkExpanded(root,
                 [&](const Expr &part) { mayFault |= hazards.mayFault(part); });
  };
  inspect(*test);
  forEachChild(step.loops, inspect);
  return mayFault ? nullptr : test;
}

Rule stickler::withoutGate(const Step &step, const Expr &gate, Arena &arena) {
  Rule rule = step.rules.front();
  if (rule.when == &gate) {
    rule.when = nullptr;
    return rule;
  }
  Expr rest = *rule.when;
  rest.operands.erase(rest.operands.begin());
  rule.when = arena.add(std::move(rest));
  return rule;
}

Hazards stickler::findHazards(const RuleSet &ruleSet) {
  HazardFinder finder;
  for (const Step *step : ruleSet.steps) {
    auto visitRules = [&] {
      for (const Rule &rule : step->rules)
        finder.assume(finder.visitImplication(rule.when, *rule.require, [&] {
          for (const Message::Piece &piece : rule.message.pieces)
            if (piece.value)
              finder.visit(*piece.value);
        }));
    };
    if (step->loops.empty()) {
      visitRules();
      continue;
    }
    // A gate must be safe even where the loops would not run.
    if (const Expr *test = findInvariant(*step))
      finder.probe(*test);
    finder.visitLoops(step->loops, visitRules);
    for (const Rule &rule : step->rules)
      finder.assumeForAll(step->loops, rule.when, *rule.require);
  }
  return finder.hazards();
}
