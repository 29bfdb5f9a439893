//===- Offsets.h - What is known of the offset of an access -----*- C++ -*-===//
//
// Like Triton, this takes it that the arithmetic of an offset does not wrap.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_OFFSETS_H
#define STICKLER_PASSES_SPYRE_OFFSETS_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/ValueRange.h"

namespace stickler {

/// An affine expression over `operands`: its dims, then its symbols.
struct Offset {
  mlir::AffineExpr expr;
  mlir::ValueRange operands;
  unsigned dimCount;

  /// `value` must outlive the result.
  static Offset of(const mlir::Value &value);

  mlir::Value operandOf(mlir::AffineExpr dimOrSymbol) const;
  std::optional<int64_t> getConstant() const;
};

/// Proves offsets to be multiples of a stick width.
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

/// Reports at `access` a block that is certain to leave its tensor on `dim`.
mlir::LogicalResult verifyInside(mlir::Operation *access, unsigned dim,
                                 const Offset &start, int64_t block,
                                 int64_t size);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_OFFSETS_H
