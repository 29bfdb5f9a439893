//===- Facts.h - What is known at one point of a rule -----------*- C++ -*-===//
//
// A small, sound and incomplete prover for bounds: intervals, differences of
// two terms, and unit propagation. It needs no solver, and the work for one
// question is bounded, so generated code is the same on every machine.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LANG_FACTS_H
#define STICKLER_LANG_FACTS_H

#include "lang/Expr.h"

#include <functional>
#include <map>

namespace stickler {

/// Holds sums and products of two 64-bit ints.
using Wide = __int128;

struct Interval {
  Wide low = INT64_MIN;
  Wide high = INT64_MAX;

  bool fitsInt() const { return low >= INT64_MIN && high <= INT64_MAX; }
};

/// A symbolic value. Equal terms have equal values.
using Term = unsigned;

class Facts {
public:
  /// Forgets, when it ends, what was assumed during its life.
  class Scope {
  public:
    explicit Scope(Facts &facts) : facts(facts), mark(facts.undo.size()) {}
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();

  private:
    Facts &facts;
    size_t mark;
  };

  /// The term for `op` on `operands`. `tag` tells apart terms that are alike.
  Term term(Op op, llvm::ArrayRef<Term> operands, int64_t tag = 0);
  Term constant(int64_t value) { return term(Op::Constant, {}, value); }
  Term less(Term a, Term b) { return term(Op::Less, {a, b}); }
  Term lessEqual(Term a, Term b) { return negation(less(b, a)); }
  Term equal(Term a, Term b);
  Term negation(Term a);
  Term length(Term list);
  Term member(Term record, int64_t position);
  Term isNone(Term optional);
  Term unwrap(Term optional);

  /// Takes `condition` to have the value `truth`. `onAtom` is told of each
  /// part of it that is decided by this and is not a connective.
  void assume(Term condition, bool truth = true,
              llvm::function_ref<void(Term, bool)> onAtom = nullptr);
  void restrict(Term term, Interval bounds);
  void onForget(std::function<void()> action) {
    undo.push_back(std::move(action));
  }

  bool proves(Term condition);
  Interval range(Term term);
  /// The range that an arithmetic term would have in unbounded ints.
  Interval exactRange(Term term);

private:
  /// `this term <= other + slack` in `above`, and the converse in `below`.
  struct Edge {
    Term other;
    Wide slack;
  };

  struct Node {
    Op op;
    llvm::SmallVector<Term, 2> operands;
    int64_t tag;
    Interval bounds = {};
    std::optional<bool> truth = {};
    std::vector<Edge> above = {}, below = {};
    bool isBeingBounded = false;
  };

  void assumeAtom(Term condition, bool truth);
  void assumeAtMost(Term a, Term b, Wide slack);
  /// Bounds a term that one of `choices` sets equal to a constant, if all do.
  void assumeAmong(llvm::ArrayRef<Term> choices);
  void propagate();
  std::optional<bool> decide(Term condition);

  Interval bound(Term term);
  Interval boundByStructure(Term term);
  /// An upper bound on `a - b`.
  Wide gap(Term a, Term b);
  /// Splits `term` into a base and a constant that is added to it.
  std::pair<Term, Wide> splitOffset(Term term) const;

  std::deque<Node> nodes;
  std::map<std::tuple<Op, int64_t, std::vector<Term>>, Term> index;
  /// Connectives with a known value, of whose operands one must settle it.
  std::vector<std::pair<Term, bool>> clauses;
  std::vector<std::function<void()>> undo;
  /// The steps left for the current question.
  int fuel = 0;
};

} // namespace stickler

#endif // STICKLER_LANG_FACTS_H
