//===- Tiling.h - How an encoded tensor is stored ---------------*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_MATERIALIZE_TILING_H
#define STICKLER_PASSES_IREE_MATERIALIZE_TILING_H

#include "Targets.h"

#include "llvm/ADT/SmallBitVector.h"

namespace stickler {

/// The factors of a dim's tile, outermost first. A whole dim has none.
using Factors = llvm::SmallVector<int64_t, 4>;

/// A stored dim. Level 0 of a logical dim counts its tiles, and the other
/// levels are its factors.
struct Piece {
  unsigned dim, level;
  bool operator==(const Piece &) const = default;
};

/// How the dims of a tensor, or the loops of an op, are split and ordered.
struct Arrangement {
  llvm::SmallVector<Factors, 4> factors;
  llvm::SmallVector<Piece, 8> pieces;

  static Arrangement whole(unsigned rank);

  unsigned rank() const { return factors.size(); }
  int64_t tileOf(unsigned dim) const { return llvm::product_of(factors[dim]); }
  unsigned find(Piece piece) const {
    return llvm::find(pieces, piece) - pieces.begin();
  }
  /// Whether `dim` may have padding. A null `size` is unknown.
  bool isPadded(unsigned dim, mlir::OpFoldResult size) const;
  bool operator==(const Arrangement &) const = default;
};

/// What an encoded type becomes.
struct Tiling {
  mlir::iree::EncodingInfo info;
  Arrangement arrangement;
  mlir::RankedTensorType type;
  mlir::iree::ContractionForm form = mlir::iree::ContractionForm::Generic;
  /// The dims whose padding is zero when such a tensor enters or leaves a
  /// function.
  llvm::SmallBitVector zeroAtCalls;

  /// A layout that `encoded` has wins over the resolver's. Errors are at `loc`.
  static mlir::FailureOr<Tiling> of(mlir::RankedTensorType encoded,
                                    mlir::iree::LayoutResolverAttr resolver,
                                    mlir::Location loc);
};

/// For each encoded type of a function.
using Tilings = llvm::DenseMap<mlir::Type, Tiling>;

/// A value that holds a logical tensor or a scalar.
struct Stored {
  mlir::Value value;
  Arrangement arrangement;
  /// The logical extents. One is null if only its number of tiles is known.
  llvm::SmallVector<mlir::OpFoldResult, 4> sizes;
  /// The dims along which every slot past the end is known to hold zero.
  llvm::SmallBitVector zeroPadded;
};

} // namespace stickler

#endif // STICKLER_PASSES_IREE_MATERIALIZE_TILING_H
