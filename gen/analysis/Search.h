//===- Search.h - Finds the smallest input with a property ------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_SEARCH_H
#define STICKLER_ANALYSIS_SEARCH_H

#include "analysis/Analyses.h"
#include "analysis/Encoder.h"

namespace stickler {

/// What some steps do with an input.
struct Outcome {
  Smt accepted;
  /// Whether the run stays within the bound. The rest means nothing otherwise.
  Smt inReach;
  /// For each rule: it ends the run, and it does so with a fault.
  std::map<const Rule *, Smt> ends, faults;
};

/// All inputs whose lists have at most some length.
class World {
public:
  World(z3::context &context, llvm::ArrayRef<Variable> unknowns,
        unsigned listBound, unsigned rangeBound);

  /// Lets `variables` stand for the unknowns of their names.
  void bind(llvm::ArrayRef<const Variable *> variables);
  void bind(const Variable &variable, llvm::StringRef name);
  Smt truth() { return context.bool_val(true); }
  const Outcome &run(const RuleSet &set);
  /// `set` is given what it assumes, and stays within the bound.
  Smt admits(const RuleSet &set);
  Smt accepts(const RuleSet &set) {
    return both(admits(set), run(set).accepted);
  }
  /// The value of a placeholder of `rule`, on inputs that the rule rejects.
  Symbolic placeholder(const RuleSet &set, const Rule &rule, const Expr &value);
  /// How many lengths and values differ from those of `input`.
  Smt distanceFrom(const Input &input);

  Encoder encoder;

private:
  friend class Search;

  Symbolic declare(const std::string &name, Type type, unsigned listBound);
  const Outcome &run(const std::vector<const Step *> &steps,
                     const Schema &schema);
  /// `rule` fails, in an iteration of its loops that `runs`.
  Smt failure(const Rule &rule, const Smt &runs);
  Smt distance(const Symbolic &unknown, const Value &value, Type type);

  z3::context &context;
  z3::expr_vector domain;
  std::vector<std::pair<Variable, Symbolic>> unknowns;
  std::map<const void *, Outcome> outcomes;
};

struct Answer {
  enum class Kind : uint8_t { None, Found, Unknown } kind;
  Input input = {};
  /// Why it is unknown.
  std::string reason = {};

  bool isFound() const { return kind == Kind::Found; }
  bool isUnknown() const { return kind == Kind::Unknown; }
};

class Search {
public:
  using Question = llvm::function_ref<Smt(World &)>;
  /// Confirms on the evaluator that an input answers the question.
  using Replay = llvm::function_ref<bool(const Input &)>;

  Search(std::vector<Variable> unknowns, SearchOptions options);

  /// Any input for which `question` holds.
  Answer any(Question question, Replay replay);
  /// The first such input in a total order, so that the result does not depend
  /// on the solver: by its longest list, by `cost`, by its number of elements,
  /// and then value by value in the order 0, 1, -1, 2, -2...
  Answer smallest(Question question, Replay replay, Question cost = nullptr,
                  unsigned leastListBound = 0);

  /// Why nothing can be claimed, if no input is within `reach`: every claim
  /// about those inputs would hold.
  std::optional<std::string> findVacuity(Question reach);

private:
  Answer find(Question question, Replay replay, Question cost,
              unsigned leastListBound, bool minimize);
  World &world(unsigned listBound);
  z3::solver makeSolver(World &world, const Smt &formula, bool isExact);

  z3::context context;
  std::vector<Variable> unknowns;
  SearchOptions options;
  std::map<unsigned, std::unique_ptr<World>> worlds;
};

/// `variables`, each name once.
std::vector<Variable> unknownsOf(llvm::ArrayRef<const Variable *> variables);

} // namespace stickler

#endif // STICKLER_ANALYSIS_SEARCH_H
