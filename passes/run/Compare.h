//===- Compare.h - Holds a physical kernel to a logical one -----*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_COMPARE_H
#define STICKLER_PASSES_RUN_COMPARE_H

#include "Arguments.h"
#include "Elements.h"

namespace stickler::run {

struct CompareOptions {
  Grid grid;
  uint64_t seed = 0;
  Tolerance tolerance;
  /// Where the final buffers go, unless it is empty.
  std::string outDir;
};

enum class Verdict { Same, Different };

/// Runs both kernels on the same logical data, and describes the outcome on
/// `os`. Failure is an error in either run, or a comparison that is declined.
mlir::FailureOr<Verdict> compare(const Kernel &logical, const Kernel &physical,
                                 Arguments arguments,
                                 const CompareOptions &options,
                                 llvm::raw_ostream &os);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_COMPARE_H
