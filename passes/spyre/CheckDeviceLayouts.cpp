//===- CheckDeviceLayouts.cpp - Reports how the device sees each buffer ---===//

#include "LayoutRules.h"
#include "Passes.h"
#include "Reach.h"
#include "layout/ViewLayout.h"
#include "layout/Widths.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/StringExtras.h"

namespace stickler {
#define GEN_PASS_DEF_CHECKDEVICELAYOUTS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

namespace {
struct HostTensor {
  SmallVector<int64_t> sizes, strides;
  Type elementType;
  /// The descriptor or view that accesses take.
  Value value;
};
} // namespace

/// The tensor whose layout `carrier` states.
static HostTensor getHostTensor(Operation *carrier) {
  Operation *maker = carrier;
  if (isLayoutMarker(carrier))
    maker = carrier->getOperand(0).getDefiningOp();
  if (isa_and_present<UnrealizedConversionCastOp>(maker) &&
      maker->getNumOperands() == 1)
    maker = maker->getOperand(0).getDefiningOp();
  if (auto view = dyn_cast_if_present<ktdp::ConstructMemoryViewOp>(maker))
    return {llvm::to_vector(view.getStaticSizes()),
            llvm::to_vector(view.getStaticStrides()),
            view.getType().getElementType(), view};

  auto type = cast<TensorDescType>(carrier->getOperand(0).getType());
  SmallVector<int64_t> unknown(type.getShape().size(), ShapedType::kDynamic);
  auto descriptor = dyn_cast_if_present<MakeTensorDescOp>(maker);
  if (!descriptor)
    return {unknown, unknown, type.getElementType(), carrier->getOperand(0)};
  auto toStatic = [](Value value) {
    return getConstantIntValue(value).value_or(ShapedType::kDynamic);
  };
  return {llvm::map_to_vector(descriptor.getShape(), toStatic),
          llvm::map_to_vector(descriptor.getStrides(), toStatic),
          type.getElementType(), descriptor};
}

static std::string printList(ArrayRef<int64_t> values) {
  auto print = [](int64_t value) {
    return ShapedType::isDynamic(value) ? "?" : std::to_string(value);
  };
  return "[" + llvm::join(llvm::map_range(values, print), ", ") + "]";
}

static LogicalResult checkBuffer(Operation *carrier, Bounds &anyCore,
                                 Bounds &firstCore) {
  HostTensor host = getHostTensor(carrier);
  FailureOr<LayoutArrays> layout =
      readLayout(carrier, host.sizes, host.elementType);
  if (failed(layout))
    return failure();
  auto [src, code, arg] = *layout;

  if (auto device =
          tts::getDeviceTensor(host.strides, src, code, arg, host.sizes))
    emitRemark(carrier->getLoc())
        << "device_size = " << printList(device->deviceSize)
        << ", stride_map = " << printList(device->strideMap)
        << ", bytes = " << device->bytes;
  else
    emitRemark(carrier->getLoc())
        << "no device_size: an extent is dynamic, or a figure overflows";
  int64_t bits = getElementBits(host.elementType);
  auto refuse = [&] { return carrier->emitError(); };
  if (failed(tts::verifyDeviceLayout(src, code, arg, host.sizes, bits, refuse)))
    return failure();

  ViewLayout view(*layout, host.sizes.size());
  auto toPhysical = [&](ArrayRef<int64_t> logical) {
    return llvm::map_to_vector(
        llvm::seq<unsigned>(view.size()), [&](unsigned k) {
          return view.extentOf(k, logical[view.sourceOf(k)])
              .value_or(ShapedType::kDynamic);
        });
  };
  Reach reach(host.value, host.sizes, anyCore, firstCore);
  return tts::verifyReach(toPhysical(host.sizes), toPhysical(reach.certain),
                          toPhysical(reach.possible), bits, refuse);
}

namespace {
struct CheckDeviceLayoutsPass
    : stickler::impl::CheckDeviceLayoutsBase<CheckDeviceLayoutsPass> {
  void runOnOperation() override {
    Bounds anyCore, firstCore(1);
    getOperation().walk([&](Operation *op) {
      if ((isLayoutMarker(op) || hasLayoutAttribute(op)) &&
          failed(checkBuffer(op, anyCore, firstCore)))
        signalPassFailure();
    });
    markAllAnalysesPreserved();
  }
};
} // namespace
