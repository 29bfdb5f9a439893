//===- EncodingOps.h - The ops of iree_encoding -----------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_ENCODINGOPS_H
#define STICKLER_DIALECT_IREE_ENCODINGOPS_H

#include "IreeAttrs.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "EncodingOps.h.inc"

#endif // STICKLER_DIALECT_IREE_ENCODINGOPS_H
