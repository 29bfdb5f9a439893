// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace {
struct MlirTritonGpuVerifyTiledCopyTiledCopyHelpers {
  using DescriptorField = ::mlir::triton::DescriptorField;
  using FieldPart = ::mlir::triton::FieldPart;
  using Reduction = ::mlir::triton::Reduction;

  static constexpr DescriptorField kDescriptorFieldCases[] =
      {DescriptorField::Base, DescriptorField::Shape, DescriptorField::Stride,
       DescriptorField::PadsWithNaN, DescriptorField::RoundToTF32};

  // Codes of Reduction.
  static constexpr int64_t kAdd = 1, kXor = 8;
  static constexpr Reduction kReductionCases[] =
      {Reduction::Add, Reduction::Min, Reduction::Max, Reduction::Inc,
       Reduction::Dec, Reduction::And, Reduction::Or, Reduction::Xor};

  // The values that stand for a descriptor, in their order. The pointer has
  // width 0. A suffix follows an argument's name.
  struct DescriptorFieldRow {
    int64_t width;
    bool perDim;
    llvm::StringRef suffix;
  };
  static constexpr DescriptorFieldRow kDescriptorFieldRows[] = {
    /*Base*/ {0, false, ""},
    /*Shape*/ {64, true, "shape"},
    /*Stride*/ {64, true, "stride"},
    /*PadsWithNaN*/ {1, false, "padding"},
    /*RoundToTF32*/ {1, false, "roundF32ToTF32"},
  };
  static const DescriptorFieldRow &descriptorFieldRow(DescriptorField value) {
    return kDescriptorFieldRows[static_cast<int64_t>(value)];
  }

  // The kinds of tt.descriptor_reduce, by their codes in the IR.
  struct ReductionRow {
    llvm::StringRef floatValue;
    llvm::StringRef signedValue;
    llvm::StringRef unsignedValue;
    llvm::StringRef signless;
  };
  static constexpr ReductionRow kReductionRows[] = {
    /*Add*/ {"fadd", "add", "add", "add"},
    /*Min*/ {"", "min", "umin", ""},
    /*Max*/ {"", "max", "umax", ""},
    /*Inc*/ {"", "", "", ""},
    /*Dec*/ {"", "", "", ""},
    /*And*/ {"", "and", "and", "and"},
    /*Or*/ {"", "or", "or", "or"},
    /*Xor*/ {"", "xor", "xor", "xor"},
  };
  static const ReductionRow &reductionRow(Reduction value) {
    return kReductionRows[llvm::find(kReductionCases, value) - kReductionCases];
  }

  static std::nullopt_t fail(llvm::StringRef &fault, llvm::StringRef reason) {
    fault = reason;
    return std::nullopt;
  }

  static bool deliver(llvm::SmallVectorImpl<int64_t> &out,
                      std::optional<llvm::SmallVector<int64_t>> list) {
    if (list)
      out = std::move(*list);
    return list.has_value();
  }

  // How many dims the result leaves for the x offsets.
  static int64_t rowDims(llvm::ArrayRef<int64_t> block,
                         llvm::ArrayRef<int64_t> result) {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  }

  // The most dims that a layout, or a block in pointer form, may have.
  static constexpr int64_t kMaxRank = 64;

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

  // What the columns of a row are XORed with, if they move in groups and the
  // phase advances once in a period of rows.
  static std::optional<int64_t> swizzle(int64_t row, int64_t group,
                                        int64_t period, int64_t phases) {
    if (period == 0 || (row == INT64_MIN && period == -1) || phases == 0)
      return std::nullopt;
    int64_t remainder =
        phases == -1 ? 0 : llvm::divideFloorSigned(row, period) % phases;
    if (phases < 0 ? remainder > 0 : remainder < 0)
      remainder += phases;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(group, remainder, product))
      return std::nullopt;
    return product;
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

  // How many columns move together.
  static std::optional<int64_t> nvmmaVec(int64_t swizzleBytes,
                                         int64_t elementBits) {
    if (swizzleBytes != 0) {
      if (elementBits == 0)
        return std::nullopt;
      return llvm::divideFloorSigned(128, elementBits);
    }
    return 1;
  }

  // How many rows share a phase.
  static int64_t nvmmaPerPhase(int64_t swizzleBytes) {
    return swizzleBytes != 0 ? llvm::divideFloorSigned(128, swizzleBytes) : 1;
  }

  // How many phases there are.
  static int64_t nvmmaMaxPhase(int64_t swizzleBytes) {
    return std::max<int64_t>(1, llvm::divideFloorSigned(swizzleBytes, 16));
  }

  // The tensor's column for a column of memory. With fp4Padded, each 8 elements
  // are followed by 8 of padding.
  static int64_t packedColumn(int64_t c, bool fp4Padded) {
    return fp4Padded ? llvm::divideFloorSigned(c, 16) * 8 + llvm::mod(c, 8) : c;
  }

  static constexpr int64_t kMaxBox = 256;

  static constexpr int64_t kMaxPixels = 1024;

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
    if (index >= static_cast<int64_t>(pieceValue->size()))
      return fail(fault, "'piece[contiguous_dim]' is out of range");
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceValue)[index]), fp4Padded ? 2 : 1,
            product))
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

  // The order whose last dim is the fastest.
  static llvm::SmallVector<int64_t> rowMajor(int64_t dims) {
    llvm::SmallVector<int64_t> reversed;
    llvm::SmallVector<int64_t> list;
    for (int64_t element = 0; element < dims; ++element)
      list.push_back(element);
    llvm::append_range(reversed, llvm::reverse(list));
    return reversed;
  }

  // The first dim that a basis moves along, or -1 if it is zero.
  static int64_t movedDim(llvm::ArrayRef<int64_t> basis) {
    for (auto [d, x] : llvm::enumerate(basis))
      if (x != 0)
        return d;
    return -1;
  }

  static llvm::SmallVector<int64_t> firstMentions(
      llvm::ArrayRef<int64_t> dims) {
    llvm::SmallVector<int64_t> list;
    for (auto [k, d] : llvm::enumerate(dims))
      if (d >= 0 && !llvm::is_contained(dims.take_front(k), d))
        list.push_back(d);
    return list;
  }

  static int64_t requiredCtas(int64_t moduleCtas) {
    return mlir::ShapedType::isDynamic(moduleCtas) ? 1 : moduleCtas;
  }

  static int64_t requiredThreads(int64_t moduleThreads) {
    return mlir::ShapedType::isDynamic(moduleThreads) ? 32 : moduleThreads;
  }

  // The values that a descriptor with these dims becomes.
  static llvm::SmallVector<FieldPart> fieldParts(int64_t dims) {
    llvm::SmallVector<FieldPart> list;
    for (DescriptorField f : kDescriptorFieldCases)
      for (int64_t d = 0, dEnd = descriptorFieldRow(f).perDim ? dims : 1;
           d < dEnd; ++d)
        list.push_back(FieldPart{
            f,
            descriptorFieldRow(f).perDim
                ? std::optional<int64_t>(d)
                : std::optional<int64_t>(),
            descriptorFieldRow(f).width, descriptorFieldRow(f).suffix});
    return list;
  }

  // The address space of a descriptor's base, which is global memory.
  static constexpr int64_t kBaseSpace = 1;

  // The kind of tt.atomic_rmw that does a reduction on a 'float', 'signed',
  // 'unsigned' or 'signless' number, or '' if none does.
  static llvm::StringRef atomic(Reduction reduction, llvm::StringRef number) {
    return number == "float"
               ? reductionRow(reduction).floatValue
               : number == "signed"
                     ? reductionRow(reduction).signedValue
                     : number == "unsigned"
                           ? reductionRow(reduction).unsignedValue
                           : reductionRow(reduction).signless;
  }

  static constexpr int64_t kMaxElements = 1048576;

  static int64_t leastColumns(int64_t elementBits) {
    return 32 / elementBits * 8;
  }
};
} // namespace

namespace mlir::triton::gpu {

bool computeTMABlock(
    bool im2col, bool packedSize, llvm::ArrayRef<int64_t> allocShape,
    llvm::ArrayRef<int64_t> splits, bool transposed, int64_t swizzleBytes,
    int64_t elementBits, bool fp4Padded, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;
  std::optional<int64_t> boxWidth;
  llvm::SmallVector<int64_t> list;
  std::optional piece = Rules::piece(allocShape, splits, fault);
  if (!piece)
    return false;
  for (auto [d, n] : llvm::enumerate(*piece)) {
    int64_t choice;
    if (static_cast<int64_t>(d) == Rules::contiguousDim(splits, transposed)) {
      int64_t differChoice;
      if (swizzleBytes != 0) {
        std::optional tileWidth =
            Rules::tileWidth(swizzleBytes, elementBits, fault);
        if (!tileWidth)
          return false;
        differChoice = *tileWidth;
      } else {
        if (!boxWidth) {
          std::optional boxWidthValue =
              Rules::boxWidth(allocShape, splits, transposed, fp4Padded, fault);
          if (!boxWidthValue)
            return false;
          boxWidth = *boxWidthValue;
        }
        differChoice = *boxWidth;
      }
      choice = llvm::divideFloorSigned(differChoice,
                                       fp4Padded && packedSize ? 2 : 1);
    } else {
      choice = im2col ? n : std::min<int64_t>(n, Rules::kMaxBox);
    }
    list.push_back(choice);
  }
  out = list;
  return true;
}

std::optional<int64_t> getTileWidth(int64_t swizzleBytes, int64_t elementBits) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;
  return Rules::tileWidth(swizzleBytes, elementBits, fault);
}

std::optional<int64_t> getTileHeight() {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  return Rules::kTileRows;
}

std::optional<int64_t> getTileColumn(int64_t row, int64_t swizzleBytes,
                                     int64_t elementBits, bool fp4Padded) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  std::optional nvmmaVec = Rules::nvmmaVec(swizzleBytes, elementBits);
  if (!nvmmaVec)
    return std::nullopt;
  std::optional swizzle = Rules::swizzle(row, *nvmmaVec,
                                         Rules::nvmmaPerPhase(swizzleBytes),
                                         Rules::nvmmaMaxPhase(swizzleBytes));
  if (!swizzle)
    return std::nullopt;
  return Rules::packedColumn(*swizzle, fp4Padded);
}

std::optional<int64_t> getPackedColumn(int64_t c, bool fp4Padded) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  return Rules::packedColumn(c, fp4Padded);
}

std::optional<int64_t> getNVMMAAlignment(int64_t swizzleBytes) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(128, Rules::nvmmaMaxPhase(swizzleBytes),
                                 product))
    return std::nullopt;
  return product;
}

mlir::LogicalResult TiledBuffer::verifyGiven(
    llvm::ArrayRef<int64_t> /*allocShape*/, llvm::ArrayRef<int64_t> splits,
    bool /*transposed*/, int64_t swizzleBytes, int64_t elementBits,
    bool fp4Padded, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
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

  // SplitsArePositive
  if (!llvm::all_of(splits, [&](int64_t k) { return k >= 1; }) ||
      (swizzleBytes != 0 && splits.empty()))
    return emitError() << "no layout has the splits [" << splits << "]";

  return mlir::success();
}

mlir::LogicalResult verifyTiledCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;

  // LayoutFitsBlock: A descriptor type takes a layout of any rank.
  if (splits.size() < 1 || splits.size() > allocShape.size())
    return emitError() << "a layout of rank " << splits.size()
                       << " does not fit a block of rank " << allocShape.size();

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // TiledSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes != 0) {
    std::optional boxWidth =
        Rules::boxWidth(allocShape, splits, transposed, fp4Padded, fault);
    if (!boxWidth)
      return emitError() << "cannot evaluate rule TiledSpansSwizzle: " << fault;
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule TiledSpansSwizzle: " << fault;
    if (*boxWidth < *tileWidth)
      return emitError() << "block shape along the contiguous dimension "
                         << Rules::contiguousDim(splits, transposed)
                         << " is too small for the swizzle byte size "
                         << swizzleBytes << " in an NVMMASharedLayout, got "
                         << *boxWidth << " but expected at least "
                         << *tileWidth;
  }

  return mlir::success();
}

mlir::LogicalResult verifyIm2ColCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;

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
    std::optional piece = Rules::piece(allocShape, splits, fault);
    if (!piece)
      return emitError() << "cannot evaluate rule FewPixels: " << fault;
    int64_t index = 1 - Rules::contiguousDim(splits, transposed);
    if (index >= static_cast<int64_t>(piece->size()))
      return emitError()
             << "cannot evaluate rule FewPixels: 'piece[1 - contiguous_dim]' "
                "is out of range";
    if ((*piece)[index] > Rules::kMaxPixels)
      return emitError() << "im2col mode: pixelsPerColumn dimension "
                         << (*piece)[index]
                         << " exceeds the maximum supported value of 1024";
  }

  // Im2ColSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes != 0) {
    std::optional boxWidth =
        Rules::boxWidth(allocShape, splits, transposed, fp4Padded, fault);
    if (!boxWidth)
      return emitError() << "cannot evaluate rule Im2ColSpansSwizzle: "
                         << fault;
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule Im2ColSpansSwizzle: "
                         << fault;
    if (*boxWidth < *tileWidth)
      return emitError()
             << "im2col mode: block shape along the contiguous dimension "
             << Rules::contiguousDim(splits, transposed)
             << " is too small for the swizzle byte size " << swizzleBytes
             << ", got " << *boxWidth << " but expected at least "
             << *tileWidth;
  }

  return mlir::success();
}

mlir::LogicalResult verifyUsableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t /*elementBits*/,
    bool /*fp4Padded*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;

  // UsedRowsFillTile: The swizzle spans 8 rows.
  if (swizzleBytes != 0) {
    bool holds = splits.size() >= 2;
    if (holds) {
      std::optional boxRows =
          Rules::boxRows(allocShape, splits, transposed, fault);
      if (!boxRows)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      holds = *boxRows >= Rules::kTileRows;
    }
    if (!holds) {
      std::optional piece = Rules::piece(allocShape, splits, fault);
      if (!piece)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      std::string text;
      for (auto [index, item] : llvm::enumerate(*piece)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      int64_t choice;
      if (splits.size() >= 2) {
        std::optional boxRows =
            Rules::boxRows(allocShape, splits, transposed, fault);
        if (!boxRows)
          return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                             << fault;
        choice = *boxRows;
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

bool getBufferShape(llvm::ArrayRef<int64_t> allocShape,
                    llvm::ArrayRef<int64_t> splits,
                    llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  out = Rules::bufferShape(allocShape, splits);
  return true;
}

bool computeExtents(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                    int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> list;
  for (int64_t d = 0; d < dims; ++d) {
    int64_t sum = 0;
    for (llvm::ArrayRef<int64_t> vector : vectors)
      if (d >= static_cast<int64_t>(vector.size()) ||
          llvm::AddOverflow<int64_t>(sum, vector[d], sum))
        return false;
    int64_t otherSum;
    if (llvm::AddOverflow<int64_t>(1, sum, otherSum))
      return false;
    list.push_back(otherSum);
  }
  out = list;
  return true;
}

bool computePerCTA(llvm::ArrayRef<int64_t> sizes,
                   llvm::ArrayRef<int64_t> pieces,
                   llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;
  return Rules::deliver(out, Rules::perCta(sizes, pieces, fault));
}

std::optional<int64_t> getSwizzledColumn(int64_t row, int64_t columns,
                                         int64_t group, int64_t period,
                                         int64_t phases) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  std::optional swizzle = Rules::swizzle(row, group, period, phases);
  if (!swizzle || columns == 0)
    return std::nullopt;
  int64_t remainder = columns == -1 ? 0 : *swizzle % columns;
  if (columns < 0 ? remainder > 0 : remainder < 0)
    remainder += columns;
  return remainder;
}

mlir::LogicalResult MappedBuffer::verifyGiven(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool /*transposed*/, int64_t swizzleBytes, int64_t elementBits,
    bool fp4Padded, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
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

  // SplitsArePositive
  if (!llvm::all_of(splits, [&](int64_t k) { return k >= 1; }) ||
      (swizzleBytes != 0 && splits.empty()))
    return emitError() << "no layout has the splits [" << splits << "]";

  // BufferFitsAlloc
  if (splits.size() > allocShape.size())
    return emitError() << "the layout has more dims than the buffer";

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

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

  // SplitsArePositive
  if (!llvm::all_of(splits, [&](int64_t k) { return k >= 1; }) ||
      (swizzleBytes != 0 && splits.empty()))
    return emitError() << "no layout has the splits [" << splits << "]";

  // BufferFitsAlloc
  if (splits.size() > allocShape.size())
    return emitError() << "the layout has more dims than the buffer";

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  return mlir::success();
}

mlir::LogicalResult verifyMappableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t /*elementBits*/,
    bool /*fp4Padded*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::StringRef fault;

  // UsedRowsFillTile: The swizzle spans 8 rows.
  if (swizzleBytes != 0) {
    bool holds = splits.size() >= 2;
    if (holds) {
      std::optional boxRows =
          Rules::boxRows(allocShape, splits, transposed, fault);
      if (!boxRows)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      holds = *boxRows >= Rules::kTileRows;
    }
    if (!holds) {
      std::optional piece = Rules::piece(allocShape, splits, fault);
      if (!piece)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      std::string text;
      for (auto [index, item] : llvm::enumerate(*piece)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      int64_t choice;
      if (splits.size() >= 2) {
        std::optional boxRows =
            Rules::boxRows(allocShape, splits, transposed, fault);
        if (!boxRows)
          return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                             << fault;
        choice = *boxRows;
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
    llvm::SmallVector<int64_t> bufferShape =
        Rules::bufferShape(allocShape, splits);
    for (int64_t n : bufferShape) {
      if (n <= 0 || !llvm::isPowerOf2_64(n)) {
        std::string text;
        for (auto [index, item] : llvm::enumerate(bufferShape)) {
          if (index > 0)
            text += "x";
          text += std::to_string(item);
        }
        return emitError()
               << "a buffer of shape " << text
               << " has no linear layout; its dims must be powers of two";
      }
    }
  }

  return mlir::success();
}

bool computeRowMajor(int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  out = Rules::rowMajor(dims);
  return true;
}

bool computeOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                  llvm::ArrayRef<int64_t> fallback,
                  llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::SmallVector<int64_t> joined;
  for (llvm::ArrayRef<int64_t> v : vectors)
    joined.push_back(Rules::movedDim(v));
  llvm::append_range(joined, fallback);
  out = Rules::firstMentions(joined);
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
  if (allHold) {
    out = llvm::to_vector(threadOrder);
    return true;
  }
  out = llvm::to_vector(elementOrder);
  return true;
}

bool computeSliceOrder(llvm::ArrayRef<int64_t> parentOrder, int64_t removed,
                       llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> list;
  for (int64_t d : parentOrder)
    if (d != removed)
      list.push_back(d > removed ? d - 1 : d);
  out = list;
  return true;
}

bool computeNVMMAOrder(int64_t dims, bool swapped,
                       llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (swapped && dims > 1) {
    llvm::SmallVector<int64_t> joined;
    joined.push_back(dims - 2);
    joined.push_back(dims - 1);
    llvm::SmallVector<int64_t> rowMajor = Rules::rowMajor(dims - 2);
    llvm::append_range(joined, rowMajor);
    out = joined;
    return true;
  }
  out = Rules::rowMajor(dims);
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
    std::string shapeText;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        shapeText += ", ";
      shapeText +=
          mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    return emitError() << "Layout has shape " << text
                       << ", but the tensor it's attached to has shape "
                       << shapeText << " which is not a power of two.";
  }

  return mlir::success();
}

mlir::LogicalResult verifyContextCount(
    int64_t value, llvm::StringRef name,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // CountIsPositive
  if (mlir::ShapedType::isDynamic(value) || value <= 0)
    return emitError() << "'" << name << "' must be a positive integer";

  return mlir::success();
}

mlir::LogicalResult verifyBufferInContext(
    int64_t ctas, int64_t moduleCtas, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

  // BufferCTAsMatch
  if (mlir::ShapedType::isDynamic(ctas) ||
      ctas != Rules::requiredCtas(moduleCtas))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(ctas) ? "?" : std::to_string(ctas))
           << " CTAs per CGA, but the context requires "
           << (mlir::ShapedType::isDynamic(Rules::requiredCtas(moduleCtas))
                   ? "?"
                   : std::to_string(Rules::requiredCtas(moduleCtas)))
           << " CTAs per CGA.";

  return mlir::success();
}

mlir::LogicalResult verifyTensorInContext(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank, int64_t ctas, int64_t moduleCtas,
    mlir::Attribute layout, int64_t threads, int64_t moduleThreads,
    int64_t warps, int64_t contextWarps,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

  // LayoutHasTensorRank
  if (isLayout && layoutRank != static_cast<int64_t>(shape.size()))
    return emitError() << "Layout has rank " << layoutRank
                       << ", but the tensor it's attached to has rank "
                       << shape.size() << ".";

  // TensorCTAsMatch
  if (isLayout &&
      (mlir::ShapedType::isDynamic(ctas) ||
       ctas != Rules::requiredCtas(moduleCtas)))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(ctas) ? "?" : std::to_string(ctas))
           << " CTAs per CGA, but the context requires "
           << (mlir::ShapedType::isDynamic(Rules::requiredCtas(moduleCtas))
                   ? "?"
                   : std::to_string(Rules::requiredCtas(moduleCtas)))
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
    std::string shapeText;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        shapeText += ", ";
      shapeText +=
          mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    return emitError() << "Layout has shape " << text
                       << ", but the tensor it's attached to has shape "
                       << shapeText << " which is not a power of two.";
  }

  // ThreadsMatch
  if (mlir::ShapedType::isDynamic(threads) ||
      threads != Rules::requiredThreads(moduleThreads))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(threads)
                   ? "?"
                   : std::to_string(threads))
           << " threads per warp, but the module specifies "
           << (mlir::ShapedType::isDynamic(
                   Rules::requiredThreads(moduleThreads))
                   ? "?"
                   : std::to_string(Rules::requiredThreads(moduleThreads)))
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
        for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
          if (otherIndex > 0)
            text += ", ";
          text += std::to_string(otherItem);
        }
        text += "]";
      }
      llvm::SmallVector<llvm::SmallVector<int64_t>> list;
      for (llvm::ArrayRef<int64_t> a : source) {
        llvm::SmallVector<int64_t> elementList;
        for (int64_t d : order) {
          int64_t position = d < 0 ? d + static_cast<int64_t>(a.size()) : d;
          if (position < 0 || position >= static_cast<int64_t>(a.size()))
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'a[d]' is out of "
                      "range";
          elementList.push_back(a[position]);
        }
        list.push_back(elementList);
      }
      std::string listText;
      for (auto [index, item] : llvm::enumerate(list)) {
        if (index > 0)
          listText += ", ";
        listText += "[";
        for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
          if (otherIndex > 0)
            listText += ", ";
          listText += std::to_string(otherItem);
        }
        listText += "]";
      }
      return emitError()
             << "result type " << resultType
             << " does not have the transposed layout of the source: its "
             << input << " bases are [" << text << "], not [" << listText
             << "]";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton {

std::optional<DescriptorField> symbolizeDescriptorField(int64_t code) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (llvm::is_contained(Rules::kDescriptorFieldCases,
                         static_cast<DescriptorField>(code)))
    return static_cast<DescriptorField>(code);
  return std::nullopt;
}

bool getFieldParts(int64_t dims, llvm::SmallVectorImpl<FieldPart> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  out = Rules::fieldParts(dims);
  return true;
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

bool getDescriptorFields(int64_t dims,
                         llvm::SmallVectorImpl<DescriptorField> &out) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  llvm::SmallVector<DescriptorField> list;
  llvm::SmallVector<FieldPart> fieldParts = Rules::fieldParts(dims);
  for (FieldPart p : fieldParts)
    list.push_back(p.field);
  out = list;
  return true;
}

std::optional<int64_t> getFieldBits(DescriptorField field) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (!llvm::is_contained(Rules::kDescriptorFieldCases, field))
    return std::nullopt;
  return Rules::descriptorFieldRow(field).width;
}

std::optional<bool> isPerDim(DescriptorField field) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (!llvm::is_contained(Rules::kDescriptorFieldCases, field))
    return std::nullopt;
  return Rules::descriptorFieldRow(field).perDim;
}

std::optional<llvm::StringRef> getFieldSuffix(DescriptorField field) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (!llvm::is_contained(Rules::kDescriptorFieldCases, field))
    return std::nullopt;
  return Rules::descriptorFieldRow(field).suffix;
}

mlir::LogicalResult verifyDecomposable(
    int64_t rank, llvm::ArrayRef<int64_t> block, int64_t elementBits,
    bool hasForeignLayout, mlir::Type element, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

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
  if (rank > Rules::kMaxRank)
    return emitError() << "cannot rewrite a block of " << rank
                       << " dims to pointers; it may have at most 64";

  // RangeFits: tt.make_range counts in 32 bits.
  for (auto [d, n] : llvm::enumerate(block))
    if (n > 2147483647)
      return emitError() << "cannot rewrite a block with the extent " << n
                         << " on dim " << d
                         << " to pointers; it must fit in i32";

  return mlir::success();
}

std::optional<int64_t> getBaseSpace() {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  return Rules::kBaseSpace;
}

mlir::LogicalResult verifyUsableBase(
    int64_t addressSpace, mlir::Type base,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

  // BaseIsGlobal: The descriptor's type, which gives the base's, has no space.
  if (addressSpace != Rules::kBaseSpace)
    return emitError() << "cannot rewrite a descriptor of " << base
                       << " to pointers; its base must be in address space 1";

  return mlir::success();
}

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

std::optional<Reduction> symbolizeReduction(int64_t code) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (llvm::is_contained(Rules::kReductionCases, static_cast<Reduction>(code)))
    return static_cast<Reduction>(code);
  return std::nullopt;
}

std::optional<llvm::StringRef> getAtomicKind(Reduction reduction,
                                             llvm::StringRef number) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;
  if (!llvm::is_contained(Rules::kReductionCases, reduction))
    return std::nullopt;
  return Rules::atomic(reduction, number);
}

mlir::LogicalResult verifyReducible(
    int64_t kind, llvm::StringRef elementClass, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

  // HasAtomic: A pointer has no other way to reduce in memory.
  if (kind < Rules::kAdd || kind > Rules::kXor ||
      Rules::atomic(static_cast<Reduction>(kind), elementClass) == "")
    return emitError()
           << "Cannot fallback on descriptor atomic op, unsupported for type "
           << element;

  return mlir::success();
}

mlir::LogicalResult verifyUpstreamTensor(
    int64_t elements, mlir::Type type,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

  // FewElements: A tensor lives in the registers of one program.
  if (mlir::ShapedType::isDynamic(elements) || elements > Rules::kMaxElements)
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

mlir::LogicalResult verifyUpstreamRowAccess(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> rows,
    llvm::ArrayRef<int64_t> result, int64_t elementBits, bool sameElement,
    mlir::Type blockType, mlir::Type rowsType, mlir::Type resultType,
    mlir::Type blockElement,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyTiledCopyTiledCopyHelpers;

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
    llvm::SmallVector<int64_t> items = {1, Rules::rowDims(block, result)};
    if (!llvm::is_contained(items, static_cast<int64_t>(rows.size())))
      return emitError() << "x offsets must be a "
                         << Rules::rowDims(block, result)
                         << "D tensor, but got " << rowsType;
  }

  // ResultRank: The block's other dims follow.
  {
    int64_t dims = rows.size() + block.size() - 1;
    if (static_cast<int64_t>(result.size()) != dims)
      return emitError() << "result must be a " << dims << "D tensor, but got "
                         << resultType;
  }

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
  if (elementBits > 0 && block[1] < Rules::leastColumns(elementBits))
    return emitError() << "must have at least "
                       << Rules::leastColumns(elementBits) << " columns for "
                       << blockElement << ", but got " << block[1];

  return mlir::success();
}

} // namespace mlir::triton
