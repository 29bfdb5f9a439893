//===- TritonNvidiaGPU.cpp - The ttng dialect -----------------------------===//

#include "TritonNvidiaGPU.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton::nvidia_gpu;

#include "TritonNvidiaGPUDialect.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonNvidiaGPUTypes.cpp.inc"

#include "Im2ColAttrVerifier.cpp.inc"

void TritonNvidiaGPUDialect::initialize() { addTypes<TensorDescIm2ColType>(); }

Attribute TritonNvidiaGPUDialect::parseAttribute(DialectAsmParser &parser,
                                                 Type /*type*/) const {
  StringRef mnemonic;
  if (succeeded(parser.parseKeyword(&mnemonic)))
    parser.emitError(parser.getNameLoc())
        << "#ttng." << mnemonic << " is not supported, nor is tensor memory";
  return {};
}

Type TensorDescIm2ColType::parse(AsmParser &parser) {
  SMLoc loc = parser.getCurrentLocation();
  SmallVector<int64_t> shape;
  Type elementType;
  Attribute sharedLayout;
  if (parseDescriptor(parser, shape, elementType, sharedLayout))
    return {};
  return parser.getChecked<TensorDescIm2ColType>(
      loc, parser.getContext(), shape, elementType, sharedLayout);
}

void TensorDescIm2ColType::print(AsmPrinter &printer) const {
  printDescriptor(printer, *this);
}
