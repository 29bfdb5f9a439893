// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirTritonGatherOpGatherRules {
  // Codes of Input.
  static constexpr int64_t kOffset = 3, kBlock = 4;

  // One bit of an input. A layout is a list of these, in which each input has
  // its lowest bit first.
  struct Bit {
    int64_t input;
    llvm::SmallVector<int64_t> basis;

    bool operator==(const Bit &other) const {
      return input == other.input && basis == other.basis;
    }
    bool operator!=(const Bit &other) const { return !(*this == other); }
  };

  // A memdesc type. The layout is given as text, and as the bits of a whole
  // buffer, if it has any.
  struct Buffer {
    llvm::SmallVector<int64_t> shape;
    llvm::SmallVector<int64_t> allocShape;
    mlir::Type element;
    bool isMutable;
    llvm::StringRef layout;
    int64_t layoutRank;
    llvm::SmallVector<Bit> bits;
    llvm::SmallVector<int64_t> intervals;
    llvm::SmallVector<int64_t> paddings;

    bool operator==(const Buffer &other) const {
      return shape == other.shape && allocShape == other.allocShape &&
             element == other.element && isMutable == other.isMutable &&
             layout == other.layout && layoutRank == other.layoutRank &&
             bits == other.bits && intervals == other.intervals &&
             paddings == other.paddings;
    }
    bool operator!=(const Buffer &other) const { return !(*this == other); }
  };

  // What a tensor's layout maps, and with Offset and Block a buffer's.
  struct InputRow {
    llvm::StringRef spelling;
  };
  static constexpr InputRow kInputRows[] = {
    /*Register*/ {"register"},
    /*Lane*/ {"lane"},
    /*Warp*/ {"warp"},
    /*Offset*/ {"offset"},
    /*Block*/ {"block"},
  };
  static const InputRow &inputRow(int64_t value) { return kInputRows[value]; }

  static std::nullopt_t fail(llvm::StringRef &fault, llvm::StringRef reason) {
    fault = reason;
    return std::nullopt;
  }

  // How many dims the result leaves for the x offsets.
  static int64_t rowDims(llvm::ArrayRef<int64_t> block,
                         llvm::ArrayRef<int64_t> result) {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  }

  static int64_t log2(int64_t n) {
    return static_cast<int64_t>(
        llvm::bit_width<uint64_t>(llvm::AbsoluteValue(n))) - 1;
  }

  static bool isZero(llvm::ArrayRef<int64_t> basis) {
    return llvm::all_of(basis, [&](int64_t x) { return x == 0; });
  }

  // The basis that has x on dim d, and zeros elsewhere.
  static llvm::SmallVector<int64_t> along(int64_t d, int64_t x, int64_t dims) {
    llvm::SmallVector<int64_t> list;
    for (int64_t k = 0; k < dims; ++k)
      list.push_back(k == d ? x : 0);
    return list;
  }

  // The bases of one input, lowest bit first.
  static llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf(
      int64_t which, llvm::ArrayRef<Bit> bits) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    for (const Bit &b : bits)
      if (b.input == which)
        list.push_back(b.basis);
    return list;
  }

  // The sizes of the allocation on the dims of the view.
  static llvm::SmallVector<int64_t> allocated(const Buffer &buffer) {
    int64_t begin = std::clamp<int64_t>(
        -static_cast<int64_t>(buffer.shape.size()) < 0
            ? -static_cast<int64_t>(buffer.shape.size()) +
              static_cast<int64_t>(buffer.allocShape.size())
            : -static_cast<int64_t>(buffer.shape.size()),
        0, static_cast<int64_t>(buffer.allocShape.size()));
    return llvm::to_vector(llvm::ArrayRef(buffer.allocShape).drop_front(begin));
  }

  // Its sizes on the dims that are indexed away.
  static llvm::SmallVector<int64_t> counters(const Buffer &buffer) {
    int64_t end = std::clamp<int64_t>(
        -static_cast<int64_t>(buffer.shape.size()) < 0
            ? -static_cast<int64_t>(buffer.shape.size()) +
              static_cast<int64_t>(buffer.allocShape.size())
            : -static_cast<int64_t>(buffer.shape.size()),
        0, static_cast<int64_t>(buffer.allocShape.size()));
    return llvm::to_vector(llvm::ArrayRef(buffer.allocShape).take_front(end));
  }

  // Whether the bits of the layout describe the whole view.
  static bool hasBits(const Buffer &buffer) {
    if (buffer.layoutRank != static_cast<int64_t>(buffer.shape.size()))
      return false;
    llvm::SmallVector<int64_t> allocatedValue = allocated(buffer);
    for (int64_t n : allocatedValue)
      if (n <= 0 || !llvm::isPowerOf2_64(n))
        return false;
    return true;
  }

  static std::optional<llvm::SmallVector<int64_t>> permuted(
      llvm::ArrayRef<int64_t> xs, llvm::ArrayRef<int64_t> order,
      llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> list;
    for (int64_t d : order) {
      int64_t position = d < 0 ? d + static_cast<int64_t>(xs.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(xs.size()))
        return fail(fault, "'xs[d]' is out of range");
      list.push_back(xs[position]);
    }
    return list;
  }

  // The binary digits of each basis, as an index in row-major order.
  static std::optional<llvm::SmallVector<llvm::SmallVector<int64_t>>> flatBases(
      int64_t which, const Buffer &buffer, llvm::StringRef &fault) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    llvm::SmallVector<llvm::SmallVector<int64_t>> basesOfValue =
        basesOf(which, buffer.bits);
    for (llvm::ArrayRef<int64_t> basis : basesOfValue) {
      llvm::SmallVector<int64_t> commonBitsList;
      for (auto [x, n] : llvm::zip(basis, buffer.shape)) {
        llvm::SmallVector<int64_t> elementList;
        for (int64_t element = 0, elementEnd = log2(n); element < elementEnd;
             ++element)
          elementList.push_back(element);
        for (int64_t k : llvm::reverse(elementList)) {
          if (k < 0)
            return fail(fault, "'x >> k' shifts by a negative count");
          commonBitsList.push_back((x >> std::min<int64_t>(k, 63)) & 1);
        }
      }
      list.push_back(commonBitsList);
    }
    return list;
  }
};
} // namespace

mlir::LogicalResult mlir::triton::GatherOp::verify() {
  llvm::ArrayRef<int64_t> picks = getIndices().getType().getShape();
  llvm::ArrayRef<int64_t> result = getType().getShape();

  // GatherKeepsShape
  if (!llvm::equal(picks, result))
    return emitOpError() << "indices and output shapes must match";

  auto picksLayoutText =
      mlir::debugString(getIndices().getType().getEncoding());
  llvm::StringRef picksLayout = picksLayoutText;
  auto resultLayoutText = mlir::debugString(getType().getEncoding());
  llvm::StringRef resultLayout = resultLayoutText;

  // GatherKeepsLayout: The thread that has an index gets its element.
  if (picksLayout != resultLayout)
    return emitOpError() << "indices and output encodings must match";

  mlir::Type sourceElement = getSrc().getType().getElementType();
  mlir::Type resultElement = getType().getElementType();

  // GatherKeepsElement
  if (sourceElement != resultElement)
    return emitOpError() << "input and output element types must match";

  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();

  // GatherKeepsRank
  if (source.size() != picks.size())
    return emitOpError() << "input and indices ranks must match";

  int64_t axis = getAxis();

  // GatherHasAxis
  if (axis < 0 || axis >= static_cast<int64_t>(source.size()))
    return emitOpError() << "gather dimension must be less than the input rank";

  // GatherKeepsOtherDims
  for (auto [d, a, b] : llvm::enumerate(source, picks))
    if (static_cast<int64_t>(d) != axis && a != b)
      return emitOpError() << "indices dimension " << d
                           << " must match the corresponding input dimension";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::MakeTensorDescOp::verify() {
  int64_t rank = getType().getShape().size();
  int64_t sizes = getShape().size();
  int64_t strides = getNumOperands() - 1 - getShape().size();

  // OneSizeAndStrideEach: The tensor has the dims of its block.
  if (sizes != strides || strides != rank)
    return emitOpError() << "needs " << rank << " sizes and " << rank
                         << " strides, one for each dim of the block";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorLoadOp::verify() {
  mlir::Type blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();
  mlir::Type tensorElement = getType().getElementType();

  // ElementsMatch: An access converts nothing.
  if (blockElement != tensorElement)
    return emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << blockElement << " and tensor element type " << tensorElement;

  int64_t blockCount = countElements(getDesc().getType().getShape());
  int64_t tensorCount = countElements(getType().getShape());

  // Countable: The next rule compares the counts.
  if (mlir::ShapedType::isDynamic(blockCount) ||
      mlir::ShapedType::isDynamic(tensorCount))
    return emitOpError() << "the number of elements overflows 64 bits";

  // SameElementCount: The shapes may differ; elements pair up in row-major
  // order.
  if (blockCount != tensorCount)
    return emitOpError()
           << "descriptor block and tensor must have the same number of "
              "elements, but got descriptor block with "
           << (mlir::ShapedType::isDynamic(blockCount)
                   ? "?"
                   : std::to_string(blockCount))
           << " elements tensor with "
           << (mlir::ShapedType::isDynamic(tensorCount)
                   ? "?"
                   : std::to_string(tensorCount))
           << " elements";

  int64_t rank = getDesc().getType().getShape().size();
  int64_t indices = getIndices().size();

  // OneIndexEach: The indices are the coordinate of the block's first element.
  if (indices != rank)
    return emitOpError() << "needs " << rank << " indices, got " << indices;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorStoreOp::verify() {
  mlir::Type blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();
  mlir::Type tensorElement = getSrc().getType().getElementType();

  // ElementsMatch: An access converts nothing.
  if (blockElement != tensorElement)
    return emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << blockElement << " and tensor element type " << tensorElement;

  int64_t blockCount = countElements(getDesc().getType().getShape());
  int64_t tensorCount = countElements(getSrc().getType().getShape());

  // Countable: The next rule compares the counts.
  if (mlir::ShapedType::isDynamic(blockCount) ||
      mlir::ShapedType::isDynamic(tensorCount))
    return emitOpError() << "the number of elements overflows 64 bits";

  // SameElementCount: The shapes may differ; elements pair up in row-major
  // order.
  if (blockCount != tensorCount)
    return emitOpError()
           << "descriptor block and tensor must have the same number of "
              "elements, but got descriptor block with "
           << (mlir::ShapedType::isDynamic(blockCount)
                   ? "?"
                   : std::to_string(blockCount))
           << " elements tensor with "
           << (mlir::ShapedType::isDynamic(tensorCount)
                   ? "?"
                   : std::to_string(tensorCount))
           << " elements";

  int64_t rank = getDesc().getType().getShape().size();
  int64_t indices = getIndices().size();

  // OneIndexEach: The indices are the coordinate of the block's first element.
  if (indices != rank)
    return emitOpError() << "needs " << rank << " indices, got " << indices;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorReduceOp::verify() {
  mlir::Type blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();
  mlir::Type tensorElement = getSrc().getType().getElementType();

  // ElementsMatch: An access converts nothing.
  if (blockElement != tensorElement)
    return emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << blockElement << " and tensor element type " << tensorElement;

  int64_t blockCount = countElements(getDesc().getType().getShape());
  int64_t tensorCount = countElements(getSrc().getType().getShape());

  // Countable: The next rule compares the counts.
  if (mlir::ShapedType::isDynamic(blockCount) ||
      mlir::ShapedType::isDynamic(tensorCount))
    return emitOpError() << "the number of elements overflows 64 bits";

  // SameElementCount: The shapes may differ; elements pair up in row-major
  // order.
  if (blockCount != tensorCount)
    return emitOpError()
           << "descriptor block and tensor must have the same number of "
              "elements, but got descriptor block with "
           << (mlir::ShapedType::isDynamic(blockCount)
                   ? "?"
                   : std::to_string(blockCount))
           << " elements tensor with "
           << (mlir::ShapedType::isDynamic(tensorCount)
                   ? "?"
                   : std::to_string(tensorCount))
           << " elements";

  int64_t rank = getDesc().getType().getShape().size();
  int64_t indices = getIndices().size();

  // OneIndexEach: The indices are the coordinate of the block's first element.
  if (indices != rank)
    return emitOpError() << "needs " << rank << " indices, got " << indices;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorGatherOp::verify() {
  using Rules = MlirTritonGatherOpGatherRules;
  llvm::ArrayRef<int64_t> block = getDesc().getType().getShape();

  // BlockHasColumns: The x offsets index dim 0, and the y offset dim 1.
  if (block.size() < 2) {
    auto blockType = getDesc().getType().getSignlessBlockType();
    return emitOpError()
           << "descriptor block must be a 2D tensor or have more dims, but got "
           << blockType;
  }

  // BlockHasOneRow: Each x offset selects one row.
  if (block[0] != 1) {
    auto blockType = getDesc().getType().getSignlessBlockType();
    return emitOpError() << "descriptor block must have exactly 1 row, but got "
                         << blockType;
  }

  llvm::ArrayRef<int64_t> rows = getXOffsets().getType().getShape();
  llvm::ArrayRef<int64_t> result = getType().getShape();

  // OffsetsFitResult: The result starts with the dims of the x offsets.
  if (!llvm::is_contained<int64_t>({1, Rules::rowDims(block, result)},
                                   static_cast<int64_t>(rows.size()))) {
    auto rowsType = getXOffsets().getType();
    return emitOpError() << "x offsets must be a "
                         << Rules::rowDims(block, result)
                         << "D tensor, but got " << rowsType;
  }

  // ResultRank: The block's other dims follow.
  {
    int64_t dims = rows.size() + block.size() - 1;
    if (static_cast<int64_t>(result.size()) != dims) {
      auto resultType = getType();
      return emitOpError() << "result must be a " << dims
                           << "D tensor, but got " << resultType;
    }
  }

  int64_t elementBits = getNumberBits(getType().getElementType());

  // NarrowElement: The hardware gathers nothing wider.
  if (elementBits > 32)
    return emitOpError() << "TMA dtype cannot be greater than 32 bits";

  // RowForEachOffset
  if (!llvm::equal(result.take_front(rows.size()), rows)) {
    auto resultType = getType();
    std::string text;
    for (auto [index, item] : llvm::enumerate(rows)) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitOpError() << "result tensor must have as many rows as indices ("
                         << text << "), but got " << resultType;
  }

  // ColumnsOfBlock
  if (!llvm::equal(
          result.drop_front(std::min<size_t>(rows.size(), result.size())),
          block.drop_front(std::min<size_t>(1, block.size())))) {
    auto resultType = getType();
    std::string text;
    for (auto [index, item] :
         llvm::enumerate(block.drop_front(std::min<size_t>(1, block.size())))) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitOpError() << "result tensor number of columns must match block ("
                         << text << "), but got " << resultType;
  }

  bool sameElement = holdsElementsOf(getType(), getDesc().getType());

  // ElementOfBlock: An access converts nothing.
  if (!sameElement) {
    auto resultType = getType();
    auto blockElement =
        getDesc().getType().getSignlessBlockType().getElementType();
    return emitOpError() << "result tensor element type must match block ("
                         << blockElement << "), but got " << resultType;
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorScatterOp::verify() {
  using Rules = MlirTritonGatherOpGatherRules;
  llvm::ArrayRef<int64_t> block = getDesc().getType().getShape();

  // BlockHasColumns: The x offsets index dim 0, and the y offset dim 1.
  if (block.size() < 2) {
    auto blockType = getDesc().getType().getSignlessBlockType();
    return emitOpError()
           << "descriptor block must be a 2D tensor or have more dims, but got "
           << blockType;
  }

  // BlockHasOneRow: Each x offset selects one row.
  if (block[0] != 1) {
    auto blockType = getDesc().getType().getSignlessBlockType();
    return emitOpError() << "descriptor block must have exactly 1 row, but got "
                         << blockType;
  }

  llvm::ArrayRef<int64_t> rows = getXOffsets().getType().getShape();
  llvm::ArrayRef<int64_t> result = getSrc().getType().getShape();

  // OffsetsFitResult: The result starts with the dims of the x offsets.
  if (!llvm::is_contained<int64_t>({1, Rules::rowDims(block, result)},
                                   static_cast<int64_t>(rows.size()))) {
    auto rowsType = getXOffsets().getType();
    return emitOpError() << "x offsets must be a "
                         << Rules::rowDims(block, result)
                         << "D tensor, but got " << rowsType;
  }

  // ResultRank: The block's other dims follow.
  {
    int64_t dims = rows.size() + block.size() - 1;
    if (static_cast<int64_t>(result.size()) != dims) {
      auto resultType = getSrc().getType();
      return emitOpError() << "result must be a " << dims
                           << "D tensor, but got " << resultType;
    }
  }

  int64_t elementBits = getNumberBits(getSrc().getType().getElementType());

  // NarrowElement: The hardware gathers nothing wider.
  if (elementBits > 32)
    return emitOpError() << "TMA dtype cannot be greater than 32 bits";

  // RowForEachOffset
  if (!llvm::equal(result.take_front(rows.size()), rows)) {
    auto resultType = getSrc().getType();
    std::string text;
    for (auto [index, item] : llvm::enumerate(rows)) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitOpError() << "result tensor must have as many rows as indices ("
                         << text << "), but got " << resultType;
  }

  // ColumnsOfBlock
  if (!llvm::equal(
          result.drop_front(std::min<size_t>(rows.size(), result.size())),
          block.drop_front(std::min<size_t>(1, block.size())))) {
    auto resultType = getSrc().getType();
    std::string text;
    for (auto [index, item] :
         llvm::enumerate(block.drop_front(std::min<size_t>(1, block.size())))) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitOpError() << "result tensor number of columns must match block ("
                         << text << "), but got " << resultType;
  }

  bool sameElement = holdsElementsOf(getSrc().getType(), getDesc().getType());

  // ElementOfBlock: An access converts nothing.
  if (!sameElement) {
    auto resultType = getSrc().getType();
    auto blockElement =
        getDesc().getType().getSignlessBlockType().getElementType();
    return emitOpError() << "result tensor element type must match block ("
                         << blockElement << "), but got " << resultType;
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LocalLoadOp::verify() {
  mlir::Type sourceElement = getSrc().getType().getElementType();
  mlir::Type targetElement = getType().getElementType();

  // EndsHaveOneElement
  if (sourceElement != targetElement)
    return emitOpError()
           << "source and destination must have the same element type";

  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();
  llvm::ArrayRef<int64_t> target = getType().getShape();

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::ConvertLayoutOp::verify() {
  mlir::Type sourceElement = getSrc().getType().getElementType();
  mlir::Type targetElement = getType().getElementType();

  // EndsHaveOneElement
  if (sourceElement != targetElement)
    return emitOpError()
           << "source and destination must have the same element type";

  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();
  llvm::ArrayRef<int64_t> target = getType().getShape();

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LocalAllocOp::verify() {
  llvm::ArrayRef<int64_t> target = getType().getShape();
  llvm::ArrayRef<int64_t> allocShape = getType().getAllocShape();

  // AllocIsWhole: A new buffer is no view of a larger one.
  if (!llvm::equal(target, allocShape))
    return emitOpError() << "result shape and its alloc shape must match";

  bool isMutable = getType().getMutableMemory();
  bool hasSource = getSrc() != nullptr;

  // AllocGetsData: Nothing could ever be put in the buffer.
  if (!hasSource && !isMutable)
    return emitOpError()
           << "uninitialized alloc must have a mutable memdesc type";

  int64_t alignment = getAlignment() ? getAlignmentAttr().getInt() : 1;

  // AlignmentIsPower: The buffer's address is rounded up to a multiple of it.
  if (alignment <= 0 || !llvm::isPowerOf2_64(alignment))
    return emitOpError() << "alignment must be a power of two, got "
                         << alignment;

  mlir::Type sourceElement = getDataType().getElementType();
  mlir::Type targetElement = getType().getElementType();

  // EndsHaveOneElement
  if (sourceElement != targetElement)
    return emitOpError()
           << "source and destination must have the same element type";

  llvm::ArrayRef<int64_t> source = getDataType().getShape();

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LocalStoreOp::verify() {
  bool isMutable = getDst().getType().getMutableMemory();

  // TargetIsMutable
  if (!isMutable)
    return emitOpError() << "Cannot store into immutable memory";

  mlir::Type sourceElement = getSrc().getType().getElementType();
  mlir::Type targetElement = getDst().getType().getElementType();

  // EndsHaveOneElement
  if (sourceElement != targetElement)
    return emitOpError()
           << "source and destination must have the same element type";

  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();
  llvm::ArrayRef<int64_t> target = getDst().getType().getShape();

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::MemDescIndexOp::verify() {
  using Rules = MlirTritonGatherOpGatherRules;
  auto srcSource = BufferFields(getSrc().getType());
  Rules::Buffer src;
  llvm::SmallVector<int64_t> copy;
  llvm::append_range(copy, srcSource.shape);
  llvm::SmallVector<int64_t> otherCopy;
  llvm::append_range(otherCopy, srcSource.allocShape);
  llvm::SmallVector<Rules::Bit> nextCopy;
  for (const auto &item : srcSource.bits) {
    llvm::SmallVector<int64_t> furtherCopy;
    llvm::append_range(furtherCopy, item.basis);
    nextCopy.push_back(Rules::Bit{item.input, furtherCopy});
  }
  llvm::SmallVector<int64_t> furtherCopy;
  llvm::append_range(furtherCopy, srcSource.intervals);
  llvm::SmallVector<int64_t> copyZenaceno;
  llvm::append_range(copyZenaceno, srcSource.paddings);
  src = Rules::Buffer{copy, otherCopy, srcSource.element, srcSource.isMutable,
                      srcSource.layout, srcSource.layoutRank, nextCopy,
                      furtherCopy, copyZenaceno};
  auto dstSource = BufferFields(getType());
  Rules::Buffer dst;
  llvm::SmallVector<int64_t> copyCoranibe;
  llvm::append_range(copyCoranibe, dstSource.shape);
  llvm::SmallVector<int64_t> copyLibeneli;
  llvm::append_range(copyLibeneli, dstSource.allocShape);
  llvm::SmallVector<Rules::Bit> copyPinimome;
  for (const auto &item : dstSource.bits) {
    llvm::SmallVector<int64_t> copyBalalofo;
    llvm::append_range(copyBalalofo, item.basis);
    copyPinimome.push_back(Rules::Bit{item.input, copyBalalofo});
  }
  llvm::SmallVector<int64_t> copyZozodoge;
  llvm::append_range(copyZozodoge, dstSource.intervals);
  llvm::SmallVector<int64_t> copyBalalofo;
  llvm::append_range(copyBalalofo, dstSource.paddings);
  dst = Rules::Buffer{copyCoranibe, copyLibeneli, dstSource.element,
                      dstSource.isMutable, dstSource.layout,
                      dstSource.layoutRank, copyPinimome, copyZozodoge,
                      copyBalalofo};

  // ViewKeepsElement
  if (src.element != dst.element)
    return emitOpError() << "result element type must match desc element type";

  // ViewKeepsLayout
  if (src.layout != dst.layout)
    return emitOpError() << "src and result must have the same encoding";

  // IndexDropsDim
  if (static_cast<int64_t>(dst.shape.size()) !=
      static_cast<int64_t>(src.shape.size()) - 1)
    return emitOpError() << "result rank must be input rank - 1";

  // IndexIsFirst
  {
    llvm::SmallVector<int64_t> counters = Rules::counters(src);
    if (!counters.empty())
      return emitOpError()
             << "We don't allow taking memdesc_index of a memdesc_index";
  }

  // IndexKeepsShape
  if (!llvm::equal(
          dst.shape,
          llvm::ArrayRef(src.shape).drop_front(
              std::min<size_t>(1, src.shape.size()))))
    return emitOpError() << "result shape must equal to srcShape[1:]";

  // IndexTakesWhole
  if (!llvm::equal(src.allocShape, src.shape))
    return emitOpError() << "We don't support memdesc_index of a subview";

  // IndexGivesWhole
  if (!llvm::equal(dst.allocShape, dst.shape))
    return emitOpError()
           << "alloc shape must match shape for both result and src";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::MemDescSubsliceOp::verify() {
  using Rules = MlirTritonGatherOpGatherRules;
  auto srcSource = BufferFields(getSrc().getType());
  Rules::Buffer src;
  llvm::SmallVector<int64_t> copy;
  llvm::append_range(copy, srcSource.shape);
  llvm::SmallVector<int64_t> otherCopy;
  llvm::append_range(otherCopy, srcSource.allocShape);
  llvm::SmallVector<Rules::Bit> nextCopy;
  for (const auto &item : srcSource.bits) {
    llvm::SmallVector<int64_t> furtherCopy;
    llvm::append_range(furtherCopy, item.basis);
    nextCopy.push_back(Rules::Bit{item.input, furtherCopy});
  }
  llvm::SmallVector<int64_t> furtherCopy;
  llvm::append_range(furtherCopy, srcSource.intervals);
  llvm::SmallVector<int64_t> copyCoranibe;
  llvm::append_range(copyCoranibe, srcSource.paddings);
  src = Rules::Buffer{copy, otherCopy, srcSource.element, srcSource.isMutable,
                      srcSource.layout, srcSource.layoutRank, nextCopy,
                      furtherCopy, copyCoranibe};
  auto dstSource = BufferFields(getType());
  Rules::Buffer dst;
  llvm::SmallVector<int64_t> copyPinimome;
  llvm::append_range(copyPinimome, dstSource.shape);
  llvm::SmallVector<int64_t> copyZozodoge;
  llvm::append_range(copyZozodoge, dstSource.allocShape);
  llvm::SmallVector<Rules::Bit> copyBalalofo;
  for (const auto &item : dstSource.bits) {
    llvm::SmallVector<int64_t> copyDozizovo;
    llvm::append_range(copyDozizovo, item.basis);
    copyBalalofo.push_back(Rules::Bit{item.input, copyDozizovo});
  }
  llvm::SmallVector<int64_t> copyBecidoke;
  llvm::append_range(copyBecidoke, dstSource.intervals);
  llvm::SmallVector<int64_t> copyDozizovo;
  llvm::append_range(copyDozizovo, dstSource.paddings);
  dst = Rules::Buffer{copyPinimome, copyZozodoge, dstSource.element,
                      dstSource.isMutable, dstSource.layout,
                      dstSource.layoutRank, copyBalalofo, copyBecidoke,
                      copyDozizovo};

  // ViewKeepsElement
  if (src.element != dst.element)
    return emitOpError() << "result element type must match desc element type";

  // ViewKeepsLayout
  if (src.layout != dst.layout)
    return emitOpError() << "src and result must have the same encoding";

  auto starts = llvm::to_vector_of<int64_t>(getOffsets());

  // OneStartEach
  if (starts.size() != src.shape.size())
    return emitOpError() << "offsets must have the same rank as input";

  // SubsliceKeepsRank
  if (dst.shape.size() != src.shape.size())
    return emitOpError() << "result rank must equal to input rank";

  for (auto [start, part, whole] :
       llvm::zip_equal(starts, dst.shape, src.shape)) {
    // WholeDimStartsAtZero
    if (part == whole && start != 0)
      return emitOpError()
             << "A non zero offset found in a dimension that is not being "
                "split";

    // StartIsAligned: The start is XORed into each coordinate.
    {
      int64_t difference;
      if (llvm::SubOverflow<int64_t>(part, 1, difference))
        return emitOpError()
               << "cannot evaluate rule StartIsAligned: 'part - 1' overflows";
      if ((start & difference) != 0)
        return emitOpError() << "The split offset may not touch the tile";
    }

    // SubsliceIsInside
    {
      bool holds = start >= 0;
      if (holds) {
        int64_t difference;
        if (llvm::SubOverflow<int64_t>(whole, part, difference))
          return emitOpError()
                 << "cannot evaluate rule SubsliceIsInside: 'whole - part' "
                    "overflows";
        holds = start <= difference;
      }
      if (!holds)
        return emitOpError()
               << "The split offset may not exceed the source shape";
    }
  }

  // PaddedSubsliceIsOneBuffer
  if (!llvm::equal(dst.shape, src.shape) && !src.intervals.empty() &&
      src.layoutRank != static_cast<int64_t>(src.shape.size()))
    return emitOpError()
           << "SubSlice of low rank PaddedSharedEncoding from higher rank "
              "tensors is not supported yet";

  // SubsliceHasBits
  if (!llvm::equal(dst.shape, src.shape)) {
    llvm::SmallVector<Rules::Buffer, 0> items = {src};
    for (const Rules::Buffer &buffer : items) {
      if (!Rules::hasBits(buffer)) {
        llvm::SmallVector<int64_t> allocated = Rules::allocated(buffer);
        std::string text;
        for (auto [index, item] : llvm::enumerate(allocated)) {
          if (index > 0)
            text += "x";
          text += std::to_string(item);
        }
        return emitOpError()
               << "a view of " << text << " with a layout of rank "
               << buffer.layoutRank
               << " has no linear layout; it must have that rank, and its dims "
                  "must be powers of two";
      }
    }
  }

  // CTAsHoldOwnData
  if (!llvm::equal(dst.shape, src.shape)) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
        Rules::basesOf(Rules::kBlock, src.bits);
    for (llvm::ArrayRef<int64_t> basis : basesOf)
      if (Rules::isZero(basis) ||
          llvm::count_if(src.bits, [&](const Rules::Bit &b) {
            return llvm::equal(b.basis, basis);
          }) != 1)
        return emitOpError()
               << "We don't support splitting with broadcasted CTA outputs";
  }

  // CutHalves: A subslice drops the highest bits of a coordinate.
  for (auto [part, whole] : llvm::zip_equal(dst.shape, src.shape))
    if (part != whole &&
        (part <= 0 || !llvm::isPowerOf2_64(part) || whole <= 0 ||
         !llvm::isPowerOf2_64(whole)))
      return emitOpError() << "cannot split a dimension of " << whole
                           << " into parts of " << part
                           << "; both must be powers of two";

  {
    llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
        Rules::basesOf(Rules::kBlock, src.bits);
    llvm::SmallVector<llvm::SmallVector<int64_t>> basesOfValue =
        Rules::basesOf(Rules::kOffset, src.bits);
    for (auto [d, part, whole] : llvm::enumerate(dst.shape, src.shape)) {
      for (int64_t k = Rules::log2(part), kEnd = Rules::log2(whole); k < kEnd;
           ++k) {
        // CutSparesSwizzle
        {
          bool crosses = false;
          for (llvm::ArrayRef<int64_t> b : basesOf) {
            if (d >= b.size())
              return emitOpError()
                     << "cannot evaluate rule CutSparesSwizzle: 'b[d]' is out "
                        "of range";
            if (k < 0)
              return emitOpError()
                     << "cannot evaluate rule CutSparesSwizzle: 'b[d] >> k' "
                        "shifts by a negative count";
            if (((b[d] >> k) & 1) == 1) {
              crosses = true;
              break;
            }
          }
          if (!crosses) {
            if (k < 0)
              return emitOpError()
                     << "cannot evaluate rule CutSparesSwizzle: '1 << k' "
                        "shifts by a negative count";
            if (!llvm::is_contained(
                    basesOfValue,
                    Rules::along(d, static_cast<int64_t>(1) << k,
                                 dst.shape.size())))
              return emitOpError()
                     << "We don't support splitting along the swizzling "
                        "pattern";
          }
        }

        // CutSparesCTAs
        if (k < 0)
          return emitOpError()
                 << "cannot evaluate rule CutSparesCTAs: '1 << k' shifts by a "
                    "negative count";
        if (!llvm::is_contained(
                basesOfValue,
                Rules::along(d, static_cast<int64_t>(1) << k,
                             dst.shape.size())))
          return emitOpError()
                 << "We don't support splitting along CTA dimensions";
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::MemDescTransOp::verify() {
  using Rules = MlirTritonGatherOpGatherRules;
  llvm::StringRef fault;
  auto srcSource = BufferFields(getSrc().getType());
  Rules::Buffer src;
  llvm::SmallVector<int64_t> copy;
  llvm::append_range(copy, srcSource.shape);
  llvm::SmallVector<int64_t> otherCopy;
  llvm::append_range(otherCopy, srcSource.allocShape);
  llvm::SmallVector<Rules::Bit> nextCopy;
  for (const auto &item : srcSource.bits) {
    llvm::SmallVector<int64_t> furtherCopy;
    llvm::append_range(furtherCopy, item.basis);
    nextCopy.push_back(Rules::Bit{item.input, furtherCopy});
  }
  llvm::SmallVector<int64_t> furtherCopy;
  llvm::append_range(furtherCopy, srcSource.intervals);
  llvm::SmallVector<int64_t> copyCoranibe;
  llvm::append_range(copyCoranibe, srcSource.paddings);
  src = Rules::Buffer{copy, otherCopy, srcSource.element, srcSource.isMutable,
                      srcSource.layout, srcSource.layoutRank, nextCopy,
                      furtherCopy, copyCoranibe};
  auto dstSource = BufferFields(getType());
  Rules::Buffer dst;
  llvm::SmallVector<int64_t> copyPinimome;
  llvm::append_range(copyPinimome, dstSource.shape);
  llvm::SmallVector<int64_t> copyZozodoge;
  llvm::append_range(copyZozodoge, dstSource.allocShape);
  llvm::SmallVector<Rules::Bit> copyBalalofo;
  for (const auto &item : dstSource.bits) {
    llvm::SmallVector<int64_t> copyDozizovo;
    llvm::append_range(copyDozizovo, item.basis);
    copyBalalofo.push_back(Rules::Bit{item.input, copyDozizovo});
  }
  llvm::SmallVector<int64_t> copyBecidoke;
  llvm::append_range(copyBecidoke, dstSource.intervals);
  llvm::SmallVector<int64_t> copyDozizovo;
  llvm::append_range(copyDozizovo, dstSource.paddings);
  dst = Rules::Buffer{copyPinimome, copyZozodoge, dstSource.element,
                      dstSource.isMutable, dstSource.layout,
                      dstSource.layoutRank, copyBalalofo, copyBecidoke,
                      copyDozizovo};

  // ViewKeepsElement
  if (src.element != dst.element)
    return emitOpError() << "result element type must match desc element type";

  auto order = llvm::to_vector_of<int64_t>(getOrder());

  // OrderHasViewRank
  if (order.size() != src.shape.size())
    return emitOpError()
           << "order must have the same size as the rank of the operand";

  // OrderIsPermutation: An order lists each dim once, fastest first.
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(order);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(sorted, llvm::seq<int64_t>(sorted.size())))
      return emitOpError()
             << "order must be a permutation of 0..(rank-1), but was [" << order
             << "]";
  }

  // TransPermutesShape
  {
    std::optional permuted = Rules::permuted(src.shape, order, fault);
    if (!permuted)
      return emitOpError() << "cannot evaluate rule TransPermutesShape: "
                           << fault;
    bool holds = llvm::equal(dst.shape, *permuted);
    if (holds) {
      llvm::SmallVector<int64_t> alloc;
      llvm::SmallVector<int64_t> counters = Rules::counters(src);
      llvm::append_range(alloc, counters);
      llvm::SmallVector<int64_t> allocated = Rules::allocated(src);
      std::optional permutedValue = Rules::permuted(allocated, order, fault);
      if (!permutedValue)
        return emitOpError() << "cannot evaluate rule TransPermutesShape: "
                             << fault;
      llvm::append_range(alloc, *permutedValue);
      holds = llvm::equal(dst.allocShape, alloc);
    }
    if (!holds) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(*permuted)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      llvm::SmallVector<int64_t> alloc;
      llvm::SmallVector<int64_t> counters = Rules::counters(src);
      llvm::append_range(alloc, counters);
      llvm::SmallVector<int64_t> allocated = Rules::allocated(src);
      std::optional permutedValue = Rules::permuted(allocated, order, fault);
      if (!permutedValue)
        return emitOpError() << "cannot evaluate rule TransPermutesShape: "
                             << fault;
      llvm::append_range(alloc, *permutedValue);
      std::string allocText;
      for (auto [index, item] : llvm::enumerate(alloc)) {
        if (index > 0)
          allocText += "x";
        allocText += std::to_string(item);
      }
      return emitOpError() << "the result must have the shape " << text
                           << " and the alloc shape " << allocText;
    }
  }

  // ViewKeepsMutability
  if (src.isMutable != dst.isMutable)
    return emitOpError() << "src and result must both be mutable, or neither";

  // ViewKeepsPadding: The bases count no padding.
  if (!llvm::equal(src.intervals, dst.intervals) ||
      !llvm::equal(src.paddings, dst.paddings))
    return emitOpError() << "src and result must have the same padding";

  // TransHasBits
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(order);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(order, sorted) || src.layout != dst.layout) {
      llvm::SmallVector<Rules::Buffer, 0> items = {src, dst};
      for (const Rules::Buffer &buffer : items) {
        if (!Rules::hasBits(buffer)) {
          llvm::SmallVector<int64_t> allocated = Rules::allocated(buffer);
          std::string text;
          for (auto [index, item] : llvm::enumerate(allocated)) {
            if (index > 0)
              text += "x";
            text += std::to_string(item);
          }
          return emitOpError()
                 << "a view of " << text << " with a layout of rank "
                 << buffer.layoutRank
                 << " has no linear layout; it must have that rank, and its "
                    "dims must be powers of two";
        }
      }
    }
  }

  // TransPermutesBases
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(order);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(order, sorted) || src.layout != dst.layout) {
      llvm::SmallVector<int64_t> items = {Rules::kOffset, Rules::kBlock};
      for (int64_t which : items) {
        llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
            Rules::basesOf(which, dst.bits);
        llvm::SmallVector<llvm::SmallVector<int64_t>> wanted;
        llvm::SmallVector<llvm::SmallVector<int64_t>> basesOfValue =
            Rules::basesOf(which, src.bits);
        for (llvm::ArrayRef<int64_t> b : basesOfValue) {
          std::optional permuted = Rules::permuted(b, order, fault);
          if (!permuted)
            return emitOpError() << "cannot evaluate rule TransPermutesBases: "
                                 << fault;
          wanted.push_back(*permuted);
        }
        if (!llvm::equal(basesOf, wanted)) {
          std::string text;
          for (auto [index, item] : llvm::enumerate(basesOf)) {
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
          std::string wantedText;
          for (auto [index, item] : llvm::enumerate(wanted)) {
            if (index > 0)
              wantedText += ", ";
            wantedText += "[";
            for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
              if (otherIndex > 0)
                wantedText += ", ";
              wantedText += std::to_string(otherItem);
            }
            wantedText += "]";
          }
          return emitOpError()
                 << "the result does not have the transposed layout of the "
                    "source: its "
                 << Rules::inputRow(which).spelling << " bases are [" << text
                 << "], not [" << wantedText << "]";
        }
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::MemDescReshapeOp::verify() {
  using Rules = MlirTritonGatherOpGatherRules;
  llvm::StringRef fault;
  auto srcSource = BufferFields(getSrc().getType());
  Rules::Buffer src;
  llvm::SmallVector<int64_t> copy;
  llvm::append_range(copy, srcSource.shape);
  llvm::SmallVector<int64_t> otherCopy;
  llvm::append_range(otherCopy, srcSource.allocShape);
  llvm::SmallVector<Rules::Bit> nextCopy;
  for (const auto &item : srcSource.bits) {
    llvm::SmallVector<int64_t> furtherCopy;
    llvm::append_range(furtherCopy, item.basis);
    nextCopy.push_back(Rules::Bit{item.input, furtherCopy});
  }
  llvm::SmallVector<int64_t> furtherCopy;
  llvm::append_range(furtherCopy, srcSource.intervals);
  llvm::SmallVector<int64_t> copyZenaceno;
  llvm::append_range(copyZenaceno, srcSource.paddings);
  src = Rules::Buffer{copy, otherCopy, srcSource.element, srcSource.isMutable,
                      srcSource.layout, srcSource.layoutRank, nextCopy,
                      furtherCopy, copyZenaceno};
  auto dstSource = BufferFields(getType());
  Rules::Buffer dst;
  llvm::SmallVector<int64_t> copyCoranibe;
  llvm::append_range(copyCoranibe, dstSource.shape);
  llvm::SmallVector<int64_t> copyLibeneli;
  llvm::append_range(copyLibeneli, dstSource.allocShape);
  llvm::SmallVector<Rules::Bit> copyPinimome;
  for (const auto &item : dstSource.bits) {
    llvm::SmallVector<int64_t> copyBalalofo;
    llvm::append_range(copyBalalofo, item.basis);
    copyPinimome.push_back(Rules::Bit{item.input, copyBalalofo});
  }
  llvm::SmallVector<int64_t> copyZozodoge;
  llvm::append_range(copyZozodoge, dstSource.intervals);
  llvm::SmallVector<int64_t> copyBalalofo;
  llvm::append_range(copyBalalofo, dstSource.paddings);
  dst = Rules::Buffer{copyCoranibe, copyLibeneli, dstSource.element,
                      dstSource.isMutable, dstSource.layout,
                      dstSource.layoutRank, copyPinimome, copyZozodoge,
                      copyBalalofo};

  // ViewKeepsElement
  if (src.element != dst.element)
    return emitOpError() << "result element type must match desc element type";

  // ReshapeTakesWhole
  {
    llvm::SmallVector<int64_t> allocated = Rules::allocated(src);
    if (!llvm::equal(allocated, src.shape))
      return emitOpError() << "NYI: memdesc_reshape of memdesc_subslice";
  }

  // ReshapeHasBits
  {
    llvm::SmallVector<Rules::Buffer, 0> items = {src, dst};
    for (const Rules::Buffer &buffer : items) {
      if (!Rules::hasBits(buffer)) {
        llvm::SmallVector<int64_t> allocated = Rules::allocated(buffer);
        std::string text;
        for (auto [index, item] : llvm::enumerate(allocated)) {
          if (index > 0)
            text += "x";
          text += std::to_string(item);
        }
        return emitOpError()
               << "a view of " << text << " with a layout of rank "
               << buffer.layoutRank
               << " has no linear layout; it must have that rank, and its dims "
                  "must be powers of two";
      }
    }
  }

  // ReshapeKeepsCount
  {
    int64_t sum = 0;
    for (int64_t n : src.shape)
      sum += Rules::log2(n);
    int64_t log2Sum = 0;
    for (int64_t n : dst.shape)
      log2Sum += Rules::log2(n);
    if (sum != log2Sum)
      return emitOpError()
             << "number of src and dst elements of reshape must be the same";
  }

  // ReshapeGivesWhole
  {
    llvm::SmallVector<int64_t> joined;
    llvm::SmallVector<int64_t> counters = Rules::counters(src);
    llvm::append_range(joined, counters);
    llvm::append_range(joined, dst.shape);
    if (!llvm::equal(dst.allocShape, joined)) {
      llvm::SmallVector<int64_t> countersJoined;
      llvm::append_range(countersJoined, counters);
      llvm::append_range(countersJoined, dst.shape);
      std::string text;
      for (auto [index, item] : llvm::enumerate(countersJoined)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      return emitOpError() << "the result must have the alloc shape " << text;
    }
  }

  // ViewKeepsMutability
  if (src.isMutable != dst.isMutable)
    return emitOpError() << "src and result must both be mutable, or neither";

  // ViewKeepsPadding: The bases count no padding.
  if (!llvm::equal(src.intervals, dst.intervals) ||
      !llvm::equal(src.paddings, dst.paddings))
    return emitOpError() << "src and result must have the same padding";

  // ReshapeKeepsBases
  {
    llvm::SmallVector<int64_t> items = {Rules::kOffset, Rules::kBlock};
    for (int64_t which : items) {
      std::optional flatBases = Rules::flatBases(which, src, fault);
      if (!flatBases)
        return emitOpError() << "cannot evaluate rule ReshapeKeepsBases: "
                             << fault;
      std::optional flatBasesValue = Rules::flatBases(which, dst, fault);
      if (!flatBasesValue)
        return emitOpError() << "cannot evaluate rule ReshapeKeepsBases: "
                             << fault;
      if (!llvm::equal(*flatBases, *flatBasesValue)) {
        llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
            Rules::basesOf(which, dst.bits);
        std::string text;
        for (auto [index, item] : llvm::enumerate(basesOf)) {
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
        llvm::SmallVector<llvm::SmallVector<int64_t>> basesOfValue =
            Rules::basesOf(which, src.bits);
        std::string basesOfText;
        for (auto [index, item] : llvm::enumerate(basesOfValue)) {
          if (index > 0)
            basesOfText += ", ";
          basesOfText += "[";
          for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
            if (otherIndex > 0)
              basesOfText += ", ";
            basesOfText += std::to_string(otherItem);
          }
          basesOfText += "]";
        }
        return emitOpError()
               << "the result does not have the reshaped layout of the source: "
                  "its "
               << Rules::inputRow(which).spelling << " bases are [" << text
               << "], and those of the source are [" << basesOfText << "]";
      }
    }
  }

  return mlir::success();
}
