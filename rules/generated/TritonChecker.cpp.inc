// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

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
    return 64;
  case DescriptorField::Stride:
    return 64;
  case DescriptorField::PadsWithNaN:
    return 1;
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
    return true;
  case DescriptorField::Stride:
    return true;
  case DescriptorField::PadsWithNaN:
    return false;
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

mlir::LogicalResult verifyDecomposable(
    llvm::ArrayRef<int64_t> block, int64_t elementBits, bool hasForeignLayout,
    mlir::Type element, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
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
    return llvm::StringRef("");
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
      return "";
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
  auto maxElements = [&]() -> int64_t { return 1048576; };

  // FewElements: A tensor lives in the registers of one program.
  if (mlir::ShapedType::isDynamic(elements) || elements > maxElements())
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
        static_cast<int64_t>(block.size()) +
        1);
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
  {
    int64_t end = std::clamp<int64_t>(
        static_cast<int64_t>(rows.size()) < 0
            ? static_cast<int64_t>(rows.size()) +
              static_cast<int64_t>(result.size())
            : static_cast<int64_t>(rows.size()),
        0, static_cast<int64_t>(result.size()));
    if (!llvm::equal(result.take_front(end), rows)) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(rows)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      return emitError() << "result tensor must have as many rows as indices ("
                         << text << "), but got " << resultType;
    }
  }

  // ColumnsOfBlock
  {
    int64_t begin = std::clamp<int64_t>(
        static_cast<int64_t>(rows.size()) < 0
            ? static_cast<int64_t>(rows.size()) +
              static_cast<int64_t>(result.size())
            : static_cast<int64_t>(rows.size()),
        0, static_cast<int64_t>(result.size()));
    if (!llvm::equal(result.drop_front(begin),
                     block.drop_front(std::min<size_t>(1, block.size())))) {
      std::string text;
      for (auto [index, item] :
           llvm::enumerate(
               block.drop_front(std::min<size_t>(1, block.size())))) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      return emitError() << "result tensor number of columns must match block ("
                         << text << "), but got " << resultType;
    }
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
