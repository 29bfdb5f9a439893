//===- Baseline.h - The Spyre rules as a person would write them *- C++ -*-===//

#ifndef STICKLER_TESTS_BENCH_BASELINE_H
#define STICKLER_TESTS_BENCH_BASELINE_H

#include "TritonOps.h"

namespace baseline {

mlir::LogicalResult
verifyArrays(llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
             llvm::ArrayRef<int64_t> physArg, unsigned rank,
             llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

mlir::LogicalResult verifyOp(mlir::triton::SpyreTensorLayoutOp op);

} // namespace baseline

#endif // STICKLER_TESTS_BENCH_BASELINE_H
