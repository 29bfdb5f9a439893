// Generated from Spyre.td. Do not edit: change the rules and regenerate.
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
    if (physOp[k] < kIdentity || physOp[k] > kSplat)
      return emitOpError()
             << "phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv), 2 (mod) or 3 (splat), "
                "got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != kIdentity && physArg[k] <= 0)
      return emitOpError() << "phys_arg[" << k
                           << "] must be > 0 for a floordiv/mod/splat dim, got "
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
      // RepeatedDim: Only these two pairs add up to one logical index.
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
    return emitOpError()
           << "a layout has at most one stick dim (a mod or splat entry), got "
           << stickDims();

  for (auto [k, op] : llvm::enumerate(physOp)) {
    // StickDimLast: The lanes of a stick are contiguous in memory.
    if (isStick(op) && k != physOp.size() - 1)
      return emitOpError()
             << "the stick dim must be the last physical dim, got it at phys "
                "dim "
             << k << " of " << physOp.size();
  }

  if (hasTwoWidths()) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(physSrc);
    llvm::sort(sorted, std::less<>());
    for (int64_t d : sorted) {
      // EqualWidths: With two widths, elements share slots or leave gaps.
      if (isPair(d, kFloorDiv, kMod) && width(d, kFloorDiv) != width(d, kMod))
        return emitOpError()
               << "logical dim " << d << " is split with floordiv "
               << width(d, kFloorDiv) << " but mod " << width(d, kMod)
               << "; the two must be the same stick width";
    }
  }

  return mlir::success();
}
