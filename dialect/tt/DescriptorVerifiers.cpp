//===- DescriptorVerifiers.cpp - Compiles the generated verifiers ---------===//
//
// They have a file to themselves, so that an edit to a rule recompiles little.
//
//===----------------------------------------------------------------------===//

#include "TritonOps.h"

#include "mlir/Support/DebugStringHelper.h"

namespace mlir::triton {
#include "DescriptorsAttrVerifier.cpp.inc"
#include "DescriptorsOpVerifier.cpp.inc"
} // namespace mlir::triton
