//===- Rewriter.cpp - Walks a function and applies its plan ---------------===//

#include "layout/Rewriter.h"

#include "Adapter.h"
#include "layout/Guards.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace stickler;

namespace {
class Rewriter {
public:
  Rewriter(const Survey &survey, const Plan &plan,
           RewriteDescriptorLayoutGenericOptions options);

  LogicalResult run();

private:
  void rewriteRegions(Operation *op);
  /// All but its terminator.
  void rewriteBody(Block *block);
  void rewrite(Operation *op);
  void rewriteLoop(Operation *op);
  void rewriteBranch(Operation *op);
  /// Nothing unless `op` is a loop nest that meets a layout.
  std::optional<Domain> getDomain(Operation *op) const;
  /// The layout of what a loop carries or a branch gives.
  const Layout &getCarried(Value value) const;

  const Survey &survey;
  const Plan &plan;
  bool isStrict;
  Flow flow;
  /// For each node of the flow.
  std::vector<Layout> layouts;
  Report report;
  Tensors tensors;
  AccessRewriter accesses;
};
} // namespace

Rewriter::Rewriter(const Survey &survey, const Plan &plan,
                   RewriteDescriptorLayoutGenericOptions options)
    : survey(survey), plan(plan), isStrict(options.strict),
      flow(
          survey, [&](Operation *op) { return plan.accesses.contains(op); },
          options.namedOps),
      report(options),
      tensors(survey.function->getContext(), report, flow.tensors.size()),
      accesses(survey.function->getContext(), plan, report) {
  layouts.reserve(flow.nodeCount);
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

void Rewriter::rewriteBody(Block *block) {
  for (Operation *nested : survey.getOps(block))
    if (nested != &block->back())
      rewrite(nested);
}

void Rewriter::rewriteLoop(Operation *op) {
  auto loop = cast<scf::ForOp>(op);
  for (BlockArgument argument : loop.getRegionIterArgs()) {
    const Layout &layout = getCarried(argument);
    tensors.require(*loop.getTiedLoopInit(argument), layout);
    tensors.retype(argument, layout);
    tensors.retype(loop.getTiedLoopResult(argument), layout);
  }
  rewriteBody(loop.getBody());
  for (BlockArgument argument : loop.getRegionIterArgs())
    tensors.require(*loop.getTiedLoopYieldedValue(argument),
                    getCarried(argument));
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
        tensors.require(yielded, getCarried(result));
    }
  }
  for (Value result : op->getResults())
    tensors.retype(result, getCarried(result));
}

void Rewriter::rewrite(Operation *op) {
  if (isa<scf::ForOp>(op))
    return rewriteLoop(op);
  if (isBranch(op))
    return rewriteBranch(op);
  if (isa<ktdp::ConstructMemoryViewOp>(op))
    return accesses.rewriteView(op);
  if (isa<ktdp::ConstructAccessTilesOp, ktdp::ConstructIndirectAccessTilesOp>(
          op) &&
      llvm::any_of(op->getOperands(),
                   [&](Value v) { return plan.views.contains(v); })) {
    // The base may be a tensor, if only an index view has a layout.
    tensors.requireLogical(op->getOpOperand(0));
    return accesses.rewriteTile(op);
  }
  if (auto it = plan.accesses.find(op); it != plan.accesses.end()) {
    if (auto store = dyn_cast<ktdp::StoreOp>(op))
      return tensors.require(store.getDataTileMutable(), it->second->layout);
    return tensors.retype(op->getResult(0), it->second->layout);
  }

  rewriteRegions(op);
  if (std::optional<Domain> domain = getDomain(op))
    return rewriteCompute(op, *domain, tensors, report, isStrict);
  for (OpOperand &use : op->getOpOperands()) {
    // A fill reads nothing of its init.
    if (isUniform(op))
      tensors.requireLogicalShape(use);
    else
      tensors.requireLogical(use);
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
  tensors.eraseReplaced();
  return report.finish(survey.function);
}

LogicalResult
stickler::applyPlan(const Survey &survey, const Plan &plan,
                    RewriteDescriptorLayoutGenericOptions options) {
  return Rewriter(survey, plan, options).run();
}
