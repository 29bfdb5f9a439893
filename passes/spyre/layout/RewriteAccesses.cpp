//===- RewriteAccesses.cpp - Makes physical views and tiles ---------------===//

#include "KtdpOps.h"
#include "LayoutRules.h"
#include "TTSOps.h"
#include "layout/Rewriter.h"

#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::ktdp;
using namespace mlir::triton;
using namespace stickler;

/// As in the fork, one dynamic size makes every stride a value.
static SmallVector<OpFoldResult> rowMajorStrides(OpBuilder &builder,
                                                 Location loc,
                                                 ArrayRef<OpFoldResult> sizes) {
  if (llvm::all_of(sizes, llvm::IsaPred<Attribute>))
    return getAsIndexOpFoldResult(
        builder.getContext(),
        computeSuffixProduct(*getConstantIntValues(sizes)));
  Value stride = arith::ConstantIndexOp::create(builder, loc, 1);
  SmallVector<OpFoldResult> strides(sizes.size(), stride);
  for (size_t k = sizes.size() - 1; k > 0; --k)
    strides[k - 1] = stride = arith::MulIOp::create(
        builder, loc, stride,
        getValueOrCreateConstantIndexOp(builder, loc, sizes[k]));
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
      b.createOrFold<arith::MaxSIOp>(multiply(view.getMixedSizes()), one);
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

void Rewriter::rewriteView(Operation *op) {
  auto view = cast<ConstructMemoryViewOp>(op);
  auto it = plan.views.find(view);
  if (it == plan.views.end())
    return;
  builder.setInsertionPoint(view);
  Location loc = view.getLoc();
  SmallVector<OpFoldResult> logical = view.getMixedSizes(), sizes;
  const ViewLayout &layout = it->second;
  for (unsigned k = 0; k < layout.size(); ++k) {
    unsigned source = layout.sourceOf(k);
    if (std::optional<int64_t> extent =
            layout.extentOf(k, view.getStaticSizes()[source]))
      sizes.push_back(builder.getIndexAttr(*extent));
    else
      sizes.push_back(
          layout.extentOf(builder, loc, k, cast<Value>(logical[source])));
  }

  Value base = view.getOffset();
  Rebase rebase = plan.rebases.lookup(view);
  if (rebase.isWhole)
    report.remark(view, "the host must pack this buffer as tensors of this "
                        "view's sizes in a row, each on its own");
  if (rebase.root)
    base = getPackedBase({loc, builder}, view, sizes, rebase);

  MemRefType type = view.getType();
  auto physical = ConstructMemoryViewOp::create(
      builder, loc, type.getElementType(), base, sizes,
      rowMajorStrides(builder, loc, sizes), view.getMemorySpace());
  if (Attribute space = type.getMemorySpace())
    physical.getResult().setType(
        MemRefType::Builder(physical.getType()).setMemorySpace(space));
  view->removeDiscardableAttr(tts::TTSDialect::kTensorLayoutAttrName);
  physical->setDiscardableAttrs(view->getDiscardableAttrDictionary());
  physicalViews[view] = physical;
  replaced.insert(view);
}

Value Rewriter::makeDirectTile(Operation *op, const Layout &layout) {
  auto tile = cast<ConstructAccessTileOp>(op);
  Location loc = tile.getLoc();
  SmallVector<Value> starts =
      affine::expandAffineMap(builder, loc, tile.getBaseMap(),
                              tile.getIndices())
          .value_or(SmallVector<Value, 8>());
  SmallVector<Value> origin;
  const ViewLayout &view = plan.views.at(tile.getBase());
  for (unsigned k = 0; k < view.size(); ++k) {
    Value start = starts[view.sourceOf(k)];
    std::optional<int64_t> known = getConstantIntValue(start);
    if (known)
      known = view.indexAt(k, *known);
    if (!known) {
      origin.push_back(view.indexAt(builder, loc, k, start));
      continue;
    }
    // Tiles are made in order, so an earlier constant of the block dominates.
    Value &constant = constants[{op->getBlock(), *known}];
    if (!constant)
      constant = arith::ConstantIndexOp::create(builder, loc, *known);
    origin.push_back(constant);
  }
  return ConstructAccessTileOp::create(
      builder, loc, physicalViews.at(tile.getBase()), origin,
      layout.shapeOf(tile.getType().getShape()));
}

/// The subscripts of a direct tile, were it indirect.
static SmallVector<Subscript> getSubscripts(ConstructAccessTileOp tile) {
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
Value Rewriter::makeIndirectTile(Operation *op, const Layout &layout) {
  auto direct = dyn_cast<ConstructAccessTileOp>(op);
  auto indirect = dyn_cast<ConstructIndirectAccessTileOp>(op);
  ValueRange captured =
      direct ? direct.getIndices() : indirect.getCapturedVariables();
  ArrayRef<int64_t> block =
      cast<AccessTileType>(op->getResult(0).getType()).getShape();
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
    const ViewLayout &own = it->second;
    return llvm::map_to_vector(
        llvm::seq<unsigned>(own.size()),
        [&](unsigned k) { return own.indexAt(k, exprs[own.sourceOf(k)]); });
  };
  SmallVector<Subscript> old =
      direct ? getSubscripts(direct) : indirect.getSubscripts();
  for (Subscript &subscript : old) {
    auto exprs =
        llvm::map_to_vector(subscript.map.getResults(), [&](AffineExpr expr) {
          return expr.replaceDims(logical);
        });
    Value view = subscript.indexView;
    subscript = {AffineMap::get(count, 0, place(view, exprs), context),
                 physicalViews.lookup_or(view, view)};
  }

  Value base = op->getOperand(0);
  SmallVector<Subscript> subscripts = old;
  if (auto it = plan.views.find(base); it != plan.views.end()) {
    const ViewLayout &view = it->second;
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
  return ConstructIndirectAccessTileOp::create(
      builder, op->getLoc(), physicalViews.lookup_or(base, base), captured,
      subscripts, shape);
}

/// One tile becomes as many as its loads and stores need.
void Rewriter::rewriteTile(Operation *op) {
  // The base may be a tensor, if only an index view has a layout.
  requireLogical(op->getOpOperand(0));
  builder.setInsertionPoint(op);
  SmallVector<std::pair<const Access *, Value>, 2> made;
  for (OpOperand &use : llvm::make_early_inc_range(op->getUses())) {
    const Access &access = plan.accesses.at(use.getOwner());
    auto *it = llvm::find_if(
        made, [&](const auto &entry) { return *entry.first == access; });
    if (it == made.end()) {
      bool isDirect =
          isa<ConstructAccessTileOp>(op) && access.perElementReason.empty();
      Value tile = isDirect ? makeDirectTile(op, access.layout)
                            : makeIndirectTile(op, access.layout);
      tile.getDefiningOp()->setDiscardableAttrs(
          op->getDiscardableAttrDictionary());
      it = &made.emplace_back(&access, tile);
    }
    if (!access.perElementReason.empty())
      report.remark(use.getOwner(),
                    "this access is addressed per element, because " +
                        access.perElementReason);
    use.set(it->second);
  }
  replaced.insert(op);
}
