//===- Families.h - What both drivers register ------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TOOLS_FAMILIES_H
#define STICKLER_PASSES_TOOLS_FAMILIES_H

#include "mlir/IR/DialectRegistry.h"

namespace stickler {

/// Registers the dialects, passes and flags of every rule family.
void registerFamilies(mlir::DialectRegistry &registry);

} // namespace stickler

#endif // STICKLER_PASSES_TOOLS_FAMILIES_H
