// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::triton::gpu {

bool computeTMABlock(bool im2col, bool packedSize,
                     llvm::ArrayRef<int64_t> allocShape,
                     llvm::ArrayRef<int64_t> splits, bool transposed,
                     int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
                     llvm::SmallVectorImpl<int64_t> &out) {
  // The shape of one CTA's piece, if each dim is cut into at most so many.
  auto perCta = [&](llvm::ArrayRef<int64_t> sizes,
                    llvm::ArrayRef<int64_t> pieces)
      -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    for (auto [n, k] : llvm::zip(sizes, pieces)) {
      int64_t divisor = std::min<int64_t>(n, k);
      if (divisor == 0)
        return std::nullopt;
      if (n == INT64_MIN && divisor == -1)
        return std::nullopt;
      items.push_back(llvm::divideFloorSigned(n, divisor));
    }
    return items;
  };

  // How many elements a row of the swizzled tile has.
  auto tileWidth = [&]() -> std::optional<int64_t> {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
      return std::nullopt;
    if (elementBits == 0)
      return std::nullopt;
    if (product == INT64_MIN && elementBits == -1)
      return std::nullopt;
    return llvm::divideFloorSigned(product, elementBits);
  };

  constexpr int64_t kMaxBox = 256;

  // The shape of one buffer, without the dims that count buffers.
  auto bufferShape = [&]() -> llvm::SmallVector<int64_t> {
    int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                         static_cast<int64_t>(splits.size());
    int64_t begin = std::clamp<int64_t>(
        beginIndex < 0
            ? beginIndex + static_cast<int64_t>(allocShape.size())
            : beginIndex,
        0, static_cast<int64_t>(allocShape.size()));
    return llvm::to_vector(allocShape.drop_front(begin));
  };

  // The part of a buffer that one CTA has.
  auto piece = [&]() -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> bufferShapeResult = bufferShape();
    return perCta(bufferShapeResult, splits);
  };

  auto contiguousDim = [&]() -> int64_t {
    return transposed ? 0 : static_cast<int64_t>(splits.size()) - 1;
  };

  // The most that a box can span of the contiguous dim, with padding.
  auto boxWidth = [&]() -> std::optional<int64_t> {
    std::optional<llvm::SmallVector<int64_t>> pieceResult = piece();
    if (!pieceResult)
      return std::nullopt;
    int64_t index = contiguousDim();
    if (index >= static_cast<int64_t>((*pieceResult).size()))
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceResult)[index]),
            fp4Padded ? 2 : 1, product))
      return std::nullopt;
    return std::min<int64_t>(kMaxBox, product);
  };

  out.clear();
  std::optional<llvm::SmallVector<int64_t>> pieceResult = piece();
  if (!pieceResult)
    return false;
  for (auto [d, n] : llvm::enumerate(*pieceResult)) {
    int64_t choice2;
    if (static_cast<int64_t>(d) == contiguousDim()) {
      int64_t choice;
      if (swizzleBytes != 0) {
        std::optional<int64_t> tileWidthResult = tileWidth();
        if (!tileWidthResult)
          return false;
        choice = *tileWidthResult;
      } else {
        std::optional<int64_t> boxWidthResult = boxWidth();
        if (!boxWidthResult)
          return false;
        choice = *boxWidthResult;
      }
      choice2 =
          llvm::divideFloorSigned(choice, fp4Padded && packedSize ? 2 : 1);
    } else {
      choice2 = im2col ? n : std::min<int64_t>(n, kMaxBox);
    }
    out.push_back(choice2);
  }
  return true;
}

std::optional<int64_t> getTileWidth(int64_t swizzleBytes, int64_t elementBits) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
    return std::nullopt;
  if (elementBits == 0)
    return std::nullopt;
  if (product == INT64_MIN && elementBits == -1)
    return std::nullopt;
  return llvm::divideFloorSigned(product, elementBits);
}

std::optional<int64_t> getTileHeight() {
  constexpr int64_t kTileRows = 8;

  return kTileRows;
}

std::optional<int64_t> getTileColumn(int64_t row, int64_t swizzleBytes,
                                     int64_t elementBits, bool fp4Padded) {
  // What the columns of a row are XORed with, if they move in groups and the
  // phase advances once in a period of rows.
  auto swizzle = [&](int64_t row2, int64_t group, int64_t period,
                     int64_t phases) -> std::optional<int64_t> {
    if (period == 0)
      return std::nullopt;
    if (row2 == INT64_MIN && period == -1)
      return std::nullopt;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            group, llvm::mod(llvm::divideFloorSigned(row2, period), phases),
            product))
      return std::nullopt;
    return product;
  };

  // How many columns move together.
  auto nvmmaVec = [&]() -> std::optional<int64_t> {
    if (swizzleBytes != 0) {
      if (elementBits == 0)
        return std::nullopt;
      return llvm::divideFloorSigned(128, elementBits);
    }
    return 1;
  };

  // How many rows share a phase.
  auto nvmmaPerPhase = [&]() -> int64_t {
    return swizzleBytes != 0 ? llvm::divideFloorSigned(128, swizzleBytes) : 1;
  };

  // How many phases there are.
  auto nvmmaMaxPhase = [&]() -> int64_t {
    return std::max<int64_t>(1, llvm::divideFloorSigned(swizzleBytes, 16));
  };

  // The tensor's column for a column of memory. With fp4Padded, each 8 elements
  // are followed by 8 of padding.
  auto packedColumn = [&](int64_t c) -> int64_t {
    return fp4Padded ? llvm::divideFloorSigned(c, 16) * 8 + llvm::mod(c, 8) : c;
  };

  std::optional<int64_t> nvmmaVecResult = nvmmaVec();
  if (!nvmmaVecResult)
    return std::nullopt;
  std::optional<int64_t> swizzleResult =
      swizzle(row, *nvmmaVecResult, nvmmaPerPhase(), nvmmaMaxPhase());
  if (!swizzleResult)
    return std::nullopt;
  return packedColumn(*swizzleResult);
}

std::optional<int64_t> getPackedColumn(int64_t c, bool fp4Padded) {
  return fp4Padded ? llvm::divideFloorSigned(c, 16) * 8 + llvm::mod(c, 8) : c;
}

std::optional<int64_t> getNVMMAAlignment(int64_t swizzleBytes) {
  // How many phases there are.
  auto nvmmaMaxPhase = [&]() -> int64_t {
    return std::max<int64_t>(1, llvm::divideFloorSigned(swizzleBytes, 16));
  };

  int64_t product;
  if (llvm::MulOverflow<int64_t>(128, nvmmaMaxPhase(), product))
    return std::nullopt;
  return product;
}

mlir::LogicalResult verifyTiledCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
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

  // How many elements a row of the swizzled tile has.
  auto tileWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes' overflows";
    if (elementBits == 0)
      return emitError()
             << "cannot evaluate rule " << rule
             << ": '8 * swizzle_bytes // element_bits' divides by zero";
    if (product == INT64_MIN && elementBits == -1)
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes // element_bits' overflows";
    return llvm::divideFloorSigned(product, elementBits);
  };

  constexpr int64_t kMaxBox = 256;

  // The shape of one buffer, without the dims that count buffers.
  auto bufferShape = [&]() -> llvm::SmallVector<int64_t> {
    return llvm::to_vector(
        allocShape.drop_front(
            std::min<size_t>(allocShape.size() - splits.size(),
                             allocShape.size())));
  };

  // The part of a buffer that one CTA has.
  auto piece = [&](llvm::StringRef rule)
      -> mlir::FailureOr<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> bufferShapeResult = bufferShape();
    return perCta(rule, bufferShapeResult, splits);
  };

  auto contiguousDim = [&]() -> int64_t {
    return transposed ? 0 : static_cast<int64_t>(splits.size() - 1);
  };

  // The most that a box can span of the contiguous dim, with padding.
  auto boxWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult = piece(rule);
    if (mlir::failed(pieceResult))
      return mlir::failure();
    int64_t index = contiguousDim();
    if (index >= static_cast<int64_t>((*pieceResult).size()))
      return emitError() << "cannot evaluate rule " << rule
                         << ": 'piece[contiguous_dim]' is out of range";
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceResult)[index]),
            fp4Padded ? 2 : 1, product))
      return emitError()
             << "cannot evaluate rule " << rule
             << ": 'min(max_box, piece[contiguous_dim]) * (2 if fp4_padded "
                "else 1)' overflows";
    return std::min<int64_t>(kMaxBox, product);
  };

  // LayoutFitsBlock: A descriptor type takes a layout of any rank.
  if (splits.size() < 1 || splits.size() > allocShape.size())
    return emitError() << "a layout of rank " << splits.size()
                       << " does not fit a block of rank " << allocShape.size();

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // TiledSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes != 0) {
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
             << " is too small for the swizzle byte size " << swizzleBytes
             << " in an NVMMASharedLayout, got " << *boxWidthResult2
             << " but expected at least " << *tileWidthResult2;
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

mlir::LogicalResult verifyIm2ColCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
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

  // How many elements a row of the swizzled tile has.
  auto tileWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes' overflows";
    if (elementBits == 0)
      return emitError()
             << "cannot evaluate rule " << rule
             << ": '8 * swizzle_bytes // element_bits' divides by zero";
    if (product == INT64_MIN && elementBits == -1)
      return emitError() << "cannot evaluate rule " << rule
                         << ": '8 * swizzle_bytes // element_bits' overflows";
    return llvm::divideFloorSigned(product, elementBits);
  };

  constexpr int64_t kMaxBox = 256;

  constexpr int64_t kMaxPixels = 1024;

  // The shape of one buffer, without the dims that count buffers.
  auto bufferShape = [&]() -> llvm::SmallVector<int64_t> {
    return llvm::to_vector(
        allocShape.drop_front(
            std::min<size_t>(allocShape.size() - splits.size(),
                             allocShape.size())));
  };

  // The part of a buffer that one CTA has.
  auto piece = [&](llvm::StringRef rule)
      -> mlir::FailureOr<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> bufferShapeResult = bufferShape();
    return perCta(rule, bufferShapeResult, splits);
  };

  auto contiguousDim = [&]() -> int64_t {
    return transposed ? 0 : static_cast<int64_t>(splits.size() - 1);
  };

  // The most that a box can span of the contiguous dim, with padding.
  auto boxWidth = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult = piece(rule);
    if (mlir::failed(pieceResult))
      return mlir::failure();
    int64_t index = contiguousDim();
    if (index >= static_cast<int64_t>((*pieceResult).size()))
      return emitError() << "cannot evaluate rule " << rule
                         << ": 'piece[contiguous_dim]' is out of range";
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceResult)[index]),
            fp4Padded ? 2 : 1, product))
      return emitError()
             << "cannot evaluate rule " << rule
             << ": 'min(max_box, piece[contiguous_dim]) * (2 if fp4_padded "
                "else 1)' overflows";
    return std::min<int64_t>(kMaxBox, product);
  };

  // LayoutFitsBlock: A descriptor type takes a layout of any rank.
  if (splits.size() < 1 || splits.size() > allocShape.size())
    return emitError() << "a layout of rank " << splits.size()
                       << " does not fit a block of rank " << allocShape.size();

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // Im2ColIsMatrix
  if (splits.size() != 2)
    return emitError() << "im2col mode: the layout must have rank 2, got "
                       << splits.size();

  // FewPixels: One copy gathers a whole column of pixels.
  {
    mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult =
        piece("FewPixels");
    if (mlir::failed(pieceResult))
      return mlir::failure();
    int64_t index = 1 - contiguousDim();
    if (index >= static_cast<int64_t>((*pieceResult).size()))
      return emitError()
             << "cannot evaluate rule FewPixels: 'piece[1 - contiguous_dim]' "
                "is out of range";
    if ((*pieceResult)[index] > kMaxPixels) {
      mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult2 =
          piece("FewPixels");
      if (mlir::failed(pieceResult2))
        return mlir::failure();
      return emitError() << "im2col mode: pixelsPerColumn dimension "
                         << (*pieceResult2)[1 - contiguousDim()]
                         << " exceeds the maximum supported value of 1024";
    }
  }

  // Im2ColSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes != 0) {
    mlir::FailureOr<int64_t> boxWidthResult = boxWidth("Im2ColSpansSwizzle");
    if (mlir::failed(boxWidthResult))
      return mlir::failure();
    mlir::FailureOr<int64_t> tileWidthResult = tileWidth("Im2ColSpansSwizzle");
    if (mlir::failed(tileWidthResult))
      return mlir::failure();
    if (*boxWidthResult < *tileWidthResult) {
      mlir::FailureOr<int64_t> boxWidthResult2 = boxWidth("Im2ColSpansSwizzle");
      if (mlir::failed(boxWidthResult2))
        return mlir::failure();
      mlir::FailureOr<int64_t> tileWidthResult2 =
          tileWidth("Im2ColSpansSwizzle");
      if (mlir::failed(tileWidthResult2))
        return mlir::failure();
      return emitError()
             << "im2col mode: block shape along the contiguous dimension "
             << contiguousDim() << " is too small for the swizzle byte size "
             << swizzleBytes << ", got " << *boxWidthResult2
             << " but expected at least " << *tileWidthResult2;
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

mlir::LogicalResult verifyUsableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t /*elementBits*/,
    bool /*fp4Padded*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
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

  // The shape of one buffer, without the dims that count buffers.
  auto bufferShape = [&]() -> llvm::SmallVector<int64_t> {
    int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                         static_cast<int64_t>(splits.size());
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
    return perCta(rule, bufferShapeResult, splits);
  };

  // How many rows a box has, if that is less than a tile has.
  auto boxRows = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    if (transposed) {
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

  // UsedRowsFillTile: The swizzle spans 8 rows.
  if (swizzleBytes != 0) {
    bool holds = splits.size() >= 2;
    if (holds) {
      mlir::FailureOr<int64_t> boxRowsResult = boxRows("UsedRowsFillTile");
      if (mlir::failed(boxRowsResult))
        return mlir::failure();
      holds = *boxRowsResult >= kTileRows;
    }
    if (!holds) {
      mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult =
          piece("UsedRowsFillTile");
      if (mlir::failed(pieceResult))
        return mlir::failure();
      std::string text;
      for (auto [index, item] : llvm::enumerate(*pieceResult)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      int64_t choice;
      if (splits.size() >= 2) {
        mlir::FailureOr<int64_t> boxRowsResult2 = boxRows("UsedRowsFillTile");
        if (mlir::failed(boxRowsResult2))
          return mlir::failure();
        choice = *boxRowsResult2;
      } else {
        choice = 1;
      }
      return emitError()
             << "a swizzled NVMMASharedLayout needs a tile of at least 8 rows, "
                "but each CTA's "
             << text << " has " << choice;
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

bool getBufferShape(llvm::ArrayRef<int64_t> allocShape,
                    llvm::ArrayRef<int64_t> splits,
                    llvm::SmallVectorImpl<int64_t> &out) {
  int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                       static_cast<int64_t>(splits.size());
  int64_t begin = std::clamp<int64_t>(
      beginIndex < 0
          ? beginIndex + static_cast<int64_t>(allocShape.size())
          : beginIndex,
      0, static_cast<int64_t>(allocShape.size()));
  llvm::ArrayRef<int64_t> result = allocShape.drop_front(begin);
  out.assign(result.begin(), result.end());
  return true;
}

bool computeExtents(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                    int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  for (int64_t d = 0; d < dims; ++d) {
    int64_t sum = 0;
    for (llvm::ArrayRef<int64_t> vector : vectors) {
      if (d >= static_cast<int64_t>(vector.size()))
        return false;
      if (llvm::AddOverflow<int64_t>(sum, vector[d], sum))
        return false;
    }
    int64_t sum2;
    if (llvm::AddOverflow<int64_t>(1, sum, sum2))
      return false;
    out.push_back(sum2);
  }
  return true;
}

bool computePerCTA(llvm::ArrayRef<int64_t> sizes,
                   llvm::ArrayRef<int64_t> pieces,
                   llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  for (auto [n, k] : llvm::zip(sizes, pieces)) {
    int64_t divisor = std::min<int64_t>(n, k);
    if (divisor == 0)
      return false;
    if (n == INT64_MIN && divisor == -1)
      return false;
    out.push_back(llvm::divideFloorSigned(n, divisor));
  }
  return true;
}

std::optional<int64_t> getSwizzledColumn(int64_t row, int64_t columns,
                                         int64_t group, int64_t period,
                                         int64_t phases) {
  // What the columns of a row are XORed with, if they move in groups and the
  // phase advances once in a period of rows.
  auto swizzle = [&](int64_t row2, int64_t group2, int64_t period2,
                     int64_t phases2) -> std::optional<int64_t> {
    if (period2 == 0)
      return std::nullopt;
    if (row2 == INT64_MIN && period2 == -1)
      return std::nullopt;
    if (phases2 == 0)
      return std::nullopt;
    int64_t remainder =
        phases2 == -1 ? 0 : llvm::divideFloorSigned(row2, period2) % phases2;
    if (phases2 < 0 ? remainder > 0 : remainder < 0)
      remainder += phases2;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(group2, remainder, product))
      return std::nullopt;
    return product;
  };

  std::optional<int64_t> swizzleResult = swizzle(row, group, period, phases);
  if (!swizzleResult)
    return std::nullopt;
  if (columns == 0)
    return std::nullopt;
  int64_t remainder = columns == -1 ? 0 : *swizzleResult % columns;
  if (columns < 0 ? remainder > 0 : remainder < 0)
    remainder += columns;
  return remainder;
}

mlir::LogicalResult verifyMappableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t /*elementBits*/,
    bool /*fp4Padded*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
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

  // The shape of one buffer, without the dims that count buffers.
  auto bufferShape = [&]() -> llvm::SmallVector<int64_t> {
    int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                         static_cast<int64_t>(splits.size());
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
    return perCta(rule, bufferShapeResult, splits);
  };

  // How many rows a box has, if that is less than a tile has.
  auto boxRows = [&](llvm::StringRef rule) -> mlir::FailureOr<int64_t> {
    if (transposed) {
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

  // UsedRowsFillTile: The swizzle spans 8 rows.
  if (swizzleBytes != 0) {
    bool holds = splits.size() >= 2;
    if (holds) {
      mlir::FailureOr<int64_t> boxRowsResult = boxRows("UsedRowsFillTile");
      if (mlir::failed(boxRowsResult))
        return mlir::failure();
      holds = *boxRowsResult >= kTileRows;
    }
    if (!holds) {
      mlir::FailureOr<llvm::SmallVector<int64_t>> pieceResult =
          piece("UsedRowsFillTile");
      if (mlir::failed(pieceResult))
        return mlir::failure();
      std::string text;
      for (auto [index, item] : llvm::enumerate(*pieceResult)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      int64_t choice;
      if (splits.size() >= 2) {
        mlir::FailureOr<int64_t> boxRowsResult2 = boxRows("UsedRowsFillTile");
        if (mlir::failed(boxRowsResult2))
          return mlir::failure();
        choice = *boxRowsResult2;
      } else {
        choice = 1;
      }
      return emitError()
             << "a swizzled NVMMASharedLayout needs a tile of at least 8 rows, "
                "but each CTA's "
             << text << " has " << choice;
    }
  }

  // BufferDimsArePowers: A linear layout maps bits.
  {
    llvm::SmallVector<int64_t> bufferShapeResult = bufferShape();
    if (!llvm::all_of(bufferShapeResult, [&](int64_t n) {
          return n > 0 && llvm::isPowerOf2_64(n);
        })) {
      llvm::SmallVector<int64_t> bufferShapeResult2 = bufferShape();
      std::string text;
      for (auto [index, item] : llvm::enumerate(bufferShapeResult2)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      return emitError()
             << "a buffer of shape " << text
             << " has no linear layout; its dims must be powers of two";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

bool computeRowMajor(int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  int64_t difference;
  if (llvm::SubOverflow<int64_t>(dims, 1, difference))
    return false;
  for (int64_t element = difference; element > -1; --element)
    out.push_back(element);
  return true;
}

bool computeOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                  llvm::ArrayRef<int64_t> fallback,
                  llvm::SmallVectorImpl<int64_t> &out) {
  // The first dim that a basis moves along, or -1 if it is zero.
  auto movedDim = [&](llvm::ArrayRef<int64_t> basis) -> int64_t {
    for (auto [d, x] : llvm::enumerate(basis))
      if (x != 0)
        return d;
    return -1;
  };

  auto firstMentions = [&](llvm::ArrayRef<int64_t> dims)
      -> llvm::SmallVector<int64_t> {
    llvm::SmallVector<int64_t> items;
    for (auto [k, d] : llvm::enumerate(dims))
      if (d >= 0 && !llvm::is_contained(dims.take_front(k), d))
        items.push_back(d);
    return items;
  };

  llvm::SmallVector<int64_t> items;
  for (llvm::ArrayRef<int64_t> v : vectors)
    items.push_back(movedDim(v));
  llvm::append_range(items, fallback);
  llvm::SmallVector<int64_t> firstMentionsResult = firstMentions(items);
  out.assign(firstMentionsResult.begin(), firstMentionsResult.end());
  return true;
}

bool computeMemoryOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> registers,
                        llvm::ArrayRef<int64_t> elementOrder,
                        llvm::ArrayRef<int64_t> threadOrder,
                        llvm::SmallVectorImpl<int64_t> &out) {
  bool allHold = true;
  for (llvm::ArrayRef<int64_t> basis : registers) {
    for (int64_t d : threadOrder.take_front(1)) {
      int64_t position = d < 0 ? d + static_cast<int64_t>(basis.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(basis.size()))
        return false;
      if (basis[position] != 0) {
        allHold = false;
        break;
      }
    }
    if (!allHold)
      break;
  }
  llvm::ArrayRef<int64_t> result = allHold ? threadOrder : elementOrder;
  out.assign(result.begin(), result.end());
  return true;
}

bool computeSliceOrder(llvm::ArrayRef<int64_t> parentOrder, int64_t removed,
                       llvm::SmallVectorImpl<int64_t> &out) {
  out.clear();
  for (int64_t d : parentOrder) {
    if (d != removed) {
      int64_t choice;
      if (d < removed) {
        choice = d;
      } else {
        int64_t difference;
        if (llvm::SubOverflow<int64_t>(d, 1, difference))
          return false;
        choice = difference;
      }
      out.push_back(choice);
    }
  }
  return true;
}

bool computeNVMMAOrder(int64_t dims, bool swapped,
                       llvm::SmallVectorImpl<int64_t> &out) {
  // The order whose last dim is the fastest.
  auto rowMajor = [&](int64_t dims2)
      -> std::optional<llvm::SmallVector<int64_t>> {
    llvm::SmallVector<int64_t> items;
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(dims2, 1, difference))
      return std::nullopt;
    for (int64_t element = difference; element > -1; --element)
      items.push_back(element);
    return items;
  };

  if (swapped && dims > 1) {
    llvm::SmallVector<int64_t> items = {dims - 2, dims - 1};
    std::optional<llvm::SmallVector<int64_t>> rowMajorResult =
        rowMajor(dims - 2);
    if (!rowMajorResult)
      return false;
    llvm::append_range(items, *rowMajorResult);
    out.assign(items.begin(), items.end());
    return true;
  }
  std::optional<llvm::SmallVector<int64_t>> rowMajorResult2 = rowMajor(dims);
  if (!rowMajorResult2)
    return false;
  out.assign((*rowMajorResult2).begin(), (*rowMajorResult2).end());
  return true;
}

mlir::LogicalResult verifyMappableTensor(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // LayoutHasTensorRank
  if (isLayout && layoutRank != static_cast<int64_t>(shape.size()))
    return emitError() << "Layout has rank " << layoutRank
                       << ", but the tensor it's attached to has rank "
                       << shape.size() << ".";

  // LayoutIsDistributed: A tensor lives in registers.
  if (!isLayout || !isDistributed)
    return emitError()
           << "Non-distributed layout is not allowed in tensor type.";

  // TensorDimsArePowers: A linear layout maps bits.
  if (!llvm::all_of(shape, [&](int64_t n) {
        return !mlir::ShapedType::isDynamic(n) && n > 0 &&
               llvm::isPowerOf2_64(n);
      })) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        text += ", ";
      text += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    std::string text2;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        text2 += ", ";
      text2 += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    return emitError() << "Layout has shape " << text
                       << ", but the tensor it's attached to has shape "
                       << text2 << " which is not a power of two.";
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

mlir::LogicalResult verifyContextCount(
    int64_t value, llvm::StringRef name,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // CountIsPositive
  if (mlir::ShapedType::isDynamic(value) || value <= 0)
    return emitError() << "'" << name << "' must be a positive integer";

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

mlir::LogicalResult verifyBufferInContext(
    int64_t ctas, int64_t moduleCtas, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  auto requiredCtas = [&]() -> int64_t {
    return mlir::ShapedType::isDynamic(moduleCtas) ? 1 : moduleCtas;
  };

  // BufferCTAsMatch
  if (mlir::ShapedType::isDynamic(ctas) || ctas != requiredCtas())
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(ctas) ? "?" : std::to_string(ctas))
           << " CTAs per CGA, but the context requires "
           << (mlir::ShapedType::isDynamic(requiredCtas())
                   ? "?"
                   : std::to_string(requiredCtas()))
           << " CTAs per CGA.";

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

mlir::LogicalResult verifyTensorInContext(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank, int64_t ctas, int64_t moduleCtas,
    mlir::Attribute layout, int64_t threads, int64_t moduleThreads,
    int64_t warps, int64_t contextWarps,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  auto requiredCtas = [&]() -> int64_t {
    return mlir::ShapedType::isDynamic(moduleCtas) ? 1 : moduleCtas;
  };

  auto requiredThreads = [&]() -> int64_t {
    return mlir::ShapedType::isDynamic(moduleThreads) ? 32 : moduleThreads;
  };

  // LayoutHasTensorRank
  if (isLayout && layoutRank != static_cast<int64_t>(shape.size()))
    return emitError() << "Layout has rank " << layoutRank
                       << ", but the tensor it's attached to has rank "
                       << shape.size() << ".";

  // TensorCTAsMatch
  if (isLayout && (mlir::ShapedType::isDynamic(ctas) || ctas != requiredCtas()))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(ctas) ? "?" : std::to_string(ctas))
           << " CTAs per CGA, but the context requires "
           << (mlir::ShapedType::isDynamic(requiredCtas())
                   ? "?"
                   : std::to_string(requiredCtas()))
           << " CTAs per CGA.";

  // LayoutIsDistributed: A tensor lives in registers.
  if (!isLayout || !isDistributed)
    return emitError()
           << "Non-distributed layout is not allowed in tensor type.";

  // TensorDimsArePowers: A linear layout maps bits.
  if (!llvm::all_of(shape, [&](int64_t n) {
        return !mlir::ShapedType::isDynamic(n) && n > 0 &&
               llvm::isPowerOf2_64(n);
      })) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        text += ", ";
      text += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    std::string text2;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        text2 += ", ";
      text2 += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    return emitError() << "Layout has shape " << text
                       << ", but the tensor it's attached to has shape "
                       << text2 << " which is not a power of two.";
  }

  // ThreadsMatch
  if (mlir::ShapedType::isDynamic(threads) || threads != requiredThreads())
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(threads)
                   ? "?"
                   : std::to_string(threads))
           << " threads per warp, but the module specifies "
           << (mlir::ShapedType::isDynamic(requiredThreads())
                   ? "?"
                   : std::to_string(requiredThreads()))
           << " threads per warp.";

  // WarpsAreKnown: The number of warps has no default.
  if (mlir::ShapedType::isDynamic(contextWarps))
    return emitError()
           << "Could not determine the number of warps per CTA. Operation is "
              "not in a context with `ttg.num-warps`.";

  // WarpsMatch
  if (mlir::ShapedType::isDynamic(warps) || warps != contextWarps)
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(warps) ? "?" : std::to_string(warps))
           << " warps per CTA, but the context requires "
           << (mlir::ShapedType::isDynamic(contextWarps)
                   ? "?"
                   : std::to_string(contextWarps))
           << " warps per CTA.";

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton::gpu {

mlir::LogicalResult verifyTransposedBases(
    llvm::ArrayRef<llvm::SmallVector<int64_t>> source,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> target,
    llvm::ArrayRef<int64_t> order, llvm::StringRef input, mlir::Type resultType,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // BasesFollowOrder: A transpose renames dims, and moves no data.
  {
    bool holds = source.size() == target.size();
    if (holds) {
      bool allHold = true;
      for (auto [a, b] : llvm::zip_equal(source, target)) {
        for (auto [k, d] : llvm::enumerate(order)) {
          if (k >= b.size())
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'b[k]' is out of "
                      "range";
          int64_t position = d < 0 ? d + static_cast<int64_t>(a.size()) : d;
          if (position < 0 || position >= static_cast<int64_t>(a.size()))
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'a[d]' is out of "
                      "range";
          if (b[k] != a[position]) {
            allHold = false;
            break;
          }
        }
        if (!allHold)
          break;
      }
      holds = allHold;
    }
    if (!holds) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(target)) {
        if (index > 0)
          text += ", ";
        text += "[";
        for (auto [index2, item2] : llvm::enumerate(item)) {
          if (index2 > 0)
            text += ", ";
          text += std::to_string(item2);
        }
        text += "]";
      }
      llvm::SmallVector<llvm::SmallVector<int64_t>> items;
      for (llvm::ArrayRef<int64_t> a : source) {
        llvm::SmallVector<int64_t> items2;
        for (int64_t d : order) {
          int64_t position = d < 0 ? d + static_cast<int64_t>(a.size()) : d;
          if (position < 0 || position >= static_cast<int64_t>(a.size()))
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'a[d]' is out of "
                      "range";
          items2.push_back(a[position]);
        }
        items.push_back(items2);
      }
      std::string text2;
      for (auto [index, item] : llvm::enumerate(items)) {
        if (index > 0)
          text2 += ", ";
        text2 += "[";
        for (auto [index2, item2] : llvm::enumerate(item)) {
          if (index2 > 0)
            text2 += ", ";
          text2 += std::to_string(item2);
        }
        text2 += "]";
      }
      return emitError()
             << "result type " << resultType
             << " does not have the transposed layout of the source: its "
             << input << " bases are [" << text << "], not [" << text2 << "]";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton {

std::optional<DescriptorField> symbolizeDescriptorField(int64_t code) {
  switch (code) {
  case 0:
    return DescriptorField::Base;
  case 1:
    return DescriptorField::Shape;
  case 2:
    return DescriptorField::Stride;
  case 3:
    return DescriptorField::PadsWithNaN;
  case 4:
    return DescriptorField::RoundToTF32;
  }
  return std::nullopt;
}

bool getDescriptorFields(int64_t dims,
                         llvm::SmallVectorImpl<DescriptorField> &out) {
  out.clear();
  llvm::SmallVector<DescriptorField> items =
      {DescriptorField::Base, DescriptorField::Shape, DescriptorField::Stride,
       DescriptorField::PadsWithNaN, DescriptorField::RoundToTF32};
  for (DescriptorField field : items) {
    std::optional<bool> isPerDim2 = isPerDim(field);
    if (!isPerDim2)
      return false;
    for (int64_t unnamed = 0, unnamedEnd = *isPerDim2 ? dims : 1;
         unnamed < unnamedEnd; ++unnamed)
      out.push_back(field);
  }
  return true;
}

std::optional<int64_t> getFieldBits(DescriptorField field) {
  switch (field) {
  case DescriptorField::Base:
    return 0;
  case DescriptorField::Shape:
  case DescriptorField::Stride:
    return 64;
  case DescriptorField::PadsWithNaN:
  case DescriptorField::RoundToTF32:
    return 1;
  }
  return std::nullopt;
}

std::optional<bool> isPerDim(DescriptorField field) {
  switch (field) {
  case DescriptorField::Base:
    return false;
  case DescriptorField::Shape:
  case DescriptorField::Stride:
    return true;
  case DescriptorField::PadsWithNaN:
  case DescriptorField::RoundToTF32:
    return false;
  }
  return std::nullopt;
}

std::optional<llvm::StringRef> getFieldSuffix(DescriptorField field) {
  switch (field) {
  case DescriptorField::Base:
    return llvm::StringRef("");
  case DescriptorField::Shape:
    return llvm::StringRef("shape");
  case DescriptorField::Stride:
    return llvm::StringRef("stride");
  case DescriptorField::PadsWithNaN:
    return llvm::StringRef("padding");
  case DescriptorField::RoundToTF32:
    return llvm::StringRef("roundF32ToTF32");
  }
  return std::nullopt;
}

std::optional<int64_t> applyCoordinate(int64_t k, int64_t start) {
  int64_t sum;
  if (llvm::AddOverflow<int64_t>(start, k, sum))
    return std::nullopt;
  return sum;
}

std::optional<int64_t> applyDistance(int64_t x, int64_t stride) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(x, stride, product))
    return std::nullopt;
  return product;
}

std::optional<bool> isInBounds(int64_t x, int64_t extent) {
  return x >= 0 && x < extent;
}

mlir::LogicalResult verifyDecomposable(
    int64_t rank, llvm::ArrayRef<int64_t> block, int64_t elementBits,
    bool hasForeignLayout, mlir::Type element, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // The most dims that a layout, or a block in pointer form, may have.
  constexpr int64_t kMaxRank = 64;

  // NoForeignLayout: A GPU layout concerns only shared memory. Any other may
  // say where the elements are.
  if (hasForeignLayout)
    return emitError() << "cannot rewrite a descriptor with the layout "
                       << layout
                       << " to pointers, which would drop that layout";

  // ElementIsNumber: Only a number has a padding value.
  if (elementBits <= 0)
    return emitError()
           << "cannot rewrite a descriptor of " << element
           << " to pointers; its elements must be integers or floats";

  // FewBlockDims: Each dim of an access takes an op for each other dim.
  if (rank > kMaxRank)
    return emitError() << "cannot rewrite a block of " << rank
                       << " dims to pointers; it may have at most 64";

  for (auto [d, n] : llvm::enumerate(block)) {
    // RangeFits: tt.make_range counts in 32 bits.
    if (n > 2147483647)
      return emitError() << "cannot rewrite a block with the extent " << n
                         << " on dim " << d
                         << " to pointers; it must fit in i32";
  }

  return mlir::success();
}

} // namespace mlir::triton

namespace mlir::triton {

std::optional<int64_t> getBaseSpace() {
  return 1;
}

mlir::LogicalResult verifyUsableBase(
    int64_t addressSpace, mlir::Type base,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // The address space of a descriptor's base, which is global memory.
  constexpr int64_t kBaseSpace = 1;

  // BaseIsGlobal: The descriptor's type, which gives the base's, has no space.
  if (addressSpace != kBaseSpace)
    return emitError() << "cannot rewrite a descriptor of " << base
                       << " to pointers; its base must be in address space 1";

  return mlir::success();
}

} // namespace mlir::triton

namespace mlir::triton {

mlir::LogicalResult verifyAddressable(
    int64_t count, bool hasEncoding, bool isLoaded, bool hasPadding,
    mlir::Type tensor, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoEncoding: The tensors of pointers and masks would need it too.
  if (hasEncoding)
    return emitError() << "cannot rewrite an access to " << tensor
                       << " to pointers; do so before tensors get layouts";

  // CountFits: Each element gets a pointer.
  if (mlir::ShapedType::isDynamic(count))
    return emitError()
           << "cannot rewrite an access to " << tensor
           << " to pointers; the number of elements overflows 64 bits";

  // CanPad: Which of the two pads a float is known only at run time.
  if (isLoaded && !hasPadding)
    return emitError() << "cannot pad a block of " << element
                       << ", which lacks either zero or NaN";

  return mlir::success();
}

} // namespace mlir::triton

namespace mlir::triton {

std::optional<Reduction> symbolizeReduction(int64_t code) {
  switch (code) {
  case 1:
    return Reduction::Add;
  case 2:
    return Reduction::Min;
  case 3:
    return Reduction::Max;
  case 4:
    return Reduction::Inc;
  case 5:
    return Reduction::Dec;
  case 6:
    return Reduction::And;
  case 7:
    return Reduction::Or;
  case 8:
    return Reduction::Xor;
  }
  return std::nullopt;
}

std::optional<llvm::StringRef> getAtomicKind(Reduction reduction,
                                             llvm::StringRef number) {
  switch (reduction) {
  case Reduction::Add:
    return llvm::StringRef(number == "float" ? "fadd" : "add");
  case Reduction::Min:
    return llvm::StringRef(
        number == "float"
            ? ""
            : number == "signed" ? "min" : number == "unsigned" ? "umin" : "");
  case Reduction::Max:
    return llvm::StringRef(
        number == "float"
            ? ""
            : number == "signed" ? "max" : number == "unsigned" ? "umax" : "");
  case Reduction::Inc:
  case Reduction::Dec:
    return llvm::StringRef("");
  case Reduction::And:
    return llvm::StringRef(number == "float" ? "" : "and");
  case Reduction::Or:
    return llvm::StringRef(number == "float" ? "" : "or");
  case Reduction::Xor:
    return llvm::StringRef(number == "float" ? "" : "xor");
  }
  return std::nullopt;
}

mlir::LogicalResult verifyReducible(
    int64_t kind, llvm::StringRef elementClass, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // Codes of Reduction.
  constexpr int64_t kAdd = 1;
  constexpr int64_t kMin = 2;
  constexpr int64_t kMax = 3;
  constexpr int64_t kInc = 4;
  constexpr int64_t kDec = 5;
  constexpr int64_t kAnd = 6;
  constexpr int64_t kOr = 7;
  constexpr int64_t kXor = 8;

  // The kind of tt.atomic_rmw that does a reduction on a 'float', 'signed',
  // 'unsigned' or 'signless' number, or '' if none does.
  auto atomic = [&](int64_t reduction, llvm::StringRef number)
      -> llvm::StringRef {
    switch (reduction) {
    case kAdd:
      return number == "float" ? "fadd" : "add";
    case kMin:
      return number == "float"
                 ? ""
                 : number == "signed"
                       ? "min"
                       : number == "unsigned" ? "umin" : "";
    case kMax:
      return number == "float"
                 ? ""
                 : number == "signed"
                       ? "max"
                       : number == "unsigned" ? "umax" : "";
    case kInc:
    case kDec:
      return "";
    case kAnd:
      return number == "float" ? "" : "and";
    case kOr:
      return number == "float" ? "" : "or";
    case kXor:
      return number == "float" ? "" : "xor";
    }
    llvm_unreachable("not a case");
  };

  // HasAtomic: A pointer has no other way to reduce in memory.
  if (kind < kAdd || kind > kXor || atomic(kind, elementClass) == "")
    return emitError()
           << "Cannot fallback on descriptor atomic op, unsupported for type "
           << element;

  return mlir::success();
}

} // namespace mlir::triton

namespace mlir::triton {

mlir::LogicalResult verifyUpstreamTensor(
    int64_t elements, mlir::Type type,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  constexpr int64_t kMaxElements = 1048576;

  // FewElements: A tensor lives in the registers of one program.
  if (mlir::ShapedType::isDynamic(elements) || elements > kMaxElements)
    return emitError()
           << "Maximum allowed number of elements is 1048576, but " << type
           << " has "
           << (mlir::ShapedType::isDynamic(elements)
                   ? "?"
                   : std::to_string(elements));

  // PowerOfTwoElements: GPU layouts map bits of an index.
  if (elements <= 0 || !llvm::isPowerOf2_64(elements))
    return emitError()
           << "Number of elements must be power-of-two, but " << type << " has "
           << (mlir::ShapedType::isDynamic(elements)
                   ? "?"
                   : std::to_string(elements));

  return mlir::success();
}

} // namespace mlir::triton

namespace mlir::triton {

mlir::LogicalResult verifyUpstreamRowAccess(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> rows,
    llvm::ArrayRef<int64_t> result, int64_t elementBits, bool sameElement,
    mlir::Type blockType, mlir::Type rowsType, mlir::Type resultType,
    mlir::Type blockElement,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // How many dims the result leaves for the x offsets.
  auto rowDims = [&]() -> int64_t {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  };

  auto leastColumns = [&]() -> int64_t { return 32 / elementBits * 8; };

  // BlockHasColumns: The x offsets index dim 0, and the y offset dim 1.
  if (block.size() < 2)
    return emitError()
           << "descriptor block must be a 2D tensor or have more dims, but got "
           << blockType;

  // BlockHasOneRow: Each x offset selects one row.
  if (block[0] != 1)
    return emitError() << "descriptor block must have exactly 1 row, but got "
                       << blockType;

  // OffsetsFitResult: The result starts with the dims of the x offsets.
  {
    llvm::SmallVector<int64_t> items = {1, rowDims()};
    if (!llvm::is_contained(items, static_cast<int64_t>(rows.size())))
      return emitError() << "x offsets must be a " << rowDims()
                         << "D tensor, but got " << rowsType;
  }

  // ResultRank: The block's other dims follow.
  if (result.size() != rows.size() + block.size() - 1)
    return emitError() << "result must be a " << rows.size() + block.size() - 1
                       << "D tensor, but got " << resultType;

  // NarrowElement: The hardware gathers nothing wider.
  if (elementBits > 32)
    return emitError() << "TMA dtype cannot be greater than 32 bits";

  // RowForEachOffset
  if (!llvm::equal(result.take_front(rows.size()), rows)) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(rows)) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitError() << "result tensor must have as many rows as indices ("
                       << text << "), but got " << resultType;
  }

  // ColumnsOfBlock
  if (!llvm::equal(
          result.drop_front(std::min<size_t>(rows.size(), result.size())),
          block.drop_front(std::min<size_t>(1, block.size())))) {
    std::string text;
    for (auto [index, item] :
         llvm::enumerate(block.drop_front(std::min<size_t>(1, block.size())))) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitError() << "result tensor number of columns must match block ("
                       << text << "), but got " << resultType;
  }

  // ElementOfBlock: An access converts nothing.
  if (!sameElement)
    return emitError() << "result tensor element type must match block ("
                       << blockElement << "), but got " << resultType;

  // BlockIsMatrix
  if (block.size() != 2)
    return emitError() << "descriptor block must be a 2D tensor, but got "
                       << blockType;

  // OffsetsAreVector
  if (rows.size() != 1)
    return emitError() << "x offsets must be a 1D tensor, but got " << rowsType;

  // EnoughRows: The swizzling pattern of shared memory spans 8 rows.
  if (rows[0] < 8)
    return emitError() << "must have at least 8 rows, but got " << rows[0];

  // EnoughColumns: The narrowest swizzling pattern spans 32 bytes.
  if (elementBits > 0 && block[1] < leastColumns())
    return emitError() << "must have at least " << leastColumns()
                       << " columns for " << blockElement << ", but got "
                       << block[1];

  return mlir::success();
}

} // namespace mlir::triton
