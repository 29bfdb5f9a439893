//===- GpuVerifiers.cpp - Compiles the generated verifiers ----------------===//
//
// They have a file to themselves, so that an edit to a rule recompiles little.
//
//===----------------------------------------------------------------------===//

#include "GpuRules.h"
#include "TritonGPUOps.h"

#include "LayoutsAttrVerifier.cpp.inc"
#include "LayoutsChecker.cpp.inc"
#include "LayoutsOpVerifier.cpp.inc"
