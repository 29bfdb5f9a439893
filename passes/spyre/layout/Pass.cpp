//===- Pass.cpp - The layout pass -----------------------------------------===//

#include "Unsupported.h"
#include "layout/Rewriter.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Threading.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <atomic>

namespace stickler {
#define GEN_PASS_DEF_REWRITEDESCRIPTORLAYOUTGENERIC
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace stickler;

static LogicalResult
physicalize(Operation *function,
            RewriteDescriptorLayoutGenericOptions options) {
  SmallVector<Operation *> views;
  function->walk([&](Operation *op) {
    if (hasLayoutAttribute(op))
      views.push_back(op);
  });
  if (views.empty())
    return success();

  Plan plan;
  if (failed(planAccesses(views, plan)) || failed(planBuffers(function, plan)))
    return failure();
  return Rewriter(function, plan, options).run();
}

namespace {
struct LayoutPass
    : stickler::impl::RewriteDescriptorLayoutGenericBase<LayoutPass> {
  using Base::Base;

  void runOnOperation() override {
    if (failed(refuseGpuLayouts(getOperation())) ||
        failed(refusePointersBesideLayouts(getOperation())))
      return signalPassFailure();
    warnOfPassedAddresses(getOperation());
    std::atomic<bool> isSound = true;
    SmallVector<Operation *> functions;
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isa<FunctionOpInterface>(op)) {
        functions.push_back(op);
        return WalkResult::skip();
      }
      if (hasLayoutAttribute(op)) {
        op->emitError("a view with a layout must be inside a function");
        isSound = false;
      }
      return WalkResult::advance();
    });
    // A failure stops no other function, so that one run shows every error.
    parallelForEach(&getContext(), functions, [&](Operation *function) {
      if (failed(physicalize(function, {strict, remarks})))
        isSound = false;
    });
    if (!isSound)
      signalPassFailure();
  }
};
} // namespace
