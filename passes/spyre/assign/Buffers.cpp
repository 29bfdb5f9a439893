//===- Buffers.cpp - The buffers that need a layout -----------------------===//

#include "assign/Buffers.h"

#include "LayoutRules.h"
#include "TTSOps.h"
#include "layout/Addresses.h"
#include "layout/Markers.h"
#include "layout/Widths.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/IntEqClasses.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using ktdp::ConstructMemoryViewOp;
using tts::TTSDialect;

static int64_t getBits(ConstructMemoryViewOp view) {
  return getElementBits(view.getType().getElementType());
}

/// Whether the device and the layout pass take `layout` for `view`.
static bool suits(const tts::CandidateLayout &layout,
                  ConstructMemoryViewOp view) {
  const auto &[sources, codes, widths] = layout;
  ArrayRef<int64_t> sizes = view.getStaticSizes();
  auto keepQuiet = [&] {
    InFlightDiagnostic error = emitError(view.getLoc());
    error.abandon();
    return error;
  };
  if (failed(tts::verifyPhysicalizable(sources, codes, widths, sizes.size(),
                                       keepQuiet)) ||
      failed(tts::verifyFootprint(sources, codes, widths, sizes, getBits(view),
                                  keepQuiet)) ||
      failed(tts::verifyDeviceLayout(sources, codes, widths, sizes,
                                     getBits(view), keepQuiet)))
    return false;
  for (Operation *user : view->getUsers())
    if (auto tile = dyn_cast<ktdp::ConstructIndirectAccessTilesOp>(user);
        tile && tile.getBase() == view &&
        failed(tts::verifyIndirectAccess(
            sources, codes,
            llvm::to_vector(
                tile.getPerDimSubscriptKinds().getAsValueRange<BoolAttr>()),
            keepQuiet)))
      return false;
  return true;
}

static LogicalResult findCandidates(Buffer &buffer) {
  ConstructMemoryViewOp first = buffer.views.front();
  int64_t rank = first.getType().getRank(), bits = getBits(first);
  auto refuse = [&] {
    return emitError(first.getLoc(), "cannot choose a layout: ");
  };
  if (failed(verifyElement(first.getType().getElementType(), refuse)) ||
      failed(tts::verifyAssignable(rank, bits, refuse)))
    return failure();
  SmallVector<tts::CandidateLayout> listed;
  if (!tts::getCandidateLayouts(rank, bits, listed))
    return refuse() << "the rules' list of candidates has a fault";
  Builder b(first.getContext());
  for (const tts::CandidateLayout &layout : listed)
    if (llvm::all_of(buffer.views,
                     [&](auto view) { return suits(layout, view); }))
      buffer.candidates.push_back(b.getDictionaryAttr(
          {{TTSDialect::kPhysSrcName, b.getDenseI64ArrayAttr(layout.physSrc)},
           {TTSDialect::kPhysOpName, b.getDenseI64ArrayAttr(layout.physOp)},
           {TTSDialect::kPhysArgName,
            b.getDenseI64ArrayAttr(layout.physArg)}}));
  if (buffer.candidates.empty())
    return refuse() << "the rules accept none of their " << listed.size()
                    << " candidates for this tensor and its accesses";
  return success();
}

/// Warns of each of `bare` unless one layout can describe all of `views`.
static bool areAlike(ArrayRef<ConstructMemoryViewOp> views,
                     ArrayRef<ConstructMemoryViewOp> bare) {
  ConstructMemoryViewOp first = bare.front();
  const auto *it = llvm::find_if(views, [&](ConstructMemoryViewOp other) {
    return getBits(other) != getBits(first) ||
           failed(verifyCompatibleShape(other.getStaticSizes(),
                                        first.getStaticSizes()));
  });
  if (it == views.end())
    return true;
  ConstructMemoryViewOp odd = *it;
  for (ConstructMemoryViewOp view : bare) {
    InFlightDiagnostic warning =
        emitWarning(view.getLoc())
        << "this gets no layout, since its buffer is also accessed "
        << (odd.getType().getRank() == 0
                ? "through a pointer"
                : "with another shape or element width");
    warning.attachNote((view == odd ? first : odd).getLoc())
        << "the other access is here";
  }
  return false;
}

/// Makes the layout that some of `views` have the only candidate.
static LogicalResult takeGiven(ArrayRef<ConstructMemoryViewOp> views,
                               Buffer &buffer) {
  ConstructMemoryViewOp first;
  auto layoutOf = [](ConstructMemoryViewOp view) {
    return view->getAttrOfType<DictionaryAttr>(
        TTSDialect::kTensorLayoutAttrName);
  };
  for (ConstructMemoryViewOp view :
       llvm::make_filter_range(views, hasLayoutAttribute)) {
    if (!first) {
      first = view;
      buffer.candidates = {layoutOf(view)};
    } else if (layoutOf(view) != layoutOf(first)) {
      InFlightDiagnostic error =
          emitError(buffer.views.front().getLoc())
          << "cannot choose a layout: this is used on memory that has two";
      error.attachNote(first.getLoc()) << "one is given here";
      error.attachNote(view.getLoc()) << "and another here";
      return error;
    }
  }
  return success();
}

FailureOr<std::vector<Buffer>>
stickler::findBuffers(ModuleOp module,
                      function_ref<Operation *(Operation *)> getSource) {
  SmallVector<ConstructMemoryViewOp> views;
  module.walk([&](ConstructMemoryViewOp view) { views.push_back(view); });
  llvm::IntEqClasses classes(views.size());
  DenseMap<void *, unsigned> firstWith;
  for (auto [i, view] : llvm::enumerate(views)) {
    auto keys =
        llvm::map_to_vector(Origin::of(view.getOffset()).roots, getBufferKey);
    if (Operation *source = getSource(view))
      keys.push_back(source);
    keys.push_back(view.getOffset().getAsOpaquePointer());
    for (void *key : keys)
      classes.join(i, firstWith.try_emplace(key, i).first->second);
  }
  classes.compress();
  std::vector<SmallVector<ConstructMemoryViewOp, 1>> groups(
      classes.getNumClasses());
  for (auto [i, view] : llvm::enumerate(views))
    groups[classes[i]].push_back(view);

  std::vector<Buffer> buffers;
  bool isSound = true;
  for (ArrayRef<ConstructMemoryViewOp> group : groups) {
    Buffer buffer;
    // A view of rank 0 stands for a single pointer.
    for (ConstructMemoryViewOp view : group)
      if (!hasLayoutAttribute(view) && view.getType().getRank() > 0)
        buffer.views.push_back(view);
    if (buffer.views.empty() || !areAlike(group, buffer.views))
      continue;
    isSound &=
        succeeded(takeGiven(group, buffer)) &&
        (!buffer.candidates.empty() || succeeded(findCandidates(buffer)));
    buffers.push_back(std::move(buffer));
  }
  if (!isSound)
    return failure();
  return buffers;
}
