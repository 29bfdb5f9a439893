//===- Rewriter.h - Applies a plan to its function --------------*- C++ -*-===//
//
// Ops are visited with definitions before uses, and tensors are retyped where
// they stand. Each user then asks for its operands in the layouts that it
// needs, and gets a conversion where they differ. So a poor plan costs
// conversions, and never a wrong result.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_REWRITER_H
#define STICKLER_PASSES_SPYRE_LAYOUT_REWRITER_H

#include "layout/Plan.h"
#include "layout/Report.h"

#include "mlir/IR/Builders.h"

#include <map>

namespace stickler {

/// Knows the layout of each tensor, and gives a use the one that it needs.
class Tensors {
public:
  Tensors(mlir::MLIRContext *context, Report &report, size_t expectedCount)
      : builder(context), report(report) {
    tensors.reserve(expectedCount);
  }

  /// Says that `value` holds a tensor of `logicalShape` in `layout`.
  void record(mlir::Value value, llvm::ArrayRef<int64_t> logicalShape,
              const Layout &layout);
  /// Gives `value`, which has its logical type, the type of `layout`.
  void retype(mlir::Value value, const Layout &layout);
  /// Makes `use` take its value in `layout`.
  void require(mlir::OpOperand &use, const Layout &layout);
  void requireLogical(mlir::OpOperand &use);
  /// The same for a use that reads no element.
  void requireLogicalShape(mlir::OpOperand &use);
  /// Erases the ops that were made again in another layout, if they are unused.
  void eraseReplaced();

private:
  /// The elements of a tensor in another layout.
  struct Other {
    Layout layout;
    mlir::Value value;
    /// The slow path that alone can see it, if any.
    mlir::Block *path;
  };

  /// A tensor that the rewrite has retyped or converted.
  struct Tensor {
    llvm::SmallVector<int64_t, 4> logicalShape;
    Layout layout;
    llvm::SmallVector<Other, 0> others = {};
  };

  mlir::Value remakeUniform(mlir::Operation *op, llvm::ArrayRef<int64_t> shape);
  mlir::Value remakeConstant(mlir::Operation *op, const Layout &layout);
  /// Also reports the conversion.
  mlir::Value convert(mlir::OpOperand &use, const Tensor &tensor,
                      const Layout &to);

  mlir::OpBuilder builder;
  Report &report;
  llvm::DenseMap<mlir::Value, Tensor> tensors;
  llvm::SetVector<mlir::Operation *> replaced;
};

/// Makes views and tiles physical.
class AccessRewriter {
public:
  AccessRewriter(mlir::MLIRContext *context, const Plan &plan,
                 const Report &report)
      : builder(context), plan(plan), report(report) {}

  void rewriteView(mlir::Operation *op);
  /// One tile becomes as many as its loads and stores need.
  void rewriteTile(mlir::Operation *op);

private:
  /// What the views and tiles of one shape share.
  struct Box {
    mlir::IntegerSetAttr set;
    mlir::AffineMapAttr identity;
    mlir::ktdp::AccessTileType tile;
  };

  void rewriteDirectTile(mlir::Operation *op, const Layout &layout);
  mlir::Value makeIndirectTile(mlir::Operation *op, const Layout &layout);
  const Box &getBox(const llvm::SmallVector<int64_t> &shape);

  mlir::OpBuilder builder;
  const Plan &plan;
  const Report &report;
  std::map<llvm::SmallVector<int64_t>, Box> boxes;
  /// The first view that got each layout.
  llvm::DenseMap<const ViewLayout *, mlir::ktdp::ConstructMemoryViewOp> models;
};

/// Restates `op` on physical tensors. With `isStrict`, a matmul too becomes a
/// generic.
void rewriteCompute(mlir::Operation *op, const Domain &domain, Tensors &tensors,
                    Report &report, bool isStrict);

/// Fails if `strict` refuses something. The IR is valid even then.
mlir::LogicalResult applyPlan(const Survey &survey, const Plan &plan,
                              RewriteDescriptorLayoutGenericOptions options);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_REWRITER_H
