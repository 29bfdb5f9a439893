//===- IreePasses.h - The passes on IREE's encodings ------------*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_IREEPASSES_H
#define STICKLER_PASSES_IREE_IREEPASSES_H

#include "mlir/Pass/Pass.h"

namespace stickler {

enum class TestResolver { None, GpuDataTiling };

#define GEN_PASS_DECL
#include "IreePasses.h.inc"

} // namespace stickler

#endif // STICKLER_PASSES_IREE_IREEPASSES_H
