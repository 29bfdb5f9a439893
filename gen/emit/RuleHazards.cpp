//===- RuleHazards.cpp - Where a rule set needs guards --------------------===//

#include "emit/RuleHazards.h"

using namespace stickler;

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
    finder.visitLoops(step->loops, visitRules);
    for (const Rule &rule : step->rules)
      finder.assumeForAll(step->loops, rule.when, *rule.require);
  }
  return finder.hazards();
}
