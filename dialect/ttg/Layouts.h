//===- Layouts.h - What a type's layout implies -----------------*- C++ -*-===//
//
// An order lists the dims, fastest first.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_DIALECT_TTG_LAYOUTS_H
#define STICKLER_DIALECT_TTG_LAYOUTS_H

#include "TritonGPUAttrs.h"

namespace mlir::triton::gpu {

/// Checks that a tensor's layout fits it. Ops ensure this of their operands and
/// results, but nothing does of a type as such.
LogicalResult verifyMappable(RankedTensorType type, EmitError emitError);

/// Checks that a memdesc has a linear layout.
LogicalResult verifyMappable(MemDescType type, EmitError emitError);

// The functions on a tensor, and toLinearLayout, need a mappable type.

LinearLayout toLinearLayout(RankedTensorType type);

/// The layout of one whole buffer, of which the type may be a part, or many.
LinearLayout toLinearLayout(MemDescType type);

/// The order of a thread's registers. It depends on the shape, so it may differ
/// from the layout's `getDefaultOrder()`.
SmallVector<int64_t> getOrder(RankedTensorType type);
SmallVector<int64_t> getThreadOrder(RankedTensorType type);
SmallVector<int64_t> getWarpOrder(RankedTensorType type);

/// The order in which the tensor is best kept in memory.
SmallVector<int64_t> getOrderForMemory(RankedTensorType type);

/// The order that the layout declares, or else that of its offset bases.
SmallVector<int64_t> getOrder(MemDescType type);

enum class TMAMode : uint8_t { Tiled, Im2Col };

/// The box that one hardware copy moves, of a block with an nvmma layout. With
/// `packedSize`, fp4 padding is not counted.
FailureOr<SmallVector<int64_t>> getTMABlockShape(NVMMASharedEncodingAttr layout,
                                                 ArrayRef<int64_t> shape,
                                                 bool packedSize, TMAMode mode,
                                                 EmitError emitError);

/// The same for a descriptor, which must have an nvmma layout.
FailureOr<SmallVector<int64_t>> getTMABlockShape(TensorDescInterface type,
                                                 bool packedSize, TMAMode mode,
                                                 EmitError emitError);

/// The same for a buffer, which must have an nvmma layout.
FailureOr<SmallVector<int64_t>> getTMABlockShape(MemDescType type,
                                                 bool packedSize, TMAMode mode,
                                                 EmitError emitError);

} // namespace mlir::triton::gpu

#endif // STICKLER_DIALECT_TTG_LAYOUTS_H
