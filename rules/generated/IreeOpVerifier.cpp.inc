// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after the op's class, in the op's namespace or outside any.

namespace {
struct MlirIreeSetEncodingOpSetEncodingRules {
  static mlir::Type elementOf(mlir::Type type) {
    if (llvm::isa<mlir::TensorType, mlir::BaseMemRefType, mlir::VectorType>(type))
      return llvm::cast<mlir::ShapedType>(type).getElementType();
    return type;
  }

  static int64_t dynamicCount(llvm::ArrayRef<int64_t> sizes) {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  }
};
} // namespace

mlir::LogicalResult mlir::iree::SetEncodingOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  mlir::Type plain = getSource().getType();

  // PlainSource
  if (llvm::isa<mlir::RankedTensorType>(plain) &&
      llvm::cast<mlir::RankedTensorType>(plain).getEncoding() != nullptr)
    return emitOpError()
           << "source of set_encoding op cannot have a tensor encoding";

  bool hasValidEncoding = hasEncoding<SerializableAttr>(getType());

  // ResultIsEncoded: A valid encoding implements SerializableAttr.
  if (!hasValidEncoding)
    return emitOpError()
           << "result of set_encoding op expected to have a valid tensor "
              "encoding";

  llvm::ArrayRef<int64_t> plainShape = getSource().getType().getShape();
  llvm::ArrayRef<int64_t> shape = getType().getShape();

  // SameRank
  if (plainShape.size() != shape.size())
    return emitOpError() << "cannot change the rank of the tensor";

  // SameShape: An encoded type keeps its logical shape until it is
  // materialized.
  for (auto [a, b] : llvm::zip_equal(plainShape, shape))
    if (!mlir::ShapedType::isDynamic(a) && !mlir::ShapedType::isDynamic(b) &&
        a != b)
      return emitOpError()
             << "expected to preserve the logical shape of the tensor";

  bool isResolved = !hasEncoding<EncodingAttr>(getType());
  llvm::ArrayRef<int64_t> iterationSizes = iterationSizesOf(getType());
  int64_t encodingValues = getEncodingDims().size();

  // EncodingHasSizes: A layout no longer knows the iteration sizes.
  if (!isResolved && encodingValues != Rules::dynamicCount(iterationSizes))
    return emitOpError() << "encoding expects "
                         << Rules::dynamicCount(iterationSizes)
                         << " dynamic encoding dimension(s), but "
                         << encodingValues << " provided";

  mlir::Type encoded = getType();

  // SameElement: The ops only move elements.
  if (Rules::elementOf(plain) != Rules::elementOf(encoded))
    return emitOpError() << "cannot change the element type of the tensor";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::UnsetEncodingOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  mlir::Type plain = getType();

  // PlainResult
  if (llvm::isa<mlir::RankedTensorType>(plain) &&
      llvm::cast<mlir::RankedTensorType>(plain).getEncoding() != nullptr)
    return emitOpError()
           << "result of unset_encoding op cannot have a tensor encoding";

  bool hasValidEncoding = hasEncoding<SerializableAttr>(getSource().getType());

  // SourceIsEncoded: A valid encoding implements SerializableAttr.
  if (!hasValidEncoding)
    return emitOpError()
           << "source of unset_encoding op expected to have a valid tensor "
              "encoding";

  llvm::ArrayRef<int64_t> plainShape = getType().getShape();
  llvm::ArrayRef<int64_t> shape = getSource().getType().getShape();

  // SameRank
  if (plainShape.size() != shape.size())
    return emitOpError() << "cannot change the rank of the tensor";

  // SameShape: An encoded type keeps its logical shape until it is
  // materialized.
  for (auto [a, b] : llvm::zip_equal(plainShape, shape))
    if (!mlir::ShapedType::isDynamic(a) && !mlir::ShapedType::isDynamic(b) &&
        a != b)
      return emitOpError()
             << "expected to preserve the logical shape of the tensor";

  int64_t shapeValues = getResultDims().size();

  // ResultHasSizes
  if (shapeValues != Rules::dynamicCount(plainShape))
    return emitOpError() << "result type set has "
                         << Rules::dynamicCount(plainShape)
                         << " dynamic dimensions but only " << shapeValues
                         << " dimension values are attached";

  bool isResolved = !hasEncoding<EncodingAttr>(getSource().getType());
  llvm::ArrayRef<int64_t> iterationSizes =
      iterationSizesOf(getSource().getType());
  int64_t encodingValues = getEncodingDims().size();

  // EncodingHasSizes: A layout no longer knows the iteration sizes.
  if (!isResolved && encodingValues != Rules::dynamicCount(iterationSizes))
    return emitOpError() << "encoding expects "
                         << Rules::dynamicCount(iterationSizes)
                         << " dynamic encoding dimension(s), but "
                         << encodingValues << " provided";

  mlir::Type encoded = getSource().getType();

  // SameElement: The ops only move elements.
  if (Rules::elementOf(plain) != Rules::elementOf(encoded))
    return emitOpError() << "cannot change the element type of the tensor";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::SizeOfOp::verify() {
  using Rules = MlirIreeSetEncodingOpSetEncodingRules;
  llvm::ArrayRef<int64_t> shape = getTensorType().getShape();
  int64_t shapeValues = getDims().size();

  // TensorHasSizes
  if (shapeValues != Rules::dynamicCount(shape))
    return emitOpError() << "tensor type has " << Rules::dynamicCount(shape)
                         << " dynamic dimensions but only " << shapeValues
                         << " dimension values are attached";

  return mlir::success();
}
