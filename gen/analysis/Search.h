//===- Search.h - Finds an input, or shows that there is none ---*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_SEARCH_H
#define STICKLER_ANALYSIS_SEARCH_H

#include "analysis/Analyses.h"
#include "analysis/Hints.h"
#include "analysis/Solver.h"
#include "analysis/World.h"

namespace stickler {

struct Answer {
  enum class Kind : uint8_t {
    Found,
    /// There is no such input, of any size.
    None,
    /// There is none within the bound.
    Bounded,
    Unknown,
  } kind;
  Input input = {};
  /// Why it is unknown.
  std::string reason = {};

  bool isFound() const { return kind == Kind::Found; }
  bool isUnknown() const { return kind == Kind::Unknown; }
  /// Whether it says anything of longer lists, or needs not.
  bool isFinal() const { return isFound() || kind == Kind::None; }
};

struct Query {
  using Question = llvm::function_ref<Smt(World &)>;
  /// Confirms on the evaluator that an input answers the question.
  using Replay = llvm::function_ref<bool(const Input &)>;

  /// What the caller needs, which decides what is tried and in what order.
  enum class Aim : uint8_t {
    /// The smallest input within the bound.
    Example,
    /// The smallest input, or else a proof.
    Proof,
    /// Any input, which most likely exists; or else a proof.
    Existence,
  };

  Aim aim;
  Question question;
  Replay replay;
  /// Inputs are ordered so that the result does not depend on the solver: by
  /// their longest list, by `cost`, by their number of elements, and then value
  /// by value in the order 0, 1, -1, 2, -2...
  Question cost = nullptr;
  /// Lists up to this length count as equally long.
  unsigned leastLength = 0;
};

class Search {
public:
  Search(std::vector<Variable> unknowns, Hints hints, SearchOptions options);

  /// Takes at most the timeout.
  Answer ask(const Query &query);
  /// An input that passes the `given` rules of `set`, and that `rule` ends with
  /// a verdict of this kind. A warning counts as a rejection.
  Answer findEnding(Query::Aim aim, const RuleSet &set, const Rule &rule,
                    Verdict::Kind kind);
  /// An input that answers `query`, and `wish` too if one within the bound can.
  Answer prefer(const Query &query, Query::Question wish, Query::Replay isMet);

  /// Applies to the encoders that are made from now on.
  std::function<bool(const Fault &)> excuses;

private:
  /// Looks among the inputs of `scope`. Past the bound, effort is limited.
  Answer solve(const Query &query, Scope scope);
  Answer solveOnce(const Query &query, Scope scope, Query::Question narrow);
  /// The question for lists of any length.
  std::optional<Smt> generalize(const Query &query);
  bool prove(const Query &query);
  /// Looks where the constants of the rules point.
  std::optional<Input> reachOut(const Query &query, bool hasLists);
  /// Nothing if the formula is too large.
  std::optional<Smt> encode(std::unique_ptr<World> &world,
                            Query::Question question);
  bool isLate() const { return std::chrono::steady_clock::now() >= deadline; }
  Answer giveUp(const llvm::Twine &reason) const;

  Context context;
  std::vector<Variable> unknowns;
  Hints hints;
  SearchOptions options;
  std::map<Scope, std::unique_ptr<World>> worlds;
  std::unique_ptr<World> general;

  // Of the present query.
  Deadline deadline;
  Premises premises;
  bool metLongRange = false;
};

/// `variables`, each name once.
std::vector<Variable> unknownsOf(llvm::ArrayRef<const Variable *> variables);

} // namespace stickler

#endif // STICKLER_ANALYSIS_SEARCH_H
