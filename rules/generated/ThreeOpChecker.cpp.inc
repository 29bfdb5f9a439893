// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace {
struct MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers {
  using CoordOp = ::mlir::triton::tts::CoordOp;

  // Codes of CoordOp.
  static constexpr int64_t kIdentity = 0, kFloorDiv = 1, kMod = 2;
  static constexpr CoordOp kCoordOpCases[] =
      {CoordOp::Identity, CoordOp::FloorDiv, CoordOp::Mod};

  // The extent of a physical dim whose logical dim has extent n.
  static std::optional<int64_t> extent(int64_t n, CoordOp op, int64_t w) {
    switch (op) {
    case CoordOp::Identity:
      if (mlir::ShapedType::isDynamic(n))
        return std::nullopt;
      return n;
    case CoordOp::FloorDiv:
      if (mlir::ShapedType::isDynamic(n) || w == 0)
        return std::nullopt;
      return llvm::divideCeilSigned(n, w);
    case CoordOp::Mod:
      return w;
    }
    llvm_unreachable("not a case");
  }

  // How many physical dims come from logical dim d by the op kind.
  static int64_t usesAs(int64_t d, CoordOp kind,
                        llvm::ArrayRef<int64_t> physSrc,
                        llvm::ArrayRef<int64_t> physOp) {
    int64_t count = 0;
    for (auto [source, op] : llvm::zip_equal(physSrc, physOp))
      if (source == d && op == static_cast<int64_t>(kind))
        ++count;
    return count;
  }
};
} // namespace

namespace mlir::triton::tts {

std::optional<CoordOp> symbolizeCoordOp(int64_t code) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (llvm::is_contained(Rules::kCoordOpCases, static_cast<CoordOp>(code)))
    return static_cast<CoordOp>(code);
  return std::nullopt;
}

std::optional<int64_t> applyStatic(int64_t n, CoordOp op, int64_t w) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (!llvm::is_contained(Rules::kCoordOpCases, op))
    return std::nullopt;
  return Rules::extent(n, op, w);
}

bool applyCoordMap(
    llvm::ArrayRef<int64_t> logSizes, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
    return false;
  llvm::SmallVector<int64_t> list;
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    if (source >= static_cast<int64_t>(logSizes.size()) || k >= physOp.size())
      return false;
    CoordOp coordOp = static_cast<CoordOp>(physOp[k]);
    if (!llvm::is_contained(Rules::kCoordOpCases, coordOp) ||
        k >= physArg.size())
      return false;
    std::optional extent = Rules::extent(logSizes[source], coordOp, physArg[k]);
    if (!extent)
      return false;
    list.push_back(*extent);
  }
  out = list;
  return true;
}

mlir::LogicalResult verifyTensorLayoutArrays(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, unsigned logicalRankArg,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;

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

  int64_t logicalRank = logicalRankArg;
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // SourceInRange: Consumers index the logical shape with each source dim.
    if (source < 0 || source >= logicalRank)
      return emitError() << "tts.tensor_layout: phys_src[" << k
                         << "] must be in [0, " << logicalRank << "), got "
                         << source;

    // KnownOp: Only these codes have formulas.
    if (physOp[k] < Rules::kIdentity || physOp[k] > Rules::kMod)
      return emitError()
             << "tts.tensor_layout: phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv) or 2 (mod), got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != Rules::kIdentity && physArg[k] <= 0)
      return emitError() << "tts.tensor_layout: phys_arg[" << k
                         << "] must be > 0 for a floordiv/mod dim, got "
                         << physArg[k];
  }

  // What the entries add up to, for each source.
  struct Tally {
    int64_t uses, usesAsFloorDiv, usesAsMod;
  };
  llvm::SmallVector<Tally, 8> tallies(
      std::clamp<int64_t>(logicalRank, 0, physSrc.size()));
  // In a range larger than the list, only the keys that occur get a row.
  llvm::SmallVector<int64_t, 8> keys;
  if (logicalRank > static_cast<int64_t>(physSrc.size())) {
    llvm::append_range(keys, physSrc);
    llvm::sort(keys);
  }
  for (auto [source, op] : llvm::zip_equal(physSrc, physOp)) {
    int64_t row =
        keys.empty() ? source : llvm::lower_bound(keys, source) - keys.begin();
    Tally &tally = tallies[row];
    ++tally.uses;
    tally.usesAsFloorDiv += op == Rules::kFloorDiv;
    tally.usesAsMod += op == Rules::kMod;
  }

  // RepeatedDim: Only a stick and a lane add up to one logical index.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses > 1 &&
        (tally.uses != 2 || tally.usesAsFloorDiv != 1 || tally.usesAsMod != 1))
      return emitError()
             << "tts.tensor_layout: logical dim " << d << " appears in "
             << tally.uses
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry), "
                "got "
             << Rules::usesAs(d, CoordOp::Identity, physSrc, physOp)
             << " identity, " << tally.usesAsFloorDiv << " floordiv, "
             << tally.usesAsMod << " mod";
  }

  return mlir::success();
}

} // namespace mlir::triton::tts
