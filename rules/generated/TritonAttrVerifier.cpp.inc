// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after the classes, in their namespace or outside any.

mlir::LogicalResult mlir::triton::TensorDescType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> /*shape*/, mlir::Type elementType,
    mlir::Attribute /*sharedLayout*/) {
  bool elementIsTensor = llvm::isa<mlir::TensorType>(elementType);
  bool elementIsValid = mlir::TensorType::isValidElementType(elementType);

  // NoWrappedTensor: That is the old spelling, from before the type had a
  // shape.
  if (elementIsTensor)
    return emitError()
           << "tensor descriptors must not wrap tensor types; use "
              "!tt.tensordesc<shape x element-type[, layout]> instead";

  // ValidElement: Its elements are read as a tensor.
  if (!elementIsValid)
    return emitError() << "a tensor cannot hold " << elementType;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::PointerType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::Type pointeeType, int /*addressSpace*/) {
  bool isTensor = llvm::isa<mlir::RankedTensorType>(pointeeType);

  // NoTensorPointee: A block in memory is reached through a descriptor.
  if (isTensor)
    return emitError() << "pointer types cannot point to ranked tensor types";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::nvidia_gpu::TensorDescIm2ColType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> shape, mlir::Type elementType,
    mlir::Attribute /*sharedLayout*/) {
  bool elementIsTensor = llvm::isa<mlir::TensorType>(elementType);
  bool elementIsValid = mlir::TensorType::isValidElementType(elementType);

  // NoWrappedTensor: That is the old spelling, from before the type had a
  // shape.
  if (elementIsTensor)
    return emitError()
           << "tensor descriptors must not wrap tensor types; use "
              "!tt.tensordesc<shape x element-type[, layout]> instead";

  // PixelsByChannels: The block is a matrix of pixels by channels.
  if (shape.size() != 2)
    return emitError()
           << "TensorDescIm2ColType requires rank-2 shape, got rank "
           << shape.size();

  // ValidElement: Its elements are read as a tensor.
  if (!elementIsValid)
    return emitError() << "a tensor cannot hold " << elementType;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::CGAEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t rank,
    mlir::ArrayAttr block) {
  auto bases = llvm::to_vector_of<llvm::SmallVector<int64_t>>(readBases(block));

  // The most dims that a layout, or a block in pointer form, may have.
  constexpr int64_t kMaxRank = 64;

  constexpr int64_t kMaxComponent = 1073741824;

  // Whether a basis has the component x on dim d.
  auto hasBasis = [&](int64_t d, int64_t x) -> bool {
    return llvm::any_of(bases, [&](llvm::ArrayRef<int64_t> b) {
      return b[d] == x;
    });
  };

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  for (llvm::ArrayRef<int64_t> basis : bases) {
    // CGABasisHasRank
    if (static_cast<int64_t>(basis.size()) != rank)
      return emitError() << "'CGALayout' entry length does not match rank "
                         << rank;
  }

  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis) {
      // ComponentInRange: A basis is a coordinate, which upstream keeps in an
      // i32.
      if (x < 0 || x > kMaxComponent)
        return emitError()
               << "the components of a basis must be in [0, 1073741824], got ["
               << basis << "]";
    }
  }

  for (auto [k, basis] : llvm::enumerate(bases)) {
    for (auto [d, x] : llvm::enumerate(basis)) {
      // CGAPermutesBits: Each bit of an input stands for at most one bit of the
      // coordinate, and no two for the same.
      if (x != 0) {
        bool holds = x > 0 && llvm::isPowerOf2_64(x) &&
                     llvm::count_if(basis, [&](int64_t y) {
                       return y != 0;
                     }) == 1;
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

  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (auto [d, x] : llvm::enumerate(basis)) {
      // CGACoversBits: Without a basis for each lower bit, some elements are
      // nowhere.
      if (x > 1 && !hasBasis(d, x / 2))
        return emitError()
               << "After removing the zero bases the CGA encoding must be a "
                  "permutation matrix, but the bases do not cover dim "
               << d << ": one has " << x << " there, and none has " << x / 2;
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LinearEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::ArrayAttr registers, mlir::ArrayAttr lanes, mlir::ArrayAttr warps,
    mlir::ArrayAttr blocks) {
  auto bases = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      readBases({registers, lanes, warps, blocks}));
  int64_t rank = getBasisLength({registers, lanes, warps, blocks});

  // The most dims that a layout, or a block in pointer form, may have.
  constexpr int64_t kMaxRank = 64;

  constexpr int64_t kMaxComponent = 1073741824;

  // Whether a basis has the component x on dim d.
  auto hasBasis = [&](int64_t d, int64_t x) -> bool {
    return llvm::any_of(bases, [&](llvm::ArrayRef<int64_t> b) {
      return b[d] == x;
    });
  };

  // HasBases: Only a basis tells the rank.
  if (bases.empty() || rank <= 0)
    return emitError() << "Empty Layout not supported";

  // FewDims: Each dim adds bases, and a component to each of them.
  if (rank > kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got " << rank;

  for (llvm::ArrayRef<int64_t> basis : bases) {
    // BasisHasRank: A basis has a component for each dim.
    if (static_cast<int64_t>(basis.size()) != rank)
      return emitError()
             << "all bases must have the same length, but the first has "
             << rank << " components and [" << basis << "] has "
             << basis.size();
  }

  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis) {
      // ComponentInRange: A basis is a coordinate, which upstream keeps in an
      // i32.
      if (x < 0 || x > kMaxComponent)
        return emitError()
               << "the components of a basis must be in [0, 1073741824], got ["
               << basis << "]";
    }
  }

  for (auto [k, basis] : llvm::enumerate(bases)) {
    for (auto [d, x] : llvm::enumerate(basis)) {
      // LinearPermutesBits: Each bit of an input stands for at most one bit of
      // the coordinate, and no two for the same.
      if (x != 0) {
        bool holds = x > 0 && llvm::isPowerOf2_64(x) &&
                     llvm::count_if(basis, [&](int64_t y) {
                       return y != 0;
                     }) == 1;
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

  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (auto [d, x] : llvm::enumerate(basis)) {
      // LinearCoversBits: Without a basis for each lower bit, some elements are
      // nowhere.
      if (x > 1 && !hasBasis(d, x / 2))
        return emitError()
               << "After removing the zero bases the layout must be a "
                  "permutation matrix, but the bases do not cover dim "
               << d << ": one has " << x << " there, and none has " << x / 2;
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::BlockedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> sizePerThread,
    llvm::ArrayRef<int64_t> threadsPerWarp, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> order,
    mlir::triton::gpu::CGAEncodingAttr cgaLayout) {
  int64_t cgaRank = cgaLayout.getRank();

  // A limit that keeps the product of three factors within 64 bits.
  constexpr int64_t kMaxFactor = 1048576;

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

  // BlockedCGARank
  if (cgaRank != static_cast<int64_t>(order.size()))
    return emitError()
           << "BlockedEncodingAttr and CGALayout's fields must have the same "
              "rank.";

  llvm::SmallVector<int64_t> sortedOrder = llvm::to_vector(order);
  llvm::sort(sortedOrder, std::less<>());

  // OrderIsPermutation: An order lists each dim once, fastest first.
  if (!llvm::equal(sortedOrder, llvm::seq<int64_t>(sortedOrder.size())))
    return emitError()
           << "order must be a permutation of 0..(rank-1), but was [" << order
           << "]";

  {
    llvm::SmallVector<int64_t> joined = llvm::to_vector(sizePerThread);
    llvm::append_range(joined, threadsPerWarp);
    llvm::append_range(joined, warpsPerCta);
    for (int64_t n : joined) {
      // TileFits: The three multiply to the extent of the tile.
      if (n > kMaxFactor)
        return emitError()
               << "no element of sizePerThread, threadsPerWarp or warpsPerCTA "
                  "may exceed 1048576, got "
               << n;
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::SliceEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t dim,
    mlir::Attribute parent) {
  bool parentIsDistributed =
      llvm::isa_and_present<DistributedEncodingTrait>(parent);
  int64_t parentRank = getLayoutRank(parent);

  // ParentIsDistributed
  if (!parentIsDistributed)
    return emitError() << "expected a distributed encoding trait";

  // ParentHasTwoDims: The slice keeps at least one.
  if (parentRank < 2)
    return emitError() << "parent layout must have at least rank >= 2";

  // DimInParent
  if (dim < 0 || dim >= parentRank)
    return emitError() << "slice dim=" << dim
                       << " must be less than the parent rank=" << parentRank;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::SwizzledSharedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError, int64_t vec,
    int64_t perPhase, int64_t maxPhase, llvm::ArrayRef<int64_t> order,
    mlir::triton::gpu::CGAEncodingAttr cgaLayout) {
  int64_t cgaRank = cgaLayout.getRank();

  // A limit that keeps the product of three factors within 64 bits.
  constexpr int64_t kMaxFactor = 1048576;

  // SwizzledCGARank
  if (static_cast<int64_t>(order.size()) != cgaRank)
    return emitError() << "order size (" << order.size()
                       << ") must match CGALayout rank (" << cgaRank << ")";

  llvm::SmallVector<int64_t> sortedOrder = llvm::to_vector(order);
  llvm::sort(sortedOrder, std::less<>());

  // OrderIsPermutation: An order lists each dim once, fastest first.
  if (!llvm::equal(sortedOrder, llvm::seq<int64_t>(sortedOrder.size())))
    return emitError()
           << "order must be a permutation of 0..(rank-1), but was [" << order
           << "]";

  // VecInRange: Columns move in groups of this many.
  if (vec < 1 || vec > kMaxFactor)
    return emitError() << "vec must be non-zero and at most 1048576, got "
                       << vec;

  // PerPhaseInRange: The row is divided by it.
  if (perPhase < 1 || perPhase > kMaxFactor)
    return emitError() << "perPhase must be non-zero and at most 1048576, got "
                       << perPhase;

  // MaxPhaseInRange: The phase is taken modulo it.
  if (maxPhase < 1 || maxPhase > kMaxFactor)
    return emitError() << "maxPhase must be non-zero and at most 1048576, got "
                       << maxPhase;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::NVMMASharedEncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    int64_t swizzleBytes, bool /*transposed*/, int64_t elementBits,
    bool fp4Padded, mlir::triton::gpu::CGAEncodingAttr cgaLayout) {
  int64_t cgaRank = cgaLayout.getRank();

  // How many elements a row of the swizzled tile has.
  auto tileWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes' overflows";
    return llvm::divideFloorSigned(product, elementBits);
  };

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
  if (swizzleBytes != 0) {
    bool holds = !fp4Padded;
    if (!holds) {
      mlir::FailureOr<int64_t> tileWidthResult = tileWidth("PaddingFitsTile");
      if (mlir::failed(tileWidthResult))
        return mlir::failure();
      holds = *tileWidthResult >= 16;
    }
    if (!holds) {
      mlir::FailureOr<int64_t> tileWidthResult2 = tileWidth("PaddingFitsTile");
      if (mlir::failed(tileWidthResult2))
        return mlir::failure();
      return emitError()
             << "fp4Padded needs a tile of at least 16 columns, got "
             << *tileWidthResult2;
    }
  }

  // NVMMAHasDims: One dim is contiguous.
  if (cgaRank < 1)
    return emitError() << "rank must be at least 1, got " << cgaRank;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::MemDescType::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    llvm::ArrayRef<int64_t> shape, mlir::Type elementType,
    mlir::Attribute encoding, mlir::Attribute memorySpace,
    bool /*mutableMemory*/, llvm::ArrayRef<int64_t> allocShape) {
  auto splits2 = llvm::to_vector_of<int64_t>(BufferLayout(encoding).splits);
  bool transposed2 = BufferLayout(encoding).transposed;
  int64_t swizzleBytes2 = BufferLayout(encoding).swizzleBytes;
  int64_t elementBits2 = BufferLayout(encoding).elementBits;
  bool fp4Padded2 = BufferLayout(encoding).fp4Padded;
  bool elementIsValid = mlir::TensorType::isValidElementType(elementType);
  bool encodingIsShared = llvm::isa<SharedEncodingTrait>(encoding);
  bool spaceIsShared = llvm::isa<SharedMemorySpaceAttr>(memorySpace);

  // The shape of one CTA's piece, if each dim is cut into at most so many.
  auto perCta = [&](llvm::StringRef rule, llvm::ArrayRef<int64_t> sizes,
                    llvm::ArrayRef<int64_t> pieces)
      -> mlir::FailureOr<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    for (auto [n, k] : llvm::zip(sizes, pieces)) {
      int64_t divisor = std::min<int64_t>(n, k);
      if (divisor == 0)
        return emitError() << "cannot evaluate rule " << rule
                           << ": 'n // min(n, k)' divides by zero";
      if (n == INT64_MIN && divisor == -1)
        return emitError() << "cannot evaluate rule " << rule
                           << ": 'n // min(n, k)' overflows";
      items.push_back(llvm::divideFloorSigned(n, divisor));
    }
    return items;
  };

  constexpr int64_t kTileRows = 8;

  // How many elements a row of the swizzled tile has.
  auto tileWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes2, product))
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes' overflows";
    if (elementBits2 == 0)
      return emitError()
             << "cannot evaluate rule " << rule
             << ": '8 * swizzle_bytes // element_bits' divides by zero";
    if (product == INT64_MIN && elementBits2 == -1)
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes // element_bits' overflows";
    return llvm::divideFloorSigned(product, elementBits2);
  };

  constexpr int64_t kMaxBox = 256;

  // The shape of one buffer, without the dims that count buffers.
  auto bufferShape = [&]() -> llvm::SmallVector<int64_t> {
    int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                         static_cast<int64_t>(splits2.size());
    int64_t begin = std::clamp<int64_t>(
        beginIndex < 0
            ? beginIndex + static_cast<int64_t>(allocShape.size())
            : beginIndex,
        0, static_cast<int64_t>(allocShape.size()));
    return llvm::to_vector(allocShape.drop_front(begin));
  };

  // The part of a buffer that one CTA has.
  auto piece = [&](llvm::StringRef rule)
      -> mlir::FailureOr<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> bufferShapeResult = bufferShape();
    return perCta(rule, bufferShapeResult, splits2);
  };

  auto contiguousDim = [&]() -> int64_t {
    return transposed2 ? 0 : static_cast<int64_t>(splits2.size()) - 1;
  };

  // The most that a box can span of the contiguous dim, with padding.
  auto boxWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult = piece(rule);
    if (mlir::failed(pieceResult))
      return mlir::failure();
    int64_t index = contiguousDim();
    int64_t position =
        index < 0 ? index + static_cast<int64_t>((*pieceResult).size()) : index;
    if (position < 0 || position >= static_cast<int64_t>((*pieceResult).size()))
      return emitError() << "cannot evaluate rule " << rule
                         << ": 'piece[contiguous_dim]' is out of range";
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceResult)[position]),
            fp4Padded2 ? 2 : 1, product))
      return emitError()
             << "cannot evaluate rule " << rule
             << ": 'min(max_box, piece[contiguous_dim]) * (2 if fp4_padded "
                "else 1)' overflows";
    return std::min<int64_t>(kMaxBox, product);
  };

  // How many rows a box has, if that is less than a tile has.
  auto boxRows = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    if (transposed2) {
      mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult = piece(rule);
      if (mlir::failed(pieceResult))
        return mlir::failure();
      if ((*pieceResult).empty())
        return emitError() << "cannot evaluate rule " << rule
                           << ": 'piece[-1]' is out of range";
      return std::min<int64_t>((*pieceResult).back(), kTileRows);
    }
    int64_t product = 1;
    mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult2 = piece(rule);
    if (mlir::failed(pieceResult2))
      return mlir::failure();
    for (int64_t n :
         llvm::ArrayRef(*pieceResult2).drop_back(
             std::min<size_t>(1, (*pieceResult2).size())))
      if (llvm::MulOverflow<int64_t>(product, std::min<int64_t>(n, kTileRows),
                                     product))
        return emitError()
               << "cannot evaluate rule " << rule
               << ": 'prod(min(n, tile_rows) for n in piece[:-1])' overflows";
    return product;
  };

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

  {
    int64_t begin = std::clamp<int64_t>(
        -static_cast<int64_t>(shape.size()) < 0
            ? -static_cast<int64_t>(shape.size()) +
              static_cast<int64_t>(allocShape.size())
            : -static_cast<int64_t>(shape.size()),
        0, static_cast<int64_t>(allocShape.size()));
    for (auto [n, limit] : llvm::zip(shape, allocShape.drop_front(begin))) {
      // ViewInsideAlloc: The two shapes are aligned at their last dim.
      if (n > limit)
        return emitError()
               << "shape must be less than or equal to allocShape. shape = "
               << shape << ", allocShape = " << allocShape;
    }
  }

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // ValidElement: Its elements are read as a tensor.
  if (!elementIsValid)
    return emitError() << "a tensor cannot hold " << elementType;

  // EncodingIsShared
  if (!encodingIsShared)
    return emitError() << encoding << " is not a valid encoding";

  // SpaceIsShared
  if (!spaceIsShared)
    return emitError()
           << "memorySpace must be SharedMemorySpace for shared encoding. Got "
           << memorySpace;

  // LayoutCoversView: The first dim may count buffers, which no layout
  // arranges.
  {
    int64_t value = static_cast<int64_t>(shape.size()) -
                    static_cast<int64_t>(splits2.size());
    if (value != 0 && value != 1)
      return emitError()
             << "rank must be equal to or one less than the shape size. Got "
             << splits2.size() << " and " << shape.size();
  }

  // TiledSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes2 != 0) {
    mlir::FailureOr<int64_t> boxWidthResult = boxWidth("TiledSpansSwizzle");
    if (mlir::failed(boxWidthResult))
      return mlir::failure();
    mlir::FailureOr<int64_t> tileWidthResult = tileWidth("TiledSpansSwizzle");
    if (mlir::failed(tileWidthResult))
      return mlir::failure();
    if (*boxWidthResult < *tileWidthResult) {
      mlir::FailureOr<int64_t> boxWidthResult2 = boxWidth("TiledSpansSwizzle");
      if (mlir::failed(boxWidthResult2))
        return mlir::failure();
      mlir::FailureOr<int64_t> tileWidthResult2 =
          tileWidth("TiledSpansSwizzle");
      if (mlir::failed(tileWidthResult2))
        return mlir::failure();
      return emitError()
             << "block shape along the contiguous dimension " << contiguousDim()
             << " is too small for the swizzle byte size " << swizzleBytes2
             << " in an NVMMASharedLayout, got " << *boxWidthResult2
             << " but expected at least " << *tileWidthResult2;
    }
  }

  // RowsFillTile: The swizzle spans 8 rows. Upstream's tests write a type with
  // a single row, so that is refused only where it is used.
  {
    bool holds2 = swizzleBytes2 != 0;
    if (holds2) {
      bool holds = splits2.size() < 2;
      if (!holds) {
        mlir::FailureOr<int64_t> boxRowsResult = boxRows("RowsFillTile");
        if (mlir::failed(boxRowsResult))
          return mlir::failure();
        holds = *boxRowsResult > 1;
      }
      holds2 = holds;
    }
    if (holds2) {
      bool holds3 = splits2.size() >= 2;
      if (holds3) {
        mlir::FailureOr<int64_t> boxRowsResult2 = boxRows("RowsFillTile");
        if (mlir::failed(boxRowsResult2))
          return mlir::failure();
        holds3 = *boxRowsResult2 >= kTileRows;
      }
      if (!holds3) {
        mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult =
            piece("RowsFillTile");
        if (mlir::failed(pieceResult))
          return mlir::failure();
        std::string text;
        for (auto [index, item] : llvm::enumerate(*pieceResult)) {
          if (index > 0)
            text += "x";
          text += std::to_string(item);
        }
        int64_t choice;
        if (splits2.size() >= 2) {
          mlir::FailureOr<int64_t> boxRowsResult3 = boxRows("RowsFillTile");
          if (mlir::failed(boxRowsResult3))
            return mlir::failure();
          choice = *boxRowsResult3;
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
