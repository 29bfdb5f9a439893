// Generated from ThreeOp.td. Do not edit: change the rules and regenerate.
// Include it from a header, outside any namespace.

#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::triton::tts {

// How a physical dim is derived from its logical dim.
enum class CoordOp : int64_t {
  Identity = 0,
  FloorDiv = 1,
  Mod = 2,
};

// The case that has this code, if there is one.
std::optional<CoordOp> symbolizeCoordOp(int64_t code);

// The extent of a physical dim whose logical dim has extent n.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyStatic(int64_t n, CoordOp op, int64_t w);

// The extent of each physical dim, given the logical extents.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool applyCoordMap(
    llvm::ArrayRef<int64_t> logSizes, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::SmallVectorImpl<int64_t> &out);

// Checks the Structural rules in order, and reports the first that fails.
mlir::LogicalResult verifyTensorLayoutArrays(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, unsigned logicalRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton::tts
