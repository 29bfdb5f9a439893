// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

mlir::LogicalResult mlir::triton::SpyreTensorLayoutOp::verify() {
  llvm::ArrayRef<int64_t> physSrc = getPhysSrc();
  llvm::ArrayRef<int64_t> physOp = getPhysOp();
  llvm::ArrayRef<int64_t> physArg = getPhysArg();
  int64_t logicalRank = getDesc().getType().getBlockType().getRank();

  // Codes of CoordOp.
  constexpr int64_t kIdentity = 0;
  constexpr int64_t kFloorDiv = 1;
  constexpr int64_t kMod = 2;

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

  llvm::SmallVector<int64_t> sortedPhysSrc = llvm::to_vector(physSrc);
  llvm::sort(sortedPhysSrc);

  for (int64_t d : sortedPhysSrc) {
    // RepeatedDim: Only a stick and a lane add up to one logical index.
    if (uses(d) > 1 && !isPair(d, kFloorDiv, kMod))
      return emitOpError()
             << "logical dim " << d << " appears in " << uses(d)
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry), "
                "got "
             << usesAs(d, kIdentity) << " identity, " << usesAs(d, kFloorDiv)
             << " floordiv, " << usesAs(d, kMod) << " mod";
  }

  return mlir::success();
}
