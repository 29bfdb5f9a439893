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
    for (auto [source, op] : llvm::zip_equal(physSrc, physOp))
      if (source == d && op == kind)
        ++count;
    return count;
  };

  // Whether logical dim d has just two entries, one a and one b.
  auto isPair = [&](int64_t d, int64_t a, int64_t b) -> bool {
    return uses(d) == 2 && usesAs(d, a) == 1 && usesAs(d, b) == 1;
  };

  // Whether entries with the ops a and b may share a logical dim.
  auto arePartners = [&](int64_t a, int64_t b) -> bool {
    return (a == kFloorDiv && b == kMod) || (a == kIdentity && b == kSplat);
  };

  // Whether entry k shares its logical dim with an earlier one that is not its
  // partner.
  auto clashes = [&](int64_t k) -> bool {
    for (int64_t j = 0; j < k; ++j)
      if (physSrc[j] == physSrc[k] && !arePartners(physOp[j], physOp[k]) &&
          !arePartners(physOp[k], physOp[j]))
        return true;
    return false;
  };

  auto anyClash = [&]() -> bool {
    for (int64_t k = 0, kEnd = physSrc.size(); k < kEnd; ++k)
      if (clashes(k))
        return true;
    return false;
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
    for (auto [source, op, arg] : llvm::zip_equal(physSrc, physOp, physArg))
      if (source == d && op == kind)
        return arg;
    return 0;
  };

  // Whether a mod shares its logical dim with an entry of another width.
  auto hasTwoWidths = [&]() -> bool {
    for (auto [d, op, lanes] : llvm::zip_equal(physSrc, physOp, physArg)) {
      if (op == kMod) {
        for (auto [source, arg] : llvm::zip_equal(physSrc, physArg))
          if (source == d && arg != lanes)
            return true;
      }
    }
    return false;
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

  // FewEntries: Later rules compare each entry with every other.
  if (physSrc.size() > 256)
    return emitError()
           << "tts.tensor_layout: a layout has at most 256 physical dims, got "
           << physSrc.size();

  if (anyClash()) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(physSrc);
    llvm::sort(sorted, std::less<>());
    for (int64_t d : sorted) {
      // RepeatedDim: Only these two pairs add up to one logical index.
      bool found = false;
      for (auto [k, source] : llvm::enumerate(physSrc)) {
        if (source == d && clashes(k)) {
          found = true;
          break;
        }
      }
      if (found)
        return emitError()
               << "tts.tensor_layout: logical dim " << d << " appears in "
               << uses(d)
               << " physical dims; a repeated logical dim is only valid as a "
                  "stick split (exactly one floordiv entry and one mod entry) "
                  "or a splat re-stick (exactly one identity entry and one "
                  "splat entry), got "
               << usesAs(d, kIdentity) << " identity, " << usesAs(d, kFloorDiv)
               << " floordiv, " << usesAs(d, kMod) << " mod, "
               << usesAs(d, kSplat) << " splat";
    }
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

  if (hasTwoWidths()) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(physSrc);
    llvm::sort(sorted, std::less<>());
    for (int64_t d : sorted) {
      // EqualWidths: With two widths, elements share slots or leave gaps.
      if (isPair(d, kFloorDiv, kMod) && width(d, kFloorDiv) != width(d, kMod))
        return emitError() << "tts.tensor_layout: logical dim " << d
                           << " is split with floordiv " << width(d, kFloorDiv)
                           << " but mod " << width(d, kMod)
                           << "; the two must be the same stick width";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

std::optional<int64_t> applyExtent(int64_t n, CoordOp op, int64_t w) {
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
  case CoordOp::Splat:
    return w;
  }
  return std::nullopt;
}

std::optional<int64_t> applyIndex(int64_t i, CoordOp op, int64_t w) {
  if (i < 0 || (w <= 0 && op != CoordOp::Identity))
    return std::nullopt;
  switch (op) {
  case CoordOp::Identity:
    return i;
  case CoordOp::FloorDiv:
    return i / w;
  case CoordOp::Mod:
    return i % w;
  case CoordOp::Splat:
    return 0;
  }
  return std::nullopt;
}

std::optional<int64_t> applyOffset(int64_t p, CoordOp op, int64_t w) {
  switch (op) {
  case CoordOp::Identity:
    return p;
  case CoordOp::FloorDiv: {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(p, w, product))
      return std::nullopt;
    return product;
  }
  case CoordOp::Mod:
    return p;
  case CoordOp::Splat:
    return 0;
  }
  return std::nullopt;
}

std::optional<int64_t> applyStride(int64_t s, CoordOp op, int64_t w) {
  switch (op) {
  case CoordOp::Identity:
    if (mlir::ShapedType::isDynamic(s))
      return std::nullopt;
    return s;
  case CoordOp::FloorDiv: {
    if (mlir::ShapedType::isDynamic(s))
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(s, w, product))
      return std::nullopt;
    return product;
  }
  case CoordOp::Mod:
    if (mlir::ShapedType::isDynamic(s))
      return std::nullopt;
    return s;
  case CoordOp::Splat:
    return 0;
  }
  return std::nullopt;
}

mlir::LogicalResult verifyPhysicalizable(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, int64_t logicalRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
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
    for (auto [source, op] : llvm::zip_equal(physSrc, physOp))
      if (source == d && op == kind)
        ++count;
    return count;
  };

  // Whether logical dim d has just two entries, one a and one b.
  auto isPair = [&](int64_t d, int64_t a, int64_t b) -> bool {
    return uses(d) == 2 && usesAs(d, a) == 1 && usesAs(d, b) == 1;
  };

  // Whether entries with the ops a and b may share a logical dim.
  auto arePartners = [&](int64_t a, int64_t b) -> bool {
    return (a == kFloorDiv && b == kMod) || (a == kIdentity && b == kSplat);
  };

  // Whether entry k shares its logical dim with an earlier one that is not its
  // partner.
  auto clashes = [&](int64_t k) -> bool {
    for (int64_t j = 0; j < k; ++j)
      if (physSrc[j] == physSrc[k] && !arePartners(physOp[j], physOp[k]) &&
          !arePartners(physOp[k], physOp[j]))
        return true;
    return false;
  };

  auto anyClash = [&]() -> bool {
    for (int64_t k = 0, kEnd = physSrc.size(); k < kEnd; ++k)
      if (clashes(k))
        return true;
    return false;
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
    for (auto [source, op, arg] : llvm::zip_equal(physSrc, physOp, physArg))
      if (source == d && op == kind)
        return arg;
    return 0;
  };

  // Whether a mod shares its logical dim with an entry of another width.
  auto hasTwoWidths = [&]() -> bool {
    for (auto [d, op, lanes] : llvm::zip_equal(physSrc, physOp, physArg)) {
      if (op == kMod) {
        for (auto [source, arg] : llvm::zip_equal(physSrc, physArg))
          if (source == d && arg != lanes)
            return true;
      }
    }
    return false;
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

  // FewEntries: Later rules compare each entry with every other.
  if (physSrc.size() > 256)
    return emitError()
           << "tts.tensor_layout: a layout has at most 256 physical dims, got "
           << physSrc.size();

  if (anyClash()) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(physSrc);
    llvm::sort(sorted, std::less<>());
    for (int64_t d : sorted) {
      // RepeatedDim: Only these two pairs add up to one logical index.
      bool found = false;
      for (auto [k, source] : llvm::enumerate(physSrc)) {
        if (source == d && clashes(k)) {
          found = true;
          break;
        }
      }
      if (found)
        return emitError()
               << "tts.tensor_layout: logical dim " << d << " appears in "
               << uses(d)
               << " physical dims; a repeated logical dim is only valid as a "
                  "stick split (exactly one floordiv entry and one mod entry) "
                  "or a splat re-stick (exactly one identity entry and one "
                  "splat entry), got "
               << usesAs(d, kIdentity) << " identity, " << usesAs(d, kFloorDiv)
               << " floordiv, " << usesAs(d, kMod) << " mod, "
               << usesAs(d, kSplat) << " splat";
    }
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

  if (hasTwoWidths()) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(physSrc);
    llvm::sort(sorted, std::less<>());
    for (int64_t d : sorted) {
      // EqualWidths: With two widths, elements share slots or leave gaps.
      if (isPair(d, kFloorDiv, kMod) && width(d, kFloorDiv) != width(d, kMod))
        return emitError() << "tts.tensor_layout: logical dim " << d
                           << " is split with floordiv " << width(d, kFloorDiv)
                           << " but mod " << width(d, kMod)
                           << "; the two must be the same stick width";
    }
  }

  for (int64_t d = 0; d < logicalRank; ++d) {
    // EveryDimNamed: Elements that differ only in this dim would share a slot.
    if (!llvm::is_contained(physSrc, d))
      return emitError()
             << "tts.tensor_layout: logical dim " << d
             << " is named by no phys_src entry, so its extent would be "
                "dropped from the physical layout";

    // SplitHasBothHalves: A stick without a lane, or the reverse, is half an
    // index.
    if (usesAs(d, kFloorDiv) != usesAs(d, kMod))
      return emitError() << "tts.tensor_layout: logical dim " << d << " has a "
                         << (usesAs(d, kMod) > 0 ? "mod" : "floordiv")
                         << " physical dim without the matching "
                         << (usesAs(d, kMod) > 0 ? "floordiv" : "mod")
                         << " half";

    // SplatHasItsDim: A splat holds copies; the index itself must be elsewhere.
    if (usesAs(d, kSplat) > 0 && usesAs(d, kIdentity) <= 0)
      return emitError()
             << "tts.tensor_layout: logical dim " << d
             << " is splat but has no identity physical dim; a splat "
                "replicates a dim that is also carried whole";
  }

  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // OpHasARole: The pass arranges whole dims, sticks, lanes and copies. A new
    // op must not be taken for one of them.
    if (physOp[k] != kIdentity && physOp[k] != kFloorDiv && physOp[k] != kMod &&
        physOp[k] != kSplat)
      return emitError()
             << "tts.tensor_layout: the layout pass cannot apply the "
                "coordinate op of phys dim "
             << k;
  }

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

std::optional<bool> keepsAddresses(llvm::ArrayRef<int64_t> shape,
                                   llvm::ArrayRef<int64_t> strides,
                                   llvm::ArrayRef<int64_t> physSrc,
                                   llvm::ArrayRef<int64_t> physOp,
                                   llvm::ArrayRef<int64_t> physArg) {
  // The extent of a physical dim whose logical dim has extent n.
  auto extent = [&](int64_t n, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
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
    case CoordOp::Splat:
      return w;
    }
    return std::nullopt;
  };

  // How far one step along a physical dim moves in a host tensor whose logical
  // dim has stride s.
  auto stride = [&](int64_t s, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
    switch (op) {
    case CoordOp::Identity:
      if (mlir::ShapedType::isDynamic(s))
        return std::nullopt;
      return s;
    case CoordOp::FloorDiv: {
      if (mlir::ShapedType::isDynamic(s))
        return std::nullopt;
      int64_t product;
      if (llvm::MulOverflow<int64_t>(s, w, product))
        return std::nullopt;
      return product;
    }
    case CoordOp::Mod:
      if (mlir::ShapedType::isDynamic(s))
        return std::nullopt;
      return s;
    case CoordOp::Splat:
      return 0;
    }
    return std::nullopt;
  };

  // The extent of each physical dim, given the logical extents.
  auto physicalShape = [&](llvm::ArrayRef<int64_t> logSizes)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
      return std::nullopt;
    llvm::SmallVector<int64_t> items;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source >= static_cast<int64_t>(logSizes.size()))
        return std::nullopt;
      if (k >= physOp.size())
        return std::nullopt;
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= physArg.size())
        return std::nullopt;
      std::optional<int64_t> extentResult =
          extent(logSizes[source], *coordOp, physArg[k]);
      if (!extentResult)
        return std::nullopt;
      items.push_back(*extentResult);
    }
    return items;
  };

  std::optional<llvm::SmallVector<int64_t>> physicalShapeResult =
      physicalShape(shape);
  if (!physicalShapeResult)
    return std::nullopt;
  for (auto [k, n] : llvm::enumerate(*physicalShapeResult)) {
    bool holds = n == 1;
    if (!holds) {
      int64_t product = 1;
      std::optional<llvm::SmallVector<int64_t>> physicalShapeResult2 =
          physicalShape(shape);
      if (!physicalShapeResult2)
        return std::nullopt;
      for (int64_t element :
           llvm::ArrayRef(*physicalShapeResult2).drop_front(
               std::min<size_t>(k + 1, (*physicalShapeResult2).size())))
        if (llvm::MulOverflow<int64_t>(product, element, product))
          return std::nullopt;
      if (k >= physSrc.size())
        return std::nullopt;
      int64_t position = physSrc[k] < 0
                             ? physSrc[k] + static_cast<int64_t>(strides.size())
                             : physSrc[k];
      if (position < 0 || position >= static_cast<int64_t>(strides.size()))
        return std::nullopt;
      if (k >= physOp.size())
        return std::nullopt;
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= physArg.size())
        return std::nullopt;
      std::optional<int64_t> strideResult =
          stride(strides[position], *coordOp, physArg[k]);
      if (!strideResult)
        return std::nullopt;
      holds = product == *strideResult;
    }
    if (!holds)
      return false;
  }
  return true;
}

std::optional<int64_t> getSlotCount(llvm::ArrayRef<int64_t> shape,
                                    llvm::ArrayRef<int64_t> physSrc,
                                    llvm::ArrayRef<int64_t> physOp,
                                    llvm::ArrayRef<int64_t> physArg) {
  // The extent of a physical dim whose logical dim has extent n.
  auto extent = [&](int64_t n, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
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
    case CoordOp::Splat:
      return w;
    }
    return std::nullopt;
  };

  // The extent of each physical dim, given the logical extents.
  auto physicalShape = [&](llvm::ArrayRef<int64_t> logSizes)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
      return std::nullopt;
    llvm::SmallVector<int64_t> items;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source >= static_cast<int64_t>(logSizes.size()))
        return std::nullopt;
      if (k >= physOp.size())
        return std::nullopt;
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= physArg.size())
        return std::nullopt;
      std::optional<int64_t> extentResult =
          extent(logSizes[source], *coordOp, physArg[k]);
      if (!extentResult)
        return std::nullopt;
      items.push_back(*extentResult);
    }
    return items;
  };

  int64_t product = 1;
  std::optional<llvm::SmallVector<int64_t>> physicalShapeResult =
      physicalShape(shape);
  if (!physicalShapeResult)
    return std::nullopt;
  for (int64_t element : *physicalShapeResult)
    if (llvm::MulOverflow<int64_t>(product, element, product))
      return std::nullopt;
  return product;
}

mlir::LogicalResult verifyFootprint(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of CoordOp.
  constexpr int64_t kIdentity = 0;
  constexpr int64_t kFloorDiv = 1;
  constexpr int64_t kMod = 2;
  constexpr int64_t kSplat = 3;

  // The extent of a physical dim whose logical dim has extent n.
  auto extent = [&](llvm::StringRef rule, int64_t n, int64_t op, int64_t w)
      -> mlir::FailureOr<int64_t> {
    switch (op) {
    case kIdentity:
      if (mlir::ShapedType::isDynamic(n))
        return emitError() << "tts.tensor_layout: cannot evaluate rule " << rule
                           << ": 'n' is dynamic";
      return n;
    case kFloorDiv:
      if (mlir::ShapedType::isDynamic(n))
        return emitError() << "tts.tensor_layout: cannot evaluate rule " << rule
                           << ": 'n' is dynamic";
      if (w == 0)
        return emitError() << "tts.tensor_layout: cannot evaluate rule " << rule
                           << ": 'ceildiv(n, w)' divides by zero";
      return llvm::divideCeilSigned(n, w);
    case kMod:
    case kSplat:
      return w;
    }
    llvm_unreachable("not a case");
  };

  // The extent of each physical dim, given the logical extents.
  auto physicalShape = [&](llvm::StringRef rule,
                           llvm::ArrayRef<int64_t> logSizes)
      -> mlir::FailureOr<llvm::SmallVector<int64_t>> {
    if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule " << rule
             << ": 'all(source >= 0 for source in phys_src)' does not hold";
    llvm::SmallVector<int64_t> items;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source >= static_cast<int64_t>(logSizes.size()))
        return emitError() << "tts.tensor_layout: cannot evaluate rule " << rule
                           << ": 'log_sizes[source]' is out of range";
      if (k >= physOp.size())
        return emitError() << "tts.tensor_layout: cannot evaluate rule " << rule
                           << ": 'phys_op[k]' is out of range";
      if (physOp[k] < kIdentity || physOp[k] > kSplat)
        return emitError()
               << "tts.tensor_layout: cannot evaluate rule " << rule
               << ": 'CoordOp(phys_op[k])' is not a case of CoordOp";
      if (k >= physArg.size())
        return emitError() << "tts.tensor_layout: cannot evaluate rule " << rule
                           << ": 'phys_arg[k]' is out of range";
      mlir::FailureOr<int64_t> extentResult =
          extent(rule, logSizes[source], physOp[k], physArg[k]);
      if (mlir::failed(extentResult))
        return mlir::failure();
      items.push_back(*extentResult);
    }
    return items;
  };

  constexpr int64_t kIntMax = INT64_MAX;

  // The physical extents, taking a dynamic logical extent as 1.
  auto leastShape = [&](llvm::StringRef rule)
      -> mlir::FailureOr<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    for (int64_t n : sizes)
      items.push_back(mlir::ShapedType::isDynamic(n) ? 1 : n);
    return physicalShape(rule, items);
  };

  for (auto [d, n] : llvm::enumerate(sizes)) {
    // NaturalSizes: An extent counts elements.
    if (!mlir::ShapedType::isDynamic(n) && n < 0)
      return emitError()
             << "tts.tensor_layout: logical dim " << d
             << " has the negative extent "
             << (mlir::ShapedType::isDynamic(n) ? "?" : std::to_string(n));
  }

  {
    llvm::SmallVector<int64_t> items;
    mlir::FailureOr<llvm::SmallVector<int64_t>> leastShapeResult =
        leastShape("FootprintFits");
    if (mlir::failed(leastShapeResult))
      return mlir::failure();
    for (int64_t n : *leastShapeResult)
      items.push_back(std::max<int64_t>(n, 1));
    llvm::SmallVector<llvm::SmallVector<int64_t>> items2 = {items};
    for (llvm::ArrayRef<int64_t> shape : items2) {
      for (auto [k, n] : llvm::enumerate(shape)) {
        // FootprintFits: Strides and byte offsets are computed in 64 bits.
        int64_t divisor = llvm::divideCeilSigned(elementBits, 8);
        if (divisor == 0)
          return emitError()
                 << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                    "'int_max // ceildiv(element_bits, 8)' divides by zero";
        int64_t product = 1;
        for (int64_t element : shape.take_front(k))
          if (llvm::MulOverflow<int64_t>(product, element, product))
            return emitError()
                   << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                      "'prod(shape[:k])' overflows";
        int64_t dividend = llvm::divideFloorSigned(kIntMax, divisor);
        if (product == 0)
          return emitError()
                 << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                    "'int_max // ceildiv(element_bits, 8) // prod(shape[:k])' "
                    "divides by zero";
        if (dividend == INT64_MIN && product == -1)
          return emitError()
                 << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                    "'int_max // ceildiv(element_bits, 8) // prod(shape[:k])' "
                    "overflows";
        if (n > llvm::divideFloorSigned(dividend, product)) {
          mlir::FailureOr<llvm::SmallVector<int64_t>> leastShapeResult2 =
              leastShape("FootprintFits");
          if (mlir::failed(leastShapeResult2))
            return mlir::failure();
          std::string text;
          for (auto [index, item] : llvm::enumerate(*leastShapeResult2)) {
            if (index > 0)
              text += "x";
            text += std::to_string(item);
          }
          return emitError()
                 << "tts.tensor_layout: the footprint of the physical shape "
                 << text
                 << " overflows 64 bits; use a smaller stick width or tensor";
        }
      }
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

mlir::LogicalResult verifyIndirectAccess(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<bool> indirect,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of CoordOp.
  constexpr int64_t kIdentity = 0;

  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // IndirectDimIsWhole: No arithmetic can be applied to an index that is
    // loaded.
    int64_t position =
        source < 0 ? source + static_cast<int64_t>(indirect.size()) : source;
    if (position < 0 || position >= static_cast<int64_t>(indirect.size()))
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule IndirectDimIsWhole: "
                "'indirect[source]' is out of range";
    if (indirect[position]) {
      if (k >= physOp.size())
        return emitError()
               << "tts.tensor_layout: cannot evaluate rule IndirectDimIsWhole: "
                  "'phys_op[k]' is out of range";
      if (physOp[k] != kIdentity)
        return emitError()
               << "tts.tensor_layout: logical dim " << source
               << " is an indirect (gather) subscript, so it cannot be "
                  "stick-split";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

std::optional<int64_t> getRoomAfter(int64_t start, int64_t n, int64_t tensor) {
  int64_t difference;
  if (llvm::SubOverflow<int64_t>(tensor, n, difference))
    return std::nullopt;
  int64_t difference2;
  if (llvm::SubOverflow<int64_t>(difference, start, difference2))
    return std::nullopt;
  return difference2;
}

std::optional<bool> isInside(int64_t start, int64_t n, int64_t tensor) {
  bool holds = start >= 0;
  if (holds) {
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(tensor, n, difference))
      return std::nullopt;
    holds = start <= difference;
  }
  return holds;
}

std::optional<int64_t> getCutBefore(int64_t start, int64_t n) {
  int64_t operand = start;
  if (operand == INT64_MIN)
    return std::nullopt;
  return std::min<int64_t>(std::max<int64_t>(-operand, 0), n);
}

std::optional<int64_t> getCutAfter(int64_t start, int64_t n, int64_t tensor) {
  std::optional<int64_t> roomAfter = getRoomAfter(start, n, tensor);
  if (!roomAfter)
    return std::nullopt;
  int64_t operand = *roomAfter;
  if (operand == INT64_MIN)
    return std::nullopt;
  return std::min<int64_t>(std::max<int64_t>(-operand, 0), n);
}

mlir::LogicalResult verifyBlockInside(
    int64_t size, int64_t block, int64_t first, int64_t last, int64_t dim,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // StartsInside: KTDP has no masks, so nothing pads or clips a block.
  if (!mlir::ShapedType::isDynamic(first) && first < 0)
    return emitError()
           << "the block starts at "
           << (mlir::ShapedType::isDynamic(first) ? "?" : std::to_string(first))
           << " on dim " << dim
           << ", before the tensor; KTDP has no masks, so keep the block "
              "inside";

  // BlockFits: Such a block overhangs wherever it starts.
  if (!mlir::ShapedType::isDynamic(size) && block > size)
    return emitError()
           << "a block of " << block << " overhangs dim " << dim
           << ", of extent "
           << (mlir::ShapedType::isDynamic(size) ? "?" : std::to_string(size))
           << "; KTDP has no masks, so shrink the block or pad the tensor";

  // EndsInside: KTDP has no masks, so nothing pads or clips a block.
  if (!mlir::ShapedType::isDynamic(size) &&
      !mlir::ShapedType::isDynamic(last)) {
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(size, block, difference))
      return emitError()
             << "cannot evaluate rule EndsInside: 'size - block' overflows";
    if (last > difference)
      return emitError()
             << "a block of " << block << " that starts at "
             << (mlir::ShapedType::isDynamic(last) ? "?" : std::to_string(last))
             << " overhangs dim " << dim << ", of extent "
             << (mlir::ShapedType::isDynamic(size) ? "?" : std::to_string(size))
             << "; KTDP has no masks, so shrink the block or pad the tensor";
  }

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

std::optional<int64_t> getPackedOffset(int64_t at, int64_t n, int64_t slots) {
  if (n == 0)
    return std::nullopt;
  if (at == INT64_MIN && n == -1)
    return std::nullopt;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(llvm::divideFloorSigned(at, n), slots,
                                 product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getOffsetIntoTensor(int64_t at, int64_t n) {
  if (n == 0)
    return std::nullopt;
  int64_t remainder = n == -1 ? 0 : at % n;
  if (n < 0 ? remainder > 0 : remainder < 0)
    remainder += n;
  return remainder;
}

mlir::LogicalResult verifyDenseView(
    llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> strides,
    bool isStatic, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  for (auto [d, step] : llvm::enumerate(strides)) {
    // NoRepeats: A layout gives each coordinate a slot of its own.
    if (d >= sizes.size())
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule NoRepeats: 'sizes[d]' "
                "is out of range";
    if (sizes[d] > 1) {
      bool holds = step != 0;
      if (holds) {
        bool found = false;
        for (auto [e, n] : llvm::enumerate(sizes)) {
          bool holds = n > 1 && e != d;
          if (holds) {
            if (e >= strides.size())
              return emitError()
                     << "tts.tensor_layout: cannot evaluate rule NoRepeats: "
                        "'strides[e]' is out of range";
            holds = step == strides[e] ||
                    (isStatic && strides[e] > 0 && strides[e] < step &&
                     step / n < strides[e]);
          }
          if (holds) {
            found = true;
            break;
          }
        }
        holds = !found;
      }
      if (!holds)
        return emitError()
               << "tts.tensor_layout: the stride of dim " << d
               << " may repeat elements, and a layout gives each coordinate a "
                  "slot of its own, so the host must expand the tensor";
    }
  }

  for (auto [d, step] : llvm::enumerate(strides)) {
    // NoGaps: The host may pack the larger tensor that the view is cut from.
    if (d >= sizes.size())
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule NoGaps: 'sizes[d]' is "
                "out of range";
    if (sizes[d] > 1) {
      bool holds = step == 1;
      if (!holds) {
        bool found = false;
        for (auto [e, n] : llvm::enumerate(sizes)) {
          bool holds = n > 1 && step % n == 0;
          if (holds) {
            if (e >= strides.size())
              return emitError()
                     << "tts.tensor_layout: cannot evaluate rule NoGaps: "
                        "'strides[e]' is out of range";
            holds = llvm::divideFloorSigned(step, n) == strides[e];
          }
          if (holds) {
            found = true;
            break;
          }
        }
        holds = found;
      }
      if (!holds)
        return emitError()
               << "tts.tensor_layout: the stride of dim " << d << " "
               << (isStatic ? "is not" : "is not known to be")
               << " that of a dense tensor; the layout is of the view and not "
                  "of the buffer around it, so the host must pack the view "
                  "alone";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

bool getDeviceSize(llvm::ArrayRef<int64_t> strides,
                   llvm::ArrayRef<int64_t> physSrc,
                   llvm::ArrayRef<int64_t> physOp,
                   llvm::ArrayRef<int64_t> physArg,
                   llvm::ArrayRef<int64_t> sizes,
                   llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of CoordOp.
  constexpr int64_t kFloorDiv = 1;
  constexpr int64_t kMod = 2;
  constexpr int64_t kSplat = 3;

  // The extent of a physical dim whose logical dim has extent n.
  auto extent = [&](int64_t n, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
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
    case CoordOp::Splat:
      return w;
    }
    return std::nullopt;
  };

  // How far one step along a physical dim moves in a host tensor whose logical
  // dim has stride s.
  auto stride = [&](int64_t s, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
    switch (op) {
    case CoordOp::Identity:
      return s;
    case CoordOp::FloorDiv: {
      int64_t product;
      if (llvm::MulOverflow<int64_t>(s, w, product))
        return std::nullopt;
      return product;
    }
    case CoordOp::Mod:
      return s;
    case CoordOp::Splat:
      return 0;
    }
    return std::nullopt;
  };

  // The extent of each physical dim, given the logical extents.
  auto physicalShape = [&](llvm::ArrayRef<int64_t> logSizes)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
      return std::nullopt;
    llvm::SmallVector<int64_t> items;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source >= static_cast<int64_t>(logSizes.size()))
        return std::nullopt;
      if (k >= physOp.size())
        return std::nullopt;
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= physArg.size())
        return std::nullopt;
      std::optional<int64_t> extentResult =
          extent(logSizes[source], *coordOp, physArg[k]);
      if (!extentResult)
        return std::nullopt;
      items.push_back(*extentResult);
    }
    return items;
  };

  // The host stride of physical dim k, or -1 if it has none.
  auto hostStep = [&](int64_t k, llvm::ArrayRef<int64_t> strides2)
      -> std::optional<int64_t> {
    if (strides2.size() != sizes.size())
      return std::nullopt;
    if (k >= static_cast<int64_t>(physOp.size()))
      return std::nullopt;
    bool holds = physOp[k] == kSplat;
    if (!holds) {
      if (k >= static_cast<int64_t>(physSrc.size()))
        return std::nullopt;
      int64_t position = physSrc[k] < 0
                             ? physSrc[k] + static_cast<int64_t>(sizes.size())
                             : physSrc[k];
      if (position < 0 || position >= static_cast<int64_t>(sizes.size()))
        return std::nullopt;
      holds = sizes[position] == 1;
    }
    if (holds)
      return -1;
    if (k >= static_cast<int64_t>(physSrc.size()))
      return std::nullopt;
    int64_t position2 = physSrc[k] < 0
                            ? physSrc[k] + static_cast<int64_t>(strides2.size())
                            : physSrc[k];
    if (position2 < 0 || position2 >= static_cast<int64_t>(strides2.size()))
      return std::nullopt;
    int64_t choice;
    if (mlir::ShapedType::isDynamic(strides2[position2])) {
      int64_t position3 = physSrc[k] < 0
                              ? physSrc[k] +
                                static_cast<int64_t>(strides2.size())
                              : physSrc[k];
      choice = strides2[position3];
    } else {
      int64_t position4 = physSrc[k] < 0
                              ? physSrc[k] +
                                static_cast<int64_t>(strides2.size())
                              : physSrc[k];
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= static_cast<int64_t>(physArg.size()))
        return std::nullopt;
      std::optional<int64_t> strideResult =
          stride(strides2[position4], *coordOp, physArg[k]);
      if (!strideResult)
        return std::nullopt;
      choice = *strideResult;
    }
    return choice;
  };

  // Whether the runtime may take physical dim k for the stick count.
  auto countsSticks = [&](int64_t k, llvm::ArrayRef<int64_t> strides2)
      -> std::optional<bool> {
    std::optional<int64_t> hostStepResult = hostStep(k, strides2);
    if (!hostStepResult)
      return std::nullopt;
    bool holds2 = *hostStepResult == -1;
    if (!holds2) {
      std::optional<llvm::SmallVector<int64_t>> physicalShapeResult =
          physicalShape(sizes);
      if (!physicalShapeResult)
        return std::nullopt;
      if (k >= static_cast<int64_t>((*physicalShapeResult).size()))
        return std::nullopt;
      holds2 = (*physicalShapeResult)[k] == 1;
    }
    if (!holds2) {
      bool holds = physOp[k] == kFloorDiv && physOp.back() == kMod;
      if (holds) {
        if (k >= static_cast<int64_t>(physSrc.size()))
          return std::nullopt;
        holds = physSrc[k] == physSrc.back();
      }
      holds2 = holds;
    }
    return holds2;
  };

  // The runtime's copies take the third axis from the end for the stick count,
  // and silently shrink if it is not. A unit axis is.
  auto withUnitAxis = [&](llvm::ArrayRef<int64_t> values, int64_t unit,
                          llvm::ArrayRef<int64_t> strides2)
      -> std::optional<llvm::SmallVector<int64_t>> {
    bool holds = values.size() < 2;
    if (!holds) {
      std::optional<bool> countsSticksResult =
          countsSticks(
              std::max<int64_t>(static_cast<int64_t>(values.size()) - 3, 0),
              strides2);
      if (!countsSticksResult)
        return std::nullopt;
      holds = *countsSticksResult;
    }
    if (holds)
      return llvm::to_vector(values);
    llvm::SmallVector<int64_t> items = {unit};
    llvm::SmallVector<int64_t> joined =
        llvm::to_vector(values.drop_back(std::min<size_t>(2, values.size())));
    llvm::append_range(joined, items);
    llvm::append_range(joined, values.take_back(2));
    return joined;
  };

  std::optional<llvm::SmallVector<int64_t>> physicalShapeResult =
      physicalShape(sizes);
  if (!physicalShapeResult)
    return false;
  std::optional<llvm::SmallVector<int64_t>> withUnitAxisResult =
      withUnitAxis(*physicalShapeResult, 1, strides);
  if (!withUnitAxisResult)
    return false;
  out.assign((*withUnitAxisResult).begin(), (*withUnitAxisResult).end());
  return true;
}

bool getStrideMap(llvm::ArrayRef<int64_t> strides,
                  llvm::ArrayRef<int64_t> physSrc,
                  llvm::ArrayRef<int64_t> physOp,
                  llvm::ArrayRef<int64_t> physArg,
                  llvm::ArrayRef<int64_t> sizes,
                  llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of CoordOp.
  constexpr int64_t kFloorDiv = 1;
  constexpr int64_t kMod = 2;
  constexpr int64_t kSplat = 3;

  // The extent of a physical dim whose logical dim has extent n.
  auto extent = [&](int64_t n, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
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
    case CoordOp::Splat:
      return w;
    }
    return std::nullopt;
  };

  // How far one step along a physical dim moves in a host tensor whose logical
  // dim has stride s.
  auto stride = [&](int64_t s, CoordOp op, int64_t w)
      -> std::optional<int64_t> {
    switch (op) {
    case CoordOp::Identity:
      return s;
    case CoordOp::FloorDiv: {
      int64_t product;
      if (llvm::MulOverflow<int64_t>(s, w, product))
        return std::nullopt;
      return product;
    }
    case CoordOp::Mod:
      return s;
    case CoordOp::Splat:
      return 0;
    }
    return std::nullopt;
  };

  // The extent of each physical dim, given the logical extents.
  auto physicalShape = [&](llvm::ArrayRef<int64_t> logSizes)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
      return std::nullopt;
    llvm::SmallVector<int64_t> items;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source >= static_cast<int64_t>(logSizes.size()))
        return std::nullopt;
      if (k >= physOp.size())
        return std::nullopt;
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= physArg.size())
        return std::nullopt;
      std::optional<int64_t> extentResult =
          extent(logSizes[source], *coordOp, physArg[k]);
      if (!extentResult)
        return std::nullopt;
      items.push_back(*extentResult);
    }
    return items;
  };

  // The host stride of physical dim k, or -1 if it has none.
  auto hostStep = [&](int64_t k, llvm::ArrayRef<int64_t> strides2)
      -> std::optional<int64_t> {
    if (strides2.size() != sizes.size())
      return std::nullopt;
    if (k >= static_cast<int64_t>(physOp.size()))
      return std::nullopt;
    bool holds = physOp[k] == kSplat;
    if (!holds) {
      if (k >= static_cast<int64_t>(physSrc.size()))
        return std::nullopt;
      int64_t position = physSrc[k] < 0
                             ? physSrc[k] + static_cast<int64_t>(sizes.size())
                             : physSrc[k];
      if (position < 0 || position >= static_cast<int64_t>(sizes.size()))
        return std::nullopt;
      holds = sizes[position] == 1;
    }
    if (holds)
      return -1;
    if (k >= static_cast<int64_t>(physSrc.size()))
      return std::nullopt;
    int64_t position2 = physSrc[k] < 0
                            ? physSrc[k] + static_cast<int64_t>(strides2.size())
                            : physSrc[k];
    if (position2 < 0 || position2 >= static_cast<int64_t>(strides2.size()))
      return std::nullopt;
    int64_t choice;
    if (mlir::ShapedType::isDynamic(strides2[position2])) {
      int64_t position3 = physSrc[k] < 0
                              ? physSrc[k] +
                                static_cast<int64_t>(strides2.size())
                              : physSrc[k];
      choice = strides2[position3];
    } else {
      int64_t position4 = physSrc[k] < 0
                              ? physSrc[k] +
                                static_cast<int64_t>(strides2.size())
                              : physSrc[k];
      std::optional<CoordOp> coordOp = symbolizeCoordOp(physOp[k]);
      if (!coordOp)
        return std::nullopt;
      if (k >= static_cast<int64_t>(physArg.size()))
        return std::nullopt;
      std::optional<int64_t> strideResult =
          stride(strides2[position4], *coordOp, physArg[k]);
      if (!strideResult)
        return std::nullopt;
      choice = *strideResult;
    }
    return choice;
  };

  // Whether the runtime may take physical dim k for the stick count.
  auto countsSticks = [&](int64_t k, llvm::ArrayRef<int64_t> strides2)
      -> std::optional<bool> {
    std::optional<int64_t> hostStepResult = hostStep(k, strides2);
    if (!hostStepResult)
      return std::nullopt;
    bool holds2 = *hostStepResult == -1;
    if (!holds2) {
      std::optional<llvm::SmallVector<int64_t>> physicalShapeResult =
          physicalShape(sizes);
      if (!physicalShapeResult)
        return std::nullopt;
      if (k >= static_cast<int64_t>((*physicalShapeResult).size()))
        return std::nullopt;
      holds2 = (*physicalShapeResult)[k] == 1;
    }
    if (!holds2) {
      bool holds = physOp[k] == kFloorDiv && physOp.back() == kMod;
      if (holds) {
        if (k >= static_cast<int64_t>(physSrc.size()))
          return std::nullopt;
        holds = physSrc[k] == physSrc.back();
      }
      holds2 = holds;
    }
    return holds2;
  };

  // The runtime's copies take the third axis from the end for the stick count,
  // and silently shrink if it is not. A unit axis is.
  auto withUnitAxis = [&](llvm::ArrayRef<int64_t> values, int64_t unit,
                          llvm::ArrayRef<int64_t> strides2)
      -> std::optional<llvm::SmallVector<int64_t>> {
    bool holds = values.size() < 2;
    if (!holds) {
      std::optional<bool> countsSticksResult =
          countsSticks(
              std::max<int64_t>(static_cast<int64_t>(values.size()) - 3, 0),
              strides2);
      if (!countsSticksResult)
        return std::nullopt;
      holds = *countsSticksResult;
    }
    if (holds)
      return llvm::to_vector(values);
    llvm::SmallVector<int64_t> items = {unit};
    llvm::SmallVector<int64_t> joined =
        llvm::to_vector(values.drop_back(std::min<size_t>(2, values.size())));
    llvm::append_range(joined, items);
    llvm::append_range(joined, values.take_back(2));
    return joined;
  };

  llvm::SmallVector<int64_t> items;
  for (int64_t k = 0, kEnd = physSrc.size(); k < kEnd; ++k) {
    std::optional<int64_t> hostStepResult = hostStep(k, strides);
    if (!hostStepResult)
      return false;
    items.push_back(*hostStepResult);
  }
  std::optional<llvm::SmallVector<int64_t>> withUnitAxisResult =
      withUnitAxis(items, -1, strides);
  if (!withUnitAxisResult)
    return false;
  out.assign((*withUnitAxisResult).begin(), (*withUnitAxisResult).end());
  return true;
}

std::optional<int64_t> getDeviceBytes(llvm::ArrayRef<int64_t> extents) {
  constexpr int64_t kStickBytes = 128;

  int64_t product = 1;
  for (int64_t element : extents.drop_back(std::min<size_t>(1, extents.size())))
    if (llvm::MulOverflow<int64_t>(product, element, product))
      return std::nullopt;
  int64_t product2;
  if (llvm::MulOverflow<int64_t>(kStickBytes, product, product2))
    return std::nullopt;
  return product2;
}

mlir::LogicalResult verifyDeviceLayout(
    llvm::ArrayRef<int64_t> /*physSrc*/, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> /*sizes*/,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of CoordOp.
  constexpr int64_t kMod = 2;
  constexpr int64_t kSplat = 3;

  // Whether a dim with this op holds the lanes of a stick.
  auto isStick = [&](int64_t op) -> bool { return op == kMod || op == kSplat; };

  // How many physical dims hold lanes.
  auto stickDims = [&]() -> int64_t {
    return llvm::count_if(physOp, [&](int64_t op) { return isStick(op); });
  };

  constexpr int64_t kStickBytes = 128;

  // HasStickDim: The runtime sizes a buffer as a number of sticks.
  if (stickDims() <= 0)
    return emitError()
           << "tts.tensor_layout: the device needs a stick dim (a mod or splat "
              "entry), and this layout has none";

  // StickIsFull: The runtime takes the last dim to be one stick.
  if (physArg.empty())
    return emitError()
           << "tts.tensor_layout: cannot evaluate rule StickIsFull: "
              "'phys_arg[-1]' is out of range";
  if (elementBits == 0)
    return emitError()
           << "tts.tensor_layout: cannot evaluate rule StickIsFull: "
              "'stick_bytes * 8 // element_bits' divides by zero";
  if (physArg.back() != llvm::divideFloorSigned(kStickBytes * 8, elementBits))
    return emitError() << "tts.tensor_layout: a stick is 128 bytes, which is "
                       << llvm::divideFloorSigned(kStickBytes * 8, elementBits)
                       << " elements of " << elementBits
                       << " bits, but the width is " << physArg.back();

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

bool pickStickDims(llvm::ArrayRef<int64_t> dims,
                   llvm::SmallVectorImpl<int64_t> &out) {
  llvm::ArrayRef<int64_t> result = dims.take_back(1);
  out.assign(result.begin(), result.end());
  return true;
}

bool pickStickWidths(int64_t elementBits, llvm::SmallVectorImpl<int64_t> &out) {
  constexpr int64_t kStickBytes = 128;

  if (elementBits == 0)
    return false;
  llvm::SmallVector<int64_t> items =
      {llvm::divideFloorSigned(kStickBytes * 8, elementBits)};
  out.assign(items.begin(), items.end());
  return true;
}

bool pickOuterOrder(llvm::ArrayRef<int64_t> dims,
                    llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> joined = llvm::to_vector(dims.take_back(1));
  llvm::append_range(joined, dims.drop_back(std::min<size_t>(1, dims.size())));
  out.assign(joined.begin(), joined.end());
  return true;
}

bool getPackedSrc(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                  llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> joined = llvm::to_vector(order);
  llvm::append_range(joined, tiled);
  out.assign(joined.begin(), joined.end());
  return true;
}

bool getPackedOp(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                 llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of CoordOp.
  constexpr int64_t kMod = 2;

  llvm::SmallVector<int64_t> items;
  for (int64_t d : order)
    items.push_back(
        static_cast<int64_t>(
            llvm::is_contained(tiled, d)
                ? CoordOp::FloorDiv
                : CoordOp::Identity));
  llvm::SmallVector<int64_t> items2;
  for ([[maybe_unused]] int64_t d : tiled)
    items2.push_back(kMod);
  llvm::append_range(items, items2);
  out.assign(items.begin(), items.end());
  return true;
}

bool getPackedArg(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                  llvm::ArrayRef<int64_t> widths,
                  llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> items;
  for (int64_t d : order) {
    int64_t first = 0;
    for (auto [t, w] : llvm::zip(tiled, widths)) {
      if (t == d) {
        first = w;
        break;
      }
    }
    items.push_back(first);
  }
  llvm::append_range(items, widths);
  out.assign(items.begin(), items.end());
  return true;
}

mlir::LogicalResult verifyStickable(
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // ElementsFillStick: No element may straddle two sticks.
  if (elementBits != 1 && elementBits != 2 && elementBits != 4 &&
      elementBits != 8 && elementBits != 16 && elementBits != 32 &&
      elementBits != 64 && elementBits != 128)
    return emitError()
           << "a stick of 128 bytes cannot be filled with elements of "
           << elementBits << " bits";

  return mlir::success();
}

} // namespace mlir::triton::tts

namespace mlir::triton::tts {

mlir::LogicalResult verifyStoredSticks(
    bool hasSwizzle, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoSwizzle: The lanes of a stick are in the order of their elements.
  if (hasSwizzle)
    return emitError() << "a Spyre layout cannot have a swizzle";

  return mlir::success();
}

} // namespace mlir::triton::tts
