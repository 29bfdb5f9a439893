//===- Analyses.h - Questions about rule files ------------------*- C++ -*-===//
//
// Every input in a result has been replayed on the evaluator. A question that
// the solver leaves open is listed in `unknowns`, and nothing is claimed of it.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_ANALYSES_H
#define STICKLER_ANALYSIS_ANALYSES_H

#include "analysis/Input.h"

#include "llvm/ADT/StringSet.h"

namespace stickler {

struct SearchOptions {
  /// The longest list in an input, and the most iterations of a `range`.
  unsigned bound = 6;
  /// For one call of the solver.
  unsigned timeoutSeconds = 30;
  /// Is told what the solver works on.
  std::function<void(const llvm::Twine &)> progress = [](const llvm::Twine &) {
  };
};

/// An input, and the message with which `rule` rejects it.
struct Witness {
  llvm::StringRef rule;
  Input input;
  std::string message;
};

/// A rule or a function that gives something else than it did.
struct Change {
  llvm::StringRef name;
  /// Missing if none was found, and then the two texts are the templates.
  std::optional<Input> input;
  std::string before, after;
};

struct SetDiff {
  /// The rule of a newly accepted input is the old one that rejected it.
  std::vector<Witness> newlyAccepted, newlyRejected;
  std::vector<Change> messages;
  std::vector<llvm::StringRef> addedFields, removedFields;
  std::vector<llvm::StringRef> addedRules, removedRules, movedRules;
  /// Only inputs that pass the `given` rules of both are compared.
  bool changesGiven = false;
  std::vector<std::string> unknowns;

  /// equivalent, stricter, looser, incomparable or unknown.
  llvm::StringRef verdict() const;
};

SetDiff diffRuleSets(const RuleSet &before, const RuleSet &after,
                     const SearchOptions &options);

struct FunctionDiff {
  std::vector<Change> changes;
  std::vector<std::string> unknowns;
  /// Owns the names in `changes` that no model has.
  llvm::StringSet<> names;
};

/// Compares the formulas and exports that both models have, by name.
FunctionDiff diffFunctions(const Model &before, const Model &after,
                           const SearchOptions &options);

struct Finding {
  enum class Kind : uint8_t { NeverFires, AcceptsNothing, Fault, Unknown } kind;
  /// The rule's or the set's name, and the text in the file that is at fault.
  llvm::StringRef name, span;
  std::string message;
  std::optional<Input> input = {};
};

/// With `withBase`, also looks at the rules that `set` inherits.
std::vector<Finding> lint(const RuleSet &set, bool withBase,
                          const SearchOptions &options);

struct Proof {
  enum class Kind : uint8_t { Proved, Refuted, Unknown } kind;
  Input counterexample = {};
  /// The property's message, or why it is unknown.
  std::string message = {};
};

Proof prove(const Property &property, const SearchOptions &options);

struct Example {
  const Rule *rule;
  /// The smallest input that the rule rejects, if it rejects any.
  std::optional<Witness> rejected;
  /// The nearest one that the set accepts.
  std::optional<Input> accepted;
};

/// Fails rather than give an example that may not be the smallest.
llvm::Expected<std::vector<Example>>
findExamples(const RuleSet &set, bool withBase, const SearchOptions &options);

} // namespace stickler

#endif // STICKLER_ANALYSIS_ANALYSES_H
