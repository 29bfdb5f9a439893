// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::iree::rules {

std::optional<FactorKind> symbolizeFactorKind(int64_t code) {
  switch (code) {
  case 0:
    return FactorKind::Internal;
  case 1:
    return FactorKind::CrossThread;
  case 2:
    return FactorKind::CrossIntrinsic;
  }
  return std::nullopt;
}

std::optional<llvm::StringRef> getKindName(FactorKind kind) {
  switch (kind) {
  case FactorKind::Internal:
    return llvm::StringRef("Internal");
  case FactorKind::CrossThread:
    return llvm::StringRef("CrossThread");
  case FactorKind::CrossIntrinsic:
    return llvm::StringRef("CrossIntrinsic");
  }
  return std::nullopt;
}

std::optional<int64_t> getOuterExtent(int64_t n, int64_t tile) {
  if (tile == 0)
    return std::nullopt;
  if (n == INT64_MIN && tile == -1)
    return std::nullopt;
  return llvm::divideCeilSigned(n, tile);
}

std::optional<int64_t> joinIndex(int64_t outer, int64_t inner, int64_t size) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(outer, size, product))
    return std::nullopt;
  int64_t sum;
  if (llvm::AddOverflow<int64_t>(product, inner, sum))
    return std::nullopt;
  return sum;
}

std::optional<bool> isPadded(int64_t n, int64_t tile) {
  return tile > 1 && (mlir::ShapedType::isDynamic(n) || n % tile != 0);
}

bool getFactors(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  for (auto [k, tiled] : llvm::enumerate(innerDimsPos)) {
    if (tiled == d) {
      llvm::SmallVector<int64_t> choice;
      if (hasSwizzle) {
        if (k >= expandShape.size())
          return false;
        choice = expandShape[k];
      } else {
        if (k >= innerTileSizes.size())
          return false;
        if (mlir::ShapedType::isDynamic(innerTileSizes[k]))
          return false;
        llvm::SmallVector<int64_t> items = {innerTileSizes[k]};
        choice = items;
      }
      for (int64_t size : choice)
        out.push_back(size);
    }
  }
  return true;
}

bool getStoredDims(llvm::ArrayRef<int64_t> innerDimsPos,
                   llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                   llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                   llvm::ArrayRef<int64_t> permutation, int64_t rank,
                   llvm::ArrayRef<int64_t> outerDimsPerm,
                   llvm::SmallVectorImpl<int64_t> &out) {
  // The factors of the tile of dim d, outermost first.
  auto factorsOf = [&](int64_t d) -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    for (auto [k, tiled] : llvm::enumerate(innerDimsPos)) {
      if (tiled == d) {
        llvm::SmallVector<int64_t> choice;
        if (hasSwizzle) {
          if (k >= expandShape.size())
            return std::nullopt;
          choice = expandShape[k];
        } else {
          if (k >= innerTileSizes.size())
            return std::nullopt;
          if (mlir::ShapedType::isDynamic(innerTileSizes[k]))
            return std::nullopt;
          llvm::SmallVector<int64_t> items2 = {innerTileSizes[k]};
          choice = items2;
        }
        for (int64_t size : choice)
          items.push_back(size);
      }
    }
    return items;
  };

  auto swizzled = [&](llvm::ArrayRef<int64_t> values)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (hasSwizzle) {
      llvm::SmallVector<int64_t> items;
      for (int64_t k : permutation) {
        int64_t position = k < 0 ? k + static_cast<int64_t>(values.size()) : k;
        if (position < 0 || position >= static_cast<int64_t>(values.size()))
          return std::nullopt;
        items.push_back(values[position]);
      }
      return items;
    }
    return llvm::to_vector(values);
  };

  llvm::SmallVector<int64_t> choice;
  if (!outerDimsPerm.empty()) {
    choice = llvm::to_vector(outerDimsPerm);
  } else {
    llvm::SmallVector<int64_t> items;
    for (int64_t element = 0; element < rank; ++element)
      items.push_back(element);
    choice = items;
  }
  llvm::SmallVector<int64_t> items2;
  for (int64_t d : innerDimsPos) {
    std::optional<llvm::SmallVector<int64_t>> factorsOfResult = factorsOf(d);
    if (!factorsOfResult)
      return false;
    for ([[maybe_unused]] int64_t size : *factorsOfResult)
      items2.push_back(d);
  }
  std::optional<llvm::SmallVector<int64_t>> swizzledResult = swizzled(items2);
  if (!swizzledResult)
    return false;
  llvm::SmallVector<int64_t> joined = choice;
  llvm::append_range(joined, *swizzledResult);
  out.assign(joined.begin(), joined.end());
  return true;
}

bool getStoredLevels(llvm::ArrayRef<int64_t> innerDimsPos,
                     llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                     llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                     llvm::ArrayRef<int64_t> permutation, int64_t rank,
                     llvm::SmallVectorImpl<int64_t> &out) {
  // The factors of the tile of dim d, outermost first.
  auto factorsOf = [&](int64_t d) -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    for (auto [k, tiled] : llvm::enumerate(innerDimsPos)) {
      if (tiled == d) {
        llvm::SmallVector<int64_t> choice;
        if (hasSwizzle) {
          if (k >= expandShape.size())
            return std::nullopt;
          choice = expandShape[k];
        } else {
          if (k >= innerTileSizes.size())
            return std::nullopt;
          if (mlir::ShapedType::isDynamic(innerTileSizes[k]))
            return std::nullopt;
          llvm::SmallVector<int64_t> items2 = {innerTileSizes[k]};
          choice = items2;
        }
        for (int64_t size : choice)
          items.push_back(size);
      }
    }
    return items;
  };

  auto swizzled = [&](llvm::ArrayRef<int64_t> values)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (hasSwizzle) {
      llvm::SmallVector<int64_t> items;
      for (int64_t k : permutation) {
        int64_t position = k < 0 ? k + static_cast<int64_t>(values.size()) : k;
        if (position < 0 || position >= static_cast<int64_t>(values.size()))
          return std::nullopt;
        items.push_back(values[position]);
      }
      return items;
    }
    return llvm::to_vector(values);
  };

  llvm::SmallVector<int64_t> items;
  for (int64_t d = 0; d < rank; ++d)
    items.push_back(0);
  llvm::SmallVector<int64_t> items2;
  for (int64_t d : innerDimsPos) {
    std::optional<llvm::SmallVector<int64_t>> factorsOfResult = factorsOf(d);
    if (!factorsOfResult)
      return false;
    for (int64_t k = 0, kEnd = (*factorsOfResult).size(); k < kEnd; ++k)
      items2.push_back(k + 1);
  }
  std::optional<llvm::SmallVector<int64_t>> swizzledResult = swizzled(items2);
  if (!swizzledResult)
    return false;
  llvm::append_range(items, *swizzledResult);
  out.assign(items.begin(), items.end());
  return true;
}

mlir::LogicalResult verifyEncodingInfo(
    bool isReadable, int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
    llvm::ArrayRef<int64_t> innerTileSizes,
    llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
    llvm::ArrayRef<llvm::StringRef> kinds, llvm::ArrayRef<int64_t> permutation,
    llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of FactorKind.
  constexpr int64_t kInternal = 0;
  constexpr int64_t kCrossThread = 1;
  constexpr int64_t kCrossIntrinsic = 2;

  auto kindName = [&](int64_t kind) -> llvm::StringRef {
    switch (kind) {
    case kInternal:
      return "Internal";
    case kCrossThread:
      return "CrossThread";
    case kCrossIntrinsic:
      return "CrossIntrinsic";
    }
    llvm_unreachable("not a case");
  };

  constexpr int64_t kMaxFactor = 32767;

  auto factorCount = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    int64_t sum = 0;
    for (llvm::ArrayRef<int64_t> group : expandShape)
      if (llvm::AddOverflow<int64_t>(sum, static_cast<int64_t>(group.size()),
                                     sum))
        return emitError()
               << "cannot evaluate rule " << rule
               << ": 'sum(len(group) for group in expand_shape)' overflows";
    return sum;
  };

  // InfoIsReadable: Its entries have the right types, and a factor fits 16
  // bits.
  {
    bool holds = isReadable;
    if (holds) {
      bool allHold = true;
      for (llvm::ArrayRef<int64_t> group : expandShape) {
        for (int64_t size : group) {
          if (size < 1 || size > kMaxFactor) {
            allHold = false;
            break;
          }
        }
        if (!allHold)
          break;
      }
      holds = allHold;
    }
    if (holds) {
      bool allHold2 = true;
      for (llvm::StringRef name : kinds) {
        llvm::SmallVector<int64_t> items =
            {kInternal, kCrossThread, kCrossIntrinsic};
        if (llvm::none_of(items, [&](int64_t kind) {
              return name == kindName(kind);
            })) {
          allHold2 = false;
          break;
        }
      }
      holds = allHold2;
    }
    if (!holds)
      return emitError() << "invalid encoding_info in configuration";
  }

  // OneTileForEachPosition
  if (innerDimsPos.size() != innerTileSizes.size())
    return emitError() << "innerDimsPos size (" << innerDimsPos.size()
                       << ") does not match innerTileSizes size ("
                       << innerTileSizes.size() << ")";

  for (auto [k, d] : llvm::enumerate(innerDimsPos)) {
    // InnerDimInRange
    if (d < 0 || d >= rank)
      return emitError() << "innerDimsPos index " << d
                         << " is out of bounds for tensor rank " << rank;

    // InnerDimIsNew
    if (llvm::is_contained(innerDimsPos.take_front(k), d))
      return emitError() << "innerDimsPos contains duplicate index " << d;
  }

  for (auto [k, d] : llvm::enumerate(outerDimsPerm)) {
    // OuterDimInRange
    if (d < 0 || d >= rank)
      return emitError() << "outerDimsPerm index " << d
                         << " is out of bounds for tensor rank " << rank;

    // OuterDimIsNew
    if (llvm::is_contained(outerDimsPerm.take_front(k), d))
      return emitError() << "outerDimsPerm contains duplicate index " << d;
  }

  // OnePlaceForEachFactor
  if (hasSwizzle) {
    mlir::FailureOr<int64_t> factorCountResult =
        factorCount("OnePlaceForEachFactor");
    if (mlir::failed(factorCountResult))
      return mlir::failure();
    if (static_cast<int64_t>(permutation.size()) != *factorCountResult) {
      mlir::FailureOr<int64_t> factorCountResult2 =
          factorCount("OnePlaceForEachFactor");
      if (mlir::failed(factorCountResult2))
        return mlir::failure();
      return emitError() << "swizzle permutation size (" << permutation.size()
                         << ") does not match total expanded dimensions ("
                         << *factorCountResult2 << ")";
    }
  }

  llvm::SmallVector<int64_t> sortedPermutation = llvm::to_vector(permutation);
  llvm::sort(sortedPermutation, std::less<>());

  // FactorsArePermuted
  if (hasSwizzle &&
      !llvm::equal(sortedPermutation,
                   llvm::seq<int64_t>(sortedPermutation.size())))
    return emitError() << "swizzle permutation is not a valid permutation";

  // OneGroupForEachTile
  if (hasSwizzle && expandShape.size() != innerTileSizes.size())
    return emitError() << "swizzle expandShape size (" << expandShape.size()
                       << ") does not match innerTileSizes size ("
                       << innerTileSizes.size() << ")";

  // OuterDimsAreAll: linalg.pack permutes all dims or none. IREE omits this
  // rule.
  if (!outerDimsPerm.empty() &&
      static_cast<int64_t>(outerDimsPerm.size()) != rank)
    return emitError() << "outerDimsPerm size (" << outerDimsPerm.size()
                       << ") does not match tensor rank " << rank;

  for (auto [k, tile] : llvm::enumerate(innerTileSizes)) {
    // PositiveTiles: A tile size is a divisor. IREE omits this rule.
    if (!mlir::ShapedType::isDynamic(tile) && tile <= 0)
      return emitError()
             << "innerTileSizes[" << k << "] must be positive, got "
             << (mlir::ShapedType::isDynamic(tile)
                     ? "?"
                     : std::to_string(tile));
  }

  // OneFlagForEachTile
  if (!scalableTiles.empty() && scalableTiles.size() != innerTileSizes.size())
    return emitError() << "scalableTiles size (" << scalableTiles.size()
                       << ") does not match innerTileSizes size ("
                       << innerTileSizes.size() << ")";

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

mlir::LogicalResult verifySwizzleGroup(
    int64_t k, llvm::ArrayRef<int64_t> group, int64_t tile,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // GroupHasProduct: A reshape needs a factor, and their product must fit 64
  // bits.
  if ((group.size() < 1 || group.size() > 4) &&
      (group.size() < 5 || group.size() > 6 ||
       !llvm::all_of(group, [&](int64_t size) { return size <= 1024; })) &&
      (group.size() < 7 || group.size() > 12 ||
       !llvm::all_of(group, [&](int64_t size) { return size <= 32; })))
    return emitError() << "swizzle expandShape[" << k
                       << "] is empty or too large";

  // GroupMakesItsTile
  {
    bool holds = !mlir::ShapedType::isDynamic(tile);
    if (holds) {
      int64_t product = 1;
      for (int64_t element : group)
        if (llvm::MulOverflow<int64_t>(product, element, product))
          return emitError()
                 << "cannot evaluate rule GroupMakesItsTile: 'prod(group)' "
                    "overflows";
      holds = product == tile;
    }
    if (!holds) {
      int64_t product2 = 1;
      for (int64_t element : group)
        if (llvm::MulOverflow<int64_t>(product2, element, product2))
          return emitError()
                 << "cannot evaluate rule GroupMakesItsTile: 'prod(group)' "
                    "overflows";
      return emitError()
             << "swizzle expandShape[" << k << "] product (" << product2
             << ") does not match innerTileSizes[" << k << "] ("
             << (mlir::ShapedType::isDynamic(tile) ? "?" : std::to_string(tile))
             << ")";
    }
  }

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

mlir::LogicalResult verifyMeasurable(
    llvm::ArrayRef<int64_t> /*innerTileSizes*/,
    llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NotScalable: The size of such a tile depends on the machine that runs it.
  if (llvm::any_of(scalableTiles, [&](bool element) { return element; }))
    return emitError() << "scalable tiles are not supported";

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

mlir::LogicalResult verifyMaterializable(
    llvm::ArrayRef<int64_t> innerTileSizes, llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  auto dynamicCount = [&](llvm::ArrayRef<int64_t> sizes) -> int64_t {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  };

  // NotScalable: The size of such a tile depends on the machine that runs it.
  if (llvm::any_of(scalableTiles, [&](bool element) { return element; }))
    return emitError() << "scalable tiles are not supported";

  // StaticTiles: Nothing supplies the size at run time.
  if (dynamicCount(innerTileSizes) != 0)
    return emitError()
           << "a layout with a dynamic tile size cannot be materialized";

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

std::optional<int64_t> getTile(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                               llvm::ArrayRef<int64_t> innerTileSizes) {
  for (auto [tiled, tile] : llvm::zip(innerDimsPos, innerTileSizes))
    if (tiled == d)
      return mlir::ShapedType::isDynamic(tile) ? 16 : tile;
  return 1;
}

std::optional<int64_t> getPaddedExtent(int64_t n, int64_t tile) {
  if (tile == 0)
    return std::nullopt;
  if (n == INT64_MIN && tile == -1)
    return std::nullopt;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(llvm::divideCeilSigned(n, tile), tile,
                                 product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getElementsPerByte(int64_t elementBits) {
  if (elementBits == 1 || elementBits == 2 || elementBits == 4) {
    if (elementBits == 0)
      return std::nullopt;
    return llvm::divideFloorSigned(8, elementBits);
  }
  return 1;
}

std::optional<int64_t> getStaticUnits(llvm::ArrayRef<int64_t> shape,
                                      int64_t elementBits,
                                      llvm::ArrayRef<int64_t> innerDimsPos,
                                      llvm::ArrayRef<int64_t> innerTileSizes) {
  // What dim d is padded to a multiple of. A dynamic tile is at most 16.
  auto tileOf = [&](int64_t d) -> int64_t {
    for (auto [tiled, tile] : llvm::zip(innerDimsPos, innerTileSizes))
      if (tiled == d)
        return mlir::ShapedType::isDynamic(tile) ? 16 : tile;
    return 1;
  };

  int64_t product = 1;
  for (auto [d, n] : llvm::enumerate(shape)) {
    if (!mlir::ShapedType::isDynamic(n)) {
      std::optional<int64_t> paddedExtent = getPaddedExtent(n, tileOf(d));
      if (!paddedExtent)
        return std::nullopt;
      if (llvm::MulOverflow<int64_t>(product, *paddedExtent, product))
        return std::nullopt;
    }
  }
  int64_t product2;
  if (llvm::MulOverflow<int64_t>(
          static_cast<int64_t>(
              llvm::bit_ceil<uint64_t>(
                  std::max<int64_t>(llvm::divideCeilSigned(elementBits, 8),
                                    0))),
          product, product2))
    return std::nullopt;
  return product2;
}

std::optional<int64_t> repeat(int64_t units, int64_t n) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(units, n, product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getWholeBytes(int64_t units, int64_t perByte) {
  if (perByte == 0)
    return std::nullopt;
  if (units == INT64_MIN && perByte == -1)
    return std::nullopt;
  return llvm::divideCeilSigned(units, perByte);
}

mlir::LogicalResult verifyStorable(
    llvm::ArrayRef<int64_t> /*shape*/, int64_t elementBits, mlir::Type element,
    llvm::ArrayRef<int64_t> /*innerDimsPos*/,
    llvm::ArrayRef<int64_t> /*innerTileSizes*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // ElementHasWidth
  if (elementBits <= 0)
    return emitError() << "the width of " << element << " is unknown";

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

std::optional<Role> symbolizeRole(int64_t code) {
  switch (code) {
  case 0:
    return Role::Batch;
  case 1:
    return Role::M;
  case 2:
    return Role::N;
  case 3:
    return Role::K;
  }
  return std::nullopt;
}

bool getRoles(llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
              llvm::ArrayRef<int64_t> loops,
              llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of Operand.
  constexpr int64_t kLhs = 0;
  constexpr int64_t kRhs = 1;
  constexpr int64_t kResult = 2;

  auto hasRole = [&](int64_t loop, Role role) -> std::optional<bool> {
    switch (role) {
    case Role::Batch:
      return llvm::is_contained(opLoops[kLhs], loop) &&
             llvm::is_contained(opLoops[kRhs], loop) &&
             llvm::is_contained(opLoops[kResult], loop);
    case Role::M:
      return llvm::is_contained(opLoops[kLhs], loop) &&
             !llvm::is_contained(opLoops[kRhs], loop) &&
             llvm::is_contained(opLoops[kResult], loop);
    case Role::N:
      return !llvm::is_contained(opLoops[kLhs], loop) &&
             llvm::is_contained(opLoops[kRhs], loop) &&
             llvm::is_contained(opLoops[kResult], loop);
    case Role::K:
      return llvm::is_contained(opLoops[kLhs], loop) &&
             llvm::is_contained(opLoops[kRhs], loop) &&
             !llvm::is_contained(opLoops[kResult], loop);
    }
    return std::nullopt;
  };

  // The first loop with this role, or -1.
  auto loopOf = [&](Role role) -> std::optional<int64_t> {
    for (llvm::ArrayRef<int64_t> walked : opLoops) {
      for (int64_t loop : walked) {
        std::optional<bool> hasRoleResult = hasRole(loop, role);
        if (!hasRoleResult)
          return std::nullopt;
        if (*hasRoleResult)
          return loop;
      }
    }
    return -1;
  };

  // Whether each loop has a role of its own, and one of them is K.
  auto isPlainMatmul = [&]() -> std::optional<bool> {
    bool holds = opLoops.size() == 3;
    if (holds) {
      std::optional<int64_t> loopOfResult = loopOf(Role::K);
      if (!loopOfResult)
        return std::nullopt;
      holds = *loopOfResult >= 0;
    }
    if (holds) {
      llvm::SmallVector<llvm::SmallVector<int64_t>> items =
          {llvm::to_vector(loops)};
      llvm::SmallVector<llvm::SmallVector<int64_t>> joined =
          llvm::to_vector(opLoops);
      llvm::append_range(joined, items);
      bool allHold = true;
      for (llvm::ArrayRef<int64_t> walked : joined) {
        llvm::SmallVector<int64_t> sorted = llvm::to_vector(walked);
        llvm::sort(sorted, std::less<>());
        bool holds =
            std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end();
        if (holds) {
          bool allHold2 = true;
          for (int64_t loop : walked) {
            bool holds = loop >= 0;
            if (holds) {
              llvm::SmallVector<Role> items2 =
                  {Role::Batch, Role::M, Role::N, Role::K};
              bool found = false;
              for (Role role : items2) {
                std::optional<int64_t> loopOfResult2 = loopOf(role);
                if (!loopOfResult2)
                  return std::nullopt;
                if (loop == *loopOfResult2) {
                  found = true;
                  break;
                }
              }
              holds = found;
            }
            if (!holds) {
              allHold2 = false;
              break;
            }
          }
          holds = allHold2;
        }
        if (!holds) {
          allHold = false;
          break;
        }
      }
      holds = allHold;
    }
    return holds;
  };

  std::optional<bool> isPlainMatmulResult = isPlainMatmul();
  if (!isPlainMatmulResult)
    return false;
  if (*isPlainMatmulResult) {
    llvm::SmallVector<int64_t> items;
    for (int64_t loop : loops) {
      llvm::SmallVector<Role> items2 = {Role::Batch, Role::M, Role::N, Role::K};
      for (Role role : items2) {
        std::optional<int64_t> loopOfResult = loopOf(role);
        if (!loopOfResult)
          return false;
        if (loop == *loopOfResult)
          items.push_back(static_cast<int64_t>(role));
      }
    }
    out.assign(items.begin(), items.end());
    return true;
  }
  llvm::SmallVector<int64_t> items2;
  out.assign(items2.begin(), items2.end());
  return true;
}

std::optional<int64_t> getProblemSize(
    Role role, int64_t unknown,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
    llvm::ArrayRef<int64_t> iterationSizes) {
  // Codes of Operand.
  constexpr int64_t kLhs = 0;
  constexpr int64_t kRhs = 1;
  constexpr int64_t kResult = 2;

  auto hasRole = [&](int64_t loop, Role role2) -> std::optional<bool> {
    switch (role2) {
    case Role::Batch: {
      bool holds = llvm::is_contained(opLoops[kLhs], loop);
      if (holds) {
        if (opLoops.size() <= 1)
          return std::nullopt;
        holds = llvm::is_contained(opLoops[kRhs], loop);
      }
      if (holds) {
        if (opLoops.size() <= 2)
          return std::nullopt;
        holds = llvm::is_contained(opLoops[kResult], loop);
      }
      return holds;
    }
    case Role::M: {
      bool holds = llvm::is_contained(opLoops[kLhs], loop);
      if (holds) {
        if (opLoops.size() <= 1)
          return std::nullopt;
        holds = !llvm::is_contained(opLoops[kRhs], loop);
      }
      if (holds) {
        if (opLoops.size() <= 2)
          return std::nullopt;
        holds = llvm::is_contained(opLoops[kResult], loop);
      }
      return holds;
    }
    case Role::N: {
      bool holds = !llvm::is_contained(opLoops[kLhs], loop);
      if (holds) {
        if (opLoops.size() <= 1)
          return std::nullopt;
        holds = llvm::is_contained(opLoops[kRhs], loop);
      }
      if (holds) {
        if (opLoops.size() <= 2)
          return std::nullopt;
        holds = llvm::is_contained(opLoops[kResult], loop);
      }
      return holds;
    }
    case Role::K: {
      bool holds = llvm::is_contained(opLoops[kLhs], loop);
      if (holds) {
        if (opLoops.size() <= 1)
          return std::nullopt;
        holds = llvm::is_contained(opLoops[kRhs], loop);
      }
      if (holds) {
        if (opLoops.size() <= 2)
          return std::nullopt;
        holds = !llvm::is_contained(opLoops[kResult], loop);
      }
      return holds;
    }
    }
    return std::nullopt;
  };

  // The first loop with this role, or -1.
  auto loopOf = [&](Role role2) -> std::optional<int64_t> {
    for (llvm::ArrayRef<int64_t> walked : opLoops) {
      for (int64_t loop : walked) {
        std::optional<bool> hasRoleResult = hasRole(loop, role2);
        if (!hasRoleResult)
          return std::nullopt;
        if (*hasRoleResult)
          return loop;
      }
    }
    return -1;
  };

  if (iterationSizes.empty())
    return unknown;
  std::optional<int64_t> loopOfResult = loopOf(role);
  if (!loopOfResult)
    return std::nullopt;
  int64_t choice;
  if (*loopOfResult < 0) {
    choice = 1;
  } else {
    std::optional<int64_t> loopOfResult2 = loopOf(role);
    if (!loopOfResult2)
      return std::nullopt;
    if (*loopOfResult2 >= static_cast<int64_t>(iterationSizes.size()))
      return std::nullopt;
    choice = iterationSizes[*loopOfResult2];
  }
  return choice;
}

bool getUsualOrder(llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  llvm::SmallVector<Role> items = {Role::Batch, Role::M, Role::N, Role::K};
  for (Role role : items)
    out.push_back(static_cast<int64_t>(role));
  return true;
}

bool getStickOrder(llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  llvm::SmallVector<Role> items = {Role::Batch, Role::M, Role::K, Role::N};
  for (Role role : items)
    out.push_back(static_cast<int64_t>(role));
  return true;
}

bool getDimsInOrder(llvm::ArrayRef<int64_t> dimRoles,
                    llvm::ArrayRef<int64_t> order,
                    llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  for (int64_t role : order) {
    for (auto [d, r] : llvm::enumerate(dimRoles))
      if (r == role)
        out.push_back(d);
  }
  return true;
}

bool getTiledDims(llvm::ArrayRef<int64_t> dimRoles,
                  llvm::ArrayRef<int64_t> order,
                  llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of Role.
  constexpr int64_t kBatch = 0;

  // The outerDimsPerm of an operand whose dims have these roles.
  auto dimsInOrder = [&](llvm::ArrayRef<int64_t> dimRoles2,
                         llvm::ArrayRef<int64_t> order2)
      -> llvm::SmallVector<int64_t> {
    llvm::SmallVector<int64_t> items;
    for (int64_t role : order2) {
      for (auto [d, r] : llvm::enumerate(dimRoles2))
        if (r == role)
          items.push_back(d);
    }
    return items;
  };

  out.clear();
  llvm::SmallVector<int64_t> dimsInOrderResult = dimsInOrder(dimRoles, order);
  for (int64_t d : dimsInOrderResult) {
    int64_t position = d < 0 ? d + static_cast<int64_t>(dimRoles.size()) : d;
    if (position < 0 || position >= static_cast<int64_t>(dimRoles.size()))
      return false;
    if (dimRoles[position] != kBatch)
      out.push_back(d);
  }
  return true;
}

bool getTileSizes(llvm::ArrayRef<int64_t> dimRoles,
                  llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> mnk,
                  llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of Role.
  constexpr int64_t kBatch = 0;
  constexpr int64_t kM = 1;

  // The outerDimsPerm of an operand whose dims have these roles.
  auto dimsInOrder = [&](llvm::ArrayRef<int64_t> dimRoles2,
                         llvm::ArrayRef<int64_t> order2)
      -> llvm::SmallVector<int64_t> {
    llvm::SmallVector<int64_t> items;
    for (int64_t role : order2) {
      for (auto [d, r] : llvm::enumerate(dimRoles2))
        if (r == role)
          items.push_back(d);
    }
    return items;
  };

  // Its innerDimsPos.
  auto tiledDims = [&](llvm::ArrayRef<int64_t> dimRoles2,
                       llvm::ArrayRef<int64_t> order2)
      -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    llvm::SmallVector<int64_t> dimsInOrderResult =
        dimsInOrder(dimRoles2, order2);
    for (int64_t d : dimsInOrderResult) {
      int64_t position = d < 0 ? d + static_cast<int64_t>(dimRoles2.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(dimRoles2.size()))
        return std::nullopt;
      if (dimRoles2[position] != kBatch)
        items.push_back(d);
    }
    return items;
  };

  out.clear();
  std::optional<llvm::SmallVector<int64_t>> tiledDimsResult =
      tiledDims(dimRoles, order);
  if (!tiledDimsResult)
    return false;
  for (int64_t d : *tiledDimsResult) {
    int64_t position = d < 0 ? d + static_cast<int64_t>(dimRoles.size()) : d;
    if (position < 0 || position >= static_cast<int64_t>(dimRoles.size()))
      return false;
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(dimRoles[position], kM, difference))
      return false;
    int64_t position2 = difference < 0
                            ? difference + static_cast<int64_t>(mnk.size())
                            : difference;
    if (position2 < 0 || position2 >= static_cast<int64_t>(mnk.size()))
      return false;
    out.push_back(mnk[position2]);
  }
  return true;
}

mlir::LogicalResult verifyResolvable(
    llvm::StringRef opType, int64_t operandIndex,
    llvm::ArrayRef<llvm::StringRef> types, int64_t rank,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
    llvm::ArrayRef<int64_t> loops, llvm::ArrayRef<int64_t> /*iterationSizes*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of Operand.
  constexpr int64_t kLhs = 0;
  constexpr int64_t kResult = 2;

  // IsMatmul
  if (opType != "matmul")
    return emitError() << "encodings with op_type = " << opType
                       << " are not supported; only matmul is";

  // KnownOperand
  if (operandIndex < kLhs || operandIndex > kResult)
    return emitError()
           << "the operand_index of a matmul must be 0 (LHS), 1 (RHS) or 2 "
              "(result), got "
           << operandIndex;

  // ThreeTypes
  if (types.size() != 3)
    return emitError() << "a matmul has 3 element_types, got " << types.size();

  // ThreeMaps
  if (!opLoops.empty() && opLoops.size() != 3)
    return emitError() << "a matmul has 3 user_indexing_maps, got "
                       << opLoops.size();

  // MapFitsTensor: A scalar is never tiled, whatever its map.
  if (!opLoops.empty() && rank != 0 &&
      static_cast<int64_t>(loops.size()) != rank)
    return emitError() << "the encoding's map has " << loops.size()
                       << " results, but the tensor has rank " << rank;

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

std::optional<int64_t> getStoredCount(int64_t n, int64_t originalBits,
                                      int64_t storedBits) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(n, originalBits, product))
    return std::nullopt;
  if (storedBits == 0)
    return std::nullopt;
  if (product == INT64_MIN && storedBits == -1)
    return std::nullopt;
  return llvm::divideFloorSigned(product, storedBits);
}

mlir::LogicalResult verifyBitcast(
    int64_t last, int64_t originalBits, int64_t storedBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // SmallBitcast
  if (last < 1 || last > 2147483647 || originalBits < 1 || originalBits > 128 ||
      storedBits < 1 || storedBits > 128)
    return emitError()
           << "original_element_type needs element types of 1 to 128 bits";

  // WholeStoredElements: A tile cannot end inside a stored element.
  if (last * originalBits % storedBits != 0)
    return emitError() << "the tile ends in " << last
                       << " original element(s) of " << originalBits
                       << " bits, which do not fill stored elements of "
                       << storedBits << " bits";

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

bool getCpuTile(llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
                llvm::ArrayRef<llvm::StringRef> types, bool floatInputs,
                int64_t m, int64_t n, llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of CpuTile.
  constexpr int64_t kX86Bf16 = 100;
  constexpr int64_t kX86Float512 = 110;
  constexpr int64_t kX86FloatAvx = 120;
  constexpr int64_t kX86Float = 130;
  constexpr int64_t kX86IntVnni = 140;
  constexpr int64_t kX86Int512 = 150;
  constexpr int64_t kX86IntAvx2 = 160;
  constexpr int64_t kX86Int = 170;
  constexpr int64_t kX86Int4Vnni = 180;
  constexpr int64_t kArmBf16 = 200;
  constexpr int64_t kArmFloat = 210;
  constexpr int64_t kArmIntMm = 220;
  constexpr int64_t kArmIntDot = 230;
  constexpr int64_t kArmInt4Mm = 240;
  constexpr int64_t kArmInt4Dot = 250;
  constexpr int64_t kArmInt4 = 260;

  auto bf16s = [&]() -> std::optional<bool> {
    llvm::SmallVector<llvm::StringRef> items = {"bf16", "bf16"};
    bool holds = llvm::equal(types.take_front(2), items);
    if (holds) {
      if (types.size() <= 2)
        return std::nullopt;
      holds = types[2] == "bf16" || types[2] == "f32";
    }
    return holds;
  };

  auto floats = [&]() -> std::optional<bool> {
    bool holds = floatInputs;
    if (holds) {
      if (types.size() <= 2)
        return std::nullopt;
      holds = types[2] == "f32" || types[2] == "f16" || types[2] == "bf16";
    }
    return holds;
  };

  auto i8s = [&]() -> bool {
    llvm::SmallVector<llvm::StringRef> items = {"i8", "i8", "i32"};
    return llvm::equal(types, items);
  };

  auto ints = [&]() -> bool {
    bool holds = i8s();
    if (!holds) {
      llvm::SmallVector<llvm::StringRef> items = {"i16", "i16", "i32"};
      holds = llvm::equal(types, items);
    }
    return holds;
  };

  auto i16Ui4 = [&]() -> bool {
    llvm::SmallVector<llvm::StringRef> items = {"i16", "ui4", "i32"};
    return llvm::equal(types, items);
  };

  auto i8I4 = [&]() -> bool {
    llvm::SmallVector<llvm::StringRef> items = {"i8", "i4", "i32"};
    return llvm::equal(types, items);
  };

  auto applies = [&](int64_t row) -> std::optional<bool> {
    switch (row) {
    case kX86Bf16: {
      bool holds = arch == "x86_64";
      if (holds) {
        std::optional<bool> bf16sResult = bf16s();
        if (!bf16sResult)
          return std::nullopt;
        holds = *bf16sResult && llvm::is_contained(features, "+avx512bf16");
      }
      return holds;
    }
    case kX86Float512: {
      bool holds = arch == "x86_64";
      if (holds) {
        std::optional<bool> floatsResult = floats();
        if (!floatsResult)
          return std::nullopt;
        holds = *floatsResult && llvm::is_contained(features, "+avx512f");
      }
      return holds;
    }
    case kX86FloatAvx: {
      bool holds = arch == "x86_64";
      if (holds) {
        std::optional<bool> floatsResult = floats();
        if (!floatsResult)
          return std::nullopt;
        holds = *floatsResult && llvm::is_contained(features, "+avx");
      }
      return holds;
    }
    case kX86Float: {
      bool holds = arch == "x86_64";
      if (holds) {
        std::optional<bool> floatsResult = floats();
        if (!floatsResult)
          return std::nullopt;
        holds = *floatsResult;
      }
      return holds;
    }
    case kX86IntVnni:
      return arch == "x86_64" && ints() &&
             llvm::is_contained(features, "+avx512vnni");
    case kX86Int512:
      return arch == "x86_64" && ints() &&
             llvm::is_contained(features, "+avx512bw");
    case kX86IntAvx2:
      return arch == "x86_64" && ints() &&
             llvm::is_contained(features, "+avx2");
    case kX86Int:
      return arch == "x86_64" && ints();
    case kX86Int4Vnni:
      return arch == "x86_64" && i16Ui4() &&
             llvm::is_contained(features, "+avx512vnni");
    case kArmBf16: {
      bool holds = arch == "aarch64";
      if (holds) {
        std::optional<bool> bf16sResult = bf16s();
        if (!bf16sResult)
          return std::nullopt;
        holds = *bf16sResult && llvm::is_contained(features, "+bf16");
      }
      return holds;
    }
    case kArmFloat: {
      bool holds = arch == "aarch64";
      if (holds) {
        std::optional<bool> floatsResult = floats();
        if (!floatsResult)
          return std::nullopt;
        holds = *floatsResult;
      }
      return holds;
    }
    case kArmIntMm:
      return arch == "aarch64" && i8s() &&
             llvm::is_contained(features, "+i8mm");
    case kArmIntDot:
      return arch == "aarch64" && i8s() &&
             llvm::is_contained(features, "+dotprod");
    case kArmInt4Mm:
      return arch == "aarch64" && i8I4() &&
             llvm::is_contained(features, "+i8mm");
    case kArmInt4Dot:
      return arch == "aarch64" && i8I4() &&
             llvm::is_contained(features, "+dotprod");
    case kArmInt4:
      return arch == "aarch64" && i8I4();
    }
    return std::nullopt;
  };

  auto tileM = [&](int64_t row) -> std::optional<int64_t> {
    switch (row) {
    case kX86Bf16:
    case kX86Float512:
      return 16;
    case kX86FloatAvx:
    case kX86Float:
      return 8;
    case kX86IntVnni:
    case kX86Int512:
      return 16;
    case kX86IntAvx2:
    case kX86Int:
      return 8;
    case kX86Int4Vnni:
      return 1;
    case kArmBf16:
    case kArmFloat:
    case kArmIntMm:
    case kArmIntDot:
      return 8;
    case kArmInt4Mm:
      return 4;
    case kArmInt4Dot:
      return 8;
    case kArmInt4:
      return 4;
    }
    return std::nullopt;
  };

  auto tileN = [&](int64_t row) -> std::optional<int64_t> {
    switch (row) {
    case kX86Bf16:
    case kX86Float512:
      return 16;
    case kX86FloatAvx:
      return 8;
    case kX86Float:
      return 4;
    case kX86IntVnni:
    case kX86Int512:
      return 16;
    case kX86IntAvx2:
      return 8;
    case kX86Int:
      return 4;
    case kX86Int4Vnni:
      return 32;
    case kArmBf16:
    case kArmFloat:
    case kArmIntMm:
    case kArmIntDot:
    case kArmInt4Mm:
    case kArmInt4Dot:
      return 8;
    case kArmInt4:
      return 16;
    }
    return std::nullopt;
  };

  auto tileK = [&](int64_t row) -> std::optional<int64_t> {
    switch (row) {
    case kX86Bf16:
      return 2;
    case kX86Float512:
    case kX86FloatAvx:
    case kX86Float:
      return 1;
    case kX86IntVnni:
    case kX86Int512:
    case kX86IntAvx2:
    case kX86Int:
      return 2;
    case kX86Int4Vnni:
      return 8;
    case kArmBf16:
      return 4;
    case kArmFloat:
      return 1;
    case kArmIntMm:
      return 8;
    case kArmIntDot:
      return 4;
    case kArmInt4Mm:
      return 16;
    case kArmInt4Dot:
      return 8;
    case kArmInt4:
      return 2;
    }
    return std::nullopt;
  };

  auto isNarrower = [&](int64_t a, int64_t b) -> bool {
    return !mlir::ShapedType::isDynamic(a) &&
           (mlir::ShapedType::isDynamic(b) || a < b);
  };

  // A tile size, up to a size that is rounded up to a power of two.
  auto capped = [&](int64_t tile, int64_t size) -> std::optional<int64_t> {
    int64_t value = std::min<int64_t>(size, tile);
    if (value > 4611686018427387904)
      return std::nullopt;
    return std::min<int64_t>(
        tile,
        static_cast<int64_t>(
            llvm::bit_ceil<uint64_t>(std::max<int64_t>(value, 0))));
  };

  // Kernels are narrow only in M, so a narrow N takes its place.
  auto narrowed = [&](int64_t row)
      -> std::optional<llvm::SmallVector<int64_t>> {
    if (isNarrower(m, n)) {
      std::optional<int64_t> tileMResult = tileM(row);
      if (!tileMResult)
        return std::nullopt;
      std::optional<int64_t> cappedResult = capped(*tileMResult, m);
      if (!cappedResult)
        return std::nullopt;
      std::optional<int64_t> tileNResult = tileN(row);
      if (!tileNResult)
        return std::nullopt;
      std::optional<int64_t> tileKResult = tileK(row);
      if (!tileKResult)
        return std::nullopt;
      llvm::SmallVector<int64_t> items =
          {*cappedResult, *tileNResult, *tileKResult};
      return items;
    }
    llvm::SmallVector<int64_t> choice;
    if (isNarrower(n, m)) {
      std::optional<int64_t> tileNResult2 = tileN(row);
      if (!tileNResult2)
        return std::nullopt;
      std::optional<int64_t> tileMResult2 = tileM(row);
      if (!tileMResult2)
        return std::nullopt;
      std::optional<int64_t> cappedResult2 = capped(*tileMResult2, n);
      if (!cappedResult2)
        return std::nullopt;
      std::optional<int64_t> tileKResult2 = tileK(row);
      if (!tileKResult2)
        return std::nullopt;
      llvm::SmallVector<int64_t> items2 =
          {*tileNResult2, *cappedResult2, *tileKResult2};
      choice = items2;
    } else {
      std::optional<int64_t> tileMResult3 = tileM(row);
      if (!tileMResult3)
        return std::nullopt;
      std::optional<int64_t> tileNResult3 = tileN(row);
      if (!tileNResult3)
        return std::nullopt;
      std::optional<int64_t> tileKResult3 = tileK(row);
      if (!tileKResult3)
        return std::nullopt;
      llvm::SmallVector<int64_t> items3 =
          {*tileMResult3, *tileNResult3, *tileKResult3};
      choice = items3;
    }
    return choice;
  };

  out.clear();
  llvm::SmallVector<int64_t> items;
  llvm::SmallVector<int64_t> items2 = {kX86Bf16, kX86Float512, kX86FloatAvx,
                                       kX86Float, kX86IntVnni, kX86Int512,
                                       kX86IntAvx2, kX86Int, kX86Int4Vnni,
                                       kArmBf16, kArmFloat, kArmIntMm,
                                       kArmIntDot, kArmInt4Mm, kArmInt4Dot,
                                       kArmInt4};
  for (int64_t row : items2) {
    std::optional<bool> appliesResult = applies(row);
    if (!appliesResult)
      return false;
    if (*appliesResult)
      items.push_back(row);
  }
  for (int64_t row : llvm::ArrayRef(items).take_front(1)) {
    std::optional<llvm::SmallVector<int64_t>> narrowedResult = narrowed(row);
    if (!narrowedResult)
      return false;
    for (int64_t size : *narrowedResult)
      out.push_back(size);
  }
  return true;
}

bool getCpuOrder(int64_t operand, int64_t m, int64_t n,
                 llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of Operand.
  constexpr int64_t kResult = 2;

  // The order in which the roles are stored.
  auto usualOrder = [&]() -> llvm::SmallVector<int64_t> {
    llvm::SmallVector<int64_t> items;
    llvm::SmallVector<Role> items2 = {Role::Batch, Role::M, Role::N, Role::K};
    for (Role role : items2)
      items.push_back(static_cast<int64_t>(role));
    return items;
  };

  auto isNarrower = [&](int64_t a, int64_t b) -> bool {
    return !mlir::ShapedType::isDynamic(a) &&
           (mlir::ShapedType::isDynamic(b) || a < b);
  };

  if (operand == kResult && isNarrower(n, m)) {
    llvm::SmallVector<int64_t> items;
    llvm::SmallVector<Role> items2 = {Role::Batch, Role::N, Role::M, Role::K};
    for (Role role : items2)
      items.push_back(static_cast<int64_t>(role));
    out.assign(items.begin(), items.end());
    return true;
  }
  llvm::SmallVector<int64_t> usualOrderResult = usualOrder();
  out.assign(usualOrderResult.begin(), usualOrderResult.end());
  return true;
}

mlir::LogicalResult verifyCpu(
    llvm::StringRef /*arch*/, llvm::ArrayRef<llvm::StringRef> features,
    llvm::ArrayRef<llvm::StringRef> /*types*/, bool /*floatInputs*/,
    int64_t /*m*/, int64_t /*n*/, bool innerTiled, bool scalable,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoInnerTiled: IREE would choose other tiles, by a cost model.
  if (innerTiled)
    return emitError() << "enable_inner_tiled is not supported";

  // NoScalableVectors: IREE would scale the tiles by the length of a vector.
  if (scalable &&
      (llvm::is_contained(features, "+sve") ||
       llvm::is_contained(features, "+sve2")))
    return emitError()
           << "scalable vectors are not supported; leave out "
              "--iree-llvmcpu-enable-scalable-vectorization";

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

std::optional<Gpu> symbolizeGpu(int64_t code) {
  switch (code) {
  case 0:
    return Gpu::Gfx908;
  case 1:
    return Gpu::Gfx90a;
  case 2:
    return Gpu::Gfx942;
  }
  return std::nullopt;
}

std::optional<Intrinsic> symbolizeIntrinsic(int64_t code) {
  switch (code) {
  case 0:
    return Intrinsic::MFMA_F64_16x16x4_F64;
  case 1:
    return Intrinsic::MFMA_F32_16x16x4_F32;
  case 2:
    return Intrinsic::MFMA_F32_16x16x16_F16;
  case 3:
    return Intrinsic::MFMA_F32_32x32x8_F16;
  case 4:
    return Intrinsic::MFMA_F32_16x16x8_BF16;
  case 5:
    return Intrinsic::MFMA_F32_32x32x4_BF16;
  case 6:
    return Intrinsic::MFMA_F32_16x16x16_BF16;
  case 7:
    return Intrinsic::MFMA_F32_32x32x8_BF16;
  case 8:
    return Intrinsic::MFMA_I32_16x16x16_I8;
  case 9:
    return Intrinsic::MFMA_I32_32x32x8_I8;
  case 10:
    return Intrinsic::MFMA_I32_16x16x32_I8;
  case 11:
    return Intrinsic::MFMA_I32_32x32x16_I8;
  case 12:
    return Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ;
  case 13:
    return Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ;
  case 14:
    return Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ;
  case 15:
    return Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ;
  case 16:
    return Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ;
  case 17:
    return Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ;
  case 18:
    return Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ;
  case 19:
    return Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ;
  }
  return std::nullopt;
}

std::optional<int64_t> getDefaultProcessors() {
  return 512;
}

bool getGpus(llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  llvm::SmallVector<Gpu> items = {Gpu::Gfx908, Gpu::Gfx90a, Gpu::Gfx942};
  for (Gpu gpu : items)
    out.push_back(static_cast<int64_t>(gpu));
  return true;
}

std::optional<llvm::StringRef> getGpuName(Gpu gpu) {
  switch (gpu) {
  case Gpu::Gfx908:
    return llvm::StringRef("gfx908");
  case Gpu::Gfx90a:
    return llvm::StringRef("gfx90a");
  case Gpu::Gfx942:
    return llvm::StringRef("gfx942");
  }
  return std::nullopt;
}

std::optional<int64_t> getLoadBits(Gpu gpu) {
  switch (gpu) {
  case Gpu::Gfx908:
  case Gpu::Gfx90a:
  case Gpu::Gfx942:
    return 128;
  }
  return std::nullopt;
}

std::optional<int64_t> getSimds(Gpu gpu) {
  switch (gpu) {
  case Gpu::Gfx908:
  case Gpu::Gfx90a:
  case Gpu::Gfx942:
    return 4;
  }
  return std::nullopt;
}

std::optional<int64_t> getRegisterBits(Gpu gpu) {
  switch (gpu) {
  case Gpu::Gfx908:
  case Gpu::Gfx90a:
    return 8192;
  case Gpu::Gfx942:
    return 16384;
  }
  return std::nullopt;
}

std::optional<int64_t> getMemoryBytes(Gpu gpu) {
  switch (gpu) {
  case Gpu::Gfx908:
  case Gpu::Gfx90a:
  case Gpu::Gfx942:
    return 65536;
  }
  return std::nullopt;
}

bool getIntrinsics(Gpu gpu, llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of Gpu.
  constexpr int64_t kGfx908 = 0;
  constexpr int64_t kGfx90a = 1;
  constexpr int64_t kGfx942 = 2;

  auto isOn = [&](int64_t gpu2, Intrinsic op) -> std::optional<bool> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return gpu2 == kGfx90a || gpu2 == kGfx942;
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return gpu2 == kGfx908 || gpu2 == kGfx90a || gpu2 == kGfx942;
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return gpu2 == kGfx90a;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return gpu2 == kGfx942;
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return gpu2 == kGfx908 || gpu2 == kGfx90a;
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return gpu2 == kGfx942;
    }
    return std::nullopt;
  };

  out.clear();
  llvm::SmallVector<Intrinsic> items = {
      Intrinsic::MFMA_F64_16x16x4_F64, Intrinsic::MFMA_F32_16x16x4_F32,
      Intrinsic::MFMA_F32_16x16x16_F16, Intrinsic::MFMA_F32_32x32x8_F16,
      Intrinsic::MFMA_F32_16x16x8_BF16, Intrinsic::MFMA_F32_32x32x4_BF16,
      Intrinsic::MFMA_F32_16x16x16_BF16, Intrinsic::MFMA_F32_32x32x8_BF16,
      Intrinsic::MFMA_I32_16x16x16_I8, Intrinsic::MFMA_I32_32x32x8_I8,
      Intrinsic::MFMA_I32_16x16x32_I8, Intrinsic::MFMA_I32_32x32x16_I8,
      Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ,
      Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ,
      Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ,
      Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ,
      Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ,
      Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ,
      Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ,
      Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ};
  for (Intrinsic op : items) {
    std::optional<bool> isOnResult = isOn(static_cast<int64_t>(gpu), op);
    if (!isOnResult)
      return false;
    if (*isOnResult)
      out.push_back(static_cast<int64_t>(op));
  }
  return true;
}

std::optional<llvm::StringRef> getIntrinsicName(Intrinsic op) {
  switch (op) {
  case Intrinsic::MFMA_F64_16x16x4_F64:
    return llvm::StringRef("MFMA_F64_16x16x4_F64");
  case Intrinsic::MFMA_F32_16x16x4_F32:
    return llvm::StringRef("MFMA_F32_16x16x4_F32");
  case Intrinsic::MFMA_F32_16x16x16_F16:
    return llvm::StringRef("MFMA_F32_16x16x16_F16");
  case Intrinsic::MFMA_F32_32x32x8_F16:
    return llvm::StringRef("MFMA_F32_32x32x8_F16");
  case Intrinsic::MFMA_F32_16x16x8_BF16:
    return llvm::StringRef("MFMA_F32_16x16x8_BF16");
  case Intrinsic::MFMA_F32_32x32x4_BF16:
    return llvm::StringRef("MFMA_F32_32x32x4_BF16");
  case Intrinsic::MFMA_F32_16x16x16_BF16:
    return llvm::StringRef("MFMA_F32_16x16x16_BF16");
  case Intrinsic::MFMA_F32_32x32x8_BF16:
    return llvm::StringRef("MFMA_F32_32x32x8_BF16");
  case Intrinsic::MFMA_I32_16x16x16_I8:
    return llvm::StringRef("MFMA_I32_16x16x16_I8");
  case Intrinsic::MFMA_I32_32x32x8_I8:
    return llvm::StringRef("MFMA_I32_32x32x8_I8");
  case Intrinsic::MFMA_I32_16x16x32_I8:
    return llvm::StringRef("MFMA_I32_16x16x32_I8");
  case Intrinsic::MFMA_I32_32x32x16_I8:
    return llvm::StringRef("MFMA_I32_32x32x16_I8");
  case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    return llvm::StringRef("MFMA_F32_16x16x32_F8E4M3FNUZ");
  case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    return llvm::StringRef("MFMA_F32_16x16x32_F8E5M2FNUZ");
  case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    return llvm::StringRef("MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ");
  case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    return llvm::StringRef("MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ");
  case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    return llvm::StringRef("MFMA_F32_32x32x16_F8E4M3FNUZ");
  case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    return llvm::StringRef("MFMA_F32_32x32x16_F8E5M2FNUZ");
  case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    return llvm::StringRef("MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ");
  case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
    return llvm::StringRef("MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ");
  }
  return std::nullopt;
}

bool chooseIntrinsic(llvm::ArrayRef<llvm::StringRef> mma,
                     llvm::ArrayRef<llvm::StringRef> types,
                     llvm::SmallVectorImpl<int64_t> &out) {
  auto takesTypes = [&](Intrinsic op) -> std::optional<bool> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64: {
      llvm::SmallVector<llvm::StringRef> items = {"f64", "f64", "f64"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x4_F32: {
      llvm::SmallVector<llvm::StringRef> items = {"f32", "f32", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16: {
      llvm::SmallVector<llvm::StringRef> items = {"f16", "f16", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16: {
      llvm::SmallVector<llvm::StringRef> items = {"bf16", "bf16", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8: {
      llvm::SmallVector<llvm::StringRef> items = {"i8", "i8", "i32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E4M3FNUZ", "f8E4M3FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E5M2FNUZ", "f8E5M2FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E4M3FNUZ", "f8E5M2FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E5M2FNUZ", "f8E4M3FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E4M3FNUZ", "f8E4M3FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E5M2FNUZ", "f8E5M2FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E4M3FNUZ", "f8E5M2FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ: {
      llvm::SmallVector<llvm::StringRef> items =
          {"f8E5M2FNUZ", "f8E4M3FNUZ", "f32"};
      return llvm::equal(types, items);
    }
    }
    return std::nullopt;
  };

  // Its K.
  auto depth = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 8;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 8;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 8;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 32;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 16;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    }
    return std::nullopt;
  };

  auto candidates = [&]() -> std::optional<llvm::SmallVector<Intrinsic>> {
    llvm::SmallVector<Intrinsic> items;
    for (llvm::StringRef name : mma) {
      llvm::SmallVector<Intrinsic> items2 =
          {Intrinsic::MFMA_F64_16x16x4_F64, Intrinsic::MFMA_F32_16x16x4_F32,
           Intrinsic::MFMA_F32_16x16x16_F16, Intrinsic::MFMA_F32_32x32x8_F16,
           Intrinsic::MFMA_F32_16x16x8_BF16, Intrinsic::MFMA_F32_32x32x4_BF16,
           Intrinsic::MFMA_F32_16x16x16_BF16, Intrinsic::MFMA_F32_32x32x8_BF16,
           Intrinsic::MFMA_I32_16x16x16_I8, Intrinsic::MFMA_I32_32x32x8_I8,
           Intrinsic::MFMA_I32_16x16x32_I8, Intrinsic::MFMA_I32_32x32x16_I8,
           Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ,
           Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ,
           Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ,
           Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ,
           Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ,
           Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ,
           Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ,
           Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ};
      for (Intrinsic op : items2) {
        std::optional<llvm::StringRef> intrinsicName = getIntrinsicName(op);
        if (!intrinsicName)
          return std::nullopt;
        bool holds = name == *intrinsicName;
        if (holds) {
          std::optional<bool> takesTypesResult = takesTypes(op);
          if (!takesTypesResult)
            return std::nullopt;
          holds = *takesTypesResult;
        }
        if (holds)
          items.push_back(op);
      }
    }
    return items;
  };

  llvm::SmallVector<int64_t> items;
  llvm::SmallVector<int64_t> items2;
  std::optional<llvm::SmallVector<Intrinsic>> candidatesResult = candidates();
  if (!candidatesResult)
    return false;
  for (Intrinsic other : *candidatesResult) {
    std::optional<int64_t> depthResult = depth(other);
    if (!depthResult)
      return false;
    items2.push_back(*depthResult);
  }
  llvm::sort(items2, std::less<>());
  for (int64_t deepest : llvm::ArrayRef(items2).take_back(1)) {
    std::optional<llvm::SmallVector<Intrinsic>> candidatesResult2 =
        candidates();
    if (!candidatesResult2)
      return false;
    for (Intrinsic op : *candidatesResult2) {
      std::optional<int64_t> depthResult = depth(op);
      if (!depthResult)
        return false;
      if (*depthResult == deepest)
        items.push_back(static_cast<int64_t>(op));
    }
  }
  llvm::ArrayRef<int64_t> result = llvm::ArrayRef(items).take_back(1);
  out.assign(result.begin(), result.end());
  return true;
}

std::optional<int64_t> getUnrollK(Intrinsic op, int64_t loadBits) {
  constexpr int64_t kSubgroupSize = 64;

  // Its M, which is also its N.
  auto side = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 32;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 32;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 32;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    }
    return std::nullopt;
  };

  // Its K.
  auto depth = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 8;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 8;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 8;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 32;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 16;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    }
    return std::nullopt;
  };

  auto inputBits = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return 64;
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 16;
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 8;
    }
    return std::nullopt;
  };

  std::optional<int64_t> sideResult = side(op);
  if (!sideResult)
    return std::nullopt;
  std::optional<int64_t> depthResult = depth(op);
  if (!depthResult)
    return std::nullopt;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(*sideResult, *depthResult, product))
    return std::nullopt;
  std::optional<int64_t> inputBitsResult = inputBits(op);
  if (!inputBitsResult)
    return std::nullopt;
  int64_t product2;
  if (llvm::MulOverflow<int64_t>(product, *inputBitsResult, product2))
    return std::nullopt;
  int64_t divisor = llvm::divideFloorSigned(product2, kSubgroupSize);
  if (divisor == 0)
    return std::nullopt;
  if (loadBits == INT64_MIN && divisor == -1)
    return std::nullopt;
  return std::max<int64_t>(1, llvm::divideFloorSigned(loadBits, divisor));
}

std::optional<int64_t> getMaxUnrollN(Intrinsic op, int64_t tm, int64_t loadBits,
                                     int64_t registerBits, int64_t memoryBytes,
                                     int64_t processors, int64_t m, int64_t n) {
  constexpr int64_t kIntMax = INT64_MAX;

  constexpr int64_t kSubgroupSize = 64;

  // Its M, which is also its N.
  auto side = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 32;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 32;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 32;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    }
    return std::nullopt;
  };

  // Its K.
  auto depth = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 8;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 8;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 8;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 32;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 16;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    }
    return std::nullopt;
  };

  auto inputBits = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return 64;
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 16;
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 8;
    }
    return std::nullopt;
  };

  auto resultBits = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return 64;
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    }
    return std::nullopt;
  };

  // How many intrinsics along K one load feeds.
  auto unrollK = [&](Intrinsic op2) -> std::optional<int64_t> {
    std::optional<int64_t> sideResult = side(op2);
    if (!sideResult)
      return std::nullopt;
    std::optional<int64_t> depthResult = depth(op2);
    if (!depthResult)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(*sideResult, *depthResult, product))
      return std::nullopt;
    std::optional<int64_t> inputBitsResult = inputBits(op2);
    if (!inputBitsResult)
      return std::nullopt;
    int64_t product2;
    if (llvm::MulOverflow<int64_t>(product, *inputBitsResult, product2))
      return std::nullopt;
    int64_t divisor = llvm::divideFloorSigned(product2, kSubgroupSize);
    if (divisor == 0)
      return std::nullopt;
    if (loadBits == INT64_MIN && divisor == -1)
      return std::nullopt;
    return std::max<int64_t>(1, llvm::divideFloorSigned(loadBits, divisor));
  };

  // The bits that a thread holds for each step along M or N.
  auto inputCost = [&](Intrinsic op2) -> std::optional<int64_t> {
    std::optional<int64_t> unrollKResult = unrollK(op2);
    if (!unrollKResult)
      return std::nullopt;
    std::optional<int64_t> sideResult = side(op2);
    if (!sideResult)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(*unrollKResult, *sideResult, product))
      return std::nullopt;
    std::optional<int64_t> depthResult = depth(op2);
    if (!depthResult)
      return std::nullopt;
    int64_t product2;
    if (llvm::MulOverflow<int64_t>(product, *depthResult, product2))
      return std::nullopt;
    std::optional<int64_t> inputBitsResult = inputBits(op2);
    if (!inputBitsResult)
      return std::nullopt;
    int64_t product3;
    if (llvm::MulOverflow<int64_t>(product2, *inputBitsResult, product3))
      return std::nullopt;
    return llvm::divideFloorSigned(product3, kSubgroupSize);
  };

  // The bits that a thread holds for each intrinsic's result.
  auto resultCost = [&](Intrinsic op2) -> std::optional<int64_t> {
    std::optional<int64_t> sideResult = side(op2);
    if (!sideResult)
      return std::nullopt;
    std::optional<int64_t> sideResult2 = side(op2);
    if (!sideResult2)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(*sideResult, *sideResult2, product))
      return std::nullopt;
    std::optional<int64_t> resultBitsResult = resultBits(op2);
    if (!resultBitsResult)
      return std::nullopt;
    int64_t product2;
    if (llvm::MulOverflow<int64_t>(product, *resultBitsResult, product2))
      return std::nullopt;
    return llvm::divideFloorSigned(product2, kSubgroupSize);
  };

  auto usefulSteps = [&](int64_t size, Intrinsic op2)
      -> std::optional<int64_t> {
    if (mlir::ShapedType::isDynamic(size))
      return kIntMax;
    std::optional<int64_t> sideResult = side(op2);
    if (!sideResult)
      return std::nullopt;
    if (*sideResult == 0)
      return std::nullopt;
    return llvm::divideCeilSigned(size, *sideResult);
  };

  // The most intrinsics in a tile that leave each processor work.
  auto share = [&](Intrinsic op2) -> std::optional<int64_t> {
    if (mlir::ShapedType::isDynamic(m) || mlir::ShapedType::isDynamic(n) ||
        m > kIntMax / std::max<int64_t>(n, 1))
      return kIntMax;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(m, n, product))
      return std::nullopt;
    std::optional<int64_t> sideResult = side(op2);
    if (!sideResult)
      return std::nullopt;
    int64_t product2;
    if (llvm::MulOverflow<int64_t>(processors, *sideResult, product2))
      return std::nullopt;
    std::optional<int64_t> sideResult2 = side(op2);
    if (!sideResult2)
      return std::nullopt;
    int64_t product3;
    if (llvm::MulOverflow<int64_t>(product2, *sideResult2, product3))
      return std::nullopt;
    if (product3 == 0)
      return std::nullopt;
    if (product == INT64_MIN && product3 == -1)
      return std::nullopt;
    return llvm::divideCeilSigned(product, product3);
  };

  std::optional<int64_t> usefulStepsResult = usefulSteps(m, op);
  if (!usefulStepsResult)
    return std::nullopt;
  if (tm > *usefulStepsResult)
    return 0;
  std::optional<int64_t> inputCostResult = inputCost(op);
  if (!inputCostResult)
    return std::nullopt;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(tm, *inputCostResult, product))
    return std::nullopt;
  int64_t difference;
  if (llvm::SubOverflow<int64_t>(registerBits, product, difference))
    return std::nullopt;
  std::optional<int64_t> inputCostResult2 = inputCost(op);
  if (!inputCostResult2)
    return std::nullopt;
  std::optional<int64_t> resultCostResult = resultCost(op);
  if (!resultCostResult)
    return std::nullopt;
  int64_t product2;
  if (llvm::MulOverflow<int64_t>(tm, *resultCostResult, product2))
    return std::nullopt;
  int64_t sum;
  if (llvm::AddOverflow<int64_t>(*inputCostResult2, product2, sum))
    return std::nullopt;
  if (sum == 0)
    return std::nullopt;
  if (difference == INT64_MIN && sum == -1)
    return std::nullopt;
  int64_t product3;
  if (llvm::MulOverflow<int64_t>(8, memoryBytes, product3))
    return std::nullopt;
  std::optional<int64_t> inputCostResult3 = inputCost(op);
  if (!inputCostResult3)
    return std::nullopt;
  int64_t product4;
  if (llvm::MulOverflow<int64_t>(tm, *inputCostResult3, product4))
    return std::nullopt;
  int64_t difference2;
  if (llvm::SubOverflow<int64_t>(product3, product4, difference2))
    return std::nullopt;
  std::optional<int64_t> inputCostResult4 = inputCost(op);
  if (!inputCostResult4)
    return std::nullopt;
  if (*inputCostResult4 == 0)
    return std::nullopt;
  if (difference2 == INT64_MIN && *inputCostResult4 == -1)
    return std::nullopt;
  std::optional<int64_t> usefulStepsResult2 = usefulSteps(n, op);
  if (!usefulStepsResult2)
    return std::nullopt;
  std::optional<int64_t> shareResult = share(op);
  if (!shareResult)
    return std::nullopt;
  if (tm == 0)
    return std::nullopt;
  if (*shareResult == INT64_MIN && tm == -1)
    return std::nullopt;
  return static_cast<int64_t>(
      llvm::bit_floor<uint64_t>(
          std::max<int64_t>(
              std::min<int64_t>({
                  llvm::divideFloorSigned(difference, sum),
                  llvm::divideFloorSigned(difference2, *inputCostResult4),
                  *usefulStepsResult2,
                  llvm::divideFloorSigned(*shareResult, tm)}),
              0)));
}

std::optional<int64_t> getSubgroupsN(int64_t simds, int64_t sm, int64_t tn) {
  if (sm == 0)
    return std::nullopt;
  if (simds == INT64_MIN && sm == -1)
    return std::nullopt;
  return static_cast<int64_t>(
      llvm::bit_floor<uint64_t>(
          std::max<int64_t>(
              std::min<int64_t>(llvm::divideFloorSigned(simds, sm), tn), 0)));
}

std::optional<bool> reusesMore(int64_t a, int64_t b, int64_t c, int64_t d) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(a, b, product))
    return std::nullopt;
  int64_t sum;
  if (llvm::AddOverflow<int64_t>(c, d, sum))
    return std::nullopt;
  int64_t product2;
  if (llvm::MulOverflow<int64_t>(product, sum, product2))
    return std::nullopt;
  int64_t product3;
  if (llvm::MulOverflow<int64_t>(c, d, product3))
    return std::nullopt;
  int64_t sum2;
  if (llvm::AddOverflow<int64_t>(a, b, sum2))
    return std::nullopt;
  int64_t product4;
  if (llvm::MulOverflow<int64_t>(product3, sum2, product4))
    return std::nullopt;
  return product2 > product4;
}

bool getGpuTile(Intrinsic op, int64_t tm, int64_t tn, int64_t loadBits,
                llvm::SmallVectorImpl<int64_t> &out) {
  constexpr int64_t kSubgroupSize = 64;

  // Its M, which is also its N.
  auto side = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 32;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 32;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 32;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    }
    return std::nullopt;
  };

  // Its K.
  auto depth = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 8;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 8;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 8;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 32;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 16;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    }
    return std::nullopt;
  };

  auto inputBits = [&](Intrinsic op2) -> std::optional<int64_t> {
    switch (op2) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return 64;
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 16;
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 8;
    }
    return std::nullopt;
  };

  // How many intrinsics along K one load feeds.
  auto unrollK = [&](Intrinsic op2) -> std::optional<int64_t> {
    std::optional<int64_t> sideResult = side(op2);
    if (!sideResult)
      return std::nullopt;
    std::optional<int64_t> depthResult = depth(op2);
    if (!depthResult)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(*sideResult, *depthResult, product))
      return std::nullopt;
    std::optional<int64_t> inputBitsResult = inputBits(op2);
    if (!inputBitsResult)
      return std::nullopt;
    int64_t product2;
    if (llvm::MulOverflow<int64_t>(product, *inputBitsResult, product2))
      return std::nullopt;
    int64_t divisor = llvm::divideFloorSigned(product2, kSubgroupSize);
    if (divisor == 0)
      return std::nullopt;
    if (loadBits == INT64_MIN && divisor == -1)
      return std::nullopt;
    return std::max<int64_t>(1, llvm::divideFloorSigned(loadBits, divisor));
  };

  std::optional<int64_t> sideResult = side(op);
  if (!sideResult)
    return false;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(*sideResult, tm, product))
    return false;
  std::optional<int64_t> sideResult2 = side(op);
  if (!sideResult2)
    return false;
  int64_t product2;
  if (llvm::MulOverflow<int64_t>(*sideResult2, tn, product2))
    return false;
  std::optional<int64_t> depthResult = depth(op);
  if (!depthResult)
    return false;
  std::optional<int64_t> unrollKResult = unrollK(op);
  if (!unrollKResult)
    return false;
  int64_t product3;
  if (llvm::MulOverflow<int64_t>(*depthResult, *unrollKResult, product3))
    return false;
  llvm::SmallVector<int64_t> items = {product, product2, product3};
  out.assign(items.begin(), items.end());
  return true;
}

mlir::LogicalResult verifyGpu(
    llvm::ArrayRef<llvm::StringRef> mma,
    llvm::ArrayRef<llvm::StringRef> /*types*/, int64_t /*loadBits*/,
    int64_t /*registerBits*/, int64_t /*memoryBytes*/, int64_t /*processors*/,
    int64_t /*m*/, int64_t /*n*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of Intrinsic.
  constexpr int64_t kMfmaF6416x16x4F64 = 0;
  constexpr int64_t kMfmaF3216x16x4F32 = 1;
  constexpr int64_t kMfmaF3216x16x16F16 = 2;
  constexpr int64_t kMfmaF3232x32x8F16 = 3;
  constexpr int64_t kMfmaF3216x16x8Bf16 = 4;
  constexpr int64_t kMfmaF3232x32x4Bf16 = 5;
  constexpr int64_t kMfmaF3216x16x16Bf16 = 6;
  constexpr int64_t kMfmaF3232x32x8Bf16 = 7;
  constexpr int64_t kMfmaI3216x16x16I8 = 8;
  constexpr int64_t kMfmaI3232x32x8I8 = 9;
  constexpr int64_t kMfmaI3216x16x32I8 = 10;
  constexpr int64_t kMfmaI3232x32x16I8 = 11;
  constexpr int64_t kMfmaF3216x16x32F8e4m3fnuz = 12;
  constexpr int64_t kMfmaF3216x16x32F8e5m2fnuz = 13;
  constexpr int64_t kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz = 14;
  constexpr int64_t kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz = 15;
  constexpr int64_t kMfmaF3232x32x16F8e4m3fnuz = 16;
  constexpr int64_t kMfmaF3232x32x16F8e5m2fnuz = 17;
  constexpr int64_t kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz = 18;
  constexpr int64_t kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz = 19;

  auto intrinsicName = [&](int64_t op) -> llvm::StringRef {
    switch (op) {
    case kMfmaF6416x16x4F64:
      return "MFMA_F64_16x16x4_F64";
    case kMfmaF3216x16x4F32:
      return "MFMA_F32_16x16x4_F32";
    case kMfmaF3216x16x16F16:
      return "MFMA_F32_16x16x16_F16";
    case kMfmaF3232x32x8F16:
      return "MFMA_F32_32x32x8_F16";
    case kMfmaF3216x16x8Bf16:
      return "MFMA_F32_16x16x8_BF16";
    case kMfmaF3232x32x4Bf16:
      return "MFMA_F32_32x32x4_BF16";
    case kMfmaF3216x16x16Bf16:
      return "MFMA_F32_16x16x16_BF16";
    case kMfmaF3232x32x8Bf16:
      return "MFMA_F32_32x32x8_BF16";
    case kMfmaI3216x16x16I8:
      return "MFMA_I32_16x16x16_I8";
    case kMfmaI3232x32x8I8:
      return "MFMA_I32_32x32x8_I8";
    case kMfmaI3216x16x32I8:
      return "MFMA_I32_16x16x32_I8";
    case kMfmaI3232x32x16I8:
      return "MFMA_I32_32x32x16_I8";
    case kMfmaF3216x16x32F8e4m3fnuz:
      return "MFMA_F32_16x16x32_F8E4M3FNUZ";
    case kMfmaF3216x16x32F8e5m2fnuz:
      return "MFMA_F32_16x16x32_F8E5M2FNUZ";
    case kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz:
      return "MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ";
    case kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz:
      return "MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ";
    case kMfmaF3232x32x16F8e4m3fnuz:
      return "MFMA_F32_32x32x16_F8E4M3FNUZ";
    case kMfmaF3232x32x16F8e5m2fnuz:
      return "MFMA_F32_32x32x16_F8E5M2FNUZ";
    case kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz:
      return "MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ";
    case kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz:
      return "MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ";
    }
    llvm_unreachable("not a case");
  };

  for (llvm::StringRef name : mma) {
    // KnownIntrinsic: IREE might choose it, and then give another layout.
    llvm::SmallVector<int64_t> items = {kMfmaF6416x16x4F64, kMfmaF3216x16x4F32,
                                        kMfmaF3216x16x16F16, kMfmaF3232x32x8F16,
                                        kMfmaF3216x16x8Bf16,
                                        kMfmaF3232x32x4Bf16,
                                        kMfmaF3216x16x16Bf16,
                                        kMfmaF3232x32x8Bf16, kMfmaI3216x16x16I8,
                                        kMfmaI3232x32x8I8, kMfmaI3216x16x32I8,
                                        kMfmaI3232x32x16I8,
                                        kMfmaF3216x16x32F8e4m3fnuz,
                                        kMfmaF3216x16x32F8e5m2fnuz,
                                        kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz,
                                        kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz,
                                        kMfmaF3232x32x16F8e4m3fnuz,
                                        kMfmaF3232x32x16F8e5m2fnuz,
                                        kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz,
                                        kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz};
    if (llvm::none_of(items, [&](int64_t op) {
          return name == intrinsicName(op);
        }))
      return emitError()
             << "the intrinsic " << name
             << " is not supported; add a row for it to rules/iree/Gpu.td";
  }

  return mlir::success();
}

} // namespace mlir::iree::rules

namespace mlir::iree::rules {

bool getSwizzleTable(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out) {
  // Codes of Factor.
  constexpr int64_t kLhsSubgroups = 0;
  constexpr int64_t kLhsSteps = 1;
  constexpr int64_t kLhsRows = 2;
  constexpr int64_t kLhsDepthSteps = 3;
  constexpr int64_t kLhsThreads = 4;
  constexpr int64_t kLhsRun = 5;
  constexpr int64_t kRhsSubgroups = 10;
  constexpr int64_t kRhsSteps = 11;
  constexpr int64_t kRhsColumns = 12;
  constexpr int64_t kRhsDepthSteps = 13;
  constexpr int64_t kRhsThreads = 14;
  constexpr int64_t kRhsRun = 15;
  constexpr int64_t kRowSubgroups = 20;
  constexpr int64_t kRowSteps = 21;
  constexpr int64_t kRowRuns = 22;
  constexpr int64_t kRowThreads = 23;
  constexpr int64_t kRowRun = 24;
  constexpr int64_t kColumnSubgroups = 25;
  constexpr int64_t kColumnSteps = 26;
  constexpr int64_t kColumns = 27;

  // Codes of FactorKind.
  constexpr int64_t kInternal = 0;
  constexpr int64_t kCrossThread = 1;
  constexpr int64_t kCrossIntrinsic = 2;

  // Codes of Operand.
  constexpr int64_t kLhs = 0;
  constexpr int64_t kRhs = 1;
  constexpr int64_t kResult = 2;

  // Codes of Role.
  constexpr int64_t kM = 1;
  constexpr int64_t kN = 2;
  constexpr int64_t kK = 3;

  constexpr int64_t kSubgroupSize = 64;

  // Its M, which is also its N.
  auto side = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 32;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 32;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 32;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    }
    return std::nullopt;
  };

  // Its K.
  auto depth = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 8;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 8;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 8;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 32;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 16;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    }
    return std::nullopt;
  };

  // How many adjacent rows of the result one thread holds.
  auto rowRun = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return 1;
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 4;
    }
    return std::nullopt;
  };

  auto rows = [&]() -> std::optional<int64_t> {
    std::optional<Intrinsic> intrinsic2 = symbolizeIntrinsic(intrinsic);
    if (!intrinsic2)
      return std::nullopt;
    return side(*intrinsic2);
  };

  // How many threads share an input's row, or a result's column.
  auto threadGroups = [&]() -> std::optional<int64_t> {
    std::optional<int64_t> rowsResult = rows();
    if (!rowsResult)
      return std::nullopt;
    if (*rowsResult == 0)
      return std::nullopt;
    return llvm::divideFloorSigned(kSubgroupSize, *rowsResult);
  };

  auto kRun = [&]() -> std::optional<int64_t> {
    std::optional<Intrinsic> intrinsic2 = symbolizeIntrinsic(intrinsic);
    if (!intrinsic2)
      return std::nullopt;
    std::optional<int64_t> depthResult = depth(*intrinsic2);
    if (!depthResult)
      return std::nullopt;
    std::optional<int64_t> threadGroupsResult = threadGroups();
    if (!threadGroupsResult)
      return std::nullopt;
    if (*threadGroupsResult == 0)
      return std::nullopt;
    if (*depthResult == INT64_MIN && *threadGroupsResult == -1)
      return std::nullopt;
    return llvm::divideFloorSigned(*depthResult, *threadGroupsResult);
  };

  auto mRun = [&]() -> std::optional<int64_t> {
    std::optional<Intrinsic> intrinsic2 = symbolizeIntrinsic(intrinsic);
    if (!intrinsic2)
      return std::nullopt;
    return rowRun(*intrinsic2);
  };

  auto mRuns = [&]() -> std::optional<int64_t> {
    std::optional<int64_t> rowsResult = rows();
    if (!rowsResult)
      return std::nullopt;
    std::optional<int64_t> threadGroupsResult = threadGroups();
    if (!threadGroupsResult)
      return std::nullopt;
    std::optional<int64_t> mRunResult = mRun();
    if (!mRunResult)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(*threadGroupsResult, *mRunResult, product))
      return std::nullopt;
    if (product == 0)
      return std::nullopt;
    if (*rowsResult == INT64_MIN && product == -1)
      return std::nullopt;
    return llvm::divideFloorSigned(*rowsResult, product);
  };

  auto factorOperand = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
    case kLhsSteps:
    case kLhsRows:
    case kLhsDepthSteps:
    case kLhsThreads:
    case kLhsRun:
      return kLhs;
    case kRhsSubgroups:
    case kRhsSteps:
    case kRhsColumns:
    case kRhsDepthSteps:
    case kRhsThreads:
    case kRhsRun:
      return kRhs;
    case kRowSubgroups:
    case kRowSteps:
    case kRowRuns:
    case kRowThreads:
    case kRowRun:
    case kColumnSubgroups:
    case kColumnSteps:
    case kColumns:
      return kResult;
    }
    return std::nullopt;
  };

  auto factorRole = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
    case kLhsSteps:
    case kLhsRows:
      return kM;
    case kLhsDepthSteps:
    case kLhsThreads:
    case kLhsRun:
      return kK;
    case kRhsSubgroups:
    case kRhsSteps:
    case kRhsColumns:
      return kN;
    case kRhsDepthSteps:
    case kRhsThreads:
    case kRhsRun:
      return kK;
    case kRowSubgroups:
    case kRowSteps:
    case kRowRuns:
    case kRowThreads:
    case kRowRun:
      return kM;
    case kColumnSubgroups:
    case kColumnSteps:
    case kColumns:
      return kN;
    }
    return std::nullopt;
  };

  auto factorKind = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
      return kCrossThread;
    case kLhsSteps:
      return kCrossIntrinsic;
    case kLhsRows:
      return kCrossThread;
    case kLhsDepthSteps:
      return kCrossIntrinsic;
    case kLhsThreads:
      return kCrossThread;
    case kLhsRun:
      return kInternal;
    case kRhsSubgroups:
      return kCrossThread;
    case kRhsSteps:
      return kCrossIntrinsic;
    case kRhsColumns:
      return kCrossThread;
    case kRhsDepthSteps:
      return kCrossIntrinsic;
    case kRhsThreads:
      return kCrossThread;
    case kRhsRun:
      return kInternal;
    case kRowSubgroups:
      return kCrossThread;
    case kRowSteps:
      return kCrossIntrinsic;
    case kRowRuns:
      return kInternal;
    case kRowThreads:
      return kCrossThread;
    case kRowRun:
      return kInternal;
    case kColumnSubgroups:
      return kCrossThread;
    case kColumnSteps:
      return kCrossIntrinsic;
    case kColumns:
      return kCrossThread;
    }
    return std::nullopt;
  };

  auto factorSize = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
      return sm;
    case kLhsSteps:
      return im;
    case kLhsRows:
      return rows();
    case kLhsDepthSteps:
      return ik;
    case kLhsThreads:
      return threadGroups();
    case kLhsRun:
      return kRun();
    case kRhsSubgroups:
      return sn;
    case kRhsSteps:
      return jn;
    case kRhsColumns:
      return rows();
    case kRhsDepthSteps:
      return ik;
    case kRhsThreads:
      return threadGroups();
    case kRhsRun:
      return kRun();
    case kRowSubgroups:
      return sm;
    case kRowSteps:
      return im;
    case kRowRuns:
      return mRuns();
    case kRowThreads:
      return threadGroups();
    case kRowRun:
      return mRun();
    case kColumnSubgroups:
      return sn;
    case kColumnSteps:
      return jn;
    case kColumns:
      return rows();
    }
    return std::nullopt;
  };

  // The distribution factor: how many subgroups read the same data.
  auto factorCopies = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
      return sn;
    case kLhsSteps:
    case kLhsRows:
    case kLhsDepthSteps:
    case kLhsThreads:
    case kLhsRun:
    case kRhsSubgroups:
    case kRhsSteps:
    case kRhsColumns:
    case kRhsDepthSteps:
    case kRhsThreads:
    case kRhsRun:
    case kRowSubgroups:
    case kRowSteps:
    case kRowRuns:
    case kRowThreads:
    case kRowRun:
    case kColumnSubgroups:
    case kColumnSteps:
    case kColumns:
      return 1;
    }
    return std::nullopt;
  };

  // The operand's factors, but for those of size 1 and those of a role that a
  // broadcast removes.
  auto kept = [&]() -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    llvm::SmallVector<int64_t> items2 = {kLhsSubgroups, kLhsSteps, kLhsRows,
                                         kLhsDepthSteps, kLhsThreads, kLhsRun,
                                         kRhsSubgroups, kRhsSteps, kRhsColumns,
                                         kRhsDepthSteps, kRhsThreads, kRhsRun,
                                         kRowSubgroups, kRowSteps, kRowRuns,
                                         kRowThreads, kRowRun, kColumnSubgroups,
                                         kColumnSteps, kColumns};
    for (int64_t factor : items2) {
      std::optional<int64_t> factorOperandResult = factorOperand(factor);
      if (!factorOperandResult)
        return std::nullopt;
      bool holds = *factorOperandResult == operandIndex;
      if (holds) {
        std::optional<int64_t> factorRoleResult = factorRole(factor);
        if (!factorRoleResult)
          return std::nullopt;
        holds = llvm::is_contained(tensorRoles, *factorRoleResult);
      }
      if (holds) {
        std::optional<int64_t> factorSizeResult = factorSize(factor);
        if (!factorSizeResult)
          return std::nullopt;
        holds = *factorSizeResult > 1;
      }
      if (holds)
        items.push_back(factor);
    }
    return items;
  };

  out.clear();
  std::optional<llvm::SmallVector<int64_t>> keptResult = kept();
  if (!keptResult)
    return false;
  for (int64_t factor : *keptResult) {
    std::optional<int64_t> factorRoleResult = factorRole(factor);
    if (!factorRoleResult)
      return false;
    std::optional<int64_t> factorKindResult = factorKind(factor);
    if (!factorKindResult)
      return false;
    std::optional<int64_t> factorSizeResult = factorSize(factor);
    if (!factorSizeResult)
      return false;
    std::optional<int64_t> factorCopiesResult = factorCopies(factor);
    if (!factorCopiesResult)
      return false;
    llvm::SmallVector<int64_t> items = {*factorRoleResult, *factorKindResult,
                                        *factorSizeResult, *factorCopiesResult};
    out.push_back(items);
  }
  return true;
}

bool getSwizzleOrder(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<int64_t> &out) {
  // Codes of Factor.
  constexpr int64_t kLhsSubgroups = 0;
  constexpr int64_t kLhsSteps = 1;
  constexpr int64_t kLhsRows = 2;
  constexpr int64_t kLhsDepthSteps = 3;
  constexpr int64_t kLhsThreads = 4;
  constexpr int64_t kLhsRun = 5;
  constexpr int64_t kRhsSubgroups = 10;
  constexpr int64_t kRhsSteps = 11;
  constexpr int64_t kRhsColumns = 12;
  constexpr int64_t kRhsDepthSteps = 13;
  constexpr int64_t kRhsThreads = 14;
  constexpr int64_t kRhsRun = 15;
  constexpr int64_t kRowSubgroups = 20;
  constexpr int64_t kRowSteps = 21;
  constexpr int64_t kRowRuns = 22;
  constexpr int64_t kRowThreads = 23;
  constexpr int64_t kRowRun = 24;
  constexpr int64_t kColumnSubgroups = 25;
  constexpr int64_t kColumnSteps = 26;
  constexpr int64_t kColumns = 27;

  // Codes of Operand.
  constexpr int64_t kLhs = 0;
  constexpr int64_t kRhs = 1;
  constexpr int64_t kResult = 2;

  // Codes of Role.
  constexpr int64_t kM = 1;
  constexpr int64_t kN = 2;
  constexpr int64_t kK = 3;

  constexpr int64_t kSubgroupSize = 64;

  // Its M, which is also its N.
  auto side = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 32;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 32;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 32;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 32;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    }
    return std::nullopt;
  };

  // Its K.
  auto depth = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_F16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
      return 8;
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return 4;
    case Intrinsic::MFMA_F32_16x16x16_BF16:
      return 16;
    case Intrinsic::MFMA_F32_32x32x8_BF16:
      return 8;
    case Intrinsic::MFMA_I32_16x16x16_I8:
      return 16;
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return 8;
    case Intrinsic::MFMA_I32_16x16x32_I8:
      return 32;
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return 16;
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
      return 32;
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 16;
    }
    return std::nullopt;
  };

  // How many adjacent rows of the result one thread holds.
  auto rowRun = [&](Intrinsic op) -> std::optional<int64_t> {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return 1;
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
    case Intrinsic::MFMA_F32_16x16x16_BF16:
    case Intrinsic::MFMA_F32_32x32x8_BF16:
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return 4;
    }
    return std::nullopt;
  };

  auto rows = [&]() -> std::optional<int64_t> {
    std::optional<Intrinsic> intrinsic2 = symbolizeIntrinsic(intrinsic);
    if (!intrinsic2)
      return std::nullopt;
    return side(*intrinsic2);
  };

  // How many threads share an input's row, or a result's column.
  auto threadGroups = [&]() -> std::optional<int64_t> {
    std::optional<int64_t> rowsResult = rows();
    if (!rowsResult)
      return std::nullopt;
    if (*rowsResult == 0)
      return std::nullopt;
    return llvm::divideFloorSigned(kSubgroupSize, *rowsResult);
  };

  auto kRun = [&]() -> std::optional<int64_t> {
    std::optional<Intrinsic> intrinsic2 = symbolizeIntrinsic(intrinsic);
    if (!intrinsic2)
      return std::nullopt;
    std::optional<int64_t> depthResult = depth(*intrinsic2);
    if (!depthResult)
      return std::nullopt;
    std::optional<int64_t> threadGroupsResult = threadGroups();
    if (!threadGroupsResult)
      return std::nullopt;
    if (*threadGroupsResult == 0)
      return std::nullopt;
    if (*depthResult == INT64_MIN && *threadGroupsResult == -1)
      return std::nullopt;
    return llvm::divideFloorSigned(*depthResult, *threadGroupsResult);
  };

  auto mRun = [&]() -> std::optional<int64_t> {
    std::optional<Intrinsic> intrinsic2 = symbolizeIntrinsic(intrinsic);
    if (!intrinsic2)
      return std::nullopt;
    return rowRun(*intrinsic2);
  };

  auto mRuns = [&]() -> std::optional<int64_t> {
    std::optional<int64_t> rowsResult = rows();
    if (!rowsResult)
      return std::nullopt;
    std::optional<int64_t> threadGroupsResult = threadGroups();
    if (!threadGroupsResult)
      return std::nullopt;
    std::optional<int64_t> mRunResult = mRun();
    if (!mRunResult)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(*threadGroupsResult, *mRunResult, product))
      return std::nullopt;
    if (product == 0)
      return std::nullopt;
    if (*rowsResult == INT64_MIN && product == -1)
      return std::nullopt;
    return llvm::divideFloorSigned(*rowsResult, product);
  };

  auto factorOperand = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
    case kLhsSteps:
    case kLhsRows:
    case kLhsDepthSteps:
    case kLhsThreads:
    case kLhsRun:
      return kLhs;
    case kRhsSubgroups:
    case kRhsSteps:
    case kRhsColumns:
    case kRhsDepthSteps:
    case kRhsThreads:
    case kRhsRun:
      return kRhs;
    case kRowSubgroups:
    case kRowSteps:
    case kRowRuns:
    case kRowThreads:
    case kRowRun:
    case kColumnSubgroups:
    case kColumnSteps:
    case kColumns:
      return kResult;
    }
    return std::nullopt;
  };

  auto factorRole = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
    case kLhsSteps:
    case kLhsRows:
      return kM;
    case kLhsDepthSteps:
    case kLhsThreads:
    case kLhsRun:
      return kK;
    case kRhsSubgroups:
    case kRhsSteps:
    case kRhsColumns:
      return kN;
    case kRhsDepthSteps:
    case kRhsThreads:
    case kRhsRun:
      return kK;
    case kRowSubgroups:
    case kRowSteps:
    case kRowRuns:
    case kRowThreads:
    case kRowRun:
      return kM;
    case kColumnSubgroups:
    case kColumnSteps:
    case kColumns:
      return kN;
    }
    return std::nullopt;
  };

  auto factorSize = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
      return sm;
    case kLhsSteps:
      return im;
    case kLhsRows:
      return rows();
    case kLhsDepthSteps:
      return ik;
    case kLhsThreads:
      return threadGroups();
    case kLhsRun:
      return kRun();
    case kRhsSubgroups:
      return sn;
    case kRhsSteps:
      return jn;
    case kRhsColumns:
      return rows();
    case kRhsDepthSteps:
      return ik;
    case kRhsThreads:
      return threadGroups();
    case kRhsRun:
      return kRun();
    case kRowSubgroups:
      return sm;
    case kRowSteps:
      return im;
    case kRowRuns:
      return mRuns();
    case kRowThreads:
      return threadGroups();
    case kRowRun:
      return mRun();
    case kColumnSubgroups:
      return sn;
    case kColumnSteps:
      return jn;
    case kColumns:
      return rows();
    }
    return std::nullopt;
  };

  auto factorPlace = [&](int64_t factor) -> std::optional<int64_t> {
    switch (factor) {
    case kLhsSubgroups:
      return 0;
    case kLhsSteps:
      return 1;
    case kLhsRows:
      return 3;
    case kLhsDepthSteps:
      return 4;
    case kLhsThreads:
      return 2;
    case kLhsRun:
      return 5;
    case kRhsSubgroups:
      return 0;
    case kRhsSteps:
      return 1;
    case kRhsColumns:
      return 3;
    case kRhsDepthSteps:
      return 4;
    case kRhsThreads:
      return 2;
    case kRhsRun:
      return 5;
    case kRowSubgroups:
      return 0;
    case kRowSteps:
      return 2;
    case kRowRuns:
      return 4;
    case kRowThreads:
      return 5;
    case kRowRun:
      return 7;
    case kColumnSubgroups:
      return 1;
    case kColumnSteps:
      return 3;
    case kColumns:
      return 6;
    }
    return std::nullopt;
  };

  // The operand's factors, but for those of size 1 and those of a role that a
  // broadcast removes.
  auto kept = [&]() -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    llvm::SmallVector<int64_t> items2 = {kLhsSubgroups, kLhsSteps, kLhsRows,
                                         kLhsDepthSteps, kLhsThreads, kLhsRun,
                                         kRhsSubgroups, kRhsSteps, kRhsColumns,
                                         kRhsDepthSteps, kRhsThreads, kRhsRun,
                                         kRowSubgroups, kRowSteps, kRowRuns,
                                         kRowThreads, kRowRun, kColumnSubgroups,
                                         kColumnSteps, kColumns};
    for (int64_t factor : items2) {
      std::optional<int64_t> factorOperandResult = factorOperand(factor);
      if (!factorOperandResult)
        return std::nullopt;
      bool holds = *factorOperandResult == operandIndex;
      if (holds) {
        std::optional<int64_t> factorRoleResult = factorRole(factor);
        if (!factorRoleResult)
          return std::nullopt;
        holds = llvm::is_contained(tensorRoles, *factorRoleResult);
      }
      if (holds) {
        std::optional<int64_t> factorSizeResult = factorSize(factor);
        if (!factorSizeResult)
          return std::nullopt;
        holds = *factorSizeResult > 1;
      }
      if (holds)
        items.push_back(factor);
    }
    return items;
  };

  out.clear();
  llvm::SmallVector<int64_t> items;
  std::optional<llvm::SmallVector<int64_t>> keptResult = kept();
  if (!keptResult)
    return false;
  for (int64_t factor : *keptResult) {
    std::optional<int64_t> factorPlaceResult = factorPlace(factor);
    if (!factorPlaceResult)
      return false;
    items.push_back(*factorPlaceResult);
  }
  llvm::sort(items, std::less<>());
  for (int64_t place : items) {
    std::optional<llvm::SmallVector<int64_t>> keptResult2 = kept();
    if (!keptResult2)
      return false;
    for (auto [k, factor] : llvm::enumerate(*keptResult2)) {
      std::optional<int64_t> factorPlaceResult = factorPlace(factor);
      if (!factorPlaceResult)
        return false;
      if (*factorPlaceResult == place)
        out.push_back(k);
    }
  }
  return true;
}

mlir::LogicalResult verifySwizzlable(
    int64_t /*intrinsic*/, int64_t sm, int64_t im, int64_t sn, int64_t jn,
    int64_t ik, int64_t /*operandIndex*/, llvm::ArrayRef<int64_t> tensorRoles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of Role.
  constexpr int64_t kM = 1;
  constexpr int64_t kN = 2;
  constexpr int64_t kK = 3;

  constexpr int64_t kMaxFactor = 32767;

  // FewSubgroups: A swizzle records their number in 8 bits.
  if (sn > 127)
    return emitError()
           << "the tile needs " << sn
           << " subgroups along N, and a swizzle can record only 127";

  // SubgroupsFitM: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, kM) && sm > kMaxFactor)
    return emitError()
           << "the tile needs " << sm
           << " subgroups along M, and a swizzle can record only 32767; check "
              "the target's simds_per_wgp";

  // StepsFitM: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, kM) && im > kMaxFactor)
    return emitError()
           << "the tile needs " << im
           << " intrinsics along M, and a swizzle can record only 32767; check "
              "the target's vgpr_space_bits";

  // StepsFitN: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, kN) && jn > kMaxFactor)
    return emitError()
           << "the tile needs " << jn
           << " intrinsics along N, and a swizzle can record only 32767; check "
              "the target's vgpr_space_bits";

  // StepsFitK: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, kK) && ik > kMaxFactor)
    return emitError()
           << "the tile needs " << ik
           << " intrinsics along K, and a swizzle can record only 32767; check "
              "the target's max_load_instruction_bits";

  return mlir::success();
}

} // namespace mlir::iree::rules
