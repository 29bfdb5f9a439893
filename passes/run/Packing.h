//===- Packing.h - Where a layout puts a buffer's elements ------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_PACKING_H
#define STICKLER_PASSES_RUN_PACKING_H

#include "Survey.h"

namespace stickler::run {

/// A place in a physical buffer that holds a logical element.
struct Slot {
  llvm::ArrayRef<int64_t> logical, physical;
  int64_t logicalPosition, physicalPosition;
};

/// The physical form of one buffer.
class Packing {
public:
  /// Declines a buffer that has no single physical form.
  static mlir::FailureOr<Packing> get(const Usage &usage, int64_t logicalSize);

  /// Without a layout, the physical buffer is the logical one.
  bool hasLayout() const { return !parts.empty(); }

  /// Fills every slot of a new buffer, and poisons the padding. It declines
  /// a layout that leaves out an element, which would not be compared.
  mlir::FailureOr<Array> pack(const Array &logical) const;

  /// Visits all but the padding, in the order of the physical buffer.
  void forEachSlot(llvm::function_ref<void(const Slot &)> visit) const;

private:
  /// An annotated view.
  struct Part {
    View view;
    llvm::ArrayRef<int64_t> physSrc, physOp, physArg;
    Coordinate extents;
    /// Its place in the physical buffer.
    int64_t begin = 0, end = 0;
  };

  static mlir::FailureOr<Part> getPart(const View &view);
  static void skipPadding(std::vector<Part> &parts);
  mlir::LogicalResult checkNoAliases() const;
  /// Returns for how many elements `element_at` undoes `slot_of`.
  int64_t forEachSlot(const Part &part,
                      llvm::function_ref<void(const Slot &)> visit) const;

  /// Sorted by offset, and disjoint.
  std::vector<Part> parts;
  int64_t logicalSize = 0;
};

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_PACKING_H
