//===- Blocks.cpp - Pads the load of a block, and clips its store ---------===//

#include "lower/Blocks.h"

#include "LayoutRules.h"
#include "layout/Guards.h"
#include "layout/Tiles.h"
#include "lower/Slices.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

static RankedTensorType getType(const Box &box) {
  return RankedTensorType::get(box.shape, getElementTypeOrSelf(box.view));
}

static bool mayOverhang(const Placement &placement) {
  return placement.fit != Fit::Inside;
}

/// The values that a region yields for an access.
static SmallVector<Value, 1> asResults(Value loaded) {
  return SmallVector<Value, 1>(loaded ? 1 : 0, loaded);
}

Value AccessBuilder::accessTile(Value tile, const Box &box, Value data) {
  if (!data)
    return ktdp::LoadOp::create(b, getType(box), tile);
  ktdp::StoreOp::create(b, data, tile);
  return nullptr;
}

Value AccessBuilder::skip(const Box &box, Value data) {
  if (data)
    return nullptr;
  return arith::ConstantOp::create(
      b, DenseElementsAttr::get(getType(box), box.padding));
}

Value AccessBuilder::toValue(OpFoldResult index) {
  return getValueOrCreateConstantIndexOp(b, b.getLoc(), index);
}

SmallVector<Value> AccessBuilder::getStarts(const Box &box) {
  return getValueOrCreateConstantIndexOp(b, b.getLoc(), box.starts);
}

void AccessBuilder::testInside(const Box &box, llvm::iota_range<size_t> dims,
                               SmallVectorImpl<Value> &tests) {
  for (size_t dim : dims) {
    if (!mayOverhang(box.placements[dim]))
      continue;
    Value start = toValue(box.starts[dim]), size = toValue(box.sizes[dim]);
    tests.push_back(tts::isInside(b, b.getLoc(), start, box.shape[dim], size));
  }
}

Value AccessBuilder::guard(ArrayRef<Value> tests, Emit inside, Emit outside) {
  if (tests.empty())
    return inside();
  Value holds = tests.front();
  for (Value test : tests.drop_front())
    holds = arith::AndIOp::create(b, holds, test);
  auto branch = scf::IfOp::create(
      b, holds,
      [&](OpBuilder &, Location) {
        scf::YieldOp::create(b, asResults(inside()));
      },
      [&](OpBuilder &, Location) {
        scf::YieldOp::create(b, asResults(outside()));
      });
  branch->setDiscardableAttr(kGuardAttrName, b.getUnitAttr());
  return branch.getNumResults() ? branch.getResult(0) : Value();
}

Value AccessBuilder::forEachSlice(const Box &whole, unsigned dim, Value data,
                                  EmitPiece piece) {
  Value first = arith::ConstantIndexOp::create(b, 0);
  if (whole.shape[dim] == 1)
    return piece(first, data);
  Value stop = arith::ConstantIndexOp::create(b, whole.shape[dim]);
  Value step = arith::ConstantIndexOp::create(b, 1);
  auto loop = scf::ForOp::create(
      b, first, stop, step,
      asResults(data ? Value() : makeEmpty(b, getType(whole))),
      [&](OpBuilder &, Location, Value index, ValueRange loaded) {
        Slice slice = Slice(b, whole.shape).narrow(dim, index);
        Value part = piece(index, data ? slice.extract(data) : Value());
        scf::YieldOp::create(
            b, asResults(data ? Value() : slice.insert(part, loaded.front())));
      });
  return data ? Value() : loop.getResult(0);
}

/// Walks the first dim that may overhang. On it, a slice is all in or all out.
Value AccessBuilder::accessPieces(const Box &box, Value data) {
  size_t dim =
      llvm::find_if(box.placements, mayOverhang) - box.placements.begin();
  return forEachSlice(box, dim, data, [&](Value index, Value part) {
    Box slice = box;
    slice.shape[dim] = 1;
    slice.starts[dim] =
        b.createOrFold<arith::AddIOp>(toValue(box.starts[dim]), index);
    SmallVector<Value> tests;
    testInside(slice, llvm::seq(dim, dim + 1), tests);
    slice.placements[dim].fit = Fit::Inside;
    return guard(
        tests, [&] { return accessGuarded(slice, part); },
        [&] { return skip(slice, part); });
  });
}

Value AccessBuilder::accessGuarded(const Box &box, Value data) {
  bool canBePartlyInside = false;
  for (auto [placement, extent] : llvm::zip_equal(box.placements, box.shape)) {
    if (placement.fit == Fit::NeverInside)
      return accessPieces(box, data);
    canBePartlyInside |= mayOverhang(placement) && extent > 1;
  }
  SmallVector<Value> tests;
  testInside(box, llvm::seq(box.shape.size()), tests);
  return guard(
      tests,
      [&] {
        return accessTile(
            makeTile(b, b.getLoc(), box.view, getStarts(box), box.shape), box,
            data);
      },
      [&] {
        return canBePartlyInside ? accessPieces(box, data) : skip(box, data);
      });
}

Value AccessBuilder::accessBlock(Box box, Value data) {
  if (llvm::none_of(box.placements, mayOverhang))
    return accessGuarded(box, data);

  const Box whole = box;
  Slice kept(b, whole.shape);
  SmallVector<OpFoldResult> low(box.shape.size(), b.getIndexAttr(0)),
      high = low;
  for (auto [dim, placement, extent, mixed] :
       llvm::enumerate(box.placements, box.shape, box.sizes)) {
    std::optional<int64_t> size = getConstantIntValue(mixed);
    if (!mayOverhang(placement) || !placement.start || !size)
      continue;
    int64_t start = *placement.start;
    int64_t before = tts::getCutBefore(start, extent).value_or(extent),
            after = tts::getCutAfter(start, extent, *size).value_or(extent);
    extent = std::max<int64_t>(extent - before - after, 0);
    placement.fit = Fit::Inside;
    box.starts[dim] = b.getIndexAttr(start + before);
    kept.narrow(dim, before, extent);
    low[dim] = b.getIndexAttr(before);
    high[dim] = b.getIndexAttr(after);
  }
  if (llvm::is_contained(box.shape, 0))
    return skip(whole, data);
  if (box.shape == whole.shape)
    return accessGuarded(box, data);
  if (data)
    return accessGuarded(box, kept.extract(data));
  Value loaded = accessGuarded(box, data);
  Value padding = arith::ConstantOp::create(b, box.padding);
  return tensor::PadOp::create(b, getType(whole), loaded, low, high, padding);
}
