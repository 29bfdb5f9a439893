// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it from a header, outside any namespace.

#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace mlir::triton::gpu {

// Checks the UsableMfmaParent rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableMfmaParent(
    int64_t version, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> instrShape, bool transposed,
    llvm::ArrayRef<int64_t> tilesPerWarp, int64_t elementBits, int64_t cgaRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UsableMfma rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableMfma(
    int64_t version, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> instrShape, bool transposed,
    llvm::ArrayRef<int64_t> tilesPerWarp, int64_t elementBits, int64_t cgaRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UsableNvidiaParent rules in order, and reports the first that
// fails.
mlir::LogicalResult verifyUsableNvidiaParent(
    int64_t versionMajor, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> instrShape, int64_t cgaRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UsableNvidiaMma rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableNvidiaMma(
    int64_t versionMajor, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> instrShape, int64_t cgaRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UsableWmma rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableWmma(
    llvm::ArrayRef<llvm::SmallVector<int64_t>> bases, int64_t rank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UsableDotOperand rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableDotOperand(
    int64_t kWidth, int64_t rank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Dense rules in order, and reports the first that fails.
mlir::LogicalResult verifyDense(
    llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> order,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// One bit of an input. A layout is a list of these, in which each input has its
// lowest bit first.
struct Bit {
  int64_t input;
  llvm::SmallVector<int64_t> basis;

  bool operator==(const Bit &other) const {
    return input == other.input && basis == other.basis;
  }
  bool operator!=(const Bit &other) const { return !(*this == other); }
};

// The shape that one copy moves. Its packed size counts no padding.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeTMABlock(
    bool im2col, bool packedSize, llvm::ArrayRef<int64_t> allocShape,
    llvm::ArrayRef<int64_t> splits, bool transposed, int64_t swizzleBytes,
    int64_t elementBits, bool fp4Padded, llvm::SmallVectorImpl<int64_t> &out);

// How many elements a row of the swizzled tile has.
// Returns nothing if the result is undefined.
std::optional<int64_t> getTileWidth(int64_t swizzleBytes, int64_t elementBits);

// How many rows the swizzled tile has.
// Returns nothing if the result is undefined.
std::optional<int64_t> getTileHeight();

// The column of the element that a row of the tile starts with.
// Returns nothing if the result is undefined.
std::optional<int64_t> getTileColumn(int64_t row, int64_t swizzleBytes,
                                     int64_t elementBits, bool fp4Padded);

// The tensor's column for a column of memory. With fp4Padded, each 8 elements
// are followed by 8 of padding.
// Returns nothing if the result is undefined.
std::optional<int64_t> getPackedColumn(int64_t c, bool fp4Padded);

// The alignment of a buffer, in bytes.
// Returns nothing if the result is undefined.
std::optional<int64_t> getNVMMAAlignment(int64_t swizzleBytes);

// The bases of a `#ttg.nvmma_shared`: one box after another. Swizzled boxes
// follow each other along dim 0 first.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapNVMMA(llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
              llvm::ArrayRef<int64_t> allocShape,
              llvm::ArrayRef<int64_t> splits, bool transposed,
              int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
              llvm::SmallVectorImpl<Bit> &out);

// Checks the TiledCopy rules in order, and reports the first that fails.
mlir::LogicalResult verifyTiledCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the TiledCopy rules. A method gives an optional
// unless they rule out every fault.
class TiledBuffer {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<TiledBuffer> verify(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, int64_t swizzleBytes, int64_t elementBits,
      bool fp4Padded,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(TiledBuffer::verifyGiven(allocShape, splits, transposed,
                                              swizzleBytes, elementBits,
                                              fp4Padded, emitError)) ||
        mlir::failed(::mlir::triton::gpu::verifyTiledCopy(
            allocShape, splits, transposed, swizzleBytes, elementBits,
            fp4Padded, emitError)))
      return mlir::failure();
    TiledBuffer view;
    view.allocShape.assign(allocShape.begin(), allocShape.end());
    view.splits.assign(splits.begin(), splits.end());
    view.transposed = transposed;
    view.swizzleBytes = swizzleBytes;
    view.elementBits = elementBits;
    view.fp4Padded = fp4Padded;
    return view;
  }

  llvm::ArrayRef<int64_t> getAllocShape() const { return allocShape; }
  llvm::ArrayRef<int64_t> getSplits() const { return splits; }
  bool getTransposed() const { return transposed; }
  int64_t getSwizzleBytes() const { return swizzleBytes; }
  int64_t getElementBits() const { return elementBits; }
  bool getFp4Padded() const { return fp4Padded; }

  // The shape that one copy moves. Its packed size counts no padding.
  std::optional<llvm::SmallVector<int64_t>> computeTMABlock(
      bool im2col, bool packedSize) const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeTMABlock(im2col, packedSize, allocShape,
                                              splits, transposed, swizzleBytes,
                                              elementBits, fp4Padded, out))
      return std::nullopt;
    return out;
  }

  // How many elements a row of the swizzled tile has.
  int64_t getTileWidth() const {
    return ::mlir::triton::gpu::getTileWidth(swizzleBytes, elementBits).value();
  }

  // How many rows the swizzled tile has.
  static int64_t getTileHeight() {
    return ::mlir::triton::gpu::getTileHeight().value();
  }

  // The column of the element that a row of the tile starts with.
  std::optional<int64_t> getTileColumn(int64_t row) const {
    return ::mlir::triton::gpu::getTileColumn(row, swizzleBytes, elementBits,
                                              fp4Padded);
  }

  // The tensor's column for a column of memory. With fp4Padded, each 8 elements
  // are followed by 8 of padding.
  int64_t getPackedColumn(int64_t c) const {
    return ::mlir::triton::gpu::getPackedColumn(c, fp4Padded).value();
  }

  // The alignment of a buffer, in bytes.
  int64_t getNVMMAAlignment() const {
    return ::mlir::triton::gpu::getNVMMAAlignment(swizzleBytes).value();
  }

  // The bases of a `#ttg.nvmma_shared`: one box after another. Swizzled boxes
  // follow each other along dim 0 first.
  std::optional<llvm::SmallVector<Bit>> mapNVMMA(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga) const {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapNVMMA(cga, allocShape, splits, transposed,
                                       swizzleBytes, elementBits, fp4Padded,
                                       out))
      return std::nullopt;
    return out;
  }

private:
  TiledBuffer() {}
  static mlir::LogicalResult verifyGiven(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, int64_t swizzleBytes, int64_t elementBits,
      bool fp4Padded, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

  llvm::SmallVector<int64_t> allocShape;
  llvm::SmallVector<int64_t> splits;
  bool transposed;
  int64_t swizzleBytes;
  int64_t elementBits;
  bool fp4Padded;
};

// Checks the Im2ColCopy rules in order, and reports the first that fails.
mlir::LogicalResult verifyIm2ColCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UsableBuffer rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// The shape of one buffer, without the dims that count buffers.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getBufferShape(llvm::ArrayRef<int64_t> allocShape,
                    llvm::ArrayRef<int64_t> splits,
                    llvm::SmallVectorImpl<int64_t> &out);

// How far the bases of a permutation matrix reach on each dim.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeExtents(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                    int64_t dims, llvm::SmallVectorImpl<int64_t> &out);

// The shape of one CTA's piece, if each dim is cut into at most so many.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computePerCTA(llvm::ArrayRef<int64_t> sizes,
                   llvm::ArrayRef<int64_t> pieces,
                   llvm::SmallVectorImpl<int64_t> &out);

// The column of the element that a swizzled row starts with.
// Returns nothing if the result is undefined.
std::optional<int64_t> getSwizzledColumn(int64_t row, int64_t columns,
                                         int64_t group, int64_t period,
                                         int64_t phases);

// Checks the MappableBuffer rules in order, and reports the first that fails.
mlir::LogicalResult verifyMappableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the MappableBuffer rules. A method gives an optional
// unless they rule out every fault.
class MappedBuffer {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<MappedBuffer> verify(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, int64_t swizzleBytes, int64_t elementBits,
      bool fp4Padded,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(MappedBuffer::verifyGiven(allocShape, splits, transposed,
                                               swizzleBytes, elementBits,
                                               fp4Padded, emitError)) ||
        mlir::failed(::mlir::triton::gpu::verifyMappableBuffer(
            allocShape, splits, transposed, swizzleBytes, elementBits,
            fp4Padded, emitError)))
      return mlir::failure();
    MappedBuffer view;
    view.allocShape.assign(allocShape.begin(), allocShape.end());
    view.splits.assign(splits.begin(), splits.end());
    view.transposed = transposed;
    view.swizzleBytes = swizzleBytes;
    view.elementBits = elementBits;
    view.fp4Padded = fp4Padded;
    return view;
  }

  llvm::ArrayRef<int64_t> getAllocShape() const { return allocShape; }
  llvm::ArrayRef<int64_t> getSplits() const { return splits; }
  bool getTransposed() const { return transposed; }
  int64_t getSwizzleBytes() const { return swizzleBytes; }
  int64_t getElementBits() const { return elementBits; }
  bool getFp4Padded() const { return fp4Padded; }

  // The shape of one buffer, without the dims that count buffers.
  llvm::SmallVector<int64_t> getBufferShape() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::getBufferShape(allocShape, splits, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // How far the bases of a permutation matrix reach on each dim.
  static std::optional<llvm::SmallVector<int64_t>> computeExtents(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors, int64_t dims) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeExtents(vectors, dims, out))
      return std::nullopt;
    return out;
  }

  // The shape of one CTA's piece, if each dim is cut into at most so many.
  static std::optional<llvm::SmallVector<int64_t>> computePerCTA(
      llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> pieces) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computePerCTA(sizes, pieces, out))
      return std::nullopt;
    return out;
  }

  // The column of the element that a swizzled row starts with.
  static std::optional<int64_t> getSwizzledColumn(int64_t row, int64_t columns,
                                                  int64_t group, int64_t period,
                                                  int64_t phases) {
    return ::mlir::triton::gpu::getSwizzledColumn(row, columns, group, period,
                                                  phases);
  }

private:
  MappedBuffer() {}
  static mlir::LogicalResult verifyGiven(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, int64_t swizzleBytes, int64_t elementBits,
      bool fp4Padded, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

  llvm::SmallVector<int64_t> allocShape;
  llvm::SmallVector<int64_t> splits;
  bool transposed;
  int64_t swizzleBytes;
  int64_t elementBits;
  bool fp4Padded;
};

// What a tensor's layout maps, and with Offset and Block a buffer's.
enum class Input : int64_t {
  Register = 0,
  Lane = 1,
  Warp = 2,
  Offset = 3,
  Block = 4,
};

// The case that has this code, if there is one.
std::optional<Input> symbolizeInput(int64_t code);

// The order whose last dim is the fastest.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeRowMajor(int64_t dims, llvm::SmallVectorImpl<int64_t> &out);

// The dims in the order in which the bits of an input reach them, and then the
// others as in the fallback.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                  llvm::ArrayRef<int64_t> fallback,
                  llvm::SmallVectorImpl<int64_t> &out);

// The order of the threads if each holds one element along their fastest dim,
// and otherwise that of a thread's elements.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeMemoryOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> registers,
                        llvm::ArrayRef<int64_t> elementOrder,
                        llvm::ArrayRef<int64_t> threadOrder,
                        llvm::SmallVectorImpl<int64_t> &out);

// The declared order of a slice, given that of its parent.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeSliceOrder(llvm::ArrayRef<int64_t> parentOrder, int64_t removed,
                       llvm::SmallVectorImpl<int64_t> &out);

// The order of an nvmma buffer. As upstream, a transposed one swaps the last
// two dims, although its memory runs along dim 0.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeNVMMAOrder(int64_t dims, bool swapped,
                       llvm::SmallVectorImpl<int64_t> &out);

// The bases of one input, lowest bit first.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getBases(int64_t which, llvm::ArrayRef<Bit> bits,
              llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out);

// The smallest shape that holds the bases.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeSpans(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                  int64_t dims, llvm::SmallVectorImpl<int64_t> &out);

// The order of an operand of a matrix instruction: K comes first.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeOperandOrder(int64_t operand, int64_t dims,
                         llvm::SmallVectorImpl<int64_t> &out);

// The shape for which a slice asks its parent for bases.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeParentShape(llvm::ArrayRef<int64_t> sizes, int64_t removed,
                        llvm::SmallVectorImpl<int64_t> &out);

// The bases that count through a shape, along the dims in their order.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool computeDenseBases(llvm::ArrayRef<int64_t> dims,
                       llvm::ArrayRef<int64_t> sizes,
                       llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out);

// The bases of a `#ttg.blocked`.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapBlocked(llvm::ArrayRef<int64_t> elements, llvm::ArrayRef<int64_t> lanes,
                llvm::ArrayRef<int64_t> counts, llvm::ArrayRef<int64_t> dims,
                llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out);

// The bases of a `#ttg.slice`, given those. A thread keeps no duplicates.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapSlice(llvm::ArrayRef<Bit> whole, int64_t removed,
              llvm::SmallVectorImpl<Bit> &out);

// The bases of a `#ttg.linear`. A register that leaves the shape is dropped,
// but one that is written as a duplicate is kept.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapLinear(llvm::ArrayRef<Bit> written, llvm::ArrayRef<int64_t> sizes,
               llvm::SmallVectorImpl<Bit> &out);

// The bases of a `#ttg.nvidia_mma`.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapNvidiaMma(int64_t version, llvm::ArrayRef<int64_t> counts,
                  llvm::ArrayRef<int64_t> instr,
                  llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                  llvm::ArrayRef<int64_t> sizes,
                  llvm::SmallVectorImpl<Bit> &out);

// The bases of a `#ttg.amd_mfma`. It covers a whole row of the tensor before a
// warp takes its next tile down.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapMfma(llvm::ArrayRef<int64_t> counts, llvm::ArrayRef<int64_t> instr,
             bool swapped, llvm::ArrayRef<int64_t> tiles, int64_t bits,
             llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
             llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out);

// The bases of a `#ttg.amd_wmma`. The two halves of a warp take turns at the
// rows in version 1, and 8 rows each in later ones.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapWmma(int64_t generation, bool swapped, llvm::ArrayRef<Bit> cta,
             llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
             llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out);

// The bases of an operand of a `#ttg.blocked`. Each thread holds all of K.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapBlockedOperand(
    int64_t operand, llvm::ArrayRef<int64_t> elements,
    llvm::ArrayRef<int64_t> lanes, llvm::ArrayRef<int64_t> counts,
    llvm::ArrayRef<int64_t> dims,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out);

// The bases of an operand of one, which has two fragments along K. Operand 0
// has two along M as well.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapNvidiaOperand(int64_t operand, int64_t width, int64_t version,
                      llvm::ArrayRef<int64_t> counts,
                      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                      llvm::ArrayRef<int64_t> sizes,
                      llvm::SmallVectorImpl<Bit> &out);

// The bases of an operand of one. An instruction with 64 lines takes 16 steps
// along K. As upstream, CTAs may split K.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapMfmaOperand(
    int64_t operand, int64_t width, llvm::ArrayRef<int64_t> counts,
    llvm::ArrayRef<int64_t> instr, llvm::ArrayRef<int64_t> tiles,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out);

// The bases of an operand of one. In version 1 both halves of a warp have the
// same data.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapWmmaOperand(int64_t operand, int64_t width, int64_t generation,
                    llvm::ArrayRef<int64_t> instr, llvm::ArrayRef<Bit> cta,
                    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                    llvm::ArrayRef<int64_t> sizes,
                    llvm::SmallVectorImpl<Bit> &out);

// The bases of a `#ttg.swizzled_shared`. The fastest dim has the columns, and
// the next the rows.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool mapSwizzled(
    int64_t group, int64_t period, int64_t phases, llvm::ArrayRef<int64_t> dims,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out);

// Checks the MappableTensor rules in order, and reports the first that fails.
mlir::LogicalResult verifyMappableTensor(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the MappableTensor rules. A method gives an optional
// unless they rule out every fault.
class MappedTensor {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<MappedTensor> verify(
      llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
      int64_t layoutRank,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::triton::gpu::verifyMappableTensor(
            shape, isLayout, isDistributed, layoutRank, emitError)))
      return mlir::failure();
    MappedTensor view;
    view.shape.assign(shape.begin(), shape.end());
    view.isLayout = isLayout;
    view.isDistributed = isDistributed;
    view.layoutRank = layoutRank;
    return view;
  }

  llvm::ArrayRef<int64_t> getShape() const { return shape; }
  bool getIsLayout() const { return isLayout; }
  bool getIsDistributed() const { return isDistributed; }
  int64_t getLayoutRank() const { return layoutRank; }

  // The order whose last dim is the fastest.
  static llvm::SmallVector<int64_t> computeRowMajor(int64_t dims) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeRowMajor(dims, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The dims in the order in which the bits of an input reach them, and then
  // the others as in the fallback.
  static llvm::SmallVector<int64_t> computeOrder(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
      llvm::ArrayRef<int64_t> fallback) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeOrder(vectors, fallback, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The order of the threads if each holds one element along their fastest dim,
  // and otherwise that of a thread's elements.
  static std::optional<llvm::SmallVector<int64_t>> computeMemoryOrder(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> registers,
      llvm::ArrayRef<int64_t> elementOrder,
      llvm::ArrayRef<int64_t> threadOrder) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeMemoryOrder(registers, elementOrder,
                                                 threadOrder, out))
      return std::nullopt;
    return out;
  }

  // The declared order of a slice, given that of its parent.
  static llvm::SmallVector<int64_t> computeSliceOrder(
      llvm::ArrayRef<int64_t> parentOrder, int64_t removed) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeSliceOrder(parentOrder, removed, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The order of an nvmma buffer. As upstream, a transposed one swaps the last
  // two dims, although its memory runs along dim 0.
  static llvm::SmallVector<int64_t> computeNVMMAOrder(int64_t dims,
                                                      bool swapped) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeNVMMAOrder(dims, swapped, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The bases of one input, lowest bit first.
  static llvm::SmallVector<llvm::SmallVector<int64_t>> getBases(
      int64_t which, llvm::ArrayRef<Bit> bits) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> out;
    if (!::mlir::triton::gpu::getBases(which, bits, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The smallest shape that holds the bases.
  static std::optional<llvm::SmallVector<int64_t>> computeSpans(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors, int64_t dims) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeSpans(vectors, dims, out))
      return std::nullopt;
    return out;
  }

  // The order of an operand of a matrix instruction: K comes first.
  static std::optional<llvm::SmallVector<int64_t>> computeOperandOrder(
      int64_t operand, int64_t dims) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeOperandOrder(operand, dims, out))
      return std::nullopt;
    return out;
  }

  // The shape for which a slice asks its parent for bases.
  static std::optional<llvm::SmallVector<int64_t>> computeParentShape(
      llvm::ArrayRef<int64_t> sizes, int64_t removed) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::gpu::computeParentShape(sizes, removed, out))
      return std::nullopt;
    return out;
  }

  // The bases that count through a shape, along the dims in their order.
  static std::optional<llvm::SmallVector<llvm::SmallVector<int64_t>>> computeDenseBases(
      llvm::ArrayRef<int64_t> dims, llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> out;
    if (!::mlir::triton::gpu::computeDenseBases(dims, sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.blocked`.
  static std::optional<llvm::SmallVector<Bit>> mapBlocked(
      llvm::ArrayRef<int64_t> elements, llvm::ArrayRef<int64_t> lanes,
      llvm::ArrayRef<int64_t> counts, llvm::ArrayRef<int64_t> dims,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapBlocked(elements, lanes, counts, dims, cga,
                                         sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.slice`, given those. A thread keeps no duplicates.
  static std::optional<llvm::SmallVector<Bit>> mapSlice(
      llvm::ArrayRef<Bit> whole, int64_t removed) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapSlice(whole, removed, out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.linear`. A register that leaves the shape is dropped,
  // but one that is written as a duplicate is kept.
  static std::optional<llvm::SmallVector<Bit>> mapLinear(
      llvm::ArrayRef<Bit> written, llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapLinear(written, sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.nvidia_mma`.
  static std::optional<llvm::SmallVector<Bit>> mapNvidiaMma(
      int64_t version, llvm::ArrayRef<int64_t> counts,
      llvm::ArrayRef<int64_t> instr,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapNvidiaMma(version, counts, instr, cga, sizes,
                                           out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.amd_mfma`. It covers a whole row of the tensor before
  // a warp takes its next tile down.
  static std::optional<llvm::SmallVector<Bit>> mapMfma(
      llvm::ArrayRef<int64_t> counts, llvm::ArrayRef<int64_t> instr,
      bool swapped, llvm::ArrayRef<int64_t> tiles, int64_t bits,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapMfma(counts, instr, swapped, tiles, bits, cga,
                                      sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.amd_wmma`. The two halves of a warp take turns at the
  // rows in version 1, and 8 rows each in later ones.
  static std::optional<llvm::SmallVector<Bit>> mapWmma(
      int64_t generation, bool swapped, llvm::ArrayRef<Bit> cta,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapWmma(generation, swapped, cta, cga, sizes,
                                      out))
      return std::nullopt;
    return out;
  }

  // The bases of an operand of a `#ttg.blocked`. Each thread holds all of K.
  static std::optional<llvm::SmallVector<Bit>> mapBlockedOperand(
      int64_t operand, llvm::ArrayRef<int64_t> elements,
      llvm::ArrayRef<int64_t> lanes, llvm::ArrayRef<int64_t> counts,
      llvm::ArrayRef<int64_t> dims,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapBlockedOperand(operand, elements, lanes,
                                                counts, dims, cga, sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of an operand of one, which has two fragments along K. Operand 0
  // has two along M as well.
  static std::optional<llvm::SmallVector<Bit>> mapNvidiaOperand(
      int64_t operand, int64_t width, int64_t version,
      llvm::ArrayRef<int64_t> counts,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapNvidiaOperand(operand, width, version, counts,
                                               cga, sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of an operand of one. An instruction with 64 lines takes 16 steps
  // along K. As upstream, CTAs may split K.
  static std::optional<llvm::SmallVector<Bit>> mapMfmaOperand(
      int64_t operand, int64_t width, llvm::ArrayRef<int64_t> counts,
      llvm::ArrayRef<int64_t> instr, llvm::ArrayRef<int64_t> tiles,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapMfmaOperand(operand, width, counts, instr,
                                             tiles, cga, sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of an operand of one. In version 1 both halves of a warp have the
  // same data.
  static std::optional<llvm::SmallVector<Bit>> mapWmmaOperand(
      int64_t operand, int64_t width, int64_t generation,
      llvm::ArrayRef<int64_t> instr, llvm::ArrayRef<Bit> cta,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapWmmaOperand(operand, width, generation, instr,
                                             cta, cga, sizes, out))
      return std::nullopt;
    return out;
  }

  // The bases of a `#ttg.swizzled_shared`. The fastest dim has the columns, and
  // the next the rows.
  static std::optional<llvm::SmallVector<Bit>> mapSwizzled(
      int64_t group, int64_t period, int64_t phases,
      llvm::ArrayRef<int64_t> dims,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> out;
    if (!::mlir::triton::gpu::mapSwizzled(group, period, phases, dims, cga,
                                          sizes, out))
      return std::nullopt;
    return out;
  }

private:
  MappedTensor() {}

  llvm::SmallVector<int64_t> shape;
  bool isLayout;
  bool isDistributed;
  int64_t layoutRank;
};

// Checks the ContextAttribute rules in order, and reports the first that fails.
mlir::LogicalResult verifyContextCount(
    int64_t value, llvm::StringRef name,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the BufferInContext rules in order, and reports the first that fails.
mlir::LogicalResult verifyBufferInContext(
    int64_t ctas, int64_t moduleCtas, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the TensorInContext rules in order, and reports the first that fails.
mlir::LogicalResult verifyTensorInContext(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank, int64_t ctas, int64_t moduleCtas,
    mlir::Attribute layout, int64_t threads, int64_t moduleThreads,
    int64_t warps, int64_t contextWarps,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Transpose rules in order, and reports the first that fails.
mlir::LogicalResult verifyTransposedBases(
    llvm::ArrayRef<llvm::SmallVector<int64_t>> source,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> target,
    llvm::ArrayRef<int64_t> order, llvm::StringRef input, mlir::Type resultType,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// The layout of a tensor: its text and its name, which are empty if there is
// none. A slice and a dot operand also have the text of a parent, and a dim or
// an opIdx.
struct Encoding {
  llvm::StringRef text;
  llvm::StringRef kind;
  llvm::StringRef parent;
  int64_t index;

  bool operator==(const Encoding &other) const {
    return text == other.text && kind == other.kind && parent == other.parent &&
           index == other.index;
  }
  bool operator!=(const Encoding &other) const { return !(*this == other); }
};

// Checks the ReduceLayouts rules in order, and reports the first that fails.
mlir::LogicalResult verifyReduceLayouts(
    llvm::ArrayRef<Encoding> operands, llvm::ArrayRef<Encoding> results,
    int64_t axis, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the SameLayouts rules in order, and reports the first that fails.
mlir::LogicalResult verifySameLayouts(
    llvm::ArrayRef<Encoding> operands, llvm::ArrayRef<Encoding> results,
    int64_t axis, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the ExpandLayouts rules in order, and reports the first that fails.
mlir::LogicalResult verifyExpandLayouts(
    llvm::ArrayRef<Encoding> operands, llvm::ArrayRef<Encoding> results,
    int64_t axis, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the JoinLayouts rules in order, and reports the first that fails.
mlir::LogicalResult verifyJoinLayouts(
    std::optional<llvm::ArrayRef<Bit>> pairs,
    std::optional<llvm::ArrayRef<Bit>> halves,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the SplitLayouts rules in order, and reports the first that fails.
mlir::LogicalResult verifySplitLayouts(
    std::optional<llvm::ArrayRef<Bit>> pairs,
    std::optional<llvm::ArrayRef<Bit>> halves,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// A layout that accumulates: its name, its version, its text without the
// CGALayout, and that.
struct Accumulator {
  llvm::StringRef kind;
  int64_t version;
  llvm::StringRef tile;
  llvm::SmallVector<llvm::SmallVector<int64_t>> cga;

  bool operator==(const Accumulator &other) const {
    return kind == other.kind && version == other.version &&
           tile == other.tile && cga == other.cga;
  }
  bool operator!=(const Accumulator &other) const { return !(*this == other); }
};

// A tensor of a product. The accumulator of a dot operand is its parent, and
// that of any other layout is the layout itself.
struct DotTensor {
  Encoding layout;
  int64_t kWidth;
  llvm::StringRef element;
  Accumulator accumulator;

  bool operator==(const DotTensor &other) const {
    return layout == other.layout && kWidth == other.kWidth &&
           element == other.element && accumulator == other.accumulator;
  }
  bool operator!=(const DotTensor &other) const { return !(*this == other); }
};

// Checks the DotLayouts rules in order, and reports the first that fails.
mlir::LogicalResult verifyDotLayouts(
    const DotTensor &lhs, const DotTensor &rhs, const DotTensor &acc,
    llvm::StringRef precision,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton::gpu

namespace mlir::triton {

// The values that stand for a descriptor, in their order. The pointer has width
// 0. A suffix follows an argument's name.
enum class DescriptorField : int64_t {
  Base = 0,
  Shape = 1,
  Stride = 2,
  PadsWithNaN = 3,
  RoundToTF32 = 4,
};

// The case that has this code, if there is one.
std::optional<DescriptorField> symbolizeDescriptorField(int64_t code);

struct FieldPart {
  DescriptorField field;
  std::optional<int64_t> dim;
  int64_t width;
  llvm::StringRef suffix;

  bool operator==(const FieldPart &other) const {
    return field == other.field && dim == other.dim && width == other.width &&
           suffix == other.suffix;
  }
  bool operator!=(const FieldPart &other) const { return !(*this == other); }
};

// The values that a descriptor with these dims becomes.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getFieldParts(int64_t dims, llvm::SmallVectorImpl<FieldPart> &out);

// The index in the tensor of index k in a block.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyCoordinate(int64_t k, int64_t start);

// How many elements an index adds to the base.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyDistance(int64_t x, int64_t stride);

// Whether an index is in its dim. An access masks off the others.
// Returns nothing if the result is undefined.
std::optional<bool> isInBounds(int64_t x, int64_t extent);

// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getDescriptorFields(int64_t dims,
                         llvm::SmallVectorImpl<DescriptorField> &out);

// Returns nothing if the result is undefined.
std::optional<int64_t> getFieldBits(DescriptorField field);

// Returns nothing if the result is undefined.
std::optional<bool> isPerDim(DescriptorField field);

// Returns nothing if the result is undefined.
std::optional<llvm::StringRef> getFieldSuffix(DescriptorField field);

// Checks the Decomposable rules in order, and reports the first that fails.
mlir::LogicalResult verifyDecomposable(
    int64_t rank, llvm::ArrayRef<int64_t> block, int64_t elementBits,
    bool hasForeignLayout, mlir::Type element, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the Decomposable rules. A method gives an optional
// unless they rule out every fault.
class PointerForm {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<PointerForm> verify(
      int64_t rank, llvm::ArrayRef<int64_t> block, int64_t elementBits,
      bool hasForeignLayout, mlir::Type element, mlir::Attribute layout,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::triton::verifyDecomposable(
            rank, block, elementBits, hasForeignLayout, element, layout,
            emitError)))
      return mlir::failure();
    PointerForm view;
    view.rank = rank;
    view.block.assign(block.begin(), block.end());
    view.elementBits = elementBits;
    view.hasForeignLayout = hasForeignLayout;
    return view;
  }

  int64_t getRank() const { return rank; }
  llvm::ArrayRef<int64_t> getBlock() const { return block; }
  int64_t getElementBits() const { return elementBits; }
  bool getHasForeignLayout() const { return hasForeignLayout; }

  // The values that a descriptor with these dims becomes.
  static llvm::SmallVector<FieldPart> getFieldParts(int64_t dims) {
    llvm::SmallVector<FieldPart> out;
    if (!::mlir::triton::getFieldParts(dims, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The index in the tensor of index k in a block.
  static std::optional<int64_t> applyCoordinate(int64_t k, int64_t start) {
    return ::mlir::triton::applyCoordinate(k, start);
  }

  // How many elements an index adds to the base.
  static std::optional<int64_t> applyDistance(int64_t x, int64_t stride) {
    return ::mlir::triton::applyDistance(x, stride);
  }

  // Whether an index is in its dim. An access masks off the others.
  static bool isInBounds(int64_t x, int64_t extent) {
    return ::mlir::triton::isInBounds(x, extent).value();
  }

  static llvm::SmallVector<DescriptorField> getDescriptorFields(int64_t dims) {
    llvm::SmallVector<DescriptorField> out;
    if (!::mlir::triton::getDescriptorFields(dims, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  static int64_t getFieldBits(DescriptorField field) {
    return ::mlir::triton::getFieldBits(field).value();
  }

  static bool isPerDim(DescriptorField field) {
    return ::mlir::triton::isPerDim(field).value();
  }

  static llvm::StringRef getFieldSuffix(DescriptorField field) {
    return ::mlir::triton::getFieldSuffix(field).value();
  }

private:
  PointerForm() {}

  int64_t rank;
  llvm::SmallVector<int64_t> block;
  int64_t elementBits;
  bool hasForeignLayout;
};

// The address space of a descriptor's base, which is global memory.
// Returns nothing if the result is undefined.
std::optional<int64_t> getBaseSpace();

// Checks the UsableBase rules in order, and reports the first that fails.
mlir::LogicalResult verifyUsableBase(
    int64_t addressSpace, mlir::Type base,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the UsableBase rules. A method gives an optional
// unless they rule out every fault.
class GlobalBase {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<GlobalBase> verify(
      int64_t addressSpace, mlir::Type base,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(
            ::mlir::triton::verifyUsableBase(addressSpace, base, emitError)))
      return mlir::failure();
    GlobalBase view;
    view.addressSpace = addressSpace;
    return view;
  }

  int64_t getAddressSpace() const { return addressSpace; }

  // The address space of a descriptor's base, which is global memory.
  static int64_t getBaseSpace() {
    return ::mlir::triton::getBaseSpace().value();
  }

private:
  GlobalBase() {}

  int64_t addressSpace;
};

// Checks the Addressable rules in order, and reports the first that fails.
mlir::LogicalResult verifyAddressable(
    int64_t count, bool hasEncoding, bool isLoaded, bool hasPadding,
    mlir::Type tensor, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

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

// An input that has passed the Reducible rules. A method gives an optional
// unless they rule out every fault.
class ReducibleElement {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<ReducibleElement> verify(
      int64_t kind, llvm::StringRef elementClass, mlir::Type element,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(::mlir::triton::verifyReducible(kind, elementClass,
                                                     element, emitError)))
      return mlir::failure();
    ReducibleElement view;
    view.kind = kind;
    view.elementClass = elementClass;
    return view;
  }

  int64_t getKind() const { return kind; }
  llvm::StringRef getElementClass() const { return elementClass; }

  // The kind of tt.atomic_rmw that does a reduction on a 'float', 'signed',
  // 'unsigned' or 'signless' number, or '' if none does.
  static llvm::StringRef getAtomicKind(Reduction reduction,
                                       llvm::StringRef number) {
    return ::mlir::triton::getAtomicKind(reduction, number).value();
  }

private:
  ReducibleElement() {}

  int64_t kind;
  std::string elementClass;
};

// Checks the UpstreamTensor rules in order, and reports the first that fails.
mlir::LogicalResult verifyUpstreamTensor(
    int64_t elements, mlir::Type type,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UpstreamDescriptor rules in order, and reports the first that
// fails.
mlir::LogicalResult verifyUpstreamDescriptor(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> steps,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the UpstreamRowAccess rules in order, and reports the first that
// fails.
mlir::LogicalResult verifyUpstreamRowAccess(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> rows,
    llvm::ArrayRef<int64_t> result, int64_t elementBits, bool sameElement,
    mlir::Type blockType, mlir::Type rowsType, mlir::Type resultType,
    mlir::Type blockElement,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton
