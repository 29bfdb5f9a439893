//===- Buffers.cpp - The buffers that need a layout -----------------------===//

#include "assign/Buffers.h"

#include "LayoutRules.h"
#include "Markers.h"
#include "TTSOps.h"
#include "layout/Addresses.h"

#include "mlir/IR/Builders.h"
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
    if (auto tile = dyn_cast<ktdp::ConstructIndirectAccessTileOp>(user);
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
  if (failed(tts::verifyAssignable(rank, bits, refuse)))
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

/// Warns unless one layout can describe all of `views`.
static bool areAlike(ArrayRef<ConstructMemoryViewOp> views,
                     ConstructMemoryViewOp bare) {
  for (ConstructMemoryViewOp other : views) {
    if (other.getType().getRank() == bare.getType().getRank() &&
        getBits(other) == getBits(bare))
      continue;
    InFlightDiagnostic warning =
        emitWarning(bare.getLoc())
        << "this gets no layout, since its buffer is also accessed "
        << (other.getType().getRank() == 0
                ? "through a pointer"
                : "with another rank or element width");
    warning.attachNote(other.getLoc()) << "the other access is here";
    return false;
  }
  return true;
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
    for (ConstructMemoryViewOp view : group) {
      // A view of rank 0 stands for a single pointer.
      if (!hasLayoutAttribute(view) && view.getType().getRank() > 0)
        buffer.views.push_back(view);
      else if (hasLayoutAttribute(view) && buffer.candidates.empty())
        buffer.candidates = {view->getAttrOfType<DictionaryAttr>(
            TTSDialect::kTensorLayoutAttrName)};
    }
    if (buffer.views.empty() || !areAlike(group, buffer.views.front()))
      continue;
    isSound &= !buffer.candidates.empty() || succeeded(findCandidates(buffer));
    buffers.push_back(std::move(buffer));
  }
  if (!isSound)
    return failure();
  return buffers;
}
