//===- TritonGPUDialect.cpp - Registers the ttg dialect -------------------===//

#include "TritonGPUOps.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton::gpu;

#include "TritonGPUDialect.cpp.inc"
#include "TritonGPUInterfaces.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "TritonGPUAttrs.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonGPUTypes.cpp.inc"

#define GET_OP_CLASSES
#include "TritonGPUOps.cpp.inc"

namespace {
struct Aliases : OpAsmDialectInterface {
  using OpAsmDialectInterface::OpAsmDialectInterface;

  AliasResult getAlias(Attribute attribute, raw_ostream &os) const override {
    StringRef alias = TypeSwitch<Attribute, StringRef>(attribute)
                          .Case([](BlockedEncodingAttr) { return "blocked"; })
                          .Case([](LinearEncodingAttr) { return "linear"; })
                          .Case([](AccumulatorTrait) { return "mma"; })
                          .Case([](SharedEncodingTrait) { return "shared"; })
                          .Case([](SharedMemorySpaceAttr) { return "smem"; })
                          .Default(StringRef());
    os << alias;
    return alias.empty() ? AliasResult::NoAlias : AliasResult::FinalAlias;
  }
};
} // namespace

void TritonGPUDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "TritonGPUAttrs.cpp.inc"
      >();
  addTypes<MemDescType>();
  addOperations<
#define GET_OP_LIST
#include "TritonGPUOps.cpp.inc"
      >();
  addInterfaces<Aliases>();
  registerLayoutChecks();
}

Attribute TritonGPUDialect::parseAttribute(DialectAsmParser &parser,
                                           Type type) const {
  StringRef mnemonic;
  Attribute attribute;
  if (generatedAttributeParser(parser, &mnemonic, type, attribute).has_value())
    return attribute;
  parser.emitError(parser.getNameLoc())
      << "#ttg." << mnemonic
      << " is not supported; the layouts are blocked, slice, linear, "
         "nvidia_mma, amd_mfma, amd_wmma, dot_op, swizzled_shared, "
         "nvmma_shared, shared_linear and padded_shared";
  return {};
}

void TritonGPUDialect::printAttribute(Attribute attribute,
                                      DialectAsmPrinter &printer) const {
  // A CGAEncodingAttr is printed only by the layout that has it.
  (void)generatedAttributePrinter(attribute, printer);
}
