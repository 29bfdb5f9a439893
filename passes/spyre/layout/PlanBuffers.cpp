//===- PlanBuffers.cpp - Checks views against the buffers around them -----===//
//
// The host packs a buffer as one tensor, or as several alike in a row. A layout
// is right only for a view that names one of those tensors whole.
//
//===----------------------------------------------------------------------===//

#include "KtdpOps.h"
#include "LayoutRules.h"
#include "Unsupported.h"
#include "layout/Addresses.h"
#include "layout/Plan.h"
#include "layout/StandIns.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using ktdp::ConstructMemoryViewOp;

namespace {
/// A view, with a stand-in for each number that is known only at run time.
struct View {
  View(ConstructMemoryViewOp op, const Plan &plan, StandIns &standIns);

  bool hasSameTensor(const View &other) const;
  /// Whether it is sure to disagree with `other` on the same memory.
  bool contradicts(const View &other) const;

  mutable ConstructMemoryViewOp op;
  Origin origin;
  const ViewLayout *layout = nullptr;
  /// Whether it has a layout that moves an element or adds padding.
  bool isPacked = false;
  SmallVector<int64_t> sizes, strides;
  /// Those of `origin` that are not 0, sorted.
  SmallVector<int64_t> distances;
  /// How many elements the tensor has, and how many slots when it is packed.
  std::optional<int64_t> count = 1, slots;
};

using Views = llvm::MapVector<Value, View>;
} // namespace

View::View(ConstructMemoryViewOp op, const Plan &plan, StandIns &standIns)
    : op(op), origin(Origin::of(op.getOffset())) {
  for (OpFoldResult size : op.getMixedSizes()) {
    sizes.push_back(std::abs(standIns.get(size)));
    count = count ? llvm::checkedMul(*count, sizes.back()) : count;
  }
  for (OpFoldResult stride : op.getMixedStrides())
    strides.push_back(standIns.get(stride));
  for (Value distance : origin.distances)
    if (int64_t number = standIns.get(distance))
      distances.push_back(number);
  llvm::sort(distances);

  auto it = plan.views.find(op);
  if (it == plan.views.end() || count == 0)
    return;
  layout = &it->second;
  auto [sources, codes, widths] = layout->arrays;
  slots = tts::getSlotCount(sizes, sources, codes, widths);
  isPacked =
      !slots || slots != count ||
      tts::keepsAddresses(sizes, strides, sources, codes, widths) != true;
}

static bool hasSameLayout(const View &lhs, const View &rhs) {
  return lhs.layout && rhs.layout && *lhs.layout == *rhs.layout &&
         getElementBits(lhs.op.getType().getElementType()) ==
             getElementBits(rhs.op.getType().getElementType());
}

bool View::hasSameTensor(const View &other) const {
  return hasSameLayout(*this, other) && sizes == other.sizes &&
         strides == other.strides;
}

bool View::contradicts(const View &other) const {
  // The fork reads the lanes of a splat through a view of its physical shape.
  auto isPhysicalOf = [](const View &raw, const View &packed) {
    return !raw.layout && packed.slots && packed.layout->tiled &&
           raw.sizes == packed.layout->tiled->shapeOf(packed.sizes);
  };
  auto mayBeEqual = [](int64_t lhs, int64_t rhs) {
    return lhs == rhs || ShapedType::isDynamic(lhs) ||
           ShapedType::isDynamic(rhs);
  };
  return (isPacked || other.isPacked) && origin.isSum && other.origin.isSum &&
         distances == other.distances && !isPhysicalOf(*this, other) &&
         !isPhysicalOf(other, *this) &&
         !(hasSameLayout(*this, other) &&
           llvm::equal(op.getStaticSizes(), other.op.getStaticSizes(),
                       mayBeEqual));
}

static InFlightDiagnostic warn(const View &view) {
  return emitWarning(view.op.getLoc());
}

static void describeClash(InFlightDiagnostic diagnostic, const View &view,
                          const View &other, Value root) {
  if (auto argument = dyn_cast<BlockArgument>(root))
    diagnostic << "argument " << argument.getArgNumber();
  else
    diagnostic << "one address";
  diagnostic << " is viewed "
             << (hasSameLayout(view, other)
                     ? "with two different sizes or strides"
                     : "under two different layouts")
             << ", which may put its elements in different places; give its "
                "views the same sizes, strides and layout";
  diagnostic.attachNote(other.op.getLoc())
      << "the other view is constructed here";
}

/// Refuses a load of what was last stored through a view that contradicts it.
static LogicalResult checkReadsOfWrites(Operation *function,
                                        const Views &views) {
  DenseMap<void *, const View *> lastStores;
  WalkResult result = function->walk([&](Operation *op) -> WalkResult {
    if (!isa<ktdp::LoadOp, ktdp::StoreOp>(op))
      return success();
    Operation *tile = op->getOperands().back().getDefiningOp();
    if (!tile || tile->getNumOperands() == 0)
      return success();
    const auto *it = views.find(tile->getOperand(0));
    if (it == views.end() || it->second.origin.roots.size() != 1)
      return success();
    const View &view = it->second;
    Value root = view.origin.roots.front();
    const View *&stored = lastStores[getBufferKey(root)];
    if (isa<ktdp::StoreOp>(op))
      stored = &view;
    if (!stored || stored == &view || !view.contradicts(*stored))
      return success();
    describeClash(emitError(view.op.getLoc()), view, *stored, root);
    return failure();
  });
  return failure(result.wasInterrupted());
}

/// Warns unless the view is sure to name a whole tensor, always of one size.
static void checkShape(const View &view) {
  SmallVector<Value> sizes = view.op.getSizes();
  bool isStatic = sizes.empty() && view.op.getStrides().empty();
  if (succeeded(tts::verifyDenseView(view.sizes, view.strides, isStatic,
                                     [&] { return warn(view); })) &&
      llvm::any_of(sizes, [&](Value size) { return varies(size, view.op); }))
    warn(view) << "a size of this view may differ between cores or iterations, "
                  "and with it the place of each element; give the view the "
                  "sizes of the whole tensor";
}

static LogicalResult planBase(const View &view, Plan &plan) {
  if (view.distances.empty())
    return success();
  int64_t unit = 0;
  for (int64_t distance : view.distances)
    unit = std::gcd(unit, distance);
  bool isWhole = view.count && unit % *view.count == 0;
  if (!isWhole)
    warn(view) << "the base offset of this view is not known to be a whole "
                  "number of such tensors; the layout is of the view and not "
                  "of the buffer around it, so the host must pack the view "
                  "alone";
  plan.rebases[view.op] = {nullptr, isWhole};
  // An offset that counts packed tensors is physical already.
  if (view.slots &&
      (view.slots == view.count || (!isWhole && unit % *view.slots == 0)))
    return success();
  if (view.origin.roots.size() > 1)
    return emitError(view.op.getLoc())
           << "the base offset of this view must skip padding, but the view "
              "may be of several buffers; choose among loaded tensors, not "
              "among pointers";
  plan.rebases[view.op].root = view.origin.roots.front();
  return success();
}

LogicalResult stickler::planBuffers(Operation *function, Plan &plan) {
  StandIns standIns(function);
  Views views;
  function->walk([&](ConstructMemoryViewOp op) {
    views.try_emplace(op, op, plan, standIns);
  });
  auto all = llvm::make_second_range(views);
  if (llvm::none_of(all, [](const View &view) { return view.isPacked; }))
    return success();

  // The first packed view speaks for its buffer.
  DenseMap<void *, const View *> packings;
  for (const View &view : all)
    for (Value root : view.origin.roots)
      if (view.isPacked)
        packings.try_emplace(getBufferKey(root), &view);

  for (const View &view : all)
    for (Value root : view.origin.roots)
      if (const View *packed = packings.lookup(getBufferKey(root));
          packed && view.sizes.empty() && !view.layout)
        return refusePointerAccess(view.op, packed->op);
  if (failed(checkReadsOfWrites(function, views)))
    return failure();

  bool isSound = true;
  for (const View &view : all) {
    if (view.op->use_empty() || view.count == 0)
      continue;
    for (Value root : view.origin.roots)
      if (const View *packed = packings.lookup(getBufferKey(root));
          packed && !view.hasSameTensor(*packed))
        describeClash(warn(view), view, *packed, root);
    if (view.origin.roots.empty())
      warn(view) << "it is not known which buffer this view is of, so it may "
                    "not agree with that buffer's layout; take its base from "
                    "an argument, plus an offset";
    if (view.isPacked) {
      checkShape(view);
      isSound &= succeeded(planBase(view, plan));
    }
  }
  return success(isSound);
}
