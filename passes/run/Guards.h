//===- Guards.h - Traps in place of wild accesses and signals ---*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_GUARDS_H
#define STICKLER_PASSES_RUN_GUARDS_H

#include "Runtime.h"

namespace stickler::run {

/// Checks that the dynamic shapes and offsets of each op on tensors fit
/// together.
void guardTensorOps(mlir::ModuleOp module, Sites &sites);

/// Asserts that the slices, copies and computed subscripts that tensor ops have
/// become stay in bounds. Runs once `linalg` ops are loops.
void guardBufferOps(mlir::ModuleOp module);

/// Turns assertions into traps, and adds traps for scalar ops that would raise
/// a signal or never end. Runs once all ops work on scalars.
void guardScalarOps(mlir::ModuleOp module, Sites &sites);

/// Adds the assertions that MLIR has for `op`, if any. `prefix` starts their
/// messages.
void addAssertions(mlir::Operation *op, llvm::StringRef prefix);

/// No tensor that fits in memory has this many elements.
constexpr int64_t extentLimit = maxHeapBytes;

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_GUARDS_H
