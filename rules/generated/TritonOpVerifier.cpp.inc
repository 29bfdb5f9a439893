// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirTritonMakeTensorDescOpMakeDescriptorRules {
  // How many dims the result leaves for the x offsets.
  static int64_t rowDims(llvm::ArrayRef<int64_t> block,
                         llvm::ArrayRef<int64_t> result) {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  }
};
} // namespace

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
  using Rules = MlirTritonMakeTensorDescOpMakeDescriptorRules;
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
  {
    llvm::SmallVector<int64_t> items = {1, Rules::rowDims(block, result)};
    if (!llvm::is_contained(items, static_cast<int64_t>(rows.size()))) {
      auto rowsType = getXOffsets().getType();
      return emitOpError() << "x offsets must be a "
                           << Rules::rowDims(block, result)
                           << "D tensor, but got " << rowsType;
    }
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
  using Rules = MlirTritonMakeTensorDescOpMakeDescriptorRules;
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
  {
    llvm::SmallVector<int64_t> items = {1, Rules::rowDims(block, result)};
    if (!llvm::is_contained(items, static_cast<int64_t>(rows.size()))) {
      auto rowsType = getXOffsets().getType();
      return emitOpError() << "x offsets must be a "
                           << Rules::rowDims(block, result)
                           << "D tensor, but got " << rowsType;
    }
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
