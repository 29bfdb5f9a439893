// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it from a header, outside any namespace.

#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::iree::rules {

// What a factor of a GPU tile steps across. It moves no data.
enum class FactorKind : int64_t {
  Internal = 0,
  CrossThread = 1,
  CrossIntrinsic = 2,
};

// The case that has this code, if there is one.
std::optional<FactorKind> symbolizeFactorKind(int64_t code);

// Returns nothing if the result is undefined.
std::optional<llvm::StringRef> getKindName(FactorKind kind);

// How many tiles cover an extent of n.
// Returns nothing if the result is undefined.
std::optional<int64_t> getOuterExtent(int64_t n, int64_t tile);

// The index that a factor of this size splits into outer and inner.
// Returns nothing if the result is undefined.
std::optional<int64_t> joinIndex(int64_t outer, int64_t inner, int64_t size);

// Whether the last tile may reach past an extent of n.
// Returns nothing if the result is undefined.
std::optional<bool> isPadded(int64_t n, int64_t tile);

// The factors of the tile of dim d, outermost first.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getFactors(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                llvm::SmallVectorImpl<int64_t> &out);

// The logical dim that each stored dim is a part of.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getStoredDims(llvm::ArrayRef<int64_t> innerDimsPos,
                   llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                   llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                   llvm::ArrayRef<int64_t> permutation, int64_t rank,
                   llvm::ArrayRef<int64_t> outerDimsPerm,
                   llvm::SmallVectorImpl<int64_t> &out);

// Which part that is: 0 counts tiles, and 1 is the first factor.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getStoredLevels(llvm::ArrayRef<int64_t> innerDimsPos,
                     llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                     llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                     llvm::ArrayRef<int64_t> permutation, int64_t rank,
                     llvm::SmallVectorImpl<int64_t> &out);

// Checks the ValidInfo rules in order, and reports the first that fails.
mlir::LogicalResult verifyEncodingInfo(
    bool isReadable, int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
    llvm::ArrayRef<int64_t> innerTileSizes,
    llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
    llvm::ArrayRef<llvm::StringRef> kinds, llvm::ArrayRef<int64_t> permutation,
    llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the ValidGroup rules in order, and reports the first that fails.
mlir::LogicalResult verifySwizzleGroup(
    int64_t k, llvm::ArrayRef<int64_t> group, int64_t tile,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Measurable rules in order, and reports the first that fails.
mlir::LogicalResult verifyMeasurable(
    llvm::ArrayRef<int64_t> innerTileSizes, llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Materializable rules in order, and reports the first that fails.
mlir::LogicalResult verifyMaterializable(
    llvm::ArrayRef<int64_t> innerTileSizes, llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// What dim d is padded to a multiple of. A dynamic tile is at most 16.
// Returns nothing if the result is undefined.
std::optional<int64_t> getTile(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                               llvm::ArrayRef<int64_t> innerTileSizes);

// An extent of n, with its padding.
// Returns nothing if the result is undefined.
std::optional<int64_t> getPaddedExtent(int64_t n, int64_t tile);

// How many elements share a byte.
// Returns nothing if the result is undefined.
std::optional<int64_t> getElementsPerByte(int64_t elementBits);

// What the static dims take: bytes, or elements if those are less.
// Returns nothing if the result is undefined.
std::optional<int64_t> getStaticUnits(llvm::ArrayRef<int64_t> shape,
                                      int64_t elementBits,
                                      llvm::ArrayRef<int64_t> innerDimsPos,
                                      llvm::ArrayRef<int64_t> innerTileSizes);

// What n copies of something take.
// Returns nothing if the result is undefined.
std::optional<int64_t> repeat(int64_t units, int64_t n);

// The bytes that hold these units.
// Returns nothing if the result is undefined.
std::optional<int64_t> getWholeBytes(int64_t units, int64_t perByte);

// Checks the Storable rules in order, and reports the first that fails.
mlir::LogicalResult verifyStorable(
    llvm::ArrayRef<int64_t> shape, int64_t elementBits, mlir::Type element,
    llvm::ArrayRef<int64_t> innerDimsPos,
    llvm::ArrayRef<int64_t> innerTileSizes,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// What a loop of a matmul does.
enum class Role : int64_t {
  Batch = 0,
  M = 1,
  N = 2,
  K = 3,
};

// The case that has this code, if there is one.
std::optional<Role> symbolizeRole(int64_t code);

// The role of each dim, or nothing if the tensor cannot be tiled.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getRoles(llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
              llvm::ArrayRef<int64_t> loops,
              llvm::SmallVectorImpl<int64_t> &out);

// How long the loop with this role is. No tensor says.
// Returns nothing if the result is undefined.
std::optional<int64_t> getProblemSize(
    Role role, int64_t unknown,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
    llvm::ArrayRef<int64_t> iterationSizes);

// The order in which the roles are stored.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getUsualOrder(llvm::SmallVectorImpl<int64_t> &out);

// The order for Spyre, whose sticks run along the last role.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getStickOrder(llvm::SmallVectorImpl<int64_t> &out);

// The outerDimsPerm of an operand whose dims have these roles.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getDimsInOrder(llvm::ArrayRef<int64_t> dimRoles,
                    llvm::ArrayRef<int64_t> order,
                    llvm::SmallVectorImpl<int64_t> &out);

// Its innerDimsPos.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getTiledDims(llvm::ArrayRef<int64_t> dimRoles,
                  llvm::ArrayRef<int64_t> order,
                  llvm::SmallVectorImpl<int64_t> &out);

// Its innerTileSizes, for the tile (M, N, K).
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getTileSizes(llvm::ArrayRef<int64_t> dimRoles,
                  llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> mnk,
                  llvm::SmallVectorImpl<int64_t> &out);

// Checks the Resolvable rules in order, and reports the first that fails.
mlir::LogicalResult verifyResolvable(
    llvm::StringRef opType, int64_t operandIndex,
    llvm::ArrayRef<llvm::StringRef> types, int64_t rank,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
    llvm::ArrayRef<int64_t> loops, llvm::ArrayRef<int64_t> iterationSizes,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// How many stored elements hold n original ones.
// Returns nothing if the result is undefined.
std::optional<int64_t> getStoredCount(int64_t n, int64_t originalBits,
                                      int64_t storedBits);

// Checks the ValidBitcast rules in order, and reports the first that fails.
mlir::LogicalResult verifyBitcast(
    int64_t last, int64_t originalBits, int64_t storedBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// The tile (M, N, K), or nothing if no row applies.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getCpuTile(llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
                llvm::ArrayRef<llvm::StringRef> types, bool floatInputs,
                int64_t m, int64_t n, llvm::SmallVectorImpl<int64_t> &out);

// The order of the roles. With a narrow N the result is transposed.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getCpuOrder(int64_t operand, int64_t m, int64_t n,
                 llvm::SmallVectorImpl<int64_t> &out);

// Checks the SupportedCpu rules in order, and reports the first that fails.
mlir::LogicalResult verifyCpu(
    llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
    llvm::ArrayRef<llvm::StringRef> types, bool floatInputs, int64_t m,
    int64_t n, bool innerTiled, bool scalable,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// A GPU that can be named in place of a target.
enum class Gpu : int64_t {
  Gfx908 = 0,
  Gfx90a = 1,
  Gfx942 = 2,
};

// The case that has this code, if there is one.
std::optional<Gpu> symbolizeGpu(int64_t code);

// An instruction with which a subgroup multiplies small matrices.
enum class Intrinsic : int64_t {
  MFMA_F64_16x16x4_F64 = 0,
  MFMA_F32_16x16x4_F32 = 1,
  MFMA_F32_16x16x16_F16 = 2,
  MFMA_F32_32x32x8_F16 = 3,
  MFMA_F32_16x16x8_BF16 = 4,
  MFMA_F32_32x32x4_BF16 = 5,
  MFMA_F32_16x16x16_BF16 = 6,
  MFMA_F32_32x32x8_BF16 = 7,
  MFMA_I32_16x16x16_I8 = 8,
  MFMA_I32_32x32x8_I8 = 9,
  MFMA_I32_16x16x32_I8 = 10,
  MFMA_I32_32x32x16_I8 = 11,
  MFMA_F32_16x16x32_F8E4M3FNUZ = 12,
  MFMA_F32_16x16x32_F8E5M2FNUZ = 13,
  MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ = 14,
  MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ = 15,
  MFMA_F32_32x32x16_F8E4M3FNUZ = 16,
  MFMA_F32_32x32x16_F8E5M2FNUZ = 17,
  MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ = 18,
  MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ = 19,
};

// The case that has this code, if there is one.
std::optional<Intrinsic> symbolizeIntrinsic(int64_t code);

// The wgp_count of a target that names no chip.
// Returns nothing if the result is undefined.
std::optional<int64_t> getDefaultProcessors();

// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getGpus(llvm::SmallVectorImpl<int64_t> &out);

// Returns nothing if the result is undefined.
std::optional<llvm::StringRef> getGpuName(Gpu gpu);

// Returns nothing if the result is undefined.
std::optional<int64_t> getLoadBits(Gpu gpu);

// Returns nothing if the result is undefined.
std::optional<int64_t> getSimds(Gpu gpu);

// Returns nothing if the result is undefined.
std::optional<int64_t> getRegisterBits(Gpu gpu);

// Returns nothing if the result is undefined.
std::optional<int64_t> getMemoryBytes(Gpu gpu);

// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getIntrinsics(Gpu gpu, llvm::SmallVectorImpl<int64_t> &out);

// Returns nothing if the result is undefined.
std::optional<llvm::StringRef> getIntrinsicName(Intrinsic op);

// The last of the deepest intrinsics for these types, if any.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool chooseIntrinsic(llvm::ArrayRef<llvm::StringRef> mma,
                     llvm::ArrayRef<llvm::StringRef> types,
                     llvm::SmallVectorImpl<int64_t> &out);

// How many intrinsics along K one load feeds.
// Returns nothing if the result is undefined.
std::optional<int64_t> getUnrollK(Intrinsic op, int64_t loadBits);

// The unrolling along N that goes with tm along M, or 0 for none.
// Returns nothing if the result is undefined.
std::optional<int64_t> getMaxUnrollN(Intrinsic op, int64_t tm, int64_t loadBits,
                                     int64_t registerBits, int64_t memoryBytes,
                                     int64_t processors, int64_t m, int64_t n);

// The subgroups along N that go with sm along M.
// Returns nothing if the result is undefined.
std::optional<int64_t> getSubgroupsN(int64_t simds, int64_t sm, int64_t tn);

// Whether a by b intrinsics do more work for each load than c by d.
// Returns nothing if the result is undefined.
std::optional<bool> reusesMore(int64_t a, int64_t b, int64_t c, int64_t d);

// The tile (M, N, K) of tm by tn intrinsics.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getGpuTile(Intrinsic op, int64_t tm, int64_t tn, int64_t loadBits,
                llvm::SmallVectorImpl<int64_t> &out);

// Checks the SupportedGpu rules in order, and reports the first that fails.
mlir::LogicalResult verifyGpu(
    llvm::ArrayRef<llvm::StringRef> mma, llvm::ArrayRef<llvm::StringRef> types,
    int64_t loadBits, int64_t registerBits, int64_t memoryBytes,
    int64_t processors, int64_t m, int64_t n,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// The role, kind, size and distribution factor of each of them.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getSwizzleTable(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out);

// The swizzle's permutation.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getSwizzleOrder(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<int64_t> &out);

// Checks the Swizzlable rules in order, and reports the first that fails.
mlir::LogicalResult verifySwizzlable(
    int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
    int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::iree::rules
