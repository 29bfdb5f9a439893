//===- TritonFamily.h - What the tools register -----------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TRITON_TRITONFAMILY_H
#define STICKLER_PASSES_TRITON_TRITONFAMILY_H

#include "mlir/IR/DialectRegistry.h"

namespace stickler {

/// Registers the dialects, passes and flags for Triton's descriptors and GPU
/// layouts.
void registerTritonFamily(mlir::DialectRegistry &registry);

} // namespace stickler

#endif // STICKLER_PASSES_TRITON_TRITONFAMILY_H
