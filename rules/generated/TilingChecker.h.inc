// Generated from Tiling.td. Do not edit: change the rules and regenerate.
// Include it from a header, outside any namespace.

#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace stickler::tiling {

// How many tiles cover an extent of n.
// Returns nothing if the result is undefined.
std::optional<int64_t> getOuterExtent(int64_t n, int64_t tile);

// Whether the last tile may reach past an extent of n.
// Returns nothing if the result is undefined.
std::optional<bool> isPadded(int64_t n, int64_t tile);

// What a factor of this size leaves of the index i.
// Returns nothing if the result is undefined.
std::optional<int64_t> getOuterPart(int64_t i, int64_t size);

// What a factor of this size takes of the index i.
// Returns nothing if the result is undefined.
std::optional<int64_t> getInnerPart(int64_t i, int64_t size);

// The index that a factor of this size splits into outer and inner.
// Returns nothing if the result is undefined.
std::optional<int64_t> joinIndex(int64_t outer, int64_t inner, int64_t size);

// Checks the Tiles rules in order, and reports the first that fails.
mlir::LogicalResult verifyTile(
    llvm::ArrayRef<int64_t> factors,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace stickler::tiling
