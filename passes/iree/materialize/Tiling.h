//===- Tiling.h - How an encoded tensor is stored ---------------*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_MATERIALIZE_TILING_H
#define STICKLER_PASSES_IREE_MATERIALIZE_TILING_H

#include "Targets.h"
#include "tiling/Layout.h"

#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "llvm/ADT/SmallBitVector.h"

namespace stickler {

/// What an encoded type becomes.
struct Tiling {
  mlir::iree::EncodingInfo info;
  Layout layout;
  mlir::RankedTensorType type;
  mlir::iree::ContractionForm form = mlir::iree::ContractionForm::Generic;
  /// The dims whose padding is zero when such a tensor enters or leaves a
  /// function.
  llvm::SmallBitVector zeroAtCalls;
  /// Whether the encoding has a narrow N. A layout does not say.
  std::optional<bool> isNarrowN;

  /// A layout that `encoded` has wins over the resolver's. Errors are at `loc`.
  static mlir::FailureOr<Tiling> of(mlir::RankedTensorType encoded,
                                    mlir::iree::LayoutResolverAttr resolver,
                                    mlir::Location loc);
};

/// For each encoded type of a function.
using Tilings = llvm::DenseMap<mlir::Type, Tiling>;

/// Dynamic unless `size` is a constant. It may be null.
int64_t getExtent(mlir::OpFoldResult size);

/// A value that holds a logical tensor or a scalar.
struct Stored {
  mlir::Value value;
  Layout layout;
  /// The logical extents. One is null if only its number of tiles is known.
  llvm::SmallVector<mlir::OpFoldResult, 4> sizes;
  /// The dims along which every slot past the end is known to hold zero.
  llvm::SmallBitVector zeroPadded;

  bool isPadded(unsigned dim) const {
    return layout.isPadded(dim, getExtent(sizes[dim]));
  }
};

/// How many tiles `dim` has, or its extent if it is whole.
mlir::OpFoldResult countTiles(mlir::ImplicitLocOpBuilder &builder,
                              const Stored &tensor, unsigned dim);

/// What holds each encoded tensor of a function.
class StoredValues {
public:
  StoredValues(mlir::ImplicitLocOpBuilder &builder, const Tilings &tilings)
      : builder(builder), tilings(tilings) {}

  const Tiling &tilingOf(mlir::Value encoded) const {
    return tilings.at(encoded.getType());
  }
  bool contains(mlir::Value encoded) const { return stored.contains(encoded); }
  /// A value without an encoding holds itself.
  Stored lookUp(mlir::Value value);
  /// Says that `value` holds `encoded`, with padding of which nothing is known.
  Stored &record(mlir::Value encoded, mlir::Value value,
                 llvm::ArrayRef<mlir::OpFoldResult> sizes = {});
  void replace(mlir::Value old, const Stored &tensor);

private:
  mlir::ImplicitLocOpBuilder &builder;
  const Tilings &tilings;
  llvm::DenseMap<mlir::Value, Stored> stored;
};

} // namespace stickler

#endif // STICKLER_PASSES_IREE_MATERIALIZE_TILING_H
