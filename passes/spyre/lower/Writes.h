//===- Writes.h - Which ops may change what a load has read -----*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LOWER_WRITES_H
#define STICKLER_PASSES_SPYRE_LOWER_WRITES_H

#include "TritonOps.h"

#include <map>

namespace stickler {

/// Whether `op` is a load, store, gather or scatter. Each has its descriptor as
/// its first operand.
bool isDescriptorAccess(mlir::Operation *op);

/// Null unless the descriptor of `access` comes straight from one.
mlir::triton::MakeTensorDescOp descriptorOf(mlir::Operation *access);

/// The ops that may write memory, in the order of a walk.
class Writes {
public:
  /// With `areApart`, the pointer arguments of a kernel do not overlap.
  Writes(mlir::Operation *root, bool areApart);

  /// An op between `load` and `access` that may write what `load` read.
  mlir::Operation *findBetween(mlir::Operation *load, mlir::Operation *access);

private:
  /// The pointer of `access` if it is an argument that overlaps no other. The
  /// caller of a function might pass one twice.
  mlir::Value getKernelArgument(mlir::Operation *access) const;

  using InOrder = std::map<size_t, mlir::Operation *>;

  bool areApart;
  llvm::DenseSet<llvm::StringRef> called;
  /// An op comes after those inside it.
  llvm::DenseMap<mlir::Operation *, size_t> positions;
  InOrder all;
  /// By the kernel argument that they write, or null if that is unknown.
  llvm::DenseMap<mlir::Value, InOrder> byArgument;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LOWER_WRITES_H
