//===- RuleHazards.h - Where a rule set needs guards ------------*- C++ -*-===//

#ifndef STICKLER_EMIT_RULEHAZARDS_H
#define STICKLER_EMIT_RULEHAZARDS_H

#include "lang/Hazards.h"
#include "model/Model.h"

namespace stickler {

/// Walks the rules in order, each relying on all that ran before it.
Hazards findHazards(const RuleSet &ruleSet);

} // namespace stickler

#endif // STICKLER_EMIT_RULEHAZARDS_H
