//===- IreeRules.h - The generated rules, tables and formulas ---*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_IREERULES_H
#define STICKLER_DIALECT_IREE_IREERULES_H

#include "IreeChecker.h.inc"

#endif // STICKLER_DIALECT_IREE_IREERULES_H
