//===- TritonFamily.cpp - What the tools register -------------------------===//

#include "TritonFamily.h"

#include "TritonGPUAttrs.h"
#include "TritonNvidiaGPU.h"
#include "TritonPasses.h"

#include "mlir/Pass/PassRegistry.h"

using namespace stickler;

namespace {
#define GEN_PASS_REGISTRATION
#include "TritonPasses.h.inc"
} // namespace

void stickler::registerTritonFamily(mlir::DialectRegistry &registry) {
  registry.insert<mlir::triton::gpu::TritonGPUDialect,
                  mlir::triton::nvidia_gpu::TritonNvidiaGPUDialect>();
  registerTritonPasses();
}
