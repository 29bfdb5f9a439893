//===- KtdpOps.h - The ktdp dialect -----------------------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_KTDP_KTDPOPS_H
#define STICKLER_DIALECT_KTDP_KTDPOPS_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Support/ThreadLocalCache.h"

#include <map>

#include "KtdpDialect.h.inc"
#include "KtdpEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "KtdpAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "KtdpTypes.h.inc"

namespace mlir::ktdp {

/// How an indirect tile finds one coordinate of its base: it is the one result
/// of `map`, or the element of `indexView` at the results of `map`.
struct Subscript {
  AffineMap map;
  Value indexView = {};
};

/// The points from 0 up to `shape`, with a symbol for each dynamic extent.
IntegerSet getBoxSet(MLIRContext *context, ArrayRef<int64_t> shape);

/// Whether `set` has the constraints of that box, in any order and spelling.
bool isBoxSet(IntegerSet set, ArrayRef<int64_t> shape);

} // namespace mlir::ktdp

#define GET_OP_CLASSES
#include "KtdpOps.h.inc"

#endif // STICKLER_DIALECT_KTDP_KTDPOPS_H
