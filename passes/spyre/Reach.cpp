//===- Reach.cpp - How much of a tensor one core accesses -----------------===//

#include "Reach.h"

#include "bounds/Grid.h"
#include "layout/Tiles.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// Nothing unless `user` accesses one block of a static shape.
static std::optional<Span> getSpan(Operation *user, unsigned dim) {
  if (auto tile = dyn_cast<ktdp::ConstructAccessTilesOp>(user)) {
    AffineMap map = tile.getBaseMap();
    if (dim >= map.getNumResults() ||
        ShapedType::isDynamicShape(getTileShape(tile)))
      return std::nullopt;
    return Span{tile,
                dim,
                {map.getResult(dim), tile.getIndices(), map.getNumDims()},
                getTileShape(tile)[dim],
                {}};
  }
  return TypeSwitch<Operation *, std::optional<Span>>(user)
      .Case<DescriptorLoadOp, DescriptorStoreOp>([&](auto op) {
        return Span{op,
                    dim,
                    {getAffineDimExpr(0, op.getContext()),
                     op.getIndices().slice(dim, 1), 1},
                    op.getDesc().getType().getShape()[dim],
                    {}};
      })
      .Default(std::nullopt);
}

/// Whether a core may run `op` more than once.
static bool mayRepeat(Operation *op) {
  for (; op && !isa<FunctionOpInterface>(op); op = op->getParentOp())
    if (isa<LoopLikeOpInterface>(op) ||
        (op->getBlock() && !op->getBlock()->isEntryBlock()))
      return true;
  return false;
}

/// How far apart the values of an integer may be on one core, up to `most`.
static Number getSpread(Value value, const Number &most, Bounds &bounds,
                        unsigned depth = 0) {
  constexpr unsigned kMaxSumDepth = 8;
  Operation *op = value.getDefiningOp();
  Block *block = value.getParentBlock();
  if (getConstantIntValue(value) || getProgramAxis(value) ||
      (op ? !mayRepeat(op)
          : block->isEntryBlock() && !mayRepeat(block->getParentOp())))
    return Number(0);
  auto of = [&](unsigned i) {
    return getSpread(op->getOperand(i), most, bounds, depth + 1);
  };
  if (op && depth < kMaxSumDepth) {
    if (isa<arith::IndexCastOp, arith::ExtSIOp>(op))
      return of(0);
    if (isa<arith::AddIOp, arith::SubIOp>(op))
      return of(0) + of(1);
    if (isa<arith::MulIOp>(op))
      for (unsigned i : {0, 1})
        if (std::optional<int64_t> factor =
                getConstantIntValue(op->getOperand(i)))
          return of(1 - i) * abs(Number(*factor));
  }
  std::optional<Interval> range = bounds.getRange(value);
  return range ? range->max - range->min : most;
}

/// How many indices lie from the first to the last of those that all of `spans`
/// are sure to reach, if each has known starts.
static std::optional<Number> getHull(ArrayRef<Span> spans, Bounds &bounds) {
  std::optional<Interval> hull;
  for (const Span &span : spans) {
    std::optional<Interval> own = bounds.getStarts(span);
    if (!own)
      return std::nullopt;
    own->max += span.extent;
    hull = Interval{std::min(own->min, hull.value_or(*own).min),
                    std::max(own->max, hull.value_or(*own).max)};
  }
  return hull ? hull->max - hull->min : Number(0);
}

static Number getCertain(ArrayRef<Span> spans, Bounds &firstCore) {
  Number certain(0);
  SmallVector<Span> together;
  for (const Span &span : spans) {
    std::optional<Number> own = getHull(span, firstCore);
    certain = std::max(certain, own.value_or(Number(span.extent)));
    Operation *around = span.access->getParentOp();
    while (isa<scf::ForOp>(around))
      around = around->getParentOp();
    if (own && isa<FunctionOpInterface>(around) &&
        around->getRegion(0).hasOneBlock())
      together.push_back(span);
  }
  return std::max(certain, *getHull(together, firstCore));
}

static Number getPossible(ArrayRef<Span> spans, const Number &most,
                          Bounds &anyCore) {
  if (std::optional<Number> hull = getHull(spans, anyCore))
    return *hull;
  // Otherwise they must all start at one value.
  auto getStart = [](const Span &span) -> Value {
    if (isa<AffineBinaryOpExpr, AffineConstantExpr>(span.start.expr))
      return nullptr;
    Value start = span.start.operandOf(span.start.expr);
    auto cast = start.getDefiningOp<arith::IndexCastOp>();
    return cast ? cast.getIn() : start;
  };
  Number extent(0);
  for (const Span &span : spans) {
    Value start = getStart(span), first = getStart(spans.front());
    if (!start || start != first)
      return most;
    extent = std::max(extent, Number(span.extent));
  }
  return extent + getSpread(getStart(spans.front()), most, anyCore);
}

Reach::Reach(Value tensor, ArrayRef<int64_t> sizes, Bounds &anyCore,
             Bounds &firstCore) {
  auto users = llvm::filter_to_vector(tensor.getUsers(), [](Operation *user) {
    return !isLayoutMarker(user) && !isa<UnrealizedConversionCastOp>(user);
  });
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    SmallVector<Span> spans;
    for (Operation *user : users)
      if (std::optional<Span> span = getSpan(user, dim))
        spans.push_back(*span);
    Number most(ShapedType::isDynamic(size) ? INT32_MAX : size);
    Number bound =
        spans.size() == users.size() ? getPossible(spans, most, anyCore) : most;
    certain.push_back(
        static_cast<int64_t>(std::min(getCertain(spans, firstCore), most)));
    possible.push_back(bound < most ? static_cast<int64_t>(bound) : size);
  }
}
