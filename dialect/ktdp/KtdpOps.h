//===- KtdpOps.h - The ktdp dialect -----------------------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_KTDP_KTDPOPS_H
#define STICKLER_DIALECT_KTDP_KTDPOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "KtdpDialect.h.inc"
#include "KtdpEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "KtdpAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "KtdpTypes.h.inc"

#define GET_OP_CLASSES
#include "KtdpOps.h.inc"

#endif // STICKLER_DIALECT_KTDP_KTDPOPS_H
