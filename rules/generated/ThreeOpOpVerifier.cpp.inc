// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

mlir::LogicalResult mlir::triton::SpyreTensorLayoutOp::verify() {
  llvm::ArrayRef<int64_t> physSrc = getPhysSrc();
  llvm::ArrayRef<int64_t> physOp = getPhysOp();
  llvm::ArrayRef<int64_t> physArg = getPhysArg();
  int64_t logicalRank = getDesc().getType().getShape().size();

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
    return emitOpError()
           << "phys_src, phys_op and phys_arg must have the same number of "
              "entries, got "
           << physSrc.size() << ", " << physOp.size() << " and "
           << physArg.size();

  // NotEmpty: Elements need at least one physical dim to lie along.
  if (physSrc.empty())
    return emitOpError() << "must describe at least one physical dim";

  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // SourceInRange: Consumers index the logical shape with each source dim.
    if (source < 0 || source >= logicalRank)
      return emitOpError() << "phys_src[" << k << "] must be in [0, "
                           << logicalRank << "), got " << source;

    // KnownOp: Only these codes have formulas.
    if (physOp[k] < kIdentity || physOp[k] > kMod)
      return emitOpError()
             << "phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv) or 2 (mod), got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != kIdentity && physArg[k] <= 0)
      return emitOpError() << "phys_arg[" << k
                           << "] must be > 0 for a floordiv/mod dim, got "
                           << physArg[k];
  }

  // FewEntries: Later rules compare each entry with every other.
  if (physSrc.size() > 256)
    return emitOpError() << "a layout has at most 256 physical dims, got "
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
        return emitOpError()
               << "logical dim " << d << " appears in " << uses(d)
               << " physical dims; a repeated logical dim is only valid as a "
                  "stick split (exactly one floordiv entry and one mod entry), "
                  "got "
               << usesAs(d, kIdentity) << " identity, " << usesAs(d, kFloorDiv)
               << " floordiv, " << usesAs(d, kMod) << " mod";
    }
  }

  return mlir::success();
}
