//===- Domain.h - The loops of an op, logical and physical ------*- C++ -*-===//

#ifndef STICKLER_PASSES_TILING_DOMAIN_H
#define STICKLER_PASSES_TILING_DOMAIN_H

#include "tiling/Layout.h"
#include "tiling/LoopNest.h"

namespace stickler {

/// One layout for each map of a loop nest.
using OperandLayouts = llvm::SmallVector<Layout, 3>;

/// How a loop nest runs on physical tensors.
struct Domain {
  /// Each operand must split just the dims whose loop is split, and alike, so
  /// that its map needs no arithmetic.
  Domain(const LoopNest &nest, OperandLayouts operands);

  /// Such layouts, for operands that come in the layouts `given` and results
  /// that are `wanted` in theirs, or in the logical one. A loop is split as the
  /// first operand to split it is.
  static OperandLayouts choose(const LoopNest &nest,
                               llvm::ArrayRef<Layout> given,
                               llvm::ArrayRef<Layout> wanted);

  mlir::AffineMap getMap(unsigned operand) const;
  llvm::SmallVector<mlir::AffineMap> getMaps() const;
  llvm::SmallVector<mlir::utils::IteratorType> getIterators() const;
  /// Whether a reshape leaves each element where it is.
  bool movesNothing() const;

  const LoopNest &nest;
  OperandLayouts operands;
  /// Its dims are the logical loops.
  Layout loops;
};

/// The pieces of `operand` that a loop walks under `map`, as pieces of loops.
Layout getLoopsOf(const Layout &operand, mlir::AffineMap map);

} // namespace stickler

#endif // STICKLER_PASSES_TILING_DOMAIN_H
