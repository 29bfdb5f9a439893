//===- Layout.h - How dims are split and ordered ----------------*- C++ -*-===//

#ifndef STICKLER_PASSES_TILING_LAYOUT_H
#define STICKLER_PASSES_TILING_LAYOUT_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/Value.h"

namespace mlir {
class OpBuilder;
} // namespace mlir

namespace stickler {

/// The factors of a dim's tile, outermost first. A whole dim has none.
using Factors = llvm::SmallVector<int64_t, 4>;

/// One physical dim: a whole logical dim, its tiles, a factor of a tile, or
/// copies of each element.
struct Piece {
  static constexpr unsigned kCopies = ~0U;

  unsigned dim;
  /// 0 counts tiles, and 1 is the first factor.
  unsigned level = 0;
  /// Of the tile, of the factor, or the number of copies. 0 for a whole dim.
  int64_t size = 0;

  bool isWhole() const { return size == 0; }
  bool isCopy() const { return level == kCopies; }
  /// Its extent, given that of its dim. Both may be dynamic.
  int64_t extent(int64_t logical) const;
  mlir::AffineExpr extent(mlir::AffineExpr logical) const;

  auto key() const { return std::tie(dim, level, size); }
  bool operator==(const Piece &other) const { return key() == other.key(); }
  bool operator<(const Piece &other) const { return key() < other.key(); }
};

/// The physical dims of a tensor, or the physical loops of an op. Each logical
/// dim is whole, or is its tiles and their factors. Only the last piece may
/// hold copies.
struct Layout {
  llvm::SmallVector<Piece, 4> pieces;

  static Layout logical(unsigned rank);

  /// How many logical dims it has.
  unsigned rank() const;
  bool isLogical() const;
  /// The size of a tile of `dim`, or 0 if it is whole.
  int64_t tileOf(unsigned dim) const;
  Factors factorsOf(unsigned dim) const;
  /// The piece that holds copies, if there is one.
  const Piece *copies() const;
  /// The position of a piece.
  std::optional<unsigned> find(unsigned dim, unsigned level) const;

  llvm::SmallVector<int64_t> shapeOf(llvm::ArrayRef<int64_t> logical) const;
  /// Whether the last tile of `dim` may reach past its extent.
  bool isPadded(unsigned dim, int64_t logical) const;

  /// With `dim` split into `factors`. If that is a change, the new pieces stand
  /// together where its last one stood.
  Layout withFactors(unsigned dim, llvm::ArrayRef<int64_t> factors) const;
  /// With the pieces of `dim` together in order, where its last one stood.
  Layout gathered(unsigned dim) const;
  /// With `count` copies where this has any, or with none for 0.
  Layout withCopies(int64_t count) const;

  /// The index along the piece at `position`, given that of its dim. Of copies,
  /// the first is taken.
  mlir::AffineExpr indexAt(unsigned position, mlir::AffineExpr logical) const;
  /// The index along `dim`, given one for each piece.
  int64_t indexOf(unsigned dim, llvm::ArrayRef<int64_t> physical) const;
  mlir::AffineExpr indexOf(unsigned dim,
                           llvm::ArrayRef<mlir::AffineExpr> physical) const;
  mlir::Value indexOf(mlir::OpBuilder &builder, mlir::Location loc,
                      unsigned dim,
                      llvm::function_ref<mlir::Value(unsigned)> physical) const;

  /// As in `[1/64, 0, 1%64]`, with `~` for copies.
  std::string str() const;
  bool operator==(const Layout &other) const { return pieces == other.pieces; }
  bool operator!=(const Layout &other) const { return !(*this == other); }
  bool operator<(const Layout &other) const { return pieces < other.pieces; }
};

} // namespace stickler

#endif // STICKLER_PASSES_TILING_LAYOUT_H
