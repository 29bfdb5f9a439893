//===- CodegenDialect.cpp - The iree_codegen dialect ----------------------===//

#include "CodegenOps.h"

#include "mlir/IR/DialectImplementation.h"

using namespace mlir;
using namespace mlir::iree;

#include "CodegenDialect.cpp.inc"

#define GET_OP_CLASSES
#include "CodegenOps.cpp.inc"

// With --allow-unregistered-dialect, the rest of IREE's dialect passes through
// as it would if there were none.

void CodegenDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "CodegenOps.cpp.inc"
      >();
  allowUnknownOperations(getContext()->allowsUnregisteredDialects());
  allowUnknownTypes(getContext()->allowsUnregisteredDialects());
}

Attribute CodegenDialect::parseAttribute(DialectAsmParser &parser,
                                         Type type) const {
  MLIRContext *context = getContext();
  if (context->allowsUnregisteredDialects())
    return OpaqueAttr::get(StringAttr::get(context, getNamespace()),
                           parser.getFullSymbolSpec(),
                           type ? type : NoneType::get(context));
  parser.emitError(parser.getNameLoc(),
                   "the attributes of iree_codegen are not supported; to keep "
                   "them as text, use --allow-unregistered-dialect");
  return nullptr;
}
