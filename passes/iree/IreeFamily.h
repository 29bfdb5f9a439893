//===- IreeFamily.h - What the tools register -------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_IREEFAMILY_H
#define STICKLER_PASSES_IREE_IREEFAMILY_H

#include "mlir/IR/DialectRegistry.h"

namespace stickler {

/// Registers the dialects, passes and flags for IREE's encodings.
void registerIreeFamily(mlir::DialectRegistry &registry);

} // namespace stickler

#endif // STICKLER_PASSES_IREE_IREEFAMILY_H
