//===- PlanFlow.cpp - Lets layouts flow from the accesses -----------------===//
//
// Stores ask for their layouts backward, through inits, loops and branches.
// Then layouts flow forward from the loads, and each op that meets one gets a
// domain.
//
//===----------------------------------------------------------------------===//

#include "KtdpOps.h"
#include "Tails.h"
#include "layout/Plan.h"

#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Iterators.h"

using namespace mlir;
using namespace stickler;

bool stickler::isUniform(Operation *op) {
  if (auto constant = dyn_cast_if_present<arith::ConstantOp>(op))
    return isa<SplatElementsAttr>(constant.getValue());
  return isa_and_present<tensor::EmptyOp, linalg::FillOp>(op);
}

SmallVector<Block *, 1> stickler::blocksInOrder(Region &region) {
  if (region.hasOneBlock())
    return {&region.front()};
  return SmallVector<Block *, 1>(
      getBlocksSortedByDominance(region).getArrayRef());
}

bool stickler::isBranch(Operation *op) {
  return isa<scf::IfOp, scf::IndexSwitchOp>(op);
}

/// What each side of a branch gives for `result`.
static SmallVector<Value> getYielded(OpResult result) {
  return llvm::map_to_vector(
      result.getOwner()->getRegions(), [&](Region &side) {
        return side.front().back().getOperand(result.getResultNumber());
      });
}

using Layouts = DenseMap<Value, Layout>;

static Layout lookUp(const Layouts &layouts, Value value) {
  if (auto it = layouts.find(value); it != layouts.end())
    return it->second;
  auto type = dyn_cast<RankedTensorType>(value.getType());
  return Layout::logical(type ? type.getRank() : 0);
}

namespace {
class Flow {
public:
  explicit Flow(Plan &plan) : plan(plan) {}

  void findWishes(Operation *function);
  void visitRegions(Operation *op);
  /// Settles the waiting ops that nothing asked a layout of.
  void finish();

private:
  void visit(Operation *op);
  void visitLoop(scf::ForOp loop);
  void visitBranch(Operation *branch);
  /// Whether `value` costs the same in any layout that it is asked for in.
  bool isFree(Value value) const;
  void restate(Operation *op, LoopNest nest);
  /// Leaves a request for each operand.
  void chooseDomain(Operation *op, LoopNest nest);
  void serveRequests();
  /// Says that a user takes `value` in `layout`.
  void request(Value value, const Layout &layout);

  Plan &plan;
  Layouts wanted, current;
  /// Broadcasts and ops on free values, which wait for a user's layout.
  llvm::MapVector<Operation *, std::optional<LoopNest>> waiting;
  /// A stack, since a chain of those can be too long for recursion.
  SmallVector<std::pair<Value, Layout>> requests;
  DenseSet<Operation *> replannedLoops;
};
} // namespace

void Flow::findWishes(Operation *function) {
  auto pass = [&](Value from, Value to) {
    if (auto it = wanted.find(from); it != wanted.end())
      wanted[to] = Layout(it->second);
  };
  // Going backward, the first store of a value has the last word.
  function->walk<WalkOrder::PreOrder, ReverseIterator>([&](Operation *op) {
    if (auto store = dyn_cast<ktdp::StoreOp>(op)) {
      auto it = plan.accesses.find(op);
      if (it != plan.accesses.end() && !it->second.layout.isLogical())
        wanted[store.getDataTile()] = it->second.layout;
    } else if (auto loop = dyn_cast<scf::ForOp>(op)) {
      for (auto [result, yielded] :
           llvm::zip_equal(loop.getResults(), loop.getYieldedValues()))
        pass(result, yielded);
    } else if (isBranch(op)) {
      for (OpResult result : op->getResults())
        for (Value yielded : getYielded(result))
          pass(result, yielded);
    } else if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
      for (auto [result, init] :
           llvm::zip(op->getResults(), structured.getDpsInits()))
        if (init.hasOneUse())
          pass(result, init);
    }
  });
}

void Flow::request(Value value, const Layout &layout) {
  requests.emplace_back(value, layout);
  serveRequests();
}

void Flow::serveRequests() {
  while (!requests.empty()) {
    auto [value, layout] = requests.pop_back_val();
    Operation *producer = value.getDefiningOp();
    auto *it = waiting.find(producer);
    if (it == waiting.end() || !it->second)
      continue;
    wanted[value] = std::move(layout);
    chooseDomain(producer, *std::exchange(it->second, std::nullopt));
  }
}

void Flow::restate(Operation *op, LoopNest nest) {
  chooseDomain(op, std::move(nest));
  serveRequests();
}

void Flow::chooseDomain(Operation *op, LoopNest nest) {
  SmallVector<Layout, 3> given, asked;
  unsigned count = nest.getOperands(op).size();
  for (Value operand : nest.getOperands(op))
    given.push_back(lookUp(current, operand));
  for (Value result : op->getResults()) {
    asked.push_back(lookUp(wanted, result));
    current.erase(result);
  }
  // An elementwise op has no inits.
  if (given.size() < nest.maps.size())
    given.append(asked);
  auto isLogical = [](const Layout &layout) { return layout.isLogical(); };
  if (llvm::all_of(given, isLogical) && llvm::all_of(asked, isLogical)) {
    plan.domains.erase(op);
    return;
  }

  auto domain =
      std::make_unique<Domain>(Domain::choose(std::move(nest), given, asked));
  ArrayRef<Layout> layouts = domain->operands;
  for (unsigned i : llvm::reverse(llvm::seq(count)))
    requests.emplace_back(op->getOperand(i), layouts[i]);
  for (auto [result, layout] : llvm::zip_equal(
           op->getResults(), layouts.take_back(op->getNumResults())))
    current[result] = layout;
  plan.domains[op] = std::move(domain);
}

void Flow::visitLoop(scf::ForOp loop) {
  auto carry = [&](BlockArgument argument, const Layout &layout) {
    plan.carried[argument] = current[argument] = layout;
    current[loop.getTiedLoopResult(argument)] = layout;
  };
  for (BlockArgument argument : loop.getRegionIterArgs())
    if (!plan.carried.contains(argument))
      carry(argument, lookUp(current, loop.getTiedLoopInit(argument)->get()));
  visitRegions(loop);

  // Carry what the body gives, so that no iteration converts. Doing this once
  // bounds the work, and what still differs then is converted.
  bool changed = false;
  if (replannedLoops.insert(loop).second) {
    for (auto [argument, yielded] :
         llvm::zip_equal(loop.getRegionIterArgs(), loop.getYieldedValues())) {
      Layout layout = lookUp(current, yielded);
      if (layout.isLogical() || layout == current[argument])
        continue;
      carry(argument, layout);
      changed = true;
    }
  }
  if (changed)
    visitRegions(loop);
  for (auto [argument, init, yielded] :
       llvm::zip_equal(loop.getRegionIterArgs(), loop.getInitArgs(),
                       loop.getYieldedValues()))
    for (Value value : {init, yielded})
      request(value, plan.carried.at(argument));
}

/// A branch gives the layout of its first side that has one. A guard gives that
/// of its tile, so that only its slow path converts.
void Flow::visitBranch(Operation *branch) {
  for (OpResult result : branch->getResults()) {
    SmallVector<Value> sides = getYielded(result);
    Layout layout = lookUp(current, sides.front());
    for (Value side : sides)
      if (layout.isLogical() && !branch->getDiscardableAttr(kGuardAttrName))
        layout = lookUp(current, side);
    if (llvm::all_of(sides, [&](Value side) { return isFree(side); }))
      layout = lookUp(wanted, result);
    plan.carried[result] = current[result] = layout;
    for (Value side : sides)
      request(side, layout);
  }
}

bool Flow::isFree(Value value) const {
  Operation *producer = value.getDefiningOp();
  if (!isa<TensorType>(value.getType()) || isUniform(producer) ||
      isa_and_present<arith::ConstantOp>(producer))
    return true;
  auto *it = waiting.find(producer);
  return it != waiting.end() && it->second;
}

void Flow::visit(Operation *op) {
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return visitLoop(loop);
  visitRegions(op);
  if (isBranch(op))
    return visitBranch(op);
  if (isa<ktdp::LoadOp>(op)) {
    if (auto it = plan.accesses.find(op); it != plan.accesses.end())
      current[op->getResult(0)] = it->second.layout;
    return;
  }
  std::optional<LoopNest> nest =
      isUniform(op) ? std::nullopt : LoopNest::of(op);
  if (!nest)
    return;
  bool canWait = nest->isBroadcast() ||
                 llvm::all_of(op->getOperands(),
                              [&](Value operand) { return isFree(operand); });
  if (canWait && !wanted.contains(op->getResult(0))) {
    waiting[op] = std::move(nest);
    return;
  }
  // It may have waited when its loop was first planned.
  if (auto *it = waiting.find(op); it != waiting.end())
    it->second.reset();
  restate(op, std::move(*nest));
}

void Flow::visitRegions(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block *block : blocksInOrder(region))
      for (Operation &nested : *block)
        visit(&nested);
}

void Flow::finish() {
  for (auto &[op, nest] : llvm::reverse(waiting))
    if (nest)
      restate(op, *std::exchange(nest, std::nullopt));
}

void stickler::planFlow(Operation *function, Plan &plan) {
  Flow flow(plan);
  flow.findWishes(function);
  flow.visitRegions(function);
  flow.finish();
}
