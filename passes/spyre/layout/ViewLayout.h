//===- ViewLayout.h - The layout of a view, as the rules say ----*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_VIEWLAYOUT_H
#define STICKLER_PASSES_SPYRE_LAYOUT_VIEWLAYOUT_H

#include "layout/Markers.h"
#include "tiling/Layout.h"

namespace stickler {

/// One coordinate op for each physical dim. All that is known of an op comes
/// from its formulas and its role.
class ViewLayout {
public:
  /// `arrays` must have passed `readLayout`.
  ViewLayout(LayoutArrays arrays, unsigned rank);

  size_t size() const { return arrays.physSrc.size(); }
  unsigned sourceOf(unsigned k) const { return arrays.physSrc[k]; }
  bool isCopy(unsigned k) const;

  /// The extent of physical dim `k`, given that of its source.
  std::optional<int64_t> extentOf(unsigned k, int64_t logical) const;
  mlir::Value extentOf(mlir::OpBuilder &builder, mlir::Location loc, unsigned k,
                       mlir::Value logical) const;
  /// The index along it, given that of its source.
  mlir::AffineExpr indexAt(unsigned k, mlir::AffineExpr logical) const;
  mlir::Value indexAt(mlir::OpBuilder &builder, mlir::Location loc, unsigned k,
                      mlir::Value logical) const;

  /// The extents of the dims that hold copies.
  llvm::SmallVector<int64_t, 1> getCopyCounts() const;
  /// For a tile of this rank that is addressed per element: the logical layout,
  /// with one more dim if there are copies to write.
  Layout flat(unsigned rank) const;

  bool operator==(const ViewLayout &other) const;

  LayoutArrays arrays;
  /// The same as tiles and factors, if the roles of its ops make it that.
  std::optional<Layout> tiled;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_VIEWLAYOUT_H
