//===- Compute.h - Lowers one tt op to upstream ops -------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LOWER_COMPUTE_H
#define STICKLER_PASSES_SPYRE_LOWER_COMPUTE_H

#include "TritonOps.h"

#include "mlir/IR/Builders.h"

namespace stickler {

/// What replaces the results of an op.
using Values = llvm::SmallVector<mlir::Value, 1>;

// Combiners.cpp.
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::ReduceOp op);
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::ScanOp op);

// Elementwise.cpp.
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::FpToFpOp op);
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::ClampFOp op);
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::PreciseSqrtOp op);
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::PreciseDivFOp op);
Values lower(mlir::ImplicitLocOpBuilder &b, mlir::triton::MulhiUIOp op);
/// Reports a function that it does not know.
mlir::FailureOr<Values> lower(mlir::ImplicitLocOpBuilder &b,
                              mlir::triton::ExternElementwiseOp op);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LOWER_COMPUTE_H
