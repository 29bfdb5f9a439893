//===- Widths.h - How much memory an element takes --------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_WIDTHS_H
#define STICKLER_PASSES_SPYRE_LAYOUT_WIDTHS_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Types.h"

namespace stickler {

/// The bits that an element takes in memory, or 0 if that is unknown or
/// overflows.
int64_t getElementBits(mlir::Type element);

/// Reports what the rule set MeasurableElement refuses.
mlir::LogicalResult
verifyElement(mlir::Type element,
              llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

/// Whether one step of each of two pointers is known to take the same bytes.
bool haveSameStep(mlir::Type lhs, mlir::Type rhs);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_WIDTHS_H
