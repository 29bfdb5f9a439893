//===- Passes.cpp - Registers the Spyre passes and their pipeline ---------===//

#include "Passes.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace stickler;

namespace {
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

struct PhysicalizeOptions : PassPipelineOptions<PhysicalizeOptions> {
  Option<bool> stopAtLogical{
      *this, "stop-at-logical",
      llvm::cl::desc("Stop at logical KTIR, with the layouts on its views")};
  Option<bool> assumeInside{
      *this, "assume-inside",
      llvm::cl::desc("Take it that no block leaves its tensor")};
  Option<bool> strict{
      *this, "strict",
      llvm::cl::desc("As for the layout pass, and warn in place of a guard")};
  Option<bool> remarks{*this, "remarks",
                       llvm::cl::desc("As for the layout pass")};
};
} // namespace

static Tails getTails(const PhysicalizeOptions &options) {
  if (options.strict)
    return options.assumeInside ? Tails::Tile : Tails::Warn;
  return options.assumeInside ? Tails::AssumeInside : Tails::Guard;
}

void stickler::addLoweringPasses(OpPassManager &manager, Tails tails) {
  manager.addPass(createInlineTritonCalls());
  manager.addPass(createLowerDescriptorMemory({tails}));
  manager.addPass(createLowerScalarLoad());
  manager.addPass(createLowerComputeOps());
  manager.addPass(createLowerTTSMarkers());
}

static void buildPhysicalize(OpPassManager &manager,
                             const PhysicalizeOptions &options) {
  addLoweringPasses(manager, getTails(options));
  if (!options.stopAtLogical)
    manager.addPass(createRewriteDescriptorLayoutGeneric(
        {options.strict, options.remarks}));
}

void stickler::registerSpyrePasses() {
  registerPasses();
  static const PassPipelineRegistration<PhysicalizeOptions> pipeline(
      "spyre-physicalize", "Lower Triton IR or KTIR to physical KTIR",
      buildPhysicalize);
}
