//===- TritonOps.h - The ops of the tt dialect ------------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TT_TRITONOPS_H
#define STICKLER_DIALECT_TT_TRITONOPS_H

#include "LayoutInterface.h"
#include "TritonTypes.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "TritonEnums.h.inc"

#define GET_OP_CLASSES
#include "TritonOps.h.inc"

#endif // STICKLER_DIALECT_TT_TRITONOPS_H
