//===- TritonFamily.cpp - What the tools register -------------------------===//

#include "TritonFamily.h"

#include "TritonPasses.h"

#include "mlir/Pass/PassRegistry.h"

using namespace stickler;

namespace {
#define GEN_PASS_REGISTRATION
#include "TritonPasses.h.inc"
} // namespace

void stickler::registerTritonFamily(mlir::DialectRegistry &registry) {
  registerTritonPasses();
}
