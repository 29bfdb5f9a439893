// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirTritonSpyreTensorLayoutOpStructuralRules {
  // Codes of CoordOp.
  static constexpr int64_t kIdentity = 0, kFloorDiv = 1, kMod = 2;

  // How many physical dims come from logical dim d by the op kind.
  static int64_t usesAs(int64_t d, int64_t kind,
                        llvm::ArrayRef<int64_t> physSrc,
                        llvm::ArrayRef<int64_t> physOp) {
    int64_t count = 0;
    for (auto [source, op] : llvm::zip_equal(physSrc, physOp))
      if (source == d && op == kind)
        ++count;
    return count;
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
    if (physOp[k] < Rules::kIdentity || physOp[k] > Rules::kMod)
      return emitOpError()
             << "phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv) or 2 (mod), got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != Rules::kIdentity && physArg[k] <= 0)
      return emitOpError() << "phys_arg[" << k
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
      return emitOpError()
             << "logical dim " << d << " appears in " << tally.uses
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry), "
                "got "
             << Rules::usesAs(d, Rules::kIdentity, physSrc, physOp)
             << " identity, " << tally.usesAsFloorDiv << " floordiv, "
             << tally.usesAsMod << " mod";
  }

  return mlir::success();
}
