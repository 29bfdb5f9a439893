//===- RuleHazards.h - Where a rule set needs guards ------------*- C++ -*-===//

#ifndef STICKLER_EMIT_RULEHAZARDS_H
#define STICKLER_EMIT_RULEHAZARDS_H

#include "lang/Hazards.h"
#include "model/Model.h"

namespace stickler {

/// Walks the rules in order, each relying on all that ran before it.
Hazards findHazards(const RuleSet &ruleSet);

/// The `when` of a step's only rule, or the first operand of its `and`, if that
/// can be tested once before the step's loops, to spare them. Otherwise null.
const Expr *findGate(const Step &step, const Hazards &hazards);

/// The rule of `step` without its `gate`. What is left of `when` goes to
/// `arena`.
Rule withoutGate(const Step &step, const Expr &gate, Arena &arena);

} // namespace stickler

#endif // STICKLER_EMIT_RULEHAZARDS_H
