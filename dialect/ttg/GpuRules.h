//===- GpuRules.h - The generated rules and formulas of ttg -----*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTG_GPURULES_H
#define STICKLER_DIALECT_TTG_GPURULES_H

#include "mlir/IR/BuiltinTypes.h"

#include "LayoutsChecker.h.inc"

#endif // STICKLER_DIALECT_TTG_GPURULES_H
