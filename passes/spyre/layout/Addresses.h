//===- Addresses.h - Which buffer a view is of ------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_ADDRESSES_H
#define STICKLER_PASSES_SPYRE_LAYOUT_ADDRESSES_H

#include "mlir/IR/Value.h"
#include "llvm/ADT/SetVector.h"

namespace stickler {

/// An address as the start of a buffer, plus or minus some distances.
struct Origin {
  static Origin of(mlir::Value address);

  /// The arguments or constants that it may start from. There are none if it
  /// may start from anything else.
  llvm::SmallSetVector<mlir::Value, 1> roots;
  llvm::SmallVector<mlir::Value, 2> distances;
  /// Whether each distance is added, and just once.
  bool isSum = true;
};

/// What tells the buffer of `root`. Equal constants are one buffer.
void *getBufferKey(mlir::Value root);

/// Whether `value` may differ between the cores or iterations that run `user`.
bool varies(mlir::Value value, mlir::Operation *user);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_ADDRESSES_H
