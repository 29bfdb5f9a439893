//===- Slices.h - Takes tensors apart and together --------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LOWER_SLICES_H
#define STICKLER_PASSES_SPYRE_LOWER_SLICES_H

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace stickler {

inline mlir::Value makeEmpty(mlir::ImplicitLocOpBuilder &b,
                             mlir::RankedTensorType type) {
  return mlir::tensor::EmptyOp::create(b, type.getShape(),
                                       type.getElementType());
}

/// A box inside a tensor. MLIR has no slices of an empty dim.
class Slice {
public:
  /// All of a tensor of this shape.
  Slice(mlir::ImplicitLocOpBuilder &builder, llvm::ArrayRef<int64_t> shape)
      : b(builder), starts(shape.size(), b.getIndexAttr(0)),
        sizes(getAsIndexOpFoldResult(b.getContext(), shape)),
        steps(shape.size(), b.getIndexAttr(1)) {}

  Slice &narrow(unsigned dim, mlir::OpFoldResult start, int64_t size = 1) {
    starts[dim] = start;
    sizes[dim] = b.getIndexAttr(size);
    return *this;
  }
  Slice &narrow(unsigned dim, int64_t start, int64_t size = 1) {
    return narrow(dim, b.getIndexAttr(start), size);
  }

  /// `type`, if given, may lack dims of extent 1. So may `part`.
  mlir::Value extract(mlir::Value whole,
                      mlir::RankedTensorType type = {}) const {
    return mlir::tensor::ExtractSliceOp::create(b, type, whole, starts, sizes,
                                                steps);
  }
  mlir::Value insert(mlir::Value part, mlir::Value whole) const {
    return mlir::tensor::InsertSliceOp::create(b, part, whole, starts, sizes,
                                               steps);
  }

private:
  mlir::ImplicitLocOpBuilder &b;
  llvm::SmallVector<mlir::OpFoldResult> starts, sizes, steps;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LOWER_SLICES_H
