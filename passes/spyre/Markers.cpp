//===- Markers.cpp - Reads layouts, and moves them from markers to views --===//

#include "Markers.h"

#include "KtdpOps.h"
#include "LayoutRules.h"
#include "Passes.h"
#include "TTSOps.h"
#include "TritonOps.h"

namespace stickler {
#define GEN_PASS_DEF_LOWERTTSMARKERS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using tts::TTSDialect;

bool stickler::isLayoutMarker(Operation *op) {
  return isa<tts::TensorLayoutOp, SpyreTensorLayoutOp>(op);
}

bool stickler::hasLayoutAttribute(Operation *op) {
  return isa<ktdp::ConstructMemoryViewOp>(op) &&
         op->getDiscardableAttr(TTSDialect::kTensorLayoutAttrName);
}

DictionaryAttr stickler::getLayoutAttribute(Operation *marker) {
  return cast<DictionaryAttr>(marker->getPropertiesAsAttribute());
}

int64_t stickler::getElementBits(Type elementType) {
  if (!elementType.isIntOrFloat())
    return IndexType::kInternalStorageBitWidth;
  return std::max(1U, elementType.getIntOrFloatBitWidth());
}

FailureOr<LayoutArrays>
stickler::readLayout(Operation *op, ArrayRef<int64_t> sizes, Type elementType) {
  Attribute value =
      isLayoutMarker(op)
          ? getLayoutAttribute(op)
          : op->getDiscardableAttr(TTSDialect::kTensorLayoutAttrName);
  auto emitError = [&] { return op->emitError(); };
  ArrayRef<int64_t> src, code, arg;
  if (failed(tts::readTensorLayoutArrays(value, src, code, arg, emitError)) ||
      failed(
          tts::verifyPhysicalizable(src, code, arg, sizes.size(), emitError)) ||
      failed(tts::verifyFootprint(src, code, arg, sizes,
                                  getElementBits(elementType), emitError)))
    return failure();
  return LayoutArrays{src, code, arg};
}

static LogicalResult lowerMarker(Operation *marker) {
  auto bridge =
      marker->getOperand(0).getDefiningOp<UnrealizedConversionCastOp>();
  if (!bridge || bridge.getNumOperands() != 1)
    return marker->emitError()
           << marker->getName().getStringRef()
           << " does not annotate a lowered tensor descriptor: its operand "
              "must be a tt.make_tensor_descriptor that "
              "--lower-descriptor-memory has turned into a view";
  auto view = bridge.getOperand(0).getDefiningOp<ktdp::ConstructMemoryViewOp>();
  if (!view)
    return marker->emitError()
           << marker->getName().getStringRef()
           << " does not annotate a lowered tensor descriptor: no "
              "ktdp.construct_memory_view stands behind its operand";
  if (Attribute first = view->getAttr(TTSDialect::kTensorLayoutAttrName)) {
    InFlightDiagnostic error =
        marker->emitError()
        << "second tts.tensor_layout resolving to the same op, which can carry "
           "only one; the first states "
        << first;
    error.attachNote(view.getLoc()) << "the op both resolve to is here";
    return error;
  }
  view->setDiscardableAttr(TTSDialect::kTensorLayoutAttrName,
                           getLayoutAttribute(marker));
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
