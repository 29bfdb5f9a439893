//===- KtdpTypes.cpp - Memory spaces and the tile type --------------------===//

#include "KtdpOps.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ktdp;

#include "KtdpEnums.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "KtdpAttrs.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "KtdpTypes.cpp.inc"

void KtdpDialect::registerTypes() {
  addTypes<
#define GET_TYPEDEF_LIST
#include "KtdpTypes.cpp.inc"
      >();
  addAttributes<
#define GET_ATTRDEF_LIST
#include "KtdpAttrs.cpp.inc"
      >();
}

static LogicalResult verifyCore(function_ref<InFlightDiagnostic()> emitError,
                                int32_t core, bool isPerCore, StringRef kind) {
  if (core < -1)
    return emitError() << "a core number cannot be " << core;
  if (core != -1 && !isPerCore)
    return emitError() << kind << " memory does not belong to one core";
  return success();
}

LogicalResult
MemorySpaceAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                        MemoryKind kind, int32_t core) {
  return verifyCore(emitError, core, kind == MemoryKind::CoreLocal,
                    stringifyEnum(kind));
}

LogicalResult
SpyreMemorySpaceAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                             SpyreMemoryKind kind, int32_t core) {
  return verifyCore(emitError, core,
                    kind == SpyreMemoryKind::LX || kind == SpyreMemoryKind::L0,
                    stringifyEnum(kind));
}

Type AccessTileType::parse(AsmParser &parser) {
  SmallVector<int64_t> shape;
  IndexType element;
  if (parser.parseLess() || parser.parseDimensionList(shape) ||
      parser.parseType(element) || parser.parseGreater())
    return {};
  return get(parser.getContext(), shape);
}

void AccessTileType::print(AsmPrinter &printer) const {
  printer << "<";
  printer.printDimensionList(getShape());
  printer << (getShape().empty() ? "index>" : "xindex>");
}
