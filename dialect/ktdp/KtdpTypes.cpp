//===- KtdpTypes.cpp - Memory spaces --------------------------------------===//

#include "KtdpOps.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::ktdp;

#include "KtdpEnums.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "KtdpAttrs.cpp.inc"

void KtdpDialect::registerTypes() {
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
