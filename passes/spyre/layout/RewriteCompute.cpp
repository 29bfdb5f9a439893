//===- RewriteCompute.cpp - Restates ops as generics on physical tensors --===//

#include "layout/Masks.h"
#include "layout/Rewriter.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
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

static void takeBody(Operation *op, linalg::GenericOp generic) {
  generic.getRegion().takeBody(op->getRegion(0));
  // The body of a linalg.map may lack the arguments of its inits.
  Block *body = generic.getBody();
  for (Value init : generic->getOperands().drop_front(body->getNumArguments()))
    body->addArgument(getElementTypeOrSelf(init), op->getLoc());
  generic->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  generic->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
}

void Rewriter::rewriteCompute(Operation *op, const Domain &domain) {
  const LoopNest &nest = domain.nest;
  if (nest.isReshape)
    return rewriteReshape(op, domain);
  unsigned inputs = nest.inputCount();
  builder.setInsertionPoint(op);
  SmallVector<Value> operands;
  SmallVector<AffineMap> maps;
  for (auto [i, layout] : llvm::enumerate(domain.operands)) {
    maps.push_back(domain.getMap(i));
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
  if (isa<linalg::LinalgOp>(op))
    takeBody(op, generic);
  else
    buildScalarBody(op, generic);
  if (auto old = dyn_cast<linalg::GenericOp>(op)) {
    generic.setDocAttr(old.getDocAttr());
    generic.setLibraryCallAttr(old.getLibraryCallAttr());
  }
  op->replaceAllUsesWith(generic);
  for (OpResult result : generic->getResults())
    retype(result, domain.operands[inputs + result.getResultNumber()]);
  rewriteBody(generic, domain);
  op->erase();
}

/// The index of the logical `loop`, from those of its physical loops.
static Value logicalIndex(OpBuilder &builder, Location loc, const Layout &loops,
                          unsigned loop) {
  Value sum;
  for (auto [position, entry] : llvm::enumerate(loops.entries)) {
    if (entry.source != loop || entry.isCopy())
      continue;
    Value part = tts::applyOffset(
        builder, loc, linalg::IndexOp::create(builder, loc, position), entry.op,
        entry.width);
    sum = sum ? arith::AddIOp::create(builder, loc, sum, part) : part;
  }
  return sum;
}

void Rewriter::rewriteBody(Operation *op, const Domain &domain) {
  Block *body = &op->getRegion(0).front();
  body->walk([&](linalg::IndexOp index) {
    if (index->getParentOfType<linalg::LinalgOp>() != op)
      return;
    if (domain.loops.widthOf(index.getDim()))
      report.need(
          op, "arithmetic in its body, for the linalg.index of a split loop",
          "load the indices from a tensor");
    OpBuilder before(index);
    index.replaceAllUsesWith(
        logicalIndex(before, index.getLoc(), domain.loops, index.getDim()));
    index.erase();
  });

  // The dead lanes of a loop that every output has stay in dead lanes.
  const LoopNest &nest = domain.nest;
  auto loops = llvm::seq<unsigned>(nest.ranges.size());
  if (llvm::none_of(loops, [&](unsigned l) { return domain.isRagged(l); }))
    return;
  bool mustSkip = llvm::any_of(body->without_terminator(), mayTrap);
  Operation *first = &body->front();
  OpBuilder top(first);
  Location loc = op->getLoc();
  Value isLive;
  for (unsigned loop : loops) {
    auto hasLoop = [&](AffineMap map) { return map.isFunctionOfDim(loop); };
    if (!domain.isRagged(loop) ||
        (!mustSkip &&
         llvm::all_of(llvm::drop_begin(nest.maps, nest.inputCount()), hasLoop)))
      continue;
    Value index = logicalIndex(top, loc, domain.loops, loop);
    Value isInside = arith::CmpIOp::create(
        top, loc, arith::CmpIPredicate::ult, index,
        arith::ConstantIndexOp::create(top, loc, nest.ranges[loop]));
    isLive =
        isLive ? arith::AndIOp::create(top, loc, isLive, isInside) : isInside;
  }
  if (!isLive)
    return;
  report.need(op, "a mask for the dead lanes of its last stick",
              "use whole sticks");
  maskBody(body, first, isLive, mustSkip);
}
