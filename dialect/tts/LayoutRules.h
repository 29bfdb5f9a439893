//===- LayoutRules.h - The generated Spyre rules and formulas ---*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTS_LAYOUTRULES_H
#define STICKLER_DIALECT_TTS_LAYOUTRULES_H

#include "SpyreChecker.h.inc"

#endif // STICKLER_DIALECT_TTS_LAYOUTRULES_H
