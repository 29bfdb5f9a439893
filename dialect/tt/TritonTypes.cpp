//===- TritonTypes.cpp - Pointers and tensor descriptors ------------------===//

#include "TritonTypes.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton;

#define GET_TYPEDEF_CLASSES
#include "TritonTypes.cpp.inc"

void TritonDialect::registerTypes() {
  addTypes<
#define GET_TYPEDEF_LIST
#include "TritonTypes.cpp.inc"
      >();
}

LogicalResult PointerType::verify(function_ref<InFlightDiagnostic()> emitError,
                                  Type pointeeType, int /*addressSpace*/) {
  if (isa<RankedTensorType>(pointeeType))
    return emitError() << "pointer types cannot point to ranked tensor types";
  return success();
}

RankedTensorType TensorDescType::getSignlessBlockType() const {
  Type element = getElementType();
  if (auto integer = dyn_cast<IntegerType>(element))
    element = IntegerType::get(getContext(), integer.getWidth());
  return RankedTensorType::get(getShape(), element);
}

Type TensorDescType::parse(AsmParser &parser) {
  SMLoc loc = parser.getCurrentLocation();
  SmallVector<int64_t> shape;
  Type elementType;
  Attribute sharedLayout;
  if (parser.parseLess() ||
      parser.parseDimensionList(shape, /*allowDynamic=*/false) ||
      parser.parseType(elementType) ||
      (succeeded(parser.parseOptionalComma()) &&
       parser.parseAttribute(sharedLayout)) ||
      parser.parseGreater())
    return {};
  return parser.getChecked<TensorDescType>(loc, parser.getContext(), shape,
                                           elementType, sharedLayout);
}

void TensorDescType::print(AsmPrinter &printer) const {
  printer << "<";
  for (int64_t extent : getShape())
    printer << extent << "x";
  printer << getElementType();
  if (getSharedLayout())
    printer << ", " << getSharedLayout();
  printer << ">";
}

LogicalResult
TensorDescType::verify(function_ref<InFlightDiagnostic()> emitError,
                       ArrayRef<int64_t> /*shape*/, Type elementType,
                       Attribute /*sharedLayout*/) {
  if (isa<TensorType>(elementType))
    return emitError()
           << "tensor descriptors must not wrap tensor types; use "
              "!tt.tensordesc<shape x element-type[, layout]> instead";
  if (!TensorType::isValidElementType(elementType))
    return emitError() << "a tensor cannot hold " << elementType;
  return success();
}
