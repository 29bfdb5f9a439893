//===- Tiles.h - Reads and makes views and tiles ----------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_TILES_H
#define STICKLER_PASSES_SPYRE_LAYOUT_TILES_H

#include "Adapter.h"
#include "layout/Boxes.h"

namespace stickler {

/// How an indirect tile finds one coordinate of its base: it is the one result
/// of `map`, or the element of `indexView` at the results of `map`.
struct Subscript {
  mlir::AffineMap map;
  mlir::Value indexView = {};
};

llvm::SmallVector<Subscript>
getSubscripts(mlir::ktdp::ConstructIndirectAccessTilesOp tile);

llvm::ArrayRef<int64_t> getTileShape(mlir::Operation *tile);

llvm::SmallVector<mlir::OpFoldResult>
getViewSizes(mlir::ktdp::ConstructMemoryViewOp view);

// These make a static box, in row-major order.
mlir::Value makeTile(mlir::OpBuilder &builder, mlir::Location loc,
                     mlir::Value base, mlir::ValueRange origin,
                     llvm::ArrayRef<int64_t> shape);
mlir::Value makeTile(mlir::OpBuilder &builder, mlir::Location loc,
                     mlir::Value base, mlir::ValueRange captured,
                     llvm::ArrayRef<Subscript> subscripts,
                     llvm::ArrayRef<int64_t> shape);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_TILES_H
