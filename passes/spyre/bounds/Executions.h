//===- Executions.h - The integers that an op can see -----------*- C++ -*-===//
//
// A range analysis knows each value alone, and only which values may occur.
// This keeps how they depend on loop counters and on each other, so it can
// follow a branch's condition, and tell that a value does occur. What it cannot
// follow, it bounds by the range analysis.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_BOUNDS_EXECUTIONS_H
#define STICKLER_PASSES_SPYRE_BOUNDS_EXECUTIONS_H

#include "bounds/Constraints.h"
#include "bounds/Offset.h"

#include "mlir/IR/Operation.h"

namespace stickler {

/// One point for each time that an op runs.
class Executions : public Constraints {
public:
  /// Gives the signed values that an integer can have, if it knows.
  using Ranges = llvm::function_ref<std::optional<Interval>(mlir::Value)>;

  Executions(mlir::Operation *op, Ranges ranges);

  /// The signed value of an offset of the op, or of an integer that it sees.
  Term get(const Offset &offset);
  Term get(mlir::Value value);
  /// The value of `expr`, given that of each dim and symbol.
  Term evaluate(mlir::AffineExpr expr,
                llvm::function_ref<Term(mlir::AffineExpr)> getLeaf);

private:
  // What holds in a region.
  void enter(mlir::Region &region);
  void enterFor(mlir::Operation *op);
  void enterWhile(mlir::Operation *op);
  Cases getCases(mlir::Value condition, bool truth);
  Cases compare(mlir::Operation *op, bool truth);

  // Values. Those that are optional may lie outside their type.
  Term read(mlir::Value value);
  Term readUnsigned(mlir::Value value);
  std::optional<Term> readArgument(mlir::BlockArgument argument);
  std::optional<Term> readResult(mlir::OpResult result);
  std::optional<Term> readDivision(mlir::Operation *op);
  /// Some multiple of `divisor`.
  Term readUnknown(mlir::Value value, const Number &divisor);

  Term choose(const Cases &when, const Term &value, const Cases &otherwise,
              const Term &other);
  Term divideDown(const Term &dividend, const Number &divisor);
  bool isWithin(const Term &term, const Interval &limits) const;
  /// The counters of the loops around `region`, and of its own.
  std::vector<Term> getCounters(mlir::Region *region) const;

  Ranges ranges;
  llvm::DenseMap<mlir::Value, Term> terms;
  /// By loop: how many iterations came before this one.
  llvm::DenseMap<mlir::Operation *, Term> counters;
  /// How many more ops may be followed for the present question.
  unsigned budget = 0;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_BOUNDS_EXECUTIONS_H
