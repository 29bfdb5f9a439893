//===- Passes.h - The Spyre passes ------------------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_PASSES_H
#define STICKLER_PASSES_SPYRE_PASSES_H

#include "Tails.h"
#include "layout/LayoutPasses.h"

namespace stickler {

#define GEN_PASS_DECL
#include "Passes.h.inc"

/// Marks a function that stays although its calls were inlined, so that it is
/// not taken for the kernel.
constexpr llvm::StringLiteral kInlinedAttrName = "stickler.inlined";

/// Adds the passes that give logical KTIR, with the layouts on its views.
void addLoweringPasses(mlir::OpPassManager &manager, Tails tails);

/// Registers the passes, and their pipelines.
void registerSpyrePasses();

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_PASSES_H
