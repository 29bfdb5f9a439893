//===- LowerMarkers.cpp - Moves layouts from markers to views -------------===//

#include "layout/LayoutPasses.h"
#include "layout/Markers.h"

namespace stickler {
#define GEN_PASS_DEF_LOWERTTSMARKERS
#include "LayoutPasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace stickler;

static LogicalResult lowerMarker(Operation *marker) {
  auto bridge =
      marker->getOperand(0).getDefiningOp<UnrealizedConversionCastOp>();
  if (!bridge || bridge.getNumOperands() != 1)
    return marker->emitError()
           << marker->getName().getStringRef()
           << " does not annotate a lowered tensor descriptor: expected its "
              "operand to be the builtin.unrealized_conversion_cast that "
              "lower-descriptor-memory leaves bridging a memref back to "
              "!tt.tensordesc; put it on a tt.make_tensor_descriptor, and run "
              "that pass first";
  auto view = bridge.getOperand(0).getDefiningOp<ktdp::ConstructMemoryViewOp>();
  if (!view)
    return marker->emitError()
           << marker->getName().getStringRef()
           << " does not annotate a lowered tensor descriptor: its operand "
              "bridges a memref that no ktdp.construct_memory_view defines, so "
              "there is no memory view to carry the layout";
  if (Attribute first = view->getDiscardableAttr(kLayoutAttrName)) {
    InFlightDiagnostic error =
        marker->emitError()
        << "second tts.tensor_layout resolving to the same op, which can carry "
           "only one; the first states "
        << first;
    error.attachNote(view.getLoc()) << "the op both resolve to is here";
    return error;
  }
  view->setDiscardableAttr(kLayoutAttrName, getLayoutAttribute(marker));
  marker->erase();
  if (bridge->use_empty())
    bridge.erase();
  return success();
}

namespace {
struct LowerTTSMarkersPass
    : stickler::impl::LowerTTSMarkersBase<LowerTTSMarkersPass> {
  void runOnOperation() override {
    SmallVector<Operation *> markers;
    getOperation().walk([&](Operation *op) {
      if (isLayoutMarker(op))
        markers.push_back(op);
    });
    for (Operation *marker : markers)
      if (failed(lowerMarker(marker)))
        signalPassFailure();
  }
};
} // namespace
