// Generated from Spyre.td. Do not edit: change the rules and regenerate.
// Include it after the checker declarations, outside any namespace.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::triton::tts {

// The extent of a physical dim whose logical dim has extent n.
inline mlir::AffineExpr applyExtent(mlir::AffineExpr n, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, n.getContext());
  };
  switch (op) {
  case CoordOp::Identity:
    return n;
  case CoordOp::FloorDiv:
    return n.ceilDiv(constant(w));
  case CoordOp::Mod:
  case CoordOp::Splat:
    return constant(w);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

inline mlir::Value applyExtent(mlir::OpBuilder &builder, mlir::Location loc,
                               mlir::Value n, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(n), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(n.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  switch (op) {
  case CoordOp::Identity:
    return n;
  case CoordOp::FloorDiv:
    return mlir::arith::CeilDivSIOp::create(builder, loc, n, constant(w));
  case CoordOp::Mod:
  case CoordOp::Splat:
    return constant(w);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

// The index along a physical dim at which logical index i is read.
// The caller ensures: i >= 0 and (w > 0 or op == Identity)
inline mlir::AffineExpr applyIndex(mlir::AffineExpr i, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, i.getContext());
  };
  switch (op) {
  case CoordOp::Identity:
    return i;
  case CoordOp::FloorDiv:
    return i.floorDiv(constant(w));
  case CoordOp::Mod:
    return i % constant(w);
  case CoordOp::Splat:
    return constant(0);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

inline mlir::Value applyIndex(mlir::OpBuilder &builder, mlir::Location loc,
                              mlir::Value i, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(i), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(i.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  switch (op) {
  case CoordOp::Identity:
    return i;
  case CoordOp::FloorDiv:
    return mlir::arith::DivSIOp::create(builder, loc, i, constant(w));
  case CoordOp::Mod:
    return mlir::arith::RemSIOp::create(builder, loc, i, constant(w));
  case CoordOp::Splat:
    return constant(0);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

// What index p along a physical dim adds to the logical index.
inline mlir::AffineExpr applyOffset(mlir::AffineExpr p, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, p.getContext());
  };
  switch (op) {
  case CoordOp::Identity:
  case CoordOp::Mod:
    return p;
  case CoordOp::FloorDiv:
    return p * constant(w);
  case CoordOp::Splat:
    return constant(0);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

inline mlir::Value applyOffset(mlir::OpBuilder &builder, mlir::Location loc,
                               mlir::Value p, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(p), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(p.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  switch (op) {
  case CoordOp::Identity:
  case CoordOp::Mod:
    return p;
  case CoordOp::FloorDiv:
    return mlir::arith::MulIOp::create(builder, loc, p, constant(w));
  case CoordOp::Splat:
    return constant(0);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

// How far one step along a physical dim moves in a host tensor whose logical
// dim has stride s.
inline mlir::AffineExpr applyStride(mlir::AffineExpr s, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, s.getContext());
  };
  switch (op) {
  case CoordOp::Identity:
  case CoordOp::Mod:
    return s;
  case CoordOp::FloorDiv:
    return s * constant(w);
  case CoordOp::Splat:
    return constant(0);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

inline mlir::Value applyStride(mlir::OpBuilder &builder, mlir::Location loc,
                               mlir::Value s, CoordOp op, int64_t w) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(s), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(s.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  switch (op) {
  case CoordOp::Identity:
  case CoordOp::Mod:
    return s;
  case CoordOp::FloorDiv:
    return mlir::arith::MulIOp::create(builder, loc, s, constant(w));
  case CoordOp::Splat:
    return constant(0);
  }
  llvm_unreachable("not a case");
  return nullptr;
}

// How many indices of a dim follow the n that begin at start.
inline mlir::AffineExpr getRoomAfter(mlir::AffineExpr start, int64_t n,
                                     mlir::AffineExpr tensor) {
  auto constant = [&](int64_t number) -> mlir::AffineExpr {
    return mlir::getAffineConstantExpr(number, start.getContext());
  };
  return tensor - constant(n) - start;
}

inline mlir::Value getRoomAfter(mlir::OpBuilder &builder, mlir::Location loc,
                                mlir::Value start, int64_t n,
                                mlir::Value tensor) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(start), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(start.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  return mlir::arith::SubIOp::create(
      builder, loc,
      mlir::arith::SubIOp::create(builder, loc, tensor, constant(n)), start);
}

// Whether the n indices that begin at start are all in a dim. A guard tests
// this when the kernel runs.
inline mlir::Value isInside(mlir::OpBuilder &builder, mlir::Location loc,
                            mlir::Value start, int64_t n, mlir::Value tensor) {
  auto constant = [&](int64_t number) -> mlir::Value {
    mlir::TypedAttr value =
        builder.getIntegerAttr(mlir::getElementTypeOrSelf(start), number);
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(start.getType()))
      value = mlir::DenseElementsAttr::get(shaped, value);
    return mlir::arith::ConstantOp::create(builder, loc, value);
  };
  mlir::Value holds = mlir::arith::CmpIOp::create(
      builder, loc, mlir::arith::CmpIPredicate::sle, constant(0), start);
  return mlir::arith::AndIOp::create(
      builder, loc, holds,
      mlir::arith::CmpIOp::create(
          builder, loc, mlir::arith::CmpIPredicate::sle, start,
          mlir::arith::SubIOp::create(builder, loc, tensor, constant(n))));
}

// A buffer may hold several tensors of n elements in a row, each packed into
// its own slots. This is where the one starts whose first element is at a
// logical offset.
// The caller ensures: at >= 0 and n > 0
inline mlir::AffineExpr getPackedOffset(mlir::AffineExpr at, mlir::AffineExpr n,
                                        mlir::AffineExpr slots) {
  return at.floorDiv(n) * slots;
}

inline mlir::Value getPackedOffset(mlir::OpBuilder &builder, mlir::Location loc,
                                   mlir::Value at, mlir::Value n,
                                   mlir::Value slots) {
  return mlir::arith::MulIOp::create(
      builder, loc, mlir::arith::DivSIOp::create(builder, loc, at, n), slots);
}

// How far a logical offset is past the start of such a tensor.
// The caller ensures: at >= 0 and n > 0
inline mlir::AffineExpr getOffsetIntoTensor(mlir::AffineExpr at,
                                            mlir::AffineExpr n) {
  return at % n;
}

inline mlir::Value getOffsetIntoTensor(mlir::OpBuilder &builder,
                                       mlir::Location loc, mlir::Value at,
                                       mlir::Value n) {
  return mlir::arith::RemSIOp::create(builder, loc, at, n);
}

} // namespace mlir::triton::tts
