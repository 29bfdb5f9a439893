//===- Relations.h - Gives the rules an op's layouts ------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TRITON_RELATIONS_H
#define STICKLER_PASSES_TRITON_RELATIONS_H

#include "mlir/IR/Operation.h"

namespace stickler {

/// Checks that the layouts of a verified `tt` op follow from each other.
mlir::LogicalResult verifyRelatedLayouts(mlir::Operation *op);

} // namespace stickler

#endif // STICKLER_PASSES_TRITON_RELATIONS_H
