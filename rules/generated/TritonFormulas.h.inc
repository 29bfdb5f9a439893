// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it after the checker declarations, outside any namespace.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"

namespace mlir::triton {

// The index in the tensor of index k in a block.
inline mlir::AffineExpr applyCoordinate(mlir::AffineExpr k,
                                        mlir::AffineExpr start) {
  return start + k;
}

inline mlir::Value applyCoordinate(mlir::OpBuilder &builder, mlir::Location loc,
                                   mlir::Value k, mlir::Value start) {
  return mlir::arith::AddIOp::create(builder, loc, start, k);
}

// How many elements an index adds to the base.
inline mlir::AffineExpr applyDistance(mlir::AffineExpr x,
                                      mlir::AffineExpr stride) {
  return x * stride;
}

inline mlir::Value applyDistance(mlir::OpBuilder &builder, mlir::Location loc,
                                 mlir::Value x, mlir::Value stride) {
  return mlir::arith::MulIOp::create(builder, loc, x, stride);
}

} // namespace mlir::triton
