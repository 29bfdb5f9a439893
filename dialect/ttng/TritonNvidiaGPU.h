//===- TritonNvidiaGPU.h - The ttng dialect ---------------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTNG_TRITONNVIDIAGPU_H
#define STICKLER_DIALECT_TTNG_TRITONNVIDIAGPU_H

#include "TritonTypes.h"

#include "TritonNvidiaGPUDialect.h.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonNvidiaGPUTypes.h.inc"

#endif // STICKLER_DIALECT_TTNG_TRITONNVIDIAGPU_H
