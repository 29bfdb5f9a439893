// Generated from Tiling.td. Do not edit: change the rules and regenerate.
// Include it after the checker declarations, outside any namespace.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/TypeUtilities.h"

namespace stickler::tiling {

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

// What a factor of this size leaves of the index i.
inline mlir::AffineExpr getOuterPart(mlir::AffineExpr i, int64_t size) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, i.getContext());
  };
  return i.floorDiv(constant(size));
}

inline mlir::Value getOuterPart(mlir::OpBuilder &builder, mlir::Location loc,
                                mlir::Value i, int64_t size) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(i), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(i.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  return mlir::arith::FloorDivSIOp::create(builder, loc, i, constant(size));
}

// What a factor of this size takes of the index i.
inline mlir::AffineExpr getInnerPart(mlir::AffineExpr i, int64_t size) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, i.getContext());
  };
  return i % constant(size);
}

inline mlir::Value getInnerPart(mlir::OpBuilder &builder, mlir::Location loc,
                                mlir::Value i, int64_t size) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(i), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(i.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  mlir::Value divisor = constant(size);
  mlir::Value quotient =
      mlir::arith::FloorDivSIOp::create(builder, loc, i, divisor);
  mlir::Value multiple =
      mlir::arith::MulIOp::create(builder, loc, quotient, divisor);
  return mlir::arith::SubIOp::create(builder, loc, i, multiple);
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

} // namespace stickler::tiling
