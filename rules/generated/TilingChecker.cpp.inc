// Generated from Tiling.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace stickler::tiling {

std::optional<int64_t> getOuterExtent(int64_t n, int64_t tile) {
  if (tile == 0 || (n == INT64_MIN && tile == -1))
    return std::nullopt;
  return llvm::divideCeilSigned(n, tile);
}

std::optional<bool> isPadded(int64_t n, int64_t tile) {
  return tile > 1 && (mlir::ShapedType::isDynamic(n) || n % tile != 0);
}

std::optional<int64_t> getOuterPart(int64_t i, int64_t size) {
  if (size == 0 || (i == INT64_MIN && size == -1))
    return std::nullopt;
  return llvm::divideFloorSigned(i, size);
}

std::optional<int64_t> getInnerPart(int64_t i, int64_t size) {
  if (size == 0)
    return std::nullopt;
  int64_t remainder = size == -1 ? 0 : i % size;
  if (size < 0 ? remainder > 0 : remainder < 0)
    remainder += size;
  return remainder;
}

std::optional<int64_t> joinIndex(int64_t outer, int64_t inner, int64_t size) {
  int64_t product, sum;
  if (llvm::MulOverflow<int64_t>(outer, size, product) ||
      llvm::AddOverflow<int64_t>(product, inner, sum))
    return std::nullopt;
  return sum;
}

mlir::LogicalResult verifyTile(
    llvm::ArrayRef<int64_t> /*factors*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> /*emitError*/) {
  return mlir::success();
}

} // namespace stickler::tiling
