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

class Rewriter {
public:
  Rewriter(const Survey &survey, const Plan &plan,
           RewriteDescriptorLayoutGenericOptions options);

  /// Fails if `strict` refuses something. The IR is valid even then.
  mlir::LogicalResult run();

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

  /// What the views and tiles of one shape share.
  struct Box {
    mlir::IntegerSetAttr set;
    mlir::AffineMapAttr identity;
    mlir::ktdp::AccessTileType tile;
  };

  // The walk: Rewriter.cpp.
  void rewriteRegions(mlir::Operation *op);
  /// All but its terminator.
  void rewriteBody(mlir::Block *block);
  void rewrite(mlir::Operation *op);
  void rewriteLoop(mlir::Operation *op);
  void rewriteBranch(mlir::Operation *op);
  /// Nothing unless `op` is a loop nest that meets a layout.
  std::optional<Domain> getDomain(mlir::Operation *op) const;
  /// The layout of what a loop carries or a branch gives.
  const Layout &getCarried(mlir::Value value) const;
  /// Gives `value`, which has its logical type, the type of `layout`.
  void retype(mlir::Value value, const Layout &layout);
  /// Makes `use` take its value in `layout`.
  void require(mlir::OpOperand &use, const Layout &layout);
  void requireLogical(mlir::OpOperand &use);

  // Views and tiles: RewriteAccesses.cpp.
  void rewriteView(mlir::Operation *op);
  void rewriteTile(mlir::Operation *op);
  void rewriteDirectTile(mlir::Operation *op, const Layout &layout);
  mlir::Value makeIndirectTile(mlir::Operation *op, const Layout &layout);
  const Box &getBox(const llvm::SmallVector<int64_t> &shape);

  // Generics: RewriteCompute.cpp.
  void rewriteCompute(mlir::Operation *op, const Domain &domain);
  void rewriteMatmul(mlir::Operation *op, const Domain &domain);

  // Changes of layout: Conversions.cpp.
  mlir::Value makeEmpty(mlir::Location loc, mlir::Type element,
                        llvm::ArrayRef<int64_t> shape);
  mlir::Value remakeUniform(mlir::Operation *op, llvm::ArrayRef<int64_t> shape);
  mlir::Value remakeConstant(mlir::Operation *op, const Layout &layout);
  void rewriteReshape(mlir::Operation *op, const Domain &domain);
  /// Also reports the conversion.
  mlir::Value convert(mlir::OpOperand &use, const Tensor &tensor,
                      const Layout &to);

  const Survey &survey;
  const Plan &plan;
  bool isStrict;
  Flow flow;
  /// For each node of the flow.
  std::vector<Layout> layouts;
  Report report;
  mlir::OpBuilder builder;

  std::map<llvm::SmallVector<int64_t>, Box> boxes;
  /// The first view that got each layout.
  llvm::DenseMap<const ViewLayout *, mlir::ktdp::ConstructMemoryViewOp> models;
  llvm::DenseMap<mlir::Value, Tensor> tensors;
  /// Erased at the end if nothing uses them any more, last first.
  llvm::SetVector<mlir::Operation *> replaced;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_REWRITER_H
