//===- CodegenOps.h - The op of iree_codegen --------------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_CODEGENOPS_H
#define STICKLER_DIALECT_IREE_CODEGENOPS_H

#include "IreeAttrs.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_OP_CLASSES
#include "CodegenOps.h.inc"

#endif // STICKLER_DIALECT_IREE_CODEGENOPS_H
