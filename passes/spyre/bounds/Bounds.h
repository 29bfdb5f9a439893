//===- Bounds.h - Whether a block stays inside its tensor -------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_BOUNDS_BOUNDS_H
#define STICKLER_PASSES_SPYRE_BOUNDS_BOUNDS_H

#include "bounds/Constraints.h"
#include "bounds/Offset.h"

#include "mlir/IR/OpDefinition.h"

namespace mlir {
class DataFlowSolver;
} // namespace mlir

namespace stickler {

/// One dim of an access: `extent` indices from `start`, in a tensor's `size`.
struct Span {
  mlir::Operation *access;
  unsigned dim;
  Offset start;
  int64_t extent;
  mlir::OpFoldResult size;
};

/// From best to worst.
enum class Fit {
  Inside,
  MayOverhang,
  /// If the access runs at all, it overhangs at least once.
  Overhangs,
  NeverInside,
};

struct Placement {
  Fit fit;
  /// If it is always the same.
  std::optional<int64_t> start;
};

/// Answers questions on accesses, whose functions must not change meanwhile.
class Bounds {
public:
  /// `maxPrograms` bounds each axis of a function that has no grid. With 1,
  /// the answers are for the first program of any grid.
  explicit Bounds(std::optional<int64_t> maxPrograms = std::nullopt);
  ~Bounds();

  Placement place(const Span &span);
  /// Reports at the access a span that is certain to overhang, unless that
  /// takes a value that is known only at run time to tell.
  mlir::LogicalResult verifyNumbers(const Span &span);
  /// The least and the greatest start, if both are certain to occur.
  std::optional<Interval> getStarts(const Span &span);
  /// Whether `span` starts at a multiple of `width` whenever it is inside.
  bool startsAtMultiple(const Span &span, int64_t width);
  /// What MLIR's integer range analysis knows of `value`.
  std::optional<Interval> getRange(mlir::Value value);

private:
  std::optional<int64_t> maxPrograms;
  /// By function.
  llvm::DenseMap<mlir::Operation *, std::unique_ptr<mlir::DataFlowSolver>>
      solvers;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_BOUNDS_BOUNDS_H
