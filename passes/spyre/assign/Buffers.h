//===- Buffers.h - The buffers that need a layout ---------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_ASSIGN_BUFFERS_H
#define STICKLER_PASSES_SPYRE_ASSIGN_BUFFERS_H

#include "KtdpOps.h"

#include "mlir/IR/BuiltinOps.h"

namespace stickler {

/// Views that must all get one layout.
struct Buffer {
  /// Those that have none yet.
  llvm::SmallVector<mlir::ktdp::ConstructMemoryViewOp, 1> views;
  /// Values for their attribute. There is at least one.
  llvm::SmallVector<mlir::DictionaryAttr, 4> candidates;
};

/// Groups the views of `module`. Those for which `getSource` gives one op are
/// copies of it. It warns of a buffer that cannot have one layout, and leaves
/// it out.
mlir::FailureOr<std::vector<Buffer>>
findBuffers(mlir::ModuleOp module,
            llvm::function_ref<mlir::Operation *(mlir::Operation *)> getSource);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_ASSIGN_BUFFERS_H
