//===- Blocks.h - Loads and stores with Triton's meaning --------*- C++ -*-===//
//
// KTDP has no masks, so no tile may leave its view. A block that is known to
// overhang gets a smaller tile. One that might is tested when the kernel runs,
// and goes piece by piece if it does. No store writes outside its block.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LOWER_BLOCKS_H
#define STICKLER_PASSES_SPYRE_LOWER_BLOCKS_H

#include "bounds/Bounds.h"

#include "mlir/IR/Builders.h"

namespace stickler {

/// A block of a view.
struct Box {
  mlir::Value view;
  /// What a load gives outside the view.
  mlir::TypedAttr padding;
  /// These have an entry for each dim.
  llvm::SmallVector<mlir::OpFoldResult> sizes, starts;
  llvm::SmallVector<int64_t> shape;
  llvm::SmallVector<Placement> placements;
};

/// The rows that a gather or scatter names, as a tensor and in memory.
struct Rows {
  mlir::Value tensor;
  /// Where the tensor was loaded from, if it is still there.
  std::optional<Box> source;
};

/// Each function stores `data`, or loads a tensor if `data` is null.
class AccessBuilder {
public:
  explicit AccessBuilder(mlir::ImplicitLocOpBuilder &builder) : b(builder) {}

  // Blocks.cpp.
  mlir::Value accessBlock(Box box, mlir::Value data);

  // Rows.cpp. `row` is the block of one row, without its first start.
  mlir::Value accessRows(const Box &row, const Rows &rows, mlir::Value data);

private:
  using Emit = llvm::function_ref<mlir::Value()>;
  using EmitPiece = llvm::function_ref<mlir::Value(mlir::Value, mlir::Value)>;

  // Blocks.cpp.
  mlir::Value accessTile(mlir::Value tile, const Box &box, mlir::Value data);
  mlir::Value accessGuarded(const Box &box, mlir::Value data);
  mlir::Value accessPieces(const Box &box, mlir::Value data);
  /// What is left of an access to a block that is all outside.
  mlir::Value skip(const Box &box, mlir::Value data);
  mlir::Value toValue(mlir::OpFoldResult index);
  llvm::SmallVector<mlir::Value> getStarts(const Box &box);
  /// Adds to `tests` that `box` is inside on `dims`, where it may not be.
  void testInside(const Box &box, llvm::iota_range<size_t> dims,
                  llvm::SmallVectorImpl<mlir::Value> &tests);
  mlir::Value guard(llvm::ArrayRef<mlir::Value> tests, Emit inside,
                    Emit outside);
  /// Loops over the slices of `whole` along `dim`. `piece` takes an index, and
  /// that slice of the data.
  mlir::Value forEachSlice(const Box &whole, unsigned dim, mlir::Value data,
                           EmitPiece piece);

  // Rows.cpp.
  mlir::Value makeRowTile(const Box &row, const Box &source,
                          llvm::ArrayRef<int64_t> shape);
  mlir::Value testRows(const Box &row, mlir::Value rows);
  mlir::Value accessEachRow(const Box &row, const Box &whole, mlir::Value rows,
                            llvm::SmallVector<mlir::Value> position,
                            mlir::Value data);

  mlir::ImplicitLocOpBuilder &b;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LOWER_BLOCKS_H
