//===- LayoutPasses.h - The passes that apply layouts -----------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_LAYOUTPASSES_H
#define STICKLER_PASSES_SPYRE_LAYOUT_LAYOUTPASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace stickler {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "LayoutPasses.h.inc"

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_LAYOUTPASSES_H
