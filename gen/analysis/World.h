//===- World.h - Inputs and rule sets as solver formulas --------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_WORLD_H
#define STICKLER_ANALYSIS_WORLD_H

#include "analysis/Encoder.h"
#include "model/Input.h"

namespace stickler {

/// The steps that a question wants passed. Most have no bearing on the answer,
/// so each is left out of the formula until it rejects an input that was found.
struct Premises {
  /// Takes in a step that `input` fails, and returns whether there was one.
  bool refine(const Input &input);

  /// What the last formula was to hold.
  std::vector<RuleSet> asked;
  llvm::DenseSet<const Step *> active;
  bool areAllActive = false;
};

/// What one step does with an input. It means nothing if that is `beyond`.
struct Outcome {
  Encoder::Events events;
  /// By a message or by a fault, and the position of the rule that does so.
  Smt ends, position;
};

/// All the inputs that one encoder can speak of.
class World {
public:
  struct Result {
    Encoder::Events events;
    Symbolic value;
  };

  World(std::unique_ptr<Encoder> encoder, llvm::ArrayRef<Variable> unknowns,
        Premises &premises);

  /// Lets `variables` stand for the unknowns of their names.
  void bind(llvm::ArrayRef<const Variable *> variables);
  void bind(const Variable &variable, llvm::StringRef name);
  const Symbolic &unknown(llvm::StringRef name) const;
  Smt truth() { return encoder.truth(); }
  Result evaluate(const Expr &expr);
  /// Whether `claim` applies and does not hold.
  Result breaks(const Rule &claim);

  /// A warning ends the step only with `stopsAtWarning`.
  const Outcome &run(const RuleSet &set, const Step &step,
                     bool stopsAtWarning = false);
  /// These have premises, so a formula must not negate them.
  Smt isGiven(const RuleSet &set) { return passes(set, set.given); }
  Smt accepts(const RuleSet &set) { return passes(set, set.steps); }
  Smt admits(const RuleSet &set) { return both(isGiven(set), accepts(set)); }
  Smt reaches(const RuleSet &set, const Rule &rule);
  Smt endsAt(const RuleSet &set, const Rule &rule);
  /// Whether `rule` ends its step, if that step is run.
  Smt endsOwnStep(const RuleSet &set, const Rule &rule);
  /// Whether `rule`, which only warns, does so if its step is run.
  Smt warns(const RuleSet &set, const Rule &rule);
  /// On inputs that end at `rule`: whether they do so with a fault.
  Smt isFault(const RuleSet &set, const Rule &rule) {
    return run(set, stepOf(set, rule)).events.fault;
  }
  /// The value of a placeholder of `rule`, on inputs that the rule rejects.
  Symbolic placeholder(const RuleSet &set, const Rule &rule, const Expr &value);
  /// How many lengths and values differ from those of `input`, in a bounded
  /// world.
  Smt distanceFrom(const Input &input);

  Encoder &encoder;
  std::vector<std::pair<Variable, Symbolic>> unknowns;

private:
  Smt passes(const RuleSet &set, llvm::ArrayRef<const Step *> steps);
  Smt fails(const Rule &rule);
  Encoder::Stop check(llvm::ArrayRef<Rule> rules, bool stopsAtWarning);
  Smt distance(const Symbolic &unknown, const Value &value, Type type);

  std::unique_ptr<Encoder> owned;
  Premises &premises;
  std::map<std::pair<const Step *, bool>, Outcome> outcomes;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_WORLD_H
