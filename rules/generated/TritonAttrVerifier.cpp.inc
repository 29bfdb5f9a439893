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

  // ValidElement: The block is read as a tensor.
  if (!elementIsValid)
    return emitError() << "a tensor cannot hold " << elementType;

  return mlir::success();
}
