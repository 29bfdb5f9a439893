//===- Conversions.cpp - Takes a tensor from one layout to another --------===//

#include "layout/Guards.h"
#include "layout/Rewriter.h"
#include "tiling/Conversion.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace stickler;

Value Tensors::remakeUniform(Operation *op, ArrayRef<int64_t> shape) {
  Location loc = op->getLoc();
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  auto fill = dyn_cast<linalg::FillOp>(op);
  if (auto init =
          fill ? fill.output().getDefiningOp<tensor::EmptyOp>() : nullptr)
    replaced.insert(init);
  replaced.insert(op);

  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return arith::ConstantOp::create(
        builder, loc,
        cast<DenseElementsAttr>(constant.getValue())
            .resizeSplat(type.clone(shape)));
  Value empty =
      tensor::EmptyOp::create(builder, loc, shape, type.getElementType());
  if (!fill)
    return empty;
  return linalg::FillOp::create(builder, loc, fill.value(), empty).getResult(0);
}

Value Tensors::remakeConstant(Operation *op, const Layout &layout) {
  auto dense = cast<DenseElementsAttr>(cast<arith::ConstantOp>(op).getValue());
  ArrayRef<int64_t> logical = dense.getType().getShape();
  ShapedType type = dense.getType().clone(layout.shapeOf(logical));
  SmallVector<int64_t> from = computeSuffixProduct(logical),
                       to = computeSuffixProduct(type.getShape()), point;
  SmallVector<Attribute> elements;
  for (int64_t position : llvm::seq(type.getNumElements())) {
    SmallVector<int64_t> slot = delinearize(position, to);
    // A dead lane repeats the last live one.
    point.clear();
    for (auto [dim, extent] : llvm::enumerate(logical))
      point.push_back(std::min(layout.indexOf(dim, slot), extent - 1));
    elements.push_back(dense.getValues<Attribute>()[linearize(point, from)]);
  }
  replaced.insert(op);
  return arith::ConstantOp::create(builder, op->getLoc(),
                                   DenseElementsAttr::get(type, elements));
}

Value Tensors::convert(OpOperand &use, const Tensor &tensor, const Layout &to) {
  Conversion conversion(tensor.layout, to, tensor.logicalShape);
  if (!llvm::is_contained(tensor.logicalShape, 0))
    report.conversion(use, tensor.layout, to, conversion.countWritten());
  ImplicitLocOpBuilder b(use.getOwner()->getLoc(), builder);
  return conversion.build(b, use.get());
}

void Tensors::record(Value value, ArrayRef<int64_t> logicalShape,
                     const Layout &layout) {
  tensors[value] = {SmallVector<int64_t, 4>(logicalShape), layout};
}

void Tensors::retype(Value value, const Layout &layout) {
  if (layout.isLogical())
    return;
  auto type = cast<RankedTensorType>(value.getType());
  record(value, type.getShape(), layout);
  value.setType(type.clone(layout.shapeOf(type.getShape())));
}

void Tensors::require(OpOperand &use, const Layout &layout) {
  Value value = use.get();
  if (layout.isLogical() && !tensors.contains(value))
    return;
  ArrayRef<int64_t> shape = cast<ShapedType>(value.getType()).getShape();
  Tensor &tensor =
      tensors
          .try_emplace(value, Tensor{SmallVector<int64_t, 4>(shape),
                                     Layout::logical(shape.size())})
          .first->second;
  if (tensor.layout == layout)
    return;
  Block *path = getSlowPath(use.getOwner());
  for (const Other &other : tensor.others)
    if (other.layout == layout && (!other.path || other.path == path))
      return use.set(other.value);

  // Next to the value, the result dominates every other use too. But the fast
  // path of a guard must not pay for the slow one.
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointAfterValue(value);
  if (path && !path->getParent()->isAncestor(value.getParentRegion()))
    builder.setInsertionPointToStart(path);
  else
    path = nullptr;
  Operation *producer = value.getDefiningOp();
  SmallVector<int64_t> physical = layout.shapeOf(tensor.logicalShape);
  use.set(isUniform(producer) ? remakeUniform(producer, physical)
          : isSmallConstant(producer, physical)
              ? remakeConstant(producer, layout)
              : convert(use, tensor, layout));
  tensor.others.push_back({layout, use.get(), path});
}

void Tensors::requireLogical(OpOperand &use) {
  if (auto it = tensors.find(use.get()); it != tensors.end())
    require(use, Layout::logical(it->second.logicalShape.size()));
}

void Tensors::requireLogicalShape(OpOperand &use) {
  auto it = tensors.find(use.get());
  if (it == tensors.end() || it->second.layout.isLogical())
    return;
  builder.setInsertionPoint(use.getOwner());
  use.set(tensor::EmptyOp::create(builder, use.getOwner()->getLoc(),
                                  it->second.logicalShape,
                                  getElementTypeOrSelf(use.get())));
}

void Tensors::eraseReplaced() {
  for (Operation *op : llvm::reverse(replaced))
    if (op->use_empty())
      op->erase();
}
