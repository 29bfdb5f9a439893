//===- TritonPasses.h - The Triton passes -----------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TRITON_TRITONPASSES_H
#define STICKLER_PASSES_TRITON_TRITONPASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace stickler {

#define GEN_PASS_DECL
#include "TritonPasses.h.inc"

} // namespace stickler

#endif // STICKLER_PASSES_TRITON_TRITONPASSES_H
