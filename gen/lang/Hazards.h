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
  LongShift, ///< the count is more than 63
  /// Recorded on the stop of a range: the step past it overflows.
  StepOverflow,
  /// Recorded on a list of a `zip`: it is not as long as the first.
  OtherLength,
};

/// The hazards that could not be ruled out. An operation in a define has those
/// of all its calls, and one that was never examined has them all.
class Hazards {
public:
  bool has(const Expr &expr, Hazard hazard) const {
    return of(expr) & (1U << static_cast<unsigned>(hazard));
  }
  /// Whether `expr` itself, its operands aside, needs a guard.
  bool mayFault(const Expr &expr) const {
    return expr.canFault() &&
           (of(expr) & ((2U << static_cast<unsigned>(Hazard::Failure)) - 1));
  }

  /// From now on, `expr` has only the hazards that are added.
  void examine(const Expr &expr) { bits.try_emplace(&expr, 0); }
  void add(const Expr &expr, Hazard hazard) {
    bits[&expr] |= 1U << static_cast<unsigned>(hazard);
  }
  void add(const Hazards &other) {
    for (auto [expr, more] : other.bits)
      bits[expr] |= more;
  }

private:
  unsigned of(const Expr &expr) const { return bits.lookup_or(&expr, ~0U); }

  llvm::DenseMap<const Expr *, unsigned> bits;
};

/// Follows evaluation symbolically. The caller visits expressions in the order
/// in which they run, and says what it learns on the way.
class HazardFinder {
public:
  /// Records the hazards of `expr`, and then takes it that none has struck.
  Term visit(const Expr &expr);

  /// Runs `body`, and forgets what it learned.
  void aside(llvm::function_ref<void()> body);
  /// The same, and returns whether nothing that it visited could fault.
  bool isSafe(llvm::function_ref<void()> body);
  /// Whether `expr` is sure to have a value here. Unlike `isSafe`, this takes a
  /// `require` that is known to hold for no hazard.
  bool isTotal(const Expr &expr);

  /// Whether `condition`, which must be safe, would hold here.
  bool proves(const Expr &condition);

  /// Runs `body` at a point where `condition` is `truth`.
  void under(Term condition, bool truth, llvm::function_ref<void()> body);
  void assume(Term condition, bool truth = true);

  /// Runs `body` at some iteration of `loops`. Returns terms that together
  /// identify the iterations.
  llvm::SmallVector<Term> visitLoops(llvm::ArrayRef<Loop> loops,
                                     llvm::function_ref<void()> body);

  /// Takes it that, if `gate` holds or is null, `condition` was false in every
  /// iteration of `loops`. They have been visited.
  void assumeNever(llvm::ArrayRef<Loop> loops, const Expr *gate,
                   const Expr &condition);

  /// From now on, tells `report` of each test whose result is certain, and
  /// looks only into the functions that `filter` picks.
  void findCertain(llvm::function_ref<void(const Expr &, bool)> report,
                   llvm::function_ref<bool(const Function &)> filter) {
    onCertain = report;
    looksInto = filter;
  }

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

  Term visitScalar(const Expr &expr, llvm::ArrayRef<Term> operands);
  Term visitList(const Expr &expr, llvm::ArrayRef<Term> operands);
  Term visitControl(const Expr &expr);
  Term visitCall(const Expr &expr, llvm::ArrayRef<Term> arguments);
  Term visitArithmetic(const Expr &expr, llvm::ArrayRef<Term> operands);
  Term visitBits(const Expr &expr, llvm::ArrayRef<Term> operands);
  Term visitIndex(const Expr &expr, Term list, Term index);
  Term visitLoopOp(const Expr &expr);
  Extent visitExtent(const Loop &loop);
  void bindStreams(const Loop &loop, const Extent &extent, Term position);
  void instantiate(Term position);
  void addUniversal(Universal universal);

  /// Records `hazard` unless `safe` is proved. Past a fault's guard it holds.
  void guard(const Expr &expr, Hazard hazard, Term safe);
  void record(const Expr &expr, Hazard hazard);
  int64_t numberOf(const void *symbol) {
    return symbols.try_emplace(symbol, symbols.size()).first->second;
  }

  Facts facts;
  Hazards found;
  Environment environment;
  /// Number the free variables and functions, and the strings.
  llvm::DenseMap<const void *, int64_t> symbols;
  std::map<llvm::StringRef, int64_t> strings;
  std::vector<Universal> universals;
  /// What each `all` being true, or `any` being false, would say.
  llvm::DenseMap<Term, Universal> quantifiers;
  /// How many loops are open. It names the next loop's position.
  int64_t loopDepth = 0;
  /// True while an earlier claim is being restated: it has run already.
  bool isRestating = false;
  bool trustsRequire = false;
  unsigned faultsFound = 0;
  llvm::function_ref<void(const Expr &, bool)> onCertain;
  llvm::function_ref<bool(const Function &)> looksInto;
};

} // namespace stickler

#endif // STICKLER_LANG_HAZARDS_H
