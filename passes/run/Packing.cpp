//===- Packing.cpp - Where a layout puts a buffer's elements --------------===//

#include "Packing.h"

#include "Elements.h"
#include "LayoutRules.h"
#include "TTSOps.h"
#include "tiling/Conversion.h"

using namespace mlir;
using namespace stickler::run;
namespace tts = mlir::triton::tts;

static constexpr int64_t maxPackedElements = int64_t{1} << 30;

static Attribute getLayout(const View &view) {
  return view.op->getAttr(tts::TTSDialect::kTensorLayoutAttrName);
}

static InFlightDiagnostic decline(const View &view) {
  return view.op->emitError("cannot compare: argument ")
         << view.argument << " ";
}

static LogicalResult decline(const View &view, const View &other,
                             StringRef reason) {
  InFlightDiagnostic error = decline(view) << reason;
  error.attachNote(other.op->getLoc()) << "the other view is constructed here";
  return error;
}

static LogicalResult declineSize(const View &view) {
  return decline(view) << "needs more than " << maxPackedElements
                       << " elements under this layout";
}

FailureOr<Packing::Part> Packing::getPart(const View &view) {
  Part part;
  part.view = view;
  if (failed(tts::readTensorLayoutArrays(getLayout(view), part.physSrc,
                                         part.physOp, part.physArg,
                                         [&] { return view.op->emitError(); })))
    return failure();
  bool fits = tts::applyCoordMap(view.sizes, part.physSrc, part.physOp,
                                 part.physArg, part.extents);
  int64_t count = 1;
  for (int64_t extent : part.extents)
    fits &= !llvm::MulOverflow(count, extent, count);
  if (view.offset < 0)
    return decline(view) << "is viewed from before its first element";
  if (!fits || count > maxPackedElements - view.offset)
    return declineSize(view);
  part.begin = view.offset;
  part.end = view.offset + count;
  return part;
}

/// If the buffer is whole tensors in a row, each starts after the padding of
/// those before. Any other offset is taken as physical.
void Packing::skipPadding(std::vector<Part> &parts) {
  auto getCount = [](const Part &part) {
    return std::max<int64_t>(llvm::product_of(part.view.sizes), 1);
  };
  if (llvm::any_of(parts, [&](const Part &part) {
        return tts::getOffsetIntoTensor(part.begin, getCount(part)) != 0;
      }))
    return;
  for (Part &part : parts) {
    int64_t slots = part.end - part.begin;
    part.begin = *tts::getPackedOffset(part.begin, getCount(part), slots);
    part.end = part.begin + slots;
  }
}

FailureOr<Packing> Packing::get(const Usage &usage, int64_t logicalSize) {
  constexpr StringLiteral twoLayouts =
      "is viewed under two different layouts, so it has no one physical form";
  Packing packing;
  packing.logicalSize = logicalSize;
  std::vector<Part> all;
  for (const View &view : usage.views) {
    const View &first = usage.views.front();
    if (!getLayout(view) != !getLayout(first))
      return decline(view, first, twoLayouts);
    if (!getLayout(view))
      continue;
    FailureOr<Part> part = getPart(view);
    if (failed(part))
      return failure();
    all.push_back(std::move(*part));
    if (all.back().physSrc != all.front().physSrc ||
        all.back().physOp != all.front().physOp)
      return decline(view, first, twoLayouts);
  }

  skipPadding(all);
  llvm::sort(all, [](const Part &lhs, const Part &rhs) {
    return lhs.view.offset < rhs.view.offset;
  });
  for (Part &part : all) {
    if (packing.parts.empty() || packing.parts.back().end <= part.begin) {
      packing.parts.push_back(std::move(part));
      continue;
    }
    const Part &last = packing.parts.back();
    if (part.view.offset != last.view.offset)
      return decline(part.view, last.view,
                     "has views at two offsets whose physical forms overlap");
    if (part.view.sizes != last.view.sizes ||
        part.view.strides != last.view.strides)
      return decline(part.view, last.view,
                     "is viewed with two different sizes or strides, which "
                     "makes two different layouts");
    if (part.extents != last.extents)
      return decline(part.view, last.view, twoLayouts);
  }
  if (usage.isWritten && failed(packing.checkNoAliases()))
    return failure();
  return packing;
}

/// A physical view ignores the logical strides, so it keeps apart coordinates
/// that they map to one element. Only a store can tell.
LogicalResult Packing::checkNoAliases() const {
  std::vector<bool> taken(hasLayout() ? logicalSize : 0);
  for (const Part &part : parts) {
    auto take = [&](ArrayRef<int64_t> coordinate) -> LogicalResult {
      int64_t position = part.view.getPosition(coordinate);
      if (position < 0 || position >= logicalSize)
        return success();
      if (taken[position])
        return decline(part.view)
               << "is written, and its element " << position
               << " has two logical coordinates, which the layout keeps apart";
      taken[position] = true;
      return success();
    };
    if (failed(forEachPoint(part.view.sizes, take)))
      return failure();
  }
  return success();
}

int64_t Packing::forEachSlot(const Part &part,
                             function_ref<void(const Slot &)> visit) const {
  auto isCopy = llvm::map_to_vector(part.physOp, [](int64_t code) {
    return tts::playsRole(code, tts::CoordRole::CopyRole) == true;
  });
  ArrayRef<int64_t> sizes = part.view.sizes;
  int64_t next = part.begin, placed = 0;
  Coordinate logical, own;
  (void)forEachPoint(part.extents, [&](ArrayRef<int64_t> physical) {
    int64_t physicalPosition = next++;
    if (!tts::getElementAt(physical, part.physSrc, part.physOp, part.physArg,
                           sizes.size(), logical) ||
        !llvm::all_of_zip(
            logical, sizes,
            [](int64_t i, int64_t n) { return 0 <= i && i < n; }) ||
        !tts::getSlotOf(logical, part.physSrc, part.physOp, part.physArg, own))
      return success();
    for (auto [index, read, mayDiffer] : llvm::zip_equal(physical, own, isCopy))
      if (index != read && !mayDiffer)
        return success();
    placed += physical.equals(own);
    // A file may be shorter than a view of it that is used only in part.
    int64_t position = part.view.getPosition(logical);
    if (position >= 0 && position < logicalSize)
      visit({logical, physical, position, physicalPosition});
    return success();
  });
  return placed;
}

void Packing::forEachSlot(function_ref<void(const Slot &)> visit) const {
  for (const Part &part : parts)
    forEachSlot(part, visit);
}

FailureOr<Array> Packing::pack(const Array &logical) const {
  const Part &last = parts.back();
  if (last.end > maxPackedElements)
    return declineSize(last.view);
  llvm::Expected<Array> physical =
      Array::allocate(logical.getDType(), last.end);
  if (!physical)
    return last.view.op->emitError(toString(physical.takeError()));
  uint64_t poison = getPoison(last.view.elementType);
  for (int64_t position = 0; position < last.end; ++position)
    physical->setBits(position, poison);
  for (const Part &part : parts) {
    int64_t placed = forEachSlot(part, [&](const Slot &slot) {
      physical->setBits(slot.physicalPosition,
                        logical.getBits(slot.logicalPosition));
    });
    if (uint64_t count = countElements(part.view.sizes);
        count != uint64_t(placed))
      return decline(part.view)
             << "has " << count << " elements, but the formulas of its layout "
             << "give only " << placed << " of them a slot of their own";
  }
  return std::move(*physical);
}
