//===- Domain.h - The loops of an op, logical and physical ------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_DOMAIN_H
#define STICKLER_PASSES_SPYRE_LAYOUT_DOMAIN_H

#include "layout/Layout.h"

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

  /// Nothing for any other op, and for one on memrefs or dynamic shapes.
  static std::optional<LoopNest> of(mlir::Operation *op);
};

/// How a loop nest runs on physical tensors.
struct Domain {
  LoopNest nest;
  /// Its sources are the logical loops.
  Layout loops;
  /// For the inputs, and then the outputs. Each splits just the dims whose loop
  /// is split, so that its map needs no arithmetic.
  llvm::SmallVector<Layout, 3> operands;

  /// `given` has the layout that each operand comes in, and `wanted` the one
  /// that each result is asked for in, or the logical one.
  static Domain choose(LoopNest nest, llvm::ArrayRef<Layout> given,
                       llvm::ArrayRef<Layout> wanted);

  mlir::AffineMap getMap(unsigned operand) const;
  llvm::SmallVector<mlir::utils::IteratorType> getIterators() const;
  /// Whether a reshape leaves each element where it is.
  bool movesNothing() const;
  /// Whether the last stick of the logical `loop` has dead lanes.
  bool isRagged(unsigned loop) const {
    return loops.slotsOf(loop, nest.ranges[loop]) != nest.ranges[loop];
  }
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_DOMAIN_H
