// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it after the checker declarations, outside any namespace.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::iree::rules {

// How many tiles cover an extent of n.
inline mlir::AffineExpr getOuterExtent(mlir::AffineExpr n, int64_t tile) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, n.getContext());
  };
  return n.ceilDiv(constant(tile));
}

inline mlir::Value getOuterExtent(mlir::OpBuilder &builder, mlir::Location loc,
                                  mlir::Value n, int64_t tile) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(n), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(n.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  return mlir::arith::CeilDivSIOp::create(builder, loc, n, constant(tile));
}

// The index that a factor of this size splits into outer and inner.
inline mlir::AffineExpr joinIndex(mlir::AffineExpr outer,
                                  mlir::AffineExpr inner, int64_t size) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, outer.getContext());
  };
  return outer * constant(size) + inner;
}

inline mlir::Value joinIndex(mlir::OpBuilder &builder, mlir::Location loc,
                             mlir::Value outer, mlir::Value inner,
                             int64_t size) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(outer), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(outer.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  return mlir::arith::AddIOp::create(
      builder, loc,
      mlir::arith::MulIOp::create(builder, loc, outer, constant(size)), inner);
}

// An extent of n, with its padding.
inline mlir::AffineExpr getPaddedExtent(mlir::AffineExpr n, int64_t tile) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, n.getContext());
  };
  return n.ceilDiv(constant(tile)) * constant(tile);
}

inline mlir::Value getPaddedExtent(mlir::OpBuilder &builder, mlir::Location loc,
                                   mlir::Value n, int64_t tile) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(n), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(n.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  mlir::Value quotient =
      mlir::arith::CeilDivSIOp::create(builder, loc, n, constant(tile));
  return mlir::arith::MulIOp::create(builder, loc, quotient, constant(tile));
}

// What n copies of something take.
inline mlir::AffineExpr repeat(mlir::AffineExpr units, mlir::AffineExpr n) {
  return units * n;
}

inline mlir::Value repeat(mlir::OpBuilder &builder, mlir::Location loc,
                          mlir::Value units, mlir::Value n) {
  return mlir::arith::MulIOp::create(builder, loc, units, n);
}

// The bytes that hold these units.
inline mlir::AffineExpr getWholeBytes(mlir::AffineExpr units, int64_t perByte) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, units.getContext());
  };
  return units.ceilDiv(constant(perByte));
}

inline mlir::Value getWholeBytes(mlir::OpBuilder &builder, mlir::Location loc,
                                 mlir::Value units, int64_t perByte) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(units), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(units.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  return mlir::arith::CeilDivSIOp::create(builder, loc, units,
                                          constant(perByte));
}

} // namespace mlir::iree::rules
