//===- IreeFamily.cpp - What the tools register ---------------------------===//

#include "IreeFamily.h"

#include "Targets.h"

#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace stickler;

namespace {
#define GEN_PASS_REGISTRATION
#include "IreePasses.h.inc"
} // namespace

void stickler::registerIreeFamily(DialectRegistry &registry) {
  registry.insert<iree::CodegenDialect, iree::CPUDialect, iree::EncodingDialect,
                  iree::GPUDialect, iree::HALDialect, iree::SpyreDialect,
                  iree::StreamDialect>();
  registerPasses();
  registerTargetFlags();
}
