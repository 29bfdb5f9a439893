//===- Bodies.cpp - The body of a generic over split loops ----------------===//

#include "tiling/Bodies.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace stickler;

static Value buildIndex(OpBuilder &builder, Location loc, const Layout &loops,
                        unsigned loop) {
  return loops.indexOf(builder, loc, loop, [&](unsigned position) -> Value {
    return linalg::IndexOp::create(builder, loc, position);
  });
}

bool stickler::adaptBody(Operation *generic, Operation *old,
                         const Layout &loops) {
  generic->setDiscardableAttrs(old->getDiscardableAttrDictionary());
  generic->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
  // The body of a linalg.map may lack the arguments of its inits.
  Block &body = generic->getRegion(0).front();
  for (Value init : generic->getOperands().drop_front(body.getNumArguments()))
    body.addArgument(getElementTypeOrSelf(init), old->getLoc());
  bool isSplit = false;
  body.walk([&](linalg::IndexOp index) {
    if (index->getParentOfType<linalg::LinalgOp>() != generic)
      return;
    isSplit |= loops.tileOf(index.getDim()) != 0;
    OpBuilder before(index);
    index.replaceAllUsesWith(
        buildIndex(before, index.getLoc(), loops, index.getDim()));
    index.erase();
  });
  return isSplit;
}

Value stickler::buildIsLive(OpBuilder &builder, Location loc,
                            const Layout &loops, ArrayRef<unsigned> checked,
                            ArrayRef<OpFoldResult> sizes) {
  Value isLive;
  for (unsigned loop : checked) {
    Value index = buildIndex(builder, loc, loops, loop);
    Value isInside = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::ult, index,
        getValueOrCreateConstantIndexOp(builder, loc, sizes[loop]));
    isLive = isLive ? arith::AndIOp::create(builder, loc, isLive, isInside)
                    : isInside;
  }
  return isLive;
}

/// Whether a map of `op` divides by a value, as `d0 mod s0` does.
static bool dividesInMap(Operation &op) {
  auto dividesByValue = [](AffineExpr expr) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    return binary && binary.getKind() != AffineExprKind::Add &&
                   binary.getKind() != AffineExprKind::Mul &&
                   !isa<AffineConstantExpr>(binary.getRHS())
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return llvm::any_of(op.getAttrs(), [&](NamedAttribute attribute) {
    auto map = dyn_cast<AffineMapAttr>(attribute.getValue());
    return map &&
           llvm::any_of(map.getValue().getResults(), [&](AffineExpr result) {
             return result.walk(dividesByValue).wasInterrupted();
           });
  });
}

static bool mayTrap(Operation &op) {
  // These count as pure, though a bad divisor or index is undefined behaviour.
  bool readsTensor =
      llvm::any_of(op.getOperandTypes(), llvm::IsaPred<ShapedType>);
  return readsTensor || !isPure(&op) || op.getNumRegions() > 0 ||
         dividesInMap(op) ||
         isa<affine::AffineDelinearizeIndexOp, arith::FloorDivSIOp,
             arith::RemSIOp, arith::RemUIOp, math::IPowIOp>(op);
}

Mask Mask::find(const Domain &domain, Block &body, ArrayRef<int64_t> extents) {
  Mask mask;
  for (auto [loop, extent] : llvm::enumerate(extents))
    if (domain.loops.isPadded(loop, extent))
      mask.checked.push_back(loop);
  mask.mustSkip =
      !mask.checked.empty() && llvm::any_of(body.without_terminator(), mayTrap);
  // The padding of a loop that every result has stays in padding.
  auto results = llvm::drop_begin(domain.nest.maps, domain.nest.inputCount());
  if (!mask.mustSkip)
    llvm::erase_if(mask.checked, [&](unsigned loop) {
      return llvm::all_of(
          results, [&](AffineMap map) { return map.isFunctionOfDim(loop); });
    });
  return mask;
}

void Mask::apply(Block &body, const Layout &loops,
                 ArrayRef<OpFoldResult> sizes) const {
  if (checked.empty())
    return;
  Operation *first = &body.front(), *yield = body.getTerminator();
  Location loc = body.getParentOp()->getLoc();
  OpBuilder builder(first);
  Value isLive = buildIsLive(builder, loc, loops, checked, sizes);
  builder.setInsertionPoint(yield);
  ValueRange kept = body.getArguments().take_back(yield->getNumOperands());
  if (!mustSkip) {
    for (auto [use, old] : llvm::zip_equal(yield->getOpOperands(), kept))
      use.set(arith::SelectOp::create(builder, loc, isLive, use.get(), old));
    return;
  }
  auto branch = scf::IfOp::create(builder, loc, kept.getTypes(), isLive,
                                  /*withElseRegion=*/true);
  Block *live = branch.thenBlock();
  live->getOperations().splice(live->end(), body.getOperations(),
                               first->getIterator(), branch->getIterator());
  // Only the body itself may hold a linalg.index.
  for (auto index : llvm::make_early_inc_range(live->getOps<linalg::IndexOp>()))
    index->moveBefore(branch);
  builder.setInsertionPointToEnd(live);
  scf::YieldOp::create(builder, loc, yield->getOperands());
  builder.setInsertionPointToEnd(branch.elseBlock());
  scf::YieldOp::create(builder, loc, kept);
  yield->setOperands(branch.getResults());
}
