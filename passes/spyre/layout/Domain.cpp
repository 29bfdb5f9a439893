//===- Domain.cpp - The loops of an op, logical and physical --------------===//

#include "layout/Domain.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using utils::IteratorType;

static bool isStaticTensor(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && tensor.hasStaticShape() && !tensor.getEncoding();
}

static std::optional<LoopNest> ofReshape(Operation *op) {
  auto from = cast<ShapedType>(op->getOperand(0).getType()).getShape(),
       to = cast<ShapedType>(op->getResult(0).getType()).getShape();
  MLIRContext *context = op->getContext();
  SmallVector<AffineExpr> reads;
  unsigned loop = 0;
  for (int64_t extent : from) {
    while (extent != 1 && loop < to.size() && to[loop] == 1)
      ++loop;
    if (extent != 1 && (extent == 0 || loop == to.size() || to[loop] != extent))
      return std::nullopt;
    reads.push_back(extent == 1 ? getAffineConstantExpr(0, context)
                                : getAffineDimExpr(loop++, context));
  }
  LoopNest nest;
  nest.ranges.assign(to);
  nest.iterators.assign(to.size(), IteratorType::parallel);
  nest.maps = {AffineMap::get(to.size(), 0, reads, context),
               AffineMap::getMultiDimIdentityMap(to.size(), context)};
  nest.readsInit = {false};
  nest.isReshape = true;
  return nest;
}

std::optional<LoopNest> LoopNest::of(Operation *op) {
  auto isUsable = [](Type type) {
    return isStaticTensor(type) || !isa<ShapedType>(type);
  };
  if (op->getNumResults() == 0 ||
      !llvm::all_of(op->getResultTypes(), isStaticTensor) ||
      !llvm::all_of(op->getOperandTypes(), isUsable))
    return std::nullopt;

  if (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp, tensor::ReshapeOp>(
          op))
    return ofReshape(op);

  LoopNest nest;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
    nest.ranges = structured.getStaticLoopRanges();
    nest.iterators = structured.getIteratorTypesArray();
    nest.maps = structured.getIndexingMapsArray();
    Block *body = structured.getBlock();
    for (OpOperand &init : structured.getDpsInitsMutable()) {
      unsigned i = init.getOperandNumber();
      nest.readsInit.push_back(
          !nest.maps[i].isPermutation() ||
          (i < body->getNumArguments() && !body->getArgument(i).use_empty()));
    }
    return nest;
  }
  if (!OpTrait::hasElementwiseMappableTraits(op))
    return std::nullopt;

  llvm::append_range(nest.ranges,
                     cast<ShapedType>(op->getResult(0).getType()).getShape());
  unsigned rank = nest.ranges.size();
  auto identity = AffineMap::getMultiDimIdentityMap(rank, op->getContext());
  nest.iterators.assign(rank, IteratorType::parallel);
  for (Type type : op->getOperandTypes())
    nest.maps.push_back(isa<ShapedType>(type)
                            ? identity
                            : AffineMap::get(rank, 0, op->getContext()));
  nest.maps.append(op->getNumResults(), identity);
  nest.readsInit.assign(op->getNumResults(), false);
  return nest;
}

OperandRange LoopNest::getOperands(Operation *op) const {
  return isReshape ? op->getOperands().take_front() : op->getOperands();
}

bool LoopNest::isBroadcast() const {
  return readsInit.size() == 1 && !readsInit.front() &&
         llvm::all_of(llvm::drop_end(maps), [&](AffineMap map) {
           return map.getNumResults() < ranges.size();
         });
}

static bool isCompound(AffineExpr expr) {
  return isa<AffineBinaryOpExpr>(expr);
}

/// The stick width of each loop: that of the first operand to split it, or 0.
static SmallVector<int64_t> chooseWidths(const LoopNest &nest,
                                         ArrayRef<Layout> operands) {
  SmallVector<int64_t> widths(nest.ranges.size(), 0);
  for (auto [map, layout] : llvm::zip_equal(nest.maps, operands))
    for (auto [dim, expr] : llvm::enumerate(map.getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(expr);
          loop && !widths[loop.getPosition()])
        widths[loop.getPosition()] = layout.widthOf(dim);

  // A subscript such as `i + j` has no bare stick and lane.
  for (AffineMap map : nest.maps)
    for (AffineExpr expr :
         llvm::make_filter_range(map.getResults(), isCompound))
      for (auto [loop, width] : llvm::enumerate(widths))
        if (expr.isFunctionOfDim(loop))
          width = 0;
  return widths;
}

/// `layout`, with each dim split just as its loop is.
static Layout refine(Layout layout, AffineMap map, ArrayRef<int64_t> widths) {
  for (auto [dim, expr] : llvm::enumerate(map.getResults())) {
    if (auto loop = dyn_cast<AffineDimExpr>(expr))
      layout = layout.withWidth(dim, widths[loop.getPosition()]);
    else if (isCompound(expr))
      layout = layout.withWidth(dim, 0);
  }
  return layout;
}

/// The physical loop that walks `entry`, if one does.
static std::optional<Entry> loopOf(const Entry &entry, AffineMap map) {
  auto loop = dyn_cast<AffineDimExpr>(map.getResult(entry.source));
  if (!loop || entry.isCopy())
    return std::nullopt;
  return Entry{loop.getPosition(), entry.op, entry.width};
}

/// Adds the loops of an operand to `loops`, each new one after those that come
/// before it in the operand. This is the order that the device is tuned to.
static void mergeLoops(Layout &loops, const Layout &operand, AffineMap map) {
  unsigned cursor = 0;
  for (const Entry &entry : operand.entries) {
    std::optional<Entry> loop = loopOf(entry, map);
    if (!loop)
      continue;
    if (std::optional<unsigned> placed = loops.find(loop->source, loop->op))
      cursor = std::max(cursor, *placed + 1);
    else
      loops.entries.insert(loops.entries.begin() + cursor++, *loop);
  }
}

/// Arranges a result that nobody has a layout for as the inputs are arranged.
static void followInputs(Layout &result, AffineMap map, const Layout &loops) {
  auto rank = [&](const Entry &entry) {
    std::optional<Entry> loop = loopOf(entry, map);
    return std::tuple(loop ? loops.find(loop->source, loop->op) : std::nullopt,
                      entry.source, entry.op);
  };
  llvm::sort(result.entries,
             [&](const Entry &a, const Entry &b) { return rank(a) < rank(b); });
}

Domain Domain::choose(LoopNest nest, ArrayRef<Layout> given,
                      ArrayRef<Layout> wanted) {
  unsigned inputs = nest.inputCount();
  Domain domain{std::move(nest), {}, SmallVector<Layout, 3>(given)};
  ArrayRef<AffineMap> maps = domain.nest.maps;
  SmallVector<bool> isFree(maps.size(), false);
  for (auto [i, layout] : llvm::enumerate(wanted)) {
    Layout &output = domain.operands[inputs + i];
    if (!layout.isLogical() || !domain.nest.readsInit[i])
      output = layout;
    // The loop over copies would make any other output accumulate again.
    if (wanted.size() > 1)
      output = output.withCopies(0);
    isFree[inputs + i] = output.isLogical();
  }

  SmallVector<int64_t> widths = chooseWidths(domain.nest, domain.operands);
  Layout inputLoops;
  for (auto [i, layout] : llvm::enumerate(domain.operands)) {
    layout = refine(layout, maps[i], widths);
    if (i < inputs)
      mergeLoops(inputLoops, layout, maps[i]);
    else if (isFree[i] && !layout.isLogical())
      followInputs(layout, maps[i], inputLoops);
  }

  mergeLoops(domain.loops, domain.operands[inputs], maps[inputs]);
  for (auto [layout, map] : llvm::zip_equal(domain.operands, maps))
    mergeLoops(domain.loops, layout, map);
  if (const Entry *copies = domain.operands[inputs].copies())
    domain.loops.entries.push_back(*copies);
  return domain;
}

AffineMap Domain::getMap(unsigned operand) const {
  AffineMap map = nest.maps[operand];
  MLIRContext *context = map.getContext();
  unsigned count = loops.entries.size();
  SmallVector<AffineExpr> results;
  for (const Entry &entry : operands[operand].entries) {
    AffineExpr expr = map.getResult(entry.source);
    if (std::optional<Entry> loop = loopOf(entry, map)) {
      expr = getAffineDimExpr(*loops.find(loop->source, loop->op), context);
    } else if (entry.isCopy() && operand >= nest.inputCount()) {
      expr = getAffineDimExpr(count - 1, context);
    } else {
      // The loops in a compound subscript are whole, and have only moved.
      SmallVector<AffineExpr> moved;
      for (unsigned l = 0; l < nest.ranges.size(); ++l)
        moved.push_back(getAffineDimExpr(
            loops.find(l, CoordOp::Identity).value_or(0), context));
      expr = tts::applyIndex(expr.replaceDims(moved), entry.op, entry.width);
    }
    results.push_back(expr);
  }
  return AffineMap::get(count, 0, results, context);
}

bool Domain::movesNothing() const {
  auto getLongDims = [&](unsigned operand) {
    SmallVector<AffineExpr> dims;
    for (auto [entry, expr] : llvm::zip_equal(operands[operand].entries,
                                              getMap(operand).getResults())) {
      std::optional<Entry> loop = loopOf(entry, nest.maps[operand]);
      if (entry.extent(loop ? nest.ranges[loop->source] : 1) != 1)
        dims.push_back(expr);
    }
    return dims;
  };
  return getLongDims(0) == getLongDims(1);
}

SmallVector<IteratorType> Domain::getIterators() const {
  SmallVector<IteratorType> iterators;
  for (const Entry &loop : loops.entries)
    iterators.push_back(loop.isCopy() ? IteratorType::parallel
                                      : nest.iterators[loop.source]);
  return iterators;
}
