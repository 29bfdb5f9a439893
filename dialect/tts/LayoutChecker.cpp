//===- LayoutChecker.cpp - Compiles the generated checker -----------------===//
//
// It has a file to itself, so that an edit to a rule recompiles little.
//
//===----------------------------------------------------------------------===//

#include "LayoutRules.h"

#include "SpyreChecker.cpp.inc"
