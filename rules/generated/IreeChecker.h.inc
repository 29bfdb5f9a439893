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

struct StoredPiece {
  int64_t dim;
  int64_t level;

  bool operator==(const StoredPiece &other) const {
    return dim == other.dim && level == other.level;
  }
  bool operator!=(const StoredPiece &other) const { return !(*this == other); }
};

struct StoredTensor {
  llvm::SmallVector<llvm::SmallVector<int64_t>> factors;
  llvm::SmallVector<StoredPiece> pieces;

  bool operator==(const StoredTensor &other) const {
    return factors == other.factors && pieces == other.pieces;
  }
  bool operator!=(const StoredTensor &other) const { return !(*this == other); }
};

// Returns nothing if the result is undefined.
std::optional<StoredTensor> getStoredTensor(
    int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
    llvm::ArrayRef<int64_t> innerTileSizes,
    llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
    llvm::ArrayRef<int64_t> permutation);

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

// An input that has passed the ValidInfo rules. A method gives an optional
// unless they rule out every fault.
class ValidLayout {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<ValidLayout> verify(
      bool isReadable, int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
      llvm::ArrayRef<int64_t> innerTileSizes,
      llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
      llvm::ArrayRef<llvm::StringRef> kinds,
      llvm::ArrayRef<int64_t> permutation, llvm::ArrayRef<bool> scalableTiles,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::iree::rules::verifyEncodingInfo(
            isReadable, rank, innerDimsPos, innerTileSizes, outerDimsPerm,
            hasSwizzle, expandShape, kinds, permutation, scalableTiles,
            emitError)))
      return mlir::failure();
    ValidLayout view;
    view.isReadable = isReadable;
    view.rank = rank;
    view.innerDimsPos.assign(innerDimsPos.begin(), innerDimsPos.end());
    view.innerTileSizes.assign(innerTileSizes.begin(), innerTileSizes.end());
    view.outerDimsPerm.assign(outerDimsPerm.begin(), outerDimsPerm.end());
    view.hasSwizzle = hasSwizzle;
    view.expandShape.assign(expandShape.begin(), expandShape.end());
    view.kinds.assign(kinds.begin(), kinds.end());
    view.permutation.assign(permutation.begin(), permutation.end());
    view.scalableTiles.assign(scalableTiles.begin(), scalableTiles.end());
    return view;
  }

  bool getIsReadable() const { return isReadable; }
  int64_t getRank() const { return rank; }
  llvm::ArrayRef<int64_t> getInnerDimsPos() const { return innerDimsPos; }
  llvm::ArrayRef<int64_t> getInnerTileSizes() const { return innerTileSizes; }
  llvm::ArrayRef<int64_t> getOuterDimsPerm() const { return outerDimsPerm; }
  bool getHasSwizzle() const { return hasSwizzle; }
  llvm::ArrayRef<llvm::SmallVector<int64_t>> getExpandShape() const {
    return expandShape;
  }
  llvm::ArrayRef<llvm::StringRef> getKinds() const { return kinds; }
  llvm::ArrayRef<int64_t> getPermutation() const { return permutation; }
  llvm::ArrayRef<bool> getScalableTiles() const { return scalableTiles; }

  std::optional<StoredTensor> getStoredTensor() const {
    return ::mlir::iree::rules::getStoredTensor(
        rank, innerDimsPos, innerTileSizes, outerDimsPerm, hasSwizzle,
        expandShape, permutation);
  }

  static llvm::StringRef getKindName(FactorKind kind) {
    return ::mlir::iree::rules::getKindName(kind).value();
  }

  // How many tiles cover an extent of n.
  static std::optional<int64_t> getOuterExtent(int64_t n, int64_t tile) {
    return ::mlir::iree::rules::getOuterExtent(n, tile);
  }

  // The index that a factor of this size splits into outer and inner.
  static std::optional<int64_t> joinIndex(int64_t outer, int64_t inner,
                                          int64_t size) {
    return ::mlir::iree::rules::joinIndex(outer, inner, size);
  }

  // Whether the last tile may reach past an extent of n.
  static bool isPadded(int64_t n, int64_t tile) {
    return ::mlir::iree::rules::isPadded(n, tile).value();
  }

  // The factors of the tile of dim d, outermost first.
  std::optional<llvm::SmallVector<int64_t>> getFactors(int64_t d) const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getFactors(d, innerDimsPos, innerTileSizes,
                                         hasSwizzle, expandShape, out))
      return std::nullopt;
    return out;
  }

  // The logical dim that each stored dim is a part of.
  std::optional<llvm::SmallVector<int64_t>> getStoredDims() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getStoredDims(
            innerDimsPos, innerTileSizes, hasSwizzle, expandShape, permutation,
            rank, outerDimsPerm, out))
      return std::nullopt;
    return out;
  }

  // Which part that is: 0 counts tiles, and 1 is the first factor.
  std::optional<llvm::SmallVector<int64_t>> getStoredLevels() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getStoredLevels(innerDimsPos, innerTileSizes,
                                              hasSwizzle, expandShape,
                                              permutation, rank, out))
      return std::nullopt;
    return out;
  }

private:
  ValidLayout() {}

  bool isReadable;
  int64_t rank;
  llvm::SmallVector<int64_t> innerDimsPos;
  llvm::SmallVector<int64_t> innerTileSizes;
  llvm::SmallVector<int64_t> outerDimsPerm;
  bool hasSwizzle;
  llvm::SmallVector<llvm::SmallVector<int64_t>> expandShape;
  llvm::SmallVector<llvm::StringRef> kinds;
  llvm::SmallVector<int64_t> permutation;
  llvm::SmallVector<bool> scalableTiles;
};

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

// An input that has passed the Storable rules. A method gives an optional
// unless they rule out every fault.
class StorableTensor {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<StorableTensor> verify(
      llvm::ArrayRef<int64_t> shape, int64_t elementBits, mlir::Type element,
      llvm::ArrayRef<int64_t> innerDimsPos,
      llvm::ArrayRef<int64_t> innerTileSizes,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::iree::rules::verifyStorable(
            shape, elementBits, element, innerDimsPos, innerTileSizes,
            emitError)))
      return mlir::failure();
    StorableTensor view;
    view.shape.assign(shape.begin(), shape.end());
    view.elementBits = elementBits;
    view.innerDimsPos.assign(innerDimsPos.begin(), innerDimsPos.end());
    view.innerTileSizes.assign(innerTileSizes.begin(), innerTileSizes.end());
    return view;
  }

  llvm::ArrayRef<int64_t> getShape() const { return shape; }
  int64_t getElementBits() const { return elementBits; }
  llvm::ArrayRef<int64_t> getInnerDimsPos() const { return innerDimsPos; }
  llvm::ArrayRef<int64_t> getInnerTileSizes() const { return innerTileSizes; }

  // What dim d is padded to a multiple of. A dynamic tile is at most 16.
  int64_t getTile(int64_t d) const {
    return ::mlir::iree::rules::getTile(d, innerDimsPos, innerTileSizes).value();
  }

  // An extent of n, with its padding.
  static std::optional<int64_t> getPaddedExtent(int64_t n, int64_t tile) {
    return ::mlir::iree::rules::getPaddedExtent(n, tile);
  }

  // How many elements share a byte.
  int64_t getElementsPerByte() const {
    return ::mlir::iree::rules::getElementsPerByte(elementBits).value();
  }

  // What the static dims take: bytes, or elements if those are less.
  std::optional<int64_t> getStaticUnits() const {
    return ::mlir::iree::rules::getStaticUnits(shape, elementBits, innerDimsPos,
                                               innerTileSizes);
  }

  // What n copies of something take.
  static std::optional<int64_t> repeat(int64_t units, int64_t n) {
    return ::mlir::iree::rules::repeat(units, n);
  }

  // The bytes that hold these units.
  static std::optional<int64_t> getWholeBytes(int64_t units, int64_t perByte) {
    return ::mlir::iree::rules::getWholeBytes(units, perByte);
  }

private:
  StorableTensor() {}

  llvm::SmallVector<int64_t> shape;
  int64_t elementBits;
  llvm::SmallVector<int64_t> innerDimsPos;
  llvm::SmallVector<int64_t> innerTileSizes;
};

// What a loop of a matmul does. It is told by which operands walk the loop.
enum class Role : int64_t {
  Batch = 0,
  M = 1,
  N = 2,
  K = 3,
};

// The case that has this code, if there is one.
std::optional<Role> symbolizeRole(int64_t code);

struct PackArrays {
  llvm::SmallVector<int64_t> outerDimsPerm;
  llvm::SmallVector<int64_t> innerDimsPos;
  llvm::SmallVector<int64_t> innerTileSizes;

  bool operator==(const PackArrays &other) const {
    return outerDimsPerm == other.outerDimsPerm &&
           innerDimsPos == other.innerDimsPos &&
           innerTileSizes == other.innerTileSizes;
  }
  bool operator!=(const PackArrays &other) const { return !(*this == other); }
};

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

// Returns nothing if the result is undefined.
std::optional<PackArrays> getPackArrays(llvm::ArrayRef<int64_t> dimRoles,
                                        llvm::ArrayRef<int64_t> order,
                                        llvm::ArrayRef<int64_t> mnk);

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

// An input that has passed the Resolvable rules. A method gives an optional
// unless they rule out every fault.
class ResolvableOperand {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<ResolvableOperand> verify(
      llvm::StringRef opType, int64_t operandIndex,
      llvm::ArrayRef<llvm::StringRef> types, int64_t rank,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
      llvm::ArrayRef<int64_t> loops, llvm::ArrayRef<int64_t> iterationSizes,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::iree::rules::verifyResolvable(
            opType, operandIndex, types, rank, opLoops, loops, iterationSizes,
            emitError)))
      return mlir::failure();
    ResolvableOperand view;
    view.opType = opType;
    view.operandIndex = operandIndex;
    view.types.assign(types.begin(), types.end());
    view.rank = rank;
    view.opLoops.assign(opLoops.begin(), opLoops.end());
    view.loops.assign(loops.begin(), loops.end());
    view.iterationSizes.assign(iterationSizes.begin(), iterationSizes.end());
    return view;
  }

  llvm::StringRef getOpType() const { return opType; }
  int64_t getOperandIndex() const { return operandIndex; }
  llvm::ArrayRef<llvm::StringRef> getTypes() const { return types; }
  int64_t getRank() const { return rank; }
  llvm::ArrayRef<llvm::SmallVector<int64_t>> getOpLoops() const {
    return opLoops;
  }
  llvm::ArrayRef<int64_t> getLoops() const { return loops; }
  llvm::ArrayRef<int64_t> getIterationSizes() const { return iterationSizes; }

  // The role of each dim, or nothing if the tensor cannot be tiled.
  llvm::SmallVector<int64_t> getRoles() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getRoles(opLoops, loops, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // How long the loop with this role is. No tensor says.
  std::optional<int64_t> getProblemSize(Role role, int64_t unknown) const {
    return ::mlir::iree::rules::getProblemSize(role, unknown, opLoops,
                                               iterationSizes);
  }

  // The order in which the roles are stored.
  static llvm::SmallVector<int64_t> getUsualOrder() {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getUsualOrder(out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The order for Spyre, whose sticks run along the last role.
  static llvm::SmallVector<int64_t> getStickOrder() {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getStickOrder(out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  static std::optional<PackArrays> getPackArrays(
      llvm::ArrayRef<int64_t> dimRoles, llvm::ArrayRef<int64_t> order,
      llvm::ArrayRef<int64_t> mnk) {
    return ::mlir::iree::rules::getPackArrays(dimRoles, order, mnk);
  }

  // The outerDimsPerm of an operand whose dims have these roles.
  static llvm::SmallVector<int64_t> getDimsInOrder(
      llvm::ArrayRef<int64_t> dimRoles, llvm::ArrayRef<int64_t> order) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getDimsInOrder(dimRoles, order, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // Its innerDimsPos.
  static llvm::SmallVector<int64_t> getTiledDims(
      llvm::ArrayRef<int64_t> dimRoles, llvm::ArrayRef<int64_t> order) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getTiledDims(dimRoles, order, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // Its innerTileSizes, for the tile (M, N, K).
  static std::optional<llvm::SmallVector<int64_t>> getTileSizes(
      llvm::ArrayRef<int64_t> dimRoles, llvm::ArrayRef<int64_t> order,
      llvm::ArrayRef<int64_t> mnk) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getTileSizes(dimRoles, order, mnk, out))
      return std::nullopt;
    return out;
  }

private:
  ResolvableOperand() {}

  std::string opType;
  int64_t operandIndex;
  llvm::SmallVector<llvm::StringRef> types;
  int64_t rank;
  llvm::SmallVector<llvm::SmallVector<int64_t>> opLoops;
  llvm::SmallVector<int64_t> loops;
  llvm::SmallVector<int64_t> iterationSizes;
};

// Returns nothing if the result is undefined.
std::optional<int64_t> getStoredLast(int64_t last, int64_t originalBits,
                                     int64_t storedBits);

// How many stored elements hold n original ones.
// Returns nothing if the result is undefined.
std::optional<int64_t> getStoredCount(int64_t n, int64_t originalBits,
                                      int64_t storedBits);

// Checks the ValidBitcast rules in order, and reports the first that fails.
mlir::LogicalResult verifyBitcast(
    int64_t last, int64_t originalBits, int64_t storedBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the ValidBitcast rules. A method gives an optional
// unless they rule out every fault.
class WholeBitcast {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<WholeBitcast> verify(
      int64_t last, int64_t originalBits, int64_t storedBits,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::iree::rules::verifyBitcast(last, originalBits,
                                                        storedBits, emitError)))
      return mlir::failure();
    WholeBitcast view;
    view.last = last;
    view.originalBits = originalBits;
    view.storedBits = storedBits;
    return view;
  }

  int64_t getLast() const { return last; }
  int64_t getOriginalBits() const { return originalBits; }
  int64_t getStoredBits() const { return storedBits; }

  int64_t getStoredLast() const {
    return ::mlir::iree::rules::getStoredLast(last, originalBits,
                                              storedBits).value();
  }

  // How many stored elements hold n original ones.
  std::optional<int64_t> getStoredCount(int64_t n) const {
    return ::mlir::iree::rules::getStoredCount(n, originalBits, storedBits);
  }

private:
  WholeBitcast() {}

  int64_t last;
  int64_t originalBits;
  int64_t storedBits;
};

// The tile on a target that asks for no ukernels.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getCpuTile(llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
                llvm::ArrayRef<llvm::StringRef> types, bool floatInputs,
                int64_t m, int64_t n, llvm::SmallVectorImpl<int64_t> &out);

// The tile (M, N, K) on a target with this entry ukernels, or nothing if no row
// applies.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getCpuTileFor(llvm::StringRef ukernels, llvm::StringRef arch,
                   llvm::ArrayRef<llvm::StringRef> features,
                   llvm::ArrayRef<llvm::StringRef> types, bool floatInputs,
                   int64_t m, int64_t n, llvm::SmallVectorImpl<int64_t> &out);

// The order of the roles. With a narrow N the result is transposed.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getCpuOrder(int64_t operand, int64_t m, int64_t n,
                 llvm::SmallVectorImpl<int64_t> &out);

// Returns nothing if the result is undefined.
std::optional<bool> isNarrower(int64_t a, int64_t b);

// Checks the SupportedCpu rules in order, and reports the first that fails.
mlir::LogicalResult verifyCpu(
    llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
    llvm::ArrayRef<llvm::StringRef> types, bool floatInputs, int64_t m,
    int64_t n, bool innerTiled, bool scalable,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the SupportedCpu rules. A method gives an optional
// unless they rule out every fault.
class CpuMatmul {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<CpuMatmul> verify(
      llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
      llvm::ArrayRef<llvm::StringRef> types, bool floatInputs, int64_t m,
      int64_t n, bool innerTiled, bool scalable,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(CpuMatmul::verifyGiven(arch, features, types, floatInputs,
                                            m, n, innerTiled, scalable,
                                            emitError)) ||
        mlir::failed(::mlir::iree::rules::verifyCpu(
            arch, features, types, floatInputs, m, n, innerTiled, scalable,
            emitError)))
      return mlir::failure();
    CpuMatmul view;
    view.arch = arch;
    view.features.assign(features.begin(), features.end());
    view.types.assign(types.begin(), types.end());
    view.floatInputs = floatInputs;
    view.m = m;
    view.n = n;
    view.innerTiled = innerTiled;
    view.scalable = scalable;
    return view;
  }

  llvm::StringRef getArch() const { return arch; }
  llvm::ArrayRef<llvm::StringRef> getFeatures() const { return features; }
  llvm::ArrayRef<llvm::StringRef> getTypes() const { return types; }
  bool getFloatInputs() const { return floatInputs; }
  int64_t getM() const { return m; }
  int64_t getN() const { return n; }
  bool getInnerTiled() const { return innerTiled; }
  bool getScalable() const { return scalable; }

  // The tile on a target that asks for no ukernels.
  llvm::SmallVector<int64_t> getCpuTile() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getCpuTile(arch, features, types, floatInputs, m,
                                         n, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The tile (M, N, K) on a target with this entry ukernels, or nothing if no
  // row applies.
  llvm::SmallVector<int64_t> getCpuTileFor(llvm::StringRef ukernels) const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getCpuTileFor(ukernels, arch, features, types,
                                            floatInputs, m, n, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The order of the roles. With a narrow N the result is transposed.
  llvm::SmallVector<int64_t> getCpuOrder(int64_t operand) const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getCpuOrder(operand, m, n, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  static bool isNarrower(int64_t a, int64_t b) {
    return ::mlir::iree::rules::isNarrower(a, b).value();
  }

private:
  CpuMatmul() {}
  static mlir::LogicalResult verifyGiven(
      llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
      llvm::ArrayRef<llvm::StringRef> types, bool floatInputs, int64_t m,
      int64_t n, bool innerTiled, bool scalable,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

  std::string arch;
  llvm::SmallVector<llvm::StringRef> features;
  llvm::SmallVector<llvm::StringRef> types;
  bool floatInputs;
  int64_t m;
  int64_t n;
  bool innerTiled;
  bool scalable;
};

// A GPU that can be named in place of a target.
enum class Gpu : int64_t {
  Gfx908 = 0,
  Gfx90a = 1,
  Gfx942 = 2,
};

// The case that has this code, if there is one.
std::optional<Gpu> symbolizeGpu(int64_t code);

// An instruction with which a subgroup multiplies small matrices. Its side is
// its M and N, and its depth its K. One thread holds row_run adjacent rows of
// the result.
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

struct KnownGpu {
  llvm::StringRef spelling;
  int64_t loadBits;
  int64_t simds;
  int64_t registerBits;
  int64_t memoryBytes;
  llvm::SmallVector<llvm::StringRef> mma;

  bool operator==(const KnownGpu &other) const {
    return spelling == other.spelling && loadBits == other.loadBits &&
           simds == other.simds && registerBits == other.registerBits &&
           memoryBytes == other.memoryBytes && mma == other.mma;
  }
  bool operator!=(const KnownGpu &other) const { return !(*this == other); }
};

// The wgp_count of a target that names no chip.
// Returns nothing if the result is undefined.
std::optional<int64_t> getDefaultProcessors();

// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getKnownGpus(llvm::SmallVectorImpl<KnownGpu> &out);

// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool chooseIntrinsic(llvm::ArrayRef<llvm::StringRef> mma,
                     llvm::ArrayRef<llvm::StringRef> types,
                     llvm::SmallVectorImpl<int64_t> &out);

// The last of the deepest intrinsics for these types, if any.
// Returns nothing if the result is undefined.
std::optional<std::optional<Intrinsic>> getBestIntrinsic(
    llvm::ArrayRef<llvm::StringRef> mma, llvm::ArrayRef<llvm::StringRef> types);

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

// Checks the SupportedGpu rules in order, and reports the first that fails.
mlir::LogicalResult verifyGpu(
    llvm::ArrayRef<llvm::StringRef> mma, llvm::ArrayRef<llvm::StringRef> types,
    int64_t loadBits, int64_t registerBits, int64_t memoryBytes,
    int64_t processors, int64_t m, int64_t n,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the SupportedGpu rules. A method gives an optional
// unless they rule out every fault.
class GpuMatmul {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<GpuMatmul> verify(
      llvm::ArrayRef<llvm::StringRef> mma,
      llvm::ArrayRef<llvm::StringRef> types, int64_t loadBits,
      int64_t registerBits, int64_t memoryBytes, int64_t processors, int64_t m,
      int64_t n, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::iree::rules::verifyGpu(
            mma, types, loadBits, registerBits, memoryBytes, processors, m, n,
            emitError)))
      return mlir::failure();
    GpuMatmul view;
    view.mma.assign(mma.begin(), mma.end());
    view.types.assign(types.begin(), types.end());
    view.loadBits = loadBits;
    view.registerBits = registerBits;
    view.memoryBytes = memoryBytes;
    view.processors = processors;
    view.m = m;
    view.n = n;
    return view;
  }

  llvm::ArrayRef<llvm::StringRef> getMma() const { return mma; }
  llvm::ArrayRef<llvm::StringRef> getTypes() const { return types; }
  int64_t getProcessors() const { return processors; }
  int64_t getM() const { return m; }
  int64_t getN() const { return n; }

  // The wgp_count of a target that names no chip.
  static int64_t getDefaultProcessors() {
    return ::mlir::iree::rules::getDefaultProcessors().value();
  }

  static llvm::SmallVector<KnownGpu> getKnownGpus() {
    llvm::SmallVector<KnownGpu> out;
    if (!::mlir::iree::rules::getKnownGpus(out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  llvm::SmallVector<int64_t> chooseIntrinsic() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::chooseIntrinsic(mma, types, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The last of the deepest intrinsics for these types, if any.
  std::optional<Intrinsic> getBestIntrinsic() const {
    return ::mlir::iree::rules::getBestIntrinsic(mma, types).value();
  }

  // How many intrinsics along K one load feeds.
  std::optional<int64_t> getUnrollK(Intrinsic op) const {
    return ::mlir::iree::rules::getUnrollK(op, loadBits);
  }

  // The unrolling along N that goes with tm along M, or 0 for none.
  std::optional<int64_t> getMaxUnrollN(Intrinsic op, int64_t tm) const {
    return ::mlir::iree::rules::getMaxUnrollN(op, tm, loadBits, registerBits,
                                              memoryBytes, processors, m, n);
  }

  // The subgroups along N that go with sm along M.
  static std::optional<int64_t> getSubgroupsN(int64_t simds, int64_t sm,
                                              int64_t tn) {
    return ::mlir::iree::rules::getSubgroupsN(simds, sm, tn);
  }

  // Whether a by b intrinsics do more work for each load than c by d.
  static std::optional<bool> reusesMore(int64_t a, int64_t b, int64_t c,
                                        int64_t d) {
    return ::mlir::iree::rules::reusesMore(a, b, c, d);
  }

  // The tile (M, N, K) of tm by tn intrinsics.
  std::optional<llvm::SmallVector<int64_t>> getGpuTile(Intrinsic op, int64_t tm,
                                                       int64_t tn) const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getGpuTile(op, tm, tn, loadBits, out))
      return std::nullopt;
    return out;
  }

  static llvm::SmallVector<int64_t> getGpus() {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getGpus(out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  static llvm::StringRef getGpuName(Gpu gpu) {
    return ::mlir::iree::rules::getGpuName(gpu).value();
  }

  static int64_t getLoadBits(Gpu gpu) {
    return ::mlir::iree::rules::getLoadBits(gpu).value();
  }

  static int64_t getSimds(Gpu gpu) {
    return ::mlir::iree::rules::getSimds(gpu).value();
  }

  static int64_t getRegisterBits(Gpu gpu) {
    return ::mlir::iree::rules::getRegisterBits(gpu).value();
  }

  static int64_t getMemoryBytes(Gpu gpu) {
    return ::mlir::iree::rules::getMemoryBytes(gpu).value();
  }

  static llvm::SmallVector<int64_t> getIntrinsics(Gpu gpu) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getIntrinsics(gpu, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  static llvm::StringRef getIntrinsicName(Intrinsic op) {
    return ::mlir::iree::rules::getIntrinsicName(op).value();
  }

private:
  GpuMatmul() {}

  llvm::SmallVector<llvm::StringRef> mma;
  llvm::SmallVector<llvm::StringRef> types;
  int64_t loadBits;
  int64_t registerBits;
  int64_t memoryBytes;
  int64_t processors;
  int64_t m;
  int64_t n;
};

// The factors of each tile. Then, for each factor of all tiles: its kind, its
// distribution factor, and which is stored in its place.
struct TileSwizzle {
  llvm::SmallVector<llvm::SmallVector<int64_t>> expandShape;
  llvm::SmallVector<llvm::StringRef> kinds;
  llvm::SmallVector<int64_t> distributions;
  llvm::SmallVector<int64_t> permutation;

  bool operator==(const TileSwizzle &other) const {
    return expandShape == other.expandShape && kinds == other.kinds &&
           distributions == other.distributions &&
           permutation == other.permutation;
  }
  bool operator!=(const TileSwizzle &other) const { return !(*this == other); }
};

// Returns nothing if the result is undefined.
std::optional<TileSwizzle> getSwizzle(
    int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
    int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles);

// The swizzle's permutation.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getSwizzleOrder(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<int64_t> &out);

// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getSwizzleTable(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out);

// Checks the Swizzlable rules in order, and reports the first that fails.
mlir::LogicalResult verifySwizzlable(
    int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
    int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the Swizzlable rules. A method gives an optional
// unless they rule out every fault.
class UnrolledOperand {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<UnrolledOperand> verify(
      int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
      int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(UnrolledOperand::verifyGiven(intrinsic, sm, im, sn, jn, ik,
                                                  operandIndex, tensorRoles,
                                                  emitError)) ||
        mlir::failed(::mlir::iree::rules::verifySwizzlable(
            intrinsic, sm, im, sn, jn, ik, operandIndex, tensorRoles,
            emitError)))
      return mlir::failure();
    UnrolledOperand view;
    view.intrinsic = intrinsic;
    view.sm = sm;
    view.im = im;
    view.sn = sn;
    view.jn = jn;
    view.ik = ik;
    view.operandIndex = operandIndex;
    view.tensorRoles.assign(tensorRoles.begin(), tensorRoles.end());
    return view;
  }

  int64_t getIntrinsic() const { return intrinsic; }
  int64_t getSm() const { return sm; }
  int64_t getIm() const { return im; }
  int64_t getSn() const { return sn; }
  int64_t getJn() const { return jn; }
  int64_t getIk() const { return ik; }
  int64_t getOperandIndex() const { return operandIndex; }
  llvm::ArrayRef<int64_t> getTensorRoles() const { return tensorRoles; }

  std::optional<TileSwizzle> getSwizzle() const {
    return ::mlir::iree::rules::getSwizzle(intrinsic, sm, im, sn, jn, ik,
                                           operandIndex, tensorRoles);
  }

  // The swizzle's permutation.
  std::optional<llvm::SmallVector<int64_t>> getSwizzleOrder() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::iree::rules::getSwizzleOrder(intrinsic, sm, im, sn, jn, ik,
                                              operandIndex, tensorRoles, out))
      return std::nullopt;
    return out;
  }

  std::optional<llvm::SmallVector<llvm::SmallVector<int64_t>>> getSwizzleTable() const {
    llvm::SmallVector<llvm::SmallVector<int64_t>> out;
    if (!::mlir::iree::rules::getSwizzleTable(intrinsic, sm, im, sn, jn, ik,
                                              operandIndex, tensorRoles, out))
      return std::nullopt;
    return out;
  }

private:
  UnrolledOperand() {}
  static mlir::LogicalResult verifyGiven(
      int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
      int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

  int64_t intrinsic;
  int64_t sm;
  int64_t im;
  int64_t sn;
  int64_t jn;
  int64_t ik;
  int64_t operandIndex;
  llvm::SmallVector<int64_t> tensorRoles;
};

enum class Operand : int64_t {
  Lhs = 0,
  Rhs = 1,
  Result = 2,
};

// The case that has this code, if there is one.
std::optional<Operand> symbolizeOperand(int64_t code);

// Along each of M, N and K, a tile is shared by some subgroups, each of which
// repeats the intrinsic. In the operands that a list names, a thread's values
// for those repeats are stored together.
struct MmaKind {
  llvm::StringRef intrinsic;
  int64_t intrinsicsM;
  int64_t subgroupsM;
  int64_t intrinsicsN;
  int64_t subgroupsN;
  int64_t intrinsicsK;
  int64_t subgroupsK;
  llvm::SmallVector<int64_t> interleavingM;
  llvm::SmallVector<int64_t> interleavingN;
  llvm::SmallVector<int64_t> interleavingK;

  bool operator==(const MmaKind &other) const {
    return intrinsic == other.intrinsic && intrinsicsM == other.intrinsicsM &&
           subgroupsM == other.subgroupsM && intrinsicsN == other.intrinsicsN &&
           subgroupsN == other.subgroupsN && intrinsicsK == other.intrinsicsK &&
           subgroupsK == other.subgroupsK &&
           interleavingM == other.interleavingM &&
           interleavingN == other.interleavingN &&
           interleavingK == other.interleavingK;
  }
  bool operator!=(const MmaKind &other) const { return !(*this == other); }
};

// A dim of a stored tile. An index along M, N or K has one digit for each dim
// of that role, and level 1 is the first digit.
struct TileDim {
  Role role;
  int64_t level;
  int64_t size;

  bool operator==(const TileDim &other) const {
    return role == other.role && level == other.level && size == other.size;
  }
  bool operator!=(const TileDim &other) const { return !(*this == other); }
};

// The dims of an operand's tile as they are stored, but for those of size 1.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getTileDims(Operand operand, const MmaKind &kind,
                 llvm::SmallVectorImpl<TileDim> &out);

// Checks the ValidKind rules in order, and reports the first that fails.
mlir::LogicalResult verifyKind(
    const MmaKind &kind,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// The kind for which the resolver gives swizzles with these factors. It fits
// only if its tile_dims are those of all three operands.
// Returns nothing if the result is undefined.
std::optional<std::optional<MmaKind>> getLikelyKind(
    llvm::ArrayRef<llvm::StringRef> types, const TileSwizzle &lhs,
    const TileSwizzle &rhs);

// Checks the SwizzledMatrices rules in order, and reports the first that fails.
mlir::LogicalResult verifySwizzledMatrices(
    llvm::ArrayRef<llvm::StringRef> types, const TileSwizzle &lhs,
    const TileSwizzle &rhs,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the SwizzledMatrices rules. A method gives an
// optional unless they rule out every fault.
class SwizzledInputs {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<SwizzledInputs> verify(
      llvm::ArrayRef<llvm::StringRef> types, const TileSwizzle &lhs,
      const TileSwizzle &rhs,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::iree::rules::verifySwizzledMatrices(types, lhs,
                                                            rhs, emitError)))
      return mlir::failure();
    SwizzledInputs view;
    view.types.assign(types.begin(), types.end());
    view.lhs = lhs;
    view.rhs = rhs;
    return view;
  }

  llvm::ArrayRef<llvm::StringRef> getTypes() const { return types; }
  const TileSwizzle &getLhs() const { return lhs; }
  const TileSwizzle &getRhs() const { return rhs; }

  // The kind for which the resolver gives swizzles with these factors. It fits
  // only if its tile_dims are those of all three operands.
  std::optional<std::optional<MmaKind>> getLikelyKind() const {
    return ::mlir::iree::rules::getLikelyKind(types, lhs, rhs);
  }

private:
  SwizzledInputs() {}

  llvm::SmallVector<llvm::StringRef> types;
  TileSwizzle lhs;
  TileSwizzle rhs;
};

} // namespace mlir::iree::rules
