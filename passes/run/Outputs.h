//===- Outputs.h - Writes the arrays that a run leaves ----------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_OUTPUTS_H
#define STICKLER_PASSES_RUN_OUTPUTS_H

#include "Npy.h"

#include "mlir/IR/Location.h"

namespace stickler::run {

struct Output {
  std::string name;
  const Array *array;
};

/// Writes each to `folder` as `<name>.npy`. No file is replaced until all are
/// written, so that a failure does not mix the outputs of two runs.
mlir::LogicalResult writeOutputs(mlir::MLIRContext *context,
                                 llvm::StringRef folder,
                                 llvm::ArrayRef<Output> outputs);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_OUTPUTS_H
