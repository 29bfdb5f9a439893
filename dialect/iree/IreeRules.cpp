//===- IreeRules.cpp - Compiles the generated rules and tables ------------===//
//
// It has a file to itself, so that a new row of a table recompiles little.
//
//===----------------------------------------------------------------------===//

#include "IreeRules.h"

#include "IreeChecker.cpp.inc"
