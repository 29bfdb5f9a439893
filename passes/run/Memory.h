//===- Memory.h - Checked access through views and tiles --------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_MEMORY_H
#define STICKLER_PASSES_RUN_MEMORY_H

#include "Address.h"
#include "Arguments.h"

#include <deque>
#include <map>

namespace stickler::run {

using Coordinate = llvm::SmallVector<int64_t>;

/// Calls `visit` on each point of a box in row-major order, until it fails.
mlir::LogicalResult forEachPoint(
    llvm::ArrayRef<int64_t> shape,
    llvm::function_ref<mlir::LogicalResult(llvm::ArrayRef<int64_t>)> visit);

/// Such as `[3, 70]`.
std::string formatList(llvm::ArrayRef<int64_t> values);

/// What a `ktdp.construct_memory_view` gave when it ran. An access through
/// pointers counts as a flat view of the buffer.
struct View {
  /// Where a coordinate inside the view lies in its buffer.
  int64_t getPosition(llvm::ArrayRef<int64_t> coordinate) const;

  mlir::Operation *op;
  mlir::Type elementType;
  /// The number of the argument whose buffer it views.
  unsigned argument;
  int64_t offset;
  Coordinate sizes, strides;
  /// One past the highest position that it covers.
  int64_t end;
};

/// Watches a run, and may change its buffers.
class Observer {
public:
  virtual ~Observer() = default;
  /// Called before each load or store that goes through `view`.
  virtual mlir::LogicalResult willAccess(const View &view, bool isStore) = 0;
  /// May supply the index at `position`, which has to be below `bound`.
  virtual std::optional<int64_t> willReadIndex(const View &view,
                                               int64_t position, int64_t bound,
                                               bool isScatter) = 0;
};

/// Gives the `ktdp` ops their meaning. Compiled code holds views and tiles as
/// handles, and never sees the host address of a buffer.
class Memory {
public:
  Memory(Arguments &arguments, Observer *observer)
      : arguments(arguments), observer(observer) {}

  /// Reports a tile op that has no defined meaning here.
  static mlir::LogicalResult checkTile(mlir::Operation *op);

  /// The bits of a scalar argument, or the base address of a buffer.
  int64_t getArgument(unsigned number) const;
  Array &getArray(unsigned number) const { return arguments[number].array; }

  /// Whether `address` comes from a buffer, whatever its offset.
  bool isFromBuffer(Address address) const {
    return address.argument < arguments.size() &&
           arguments[address.argument].isBuffer();
  }
  /// Must precede an access by `op`, with no view, to elements below `end`.
  mlir::LogicalResult prepareFlat(mlir::Operation *op, mlir::Type type,
                                  unsigned argument, int64_t end, bool isStore);

  /// Runs an op that constructs a view or a tile, and returns its handle.
  mlir::FailureOr<int64_t> construct(mlir::Operation *op,
                                     llvm::ArrayRef<int64_t> operands);
  llvm::ArrayRef<int64_t> getShape(int64_t tile) const {
    return tiles[tile].shape;
  }
  /// Runs a load or store, whose tensor of `count` elements is at `data`.
  mlir::LogicalResult access(mlir::Operation *op, int64_t tile, char *data,
                             int64_t count);
  /// Ends the life of all handles.
  void reset();

private:
  /// One coordinate of the base: `map`, or an element of an index view there.
  struct Subscript {
    mlir::AffineMap map;
    const View *indexView = nullptr;
  };

  struct Tile {
    const View *base = nullptr;
    Coordinate shape;
    /// A direct tile starts here, and has no subscripts.
    Coordinate origin;
    llvm::SmallVector<Subscript> subscripts;
    /// The subscripts' first dims.
    Coordinate captured;
    /// Which of the subscripts' remaining dims each dim of the tile is.
    Coordinate variables;
  };

  mlir::LogicalResult setView(View &view, mlir::Operation *op,
                              llvm::ArrayRef<int64_t> operands);
  mlir::LogicalResult setTile(Tile &tile, mlir::Operation *op,
                              llvm::ArrayRef<int64_t> operands);
  mlir::LogicalResult prepare(const View &view, bool isStore);
  mlir::FailureOr<int64_t> locate(mlir::Operation *op, const View &view,
                                  llvm::ArrayRef<int64_t> coordinate);
  mlir::LogicalResult applySubscripts(mlir::Operation *op, const Tile &tile,
                                      llvm::ArrayRef<int64_t> point,
                                      Coordinate &coordinate);

  Arguments &arguments;
  Observer *observer;
  std::deque<View> views;
  std::deque<Tile> tiles;
  /// An op that runs again reuses its handle: on the same operands, or on any
  /// if nothing can still hold it.
  std::map<std::pair<mlir::Operation *, Coordinate>, int64_t> handles;
};

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_MEMORY_H
