//===- Rewrite.h - The parts of the pointer rewrite -------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TRITON_POINTER_REWRITE_H
#define STICKLER_PASSES_TRITON_POINTER_REWRITE_H

#include "mlir/IR/Operation.h"

namespace mlir {
class RewritePatternSet;
class TypeConverter;
} // namespace mlir

namespace stickler {

/// Whether a descriptor is in a type of `op`, of its blocks or of its
/// signature.
bool touchesDescriptor(mlir::Operation *op);

/// Reports what keeps `op` from being rewritten. It changes nothing.
mlir::LogicalResult checkPointerForm(mlir::Operation *op);

/// Adds the patterns for the ops that make and access descriptors.
void populateAccessPatterns(const mlir::TypeConverter &converter,
                            mlir::RewritePatternSet &patterns);

} // namespace stickler

#endif // STICKLER_PASSES_TRITON_POINTER_REWRITE_H
