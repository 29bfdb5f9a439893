// Generated from Linalg.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirLinalgPackOpPackRules {
  static std::nullopt_t fail(llvm::StringRef &fault, llvm::StringRef reason) {
    fault = reason;
    return std::nullopt;
  }

  static mlir::Type elementOf(mlir::Type type) {
    if (llvm::isa<mlir::TensorType, mlir::BaseMemRefType, mlir::VectorType>(type))
      return llvm::cast<mlir::ShapedType>(type).getElementType();
    return type;
  }

  static bool areDims(llvm::ArrayRef<int64_t> dims, int64_t rank) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(dims);
    llvm::sort(sorted, std::less<>());
    if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end())
      return false;
    return llvm::all_of(dims, [&](int64_t d) { return d >= 0 && d < rank; });
  }

  // The dim of the plain tensor that outer dim k counts the tiles of.
  static std::optional<int64_t> logicalDim(
      int64_t k, llvm::ArrayRef<int64_t> outerDimsPerm,
      llvm::StringRef &fault) {
    if (!outerDimsPerm.empty()) {
      if (k >= static_cast<int64_t>(outerDimsPerm.size()))
        return fail(fault, "'outer_dims_perm[k]' is out of range");
      return outerDimsPerm[k];
    }
    return k;
  }
};
} // namespace

mlir::LogicalResult mlir::linalg::PackOp::verify() {
  using Rules = MlirLinalgPackOpPackRules;
  llvm::StringRef fault;
  auto innerTilesSource = mlir::TypeRange(getInnerTiles());
  llvm::SmallVector<mlir::Type> innerTiles;
  llvm::append_range(innerTiles, innerTilesSource);
  llvm::ArrayRef<int64_t> staticInnerTiles = getStaticInnerTiles();

  // OneOperandEach: MLIR omits this rule, and then reads past the operands.
  {
    int64_t dynamic = llvm::count_if(staticInnerTiles, [&](int64_t t) {
      return mlir::ShapedType::isDynamic(t);
    });
    if (static_cast<int64_t>(innerTiles.size()) != dynamic)
      return emitOpError() << "needs " << dynamic << " dynamic tile sizes, got "
                           << innerTiles.size();
  }

  // NoZeroTile: A tile size is a divisor.
  if (llvm::is_contained(staticInnerTiles, 0))
    return emitOpError() << "invalid zero tile factor";

  mlir::Type source = getSource().getType();
  llvm::ArrayRef<int64_t> innerDimsPos = getInnerDimsPos();

  // PackInnerDimsExist
  {
    if (!llvm::isa<mlir::RankedTensorType, mlir::MemRefType, mlir::VectorType>(
            source))
      return emitOpError()
             << "cannot evaluate rule PackInnerDimsExist: 'source.shape' is "
                "asked of a type that has no shape";
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    if (!Rules::areDims(innerDimsPos, plain.size()))
      return emitOpError() << "invalid inner_dims_pos vector";
  }

  llvm::ArrayRef<int64_t> outerDimsPerm = getOuterDimsPerm();

  // PackOuterDimsExist
  {
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    if (!Rules::areDims(outerDimsPerm, plain.size()))
      return emitOpError() << "invalid outer_dims_perm vector";
  }

  // PackOuterDimsAreAll
  {
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    if (!llvm::is_contained<int64_t>(
            {0, static_cast<int64_t>(plain.size())},
            static_cast<int64_t>(outerDimsPerm.size())))
      return emitOpError() << "outer_dims_perm must be a permutation or empty";
  }

  // PackFewTiles
  {
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    if (staticInnerTiles.size() > plain.size())
      return emitOpError()
             << "tiling factors must be less than or equal to the input rank "
                "for pack or output rank for unpack";
  }

  // OneTileEach
  if (staticInnerTiles.size() != innerDimsPos.size())
    return emitOpError()
           << "tiling factors must equal the number of dimensions to tile";

  mlir::Type dest = getDest().getType();

  // PackPackedRank
  {
    if (!llvm::isa<mlir::RankedTensorType, mlir::MemRefType, mlir::VectorType>(
            dest))
      return emitOpError()
             << "cannot evaluate rule PackPackedRank: 'dest.shape' is asked of "
                "a type that has no shape";
    llvm::ArrayRef<int64_t> packed =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    if (packed.size() != plain.size() + staticInnerTiles.size())
      return emitOpError()
             << "packed rank != (unpacked rank + num tiling factors), got "
             << packed.size() << " != "
             << plain.size() + staticInnerTiles.size();
  }

  // PackTilesAreInnermost
  {
    llvm::ArrayRef<int64_t> packed =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    if (!llvm::equal(
            packed.drop_front(std::min<size_t>(plain.size(), packed.size())),
            staticInnerTiles))
      return emitOpError()
             << "mismatch in inner tile sizes specified and shaped of tiled "
                "dimension in the packed type";
  }

  // What the entries add up to, for each e.
  struct Tally {
    int64_t firstCount, first;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, Tally, 16> tallies;
  for (auto [e, t] : llvm::zip_equal(innerDimsPos, staticInnerTiles)) {
    Tally &tally = tallies[{e, 0}];
    if (++tally.firstCount == 1)
      tally.first = t;
  }

  // PackTilesCover
  {
    llvm::ArrayRef<int64_t> packed =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(source).getShape();
    for (auto [k, n] : llvm::enumerate(packed.take_front(plain.size()))) {
      if (!mlir::ShapedType::isDynamic(n)) {
        std::optional logicalDim = Rules::logicalDim(k, outerDimsPerm, fault);
        if (!logicalDim)
          return emitOpError() << "cannot evaluate rule PackTilesCover: "
                               << fault;
        int64_t position = *logicalDim < 0
                               ? *logicalDim +
                                 static_cast<int64_t>(plain.size())
                               : *logicalDim;
        if (position < 0 || position >= static_cast<int64_t>(plain.size()))
          return emitOpError()
                 << "cannot evaluate rule PackTilesCover: "
                    "'plain[logical_dim(k)]' is out of range";
        int64_t choice;
        if (mlir::ShapedType::isDynamic(plain[position]) ||
            mlir::ShapedType::isDynamic(
                tallies.lookup({*logicalDim, 0}).firstCount > 0
                    ? tallies.lookup({*logicalDim, 0}).first
                    : 1)) {
          choice = INT64_MIN;
        } else {
          int64_t divisor = tallies.lookup({*logicalDim, 0}).firstCount > 0
                                ? tallies.lookup({*logicalDim, 0}).first
                                : 1;
          if (divisor == 0)
            return emitOpError()
                   << "cannot evaluate rule PackTilesCover: 'ceildiv(n, tile)' "
                      "divides by zero";
          choice = llvm::divideCeilSigned(plain[position], divisor);
        }
        if (choice != n && choice != INT64_MIN)
          return emitOpError() << "the outer dims of " << dest
                               << " do not count the tiles of " << source;
      }
    }
  }

  std::optional<mlir::Type> paddingValue =
      getPaddingValue() ? std::optional(mlir::Type(getPaddingValue().getType())) : std::nullopt;

  // PaddingIsAnElement
  if (paddingValue.has_value() && *paddingValue != Rules::elementOf(source))
    return emitOpError() << "expected padding_value has "
                         << Rules::elementOf(source) << " but got: "
                         << *paddingValue;

  // What the entries add up to, for each e.
  struct ETally {
    int64_t firstCount, first;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, ETally, 16> eTallies;
  for (auto [k, e] : llvm::enumerate(outerDimsPerm)) {
    ETally &tally = eTallies[{e, 0}];
    if (++tally.firstCount == 1)
      tally.first = k;
  }
  for (auto [d, tile] : llvm::zip_equal(innerDimsPos, staticInnerTiles)) {
    // SomeTiles: MLIR omits this rule, and then divides by the count.
    if (!paddingValue.has_value()) {
      llvm::ArrayRef<int64_t> list =
          llvm::cast<mlir::ShapedType>(source).getShape();
      if (!mlir::ShapedType::isDynamic(list[d]) &&
          mlir::ShapedType::isDynamic(tile)) {
        llvm::ArrayRef<int64_t> otherList =
            llvm::cast<mlir::ShapedType>(dest).getShape();
        int64_t index = eTallies.lookup({d, 0}).firstCount > 0
                            ? eTallies.lookup({d, 0}).first
                            : d;
        int64_t position =
            index < 0 ? index + static_cast<int64_t>(otherList.size()) : index;
        if (position < 0 || position >= static_cast<int64_t>(otherList.size()))
          return emitOpError()
                 << "cannot evaluate rule SomeTiles: 'dest.shape[next((k for "
                    "k, e in enumerate(outer_dims_perm) if e == d), d)]' is "
                    "out of range";
        if (otherList[position] == 0)
          return emitOpError() << "dim " << d
                               << " has a dynamic tile size and no tiles";
      }
    }

    // WholeTiles: Nothing says what to put in the rest of a tile.
    if (!paddingValue.has_value()) {
      llvm::ArrayRef<int64_t> list =
          llvm::cast<mlir::ShapedType>(source).getShape();
      if (!mlir::ShapedType::isDynamic(list[d])) {
        bool choice;
        if (!mlir::ShapedType::isDynamic(tile)) {
          if (tile == 0)
            return emitOpError()
                   << "cannot evaluate rule WholeTiles: 'n % tile' divides by "
                      "zero";
          int64_t remainder = tile == -1 ? 0 : list[d] % tile;
          if (tile < 0 ? remainder > 0 : remainder < 0)
            remainder += tile;
          choice = remainder == 0;
        } else {
          llvm::ArrayRef<int64_t> otherList =
              llvm::cast<mlir::ShapedType>(dest).getShape();
          int64_t index = eTallies.lookup({d, 0}).firstCount > 0
                              ? eTallies.lookup({d, 0}).first
                              : d;
          int64_t position = index < 0
                                 ? index +
                                   static_cast<int64_t>(otherList.size())
                                 : index;
          if (position < 0 ||
              position >= static_cast<int64_t>(otherList.size()))
            return emitOpError()
                   << "cannot evaluate rule WholeTiles: 'dest.shape[next((k "
                      "for k, e in enumerate(outer_dims_perm) if e == d), d)]' "
                      "is out of range";
          bool holds = mlir::ShapedType::isDynamic(otherList[position]);
          if (!holds) {
            llvm::ArrayRef<int64_t> nextList =
                llvm::cast<mlir::ShapedType>(dest).getShape();
            int64_t isGreaterChoice = eTallies.lookup({d, 0}).firstCount > 0
                                          ? eTallies.lookup({d, 0}).first
                                          : d;
            int64_t destShapePosition = isGreaterChoice < 0
                                            ? isGreaterChoice +
                                              static_cast<int64_t>(
                                                  nextList.size())
                                            : isGreaterChoice;
            int64_t remainder = nextList[destShapePosition] == -1
                                    ? 0
                                    : list[d] % nextList[destShapePosition];
            if (nextList[destShapePosition] < 0 ? remainder > 0 : remainder < 0)
              remainder += nextList[destShapePosition];
            holds = remainder == 0;
          }
          choice = holds;
        }
        if (!choice)
          return emitOpError()
                 << "invalid tile factor or output size provided. Only full "
                    "tiles are supported when padding_value is not set";
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::linalg::UnPackOp::verify() {
  using Rules = MlirLinalgPackOpPackRules;
  llvm::StringRef fault;
  auto innerTilesSource = mlir::TypeRange(getInnerTiles());
  llvm::SmallVector<mlir::Type> innerTiles;
  llvm::append_range(innerTiles, innerTilesSource);
  llvm::ArrayRef<int64_t> staticInnerTiles = getStaticInnerTiles();

  // OneOperandEach: MLIR omits this rule, and then reads past the operands.
  {
    int64_t dynamic = llvm::count_if(staticInnerTiles, [&](int64_t t) {
      return mlir::ShapedType::isDynamic(t);
    });
    if (static_cast<int64_t>(innerTiles.size()) != dynamic)
      return emitOpError() << "needs " << dynamic << " dynamic tile sizes, got "
                           << innerTiles.size();
  }

  // NoZeroTile: A tile size is a divisor.
  if (llvm::is_contained(staticInnerTiles, 0))
    return emitOpError() << "invalid zero tile factor";

  mlir::Type dest = getDest().getType();
  llvm::ArrayRef<int64_t> innerDimsPos = getInnerDimsPos();

  // UnPackInnerDimsExist
  {
    if (!llvm::isa<mlir::RankedTensorType, mlir::MemRefType, mlir::VectorType>(
            dest))
      return emitOpError()
             << "cannot evaluate rule UnPackInnerDimsExist: 'dest.shape' is "
                "asked of a type that has no shape";
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    if (!Rules::areDims(innerDimsPos, plain.size()))
      return emitOpError() << "invalid inner_dims_pos vector";
  }

  llvm::ArrayRef<int64_t> outerDimsPerm = getOuterDimsPerm();

  // UnPackOuterDimsExist
  {
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    if (!Rules::areDims(outerDimsPerm, plain.size()))
      return emitOpError() << "invalid outer_dims_perm vector";
  }

  // UnPackOuterDimsAreAll
  {
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    if (!llvm::is_contained<int64_t>(
            {0, static_cast<int64_t>(plain.size())},
            static_cast<int64_t>(outerDimsPerm.size())))
      return emitOpError() << "outer_dims_perm must be a permutation or empty";
  }

  // UnPackFewTiles
  {
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    if (staticInnerTiles.size() > plain.size())
      return emitOpError()
             << "tiling factors must be less than or equal to the input rank "
                "for pack or output rank for unpack";
  }

  // OneTileEach
  if (staticInnerTiles.size() != innerDimsPos.size())
    return emitOpError()
           << "tiling factors must equal the number of dimensions to tile";

  mlir::Type source = getSource().getType();

  // UnPackPackedRank
  {
    if (!llvm::isa<mlir::RankedTensorType, mlir::MemRefType, mlir::VectorType>(
            source))
      return emitOpError()
             << "cannot evaluate rule UnPackPackedRank: 'source.shape' is "
                "asked of a type that has no shape";
    llvm::ArrayRef<int64_t> packed =
        llvm::cast<mlir::ShapedType>(source).getShape();
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    if (packed.size() != plain.size() + staticInnerTiles.size())
      return emitOpError()
             << "packed rank != (unpacked rank + num tiling factors), got "
             << packed.size() << " != "
             << plain.size() + staticInnerTiles.size();
  }

  // UnPackTilesAreInnermost
  {
    llvm::ArrayRef<int64_t> packed =
        llvm::cast<mlir::ShapedType>(source).getShape();
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    if (!llvm::equal(
            packed.drop_front(std::min<size_t>(plain.size(), packed.size())),
            staticInnerTiles))
      return emitOpError()
             << "mismatch in inner tile sizes specified and shaped of tiled "
                "dimension in the packed type";
  }

  // What the entries add up to, for each e.
  struct Tally {
    int64_t firstCount, first;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, Tally, 16> tallies;
  for (auto [e, t] : llvm::zip_equal(innerDimsPos, staticInnerTiles)) {
    Tally &tally = tallies[{e, 0}];
    if (++tally.firstCount == 1)
      tally.first = t;
  }

  // UnPackTilesCover
  {
    llvm::ArrayRef<int64_t> packed =
        llvm::cast<mlir::ShapedType>(source).getShape();
    llvm::ArrayRef<int64_t> plain =
        llvm::cast<mlir::ShapedType>(dest).getShape();
    for (auto [k, n] : llvm::enumerate(packed.take_front(plain.size()))) {
      if (!mlir::ShapedType::isDynamic(n)) {
        std::optional logicalDim = Rules::logicalDim(k, outerDimsPerm, fault);
        if (!logicalDim)
          return emitOpError() << "cannot evaluate rule UnPackTilesCover: "
                               << fault;
        int64_t position = *logicalDim < 0
                               ? *logicalDim +
                                 static_cast<int64_t>(plain.size())
                               : *logicalDim;
        if (position < 0 || position >= static_cast<int64_t>(plain.size()))
          return emitOpError()
                 << "cannot evaluate rule UnPackTilesCover: "
                    "'plain[logical_dim(k)]' is out of range";
        int64_t choice;
        if (mlir::ShapedType::isDynamic(plain[position]) ||
            mlir::ShapedType::isDynamic(
                tallies.lookup({*logicalDim, 0}).firstCount > 0
                    ? tallies.lookup({*logicalDim, 0}).first
                    : 1)) {
          choice = INT64_MIN;
        } else {
          int64_t divisor = tallies.lookup({*logicalDim, 0}).firstCount > 0
                                ? tallies.lookup({*logicalDim, 0}).first
                                : 1;
          if (divisor == 0)
            return emitOpError()
                   << "cannot evaluate rule UnPackTilesCover: 'ceildiv(n, "
                      "tile)' divides by zero";
          choice = llvm::divideCeilSigned(plain[position], divisor);
        }
        if (choice != n && choice != INT64_MIN)
          return emitOpError() << "the outer dims of " << source
                               << " do not count the tiles of " << dest;
      }
    }
  }

  return mlir::success();
}
