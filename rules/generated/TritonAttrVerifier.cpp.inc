// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after the classes, in their namespace or outside any.

namespace {
struct MlirTritonTensorDescTypeTiledTypeRules {
  static std::nullopt_t fail(llvm::StringRef &fault, llvm::StringRef reason) {
    fault = reason;
    return std::nullopt;
  }

  // The most dims that a layout, or a block in pointer form, may have.
  static constexpr int64_t kMaxRank = 64;

  static bool isZero(llvm::ArrayRef<int64_t> basis) {
    return llvm::all_of(basis, [&](int64_t x) { return x == 0; });
  }

  // How many bits of dim d the bases touch.
  static std::optional<int64_t> reach(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors, int64_t d,
      llvm::StringRef &fault) {
    int64_t greatest = INT64_MIN;
    bool isEmpty = true;
    llvm::SmallVector<int64_t> joined;
    joined.push_back(0);
    for (llvm::ArrayRef<int64_t> basis : vectors)
      joined.push_back(basis[d]);
    for (int64_t element : joined) {
      greatest = std::max<int64_t>(greatest, element);
      isEmpty = false;
    }
    if (isEmpty)
      return fail(
          fault,
          "'max([0] + [basis[d] for basis in vectors])' has no elements");
    return static_cast<int64_t>(
        llvm::bit_width<uint64_t>(llvm::AbsoluteValue(greatest)));
  }

  // The shape of one CTA's piece, if each dim is cut into at most so many.
  static std::optional<llvm::SmallVector<int64_t>> perCta(
      llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> pieces,
      llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> list;
    for (auto [n, k] : llvm::zip(sizes, pieces)) {
      int64_t divisor = std::min<int64_t>(n, k);
      if (divisor == 0)
        return fail(fault, "'n // min(n, k)' divides by zero");
      if (n == INT64_MIN && divisor == -1)
        return fail(fault, "'n // min(n, k)' overflows");
      list.push_back(llvm::divideFloorSigned(n, divisor));
    }
    return list;
  }

  static constexpr int64_t kMaxComponent = 1073741824;

  // Whether a basis has the component x on dim d.
  static bool hasBasis(int64_t d, int64_t x,
                       llvm::ArrayRef<llvm::SmallVector<int64_t>> bases) {
    return llvm::any_of(bases, [&](llvm::ArrayRef<int64_t> b) {
      return b[d] == x;
    });
  }

  // A limit that keeps the product of three factors within 64 bits.
  static constexpr int64_t kMaxFactor = 1048576;

  static constexpr int64_t kAmpere = 2;

  static constexpr int64_t kHopper = 3;

  static constexpr int64_t kWmmaLines = 16;

  // The K of each instruction that the hardware has.
  static llvm::SmallVector<int64_t> wmmaKs(int64_t version) {
    if (version == 1)
      return llvm::SmallVector<int64_t>{16};
    if (version == 2)
      return llvm::SmallVector<int64_t>{16, 32};
    return llvm::SmallVector<int64_t>{4, 32, 64, 128};
  }

  static constexpr int64_t kTileRows = 8;

  // How many elements a row of the swizzled tile has.
  static std::optional<int64_t> tileWidth(
      int64_t swizzleBytes, int64_t elementBits, llvm::StringRef &fault) {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
      return fail(fault, "'8 * swizzle_bytes' overflows");
    if (elementBits == 0)
      return fail(fault, "'8 * swizzle_bytes // element_bits' divides by zero");
    if (product == INT64_MIN && elementBits == -1)
      return fail(fault, "'8 * swizzle_bytes // element_bits' overflows");
    return llvm::divideFloorSigned(product, elementBits);
  }

  static constexpr int64_t kMaxBox = 256;

  // The shape of one buffer, without the dims that count buffers.
  static llvm::SmallVector<int64_t> bufferShape(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits) {
    int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                         static_cast<int64_t>(splits.size());
    int64_t begin = std::clamp<int64_t>(
        beginIndex < 0
            ? beginIndex + static_cast<int64_t>(allocShape.size())
            : beginIndex,
        0, static_cast<int64_t>(allocShape.size()));
    return llvm::to_vector(allocShape.drop_front(begin));
  }

  // The part of a buffer that one CTA has.
  static std::optional<llvm::SmallVector<int64_t>> piece(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> bufferShapeValue =
        bufferShape(allocShape, splits);
    return perCta(bufferShapeValue, splits, fault);
  }

  static int64_t contiguousDim(llvm::ArrayRef<int64_t> splits,
                               bool transposed) {
    return transposed ? 0 : static_cast<int64_t>(splits.size()) - 1;
  }

  // The most that a box can span of the contiguous dim, with padding.
  static std::optional<int64_t> boxWidth(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, bool fp4Padded, llvm::StringRef &fault) {
    std::optional pieceValue = piece(allocShape, splits, fault);
    if (!pieceValue)
      return std::nullopt;
    int64_t index = contiguousDim(splits, transposed);
    int64_t position =
        index < 0 ? index + static_cast<int64_t>(pieceValue->size()) : index;
    if (position < 0 || position >= static_cast<int64_t>(pieceValue->size()))
      return fail(fault, "'piece[contiguous_dim]' is out of range");
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceValue)[position]),
            fp4Padded ? 2 : 1, product))
      return fail(
          fault,
          "'min(max_box, piece[contiguous_dim]) * (2 if fp4_padded else 1)' "
          "overflows");
    return std::min<int64_t>(kMaxBox, product);
  }

  // How many rows a box has, if that is less than a tile has.
  static std::optional<int64_t> boxRows(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, llvm::StringRef &fault) {
    if (transposed) {
      std::optional pieceValue = piece(allocShape, splits, fault);
      if (!pieceValue)
        return std::nullopt;
      if (pieceValue->empty())
        return fail(fault, "'piece[-1]' is out of range");
      return std::min<int64_t>(pieceValue->back(), kTileRows);
    }
    int64_t product = 1;
    std::optional pieceValue = piece(allocShape, splits, fault);
    if (!pieceValue)
      return std::nullopt;
    for (int64_t n :
         llvm::ArrayRef(*pieceValue).drop_back(
             std::min<size_t>(1, pieceValue->size())))
      if (llvm::MulOverflow<int64_t>(product, std::min<int64_t>(n, kTileRows),
                                     product))
        return fail(fault,
                    "'prod(min(n, tile_rows) for n in piece[:-1])' overflows");
    return product;
  }
};
} // namespace

mlir::LogicalResult mlir::triton::TensorDescType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> /*shape*/, mlir::Type elementType,
    mlir::Attribute /*sharedLayout*/) {
  // ElementIsNoTensor: That is the old spelling, from before the type had a
  // shape.
  if (llvm::isa<mlir::TensorType>(elementType))
    return emitError()
           << "tensor descriptors must not wrap tensor types; use "
              "!tt.tensordesc<shape x element-type[, layout]> instead";

  // ElementFitsTensor: Its elements are read as a tensor.
  if (!llvm::isa<mlir::FloatType>(elementType) &&
      !llvm::isa<mlir::IntegerType>(elementType) && !elementType.isIndex() &&
      !llvm::isa<mlir::ComplexType>(elementType) &&
      !llvm::isa<mlir::VectorType>(elementType) &&
      elementType.getDialect().getNamespace() == "builtin" &&
      !llvm::isa<mlir::OpaqueType>(elementType))
    return emitError() << "a tensor cannot hold " << elementType;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::PointerType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::Type pointeeType, int /*addressSpace*/) {
  // PointeeIsNoTensor: A block in memory is reached through a descriptor.
  if (llvm::isa<mlir::TensorType>(pointeeType) &&
      llvm::isa<mlir::RankedTensorType, mlir::MemRefType, mlir::VectorType>(
          pointeeType))
    return emitError() << "pointer types cannot point to ranked tensor types";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::nvidia_gpu::TensorDescIm2ColType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> shape, mlir::Type elementType,
    mlir::Attribute /*sharedLayout*/) {
  // ElementIsNoTensor: That is the old spelling, from before the type had a
  // shape.
  if (llvm::isa<mlir::TensorType>(elementType))
    return emitError()
           << "tensor descriptors must not wrap tensor types; use "
              "!tt.tensordesc<shape x element-type[, layout]> instead";

  // PixelsByChannels: The block is a matrix of pixels by channels.
  if (shape.size() != 2)
    return emitError()
           << "TensorDescIm2ColType requires rank-2 shape, got rank "
           << shape.size();

  // ElementFitsTensor: Its elements are read as a tensor.
  if (!llvm::isa<mlir::FloatType>(elementType) &&
      !llvm::isa<mlir::IntegerType>(elementType) && !elementType.isIndex() &&
      !llvm::isa<mlir::ComplexType>(elementType) &&
      !llvm::isa<mlir::VectorType>(elementType) &&
      elementType.getDialect().getNamespace() == "builtin" &&
      !llvm::isa<mlir::OpaqueType>(elementType))
    return emitError() << "a tensor cannot hold " << elementType;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::CGAEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t rank,
    mlir::ArrayAttr block) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > Rules::kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  auto bases = llvm::to_vector_of<llvm::SmallVector<int64_t>>(readBases(block));

  // CGABasisHasRank
  for (llvm::ArrayRef<int64_t> basis : bases)
    if (static_cast<int64_t>(basis.size()) != rank)
      return emitError() << "'CGALayout' entry length does not match rank "
                         << rank;

  // ComponentInRange: A basis is a coordinate, which upstream keeps in an i32.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis)
      if (x < 0 || x > Rules::kMaxComponent)
        return emitError()
               << "the components of a basis must be in [0, 1073741824], got ["
               << basis << "]";
  }

  // CGAPermutesBits: Each bit of an input stands for at most one bit of the
  // coordinate, and no two for the same.
  for (auto [k, basis] : llvm::enumerate(bases)) {
    int64_t count = llvm::count_if(basis, [&](int64_t y) { return y != 0; });
    for (auto [d, x] : llvm::enumerate(basis)) {
      if (x != 0) {
        bool holds = x > 0 && llvm::isPowerOf2_64(x);
        if (holds)
          holds = count == 1;
        if (holds) {
          bool allHold = true;
          for (llvm::ArrayRef<int64_t> earlier :
               llvm::ArrayRef(bases).take_front(k)) {
            if (d >= earlier.size())
              return emitError()
                     << "cannot evaluate rule CGAPermutesBits: 'earlier[d]' is "
                        "out of range";
            if (earlier[d] == x) {
              allHold = false;
              break;
            }
          }
          holds = allHold;
        }
        if (!holds)
          return emitError()
                 << "After removing the zero bases the CGA encoding must be a "
                    "permutation matrix";
      }
    }
  }

  // CGACoversBits: Without a basis for each lower bit, some elements are
  // nowhere.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (auto [d, x] : llvm::enumerate(basis))
      if (x > 1 && !Rules::hasBasis(d, x / 2, bases))
        return emitError()
               << "After removing the zero bases the CGA encoding must be a "
                  "permutation matrix, but the bases do not cover dim "
               << d << ": one has " << x << " there, and none has " << x / 2;
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LinearEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::ArrayAttr registers, mlir::ArrayAttr lanes, mlir::ArrayAttr warps,
    mlir::ArrayAttr blocks) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;
  auto bases = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      readBases({registers, lanes, warps, blocks}));
  int64_t rank = getBasisLength({registers, lanes, warps, blocks});

  // HasBases: Only a basis tells the rank.
  if (bases.empty() || rank <= 0)
    return emitError() << "Empty Layout not supported";

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > Rules::kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  // BasisHasRank: A basis has a component for each dim.
  for (llvm::ArrayRef<int64_t> basis : bases)
    if (static_cast<int64_t>(basis.size()) != rank)
      return emitError()
             << "all bases must have the same length, but the first has "
             << rank << " components and [" << basis << "] has "
             << basis.size();

  // ComponentInRange: A basis is a coordinate, which upstream keeps in an i32.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis)
      if (x < 0 || x > Rules::kMaxComponent)
        return emitError()
               << "the components of a basis must be in [0, 1073741824], got ["
               << basis << "]";
  }

  // LinearPermutesBits: Each bit of an input stands for at most one bit of the
  // coordinate, and no two for the same.
  for (auto [k, basis] : llvm::enumerate(bases)) {
    int64_t count = llvm::count_if(basis, [&](int64_t y) { return y != 0; });
    for (auto [d, x] : llvm::enumerate(basis)) {
      if (x != 0) {
        bool holds = x > 0 && llvm::isPowerOf2_64(x);
        if (holds)
          holds = count == 1;
        if (holds) {
          bool allHold = true;
          for (llvm::ArrayRef<int64_t> earlier :
               llvm::ArrayRef(bases).take_front(k)) {
            if (d >= earlier.size())
              return emitError()
                     << "cannot evaluate rule LinearPermutesBits: 'earlier[d]' "
                        "is out of range";
            if (earlier[d] == x) {
              allHold = false;
              break;
            }
          }
          holds = allHold;
        }
        if (!holds)
          return emitError()
                 << "After removing the zero bases the layout must be a "
                    "permutation matrix";
      }
    }
  }

  // LinearCoversBits: Without a basis for each lower bit, some elements are
  // nowhere.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (auto [d, x] : llvm::enumerate(basis))
      if (x > 1 && !Rules::hasBasis(d, x / 2, bases))
        return emitError()
               << "After removing the zero bases the layout must be a "
                  "permutation matrix, but the bases do not cover dim "
               << d << ": one has " << x << " there, and none has " << x / 2;
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::BlockedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> sizePerThread,
    llvm::ArrayRef<int64_t> threadsPerWarp, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> order,
    mlir::triton::gpu::CGAEncodingAttr cgaLayout) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;

  // BlockedRanksAgree: Each list has an entry for each dim.
  if (sizePerThread.size() != threadsPerWarp.size() ||
      threadsPerWarp.size() != warpsPerCta.size() ||
      warpsPerCta.size() != order.size())
    return emitError()
           << "sizePerThread, threadsPerWarp, warpsPerCTA, and order must all "
              "have the same rank.";

  // SizesArePowers: A whole number of bits selects among them.
  if (!llvm::all_of(sizePerThread, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n);
      }))
    return emitError()
           << "Every element in sizePerThread must be a power of two.";

  // ThreadsArePowers: A whole number of bits selects among them.
  if (!llvm::all_of(threadsPerWarp, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n);
      }))
    return emitError()
           << "Every element in threadsPerWarp must be a power of two.";

  // WarpsArePowers: A whole number of bits selects among them.
  if (!llvm::all_of(warpsPerCta, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n);
      }))
    return emitError()
           << "Every element in warpsPerCTA must be a power of two.";

  int64_t cgaRank = cgaLayout.getRank();

  // BlockedCGARank
  if (cgaRank != static_cast<int64_t>(order.size()))
    return emitError()
           << "BlockedEncodingAttr and CGALayout's fields must have the same "
              "rank.";

  // OrderIsPermutation: An order lists each dim once, fastest first.
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(order);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(sorted, llvm::seq<int64_t>(sorted.size())))
      return emitError()
             << "order must be a permutation of 0..(rank-1), but was [" << order
             << "]";
  }

  // TileFits: The three multiply to the extent of the tile.
  {
    llvm::SmallVector<int64_t> joined;
    llvm::append_range(joined, sizePerThread);
    llvm::append_range(joined, threadsPerWarp);
    llvm::append_range(joined, warpsPerCta);
    for (int64_t n : joined)
      if (n > Rules::kMaxFactor)
        return emitError()
               << "no element of sizePerThread, threadsPerWarp or warpsPerCTA "
                  "may exceed 1048576, got "
               << n;
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::SliceEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t dim,
    mlir::Attribute parent) {
  bool parentIsDistributed =
      llvm::isa_and_present<DistributedEncodingTrait>(parent);

  // ParentIsDistributed
  if (!parentIsDistributed)
    return emitError() << "expected a distributed encoding trait";

  int64_t parentRank = getLayoutRank(parent);

  // ParentHasTwoDims: The slice keeps at least one.
  if (parentRank < 2)
    return emitError() << "parent layout must have at least rank >= 2";

  // DimInParent
  if (dim < 0 || dim >= parentRank)
    return emitError() << "slice dim=" << dim
                       << " must be less than the parent rank=" << parentRank;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::AMDMfmaEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t version,
    llvm::ArrayRef<int64_t> warpsPerCta, llvm::ArrayRef<int64_t> instrShape,
    bool /*transposed*/, mlir::triton::gpu::CGAEncodingAttr cgaLayout,
    llvm::ArrayRef<int64_t> /*tilesPerWarp*/, int64_t elementBits) {
  // MfmaVersionIsKnown
  if (version < 0 || version > 4)
    return emitError() << "version must be in the [0, 4] range";

  // MfmaShapeHasMN
  if (instrShape.size() < 2)
    return emitError() << "instrShape must start with M and N, got ["
                       << instrShape << "]";

  // MfmaShapeIsKnown: The hardware has these instructions.
  {
    llvm::SmallVector<llvm::SmallVector<int64_t>> items =
        {llvm::SmallVector<int64_t>{32, 32}, llvm::SmallVector<int64_t>{16, 16},
         llvm::SmallVector<int64_t>{64, 4}, llvm::SmallVector<int64_t>{4, 64}};
    if (!llvm::is_contained(items, llvm::to_vector(instrShape.take_front(2))))
      return emitError() << "invalid (mDim, nDim) combination: ("
                         << instrShape.take_front(2) << ")";
  }

  // MfmaElementIsKnown
  if (elementBits != 32 && elementBits != 64)
    return emitError() << "elementBitWidth must be 32 or 64";

  int64_t cgaRank = cgaLayout.getRank();

  // MmaCGARank
  if (cgaRank != static_cast<int64_t>(warpsPerCta.size()))
    return emitError() << "warpsPerCTA and CGALayout must have the same rank";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::NvidiaMmaEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    int64_t /*versionMajor*/, int64_t /*versionMinor*/,
    llvm::ArrayRef<int64_t> warpsPerCta,
    mlir::triton::gpu::CGAEncodingAttr cgaLayout,
    llvm::ArrayRef<int64_t> /*instrShape*/) {
  int64_t cgaRank = cgaLayout.getRank();

  // MmaCGARank
  if (cgaRank != static_cast<int64_t>(warpsPerCta.size()))
    return emitError() << "warpsPerCTA and CGALayout must have the same rank";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::AMDWmmaEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t version,
    mlir::ArrayAttr registers, mlir::ArrayAttr warps, bool /*transposed*/,
    mlir::triton::gpu::CGAEncodingAttr cgaLayout,
    llvm::ArrayRef<int64_t> instrShape) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;
  llvm::StringRef fault;
  int64_t rank = cgaLayout.getRank();

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > Rules::kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  auto bases = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      readBases({registers, warps}));

  // WmmaBasisHasRank
  if (!llvm::all_of(bases, [&](llvm::ArrayRef<int64_t> basis) {
        return static_cast<int64_t>(basis.size()) == rank;
      }))
    return emitError()
           << "Serialized rank and rank deduced from LL need to match";

  // ComponentInRange: A basis is a coordinate, which upstream keeps in an i32.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis)
      if (x < 0 || x > Rules::kMaxComponent)
        return emitError()
               << "the components of a basis must be in [0, 1073741824], got ["
               << basis << "]";
  }

  int64_t independent = countIndependent(readBases({registers, warps}));

  // BasesReachAll: Otherwise some elements are nowhere.
  {
    int64_t sum = 0;
    for (int64_t d = 0; d < rank; ++d) {
      std::optional reach = Rules::reach(bases, d, fault);
      if (!reach)
        return emitError() << "cannot evaluate rule BasesReachAll: " << fault;
      sum += *reach;
    }
    if (independent != sum)
      return emitError() << "The layout must be surjective";
  }

  // WmmaVersionIsKnown
  if (version < 1 || version > 3)
    return emitError() << "WMMA version must be in the [1, 3] range";

  // WmmaShapeIsKnown
  {
    llvm::SmallVector<int64_t> wmmaKs = Rules::wmmaKs(version);
    if (llvm::none_of(wmmaKs, [&](int64_t k) {
          return instrShape.equals({Rules::kWmmaLines, Rules::kWmmaLines, k});
        }))
      return emitError() << "invalid WMMA v" << version << " instruction shape";
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::DotOperandEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t opIdx,
    mlir::Attribute parent, int64_t kWidth) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;

  // OperandIsKnown
  if (opIdx != 0 && opIdx != 1)
    return emitError() << "ttg.dot_op opIdx parameter can be 0 or 1, got: "
                       << opIdx;

  llvm::StringRef parentKind = getLayoutKind(parent);

  // ParentIsGiven
  if (parentKind == "")
    return emitError() << "ttg.dot_op parent parameter cannot be null";

  // ParentAccumulates
  if (parentKind != "ttg.nvidia_mma" && parentKind != "ttg.amd_wmma" &&
      parentKind != "ttg.amd_mfma" && parentKind != "ttg.blocked")
    return emitError() << "ttg.dot_op unexpected parent layout: " << parent;

  int64_t parentVersion = getMmaVersion(parent);

  // OldNvidiaHasNoWidth
  if (parentKind == "ttg.nvidia_mma" &&
      !llvm::is_contained<int64_t>({Rules::kAmpere, Rules::kHopper},
                                   parentVersion) &&
      kWidth != 0)
    return emitError()
           << "ttg.dot_op kWidth parameter can only be non-zero for Ampere or "
              "Hopper MMA parent";

  // NvidiaHasWidth
  if (parentKind == "ttg.nvidia_mma" &&
      llvm::is_contained<int64_t>({Rules::kAmpere, Rules::kHopper},
                                  parentVersion) &&
      kWidth == 0)
    return emitError()
           << "ttg.dot_op kWidth parameter is mandatory for Ampere or Hopper "
              "MMA parent";

  // HopperLoadsOperand1
  if (parentKind == "ttg.nvidia_mma" && parentVersion == Rules::kHopper &&
      opIdx != 0)
    return emitError()
           << "ttg.dot_op opIdx parameter must be 0 for Hopper MMA parent, "
              "since Hopper WGMMA only allows first operand to be in registers";

  // Wmma1HasWidth
  if (parentKind == "ttg.amd_wmma" && parentVersion == 1 && kWidth != 8 &&
      kWidth != 16)
    return emitError()
           << "ttg.dot_op kWidth parameter must be 8/16 for WMMA v1 (including "
              "packed cases for `scaled_dot`)";

  // Wmma2HasWidth
  if (parentKind == "ttg.amd_wmma" && parentVersion == 2 && kWidth != 4 &&
      kWidth != 8 && kWidth != 16)
    return emitError()
           << "ttg.dot_op kWidth parameter must be 4/8/16 for WMMA v2 "
              "(including packed cases for `scaled_dot`)";

  // Wmma3HasWidth
  if (parentKind == "ttg.amd_wmma" && parentVersion == 3 && kWidth == 0)
    return emitError()
           << "ttg.dot_op kWidth parameter is mandatory for WMMA v3";

  // MfmaHasWidth
  if (parentKind == "ttg.amd_mfma" && kWidth == 0)
    return emitError()
           << "ttg.dot_op kWidth parameter is mandatory for MFMA parent";

  // BlockedHasNoWidth
  if (parentKind == "ttg.blocked" && kWidth != 0)
    return emitError()
           << "ttg.dot_op kWidth parameter is not supported when the parent is "
              "a blocked layout";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::SwizzledSharedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t vec,
    int64_t perPhase, int64_t maxPhase, llvm::ArrayRef<int64_t> order,
    mlir::triton::gpu::CGAEncodingAttr cgaLayout) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;
  int64_t cgaRank = cgaLayout.getRank();

  // SwizzledCGARank
  if (static_cast<int64_t>(order.size()) != cgaRank)
    return emitError() << "order size (" << order.size()
                       << ") must match CGALayout rank (" << cgaRank << ")";

  // OrderIsPermutation: An order lists each dim once, fastest first.
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(order);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(sorted, llvm::seq<int64_t>(sorted.size())))
      return emitError()
             << "order must be a permutation of 0..(rank-1), but was [" << order
             << "]";
  }

  // VecInRange: Columns move in groups of this many.
  if (vec < 1 || vec > Rules::kMaxFactor)
    return emitError() << "vec must be non-zero and at most 1048576, got "
                       << vec;

  // PerPhaseInRange: The row is divided by it.
  if (perPhase < 1 || perPhase > Rules::kMaxFactor)
    return emitError() << "perPhase must be non-zero and at most 1048576, got "
                       << perPhase;

  // MaxPhaseInRange: The phase is taken modulo it.
  if (maxPhase < 1 || maxPhase > Rules::kMaxFactor)
    return emitError() << "maxPhase must be non-zero and at most 1048576, got "
                       << maxPhase;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::NVMMASharedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    int64_t swizzleBytes, bool /*transposed*/, int64_t elementBits,
    bool fp4Padded, mlir::triton::gpu::CGAEncodingAttr cgaLayout) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;
  llvm::StringRef fault;

  // ElementHasBits
  if (elementBits <= 0)
    return emitError() << "elementBitWidth must be non-zero";

  // KnownSwizzle: The hardware has these modes.
  if (swizzleBytes != 0 && swizzleBytes != 32 && swizzleBytes != 64 &&
      swizzleBytes != 128)
    return emitError() << "swizzlingByteWidth must be 0, 32, 64, or 128";

  // ElementsFillGroup: A swizzle moves groups of 128 bits.
  if (swizzleBytes != 0 && elementBits != 1 && elementBits != 2 &&
      elementBits != 4 && elementBits != 8 && elementBits != 16 &&
      elementBits != 32 && elementBits != 64 && elementBits != 128)
    return emitError()
           << "a swizzled layout needs an elementBitWidth that divides 128, "
              "got "
           << elementBits;

  // PaddingFitsTile: Data and padding alternate in runs of 8.
  if (swizzleBytes != 0 && fp4Padded) {
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule PaddingFitsTile: " << fault;
    if (*tileWidth < 16)
      return emitError()
             << "fp4Padded needs a tile of at least 16 columns, got "
             << *tileWidth;
  }

  int64_t cgaRank = cgaLayout.getRank();

  // NVMMAHasDims: One dim is contiguous.
  if (cgaRank < 1)
    return emitError() << "rank must be at least 1, got " << cgaRank;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::SharedLinearEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::ArrayAttr offsets, mlir::ArrayAttr blocks, int64_t alignment) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;
  llvm::StringRef fault;
  auto bases = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      readBases({offsets, blocks}));
  int64_t rank = getBasisLength({offsets, blocks});

  // HasBases: Only a basis tells the rank.
  if (bases.empty() || rank <= 0)
    return emitError() << "Empty Layout not supported";

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > Rules::kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  // BasisHasRank: A basis has a component for each dim.
  for (llvm::ArrayRef<int64_t> basis : bases)
    if (static_cast<int64_t>(basis.size()) != rank)
      return emitError()
             << "all bases must have the same length, but the first has "
             << rank << " components and [" << basis << "] has "
             << basis.size();

  // ComponentInRange: A basis is a coordinate, which upstream keeps in an i32.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis)
      if (x < 0 || x > Rules::kMaxComponent)
        return emitError()
               << "the components of a basis must be in [0, 1073741824], got ["
               << basis << "]";
  }

  // BufferAlignmentIsPower
  if (alignment <= 0 || !llvm::isPowerOf2_64(alignment))
    return emitError() << "alignment must be a positive power of two";

  int64_t independent = countIndependent(readBases({offsets, blocks}));

  // BasesReachAll: Otherwise some elements are nowhere.
  {
    int64_t sum = 0;
    for (int64_t d = 0; d < rank; ++d) {
      std::optional reach = Rules::reach(bases, d, fault);
      if (!reach)
        return emitError() << "cannot evaluate rule BasesReachAll: " << fault;
      sum += *reach;
    }
    if (independent != sum)
      return emitError() << "The layout must be surjective";
  }

  // BasesAreIndependent: Only a basis of zeros may duplicate an element.
  if (independent !=
      llvm::count_if(bases, [&](llvm::ArrayRef<int64_t> basis) {
        return !Rules::isZero(basis);
      }))
    return emitError()
           << "After removing the zero bases the layout must be bijective";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::PaddedSharedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> intervals, llvm::ArrayRef<int64_t> paddings,
    mlir::ArrayAttr offsetBases, mlir::ArrayAttr blockBases, int64_t rank) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;

  // PaddedHasDims
  if (rank <= 0)
    return emitError() << "Empty Layout not supported";

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > Rules::kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  auto offsets =
      llvm::to_vector_of<llvm::SmallVector<int64_t>>(readBases(offsetBases));
  auto blocks =
      llvm::to_vector_of<llvm::SmallVector<int64_t>>(readBases(blockBases));

  // PaddedBasisHasRank
  {
    llvm::SmallVector<llvm::SmallVector<int64_t>> joined;
    llvm::append_range(joined, offsets);
    llvm::append_range(joined, blocks);
    for (llvm::ArrayRef<int64_t> basis : joined)
      if (static_cast<int64_t>(basis.size()) != rank)
        return emitError()
               << "all bases must have the same length, but the first has "
               << rank << " components and [" << basis << "] has "
               << basis.size();
  }

  // OnePaddingEach
  if (intervals.size() != paddings.size())
    return emitError() << "intervals size (" << intervals.size()
                       << ") must match paddings size (" << paddings.size()
                       << ")";

  // HasPadding
  if (intervals.empty())
    return emitError() << "must have at least one interval-padding pair";

  // IntervalsArePowers: An address is found by shifting.
  if (!llvm::all_of(intervals, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n);
      }))
    return emitError() << "interval values must all be power of two";

  // PaddingsArePowers: An address is found by shifting.
  if (!llvm::all_of(paddings, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n);
      }))
    return emitError() << "padding values must all be power of two";

  // IntervalsDiffer
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(intervals);
    llvm::sort(sorted, std::less<>());
    if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end())
      return emitError() << "interval values cannot have duplicates";
  }

  // OffsetsDiffer: A CTA holds each element once.
  for (auto [k, basis] : llvm::enumerate(offsets))
    if (Rules::isZero(basis) ||
        llvm::is_contained(llvm::ArrayRef(offsets).take_front(k), basis))
      return emitError()
             << "Broadcasting in offset dimension is not supported.";

  // PaddedBasisHasOneDim: Padding takes the place of a swizzle.
  {
    llvm::SmallVector<llvm::SmallVector<int64_t>> joined;
    llvm::append_range(joined, offsets);
    llvm::append_range(joined, blocks);
    for (llvm::ArrayRef<int64_t> basis : joined)
      if (llvm::count_if(basis, [&](int64_t x) { return x != 0; }) > 1)
        return emitError()
               << "Each offset basis must move in at most one dimension.";
  }

  // PaddedBasisIsBit
  {
    llvm::SmallVector<llvm::SmallVector<int64_t>> joined;
    llvm::append_range(joined, offsets);
    llvm::append_range(joined, blocks);
    for (llvm::ArrayRef<int64_t> basis : joined)
      if (!llvm::all_of(basis, [&](int64_t x) {
            return x == 0 ||
                   (x > 0 && llvm::isPowerOf2_64(x) &&
                    x <= Rules::kMaxComponent);
          }))
        return emitError() << "Each offset basis must be 0 or a power of two.";
  }

  // PaddedCoversBits: Without a basis for each lower bit, some elements are
  // nowhere.
  {
    llvm::SmallVector<llvm::SmallVector<int64_t>> joined;
    llvm::append_range(joined, offsets);
    llvm::append_range(joined, blocks);
    llvm::SmallVector<llvm::SmallVector<int64_t>> offsetsJoined;
    llvm::append_range(offsetsJoined, offsets);
    llvm::append_range(offsetsJoined, blocks);
    for (llvm::ArrayRef<int64_t> basis : offsetsJoined) {
      for (auto [d, x] : llvm::enumerate(basis))
        if (x > 1 &&
            llvm::none_of(
                joined,
                [&, d = d, x = x](llvm::ArrayRef<int64_t> other) {
                  return other[d] == x / 2;
                }))
          return emitError()
                 << "The layout must be surjective, but a basis has " << x
                 << " on dim " << d << ", and none has " << x / 2;
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::MemDescType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> shape, mlir::Type elementType,
    mlir::Attribute encoding, mlir::Attribute memorySpace,
    bool /*mutableMemory*/, llvm::ArrayRef<int64_t> allocShape) {
  using Rules = MlirTritonTensorDescTypeTiledTypeRules;
  llvm::StringRef fault;

  // ViewHasDims
  if (shape.empty())
    return emitError() << "rank 0 memdesc is not allowed";

  // InnerDimsArePowers: Only the first dim may count buffers.
  if (!llvm::all_of(shape.drop_front(std::min<size_t>(1, shape.size())),
                    [&](int64_t n) { return n > 0 && llvm::isPowerOf2_64(n); }))
    return emitError()
           << "shape must have power-of-2 and non-zero dimensions; got "
           << shape;

  // FirstDimHasElements
  if (shape[0] <= 0)
    return emitError() << "shape has 0 dimension";

  // AllocHasDims
  if (allocShape.size() < shape.size())
    return emitError()
           << "alloc shape must have at least as many dimensions as shape";

  // ViewInsideAlloc: The two shapes are aligned at their last dim.
  {
    int64_t begin = std::clamp<int64_t>(
        -static_cast<int64_t>(shape.size()) < 0
            ? -static_cast<int64_t>(shape.size()) +
              static_cast<int64_t>(allocShape.size())
            : -static_cast<int64_t>(shape.size()),
        0, static_cast<int64_t>(allocShape.size()));
    for (auto [n, limit] : llvm::zip(shape, allocShape.drop_front(begin)))
      if (n > limit)
        return emitError()
               << "shape must be less than or equal to allocShape. shape = "
               << shape << ", allocShape = " << allocShape;
  }

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // ElementFitsTensor: Its elements are read as a tensor.
  if (!llvm::isa<mlir::FloatType>(elementType) &&
      !llvm::isa<mlir::IntegerType>(elementType) && !elementType.isIndex() &&
      !llvm::isa<mlir::ComplexType>(elementType) &&
      !llvm::isa<mlir::VectorType>(elementType) &&
      elementType.getDialect().getNamespace() == "builtin" &&
      !llvm::isa<mlir::OpaqueType>(elementType))
    return emitError() << "a tensor cannot hold " << elementType;

  bool encodingIsShared = llvm::isa<SharedEncodingTrait>(encoding);

  // EncodingIsShared
  if (!encodingIsShared)
    return emitError() << encoding << " is not a valid encoding";

  bool spaceIsShared = llvm::isa<SharedMemorySpaceAttr>(memorySpace);

  // SpaceIsShared
  if (!spaceIsShared)
    return emitError()
           << "memorySpace must be SharedMemorySpace for shared encoding. Got "
           << memorySpace;

  auto otherSplits = llvm::to_vector_of<int64_t>(BufferLayout(encoding).splits);

  // LayoutCoversView: The first dim may count buffers, which no layout
  // arranges.
  {
    int64_t difference = static_cast<int64_t>(shape.size()) -
                         static_cast<int64_t>(otherSplits.size());
    if (difference != 0 && difference != 1)
      return emitError()
             << "rank must be equal to or one less than the shape size. Got "
             << otherSplits.size() << " and " << shape.size();
  }

  auto layoutShape = llvm::to_vector_of<int64_t>(getLayoutShape(encoding));

  // BufferHasLayoutShape
  {
    llvm::SmallVector<int64_t> bufferShape =
        Rules::bufferShape(allocShape, otherSplits);
    for (auto [d, n, span] :
         llvm::zip(llvm::seq<size_t>(INT64_MAX), bufferShape, layoutShape))
      if (n != span)
        return emitError() << "Mismatch in expected shape for dimension " << d
                           << ". Expected: " << n << ", got: " << span;
  }

  bool otherTransposed = BufferLayout(encoding).transposed;
  int64_t otherSwizzleBytes = BufferLayout(encoding).swizzleBytes;
  int64_t otherElementBits = BufferLayout(encoding).elementBits;
  bool otherFp4Padded = BufferLayout(encoding).fp4Padded;

  // TiledSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (otherSwizzleBytes != 0) {
    std::optional boxWidth = Rules::boxWidth(
        allocShape, otherSplits, otherTransposed, otherFp4Padded, fault);
    if (!boxWidth)
      return emitError() << "cannot evaluate rule TiledSpansSwizzle: " << fault;
    std::optional tileWidth =
        Rules::tileWidth(otherSwizzleBytes, otherElementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule TiledSpansSwizzle: " << fault;
    if (*boxWidth < *tileWidth)
      return emitError() << "block shape along the contiguous dimension "
                         << Rules::contiguousDim(otherSplits, otherTransposed)
                         << " is too small for the swizzle byte size "
                         << otherSwizzleBytes
                         << " in an NVMMASharedLayout, got " << *boxWidth
                         << " but expected at least " << *tileWidth;
  }

  // RowsFillTile: The swizzle spans 8 rows. Upstream's tests write a type with
  // a single row, so that is refused only where it is used.
  if (otherSwizzleBytes != 0) {
    bool holds = otherSplits.size() < 2;
    if (!holds) {
      std::optional boxRows =
          Rules::boxRows(allocShape, otherSplits, otherTransposed, fault);
      if (!boxRows)
        return emitError() << "cannot evaluate rule RowsFillTile: " << fault;
      holds = *boxRows > 1;
    }
    if (holds) {
      bool isAtLeastHolds = otherSplits.size() >= 2;
      if (isAtLeastHolds) {
        std::optional boxRows =
            Rules::boxRows(allocShape, otherSplits, otherTransposed, fault);
        if (!boxRows)
          return emitError() << "cannot evaluate rule RowsFillTile: " << fault;
        isAtLeastHolds = *boxRows >= Rules::kTileRows;
      }
      if (!isAtLeastHolds) {
        std::optional piece = Rules::piece(allocShape, otherSplits, fault);
        if (!piece)
          return emitError() << "cannot evaluate rule RowsFillTile: " << fault;
        std::string text;
        for (auto [index, item] : llvm::enumerate(*piece)) {
          if (index > 0)
            text += "x";
          text += std::to_string(item);
        }
        int64_t choice;
        if (otherSplits.size() >= 2) {
          std::optional boxRows =
              Rules::boxRows(allocShape, otherSplits, otherTransposed, fault);
          if (!boxRows)
            return emitError() << "cannot evaluate rule RowsFillTile: "
                               << fault;
          choice = *boxRows;
        } else {
          choice = 1;
        }
        return emitError()
               << "a swizzled NVMMASharedLayout needs a tile of at least 8 "
                  "rows, but each CTA's "
               << text << " has " << choice;
      }
    }
  }

  return mlir::success();
}
