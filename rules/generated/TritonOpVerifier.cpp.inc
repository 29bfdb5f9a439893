// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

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
  int64_t rank = getDesc().getType().getShape().size();
  int64_t indices = getIndices().size();
  int64_t blockCount = countElements(getDesc().getType().getShape());
  int64_t tensorCount = countElements(getType().getShape());
  bool sameElement = holdsElementsOf(getType(), getDesc().getType());
  auto blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();
  auto tensorElement = getType().getElementType();

  // SameElementType: An access converts nothing.
  if (!sameElement)
    return emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << blockElement << " and tensor element type " << tensorElement;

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

  // OneIndexEach: The indices are the coordinate of the block's first element.
  if (indices != rank)
    return emitOpError() << "needs " << rank << " indices, got " << indices;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorStoreOp::verify() {
  int64_t rank = getDesc().getType().getShape().size();
  int64_t indices = getIndices().size();
  int64_t blockCount = countElements(getDesc().getType().getShape());
  int64_t tensorCount = countElements(getSrc().getType().getShape());
  bool sameElement = holdsElementsOf(getSrc().getType(), getDesc().getType());
  auto blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();
  auto tensorElement = getSrc().getType().getElementType();

  // SameElementType: An access converts nothing.
  if (!sameElement)
    return emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << blockElement << " and tensor element type " << tensorElement;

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

  // OneIndexEach: The indices are the coordinate of the block's first element.
  if (indices != rank)
    return emitOpError() << "needs " << rank << " indices, got " << indices;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorReduceOp::verify() {
  int64_t rank = getDesc().getType().getShape().size();
  int64_t indices = getIndices().size();
  int64_t blockCount = countElements(getDesc().getType().getShape());
  int64_t tensorCount = countElements(getSrc().getType().getShape());
  bool sameElement = holdsElementsOf(getSrc().getType(), getDesc().getType());
  auto blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();
  auto tensorElement = getSrc().getType().getElementType();

  // SameElementType: An access converts nothing.
  if (!sameElement)
    return emitOpError()
           << "descriptor block and tensor element types must match, but got "
              "descriptor element type "
           << blockElement << " and tensor element type " << tensorElement;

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

  // OneIndexEach: The indices are the coordinate of the block's first element.
  if (indices != rank)
    return emitOpError() << "needs " << rank << " indices, got " << indices;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorGatherOp::verify() {
  llvm::ArrayRef<int64_t> block = getDesc().getType().getShape();
  llvm::ArrayRef<int64_t> rows = getXOffsets().getType().getShape();
  llvm::ArrayRef<int64_t> result = getType().getShape();
  int64_t elementBits = getNumberBits(getType().getElementType());
  bool sameElement = holdsElementsOf(getType(), getDesc().getType());
  auto blockType = getDesc().getType().getSignlessBlockType();
  auto rowsType = getXOffsets().getType();
  auto resultType = getType();
  auto blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();

  // How many dims the result leaves for the x offsets.
  auto rowDims = [&]() -> int64_t {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  };

  // BlockHasColumns: The x offsets index dim 0, and the y offset dim 1.
  if (block.size() < 2)
    return emitOpError()
           << "descriptor block must be a 2D tensor or have more dims, but got "
           << blockType;

  // BlockHasOneRow: Each x offset selects one row.
  if (block[0] != 1)
    return emitOpError() << "descriptor block must have exactly 1 row, but got "
                         << blockType;

  // OffsetsFitResult: The result starts with the dims of the x offsets.
  {
    llvm::SmallVector<int64_t> items = {1, rowDims()};
    if (!llvm::is_contained(items, static_cast<int64_t>(rows.size())))
      return emitOpError() << "x offsets must be a " << rowDims()
                           << "D tensor, but got " << rowsType;
  }

  // ResultRank: The block's other dims follow.
  if (result.size() != rows.size() + block.size() - 1)
    return emitOpError() << "result must be a "
                         << rows.size() + block.size() - 1
                         << "D tensor, but got " << resultType;

  // NarrowElement: The hardware gathers nothing wider.
  if (elementBits > 32)
    return emitOpError() << "TMA dtype cannot be greater than 32 bits";

  // RowForEachOffset
  if (!llvm::equal(result.take_front(rows.size()), rows)) {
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

  // ElementOfBlock: An access converts nothing.
  if (!sameElement)
    return emitOpError() << "result tensor element type must match block ("
                         << blockElement << "), but got " << resultType;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::DescriptorScatterOp::verify() {
  llvm::ArrayRef<int64_t> block = getDesc().getType().getShape();
  llvm::ArrayRef<int64_t> rows = getXOffsets().getType().getShape();
  llvm::ArrayRef<int64_t> result = getSrc().getType().getShape();
  int64_t elementBits = getNumberBits(getSrc().getType().getElementType());
  bool sameElement = holdsElementsOf(getSrc().getType(), getDesc().getType());
  auto blockType = getDesc().getType().getSignlessBlockType();
  auto rowsType = getXOffsets().getType();
  auto resultType = getSrc().getType();
  auto blockElement =
      getDesc().getType().getSignlessBlockType().getElementType();

  // How many dims the result leaves for the x offsets.
  auto rowDims = [&]() -> int64_t {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  };

  // BlockHasColumns: The x offsets index dim 0, and the y offset dim 1.
  if (block.size() < 2)
    return emitOpError()
           << "descriptor block must be a 2D tensor or have more dims, but got "
           << blockType;

  // BlockHasOneRow: Each x offset selects one row.
  if (block[0] != 1)
    return emitOpError() << "descriptor block must have exactly 1 row, but got "
                         << blockType;

  // OffsetsFitResult: The result starts with the dims of the x offsets.
  {
    llvm::SmallVector<int64_t> items = {1, rowDims()};
    if (!llvm::is_contained(items, static_cast<int64_t>(rows.size())))
      return emitOpError() << "x offsets must be a " << rowDims()
                           << "D tensor, but got " << rowsType;
  }

  // ResultRank: The block's other dims follow.
  if (result.size() != rows.size() + block.size() - 1)
    return emitOpError() << "result must be a "
                         << rows.size() + block.size() - 1
                         << "D tensor, but got " << resultType;

  // NarrowElement: The hardware gathers nothing wider.
  if (elementBits > 32)
    return emitOpError() << "TMA dtype cannot be greater than 32 bits";

  // RowForEachOffset
  if (!llvm::equal(result.take_front(rows.size()), rows)) {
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

  // ElementOfBlock: An access converts nothing.
  if (!sameElement)
    return emitOpError() << "result tensor element type must match block ("
                         << blockElement << "), but got " << resultType;

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LocalLoadOp::verify() {
  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();
  llvm::ArrayRef<int64_t> target = getType().getShape();
  bool sameElement =
      getSrc().getType().getElementType() == getType().getElementType();

  // MoveKeepsElement
  if (!sameElement)
    return emitOpError()
           << "source and destination must have the same element type";

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::ConvertLayoutOp::verify() {
  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();
  llvm::ArrayRef<int64_t> target = getType().getShape();
  bool sameElement =
      getSrc().getType().getElementType() == getType().getElementType();

  // MoveKeepsElement
  if (!sameElement)
    return emitOpError()
           << "source and destination must have the same element type";

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LocalAllocOp::verify() {
  llvm::ArrayRef<int64_t> source = getDataType().getShape();
  llvm::ArrayRef<int64_t> target = getType().getShape();
  bool sameElement =
      getDataType().getElementType() == getType().getElementType();
  bool isMutable = getType().getMutableMemory();
  bool hasSource = getSrc() != nullptr;
  llvm::ArrayRef<int64_t> allocShape = getType().getAllocShape();
  int64_t alignment = getAlignment() ? getAlignmentAttr().getInt() : 1;

  // AllocIsWhole: A new buffer is no view of a larger one.
  if (!llvm::equal(target, allocShape))
    return emitOpError() << "result shape and its alloc shape must match";

  // AllocGetsData: Nothing could ever be put in the buffer.
  if (!hasSource && !isMutable)
    return emitOpError()
           << "uninitialized alloc must have a mutable memdesc type";

  // AlignmentIsPower: The buffer's address is rounded up to a multiple of it.
  if (alignment <= 0 || !llvm::isPowerOf2_64(alignment))
    return emitOpError() << "alignment must be a power of two, got "
                         << alignment;

  // MoveKeepsElement
  if (!sameElement)
    return emitOpError()
           << "source and destination must have the same element type";

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}

mlir::LogicalResult mlir::triton::gpu::LocalStoreOp::verify() {
  llvm::ArrayRef<int64_t> source = getSrc().getType().getShape();
  llvm::ArrayRef<int64_t> target = getDst().getType().getShape();
  bool sameElement = getSrc().getType().getElementType() ==
                     getDst().getType().getElementType();
  bool isMutable = getDst().getType().getMutableMemory();

  // TargetIsMutable
  if (!isMutable)
    return emitOpError() << "Cannot store into immutable memory";

  // MoveKeepsElement
  if (!sameElement)
    return emitOpError()
           << "source and destination must have the same element type";

  // MoveKeepsShape
  if (!llvm::equal(source, target))
    return emitOpError() << "source shape [" << source
                         << "] must match destination shape [" << target << "]";

  return mlir::success();
}
