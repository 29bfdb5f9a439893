//===- Unsupported.cpp - Triton IR that Spyre cannot honour ---------------===//

#include "layout/Unsupported.h"

#include "layout/Markers.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

bool stickler::mayBeUnsupported(Operation *op) {
  auto isForGpu = [](Type type) {
    return !type.isIndex() && hasGpuLayout(type);
  };
  for (Region &region : op->getRegions())
    for (Block &block : region)
      if (llvm::any_of(block.getArgumentTypes(), isForGpu))
        return true;
  return isa<AtomicRMWOp, LoadOp, StoreOp, CallOpInterface>(op) ||
         llvm::any_of(op->getResultTypes(), isForGpu);
}

LogicalResult stickler::refuseGpuLayouts(Operation *root) {
  WalkResult result = root->walk([](Operation *op) -> WalkResult {
    for (TypeRange types :
         {TypeRange(op->getOperands()), TypeRange(op->getResults())})
      for (Type type : types)
        if (hasGpuLayout(type))
          return op->emitError() << "cannot lower " << type
                                 << " for Spyre, which has no GPU layouts";
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

/// The first view under `root` that has a layout, if any.
static Operation *findLayout(Operation *root) {
  Operation *view = nullptr;
  root->walk([&](Operation *op) {
    view = hasLayoutAttribute(op) ? op : nullptr;
    return WalkResult(failure(view != nullptr));
  });
  return view;
}

LogicalResult stickler::refusePointerAccess(Operation *access,
                                            Operation *view) {
  InFlightDiagnostic error = access->emitError();
  if (isa<LoadOp, StoreOp>(access))
    error << access->getName() << " is not supported here: ";
  error << "an access through a pointer cannot follow a "
           "Spyre layout; use a descriptor";
  error.attachNote(view->getLoc()) << "it may reach this tensor, which has one";
  return error;
}

LogicalResult stickler::refusePointersBesideLayouts(Operation *root) {
  LogicalResult result = success();
  if (Operation *view = findLayout(root))
    root->walk([&](Operation *op) {
      if (isa<AtomicRMWOp>(op))
        result = op->emitError("tt.atomic_rmw is not supported, since KTDP has "
                               "no atomics; load, combine and store");
      else if (isa<LoadOp, StoreOp>(op))
        result = refusePointerAccess(op, view);
    });
  return result;
}

void stickler::warnOfPassedAddresses(Operation *root) {
  if (!findLayout(root))
    return;
  auto mayBeAddress = [](Type type) {
    return isa<PointerType, IndexType>(type) || type.isInteger(64);
  };
  root->walk([&](CallOpInterface call) {
    if (llvm::any_of(call.getArgOperands().getTypes(), mayBeAddress))
      emitWarning(call.getLoc())
          << "this call may pass a buffer on, and layouts are not checked "
             "across it; inline it";
  });
}
