//===- LoopNest.h - An op seen as a generic ---------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TILING_LOOPNEST_H
#define STICKLER_PASSES_TILING_LOOPNEST_H

#include "mlir/Dialect/Utils/StructuredOpsUtils.h"

namespace stickler {

/// A linalg op, an elementwise op on tensors, or a reshape that only adds and
/// drops dims of extent 1, seen as a generic.
struct LoopNest {
  llvm::SmallVector<int64_t, 4> ranges;
  llvm::SmallVector<mlir::utils::IteratorType, 4> iterators;
  /// For the inputs, and then the outputs.
  llvm::SmallVector<mlir::AffineMap, 3> maps;
  /// For each output: whether anything of its init reaches the result.
  llvm::SmallVector<bool, 2> readsInit;

  bool isReshape = false;

  /// The operands of `op` that have a map.
  mlir::OperandRange getOperands(mlir::Operation *op) const;
  unsigned inputCount() const { return maps.size() - readsInit.size(); }
  /// Whether it only spreads inputs of a lower rank over its one result.
  bool isBroadcast() const;

  /// Of a linalg op. Its ranges may be dynamic.
  static LoopNest ofStructured(mlir::Operation *op);
  /// Nothing for any other op, and for one on memrefs or dynamic shapes.
  static std::optional<LoopNest> of(mlir::Operation *op);
};

} // namespace stickler

#endif // STICKLER_PASSES_TILING_LOOPNEST_H
