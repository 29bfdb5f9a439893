//===- Adapter.h - The dialects, for the layout pass ------------*- C++ -*-===//
//
// `layout/` and `bounds/` reach `tt`, `tts` and `ktdp` through this file alone,
// and name only what the real dialects have. Another tree replaces it.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_ADAPTER_H
#define STICKLER_PASSES_SPYRE_ADAPTER_H

#include "KtdpOps.h"
#include "TTSOps.h"
#include "TritonOps.h"

namespace stickler {

inline bool isLayoutMarker(mlir::Operation *op) {
  return mlir::isa<mlir::triton::tts::TensorLayoutOp,
                   mlir::triton::SpyreTensorLayoutOp>(op);
}

inline bool hasGpuLayout(mlir::Type type) {
  return mlir::triton::getLayoutInterface(type) != nullptr;
}

using mlir::triton::tts::readTensorLayoutArrays;

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_ADAPTER_H
