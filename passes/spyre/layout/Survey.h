//===- Survey.h - The ops of a function that concern layouts ----*- C++ -*-===//
//
// Most ops compute scalars, and to walk past them takes much of the pass's
// time. So it walks a function once, and then reads these lists.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_SURVEY_H
#define STICKLER_PASSES_SPYRE_LAYOUT_SURVEY_H

#include "mlir/IR/Operation.h"

namespace stickler {

struct Survey {
  explicit Survey(mlir::Operation *function);

  /// The ops of `block` that have a region, a tensor, a view or a tile.
  llvm::ArrayRef<mlir::Operation *> getOps(mlir::Block *block) const;

  mlir::Operation *function;
  /// Every view, those with a layout, each load and store, and each index cast.
  std::vector<mlir::Operation *> views, annotated, accesses, casts;
  /// Whether `mayBeUnsupported` holds of any op.
  bool hasSuspect = false;

private:
  llvm::DenseMap<mlir::Block *, std::vector<mlir::Operation *>> ops;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_SURVEY_H
