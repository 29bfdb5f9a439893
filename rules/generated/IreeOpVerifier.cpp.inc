// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirIreeSetEncodingOpSetEncodingRules {
  // Codes of Operand.
  static constexpr int64_t kLhs = 0, kRhs = 1, kResult = 2;
  static constexpr int64_t kOperandCases[] = {kLhs, kRhs, kResult};

  // Codes of Role.
  static constexpr int64_t kM = 1, kN = 2, kK = 3;

  // Codes of Intrinsic.
  static constexpr int64_t
      kMfmaF6416x16x4F64 = 0, kMfmaF3216x16x4F32 = 1, kMfmaF3216x16x16F16 = 2,
      kMfmaF3232x32x8F16 = 3, kMfmaF3216x16x8Bf16 = 4, kMfmaF3232x32x4Bf16 = 5,
      kMfmaF3216x16x16Bf16 = 6, kMfmaF3232x32x8Bf16 = 7, kMfmaI3216x16x16I8 = 8,
      kMfmaI3232x32x8I8 = 9, kMfmaI3216x16x32I8 = 10, kMfmaI3232x32x16I8 = 11,
      kMfmaF3216x16x32F8e4m3fnuz = 12, kMfmaF3216x16x32F8e5m2fnuz = 13,
      kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz = 14,
      kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz = 15,
      kMfmaF3232x32x16F8e4m3fnuz = 16, kMfmaF3232x32x16F8e5m2fnuz = 17,
      kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz = 18,
      kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz = 19;
  static constexpr int64_t kIntrinsicCases[] =
      {kMfmaF6416x16x4F64, kMfmaF3216x16x4F32, kMfmaF3216x16x16F16,
       kMfmaF3232x32x8F16, kMfmaF3216x16x8Bf16, kMfmaF3232x32x4Bf16,
       kMfmaF3216x16x16Bf16, kMfmaF3232x32x8Bf16, kMfmaI3216x16x16I8,
       kMfmaI3232x32x8I8, kMfmaI3216x16x32I8, kMfmaI3232x32x16I8,
       kMfmaF3216x16x32F8e4m3fnuz, kMfmaF3216x16x32F8e5m2fnuz,
       kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz,
       kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz, kMfmaF3232x32x16F8e4m3fnuz,
       kMfmaF3232x32x16F8e5m2fnuz, kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz,
       kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz};

  // Along each of M, N and K, a tile is shared by some subgroups, each of which
  // repeats the intrinsic. In the operands that a list names, a thread's values
  // for those repeats are stored together.
  struct MmaKind {
    llvm::StringRef intrinsic;
    int64_t intrinsicsM;
    int64_t subgroupsM;
    int64_t intrinsicsN;
    int64_t subgroupsN;
    int64_t intrinsicsK;
    int64_t subgroupsK;
    llvm::SmallVector<int64_t> interleavingM;
    llvm::SmallVector<int64_t> interleavingN;
    llvm::SmallVector<int64_t> interleavingK;

    bool operator==(const MmaKind &other) const {
      return intrinsic == other.intrinsic && intrinsicsM == other.intrinsicsM &&
             subgroupsM == other.subgroupsM &&
             intrinsicsN == other.intrinsicsN &&
             subgroupsN == other.subgroupsN &&
             intrinsicsK == other.intrinsicsK &&
             subgroupsK == other.subgroupsK &&
             interleavingM == other.interleavingM &&
             interleavingN == other.interleavingN &&
             interleavingK == other.interleavingK;
    }
    bool operator!=(const MmaKind &other) const { return !(*this == other); }
  };

  // A dim of a stored tile. An index along M, N or K has one digit for each dim
  // of that role, and level 1 is the first digit.
  struct TileDim {
    int64_t role;
    int64_t level;
    int64_t size;

    bool operator==(const TileDim &other) const {
      return role == other.role && level == other.level && size == other.size;
    }
    bool operator!=(const TileDim &other) const { return !(*this == other); }
  };

  // An indexing map, with the loop that each result is, or -1.
  struct OuterMap {
    int64_t dims;
    int64_t symbols;
    llvm::SmallVector<int64_t> loops;

    bool operator==(const OuterMap &other) const {
      return dims == other.dims && symbols == other.symbols &&
             loops == other.loops;
    }
    bool operator!=(const OuterMap &other) const { return !(*this == other); }
  };

  // An instruction with which a subgroup multiplies small matrices. Its side is
  // its M and N, and its depth its K. One thread holds row_run adjacent rows of
  // the result.
  struct IntrinsicRow {
    llvm::StringRef spelling;
    int64_t side;
    int64_t depth;
    int64_t rowRun;
  };
  static constexpr IntrinsicRow kIntrinsicRows[] = {
    /*MFMA_F64_16x16x4_F64*/ {"MFMA_F64_16x16x4_F64", 16, 4, 1},
    /*MFMA_F32_16x16x4_F32*/ {"MFMA_F32_16x16x4_F32", 16, 4, 4},
    /*MFMA_F32_16x16x16_F16*/ {"MFMA_F32_16x16x16_F16", 16, 16, 4},
    /*MFMA_F32_32x32x8_F16*/ {"MFMA_F32_32x32x8_F16", 32, 8, 4},
    /*MFMA_F32_16x16x8_BF16*/ {"MFMA_F32_16x16x8_BF16", 16, 8, 4},
    /*MFMA_F32_32x32x4_BF16*/ {"MFMA_F32_32x32x4_BF16", 32, 4, 4},
    /*MFMA_F32_16x16x16_BF16*/ {"MFMA_F32_16x16x16_BF16", 16, 16, 4},
    /*MFMA_F32_32x32x8_BF16*/ {"MFMA_F32_32x32x8_BF16", 32, 8, 4},
    /*MFMA_I32_16x16x16_I8*/ {"MFMA_I32_16x16x16_I8", 16, 16, 4},
    /*MFMA_I32_32x32x8_I8*/ {"MFMA_I32_32x32x8_I8", 32, 8, 4},
    /*MFMA_I32_16x16x32_I8*/ {"MFMA_I32_16x16x32_I8", 16, 32, 4},
    /*MFMA_I32_32x32x16_I8*/ {"MFMA_I32_32x32x16_I8", 32, 16, 4},
    /*MFMA_F32_16x16x32_F8E4M3FNUZ*/
        {"MFMA_F32_16x16x32_F8E4M3FNUZ", 16, 32, 4},
    /*MFMA_F32_16x16x32_F8E5M2FNUZ*/
        {"MFMA_F32_16x16x32_F8E5M2FNUZ", 16, 32, 4},
    /*MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ*/
        {"MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ", 16, 32, 4},
    /*MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ*/
        {"MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ", 16, 32, 4},
    /*MFMA_F32_32x32x16_F8E4M3FNUZ*/
        {"MFMA_F32_32x32x16_F8E4M3FNUZ", 32, 16, 4},
    /*MFMA_F32_32x32x16_F8E5M2FNUZ*/
        {"MFMA_F32_32x32x16_F8E5M2FNUZ", 32, 16, 4},
    /*MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ*/
        {"MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ", 32, 16, 4},
    /*MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ*/
        {"MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ", 32, 16, 4},
  };
  static const IntrinsicRow &intrinsicRow(int64_t value) {
    return kIntrinsicRows[value];
  }

  static std::nullopt_t fail(llvm::StringRef &fault, llvm::StringRef reason) {
    fault = reason;
    return std::nullopt;
  }

  static mlir::Type elementOf(mlir::Type type) {
    if (llvm::isa<mlir::TensorType, mlir::BaseMemRefType, mlir::VectorType>(type))
      return llvm::cast<mlir::ShapedType>(type).getElementType();
    return type;
  }

  static int64_t dynamicCount(llvm::ArrayRef<int64_t> sizes) {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  }

  static constexpr int64_t kSubgroupSize = 64;

  static bool takesTypes(int64_t op, llvm::ArrayRef<llvm::StringRef> types) {
    switch (op) {
    case kMfmaF6416x16x4F64:
      return types.equals({"f64", "f64", "f64"});
    case kMfmaF3216x16x4F32:
      return types.equals({"f32", "f32", "f32"});
    case kMfmaF3216x16x16F16:
    case kMfmaF3232x32x8F16:
      return types.equals({"f16", "f16", "f32"});
    case kMfmaI3216x16x16I8:
    case kMfmaI3232x32x8I8:
    case kMfmaI3216x16x32I8:
    case kMfmaI3232x32x16I8:
      return types.equals({"i8", "i8", "i32"});
    case kMfmaF3216x16x32F8e4m3fnuz:
    case kMfmaF3232x32x16F8e4m3fnuz:
      return types.equals({"f8E4M3FNUZ", "f8E4M3FNUZ", "f32"});
    case kMfmaF3216x16x32F8e5m2fnuz:
    case kMfmaF3232x32x16F8e5m2fnuz:
      return types.equals({"f8E5M2FNUZ", "f8E5M2FNUZ", "f32"});
    case kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz:
    case kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz:
      return types.equals({"f8E4M3FNUZ", "f8E5M2FNUZ", "f32"});
    case kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz:
    case kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz:
      return types.equals({"f8E5M2FNUZ", "f8E4M3FNUZ", "f32"});
    default:
      return types.equals({"bf16", "bf16", "f32"});
    }
  }

  static std::optional<int64_t> kindOp(const MmaKind &kind,
                                       llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> list;
    for (int64_t op : kIntrinsicCases)
      if (intrinsicRow(op).spelling == kind.intrinsic)
        list.push_back(op);
    if (list.empty())
      return fail(
          fault,
          "'[op for op in Intrinsic if op.spelling == kind.intrinsic][0]' is "
          "out of range");
    return list[0];
  }

  static TileDim subgroupsAlong(int64_t role, const MmaKind &kind) {
    return TileDim{
        role, 1,
        role == kM
            ? kind.subgroupsM
            : role == kN ? kind.subgroupsN : kind.subgroupsK};
  }

  static bool isInterleaved(int64_t operand, int64_t role,
                            const MmaKind &kind) {
    return llvm::is_contained(
        role == kM
            ? llvm::ArrayRef(kind.interleavingM)
            : role == kN
                  ? llvm::ArrayRef(kind.interleavingN)
                  : llvm::ArrayRef(kind.interleavingK),
        operand);
  }

  static TileDim repeatsAlong(int64_t role, bool isHere, const MmaKind &kind) {
    return TileDim{
        role, 2,
        !isHere
            ? 1
            : role == kM
                  ? kind.intrinsicsM
                  : role == kN ? kind.intrinsicsN : kind.intrinsicsK};
  }

  // The dims of an operand's tile, as they are stored. The lanes of a subgroup
  // form groups, each of which lies across one role. Along the other, they take
  // turns to hold a run of adjacent elements.
  static std::optional<llvm::SmallVector<TileDim>> allDims(
      int64_t op, int64_t operand, const MmaKind &kind,
      llvm::StringRef &fault) {
    int64_t rows = operand == kRhs ? kN : kM;
    int64_t columns = operand == kResult ? kN : kK;
    int64_t along = operand == kResult ? kM : kK;
    int64_t groups = kSubgroupSize / intrinsicRow(op).side;
    if (groups == 0)
      return fail(
          fault,
          "'(op.side if operand == Result else op.depth) // groups' divides by "
          "zero");
    int64_t held = (operand == kResult
                        ? intrinsicRow(op).side
                        : intrinsicRow(op).depth) /
                   groups;
    int64_t run;
    if (operand == kResult) {
      run = intrinsicRow(op).rowRun;
    } else {
      int64_t otherHeld = intrinsicRow(op).depth / groups;
      run = otherHeld;
    }
    if (run == 0)
      return fail(fault, "'held // run' divides by zero");
    int64_t across = operand == kLhs ? kM : kN;
    return llvm::SmallVector<TileDim>{
        subgroupsAlong(rows, kind), subgroupsAlong(columns, kind),
        repeatsAlong(rows, !isInterleaved(operand, rows, kind), kind),
        repeatsAlong(columns, !isInterleaved(operand, columns, kind), kind),
        TileDim{along, 3, held / run}, TileDim{along, 4, groups},
        TileDim{across, 3, intrinsicRow(op).side},
        repeatsAlong(rows, isInterleaved(operand, rows, kind), kind),
        repeatsAlong(columns, isInterleaved(operand, columns, kind), kind),
        TileDim{along, 5, run}};
  }

  static std::optional<llvm::SmallVector<TileDim>> longDims(
      int64_t operand, const MmaKind &kind, llvm::StringRef &fault) {
    llvm::SmallVector<TileDim> list;
    std::optional kindOpValue = kindOp(kind, fault);
    if (!kindOpValue)
      return std::nullopt;
    std::optional allDimsValue = allDims(*kindOpValue, operand, kind, fault);
    if (!allDimsValue)
      return std::nullopt;
    for (TileDim dim : *allDimsValue)
      if (dim.size > 1)
        list.push_back(dim);
    return list;
  }
};
} // namespace

mlir::LogicalResult mlir::iree::SetEncodingOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  mlir::Type plain = getSource().getType();

  // PlainSource
  if (llvm::isa<mlir::RankedTensorType>(plain) &&
      llvm::cast<mlir::RankedTensorType>(plain).getEncoding() != nullptr)
    return emitOpError()
           << "source of set_encoding op cannot have a tensor encoding";

  bool hasValidEncoding = hasEncoding<SerializableAttr>(getType());

  // ResultIsEncoded: A valid encoding implements SerializableAttr.
  if (!hasValidEncoding)
    return emitOpError()
           << "result of set_encoding op expected to have a valid tensor "
              "encoding";

  llvm::ArrayRef<int64_t> plainShape = getSource().getType().getShape();
  llvm::ArrayRef<int64_t> shape = getType().getShape();

  // SameRank
  if (plainShape.size() != shape.size())
    return emitOpError() << "cannot change the rank of the tensor";

  // SameShape: An encoded type keeps its logical shape until it is
  // materialized.
  for (auto [a, b] : llvm::zip_equal(plainShape, shape))
    if (!mlir::ShapedType::isDynamic(a) && !mlir::ShapedType::isDynamic(b) &&
        a != b)
      return emitOpError()
             << "expected to preserve the logical shape of the tensor";

  bool isResolved = !hasEncoding<EncodingAttr>(getType());
  llvm::ArrayRef<int64_t> iterationSizes = iterationSizesOf(getType());
  int64_t encodingValues = getEncodingDims().size();

  // EncodingHasSizes: A layout no longer knows the iteration sizes.
  if (!isResolved && encodingValues != Rules::dynamicCount(iterationSizes))
    return emitOpError() << "encoding expects "
                         << Rules::dynamicCount(iterationSizes)
                         << " dynamic encoding dimension(s), but "
                         << encodingValues << " provided";

  mlir::Type encoded = getType();

  // SameElement: The ops only move elements.
  if (Rules::elementOf(plain) != Rules::elementOf(encoded))
    return emitOpError() << "cannot change the element type of the tensor";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::UnsetEncodingOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  mlir::Type plain = getType();

  // PlainResult
  if (llvm::isa<mlir::RankedTensorType>(plain) &&
      llvm::cast<mlir::RankedTensorType>(plain).getEncoding() != nullptr)
    return emitOpError()
           << "result of unset_encoding op cannot have a tensor encoding";

  bool hasValidEncoding = hasEncoding<SerializableAttr>(getSource().getType());

  // SourceIsEncoded: A valid encoding implements SerializableAttr.
  if (!hasValidEncoding)
    return emitOpError()
           << "source of unset_encoding op expected to have a valid tensor "
              "encoding";

  llvm::ArrayRef<int64_t> plainShape = getType().getShape();
  llvm::ArrayRef<int64_t> shape = getSource().getType().getShape();

  // SameRank
  if (plainShape.size() != shape.size())
    return emitOpError() << "cannot change the rank of the tensor";

  // SameShape: An encoded type keeps its logical shape until it is
  // materialized.
  for (auto [a, b] : llvm::zip_equal(plainShape, shape))
    if (!mlir::ShapedType::isDynamic(a) && !mlir::ShapedType::isDynamic(b) &&
        a != b)
      return emitOpError()
             << "expected to preserve the logical shape of the tensor";

  int64_t shapeValues = getResultDims().size();

  // ResultHasSizes
  if (shapeValues != Rules::dynamicCount(plainShape))
    return emitOpError() << "result type set has "
                         << Rules::dynamicCount(plainShape)
                         << " dynamic dimensions but only " << shapeValues
                         << " dimension values are attached";

  bool isResolved = !hasEncoding<EncodingAttr>(getSource().getType());
  llvm::ArrayRef<int64_t> iterationSizes =
      iterationSizesOf(getSource().getType());
  int64_t encodingValues = getEncodingDims().size();

  // EncodingHasSizes: A layout no longer knows the iteration sizes.
  if (!isResolved && encodingValues != Rules::dynamicCount(iterationSizes))
    return emitOpError() << "encoding expects "
                         << Rules::dynamicCount(iterationSizes)
                         << " dynamic encoding dimension(s), but "
                         << encodingValues << " provided";

  mlir::Type encoded = getSource().getType();

  // SameElement: The ops only move elements.
  if (Rules::elementOf(plain) != Rules::elementOf(encoded))
    return emitOpError() << "cannot change the element type of the tensor";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::SizeOfOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  llvm::ArrayRef<int64_t> shape = getTensorType().getShape();
  int64_t shapeValues = getDims().size();

  // TensorHasSizes
  if (shapeValues != Rules::dynamicCount(shape))
    return emitOpError() << "tensor type has " << Rules::dynamicCount(shape)
                         << " dynamic dimensions but only " << shapeValues
                         << " dimension values are attached";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::InnerTiledOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  llvm::StringRef fault;
  bool isDistributed = getSemantics().getDistributed();
  bool isOpaque = getSemantics().getOpaque();
  int64_t permutations = getPermutations() ? getPermutations()->size() : 0;

  // WholeTiles: The others occur only later in IREE's pipeline.
  if (isDistributed || isOpaque || permutations != 0)
    return emitOpError()
           << "is supported only with distributed = false, opaque = false and "
              "no permutations";

  auto mapsSource = outerMapsOf(getIndexingMaps());
  llvm::SmallVector<Rules::OuterMap> maps;
  for (const auto &item : mapsSource) {
    llvm::SmallVector<int64_t> copy;
    llvm::append_range(copy, item.loops);
    maps.push_back(Rules::OuterMap{item.dims, item.symbols, copy});
  }

  // OneMapForEachOperand
  if (maps.size() != 3)
    return emitOpError() << "expected an indexing map for each operand";

  auto shapes = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      shapesOf(getOperandTypes()));
  auto iteratorsText = spellingsOf(getIteratorTypes());
  auto iterators = llvm::to_vector_of<llvm::StringRef>(iteratorsText);
  for (auto [i, map] : llvm::enumerate(maps)) {
    // MapHasNoSymbols
    if (map.symbols != 0)
      return emitOpError() << "expected indexing map " << i
                           << " to have no symbols";

    // MapTakesTheLoops
    if (map.dims != static_cast<int64_t>(iterators.size()))
      return emitOpError() << "expected indexing map " << i << " to have "
                           << iterators.size() << " input dims";

    // MapLeavesATile
    if (i >= shapes.size())
      return emitOpError()
             << "cannot evaluate rule MapLeavesATile: 'shapes[i]' is out of "
                "range";
    if (map.loops.size() >= shapes[i].size())
      return emitOpError() << "expected indexing map " << i
                           << " to have fewer than " << shapes[i].size()
                           << " results";

    // MapOnlyPicksLoops
    {
      bool holds =
          llvm::all_of(map.loops, [&](int64_t loop) { return loop >= 0; });
      if (holds) {
        llvm::SmallVector<int64_t> sorted;
        llvm::append_range(sorted, map.loops);
        llvm::sort(sorted, std::less<>());
        holds =
            std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end();
      }
      if (!holds)
        return emitOpError() << "expected indexing map " << i
                             << " to be a projected permutation";
    }
  }

  // What the entries add up to, for each item.
  struct Tally {
    int64_t count;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, Tally, 16> tallies;
  for (int64_t item : maps[2].loops) {
    Tally &tally = tallies[{item, 0}];
    ++tally.count;
  }
  for (auto [loop, iterator] : llvm::enumerate(iterators)) {
    // LoopIsWalked: Only an operand can say how long it is.
    if (llvm::none_of(maps, [&, loop = loop](const Rules::OuterMap &map) {
          return llvm::is_contained(map.loops, static_cast<int64_t>(loop));
        }))
      return emitOpError() << "loop " << loop << " is in no indexing map";

    // IteratorFitsMaps: A loop adds up just if the accumulator does not have
    // it.
    {
      llvm::StringRef wanted = tallies.lookup(
          {static_cast<int64_t>(loop), 0}).count > 0
                                   ? "#linalg.iterator_type<parallel>"
                                   : "#linalg.iterator_type<reduction>";
      if (iterator != wanted) {
        llvm::StringRef otherWanted = tallies.lookup(
            {static_cast<int64_t>(loop), 0}).count > 0
                                          ? "#linalg.iterator_type<parallel>"
                                          : "#linalg.iterator_type<reduction>";
        return emitOpError() << "expected iterator type " << loop << " to be "
                             << otherWanted << ", got " << iterator;
      }
    }
  }

  // LoopHasOneExtent: As in IREE, a dynamic extent matches only another.
  for (int64_t a = 0; a < 3; ++a) {
    for (int64_t b = 0; b < a; ++b) {
      if (a >= static_cast<int64_t>(shapes.size()))
        return emitOpError()
               << "cannot evaluate rule LoopHasOneExtent: 'shapes[a]' is out "
                  "of range";
      for (auto [i, x] : llvm::zip(maps[a].loops, shapes[a])) {
        for (auto [j, y] : llvm::zip(maps[b].loops, shapes[b]))
          if (i == j && x != y)
            return emitOpError() << "shape does not match iteration bounds";
      }
    }
  }

  auto kindSource = getKind().getValue();
  Rules::MmaKind kind;
  llvm::SmallVector<int64_t> copy;
  llvm::append_range(copy, kindSource.interleavingM);
  llvm::SmallVector<int64_t> otherCopy;
  llvm::append_range(otherCopy, kindSource.interleavingN);
  llvm::SmallVector<int64_t> nextCopy;
  llvm::append_range(nextCopy, kindSource.interleavingK);
  kind = Rules::MmaKind{kindSource.intrinsic, kindSource.intrinsicsM,
                        kindSource.subgroupsM, kindSource.intrinsicsN,
                        kindSource.subgroupsN, kindSource.intrinsicsK,
                        kindSource.subgroupsK, copy, otherCopy, nextCopy};
  auto typesText = elementNamesOf(getOperandTypes());
  auto types = llvm::to_vector_of<llvm::StringRef>(typesText);

  // TypesFitKind
  {
    std::optional kindOp = Rules::kindOp(kind, fault);
    if (!kindOp)
      return emitOpError() << "cannot evaluate rule TypesFitKind: " << fault;
    if (!Rules::takesTypes(*kindOp, types)) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(types)) {
        if (index > 0)
          text += ", ";
        text += item;
      }
      return emitOpError() << "has the element types " << text << ", which "
                           << kind.intrinsic << " does not take";
    }
  }

  // TileFitsKind: Dims of size 1 move no element.
  for (int64_t operand : Rules::kOperandCases) {
    llvm::SmallVector<int64_t> list;
    int64_t position =
        operand < 0 ? operand + static_cast<int64_t>(shapes.size()) : operand;
    if (position < 0 || position >= static_cast<int64_t>(shapes.size()))
      return emitOpError()
             << "cannot evaluate rule TileFitsKind: 'shapes[i]' is out of "
                "range";
    int64_t mapsPosition =
        operand < 0 ? operand + static_cast<int64_t>(maps.size()) : operand;
    if (mapsPosition < 0 || mapsPosition >= static_cast<int64_t>(maps.size()))
      return emitOpError()
             << "cannot evaluate rule TileFitsKind: 'maps[i]' is out of range";
    llvm::ArrayRef<int64_t> tile = llvm::ArrayRef(shapes[position]).drop_front(
        std::min<size_t>(maps[mapsPosition].loops.size(),
                         shapes[position].size()));
    for (int64_t n : tile)
      if (n != 1)
        list.push_back(n);
    llvm::SmallVector<int64_t> wanted;
    std::optional longDims = Rules::longDims(operand, kind, fault);
    if (!longDims)
      return emitOpError() << "cannot evaluate rule TileFitsKind: " << fault;
    for (Rules::TileDim dim : *longDims)
      wanted.push_back(dim.size);
    if (!llvm::equal(list, wanted)) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(tile)) {
        if (index > 0)
          text += "x";
        text += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
      }
      int64_t typesPosition =
          operand < 0 ? operand + static_cast<int64_t>(types.size()) : operand;
      if (typesPosition < 0 ||
          typesPosition >= static_cast<int64_t>(types.size()))
        return emitOpError()
               << "cannot evaluate rule TileFitsKind: 'types[i]' is out of "
                  "range";
      std::string wantedText;
      for (auto [index, item] : llvm::enumerate(wanted)) {
        if (index > 0)
          wantedText += "x";
        wantedText += std::to_string(item);
      }
      int64_t otherPosition =
          operand < 0 ? operand + static_cast<int64_t>(types.size()) : operand;
      return emitOpError()
             << "operand #" << operand << " inner tile 'tensor<" << text << "x"
             << types[typesPosition]
             << ">' is incompatible with expected MMA tile type 'vector<"
             << wantedText << "x" << types[otherPosition] << ">'";
    }
  }

  return mlir::success();
}
