//===- TritonTypes.cpp - Pointers and tensor descriptors ------------------===//

#include "TritonTypes.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton;

#include "TritonInterfaces.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonTypes.cpp.inc"

void TritonDialect::registerTypes() {
  addTypes<
#define GET_TYPEDEF_LIST
#include "TritonTypes.cpp.inc"
      >();
}

Type triton::getSignless(Type type) {
  if (auto integer = dyn_cast<IntegerType>(type))
    return IntegerType::get(type.getContext(), integer.getWidth());
  return type;
}

int64_t triton::getNumberBits(Type type) {
  return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
}

int64_t triton::countElements(ArrayRef<int64_t> shape) {
  if (llvm::is_contained(shape, 0))
    return 0;
  int64_t count = 1;
  for (int64_t extent : shape)
    if (ShapedType::isDynamic(extent) ||
        llvm::MulOverflow(count, extent, count))
      return ShapedType::kDynamic;
  return count;
}

bool triton::holdsElementsOf(RankedTensorType tensor,
                             TensorDescType descriptor) {
  return tensor.getElementType() == getSignless(descriptor.getElementType());
}

Type triton::getPointeeType(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.clone(getPointeeType(tensor.getElementType()));
  auto pointer = dyn_cast<PointerType>(type);
  return pointer ? pointer.getPointeeType() : type;
}

Type triton::getMaskType(Type type) {
  Type bit = IntegerType::get(type.getContext(), 1);
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? tensor.clone(bit) : bit;
}

ParseResult triton::parseDescriptor(AsmParser &parser,
                                    SmallVectorImpl<int64_t> &shape,
                                    Type &elementType,
                                    Attribute &sharedLayout) {
  return failure(parser.parseLess() ||
                 parser.parseDimensionList(shape, /*allowDynamic=*/false) ||
                 parser.parseType(elementType) ||
                 (succeeded(parser.parseOptionalComma()) &&
                  parser.parseAttribute(sharedLayout)) ||
                 parser.parseGreater());
}

void triton::printDescriptor(AsmPrinter &printer, TensorDescInterface type) {
  printer << "<";
  for (int64_t extent : type.getShape())
    printer << extent << "x";
  printer << type.getElementType();
  if (type.getSharedLayout())
    printer << ", " << type.getSharedLayout();
  printer << ">";
}

Type TensorDescType::parse(AsmParser &parser) {
  SMLoc loc = parser.getCurrentLocation();
  SmallVector<int64_t> shape;
  Type elementType;
  Attribute sharedLayout;
  if (parseDescriptor(parser, shape, elementType, sharedLayout))
    return {};
  // Triton 3.6 spells the block of its TTIR as a tensor type.
  if (auto block = dyn_cast<RankedTensorType>(elementType);
      block && shape.empty() && block.hasStaticShape() &&
      !block.getEncoding()) {
    shape.assign(block.getShape());
    elementType = block.getElementType();
  }
  return parser.getChecked<TensorDescType>(loc, parser.getContext(), shape,
                                           elementType, sharedLayout);
}

void TensorDescType::print(AsmPrinter &printer) const {
  printDescriptor(printer, *this);
}
