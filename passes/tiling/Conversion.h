//===- Conversion.h - From one layout to another ----------------*- C++ -*-===//
//
// A dim is split by a pad and a reshape, and made whole by a reshape and a
// slice. Everything else is a copy with bare maps, unless only dims of extent 1
// move. Reshapes are free.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_TILING_CONVERSION_H
#define STICKLER_PASSES_TILING_CONVERSION_H

#include "tiling/Layout.h"

#include "mlir/IR/ImplicitLocOpBuilder.h"

namespace stickler {

/// The way between two layouts, for a tensor of a static shape.
class Conversion {
public:
  Conversion(const Layout &from, const Layout &to,
             llvm::ArrayRef<int64_t> shape);

  /// How many elements its copies, pads and slices write.
  uint64_t countWritten() const;
  /// Nothing may depend on what the padding of the result holds.
  mlir::Value build(mlir::ImplicitLocOpBuilder &builder,
                    mlir::Value tensor) const;

private:
  enum class Kind : uint8_t { Start, Units, Copy, Join, Cut, Pad, Split };
  /// What the tensor is after one op.
  struct Step {
    Kind kind;
    Layout layout;
    llvm::SmallVector<int64_t> shape;
  };

  // Each does nothing if the tensor is in `target` already.
  /// `target` splits the same dims alike.
  void copyTo(const Layout &target);
  /// `target` has, for some adjacent pieces, their whole dim.
  void joinTo(const Layout &target);
  /// The reverse.
  void splitTo(const Layout &target);
  /// The shape in `coarse`, with the padding of `fine`.
  llvm::SmallVector<int64_t> padded(const Layout &coarse,
                                    const Layout &fine) const;

  llvm::ArrayRef<int64_t> logical;
  llvm::SmallVector<Step, 4> steps;
};

/// The product of `shape`, or the greatest number if that is less.
uint64_t countElements(llvm::ArrayRef<int64_t> shape);

} // namespace stickler

#endif // STICKLER_PASSES_TILING_CONVERSION_H
