//===- RewriteAccesses.cpp - Makes physical views and tiles ---------------===//

#include "LayoutRules.h"
#include "layout/Rewriter.h"
#include "layout/Tiles.h"

#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::ktdp;
using namespace mlir::triton;
using namespace stickler;

/// As in the fork, one dynamic size makes every stride a value.
static SmallVector<Value> buildStrides(ImplicitLocOpBuilder b,
                                       ArrayRef<OpFoldResult> sizes) {
  Value stride = arith::ConstantIndexOp::create(b, 1);
  SmallVector<Value> strides(sizes.size(), stride);
  for (size_t k = sizes.size() - 1; k > 0; --k)
    strides[k - 1] = stride = arith::MulIOp::create(
        b, stride, getValueOrCreateConstantIndexOp(b, b.getLoc(), sizes[k]));
  return strides;
}

/// Counts the offset of `view` in packed tensors, which have `physical` sizes.
static Value getPackedBase(ImplicitLocOpBuilder b, ConstructMemoryViewOp view,
                           ArrayRef<OpFoldResult> physical,
                           const Rebase &rebase) {
  Value root = rebase.root;
  if (root.getType().isInteger())
    root = arith::IndexCastOp::create(b, b.getIndexType(), root);
  else if (!root.getType().isIndex())
    root = UnrealizedConversionCastOp::create(b, b.getIndexType(), root)
               .getResult(0);
  Value one = arith::ConstantIndexOp::create(b, 1);
  auto multiply = [&](ArrayRef<OpFoldResult> sizes) {
    Value product = one;
    for (Value size : getValueOrCreateConstantIndexOp(b, b.getLoc(), sizes))
      product = b.createOrFold<arith::MulIOp>(product, size);
    return product;
  };
  // An empty tensor is no divisor.
  Value count =
      b.createOrFold<arith::MaxSIOp>(multiply(getViewSizes(view)), one);
  Value at = arith::SubIOp::create(b, view.getOffset(), root);
  Value packed =
      tts::getPackedOffset(b, b.getLoc(), at, count, multiply(physical));
  if (!rebase.isWhole) {
    Value rest = tts::getOffsetIntoTensor(b, b.getLoc(), at, count);
    Value isWhole = arith::CmpIOp::create(b, arith::CmpIPredicate::eq, rest,
                                          arith::ConstantIndexOp::create(b, 0));
    packed = arith::SelectOp::create(b, isWhole, packed, at);
  }
  return arith::AddIOp::create(b, root, packed);
}

const AccessRewriter::Box &
AccessRewriter::getBox(const SmallVector<int64_t> &shape) {
  Box &box = boxes[shape];
  if (!box.set)
    box = {IntegerSetAttr::get(getBoxSet(builder.getContext(), shape)),
           AffineMapAttr::get(builder.getMultiDimIdentityMap(shape.size())),
           AccessTileType::get(shape, builder.getIndexType())};
  return box;
}

void AccessRewriter::rewriteView(Operation *op) {
  auto view = cast<ConstructMemoryViewOp>(op);
  auto it = plan.views.find(view);
  if (it == plan.views.end())
    return;
  builder.setInsertionPoint(view);
  Location loc = view.getLoc();
  const ViewLayout &layout = *it->second;
  SmallVector<int64_t> shape;
  SmallVector<Value> sizes;
  for (unsigned k = 0; k < layout.size(); ++k) {
    unsigned source = layout.sourceOf(k);
    std::optional<int64_t> extent =
        layout.extentOf(k, view.getStaticSizes()[source]);
    shape.push_back(extent.value_or(ShapedType::kDynamic));
    if (!extent)
      sizes.push_back(layout.extentOf(builder, loc, k,
                                      cast<Value>(getViewSizes(view)[source])));
  }
  auto getMixed = [&] { return getMixedValues(shape, sizes, builder); };

  Rebase rebase = plan.rebases.lookup(view);
  if (rebase.isWhole)
    report.remark(view, "the host must pack this buffer as tensors of this "
                        "view's sizes in a row, each on its own");
  if (rebase.root)
    view.getOffsetMutable().assign(
        getPackedBase({loc, builder}, view, getMixed(), rebase));
  if (op->getNumOperands() > 1) {
    view.getSizesMutable().assign(sizes);
    view.getStridesMutable().assign(
        sizes.empty() ? SmallVector<Value>()
                      : buildStrides({loc, builder}, getMixed()));
  }
  view->removeDiscardableAttr(kLayoutAttrName);

  auto [model, isNew] = models.try_emplace(&layout, view);
  if (!isNew) {
    view.setStaticSizesAttr(model->second.getStaticSizesAttr());
    view.setStaticStridesAttr(model->second.getStaticStridesAttr());
    view.setCoordinateSetAttr(model->second.getCoordinateSetAttr());
    return view.getResult().setType(model->second.getType());
  }
  view.setStaticSizes(shape);
  view.setStaticStrides(
      sizes.empty() ? computeSuffixProduct(shape)
                    : SmallVector<int64_t>(shape.size(), ShapedType::kDynamic));
  view.setCoordinateSetAttr(getBox(shape).set);
  view.getResult().setType(
      MemRefType::get(shape, view.getType().getElementType(), AffineMap(),
                      view.getType().getMemorySpace()));
}

void AccessRewriter::rewriteDirectTile(Operation *op, const Layout &layout) {
  auto tile = cast<ConstructAccessTilesOp>(op);
  builder.setInsertionPoint(tile);
  Location loc = tile.getLoc();
  SmallVector<Value> starts =
      affine::expandAffineMap(builder, loc, tile.getBaseMap(),
                              tile.getIndices())
          .value_or(SmallVector<Value, 8>());
  SmallVector<Value> origin;
  const ViewLayout &view = *plan.views.at(tile.getBase());
  for (unsigned k = 0; k < view.size(); ++k)
    origin.push_back(view.indexAt(builder, loc, k, starts[view.sourceOf(k)]));
  const Box &box = getBox(layout.shapeOf(getTileShape(tile)));
  tile.getIndicesMutable().assign(origin);
  tile.setBaseMapAttr(box.identity);
  tile.setAccessTileOrderAttr(box.identity);
  tile.setAccessTileSetAttr(box.set);
  tile.getResult().setType(box.tile);
}

/// The subscripts of a direct tile, were it indirect.
static SmallVector<Subscript> asSubscripts(ConstructAccessTilesOp tile) {
  AffineMap map = tile.getBaseMap();
  MLIRContext *context = map.getContext();
  unsigned captured = map.getNumInputs(), rank = map.getNumResults();
  ArrayRef<AffineExpr> dims =
      AffineMap::getMultiDimIdentityMap(captured + rank, context).getResults();
  SmallVector<Subscript> subscripts;
  for (auto [dim, start] : llvm::enumerate(map.getResults()))
    subscripts.push_back(
        {AffineMap::get(captured + rank, 0,
                        start.replaceSymbols(
                            dims.slice(map.getNumDims(), map.getNumSymbols())) +
                            dims[captured + dim])});
  return subscripts;
}

/// The tile has a variable for each piece of `layout`.
Value AccessRewriter::makeIndirectTile(Operation *op, const Layout &layout) {
  auto direct = dyn_cast<ConstructAccessTilesOp>(op);
  auto indirect = dyn_cast<ConstructIndirectAccessTilesOp>(op);
  ValueRange captured =
      direct ? direct.getIndices() : indirect.getCapturedVariables();
  ArrayRef<int64_t> block = getTileShape(op);
  SmallVector<int64_t> shape = layout.shapeOf(block);
  MLIRContext *context = op->getContext();
  unsigned first = captured.size(), count = first + shape.size();

  // What each old dim of the maps is, in the new ones.
  ArrayRef<AffineExpr> dims =
      builder.getMultiDimIdentityMap(count).getResults();
  SmallVector<AffineExpr> logical(dims.take_front(first));
  for (unsigned dim = 0; dim < block.size(); ++dim)
    logical.push_back(layout.indexOf(dim, dims.drop_front(first)));

  // The index along each physical dim of `view`.
  auto place = [&](Value view, ArrayRef<AffineExpr> exprs) {
    auto it = plan.views.find(view);
    if (it == plan.views.end())
      return SmallVector<AffineExpr>(exprs);
    const ViewLayout &own = *it->second;
    return llvm::map_to_vector(
        llvm::seq<unsigned>(own.size()),
        [&](unsigned k) { return own.indexAt(k, exprs[own.sourceOf(k)]); });
  };
  SmallVector<Subscript> old =
      direct ? asSubscripts(direct) : getSubscripts(indirect);
  for (Subscript &subscript : old) {
    auto exprs =
        llvm::map_to_vector(subscript.map.getResults(), [&](AffineExpr expr) {
          return expr.replaceDims(logical);
        });
    Value view = subscript.indexView;
    subscript = {AffineMap::get(count, 0, place(view, exprs), context), view};
  }

  Value base = op->getOperand(0);
  SmallVector<Subscript> subscripts = old;
  if (auto it = plan.views.find(base); it != plan.views.end()) {
    const ViewLayout &view = *it->second;
    // The last variable runs over all the copies that are written.
    SmallVector<AffineExpr> copies;
    if (layout.copies() && shape.back() > 1)
      copies =
          delinearize(dims.back(), computeSuffixProduct(view.getCopyCounts()));
    subscripts.clear();
    for (unsigned k = 0, copy = 0; k < view.size(); ++k) {
      Subscript &subscript = subscripts.emplace_back(old[view.sourceOf(k)]);
      if (!subscript.indexView)
        subscript.map =
            AffineMap::get(count, 0,
                           view.isCopy(k) && !copies.empty()
                               ? copies[copy++]
                               : view.indexAt(k, subscript.map.getResult(0)));
    }
  }
  return makeTile(builder, op->getLoc(), base, captured, subscripts, shape);
}

void AccessRewriter::rewriteTile(Operation *op) {
  using Group = std::pair<const Access *, SmallVector<OpOperand *, 2>>;
  SmallVector<Group, 2> groups;
  for (OpOperand &use : op->getUses()) {
    const Access &access = *plan.accesses.at(use.getOwner());
    Group *group = llvm::find_if(
        groups, [&](const Group &other) { return *other.first == access; });
    if (group == groups.end())
      group = &groups.emplace_back(Group{&access, {}});
    group->second.push_back(&use);
    if (!access.perElementReason.empty())
      report.remark(use.getOwner(),
                    "this access is addressed per element, because " +
                        access.perElementReason);
  }

  for (Group &group : groups) {
    const Access &access = *group.first;
    builder.setInsertionPoint(op);
    Operation *tile;
    if (isa<ConstructAccessTilesOp>(op) && access.perElementReason.empty()) {
      if (&group == &groups.back())
        return rewriteDirectTile(op, access.layout);
      tile = builder.clone(*op);
      rewriteDirectTile(tile, access.layout);
    } else {
      tile = makeIndirectTile(op, access.layout).getDefiningOp();
      tile->setDiscardableAttrs(op->getDiscardableAttrDictionary());
    }
    for (OpOperand *use : group.second)
      use->set(tile->getResult(0));
  }
  op->erase();
}
