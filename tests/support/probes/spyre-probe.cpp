//===- spyre-probe.cpp - Calls the generated Spyre code -------------------===//
//
// Built once for each root of the Spyre rules, whose checker CHECKER_DECLS
// declares.
//
//===----------------------------------------------------------------------===//

#include "Probe.h"
#include "TritonOps.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Verifier.h"

#include CHECKER_DECLS

using namespace mlir;
using namespace mlir::triton;

/// Builds a real op, and runs MLIR's verifier on it.
static LogicalResult verifyOp(ArrayRef<int64_t> physSrc,
                              ArrayRef<int64_t> physOp,
                              ArrayRef<int64_t> physArg, unsigned rank) {
  OpBuilder builder(&probe::context());
  Location loc = builder.getUnknownLoc();
  auto type =
      TensorDescType::get(builder.getContext(), SmallVector<int64_t>(rank, 64),
                          builder.getF16Type(), Attribute());
  Block block;
  Value desc = block.addArgument(type, loc);
  OwningOpRef<SpyreTensorLayoutOp> op =
      SpyreTensorLayoutOp::create(builder, loc, desc, physSrc, physOp, physArg);
  return verify(*op);
}

int main() {
  probe::context().loadDialect<TritonDialect>();
  return probe::serve({{"op", probe::wrap(verifyOp)},
                       {"checker", probe::wrap(tts::verifyTensorLayoutArrays)},
                       {"symbolize", probe::wrap(tts::symbolizeCoordOp)},
                       {"applyStatic", probe::wrap(tts::applyStatic)},
                       {"applyCoordMap", probe::wrap(tts::applyCoordMap)}});
}
