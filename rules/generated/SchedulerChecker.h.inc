// Generated from Scheduler.td. Do not edit: change the rules and regenerate.
// Include it from a header, outside any namespace.

#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace stickler::scheduler {

// Checks the Followed rules in order, and reports the first that fails.
mlir::LogicalResult verifyRevision(
    llvm::StringRef revision,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Other rules in order, and reports the first that fails.
mlir::LogicalResult verifyOtherOp(
    llvm::StringRef name, int64_t results,
    llvm::ArrayRef<llvm::StringRef> marks,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Scalar rules in order, and reports the first that fails.
mlir::LogicalResult verifyScalarOp(
    llvm::StringRef revision, llvm::StringRef name,
    llvm::ArrayRef<llvm::StringRef> types,
    llvm::ArrayRef<llvm::StringRef> marks, int64_t bodySize,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An affine expression, with how many operators and dims it has.
struct Subscript {
  llvm::StringRef text;
  int64_t operators;
  int64_t dims;

  bool operator==(const Subscript &other) const {
    return text == other.text && operators == other.operators &&
           dims == other.dims;
  }
  bool operator!=(const Subscript &other) const { return !(*this == other); }
};

// Checks the Maps rules in order, and reports the first that fails.
mlir::LogicalResult verifyMaps(
    llvm::ArrayRef<Subscript> subscripts,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Address rules in order, and reports the first that fails.
mlir::LogicalResult verifyAddressOp(
    llvm::StringRef name, llvm::ArrayRef<llvm::StringRef> sources,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Indirect rules in order, and reports the first that fails.
mlir::LogicalResult verifyIndirectTile(
    llvm::StringRef revision, llvm::ArrayRef<llvm::StringRef> views,
    llvm::ArrayRef<Subscript> subscripts,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace stickler::scheduler
