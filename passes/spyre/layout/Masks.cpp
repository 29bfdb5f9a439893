//===- Masks.cpp - Keeps a generic's body off padding ---------------------===//

#include "layout/Masks.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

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

bool stickler::mayTrap(Operation &op) {
  // These count as pure, though a bad divisor or index is undefined behaviour.
  bool readsTensor =
      llvm::any_of(op.getOperandTypes(), llvm::IsaPred<ShapedType>);
  return readsTensor || !isPure(&op) || op.getNumRegions() > 0 ||
         dividesInMap(op) ||
         isa<affine::AffineDelinearizeIndexOp, arith::FloorDivSIOp,
             arith::RemSIOp, arith::RemUIOp, math::IPowIOp>(op);
}

void stickler::maskBody(Block *body, Operation *first, Value isLive,
                        bool mustSkip) {
  Operation *yield = body->getTerminator();
  Location loc = yield->getLoc();
  OpBuilder builder(yield);
  ValueRange kept = body->getArguments().take_back(yield->getNumOperands());
  if (!mustSkip) {
    for (auto [use, old] : llvm::zip_equal(yield->getOpOperands(), kept))
      use.set(arith::SelectOp::create(builder, loc, isLive, use.get(), old));
    return;
  }
  auto branch = scf::IfOp::create(builder, loc, kept.getTypes(), isLive,
                                  /*withElseRegion=*/true);
  Block *live = branch.thenBlock();
  live->getOperations().splice(live->end(), body->getOperations(),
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
