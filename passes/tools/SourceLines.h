//===- SourceLines.h - Parse errors at a kernel's Python line ---*- C++ -*-===//

#ifndef STICKLER_PASSES_TOOLS_SOURCELINES_H
#define STICKLER_PASSES_TOOLS_SOURCELINES_H

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace stickler {

/// MLIR reads an op's location after the op, so it reports one that it cannot
/// parse at the line of the IR. This handler reports it where the text says
/// that the op came from. It fails for any other diagnostic.
mlir::LogicalResult reportAtSourceLine(mlir::Diagnostic &diagnostic,
                                       llvm::MemoryBufferRef text);

} // namespace stickler

#endif // STICKLER_PASSES_TOOLS_SOURCELINES_H
