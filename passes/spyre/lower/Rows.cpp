//===- Rows.cpp - Gathers and scatters ------------------------------------===//

#include "lower/Blocks.h"

#include "LayoutRules.h"
#include "layout/Tiles.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// The tile reads the rows from `source` when it is made.
Value AccessBuilder::makeRowTile(const Box &row, const Box &source,
                                 ArrayRef<int64_t> shape) {
  SmallVector<Value> captured = getStarts(source);
  captured.push_back(toValue(row.starts[1]));

  // Variable k has a captured start if k is a dim of the rows, or the next one.
  unsigned starts = captured.size(), dims = starts + shape.size();
  SmallVector<AffineExpr> exprs;
  for (unsigned k = 0; k < shape.size(); ++k) {
    AffineExpr variable = b.getAffineDimExpr(starts + k);
    exprs.push_back(k < starts ? b.getAffineDimExpr(k) + variable : variable);
  }
  SmallVector<Subscript> subscripts = {
      {AffineMap::get(dims, 0, ArrayRef(exprs).take_front(starts - 1),
                      b.getContext()),
       source.view}};
  for (AffineExpr expr : llvm::drop_begin(exprs, starts - 1))
    subscripts.push_back({AffineMap::get(dims, 0, expr)});
  return makeTile(b, b.getLoc(), row.view, captured, subscripts, shape);
}

/// Whether the view has all of `rows`.
Value AccessBuilder::testRows(const Box &row, Value rows) {
  Value size = toValue(row.sizes[0]);
  Value init = arith::ConstantOp::create(
      b,
      DenseElementsAttr::get(RankedTensorType::get({}, b.getI1Type()), true));
  auto all = linalg::ReduceOp::create(
      b, rows, init,
      llvm::to_vector(llvm::seq(cast<ShapedType>(rows.getType()).getRank())),
      [&](OpBuilder &, Location loc, ValueRange arguments) {
        Value start =
            arith::IndexCastOp::create(b, b.getIndexType(), arguments[0]);
        Value holds = arith::AndIOp::create(
            b, arguments[1], tts::isInside(b, loc, start, 1, size));
        linalg::YieldOp::create(b, holds);
      });
  return tensor::ExtractOp::create(b, all.getResult(0), ValueRange());
}

/// `whole` has the shape of the rows from `position` on, and then of one row.
Value AccessBuilder::accessEachRow(const Box &row, const Box &whole, Value rows,
                                   SmallVector<Value> position, Value data) {
  size_t dim = position.size();
  size_t rank = cast<ShapedType>(rows.getType()).getRank();
  if (dim < rank)
    return forEachSlice(whole, dim, data, [&](Value index, Value part) {
      Box slice = whole;
      slice.shape[dim] = 1;
      position.push_back(index);
      return accessEachRow(row, slice, rows, position, part);
    });

  Box box = row;
  Value start = tensor::ExtractOp::create(b, rows, position);
  box.starts[0] = b.createOrFold<arith::IndexCastOp>(b.getIndexType(), start);
  // A row has one dim of extent 1, where `whole` has one for each of the rows'.
  SmallVector<ReassociationIndices> groups = {
      llvm::to_vector<2>(llvm::seq<int64_t>(rank))};
  for (int64_t next : llvm::seq(rank, whole.shape.size()))
    groups.push_back({next});
  if (data)
    return accessBlock(box,
                       b.createOrFold<tensor::CollapseShapeOp>(data, groups));
  Value loaded = accessBlock(box, data);
  return b.createOrFold<tensor::ExpandShapeOp>(
      cast<ShapedType>(loaded.getType()).clone(whole.shape), loaded, groups);
}

Value AccessBuilder::accessRows(const Box &row, const Rows &rows, Value data) {
  Box whole = row;
  whole.shape.assign(cast<ShapedType>(rows.tensor.getType()).getShape());
  llvm::append_range(whole.shape, llvm::drop_begin(row.shape));
  auto byRow = [&] {
    return llvm::is_contained(whole.shape, 0)
               ? skip(whole, data)
               : accessEachRow(row, whole, rows.tensor, {}, data);
  };
  auto canFit = [](const Box &box) {
    return llvm::none_of(box.placements, [](const Placement &placement) {
      return placement.fit == Fit::NeverInside;
    });
  };
  if (!rows.source || !canFit(*rows.source) || !canFit(row))
    return byRow();

  SmallVector<Value> tests;
  testInside(*rows.source, llvm::seq(rows.source->shape.size()), tests);
  testInside(row, llvm::seq<size_t>(1, row.shape.size()), tests);
  if (row.placements.front().fit != Fit::Inside)
    tests.push_back(testRows(row, rows.tensor));
  return guard(
      tests,
      [&] {
        return accessTile(makeRowTile(row, *rows.source, whole.shape), whole,
                          data);
      },
      byRow);
}
