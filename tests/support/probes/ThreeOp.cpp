//===- ThreeOp.cpp - Compiles all that ThreeOp.td generates ---------------===//

#include "TritonOps.h"

#include "ThreeOpChecker.h.inc"

#include "ThreeOpChecker.cpp.inc"
#include "ThreeOpOpVerifier.cpp.inc"
