//===- Report.h - The remarks of the layout pass, and `strict` --*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_REPORT_H
#define STICKLER_PASSES_SPYRE_LAYOUT_REPORT_H

#include "layout/LayoutPasses.h"
#include "tiling/Layout.h"

namespace stickler {

/// Tells what one function costs. It leaves out the slow paths of guards.
class Report {
public:
  explicit Report(RewriteDescriptorLayoutGenericOptions options)
      : options(options) {}

  void remark(mlir::Operation *op, const llvm::Twine &text) const;
  /// Tells of `what`, which the fork's pass would not emit, or refuses it.
  void need(mlir::Operation *op, const llvm::Twine &what,
            const llvm::Twine &advice);
  /// The same for a conversion, which is a reshape if it writes no `elements`.
  void conversion(mlir::OpOperand &use, const Layout &from, const Layout &to,
                  uint64_t elements);
  /// Gives the total. Fails if anything was refused.
  mlir::LogicalResult finish(mlir::Operation *function) const;

private:
  RewriteDescriptorLayoutGenericOptions options;
  bool isRefused = false;
  uint64_t reshapes = 0, copies = 0, copiedBytes = 0;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_REPORT_H
