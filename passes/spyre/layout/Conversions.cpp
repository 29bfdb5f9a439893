//===- Conversions.cpp - Takes a tensor from one layout to another --------===//

#include "layout/Rewriter.h"
#include "tiling/Conversion.h"
#include "tiling/Reshapes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace stickler;

Value Rewriter::makeEmpty(Location loc, Type element, ArrayRef<int64_t> shape) {
  return tensor::EmptyOp::create(builder, loc, shape, element);
}

Value Rewriter::remakeUniform(Operation *op, ArrayRef<int64_t> shape) {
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
  Value empty = makeEmpty(loc, type.getElementType(), shape);
  if (!fill)
    return empty;
  return linalg::FillOp::create(builder, loc, fill.value(), empty).getResult(0);
}

Value Rewriter::remakeConstant(Operation *op, const Layout &layout) {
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

static uint64_t getBytes(uint64_t elements, Value tensor) {
  return llvm::SaturatingMultiply<uint64_t>(
      elements,
      llvm::divideCeil(getElementBits(getElementTypeOrSelf(tensor)), 8));
}

void Rewriter::rewriteReshape(Operation *op, const Domain &domain) {
  require(op->getOpOperand(0), domain.operands[0]);
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Value source = op->getOperand(0), result;
  auto logical = cast<RankedTensorType>(op->getResult(0).getType());
  const Layout &layout = domain.operands[1];
  SmallVector<int64_t> shape = layout.shapeOf(logical.getShape());
  if (domain.movesNothing()) {
    result = reshapeUnits(b, source, shape);
    // A value has one logical shape.
    if (result == source)
      result = tensor::CastOp::create(b, source.getType(), source);
  } else {
    result = buildCopy(b, source, shape, domain.getMap(0), domain.getMap(1));
    report.conversion(op->getOpOperand(0), domain.operands[0], layout,
                      getBytes(countElements(shape), source));
  }
  tensors[result] = {SmallVector<int64_t, 4>(logical.getShape()), layout};
  op->getResult(0).replaceAllUsesWith(result);
  op->erase();
}

Value Rewriter::convert(OpOperand &use, const Tensor &tensor,
                        const Layout &to) {
  Conversion conversion(tensor.layout, to, tensor.logicalShape);
  if (!llvm::is_contained(tensor.logicalShape, 0))
    report.conversion(use, tensor.layout, to,
                      getBytes(conversion.countWritten(), use.get()));
  ImplicitLocOpBuilder b(use.getOwner()->getLoc(), builder);
  return conversion.build(b, use.get());
}
