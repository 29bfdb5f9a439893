//===- Reach.h - How much of a tensor one core accesses ---------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_REACH_H
#define STICKLER_PASSES_SPYRE_REACH_H

#include "bounds/Bounds.h"

namespace stickler {

/// For each logical dim, how many indices lie from the first that a core
/// accesses to the last.
struct Reach {
  /// `tensor` is a descriptor or a view, which has these `sizes`.
  Reach(mlir::Value tensor, llvm::ArrayRef<int64_t> sizes, Bounds &anyCore,
        Bounds &firstCore);

  llvm::SmallVector<int64_t> certain, possible;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_REACH_H
