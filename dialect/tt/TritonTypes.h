//===- TritonTypes.h - The tt dialect and its types -------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TT_TRITONTYPES_H
#define STICKLER_DIALECT_TT_TRITONTYPES_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"

namespace mlir::triton {
/// `type`, without its sign if it is an integer.
Type getSignless(Type type);
} // namespace mlir::triton

#include "TritonDialect.h.inc"
#include "TritonInterfaces.h.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonTypes.h.inc"

namespace mlir::triton {

/// The width of an integer or a float, and 0 for any other type.
int64_t getNumberBits(Type type);

/// The product of `shape`, which is dynamic if it overflows.
int64_t countElements(ArrayRef<int64_t> shape);

/// Whether `tensor` has the signless element type of `descriptor`.
bool holdsElementsOf(RankedTensorType tensor, TensorDescType descriptor);

/// What is read through a pointer, or through a tensor of pointers.
Type getPointeeType(Type type);

/// An `i1` for each element of a tensor, or for a scalar.
Type getMaskType(Type type);

/// Reads `<shape x element-type[, layout]>`, the body of a descriptor type.
ParseResult parseDescriptor(AsmParser &parser, SmallVectorImpl<int64_t> &shape,
                            Type &elementType, Attribute &sharedLayout);
void printDescriptor(AsmPrinter &printer, TensorDescInterface type);

} // namespace mlir::triton

#endif // STICKLER_DIALECT_TT_TRITONTYPES_H
