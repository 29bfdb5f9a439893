//===- Lowering.h - From a kernel to the LLVM dialect -----------*- C++ -*-===//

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

/// Reports the first op or type that is known not to run.
mlir::LogicalResult checkSupported(const Kernel &kernel);

/// Reports that `op` has no lowering.
mlir::LogicalResult refuse(mlir::Operation *op);

/// Whether compiled code holds values of `type` as handles: views and tiles.
bool isHandle(mlir::Type type);

/// Returns a copy of the kernel in which hooks do the work of the `tt` and
/// `ktdp` ops, and which has the function `bodyName`.
mlir::OwningOpRef<mlir::ModuleOp> insertHooks(const Kernel &kernel,
                                              Sites &sites);

/// Calls one of the `hook` functions, on `index` values.
mlir::Value callHook(mlir::ImplicitLocOpBuilder &builder, llvm::StringRef name,
                     mlir::ValueRange operands);

/// Rewrites the ops that bufferization lacks or handles badly: packs, unpacks,
/// inner_tiled, dynamic expansions and large splats. Their shapes must have
/// been guarded.
void expandTensorOps(mlir::ModuleOp module);

/// Turns tensors into buffers, with a copy wherever a write might be seen.
mlir::LogicalResult bufferize(mlir::ModuleOp module);

/// Has a hook do each conversion of a scalar float that LLVM lacks.
void hookFloatConversions(mlir::ModuleOp module);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_LOWERING_H
