// Generated from Spyre.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::triton::tts {

std::optional<CoordOp> symbolizeCoordOp(int64_t code) {
  switch (code) {
  case 0:
    return CoordOp::Identity;
  case 1:
    return CoordOp::FloorDiv;
  case 2:
    return CoordOp::Mod;
  case 3:
    return CoordOp::Splat;
  }
  return std::nullopt;
}

std::optional<int64_t> applyStatic(int64_t n, CoordOp op, int64_t w) {
  switch (op) {
  case CoordOp::Identity:
    if (mlir::ShapedType::isDynamic(n))
      return std::nullopt;
    return n;
  case CoordOp::FloorDiv:
    if (mlir::ShapedType::isDynamic(n))
      return std::nullopt;
    if (w == 0)
      return std::nullopt;
    return llvm::divideCeilSigned(n, w);
  case CoordOp::Mod:
    return w;
  case CoordOp::Splat:
    return w;
  }
  return std::nullopt;
}

bool applyCoordMap(llvm::ArrayRef<int64_t> logSizes,
                   llvm::ArrayRef<int64_t> physSrc,
                   llvm::ArrayRef<int64_t> physOp,
                   llvm::ArrayRef<int64_t> physArg,
                   llvm::SmallVectorImpl<int64_t> &out) {
  if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
    return false;
  out.clear();
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    if (source >= static_cast<int64_t>(logSizes.size()))
      return false;
    if (k >= physOp.size())
      return false;
    std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
    if (!coordOp)
      return false;
    if (k >= physArg.size())
      return false;
    std::optional<int64_t> extent =
        applyStatic(logSizes[source], *coordOp, physArg[k]);
    if (!extent)
      return false;
    out.push_back(*extent);
  }
  return true;
}

mlir::LogicalResult verifyTensorLayoutArrays(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, unsigned logicalRankArg,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  int64_t logicalRank = logicalRankArg;

  // Codes of CoordOp.
  constexpr int64_t kIdentity = 0;
  constexpr int64_t kFloorDiv = 1;
  constexpr int64_t kMod = 2;
  constexpr int64_t kSplat = 3;

  // How many physical dims come from logical dim d.
  auto uses = [&](int64_t d) -> int64_t { return llvm::count(physSrc, d); };

  // How many physical dims come from logical dim d by the op kind.
  auto usesAs = [&](int64_t d, int64_t kind) -> int64_t {
    int64_t count = 0;
    for (auto [source, op] : llvm::zip(physSrc, physOp))
      if (source == d && op == kind)
        ++count;
    return count;
  };

  // Whether logical dim d has just two entries, one a and one b.
  auto isPair = [&](int64_t d, int64_t a, int64_t b) -> bool {
    return uses(d) == 2 && usesAs(d, a) == 1 && usesAs(d, b) == 1;
  };

  // Whether a dim with this op holds the lanes of a stick.
  auto isStick = [&](int64_t op) -> bool { return op == kMod || op == kSplat; };

  // How many physical dims hold lanes.
  auto stickDims = [&]() -> int64_t {
    return llvm::count_if(physOp, [&](int64_t op) { return isStick(op); });
  };

  // The width with which the op kind is applied to logical dim d, or 0 if it is
  // not.
  auto width = [&](int64_t d, int64_t kind) -> int64_t {
    for (auto [source, op, arg] : llvm::zip(physSrc, physOp, physArg))
      if (source == d && op == kind)
        return arg;
    return 0;
  };

  // ParallelArrays: The three arrays are the columns of one table.
  if (physSrc.size() != physOp.size() || physOp.size() != physArg.size())
    return emitError()
           << "tts.tensor_layout: phys_src, phys_op and phys_arg must have the "
              "same number of entries, got "
           << physSrc.size() << ", " << physOp.size() << " and "
           << physArg.size();

  // NotEmpty: Elements need at least one physical dim to lie along.
  if (physSrc.empty())
    return emitError()
           << "tts.tensor_layout: must describe at least one physical dim";

  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // SourceInRange: Consumers index the logical shape with each source dim.
    if (source < 0 || source >= logicalRank)
      return emitError() << "tts.tensor_layout: phys_src[" << k
                         << "] must be in [0, " << logicalRank << "), got "
                         << source;

    // KnownOp: Only these codes have formulas.
    if (physOp[k] < kIdentity || physOp[k] > kSplat)
      return emitError()
             << "tts.tensor_layout: phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv), 2 (mod) or 3 (splat), "
                "got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != kIdentity && physArg[k] <= 0)
      return emitError() << "tts.tensor_layout: phys_arg[" << k
                         << "] must be > 0 for a floordiv/mod/splat dim, got "
                         << physArg[k];
  }

  llvm::SmallVector<int64_t> sortedPhysSrc = llvm::to_vector(physSrc);
  llvm::sort(sortedPhysSrc);

  for (int64_t d : sortedPhysSrc) {
    // RepeatedDim: Only these two pairs add up to one logical index.
    if (uses(d) > 1 && !isPair(d, kFloorDiv, kMod) &&
        !isPair(d, kIdentity, kSplat))
      return emitError()
             << "tts.tensor_layout: logical dim " << d << " appears in "
             << uses(d)
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry) or "
                "a splat re-stick (exactly one identity entry and one splat "
                "entry), got "
             << usesAs(d, kIdentity) << " identity, " << usesAs(d, kFloorDiv)
             << " floordiv, " << usesAs(d, kMod) << " mod, "
             << usesAs(d, kSplat) << " splat";
  }

  // OneStickDim: The lanes of a stick run along a single dim.
  if (stickDims() > 1)
    return emitError()
           << "tts.tensor_layout: a layout has at most one stick dim (a mod or "
              "splat entry), got "
           << stickDims();

  for (auto [k, op] : llvm::enumerate(physOp)) {
    // StickDimLast: The lanes of a stick are contiguous in memory.
    if (isStick(op) && k != physOp.size() - 1)
      return emitError()
             << "tts.tensor_layout: the stick dim must be the last physical "
                "dim, got it at phys dim "
             << k << " of " << physOp.size();
  }

  for (int64_t d : sortedPhysSrc) {
    // EqualWidths: With two widths, elements share slots or leave gaps.
    if (isPair(d, kFloorDiv, kMod) && width(d, kFloorDiv) != width(d, kMod))
      return emitError() << "tts.tensor_layout: logical dim " << d
                         << " is split with floordiv " << width(d, kFloorDiv)
                         << " but mod " << width(d, kMod)
                         << "; the two must be the same stick width";
  }

  return mlir::success();
}

} // namespace mlir::triton::tts
