//===- Reach.cpp - How much of a tensor one core accesses -----------------===//

#include "Reach.h"

#include "layout/Tiles.h"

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

/// Whether a core computes `value` once at most.
static bool isFixed(Value value) {
  return getConstantIntValue(value) ||
         !value.getParentRegion()->getParentOfType<LoopLikeOpInterface>();
}

Reach::Reach(Value tensor, ArrayRef<int64_t> sizes, Bounds &bounds) {
  auto users = llvm::filter_to_vector(tensor.getUsers(), [](Operation *user) {
    return !isLayoutMarker(user) && !isa<UnrealizedConversionCastOp>(user);
  });
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    Number most(ShapedType::isDynamic(size) ? INT32_MAX : size), least(0);
    // Whether the accesses start alike, and each is known to reach no further.
    bool isAll = true;
    std::optional<Offset> first;
    for (Operation *user : users) {
      std::optional<Span> span = getSpan(user, dim);
      if (!span) {
        isAll = false;
        continue;
      }
      const Offset &start = span->start;
      std::optional<Interval> starts = bounds.getStarts(*span);
      least = std::max(least, span->extent + (starts ? starts->max - starts->min
                                                     : Number(0)));
      first = first.value_or(start);
      isAll &=
          (starts || llvm::all_of(start.operands, isFixed)) &&
          start.expr == first->expr &&
          isEqualConstantIntOrValueArray(getAsOpFoldResult(start.operands),
                                         getAsOpFoldResult(first->operands));
    }
    certain.push_back(static_cast<int64_t>(std::min(least, most)));
    possible.push_back(isAll ? certain.back() : size);
  }
}
