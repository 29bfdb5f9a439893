//===- Unsupported.cpp - Triton IR that Spyre cannot honour ---------------===//

#include "Unsupported.h"

#include "Markers.h"
#include "TritonOps.h"

using namespace mlir;
using namespace mlir::triton;

LogicalResult stickler::refuseGpuLayouts(Operation *root) {
  WalkResult result = root->walk([](Operation *op) -> WalkResult {
    for (TypeRange types :
         {TypeRange(op->getOperands()), TypeRange(op->getResults())})
      for (Type type : types)
        if (getLayoutInterface(type))
          return op->emitError() << "cannot lower " << type
                                 << " for Spyre, which has no GPU layouts";
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

LogicalResult stickler::refusePointersBesideLayouts(Operation *root) {
  Operation *view = nullptr;
  SmallVector<Operation *> accesses;
  root->walk([&](Operation *op) {
    if (!view && hasLayoutAttribute(op))
      view = op;
    if (isa<LoadOp, StoreOp, AtomicRMWOp>(op))
      accesses.push_back(op);
  });
  if (!view)
    return success();
  for (Operation *access : accesses) {
    InFlightDiagnostic error = access->emitError()
                               << "an access through a pointer cannot follow a "
                                  "Spyre layout; use a descriptor";
    error.attachNote(view->getLoc())
        << "it may reach this tensor, which has one";
  }
  return success(accesses.empty());
}
