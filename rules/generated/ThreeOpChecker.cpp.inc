// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.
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

  // Whether entries with the ops a and b may share a logical dim.
  auto arePartners = [&](int64_t a, int64_t b) -> bool {
    return a == kFloorDiv && b == kMod;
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
    if (physOp[k] < kIdentity || physOp[k] > kMod)
      return emitError()
             << "tts.tensor_layout: phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv) or 2 (mod), got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != kIdentity && physArg[k] <= 0)
      return emitError() << "tts.tensor_layout: phys_arg[" << k
                         << "] must be > 0 for a floordiv/mod dim, got "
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
      // RepeatedDim: Only a stick and a lane add up to one logical index.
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
                  "stick split (exactly one floordiv entry and one mod entry), "
                  "got "
               << usesAs(d, kIdentity) << " identity, " << usesAs(d, kFloorDiv)
               << " floordiv, " << usesAs(d, kMod) << " mod";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::tts
