//===- PassRules.h - The generated rules of the Triton passes ---*- C++ -*-===//

#ifndef STICKLER_PASSES_TRITON_PASSRULES_H
#define STICKLER_PASSES_TRITON_PASSRULES_H

#include "mlir/IR/BuiltinTypes.h"

#include "PointersChecker.h.inc"
#include "UpstreamChecker.h.inc"

#endif // STICKLER_PASSES_TRITON_PASSRULES_H
