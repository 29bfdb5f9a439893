//===- TritonGPUOps.h - The ops of the ttg dialect --------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTG_TRITONGPUOPS_H
#define STICKLER_DIALECT_TTG_TRITONGPUOPS_H

#include "LayoutInterface.h"
#include "TritonGPUAttrs.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "TritonGPUOps.h.inc"

#endif // STICKLER_DIALECT_TTG_TRITONGPUOPS_H
