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

#include "Passes.h"
#include "layout/Plan.h"

#include "mlir/IR/Builders.h"

namespace stickler {

class Rewriter {
public:
  Rewriter(const Plan &plan, RewriteDescriptorLayoutGenericOptions options,
           mlir::MLIRContext *context)
      : plan(plan), options(options), builder(context) {}

  /// Fails if `strict` refuses something. The IR is valid even then.
  mlir::LogicalResult run(mlir::Operation *function);

private:
  /// A tensor that the rewrite has retyped or converted.
  struct Tensor {
    llvm::SmallVector<int64_t, 4> logicalShape;
    Layout layout;
    /// The same elements in other layouts.
    llvm::SmallVector<std::pair<Layout, mlir::Value>, 0> others = {};
  };

  // The walk: Rewriter.cpp.
  void rewriteRegions(mlir::Operation *op);
  void rewrite(mlir::Operation *op);
  void rewriteLoop(mlir::Operation *op);
  /// Gives `value`, which has its logical type, the type of `layout`.
  void retype(mlir::Value value, const Layout &layout);
  /// Makes `use` take its value in `layout`.
  void require(mlir::OpOperand &use, const Layout &layout);
  void requireLogical(mlir::OpOperand &use);
  /// Tells of `need`, which the fork's pass would not meet, or refuses it.
  void reportExtension(mlir::Operation *op, const llvm::Twine &need);

  // Views and tiles: RewriteAccesses.cpp.
  void rewriteView(mlir::Operation *op);
  void rewriteTile(mlir::Operation *op);
  mlir::Value makeDirectTile(mlir::Operation *op, const Layout &layout);
  mlir::Value makeIndirectTile(mlir::Operation *op, const Layout &layout);

  // Generics: RewriteCompute.cpp.
  void rewriteCompute(mlir::Operation *op, const Domain &domain);
  void rewriteBody(mlir::Operation *op, const Domain &domain);

  // Changes of layout: Conversions.cpp.
  mlir::Value makeEmpty(mlir::Location loc, mlir::Type element,
                        llvm::ArrayRef<int64_t> shape);
  mlir::Value remakeUniform(mlir::Operation *op, llvm::ArrayRef<int64_t> shape);
  mlir::Value convert(mlir::Location loc, mlir::Value value,
                      llvm::ArrayRef<int64_t> logicalShape, const Layout &from,
                      const Layout &to);

  const Plan &plan;
  RewriteDescriptorLayoutGenericOptions options;
  mlir::OpBuilder builder;
  bool isRefused = false;

  llvm::DenseMap<mlir::Value, mlir::Value> physicalViews;
  llvm::DenseMap<mlir::Value, Tensor> tensors;
  llvm::DenseMap<std::pair<mlir::Block *, int64_t>, mlir::Value> constants;
  /// Erased at the end if nothing uses them any more, last first.
  llvm::SetVector<mlir::Operation *> replaced;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_REWRITER_H
