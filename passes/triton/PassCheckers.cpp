//===- PassCheckers.cpp - Compiles the generated checkers -----------------===//
//
// They have a file to themselves, so that an edit to a rule recompiles little.
//
//===----------------------------------------------------------------------===//

#include "PassRules.h"

#include "PointersChecker.cpp.inc"
#include "UpstreamChecker.cpp.inc"
