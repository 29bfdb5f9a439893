//===- Layout.h - The layout of a view, a tensor or a loop nest -*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_LAYOUT_H
#define STICKLER_PASSES_SPYRE_LAYOUT_LAYOUT_H

#include "LayoutRules.h"
#include "Markers.h"

namespace stickler {

using mlir::triton::tts::CoordOp;

/// One physical dim.
struct Entry {
  unsigned source;
  CoordOp op = CoordOp::Identity;
  int64_t width = 0;

  bool isCopy() const { return op == CoordOp::Splat; }
  /// Its extent, given a static one for its source.
  int64_t extent(int64_t logical) const;
  bool operator==(const Entry &) const = default;
};

/// Each logical dim is whole, or split into a stick and a later lane. The last
/// entry may hold copies. Unlike a view's, a tensor's layout may split several
/// dims, since a whole dim can be seen as sticks without moving any data.
struct Layout {
  llvm::SmallVector<Entry, 4> entries;

  static Layout logical(unsigned rank);
  static Layout of(const LayoutArrays &arrays);

  bool isLogical() const;
  /// The stick width of `dim`, or 0 if it is whole.
  int64_t widthOf(unsigned dim) const;
  /// The entry that holds copies, if there is one.
  const Entry *copies() const;
  /// The position of the entry that `op` derives from `dim`.
  std::optional<unsigned> find(unsigned dim, CoordOp op) const;

  llvm::SmallVector<int64_t> shapeOf(llvm::ArrayRef<int64_t> logical) const;
  /// How many slots `dim` has, of which those past `logical` are dead.
  int64_t slotsOf(unsigned dim, int64_t logical) const;

  /// With `dim` split by `width`, or whole for 0. If that is a change, what the
  /// dim becomes stands where its last entry stood.
  Layout withWidth(unsigned dim, int64_t width) const;
  /// With `count` copies where this has any, or with none for 0.
  Layout withCopies(int64_t count) const;

  /// As in `[1/64, 0, 1%64]`.
  std::string str() const;
  bool operator==(const Layout &) const = default;
};

/// A layout as the rules take it.
struct Columns {
  explicit Columns(const Layout &layout);

  llvm::SmallVector<int64_t> sources, codes, widths;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_LAYOUT_H
