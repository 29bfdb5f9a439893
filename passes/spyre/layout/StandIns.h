//===- StandIns.h - Numbers for values that only a run knows ----*- C++ -*-===//
//
// A distinct prime stands for each unknown factor of a size, stride or offset.
// A rule on numbers can then tell whether one such product always equals or
// divides another.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_STANDINS_H
#define STICKLER_PASSES_SPYRE_LAYOUT_STANDINS_H

#include "mlir/IR/OpDefinition.h"

#include <map>

namespace stickler {

class StandIns {
public:
  /// No prime will divide a constant of `function`, be it in an attribute.
  explicit StandIns(mlir::Operation *function) : function(function) {}

  int64_t get(mlir::Value value, unsigned depth = 0);
  /// `numbers`, with the next of `values` for each that is dynamic.
  llvm::SmallVector<int64_t> get(llvm::ArrayRef<int64_t> numbers,
                                 mlir::ValueRange values);

private:
  void findConstants();
  int64_t compute(mlir::Value value, unsigned depth);
  /// `factor` times a prime that has not been used.
  int64_t withNewPrime(int64_t factor = 1);

  mlir::Operation *function;
  /// Found when the first prime is asked for.
  llvm::DenseSet<uint64_t> constants;
  int64_t lastPrime = 1;
  llvm::DenseMap<mlir::Value, int64_t> known;
  /// By the name, attributes and operands of a pure op.
  std::map<std::tuple<const void *, const void *, llvm::SmallVector<int64_t>>,
           int64_t>
      computed;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_STANDINS_H
