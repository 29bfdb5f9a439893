//===- TritonTypes.h - The tt dialect and its types -------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TT_TRITONTYPES_H
#define STICKLER_DIALECT_TT_TRITONTYPES_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"

#include "TritonDialect.h.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonTypes.h.inc"

#endif // STICKLER_DIALECT_TT_TRITONTYPES_H
