//===- Kernel.h - The function to run and its callees -----------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_KERNEL_H
#define STICKLER_PASSES_RUN_KERNEL_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace stickler::run {

/// The number of cores on each axis.
using Grid = llvm::SmallVector<int64_t, 3>;

/// A module that holds one entry function and what it calls, without recursion.
class Kernel {
public:
  /// Copies a function out of `file`. Without a name, it is the only one that
  /// nothing calls.
  static mlir::FailureOr<Kernel> extract(mlir::ModuleOp file,
                                         llvm::StringRef name);

  /// The kernel as logical KTIR, which keeps its layout annotations.
  mlir::FailureOr<Kernel> toLogical() const;
  mlir::FailureOr<Kernel> toPhysical() const;

  /// The entry's `grid` attribute, or a single core, unless one is `given`.
  /// Passes then rely on no other.
  mlir::FailureOr<Grid> chooseGrid(llvm::ArrayRef<int64_t> given);

  mlir::ModuleOp getModule() const { return module.get(); }
  mlir::FunctionOpInterface getEntry() const { return entry; }

private:
  mlir::FailureOr<Kernel> transform(llvm::StringRef pipeline) const;

  mlir::OwningOpRef<mlir::ModuleOp> module;
  mlir::FunctionOpInterface entry;
};

/// Runs a textual pass pipeline, which `verifies` the module after each pass.
mlir::LogicalResult runPipeline(mlir::ModuleOp module, llvm::StringRef pipeline,
                                bool verifies = true);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_KERNEL_H
