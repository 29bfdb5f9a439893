//===- Analyses.h - Questions about rule files ------------------*- C++ -*-===//
//
// Every input in a result has been replayed on the evaluator. A question that
// the solver leaves open is listed in `unknowns`, and nothing is claimed of it.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_ANALYSES_H
#define STICKLER_ANALYSIS_ANALYSES_H

#include "model/Input.h"

#include "llvm/ADT/StringSet.h"

namespace stickler {

struct SearchOptions {
  /// The longest list, and the most iterations of a `range`, that are searched
  /// whether or not anything suggests them.
  unsigned bound = 6;
  /// For one answer.
  unsigned timeoutSeconds = 30;
  /// Is told what the solver works on, from any thread.
  std::function<void(const llvm::Twine &)> progress = [](const llvm::Twine &) {
  };
  /// Whether an input must be the smallest, and so the same for every solver.
  bool minimizes = true;
};

/// `handler` is told of an error inside the solver, and must not return.
void onSolverError(void (*handler)(llvm::StringRef));

struct Answer;

/// How far the claims go that something does not exist.
struct Reach {
  /// Takes account of an answer on `subject`, and returns whether it found an
  /// input.
  bool note(const Answer &answer, const llvm::Twine &subject = "");

  /// Whether some claim holds only within the bound, or is unknown.
  bool isBounded = false;
  std::vector<std::string> unknowns;
};

/// An input, and the message with which `rule` rejects it.
struct Witness {
  llvm::StringRef rule;
  Input input;
  std::string message;
  /// Whether no caller should pass the input, since it breaks a `given` rule.
  bool breaksGiven = false;
};

/// A rule, a function or a setting that gives something else than it did.
struct Change {
  std::string name;
  /// Where it is in the new version.
  llvm::StringRef span;
  /// Missing if there is none, or none was found. The two texts are then what
  /// the files say.
  std::optional<Input> input;
  std::string before, after;
};

struct SetDiff {
  /// The rule of a newly accepted input is the old one that rejected it.
  std::vector<Witness> newlyAccepted, newlyRejected;
  /// For inputs that both reject: another message of one rule, and another rule
  /// or a fault in place of a message.
  std::vector<Change> messages, failures;
  std::vector<llvm::StringRef> addedFields, removedFields, movedFields,
      retypedFields;
  std::vector<llvm::StringRef> addedRules, removedRules, movedRules;
  bool changesGiven = false;
  Reach reach;

  /// Of the inputs that are accepted: equivalent, stricter, looser,
  /// incomparable or unknown.
  llvm::StringRef verdict() const;
  bool hasChanges() const;
};

SetDiff diffRuleSets(const RuleSet &before, const RuleSet &after,
                     const SearchOptions &options);

struct Changes {
  std::vector<Change> changes;
  Reach reach;
};

/// Compares the formulas, exports and drawn functions that both models have, by
/// name.
Changes diffFunctions(const Model &before, const Model &after,
                      const SearchOptions &options);

/// Compares what the properties claim that both models have.
Changes diffProperties(const Model &before, const Model &after,
                       const SearchOptions &options);

struct SettingsDiff {
  std::vector<Change> changes;
  /// The owners that only one version has.
  std::vector<const Settings *> added, removed;
  /// The targets that now have another set, before and after.
  std::vector<std::pair<const Settings *, const Settings *>> retargeted;
};

/// Leaves out the targets and properties of which `selects` takes no set.
SettingsDiff diffSettings(const Model &before, const Model &after,
                          llvm::function_ref<bool(const RuleSet &)> selects);

/// What a rewording can change in generated code although every result stays
/// the same, for the targets that both models have.
std::vector<Change>
diffInterfaces(const Model &before, const Model &after,
               llvm::function_ref<bool(const RuleSet &)> selects);

/// The tests that only one version has, of the sets that `selects` takes.
struct TestsDiff {
  std::vector<const Test *> added, removed;
};

TestsDiff diffTests(const Model &before, const Model &after,
                    llvm::function_ref<bool(const RuleSet &)> selects);

struct Finding {
  enum class Kind : uint8_t { NeverFires, AcceptsNothing, Fault, Unknown } kind;
  /// The name of the rule, set or export, and the text in the file that is at
  /// fault.
  llvm::StringRef name, span;
  std::string message;
  std::optional<Input> input = {};
};

struct Findings {
  std::vector<Finding> list;
  bool isBounded = false;
};

/// Looks at the rules of `set`, with `withBase` at those that it inherits too,
/// and at the exports of its checkers.
Findings lint(const Model &model, const RuleSet &set, bool withBase,
              const SearchOptions &options);

struct Proof {
  enum class Kind : uint8_t { Proved, Refuted, Vacuous, Unknown } kind;
  bool isBounded = false;
  Input counterexample = {};
  /// The property's message, or why it is unknown.
  std::string message = {};
};

Proof prove(const Property &property, const SearchOptions &options);

struct Example {
  const Rule *rule;
  /// The smallest input that the rule rejects or warns of, if there is any.
  std::optional<Witness> rejected;
  /// The nearest one that the set accepts, with no warning of this rule.
  std::optional<Input> accepted;
  /// Why one of the two is missing though it may exist. None is given that may
  /// not be the smallest.
  std::string gap = {};
};

std::vector<Example> findExamples(const RuleSet &set, bool withBase,
                                  const SearchOptions &options);

} // namespace stickler

#endif // STICKLER_ANALYSIS_ANALYSES_H
