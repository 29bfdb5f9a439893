//===- Verdict.h - Runs a rule set on one input -----------------*- C++ -*-===//

#ifndef STICKLER_MODEL_VERDICT_H
#define STICKLER_MODEL_VERDICT_H

#include "lang/Evaluator.h"
#include "model/Model.h"

namespace stickler {

/// What a rule reports.
struct Report {
  const Rule *rule = nullptr;
  /// Without any target's prefix.
  std::string message = {};
  std::optional<std::string> note = {};

  /// The message and its note.
  std::string text() const {
    return note ? message + kNoteLead.str() + *note : message;
  }
};

/// Its own report is that of the rule that ended the run, if one did.
struct Verdict : Report {
  enum class Kind : uint8_t {
    Accepted,
    Rejected,
    /// A rule has no value on this input. Generated code rejects it too.
    Fault,
    /// The evaluator reached its step limit, which generated code lacks.
    Undecided,
  };

  Kind kind = Kind::Accepted;
  std::vector<Report> warnings = {};
  /// The expression in the rule file that has the fault.
  llvm::StringRef faultSpan = {};
};

/// Is told of each report, in order, with an evaluator that has the variables
/// as they were then. Those of the rule's loops are bound if `isInLoops`.
using ReportObserver =
    llvm::function_ref<void(const Rule &, const Evaluator &, bool isInLoops)>;

/// `fields` has one value of the right type for each field of the schema.
Verdict evaluate(const RuleSet &ruleSet, llvm::ArrayRef<Value> fields,
                 ReportObserver observe = nullptr);

/// How the verdict on a test's input is wrong. It is empty if the test passes.
std::string describeFailure(const Test &test, const Verdict &verdict);

} // namespace stickler

#endif // STICKLER_MODEL_VERDICT_H
