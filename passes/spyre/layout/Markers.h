//===- Markers.h - Reads a layout from any of its carriers ------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_MARKERS_H
#define STICKLER_PASSES_SPYRE_LAYOUT_MARKERS_H

#include "Adapter.h"

namespace stickler {

struct LayoutArrays {
  llvm::ArrayRef<int64_t> physSrc, physOp, physArg;
};

constexpr llvm::StringLiteral kLayoutAttrName = "tts.tensor_layout";

/// Whether `op` has the attribute `tts.tensor_layout`.
bool hasLayoutAttribute(mlir::Operation *op);

/// The layout of a marker or of a view that has one. It reports at `op` what
/// the rule sets Physicalizable, MeasurableElement and Footprint refuse of a
/// tensor with these `sizes`.
mlir::FailureOr<LayoutArrays> readLayout(mlir::Operation *op,
                                         llvm::ArrayRef<int64_t> sizes,
                                         mlir::Type elementType);

/// The layout of a marker, as the value of the attribute.
mlir::DictionaryAttr getLayoutAttribute(mlir::Operation *marker);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_MARKERS_H
