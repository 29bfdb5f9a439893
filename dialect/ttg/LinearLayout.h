//===- LinearLayout.h - A layout as a linear map over bits ------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTG_LINEARLAYOUT_H
#define STICKLER_DIALECT_TTG_LINEARLAYOUT_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <array>

namespace mlir::triton::gpu {

/// The coordinate that one bit of an input stands for.
using Basis = SmallVector<int64_t>;
using Bases = SmallVector<Basis>;

enum class Input : uint8_t { Register, Lane, Warp, Block, Offset };

inline constexpr std::array kDistributedInputs = {Input::Register, Input::Lane,
                                                  Input::Warp, Input::Block};
inline constexpr std::array kSharedInputs = {Input::Offset, Input::Block};

StringRef getName(Input input);

bool isZero(const Basis &basis);

/// Maps inputs to a coordinate, which is the XOR of the bases of their set
/// bits. A basis of zeros means that data is duplicated.
class LinearLayout {
public:
  /// A layout without bases, whose extents are 1.
  explicit LinearLayout(size_t rank) : extents(rank, 1) {}

  /// The bases of an input, lowest bit first.
  Bases &operator[](Input input) { return bases[static_cast<size_t>(input)]; }
  const Bases &operator[](Input input) const {
    return bases[static_cast<size_t>(input)];
  }

  /// Doubles the extent of `dim` until it is `size`, with a new basis each
  /// time.
  void grow(Input input, int64_t dim, int64_t size);

  /// Grows each dim in `order` to its size in `shape`.
  void grow(Input input, ArrayRef<int64_t> order, ArrayRef<int64_t> shape);

  /// Zeroes each component that lies outside `shape`.
  void clip(ArrayRef<int64_t> shape);

  /// Deletes `dim` from each basis.
  void removeDim(int64_t dim);

  /// How far the bases reach on each dim.
  SmallVector<int64_t> extents;

private:
  std::array<Bases, 5> bases;
};

} // namespace mlir::triton::gpu

#endif // STICKLER_DIALECT_TTG_LINEARLAYOUT_H
