// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it after the checker declarations, outside any namespace.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/TypeUtilities.h"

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

// Whether an index is in its dim. An access masks off the others.
inline mlir::Value isInBounds(mlir::OpBuilder &builder, mlir::Location loc,
                              mlir::Value x, mlir::Value extent) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(x), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(x.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  mlir::Value holds = mlir::arith::CmpIOp::create(
      builder, loc, mlir::arith::CmpIPredicate::sge, x, constant(0));
  return mlir::arith::AndIOp::create(
      builder, loc, holds,
      mlir::arith::CmpIOp::create(builder, loc, mlir::arith::CmpIPredicate::slt,
                                  x, extent));
}

} // namespace mlir::triton
