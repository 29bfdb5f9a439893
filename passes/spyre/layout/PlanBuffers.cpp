//===- PlanBuffers.cpp - Checks views against the buffers around them -----===//
//
// The host packs a buffer as one tensor, or as several alike in a row. A layout
// is right only for a view that names one of those tensors whole.
//
//===----------------------------------------------------------------------===//

#include "LayoutRules.h"
#include "layout/Addresses.h"
#include "layout/Plan.h"
#include "layout/StandIns.h"
#include "layout/Unsupported.h"
#include "layout/Widths.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using ktdp::ConstructMemoryViewOp;

namespace {
/// The tensor that a view names, with a stand-in for each number that is known
/// only at run time.
struct Tensor {
  Tensor(ConstructMemoryViewOp op, const ViewLayout *layout,
         StandIns &standIns);

  bool hasSameLayout(const Tensor &other) const;
  bool isSame(const Tensor &other) const;

  const ViewLayout *layout = nullptr;
  int64_t elementBits;
  /// Whether it has a layout that moves an element or adds padding.
  bool isPacked = false;
  SmallVector<int64_t> sizes, strides;
  /// How many elements it has, and how many slots when it is packed.
  std::optional<int64_t> count = 1, slots;
};

struct View {
  View(ConstructMemoryViewOp op, std::shared_ptr<const Tensor> tensor,
       StandIns &standIns);

  /// Whether it is sure to disagree with `other` on the same memory.
  bool contradicts(const View &other) const;

  mutable ConstructMemoryViewOp op;
  std::shared_ptr<const Tensor> tensor;
  Origin origin;
  /// Those of `origin` that are not 0, sorted.
  SmallVector<int64_t, 2> distances;
};

using Views = llvm::MapVector<Value, View>;
} // namespace

Tensor::Tensor(ConstructMemoryViewOp op, const ViewLayout *given,
               StandIns &standIns)
    : elementBits(getElementBits(op.getType().getElementType())),
      sizes(standIns.get(op.getStaticSizes(), op.getSizes())),
      strides(standIns.get(op.getStaticStrides(), op.getStrides())) {
  for (int64_t &size : sizes) {
    size = std::abs(size);
    count = count ? llvm::checkedMul(*count, size) : count;
  }
  if (!given || count == 0)
    return;
  layout = given;
  auto [sources, codes, widths] = layout->arrays;
  slots = tts::getSlotCount(sizes, sources, codes, widths);
  isPacked =
      !slots || slots != count ||
      tts::keepsAddresses(sizes, strides, sources, codes, widths) != true;
}

bool Tensor::hasSameLayout(const Tensor &other) const {
  return layout && other.layout && *layout == *other.layout &&
         elementBits == other.elementBits;
}

bool Tensor::isSame(const Tensor &other) const {
  return hasSameLayout(other) && sizes == other.sizes &&
         strides == other.strides;
}

View::View(ConstructMemoryViewOp op, std::shared_ptr<const Tensor> tensor,
           StandIns &standIns)
    : op(op), tensor(std::move(tensor)), origin(Origin::of(op.getOffset())) {
  for (Value distance : origin.distances)
    if (int64_t number = standIns.get(distance))
      distances.push_back(number);
  llvm::sort(distances);
}

bool View::contradicts(const View &other) const {
  // The fork reads the lanes of a splat through a view of its physical shape.
  auto isPhysicalOf = [](const Tensor &raw, const Tensor &packed) {
    return !raw.layout && packed.slots && packed.layout->tiled &&
           raw.sizes == packed.layout->tiled->shapeOf(packed.sizes);
  };
  auto mayBeEqual = [](int64_t lhs, int64_t rhs) {
    return lhs == rhs || ShapedType::isDynamic(lhs) ||
           ShapedType::isDynamic(rhs);
  };
  const Tensor &ours = *tensor, &theirs = *other.tensor;
  return &ours != &theirs && (ours.isPacked || theirs.isPacked) &&
         origin.isSum && other.origin.isSum && distances == other.distances &&
         !isPhysicalOf(ours, theirs) && !isPhysicalOf(theirs, ours) &&
         !(ours.hasSameLayout(theirs) &&
           llvm::equal(op.getStaticSizes(), other.op.getStaticSizes(),
                       mayBeEqual));
}

static Views describeViews(const Survey &survey, const Plan &plan) {
  StandIns standIns(survey.function);
  DenseMap<std::pair<const ViewLayout *, Attribute>,
           std::shared_ptr<const Tensor>>
      alike;
  Views views;
  views.reserve(survey.views.size());
  for (Operation *view : survey.views) {
    auto op = cast<ConstructMemoryViewOp>(view);
    const ViewLayout *layout = plan.views.lookup(op).get();
    bool isStatic = layout && op->getNumOperands() == 1;
    std::shared_ptr<const Tensor> own,
        &tensor = isStatic ? alike[{layout, op.getStaticStridesAttr()}] : own;
    if (!tensor)
      tensor = std::make_shared<Tensor>(op, layout, standIns);
    views.try_emplace(op, op, tensor, standIns);
  }
  return views;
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
             << (view.tensor->hasSameLayout(*other.tensor)
                     ? "with two different sizes or strides"
                     : "under two different layouts")
             << ", which may put its elements in different places; give its "
                "views the same sizes, strides and layout";
  diagnostic.attachNote(other.op.getLoc())
      << "the other view is constructed here";
}

/// Refuses a load of what was last stored through a view that contradicts it.
static LogicalResult checkReadsOfWrites(const Survey &survey,
                                        const Views &views) {
  DenseMap<void *, const View *> lastStores;
  for (Operation *op : survey.accesses) {
    Operation *tile = op->getOperands().back().getDefiningOp();
    if (!tile || tile->getNumOperands() == 0)
      continue;
    const auto *it = views.find(tile->getOperand(0));
    if (it == views.end() || it->second.origin.roots.size() != 1)
      continue;
    const View &view = it->second;
    Value root = view.origin.roots.front();
    const View *&stored = lastStores[getBufferKey(root)];
    if (isa<ktdp::StoreOp>(op))
      stored = &view;
    if (!stored || stored == &view || !view.contradicts(*stored))
      continue;
    describeClash(emitError(view.op.getLoc()), view, *stored, root);
    return failure();
  }
  return success();
}

/// Warns unless the view is sure to name a whole tensor, always of one size.
static void checkShape(const View &view) {
  SmallVector<Value> sizes = view.op.getSizes();
  bool isStatic = sizes.empty() && view.op.getStrides().empty();
  if (succeeded(tts::verifyDenseView(view.tensor->sizes, view.tensor->strides,
                                     isStatic, [&] { return warn(view); })) &&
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
  bool isWhole = view.tensor->count && unit % *view.tensor->count == 0;
  if (!isWhole)
    warn(view) << "the base offset of this view is not known to be a whole "
                  "number of such tensors; the layout is of the view and not "
                  "of the buffer around it, so the host must pack the view "
                  "alone";
  plan.rebases[view.op] = {nullptr, isWhole};
  // An offset that counts packed tensors is physical already.
  if (view.tensor->slots && (view.tensor->slots == view.tensor->count ||
                             (!isWhole && unit % *view.tensor->slots == 0)))
    return success();
  if (view.origin.roots.size() > 1)
    return emitError(view.op.getLoc())
           << "the base offset of this view must skip padding, but the view "
              "may be of several buffers; choose among loaded tensors, not "
              "among pointers";
  plan.rebases[view.op].root = view.origin.roots.front();
  return success();
}

LogicalResult stickler::planBuffers(const Survey &survey, Plan &plan) {
  Views views = describeViews(survey, plan);
  auto all = llvm::make_second_range(views);
  if (llvm::none_of(all,
                    [](const View &view) { return view.tensor->isPacked; }))
    return success();

  // The first packed view speaks for its buffer.
  DenseMap<void *, const View *> packings;
  for (const View &view : all)
    for (Value root : view.origin.roots)
      if (view.tensor->isPacked)
        packings.try_emplace(getBufferKey(root), &view);

  for (const View &view : all)
    for (Value root : view.origin.roots)
      if (const View *packed = packings.lookup(getBufferKey(root));
          packed && view.tensor->sizes.empty() && !view.tensor->layout)
        return refusePointerAccess(view.op, packed->op);
  if (failed(checkReadsOfWrites(survey, views)))
    return failure();

  bool isSound = true;
  for (const View &view : all) {
    if (view.op->use_empty() || view.tensor->count == 0)
      continue;
    for (Value root : view.origin.roots)
      if (const View *packed = packings.lookup(getBufferKey(root));
          packed && !view.tensor->isSame(*packed->tensor))
        describeClash(warn(view), view, *packed, root);
    if (view.origin.roots.empty())
      warn(view) << "it is not known which buffer this view is of, so it may "
                    "not agree with that buffer's layout; take its base from "
                    "an argument, plus an offset";
    if (view.tensor->isPacked) {
      checkShape(view);
      isSound &= succeeded(planBase(view, plan));
    }
  }
  return success(isSound);
}
