//===- Unsupported.h - Triton IR that Spyre cannot honour -------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_UNSUPPORTED_H
#define STICKLER_PASSES_SPYRE_LAYOUT_UNSUPPORTED_H

#include "mlir/IR/Operation.h"

namespace stickler {

/// False unless one of the three checks below could report `op`, or the user of
/// a value that it defines.
bool mayBeUnsupported(mlir::Operation *op);

/// Reports the first op under `root` that has a value with a GPU layout, which
/// a lowering would drop.
mlir::LogicalResult refuseGpuLayouts(mlir::Operation *root);

/// Reports each access through a pointer, if a view under `root` has a layout.
/// Such an access might use logical offsets on a physical buffer.
mlir::LogicalResult refusePointersBesideLayouts(mlir::Operation *root);

/// Warns of each call that may pass a buffer on, if a view under `root` has a
/// layout. Views are checked against each other within a function only.
void warnOfPassedAddresses(mlir::Operation *root);

/// Reports that `access` may reach the tensor of `view` through a pointer.
mlir::LogicalResult refusePointerAccess(mlir::Operation *access,
                                        mlir::Operation *view);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_UNSUPPORTED_H
