// Generated from Spyre.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirTritonSpyreTensorLayoutOpStructuralRules {
  // Codes of CoordOp.
  static constexpr int64_t kIdentity = 0, kFloorDiv = 1, kMod = 2, kSplat = 3;

  // Whether a dim with this op holds the lanes of a stick.
  static bool isStick(int64_t op) { return op == kMod || op == kSplat; }

  // How many physical dims hold lanes.
  static int64_t stickDims(llvm::ArrayRef<int64_t> physOp) {
    return llvm::count_if(physOp, [&](int64_t op) { return isStick(op); });
  }
};
} // namespace

mlir::LogicalResult mlir::triton::SpyreTensorLayoutOp::verify() {
  using Rules = MlirTritonSpyreTensorLayoutOpStructuralRules;
  llvm::ArrayRef<int64_t> physSrc = getPhysSrc();
  llvm::ArrayRef<int64_t> physOp = getPhysOp();
  llvm::ArrayRef<int64_t> physArg = getPhysArg();

  // ParallelArrays: The three arrays are the columns of one table.
  if (physSrc.size() != physOp.size() || physOp.size() != physArg.size())
    return emitOpError()
           << "phys_src, phys_op and phys_arg must have the same number of "
              "entries, got "
           << physSrc.size() << ", " << physOp.size() << " and "
           << physArg.size();

  // NotEmpty: Elements need at least one physical dim to lie along.
  if (physSrc.empty())
    return emitOpError() << "must describe at least one physical dim";

  int64_t logicalRank = getDesc().getType().getShape().size();
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // SourceInRange: Consumers index the logical shape with each source dim.
    if (source < 0 || source >= logicalRank)
      return emitOpError() << "phys_src[" << k << "] must be in [0, "
                           << logicalRank << "), got " << source;

    // KnownOp: Only these codes have formulas.
    if (physOp[k] < Rules::kIdentity || physOp[k] > Rules::kSplat)
      return emitOpError()
             << "phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv), 2 (mod) or 3 (splat), "
                "got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != Rules::kIdentity && physArg[k] <= 0)
      return emitOpError() << "phys_arg[" << k
                           << "] must be > 0 for a floordiv/mod/splat dim, got "
                           << physArg[k];
  }

  // What the entries add up to, for each source.
  struct Tally {
    int64_t uses, usesAsFloorDiv, usesAsMod, usesAsIdentity, usesAsSplat,
            widthFloorDiv, widthMod;
  };
  llvm::SmallVector<Tally, 8> tallies(
      std::clamp<int64_t>(logicalRank, 0, physSrc.size()));
  // In a range larger than the list, only the keys that occur get a row.
  llvm::SmallVector<int64_t, 8> keys;
  if (logicalRank > static_cast<int64_t>(physSrc.size())) {
    llvm::append_range(keys, physSrc);
    llvm::sort(keys);
  }
  for (auto [source, op, arg] : llvm::zip_equal(physSrc, physOp, physArg)) {
    int64_t row =
        keys.empty() ? source : llvm::lower_bound(keys, source) - keys.begin();
    Tally &tally = tallies[row];
    ++tally.uses;
    if (op == Rules::kFloorDiv && ++tally.usesAsFloorDiv == 1)
      tally.widthFloorDiv = arg;
    if (op == Rules::kMod && ++tally.usesAsMod == 1)
      tally.widthMod = arg;
    tally.usesAsIdentity += op == Rules::kIdentity;
    tally.usesAsSplat += op == Rules::kSplat;
  }

  // RepeatedDim: Only these two pairs add up to one logical index.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses > 1 &&
        (tally.uses != 2 || tally.usesAsFloorDiv != 1 ||
         tally.usesAsMod != 1) &&
        (tally.uses != 2 || tally.usesAsIdentity != 1 ||
         tally.usesAsSplat != 1))
      return emitOpError()
             << "logical dim " << d << " appears in " << tally.uses
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry) or "
                "a splat re-stick (exactly one identity entry and one splat "
                "entry), got "
             << tally.usesAsIdentity << " identity, " << tally.usesAsFloorDiv
             << " floordiv, " << tally.usesAsMod << " mod, "
             << tally.usesAsSplat << " splat";
  }

  // OneStickDim: The lanes of a stick run along a single dim.
  if (Rules::stickDims(physOp) > 1)
    return emitOpError()
           << "a layout has at most one stick dim (a mod or splat entry), got "
           << Rules::stickDims(physOp);

  // StickDimLast: The lanes of a stick are contiguous in memory.
  for (auto [k, op] : llvm::enumerate(physOp))
    if (Rules::isStick(op) && k != physOp.size() - 1)
      return emitOpError()
             << "the stick dim must be the last physical dim, got it at phys "
                "dim "
             << k << " of " << physOp.size();

  // EqualWidths: With two widths, elements share slots or leave gaps.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses == 2 && tally.usesAsFloorDiv == 1 && tally.usesAsMod == 1 &&
        tally.widthFloorDiv != tally.widthMod)
      return emitOpError() << "logical dim " << d << " is split with floordiv "
                           << tally.widthFloorDiv << " but mod "
                           << tally.widthMod
                           << "; the two must be the same stick width";
  }

  return mlir::success();
}
