//===- Alignment.h - Proves that offsets start a stick ----------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_BOUNDS_ALIGNMENT_H
#define STICKLER_PASSES_SPYRE_BOUNDS_ALIGNMENT_H

#include "bounds/Offset.h"

namespace stickler {

/// The attribute that says what an argument is a multiple of, and its name in
/// KTIR that has nothing of `tt`.
constexpr llvm::StringLiteral kTritonDivisibility = "tt.divisibility",
                              kDivisibility = "stickler.divisibility";

/// Proves offsets to be multiples of a stick width, even if they wrap.
class Alignment {
public:
  bool isMultiple(const Offset &offset, int64_t width) {
    return divisor(offset, offset.expr, width, 0) == width;
  }

private:
  /// These return a divisor of `width` that the value is a multiple of.
  int64_t divisor(const Offset &offset, mlir::AffineExpr expr, int64_t width,
                  unsigned depth);
  int64_t divisor(mlir::Value value, int64_t width, unsigned depth);
  int64_t divisorOfResult(mlir::Operation *op, int64_t width, unsigned depth);
  int64_t divisorOfArgument(mlir::BlockArgument argument, int64_t width,
                            unsigned depth);

  llvm::DenseMap<std::pair<mlir::Value, int64_t>, int64_t> known;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_BOUNDS_ALIGNMENT_H
