//===- Pass.cpp - The layout pass -----------------------------------------===//

#include "layout/Offsets.h"
#include "layout/Rewriter.h"
#include "layout/Unsupported.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Threading.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <atomic>

namespace stickler {
#define GEN_PASS_DEF_REWRITEDESCRIPTORLAYOUTGENERIC
#include "LayoutPasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace stickler;

static LogicalResult
physicalize(const Survey &survey,
            RewriteDescriptorLayoutGenericOptions options) {
  if (survey.annotated.empty())
    return success();
  Plan plan;
  if (failed(planAccesses(survey.annotated, plan)) ||
      failed(planBuffers(survey, plan)))
    return failure();
  liftOffsets(survey.casts);
  return applyPlan(survey, plan, options);
}

namespace {
struct LayoutPass
    : stickler::impl::RewriteDescriptorLayoutGenericBase<LayoutPass> {
  using Base::Base;

  void runOnOperation() override {
    if (strict && namedOps) {
      emitError(getOperation().getLoc(),
                "'named-ops' converts operands, which 'strict' refuses; give "
                "one of the two");
      return signalPassFailure();
    }
    std::atomic<bool> isSound = true, hasSuspect = false;
    SmallVector<Operation *> functions;
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isa<FunctionOpInterface>(op)) {
        functions.push_back(op);
        return WalkResult::skip();
      }
      if (mayBeUnsupported(op))
        hasSuspect = true;
      if (hasLayoutAttribute(op)) {
        op->emitError("a view with a layout must be inside a function");
        isSound = false;
      }
      return WalkResult::advance();
    });
    std::vector<std::optional<Survey>> surveys(functions.size());
    parallelFor(&getContext(), 0, functions.size(), [&](size_t i) {
      if (surveys[i].emplace(functions[i]).hasSuspect)
        hasSuspect = true;
    });
    if (hasSuspect) {
      if (failed(refuseGpuLayouts(getOperation())) ||
          failed(refusePointersBesideLayouts(getOperation())))
        return signalPassFailure();
      warnOfPassedAddresses(getOperation());
    }
    // A failure stops no other function, so that one run shows every error.
    parallelFor(&getContext(), 0, functions.size(), [&](size_t i) {
      if (failed(physicalize(*surveys[i], {strict, remarks, namedOps})))
        isSound = false;
    });
    if (!isSound)
      signalPassFailure();
  }
};
} // namespace
