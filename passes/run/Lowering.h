//===- Lowering.h - From KTIR to the LLVM dialect ---------------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_LOWERING_H
#define STICKLER_PASSES_RUN_LOWERING_H

#include "Runtime.h"

#include "mlir/IR/Builders.h"

namespace stickler::run {

/// The function of the lowered module that runs one grid point. It takes and
/// returns nothing.
constexpr llvm::StringLiteral bodyName = "stickler.body";

/// Returns the kernel in the LLVM dialect. `sites` refers to the kernel's ops.
mlir::FailureOr<mlir::OwningOpRef<mlir::ModuleOp>>
lowerToLLVM(const Kernel &kernel, Sites &sites);

/// Calls one of the `hook` functions, on `index` values.
mlir::Value callHook(mlir::ImplicitLocOpBuilder &builder, llvm::StringRef name,
                     mlir::ValueRange operands);

/// Asserts that ops with dynamic shapes or offsets stay in bounds. It runs on
/// tensors, and again on the slices that bufferization makes of other ops.
void guardShapedOps(mlir::ModuleOp module);

/// Turns assertions into traps, and adds traps for scalar ops that would raise
/// a signal or never end. Runs once all ops work on scalars.
void guardScalarOps(mlir::ModuleOp module, Sites &sites);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_LOWERING_H
