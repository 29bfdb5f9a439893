//===- Evaluator.h - Computes the values of expressions ---------*- C++ -*-===//

#ifndef STICKLER_LANG_EVALUATOR_H
#define STICKLER_LANG_EVALUATOR_H

#include "lang/Fault.h"

#include "llvm/ADT/DenseMap.h"

namespace stickler {

/// The reference meaning of expressions: Python's, except that a result which
/// needs more than 64 bits is a fault. The first fault is kept, and after it
/// every result is meaningless. One evaluator takes at most `kMaxSteps` steps.
class Evaluator {
public:
  /// A field is bound once, before anything is evaluated.
  void bind(const Variable &variable, Value value) {
    values[&variable] = std::move(value);
  }

  Value evaluate(const Expr &expr);
  bool holds(const Expr &expr) { return evaluate(expr).number() != 0; }
  /// The message, and then its note if it has one.
  std::string format(const Message &message);
  std::string format(llvm::ArrayRef<Message::Piece> pieces);

  /// Runs `body` for each iteration of `loops`, until it returns false or there
  /// is a fault. Returns whether the loops ran to their end.
  bool iterate(llvm::ArrayRef<Loop> loops, llvm::function_ref<bool()> body);

  /// Is told the operands of each test for equality or membership.
  llvm::function_ref<void(const Value &, const Value &)> onEqualityTest;

  /// What a message has around an IR type.
  llvm::StringRef typeQuote = "'";

  /// Goes on after a fault, with each variable as it was then.
  void resume() {
    firstFault.reset();
    results.clear();
    steps = 0;
  }

  const std::optional<Fault> &fault() const { return firstFault; }
  uint64_t stepsTaken() const { return steps; }

private:
  Value evaluateControl(const Expr &expr);
  Value evaluateLoops(const Expr &expr);
  Value apply(const Expr &expr, llvm::ArrayRef<Value> operands);
  Value applyToList(const Expr &expr, llvm::ArrayRef<Value> operands);
  Value arithmetic(Op op, const Expr &expr, int64_t left, int64_t right);

  Value shift(const Expr &expr, int64_t value, int64_t count);
  /// The int that has this magnitude.
  Value fit(const Expr &expr, uint64_t magnitude);

  /// Counts `cost` steps for `expr`, and returns whether all is still well.
  bool spend(const Expr &expr, uint64_t cost);
  Value fail(Fault::Kind kind, const Expr &expr);

  llvm::DenseMap<const Variable *, Value> values;
  /// Of the functions without parameters, which depend on the fields alone.
  llvm::DenseMap<const Function *, Value> results;
  std::optional<Fault> firstFault;
  uint64_t steps = 0;
};

} // namespace stickler

#endif // STICKLER_LANG_EVALUATOR_H
