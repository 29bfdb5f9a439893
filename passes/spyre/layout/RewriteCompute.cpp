//===- RewriteCompute.cpp - Restates ops as generics on physical tensors --===//

#include "layout/Rewriter.h"
#include "tiling/Bodies.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

/// Gives `generic` a body that applies the elementwise `op` to scalars.
static void buildScalarBody(Operation *op, linalg::GenericOp generic) {
  OpBuilder builder(op->getContext());
  Block *body = builder.createBlock(&generic.getRegion());
  for (Type type : generic->getOperandTypes())
    body->addArgument(getElementTypeOrSelf(type), op->getLoc());
  Operation *scalar = builder.clone(*op);
  scalar->setOperands(body->getArguments().take_front(op->getNumOperands()));
  for (Value result : scalar->getResults())
    result.setType(getElementTypeOrSelf(result));
  linalg::YieldOp::create(builder, op->getLoc(), scalar->getResults());
}

void Rewriter::rewriteCompute(Operation *op, const Domain &domain) {
  const LoopNest &nest = domain.nest;
  if (nest.isReshape)
    return rewriteReshape(op, domain);
  unsigned inputs = nest.inputCount();
  builder.setInsertionPoint(op);
  SmallVector<Value> operands;
  SmallVector<AffineMap> maps = domain.getMaps();
  for (auto [i, layout] : llvm::enumerate(domain.operands)) {
    Value given = i < op->getNumOperands() ? op->getOperand(i) : nullptr;
    if (i < inputs || nest.readsInit[i - inputs] ||
        (given && isUniform(given.getDefiningOp()))) {
      require(op->getOpOperand(i), layout);
      operands.push_back(op->getOperand(i));
      continue;
    }
    auto type = cast<ShapedType>(op->getResult(i - inputs).getType());
    operands.push_back(makeEmpty(op->getLoc(), type.getElementType(),
                                 layout.shapeOf(type.getShape())));
  }

  auto hasArithmetic = [](AffineMap map) {
    return llvm::any_of(map.getResults(), llvm::IsaPred<AffineBinaryOpExpr>);
  };
  if (llvm::any_of(maps, hasArithmetic))
    report.need(op, "a map with more than bare dims and constants",
                "put the arithmetic in the offset of a load");

  auto generic = linalg::GenericOp::create(
      builder, op->getLoc(), op->getResultTypes(),
      ArrayRef(operands).take_front(inputs),
      ArrayRef(operands).drop_front(inputs), maps, domain.getIterators());
  if (isa<linalg::LinalgOp>(op)) {
    generic.getRegion().takeBody(op->getRegion(0));
    if (adaptBody(generic, op, domain.loops))
      report.need(
          op, "arithmetic in its body, for the linalg.index of a split loop",
          "load the indices from a tensor");
  } else {
    buildScalarBody(op, generic);
  }
  if (auto old = dyn_cast<linalg::GenericOp>(op)) {
    generic.setDocAttr(old.getDocAttr());
    generic.setLibraryCallAttr(old.getLibraryCallAttr());
  }
  op->replaceAllUsesWith(generic);
  for (OpResult result : generic->getResults())
    retype(result, domain.operands[inputs + result.getResultNumber()]);
  op->erase();

  Mask mask = Mask::find(domain, *generic.getBody(), nest.ranges);
  if (mask.checked.empty())
    return;
  report.need(generic, "a mask for the dead lanes of its last stick",
              "use whole sticks");
  mask.apply(*generic.getBody(), domain.loops,
             getAsIndexOpFoldResult(builder.getContext(), nest.ranges));
}
