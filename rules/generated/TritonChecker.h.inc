// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it from a header, outside any namespace.

#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::triton {

// The values that stand for a descriptor, in their order.
enum class DescriptorField : int64_t {
  Base = 0,
  Shape = 1,
  Stride = 2,
  PadsWithNaN = 3,
  RoundToTF32 = 4,
};

// The case that has this code, if there is one.
std::optional<DescriptorField> symbolizeDescriptorField(int64_t code);

// The field of each value that a descriptor with these dims becomes.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getDescriptorFields(int64_t dims,
                         llvm::SmallVectorImpl<DescriptorField> &out);

// The width of a field's integer type, or 0 for the pointer.
// Returns nothing if the result is undefined.
std::optional<int64_t> getFieldBits(DescriptorField field);

// Whether a field has a value for each dim, whose name ends in it.
// Returns nothing if the result is undefined.
std::optional<bool> isPerDim(DescriptorField field);

// What a field adds to the name of an argument, after a dot.
// Returns nothing if the result is undefined.
std::optional<llvm::StringRef> getFieldSuffix(DescriptorField field);

// The index in the tensor of index k in a block.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyCoordinate(int64_t k, int64_t start);

// How many elements an index adds to the base.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyDistance(int64_t x, int64_t stride);

// Checks the Decomposable rules in order, and reports the first that fails.
mlir::LogicalResult verifyDecomposable(
    llvm::ArrayRef<int64_t> block, int64_t elementBits, bool hasForeignLayout,
    mlir::Type element, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton

namespace mlir::triton {

// The kinds of tt.descriptor_reduce, by their codes in the IR.
enum class Reduction : int64_t {
  Add = 1,
  Min = 2,
  Max = 3,
  Inc = 4,
  Dec = 5,
  And = 6,
  Or = 7,
  Xor = 8,
};

// The case that has this code, if there is one.
std::optional<Reduction> symbolizeReduction(int64_t code);

// The kind of tt.atomic_rmw that does a reduction on a 'float', 'signed',
// 'unsigned' or 'signless' number, or '' if none does.
// Returns nothing if the result is undefined.
std::optional<llvm::StringRef> getAtomicKind(Reduction reduction,
                                             llvm::StringRef number);

// Checks the Reducible rules in order, and reports the first that fails.
mlir::LogicalResult verifyReducible(
    int64_t kind, llvm::StringRef elementClass, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton

namespace mlir::triton {

// Checks the UpstreamTensor rules in order, and reports the first that fails.
mlir::LogicalResult verifyUpstreamTensor(
    int64_t elements, mlir::Type type,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton

namespace mlir::triton {

// Checks the UpstreamRowAccess rules in order, and reports the first that
// fails.
mlir::LogicalResult verifyUpstreamRowAccess(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> rows,
    llvm::ArrayRef<int64_t> result, int64_t elementBits, bool sameElement,
    mlir::Type blockType, mlir::Type rowsType, mlir::Type resultType,
    mlir::Type blockElement,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton
