//===- Offset.h - Where an access starts on one dim -------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_BOUNDS_OFFSET_H
#define STICKLER_PASSES_SPYRE_BOUNDS_OFFSET_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/ValueRange.h"

namespace stickler {

/// How many ops are followed back from a value. Past that it is unknown.
constexpr unsigned kMaxDepth = 64;

/// An affine expression over `operands`: its dims, then its symbols.
struct Offset {
  mlir::AffineExpr expr;
  mlir::ValueRange operands;
  unsigned dimCount;

  mlir::Value operandOf(mlir::AffineExpr dimOrSymbol) const {
    if (auto dim = mlir::dyn_cast<mlir::AffineDimExpr>(dimOrSymbol))
      return operands[dim.getPosition()];
    return operands[dimCount + mlir::cast<mlir::AffineSymbolExpr>(dimOrSymbol)
                                   .getPosition()];
  }
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_BOUNDS_OFFSET_H
