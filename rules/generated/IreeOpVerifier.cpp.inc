// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

mlir::LogicalResult mlir::iree::SetEncodingOp::verify() {
  llvm::ArrayRef<int64_t> plainShape = getSource().getType().getShape();
  bool plainHasEncoding = getSource().getType().getEncoding() != nullptr;
  llvm::ArrayRef<int64_t> shape = getType().getShape();
  bool hasValidEncoding = hasEncoding<SerializableAttr>(getType());
  bool sameElementType = haveOneElementType(*this);
  bool isResolved = !hasEncoding<EncodingAttr>(getType());
  llvm::ArrayRef<int64_t> iterationSizes = iterationSizesOf(getType());
  int64_t encodingValues = getEncodingDims().size();

  auto dynamicCount = [&](llvm::ArrayRef<int64_t> sizes) -> int64_t {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  };

  // SourceIsPlain
  if (plainHasEncoding)
    return emitOpError()
           << "source of set_encoding op cannot have a tensor encoding";

  // ResultIsEncoded: A valid encoding implements SerializableAttr.
  if (!hasValidEncoding)
    return emitOpError()
           << "result of set_encoding op expected to have a valid tensor "
              "encoding";

  // SameRank
  if (plainShape.size() != shape.size())
    return emitOpError() << "cannot change the rank of the tensor";

  for (auto [a, b] : llvm::zip_equal(plainShape, shape)) {
    // SameShape: An encoded type keeps its logical shape until it is
    // materialized.
    if (!mlir::ShapedType::isDynamic(a) && !mlir::ShapedType::isDynamic(b) &&
        a != b)
      return emitOpError()
             << "expected to preserve the logical shape of the tensor";
  }

  // EncodingHasSizes: A layout no longer knows the iteration sizes.
  if (!isResolved && encodingValues != dynamicCount(iterationSizes))
    return emitOpError() << "encoding expects " << dynamicCount(iterationSizes)
                         << " dynamic encoding dimension(s), but "
                         << encodingValues << " provided";

  // SameElementType: The ops only move elements.
  if (!sameElementType)
    return emitOpError() << "cannot change the element type of the tensor";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::UnsetEncodingOp::verify() {
  llvm::ArrayRef<int64_t> plainShape = getType().getShape();
  bool plainHasEncoding = getType().getEncoding() != nullptr;
  llvm::ArrayRef<int64_t> shape = getSource().getType().getShape();
  bool hasValidEncoding = hasEncoding<SerializableAttr>(getSource().getType());
  bool sameElementType = haveOneElementType(*this);
  int64_t shapeValues = getResultDims().size();
  bool isResolved = !hasEncoding<EncodingAttr>(getSource().getType());
  llvm::ArrayRef<int64_t> iterationSizes =
      iterationSizesOf(getSource().getType());
  int64_t encodingValues = getEncodingDims().size();

  auto dynamicCount = [&](llvm::ArrayRef<int64_t> sizes) -> int64_t {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  };

  // ResultIsPlain
  if (plainHasEncoding)
    return emitOpError()
           << "result of unset_encoding op cannot have a tensor encoding";

  // SourceIsEncoded: A valid encoding implements SerializableAttr.
  if (!hasValidEncoding)
    return emitOpError()
           << "source of unset_encoding op expected to have a valid tensor "
              "encoding";

  // SameRank
  if (plainShape.size() != shape.size())
    return emitOpError() << "cannot change the rank of the tensor";

  for (auto [a, b] : llvm::zip_equal(plainShape, shape)) {
    // SameShape: An encoded type keeps its logical shape until it is
    // materialized.
    if (!mlir::ShapedType::isDynamic(a) && !mlir::ShapedType::isDynamic(b) &&
        a != b)
      return emitOpError()
             << "expected to preserve the logical shape of the tensor";
  }

  // ResultHasSizes
  if (shapeValues != dynamicCount(plainShape))
    return emitOpError() << "result type set has " << dynamicCount(plainShape)
                         << " dynamic dimensions but only " << shapeValues
                         << " dimension values are attached";

  // EncodingHasSizes: A layout no longer knows the iteration sizes.
  if (!isResolved && encodingValues != dynamicCount(iterationSizes))
    return emitOpError() << "encoding expects " << dynamicCount(iterationSizes)
                         << " dynamic encoding dimension(s), but "
                         << encodingValues << " provided";

  // SameElementType: The ops only move elements.
  if (!sameElementType)
    return emitOpError() << "cannot change the element type of the tensor";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::SizeOfOp::verify() {
  llvm::ArrayRef<int64_t> shape = getTensorType().getShape();
  int64_t shapeValues = getDims().size();

  auto dynamicCount = [&](llvm::ArrayRef<int64_t> sizes) -> int64_t {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  };

  // TensorHasSizes
  if (shapeValues != dynamicCount(shape))
    return emitOpError() << "tensor type has " << dynamicCount(shape)
                         << " dynamic dimensions but only " << shapeValues
                         << " dimension values are attached";

  return mlir::success();
}
