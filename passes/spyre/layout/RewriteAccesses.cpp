//===- RewriteAccesses.cpp - Makes physical views and tiles ---------------===//

#include "KtdpOps.h"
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
  for (const Entry &entry : it->second.entries) {
    if (std::optional<int64_t> extent = tts::applyExtent(
            view.getStaticSizes()[entry.source], entry.op, entry.width))
      sizes.push_back(builder.getIndexAttr(*extent));
    else
      sizes.push_back(tts::applyExtent(builder, loc,
                                       cast<Value>(logical[entry.source]),
                                       entry.op, entry.width));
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
  for (const Entry &entry : layout.entries) {
    Value start = starts[entry.source];
    std::optional<int64_t> known = getConstantIntValue(start);
    if (known)
      known = tts::applyIndex(*known, entry.op, entry.width);
    if (!known) {
      origin.push_back(
          tts::applyIndex(builder, loc, start, entry.op, entry.width));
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

/// The tile has a variable for each entry of `layout`.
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
  SmallVector<AffineExpr> logical(
      builder.getMultiDimIdentityMap(first).getResults());
  logical.append(block.size(), builder.getAffineConstantExpr(0));
  for (auto [k, entry] : llvm::enumerate(layout.entries))
    logical[first + entry.source] =
        logical[first + entry.source] +
        tts::applyOffset(builder.getAffineDimExpr(first + k), entry.op,
                         entry.width);

  auto layoutOf = [&](Value view) {
    auto it = plan.views.find(view);
    return it != plan.views.end()
               ? it->second
               : Layout::logical(cast<ShapedType>(view.getType()).getRank());
  };
  auto place = [&](AffineExpr expr, const Entry &entry) {
    return tts::applyIndex(expr.replaceDims(logical), entry.op, entry.width);
  };
  SmallVector<Subscript> old =
      direct ? getSubscripts(direct) : indirect.getSubscripts();
  SmallVector<Subscript> subscripts;
  Value base = op->getOperand(0);
  for (const Entry &entry : layoutOf(base).entries) {
    auto [map, indexView] = old[entry.source];
    SmallVector<AffineExpr> exprs;
    if (indexView)
      for (const Entry &inner : layoutOf(indexView).entries)
        exprs.push_back(place(map.getResult(inner.source), inner));
    else if (entry.isCopy() && shape.back() > 1)
      exprs.push_back(builder.getAffineDimExpr(count - 1));
    else
      exprs.push_back(place(map.getResult(0), entry));
    subscripts.push_back({AffineMap::get(count, 0, exprs, context),
                          physicalViews.lookup_or(indexView, indexView)});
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
