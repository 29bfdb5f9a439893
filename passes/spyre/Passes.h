//===- Passes.h - The Spyre passes ------------------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_PASSES_H
#define STICKLER_PASSES_SPYRE_PASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace stickler {

#define GEN_PASS_DECL
#include "Passes.h.inc"

/// Registers the passes, and the pipeline `spyre-physicalize`.
void registerSpyrePasses();

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_PASSES_H
