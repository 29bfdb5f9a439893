//===- Boxes.h - Integer sets that are whole boxes --------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_BOXES_H
#define STICKLER_PASSES_SPYRE_LAYOUT_BOXES_H

#include "mlir/IR/IntegerSet.h"

namespace stickler {

/// The points from 0 up to `shape`, with a symbol for each dynamic extent.
mlir::IntegerSet getBoxSet(mlir::MLIRContext *context,
                           llvm::ArrayRef<int64_t> shape);

/// Whether `set` has the constraints of that box, in any order and spelling.
bool isBoxSet(mlir::IntegerSet set, llvm::ArrayRef<int64_t> shape);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_BOXES_H
