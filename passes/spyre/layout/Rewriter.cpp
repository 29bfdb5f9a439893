//===- Rewriter.cpp - Walks a function and applies its plan ---------------===//

#include "layout/Rewriter.h"

#include "Adapter.h"
#include "layout/Guards.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace stickler;

Rewriter::Rewriter(const Survey &survey, const Plan &plan,
                   RewriteDescriptorLayoutGenericOptions options)
    : survey(survey), plan(plan), isStrict(options.strict),
      flow(
          survey, [&](Operation *op) { return plan.accesses.contains(op); },
          options.namedOps),
      report(options), builder(survey.function->getContext()) {
  layouts.reserve(flow.nodeCount);
  tensors.reserve(flow.tensors.size());
  for (const Flow::Step &step : flow.steps) {
    if (step.kind == Flow::Step::Kind::Access)
      layouts.push_back(plan.accesses.at(step.op)->layout);
    else
      llvm::append_range(layouts, step.apply(llvm::map_to_vector<6>(
                                      step.inputs, [&](Flow::Node node) {
                                        return layouts[node];
                                      })));
  }
}

std::optional<Domain> Rewriter::getDomain(Operation *op) const {
  auto it = flow.stepOf.find(op);
  if (it == flow.stepOf.end())
    return std::nullopt;
  const Flow::Step &step = flow.steps[it->second];
  if (llvm::all_of(step.inputs,
                   [&](Flow::Node node) { return layouts[node].isLogical(); }))
    return std::nullopt;
  return Domain(*step.nest, OperandLayouts(ArrayRef(layouts).slice(
                                step.firstResult, step.countResults())));
}

const Layout &Rewriter::getCarried(Value value) const {
  static const Layout scalar;
  auto it = flow.tensors.find(value);
  return it == flow.tensors.end() ? scalar : layouts[it->second];
}

void Rewriter::retype(Value value, const Layout &layout) {
  if (layout.isLogical())
    return;
  auto type = cast<RankedTensorType>(value.getType());
  tensors[value] = {SmallVector<int64_t, 4>(type.getShape()), layout};
  value.setType(type.clone(layout.shapeOf(type.getShape())));
}

void Rewriter::require(OpOperand &use, const Layout &layout) {
  Value value = use.get();
  if (layout.isLogical() && !tensors.contains(value))
    return;
  ArrayRef<int64_t> shape = cast<ShapedType>(value.getType()).getShape();
  Tensor &tensor =
      tensors
          .try_emplace(value, Tensor{SmallVector<int64_t, 4>(shape),
                                     Layout::logical(shape.size())})
          .first->second;
  if (tensor.layout == layout)
    return;
  Block *path = getSlowPath(use.getOwner());
  for (const Other &other : tensor.others)
    if (other.layout == layout && (!other.path || other.path == path))
      return use.set(other.value);

  // Next to the value, the result dominates every other use too. But the fast
  // path of a guard must not pay for the slow one.
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointAfterValue(value);
  if (path && !path->getParent()->isAncestor(value.getParentRegion()))
    builder.setInsertionPointToStart(path);
  else
    path = nullptr;
  Operation *producer = value.getDefiningOp();
  SmallVector<int64_t> physical = layout.shapeOf(tensor.logicalShape);
  use.set(isUniform(producer) ? remakeUniform(producer, physical)
          : isSmallConstant(producer, physical)
              ? remakeConstant(producer, layout)
              : convert(use, tensor, layout));
  tensor.others.push_back({layout, use.get(), path});
}

void Rewriter::requireLogical(OpOperand &use) {
  if (auto it = tensors.find(use.get()); it != tensors.end())
    require(use, Layout::logical(it->second.logicalShape.size()));
}

void Rewriter::rewriteBody(Block *block) {
  for (Operation *nested : survey.getOps(block))
    if (nested != &block->back())
      rewrite(nested);
}

void Rewriter::rewriteLoop(Operation *op) {
  auto loop = cast<scf::ForOp>(op);
  for (BlockArgument argument : loop.getRegionIterArgs()) {
    const Layout &layout = getCarried(argument);
    require(*loop.getTiedLoopInit(argument), layout);
    retype(argument, layout);
    retype(loop.getTiedLoopResult(argument), layout);
  }
  rewriteBody(loop.getBody());
  for (BlockArgument argument : loop.getRegionIterArgs())
    require(*loop.getTiedLoopYieldedValue(argument), getCarried(argument));
}

void Rewriter::rewriteBranch(Operation *op) {
  if (op->getDiscardableAttr(kGuardAttrName) && !getGuard(op))
    report.remark(op, "this access may leave its tensor, so a guard tests it "
                      "when the kernel runs");
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      rewriteBody(&block);
      for (auto [result, yielded] :
           llvm::zip_equal(op->getResults(), block.back().getOpOperands()))
        require(yielded, getCarried(result));
    }
  }
  for (Value result : op->getResults())
    retype(result, getCarried(result));
}

void Rewriter::rewrite(Operation *op) {
  if (isa<scf::ForOp>(op))
    return rewriteLoop(op);
  if (isBranch(op))
    return rewriteBranch(op);
  if (isa<ktdp::ConstructMemoryViewOp>(op))
    return rewriteView(op);
  if (isa<ktdp::ConstructAccessTilesOp, ktdp::ConstructIndirectAccessTilesOp>(
          op) &&
      llvm::any_of(op->getOperands(),
                   [&](Value v) { return plan.views.contains(v); }))
    return rewriteTile(op);
  if (auto it = plan.accesses.find(op); it != plan.accesses.end()) {
    if (auto store = dyn_cast<ktdp::StoreOp>(op))
      return require(store.getDataTileMutable(), it->second->layout);
    return retype(op->getResult(0), it->second->layout);
  }

  rewriteRegions(op);
  if (std::optional<Domain> domain = getDomain(op))
    return rewriteCompute(op, *domain);
  for (OpOperand &use : op->getOpOperands()) {
    auto it = tensors.find(use.get());
    if (it == tensors.end() || it->second.layout.isLogical())
      continue;
    // A fill reads nothing of its init.
    if (isUniform(op)) {
      builder.setInsertionPoint(op);
      use.set(makeEmpty(op->getLoc(), getElementTypeOrSelf(use.get()),
                        it->second.logicalShape));
    } else {
      requireLogical(use);
    }
  }
}

void Rewriter::rewriteRegions(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block *block : blocksInOrder(region))
      for (Operation *nested : survey.getOps(block))
        rewrite(nested);
}

LogicalResult Rewriter::run() {
  rewriteRegions(survey.function);
  for (Operation *op : llvm::reverse(replaced))
    if (op->use_empty())
      op->erase();
  return report.finish(survey.function);
}
