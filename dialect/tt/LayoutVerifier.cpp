//===- LayoutVerifier.cpp - Compiles the generated op verifier ------------===//
//
// It has a file to itself, so that an edit to a rule recompiles little.
//
//===----------------------------------------------------------------------===//

#include "TritonOps.h"

namespace mlir::triton {
#include "SpyreOpVerifier.cpp.inc"
} // namespace mlir::triton
