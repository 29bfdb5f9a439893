// Generated from Spyre.td. Do not edit: change the rules and regenerate.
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
  Splat = 3,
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

// What a physical dim holds of its logical dim.
enum class CoordRole : int64_t {
  WholeRole = 0,
  StickRole = 1,
  LaneRole = 2,
  CopyRole = 3,
};

// The case that has this code, if there is one.
std::optional<CoordRole> symbolizeCoordRole(int64_t code);

// The extent of a physical dim whose logical dim has extent n.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyExtent(int64_t n, CoordOp op, int64_t w);

// The index along a physical dim at which logical index i is read.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyIndex(int64_t i, CoordOp op, int64_t w);

// What index p along a physical dim adds to the logical index.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyOffset(int64_t p, CoordOp op, int64_t w);

// How far one step along a physical dim moves in a host tensor whose logical
// dim has stride s.
// Returns nothing if the result is undefined.
std::optional<int64_t> applyStride(int64_t s, CoordOp op, int64_t w);

// The physical coordinate at which a logical one is read.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getSlotOf(llvm::ArrayRef<int64_t> element, llvm::ArrayRef<int64_t> physSrc,
               llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
               llvm::SmallVectorImpl<int64_t> &out);

// The logical coordinate of a slot, which may be past the tensor.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getElementAt(llvm::ArrayRef<int64_t> slot, llvm::ArrayRef<int64_t> physSrc,
                  llvm::ArrayRef<int64_t> physOp,
                  llvm::ArrayRef<int64_t> physArg, int64_t logicalRank,
                  llvm::SmallVectorImpl<int64_t> &out);

// Whether the op with this code has this role.
// Returns nothing if the result is undefined.
std::optional<bool> playsRole(int64_t code, CoordRole role);

// Whether the pass can load, compute and store in this layout. It addresses any
// other one element at a time.
// Returns nothing if the result is undefined.
std::optional<bool> isTiledLayout(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, int64_t logicalRank);

// Checks the Physicalizable rules in order, and reports the first that fails.
mlir::LogicalResult verifyPhysicalizable(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, int64_t logicalRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the MeasurableElement rules in order, and reports the first that
// fails.
mlir::LogicalResult verifyElementWidth(
    int64_t elementBits, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Whether each element of a tensor of this shape is where these logical strides
// put it.
// Returns nothing if the result is undefined.
std::optional<bool> keepsAddresses(
    llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> strides,
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg);

// How many elements a packed tensor of this shape has room for.
// Returns nothing if the result is undefined.
std::optional<int64_t> getSlotCount(
    llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg);

// Whether the formulas give index i of logical dim d a slot of its own. The
// passes try this where a layout is not tiled.
// Returns nothing if the result is undefined.
std::optional<bool> keepsIndex(
    int64_t d, int64_t i, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes);

// Checks the Footprint rules in order, and reports the first that fails.
mlir::LogicalResult verifyFootprint(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Gatherable rules in order, and reports the first that fails.
mlir::LogicalResult verifyIndirectAccess(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<bool> indirect,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// How many indices of a dim follow the n that begin at start.
// Returns nothing if the result is undefined.
std::optional<int64_t> getRoomAfter(int64_t start, int64_t n, int64_t tensor);

// Whether the n indices that begin at start are all in a dim. A guard tests
// this when the kernel runs.
// Returns nothing if the result is undefined.
std::optional<bool> isInside(int64_t start, int64_t n, int64_t tensor);

// How many of the n indices that begin at start are before a dim.
// Returns nothing if the result is undefined.
std::optional<int64_t> getCutBefore(int64_t start, int64_t n);

// How many of the n indices that begin at start are past a dim.
// Returns nothing if the result is undefined.
std::optional<int64_t> getCutAfter(int64_t start, int64_t n, int64_t tensor);

// The layout pass takes it that no axis of a grid is longer, unless the
// function states its grid. A device has 32 cores.
// Returns nothing if the result is undefined.
std::optional<int64_t> getMaxPrograms();

// Checks the InsideTensor rules in order, and reports the first that fails.
mlir::LogicalResult verifyBlockInside(
    int64_t size, int64_t block, int64_t first, int64_t last, int64_t dim,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// A buffer may hold several tensors of n elements in a row, each packed into
// its own slots. This is where the one starts whose first element is at a
// logical offset.
// Returns nothing if the result is undefined.
std::optional<int64_t> getPackedOffset(int64_t at, int64_t n, int64_t slots);

// How far a logical offset is past the start of such a tensor.
// Returns nothing if the result is undefined.
std::optional<int64_t> getOffsetIntoTensor(int64_t at, int64_t n);

// Checks the DenseView rules in order, and reports the first that fails.
mlir::LogicalResult verifyDenseView(
    llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> strides,
    bool isStatic, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// Checks the Reachable rules in order, and reports the first that fails.
mlir::LogicalResult verifyReach(
    llvm::ArrayRef<int64_t> extents, llvm::ArrayRef<int64_t> certain,
    llvm::ArrayRef<int64_t> possible, int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

struct DeviceTensor {
  llvm::SmallVector<int64_t> deviceSize;
  llvm::SmallVector<int64_t> strideMap;
  int64_t bytes;

  bool operator==(const DeviceTensor &other) const {
    return deviceSize == other.deviceSize && strideMap == other.strideMap &&
           bytes == other.bytes;
  }
  bool operator!=(const DeviceTensor &other) const { return !(*this == other); }
};

// Returns nothing if the result is undefined.
std::optional<DeviceTensor> getDeviceTensor(
    llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes);

// The device_size of a host tensor with these strides.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getDeviceSize(
    llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<int64_t> &out);

// The stride_map of a host tensor with these strides.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getStrideMap(
    llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<int64_t> &out);

// How many bytes the runtime allocates for this device_size.
// Returns nothing if the result is undefined.
std::optional<int64_t> getDeviceBytes(llvm::ArrayRef<int64_t> extents);

// Checks the Device rules in order, and reports the first that fails.
mlir::LogicalResult verifyDeviceLayout(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// The dims to tile. Sticks run along the last of the given ones.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool pickStickDims(llvm::ArrayRef<int64_t> dims,
                   llvm::SmallVectorImpl<int64_t> &out);

// Their tile sizes: one full stick.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool pickStickWidths(int64_t elementBits, llvm::SmallVectorImpl<int64_t> &out);

// The order of the outer dims. The sticks are outermost.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool pickOuterOrder(llvm::ArrayRef<int64_t> dims,
                    llvm::SmallVectorImpl<int64_t> &out);

// The phys_src of a packed tensor.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getPackedSrc(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                  llvm::SmallVectorImpl<int64_t> &out);

// Its phys_op.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getPackedOp(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                 llvm::SmallVectorImpl<int64_t> &out);

// Its phys_arg.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getPackedArg(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                  llvm::ArrayRef<int64_t> widths,
                  llvm::SmallVectorImpl<int64_t> &out);

// Checks the Stickable rules in order, and reports the first that fails.
mlir::LogicalResult verifyStickable(
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

// An input that has passed the Stickable rules. A method gives an optional
// unless they rule out every fault.
class StickChoice {
public:
  // Checks the rules, and keeps a copy of the fields if they pass.
  static mlir::FailureOr<StickChoice> verify(
      int64_t elementBits,
      llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
    if (mlir::failed(
            ::mlir::triton::tts::verifyStickable(elementBits, emitError)))
      return mlir::failure();
    StickChoice view;
    view.elementBits = elementBits;
    return view;
  }

  int64_t getElementBits() const { return elementBits; }

  // The dims to tile. Sticks run along the last of the given ones.
  static llvm::SmallVector<int64_t> pickStickDims(
      llvm::ArrayRef<int64_t> dims) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::tts::pickStickDims(dims, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // Their tile sizes: one full stick.
  llvm::SmallVector<int64_t> pickStickWidths() const {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::tts::pickStickWidths(elementBits, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The order of the outer dims. The sticks are outermost.
  static llvm::SmallVector<int64_t> pickOuterOrder(
      llvm::ArrayRef<int64_t> dims) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::tts::pickOuterOrder(dims, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // The phys_src of a packed tensor.
  static llvm::SmallVector<int64_t> getPackedSrc(
      llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::tts::getPackedSrc(order, tiled, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // Its phys_op.
  static llvm::SmallVector<int64_t> getPackedOp(llvm::ArrayRef<int64_t> order,
                                                llvm::ArrayRef<int64_t> tiled) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::tts::getPackedOp(order, tiled, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

  // Its phys_arg.
  static llvm::SmallVector<int64_t> getPackedArg(
      llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
      llvm::ArrayRef<int64_t> widths) {
    llvm::SmallVector<int64_t> out;
    if (!::mlir::triton::tts::getPackedArg(order, tiled, widths, out))
      llvm_unreachable("the rules leave no fault");
    return out;
  }

private:
  StickChoice() {}

  int64_t elementBits;
};

// Checks the StoredSticks rules in order, and reports the first that fails.
mlir::LogicalResult verifyStoredSticks(
    bool hasSwizzle, llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

struct CandidateLayout {
  llvm::SmallVector<int64_t> physSrc;
  llvm::SmallVector<int64_t> physOp;
  llvm::SmallVector<int64_t> physArg;

  bool operator==(const CandidateLayout &other) const {
    return physSrc == other.physSrc && physOp == other.physOp &&
           physArg == other.physArg;
  }
  bool operator!=(const CandidateLayout &other) const {
    return !(*this == other);
  }
};

// A full stick on any one dim, or a splat. Where they cost the same, an earlier
// one wins.
// Replaces the contents of the last argument, or returns false if the result is
// undefined.
bool getCandidateLayouts(int64_t logicalRank, int64_t elementBits,
                         llvm::SmallVectorImpl<CandidateLayout> &out);

// Of a conversion whose copies, pads and slices write this many elements.
// Returns nothing if the result is undefined.
std::optional<int64_t> getConversionCost(int64_t written, int64_t bits);

// Of an access to whole sticks: their dead lanes and copies.
// Returns nothing if the result is undefined.
std::optional<int64_t> getPaddingCost(int64_t elements, int64_t slots,
                                      int64_t bits);

// Of an access that moves a stick for each element.
// Returns nothing if the result is undefined.
std::optional<int64_t> getPerElementCost(int64_t elements, int64_t bits);

// Of a loop whose body has this cost. An unknown trip count is taken for 16.
// Returns nothing if the result is undefined.
std::optional<int64_t> getLoopCost(int64_t cost, int64_t trips);

// Checks the Assignable rules in order, and reports the first that fails.
mlir::LogicalResult verifyAssignable(
    int64_t logicalRank, int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError);

} // namespace mlir::triton::tts
