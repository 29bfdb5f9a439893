//===- Views.h - Makes the view of a tensor in global memory ----*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LOWER_VIEWS_H
#define STICKLER_PASSES_SPYRE_LOWER_VIEWS_H

#include "layout/Tiles.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Builders.h"

namespace stickler {

inline mlir::ktdp::ConstructMemoryViewOp
makeGlobalView(mlir::ImplicitLocOpBuilder &b, mlir::Type element,
               mlir::Value base, llvm::ArrayRef<mlir::OpFoldResult> sizes,
               llvm::ArrayRef<mlir::OpFoldResult> strides) {
  using namespace mlir;
  auto [shape, sizeValues] = decomposeMixedValues(sizes);
  auto [steps, strideValues] = decomposeMixedValues(strides);
  return ktdp::ConstructMemoryViewOp::create(
      b, MemRefType::get(shape, element), base, sizeValues, strideValues, shape,
      steps,
      ktdp::MemorySpaceAttr::get(b.getContext(), ktdp::MemoryKind::Global, -1),
      IntegerSetAttr::get(getBoxSet(b.getContext(), shape)));
}

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LOWER_VIEWS_H
