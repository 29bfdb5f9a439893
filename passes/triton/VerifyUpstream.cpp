//===- VerifyUpstream.cpp - Checks upstream's stricter rules --------------===//

#include "PassRules.h"
#include "Relations.h"
#include "TritonOps.h"
#include "TritonPasses.h"

#include "mlir/IR/Matchers.h"

namespace stickler {
#define GEN_PASS_DEF_VERIFYUPSTREAM
#include "TritonPasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;

template <typename Op>
static LogicalResult verifyRows(Op op, RankedTensorType result) {
  TensorDescType descriptor = op.getDesc().getType();
  RankedTensorType block = descriptor.getSignlessBlockType();
  RankedTensorType rows = op.getXOffsets().getType();
  return verifyUpstreamRowAccess(
      block.getShape(), rows.getShape(), result.getShape(),
      getNumberBits(result.getElementType()),
      holdsElementsOf(result, descriptor), block, rows, result,
      block.getElementType(), [&] { return op.emitOpError(); });
}

static LogicalResult verifySteps(MakeTensorDescOp op) {
  auto steps = llvm::map_to_vector(op.getStrides(), [](Value stride) {
    APInt value;
    return matchPattern(stride, m_ConstantInt(&value)) ? value.getSExtValue()
                                                       : ShapedType::kDynamic;
  });
  return verifyUpstreamDescriptor(op.getType().getShape(), steps,
                                  getNumberBits(op.getType().getElementType()),
                                  [&] { return op.emitOpError(); });
}

static LogicalResult verifyUpstream(Operation *op) {
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())})
    for (Type type : types)
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        if (failed(verifyUpstreamTensor(countElements(tensor.getShape()), type,
                                        [&] { return op->emitError(); })))
          return failure();
  if (auto gather = dyn_cast<DescriptorGatherOp>(op))
    return verifyRows(gather, gather.getType());
  if (auto scatter = dyn_cast<DescriptorScatterOp>(op))
    return verifyRows(scatter, scatter.getSrc().getType());
  if (auto make = dyn_cast<MakeTensorDescOp>(op))
    return verifySteps(make);
  return stickler::verifyRelatedLayouts(op);
}

namespace {
struct VerifyUpstreamPass
    : stickler::impl::VerifyUpstreamBase<VerifyUpstreamPass> {
  void runOnOperation() override {
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isa_and_present<TritonDialect>(op->getDialect()) &&
          failed(verifyUpstream(op)))
        signalPassFailure();
    });
    markAllAnalysesPreserved();
  }
};
} // namespace
