//===- Copies.cpp - Bufferizes with the semantics of values ---------------===//
//
// One-Shot Bufferize's analysis takes it that the results of a loop do not
// alias, and that an init which the body ignores is all overwritten. Neither
// always holds. So here an op writes into a copy of its operand, unless it is
// plain that nothing else can see that operand's buffer.
//
//===----------------------------------------------------------------------===//

#include "Lowering.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotAnalysis.h"
#include "mlir/Dialect/Bufferization/Transforms/OneShotModuleBufferize.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::bufferization;
using namespace stickler::run;

static bool isLoop(Operation *op) { return isa<scf::ForOp, scf::WhileOp>(op); }

/// Whether the user of `use` may write its buffer, or a next iteration may.
static bool takesBuffer(OpOperand &use, const AnalysisState &state) {
  Operation *user = use.getOwner();
  if (user->hasTrait<OpTrait::IsTerminator>())
    return isLoop(user->getParentOp());
  // A function owns none of its arguments, and so writes none.
  return !isa<CallOpInterface, tensor::ParallelInsertSliceOp>(user) &&
         state.bufferizesToMemoryWrite(use);
}

/// Whether `value` starts with a buffer that it shares with no other.
static bool ownsBuffer(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op)
    return isLoop(value.getParentBlock()->getParentOp());
  return isLoop(op) ||
         isa<DestinationStyleOpInterface, AllocTensorOp, ToTensorOp,
             tensor::EmptyOp, tensor::FromElementsOp, tensor::GenerateOp,
             tensor::PadOp, tensor::SplatOp>(op);
}

/// Whether `use` runs once for each value that it gets, and is its only user.
static bool isLastLook(OpOperand &use, const AnalysisState &state) {
  Value value = use.get();
  Operation *user = use.getOwner();
  if (user->getBlock() != value.getParentBlock())
    return false;
  if (value.hasOneUse())
    return true;
  // An op may also read each element just before it writes that one.
  SmallVector<OpOperand *> uses;
  for (OpOperand &other : value.getUses()) {
    if (other.getOwner() != user ||
        (&other != &use && takesBuffer(other, state)))
      return false;
    uses.push_back(&other);
  }
  auto bufferizable = dyn_cast<BufferizableOpInterface>(user);
  return bufferizable && isa<DestinationStyleOpInterface>(user) &&
         bufferizable.bufferizesToElementwiseAccess(state, uses);
}

LogicalResult stickler::run::bufferize(ModuleOp module) {
  OneShotBufferizationOptions options;
  options.bufferizeFunctionBoundaries = true;
  options.allowReturnAllocsFromLoops = true;
  options.setFunctionBoundaryTypeConversion(LayoutMapOption::IdentityLayoutMap);
  AnalysisState analysis(options);
  module.walk([&](Operation *op) {
    OpBuilder builder(op);
    for (OpOperand &use : op->getOpOperands()) {
      auto type = dyn_cast<RankedTensorType>(use.get().getType());
      if (type && takesBuffer(use, analysis) &&
          !(ownsBuffer(use.get()) && isLastLook(use, analysis)))
        use.set(AllocTensorOp::create(builder, op->getLoc(), type, ValueRange(),
                                      use.get()));
    }
  });
  BufferizationState state;
  return bufferizeModuleOp(module, options, state);
}
