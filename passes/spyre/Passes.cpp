//===- Passes.cpp - Registers the Spyre passes and their pipelines --------===//

#include "Passes.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace stickler;

namespace {
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

/// What both pipelines take.
template <typename Options> struct TailOptions : PassPipelineOptions<Options> {
  detail::PassOptions::Option<bool> assumeInside{
      *this, "assume-inside",
      llvm::cl::desc("Take it that no block leaves its tensor")};
  detail::PassOptions::Option<bool> strict{
      *this, "strict",
      llvm::cl::desc("As for the layout pass, and warn in place of a guard")};

  Tails getTails() const {
    if (strict)
      return assumeInside ? Tails::Tile : Tails::Warn;
    return assumeInside ? Tails::AssumeInside : Tails::Guard;
  }

private:
  friend Options;
  TailOptions() = default;
};

struct PhysicalizeOptions : TailOptions<PhysicalizeOptions> {
  Option<bool> stopAtLogical{
      *this, "stop-at-logical",
      llvm::cl::desc("Stop at logical KTIR, with the layouts on its views")};
  Option<bool> remarks{*this, "remarks",
                       llvm::cl::desc("As for the layout pass")};
  Option<bool> namedOps{*this, "named-ops",
                        llvm::cl::desc("As for the layout pass")};
};

struct ToKtirOptions : TailOptions<ToKtirOptions> {
  ListOption<int64_t> grid{
      *this, "grid", llvm::cl::desc("Cores per axis (default: one core)")};
  Option<bool> olderMemorySpace{
      *this, "older-memory-space",
      llvm::cl::desc("Spell memory spaces as #ktdp.spyre_memory_space")};
};
} // namespace

static void addOpLowerings(OpPassManager &manager, Tails tails) {
  manager.addPass(createLowerDescriptorMemory({tails}));
  manager.addPass(createLowerScalarLoad());
  manager.addPass(createLowerComputeOps());
  manager.addPass(createLowerTTSMarkers());
}

void stickler::addLoweringPasses(OpPassManager &manager, Tails tails) {
  manager.addPass(createInlineTritonCalls());
  addOpLowerings(manager, tails);
}

static void buildPhysicalize(OpPassManager &manager,
                             const PhysicalizeOptions &options) {
  addLoweringPasses(manager, options.getTails());
  if (!options.stopAtLogical)
    manager.addPass(createRewriteDescriptorLayoutGeneric(
        {options.strict, options.remarks, options.namedOps}));
}

static void buildToKtir(OpPassManager &manager, const ToKtirOptions &options) {
  manager.addPass(createInlineTritonCalls());
  // The grid comes early, since it can show that a block is inside.
  manager.addPass(createDistributeWork({llvm::to_vector(options.grid)}));
  addOpLowerings(manager, options.getTails());
  manager.addPass(createConvertFunctions());
  if (options.olderMemorySpace)
    manager.addPass(createUseOlderMemorySpace());
}

void stickler::registerSpyrePasses() {
  registerPasses();
  registerLayoutPasses();
  static const PassPipelineRegistration<PhysicalizeOptions> physicalize(
      "spyre-physicalize", "Lower Triton IR or KTIR to physical KTIR",
      buildPhysicalize);
  static const PassPipelineRegistration<ToKtirOptions> toKtir(
      "spyre-ttir-to-ktir", "Lower Triton IR to logical KTIR without tt",
      buildToKtir);
}
