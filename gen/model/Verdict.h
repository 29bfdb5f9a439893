//===- Verdict.h - Runs a rule set on one input -----------------*- C++ -*-===//

#ifndef STICKLER_MODEL_VERDICT_H
#define STICKLER_MODEL_VERDICT_H

#include "model/Model.h"

namespace stickler {

struct Verdict {
  enum class Kind : uint8_t {
    Accepted,
    Rejected,
    /// A rule has no value on this input. Generated code rejects it too.
    Fault,
    /// The evaluator reached its step limit, which generated code lacks.
    Undecided,
  };

  Kind kind = Kind::Accepted;
  /// The rule that ended the run.
  const Rule *rule = nullptr;
  /// Without any target's prefix.
  std::string message = {};
  /// The expression in the rule file that has the fault.
  llvm::StringRef faultSpan = {};
};

/// `fields` has one value of the right type for each field of the schema.
Verdict evaluate(const RuleSet &ruleSet, llvm::ArrayRef<Value> fields);

} // namespace stickler

#endif // STICKLER_MODEL_VERDICT_H
