//===- HalDialect.cpp - Executable targets, and no ops --------------------===//

#include "IreeAttrs.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::iree;

#include "StreamDialect.cpp.inc"

#include "HALDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "HALAttrs.cpp.inc"

// The types of both dialects, and their ops in generic form, pass through as
// they do without a dialect.

void HALDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "HALAttrs.cpp.inc"
      >();
  allowUnknownOperations();
  allowUnknownTypes();
}

void StreamDialect::initialize() {
  allowUnknownOperations();
  allowUnknownTypes();
}

static ParseResult refuseOp(OpAsmParser &parser, OperationState &) {
  return parser.emitError(parser.getNameLoc())
         << "is not supported: HAL and Stream ops are out of scope, so pass "
            "tensors as the arguments and results of a func.func";
}

std::optional<Dialect::ParseOpHook>
HALDialect::getParseOperationHook(StringRef) const {
  return ParseOpHook(refuseOp);
}

std::optional<Dialect::ParseOpHook>
StreamDialect::getParseOperationHook(StringRef) const {
  return ParseOpHook(refuseOp);
}

LogicalResult HALDialect::verifyOperationAttribute(Operation *op,
                                                   NamedAttribute attribute) {
  if (attribute.getName() == kTargetAttrName &&
      !isa<ExecutableTargetAttr>(attribute.getValue()))
    return op->emitError() << "'" << kTargetAttrName
                           << "' must be a #hal.executable.target";
  return success();
}
