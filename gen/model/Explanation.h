//===- Explanation.h - Why a rule failed ------------------------*- C++ -*-===//

#ifndef STICKLER_MODEL_EXPLANATION_H
#define STICKLER_MODEL_EXPLANATION_H

#include "model/Verdict.h"

namespace stickler {

struct Explanation {
  /// Texts from the rule file, each with its value.
  using Values = std::vector<std::pair<std::string, std::string>>;

  /// A part of a condition that decided it, or what has a fault.
  struct Part {
    std::string text;
    /// How many defines were entered to reach it.
    unsigned depth;
    /// Whether it holds where it should not, as under a `not`.
    bool holds;
    Values values;
  };

  /// Of the rule's loops.
  Values variables;
  std::vector<Part> parts;
};

/// Takes what a `ReportObserver` is given, and the step of the rule.
Explanation explain(const Step &step, const Rule &rule,
                    const Evaluator &evaluator, bool isInLoops);

} // namespace stickler

#endif // STICKLER_MODEL_EXPLANATION_H
