//===- Hazards.h - Finds the operations that need a guard -------*- C++ -*-===//

#ifndef STICKLER_LANG_HAZARDS_H
#define STICKLER_LANG_HAZARDS_H

#include "lang/Facts.h"

#include "llvm/ADT/DenseMap.h"

namespace stickler {

/// Something that may happen when an operation is evaluated.
enum class Hazard : uint8_t {
  // These are faults.
  Overflow,
  ZeroDivisor,
  IndexTooLow,
  IndexTooHigh,
  Failure, ///< the one fault of any other operation

  // These only decide how plainly the operation can be written.
  NegativeLeft,  ///< the dividend, the start or the operand is negative
  NegativeRight, ///< the divisor, the index or the stop is negative
  NegativeResult,
  /// Recorded on the stop of a range: the step past it overflows.
  StepOverflow,
  /// Recorded on a list of a `zip`: it is not as long as the first.
  OtherLength,
};

/// The hazards that could not be ruled out. An operation in a define has those
/// of all its calls.
class Hazards {
public:
  bool has(const Expr &expr, Hazard hazard) const {
    return bits.lookup(&expr) & (1U << static_cast<unsigned>(hazard));
  }
  void add(const Expr &expr, Hazard hazard) {
    bits[&expr] |= 1U << static_cast<unsigned>(hazard);
  }
  /// Whether `expr` itself, its operands aside, needs a guard.
  bool mayFault(const Expr &expr) const {
    return bits.lookup(&expr) &
           ((2U << static_cast<unsigned>(Hazard::Failure)) - 1);
  }

private:
  llvm::DenseMap<const Expr *, unsigned> bits;
};

/// Follows evaluation symbolically. The caller visits expressions in the order
/// in which they run, and says what it learns on the way.
class HazardFinder {
public:
  /// Records the hazards of `expr`, and then takes it that none has struck.
  Term visit(const Expr &expr);

  /// Records the hazards of `expr`, which may not be evaluated here at all.
  void probe(const Expr &expr) {
    Facts::Scope scope(facts);
    visit(expr);
  }

  /// Runs `body` at a point where `condition` is `truth`.
  void under(Term condition, bool truth, llvm::function_ref<void()> body);
  void assume(Term condition, bool truth = true);

  /// Runs `body` at some iteration of `loops`. Returns terms that together
  /// identify the iterations.
  llvm::SmallVector<Term> visitLoops(llvm::ArrayRef<Loop> loops,
                                     llvm::function_ref<void()> body);

  /// Takes it that in every iteration of `loops`, which have been visited,
  /// `claim` held if `condition` did. `condition` may be null.
  void assumeForAll(llvm::ArrayRef<Loop> loops, const Expr *condition,
                    const Expr &claim);
  /// Visits `claim` under `condition`, which may be null, and calls `otherwise`
  /// where it is false. Returns the term for "condition implies claim".
  Term visitImplication(const Expr *condition, const Expr &claim,
                        llvm::function_ref<void()> otherwise = nullptr);

  const Hazards &hazards() const { return found; }

private:
  using Environment = llvm::SmallDenseMap<const Variable *, Term>;

  /// A claim about every iteration of one loop.
  struct Universal {
    const Loop *loop;
    const Expr *condition;
    const Expr *claim;
    bool truth;
    Environment environment;
  };

  /// The positions of a loop: from `start`, and below each of `stops`.
  struct Extent {
    Term start;
    llvm::SmallVector<Term, 2> stops;
    /// The list of each stream, where it has one.
    llvm::SmallVector<Term, 2> lists;
  };

  Term visitControl(const Expr &expr);
  Term visitCall(const Expr &expr, llvm::ArrayRef<Term> arguments);
  Term visitArithmetic(const Expr &expr, llvm::ArrayRef<Term> operands);
  Term visitIndex(const Expr &expr, Term list, Term index);
  Term visitLoopOp(const Expr &expr);
  Extent visitExtent(const Loop &loop);
  void bindStreams(const Loop &loop, const Extent &extent, Term position);
  void instantiate(Term position);
  void addUniversal(Universal universal);

  /// Records `hazard` unless `safe` is proved. Past a fault's guard it holds.
  void guard(const Expr &expr, Hazard hazard, Term safe);
  void record(const Expr &expr, Hazard hazard);

  Facts facts;
  Hazards found;
  Environment environment;
  /// Numbers the free variables, and the strings, in order of first use.
  llvm::DenseMap<const Variable *, int64_t> freeVariables;
  std::map<llvm::StringRef, int64_t> strings;
  std::vector<Universal> universals;
  /// What each `all` being true, or `any` being false, would say.
  llvm::DenseMap<Term, Universal> quantifiers;
  /// How many loops are open. It names the next loop's position.
  int64_t loopDepth = 0;
  /// True while an earlier claim is being restated: it has run already.
  bool isRestating = false;
};

} // namespace stickler

#endif // STICKLER_LANG_HAZARDS_H
