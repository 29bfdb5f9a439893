//===- Plan.h - Every decision of the layout pass ---------------*- C++ -*-===//
//
// A plan is made for one function without changing it, and making it reports
// whatever cannot be done. Applying it can then only be refused by `strict`.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_PLAN_H
#define STICKLER_PASSES_SPYRE_LAYOUT_PLAN_H

#include "layout/Flow.h"
#include "layout/ViewLayout.h"

namespace stickler {

/// How one load or store reaches a view that has a layout.
struct Access {
  /// The layout of the tile, and so of the tensor that is loaded or stored.
  Layout layout;
  /// Why a direct tile has to become an indirect one, or empty.
  llvm::StringRef perElementReason = {};

  bool operator==(const Access &other) const {
    return layout == other.layout && perElementReason == other.perElementReason;
  }
};

/// Where a view starts in a buffer that holds several tensors in a row.
struct Rebase {
  /// The buffer's pointer or address. Null if there is no padding to skip.
  mlir::Value root;
  /// Whether the view is known to start at one of the tensors.
  bool isWhole = false;
};

struct Plan {
  /// These two are by view. Views with one layout, type and sizes share an
  /// entry.
  llvm::DenseMap<mlir::Value, std::shared_ptr<const ViewLayout>> views;
  llvm::DenseMap<mlir::Value, Rebase> rebases;
  /// By load or store.
  llvm::DenseMap<mlir::Operation *, std::shared_ptr<const Access>> accesses;
};

/// Fills `views` and `accesses` for the annotated `views` of one function.
mlir::LogicalResult planAccesses(llvm::ArrayRef<mlir::Operation *> views,
                                 Plan &plan);

/// Fills `rebases`, and reports each view of the function that may not agree
/// with the host, or with another view, on where the elements of its buffer
/// are.
mlir::LogicalResult planBuffers(const Survey &survey, Plan &plan);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_PLAN_H
