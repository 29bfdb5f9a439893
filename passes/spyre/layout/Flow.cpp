//===- Flow.cpp - How layouts flow from the accesses ----------------------===//

#include "layout/Flow.h"

#include "Adapter.h"
#include "layout/Guards.h"
#include "tiling/Conversion.h"

#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace stickler;
using Node = Flow::Node;
using Kind = Flow::Step::Kind;

bool stickler::isUniform(Operation *op) {
  if (auto constant = dyn_cast_if_present<arith::ConstantOp>(op))
    return isa<SplatElementsAttr>(constant.getValue());
  return isa_and_present<tensor::EmptyOp, linalg::FillOp>(op);
}

bool stickler::isSmallConstant(Operation *op, ArrayRef<int64_t> shape) {
  constexpr uint64_t kMaxElements = 1 << 20;
  auto constant = dyn_cast_if_present<arith::ConstantOp>(op);
  return constant && isa<DenseIntOrFPElementsAttr>(constant.getValue()) &&
         countElements(shape) <= kMaxElements;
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

OperandLayouts Flow::Step::apply(ArrayRef<Layout> given) const {
  if (kind == Kind::Logical)
    return {Layout::logical(rank)};
  const Layout *tiled =
      llvm::find_if_not(given, std::mem_fn(&Layout::isLogical));
  if (kind == Kind::FirstTiled)
    return {tiled == given.end() ? given.front() : *tiled};
  ArrayRef<Layout> operands = given.take_front(nest->maps.size());
  return tiled == given.end()
             ? OperandLayouts(operands)
             : Domain::choose(*nest, operands,
                              given.drop_front(operands.size()));
}

namespace {
class FlowBuilder {
public:
  FlowBuilder(Flow &flow, const Survey &survey,
              function_ref<bool(Operation *)> hasLayout, bool namedOps)
      : flow(flow), survey(survey), hasLayout(hasLayout), namedOps(namedOps) {}

  void findWishes(Operation *function);
  void visitRegions(Operation *op);
  /// Settles the waiting ops that nothing asked a layout of.
  void finish();

private:
  using Nodes = DenseMap<Value, Node>;

  Node add(Flow::Step step);
  Node firstTiled(ArrayRef<Node> nodes);
  Node lookUp(const Nodes &nodes, Value value);

  void visit(Operation *op);
  void visitLoop(scf::ForOp loop);
  void visitBranch(Operation *branch);
  /// Whether `value` costs the same in any layout that it is asked for in.
  bool isFree(Value value) const;
  /// Leaves a request for each operand. `asked` is a user's, for one result.
  void addNest(Operation *op, const LoopNest &nest,
               std::pair<Value, Node> asked = {});
  void serveRequests();

  struct Waiting {
    const LoopNest *nest;
    bool isServed = false;
  };

  Flow &flow;
  const Survey &survey;
  function_ref<bool(Operation *)> hasLayout;
  bool namedOps;
  Nodes wanted;
  DenseMap<unsigned, Node> logical;
  /// Broadcasts and ops on free values, which wait for a user's layout.
  llvm::MapVector<Operation *, Waiting> waiting;
  SmallVector<Operation *> served;
  /// That a user takes a value in a layout. A stack, since a chain of waiting
  /// ops can be too long for recursion.
  SmallVector<std::pair<Value, Node>> requests;
};
} // namespace

Node FlowBuilder::add(Flow::Step step) {
  if (step.op)
    flow.stepOf[step.op] = flow.steps.size();
  step.firstResult = flow.nodeCount;
  flow.nodeCount += step.countResults();
  return flow.steps.emplace_back(std::move(step)).firstResult;
}

Node FlowBuilder::firstTiled(ArrayRef<Node> nodes) {
  return llvm::all_equal(nodes)
             ? nodes.front()
             : add({Kind::FirstTiled, SmallVector<Node, 4>(nodes)});
}

Node FlowBuilder::lookUp(const Nodes &nodes, Value value) {
  if (auto it = nodes.find(value); it != nodes.end())
    return it->second;
  auto type = dyn_cast<RankedTensorType>(value.getType());
  unsigned rank = type ? type.getRank() : 0;
  auto [it, isNew] = logical.try_emplace(rank);
  if (isNew)
    it->second = add({Kind::Logical, {}, nullptr, nullptr, rank});
  return it->second;
}

/// Visits `op`, and then what is inside it from the last op to the first.
static void walkBackward(const Survey &survey, Operation *op,
                         function_ref<void(Operation *)> visit) {
  visit(op);
  for (Region &region : llvm::reverse(op->getRegions()))
    for (Block &block : llvm::reverse(region))
      for (Operation *nested : llvm::reverse(survey.getOps(&block)))
        walkBackward(survey, nested, visit);
}

void FlowBuilder::findWishes(Operation *function) {
  // Going backward, the first store of a value has the last word.
  auto wish = [&](Value value, Node node) {
    auto [it, isNew] = wanted.try_emplace(value, node);
    it->second = firstTiled({node, it->second});
  };
  auto pass = [&](Value from, Value to) {
    if (auto it = wanted.find(from); it != wanted.end())
      wish(to, it->second);
  };
  walkBackward(survey, function, [&](Operation *op) {
    if (isa<ktdp::LoadOp, ktdp::StoreOp>(op) && hasLayout(op)) {
      Node node = add({Kind::Access, {}, op});
      if (auto store = dyn_cast<ktdp::StoreOp>(op))
        wish(store.getDataTile(), node);
      else
        flow.tensors[op->getResult(0)] = node;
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

void FlowBuilder::serveRequests() {
  while (!requests.empty()) {
    std::pair<Value, Node> request = requests.pop_back_val();
    auto *it = waiting.find(request.first.getDefiningOp());
    if (it == waiting.end() || std::exchange(it->second.isServed, true))
      continue;
    served.push_back(it->first);
    addNest(it->first, *it->second.nest, request);
  }
}

void FlowBuilder::addNest(Operation *op, const LoopNest &nest,
                          std::pair<Value, Node> asked) {
  OperandRange operands = nest.getOperands(op);
  auto inputs = llvm::map_to_vector<4>(
      operands, [&](Value operand) { return lookUp(flow.tensors, operand); });
  auto results = llvm::map_to_vector(op->getResults(), [&](Value result) {
    return result == asked.first ? asked.second : lookUp(wanted, result);
  });
  // An elementwise op has no inits.
  if (inputs.size() < nest.maps.size())
    inputs.append(results);
  inputs.append(results);

  Node first = add({Kind::Nest, inputs, op, &nest});
  for (unsigned i : llvm::reverse(llvm::seq(operands.size())))
    requests.emplace_back(operands[i], first + i);
  for (OpResult result : op->getResults())
    flow.tensors[result] = first + nest.inputCount() + result.getResultNumber();
}

void FlowBuilder::visitLoop(scf::ForOp loop) {
  auto carried =
      llvm::filter_to_vector(loop.getRegionIterArgs(), [](Value argument) {
        return isa<TensorType>(argument.getType());
      });
  auto carry = [&](BlockArgument argument, Node node) {
    flow.tensors[argument] = node;
    flow.tensors[loop.getTiedLoopResult(argument)] = node;
  };

  // Carry what the body gives on a trial, so that no iteration converts. One
  // trial for each loop bounds the work, and what differs then is converted.
  if (!carried.empty() && !flow.tensors.contains(carried.front())) {
    for (BlockArgument argument : carried)
      carry(argument,
            lookUp(flow.tensors, loop.getTiedLoopInit(argument)->get()));
    size_t servedBefore = served.size();
    visitRegions(loop);
    for (BlockArgument argument : carried) {
      Value yielded = loop.getTiedLoopYieldedValue(argument)->get();
      carry(argument, firstTiled({lookUp(flow.tensors, yielded),
                                  flow.tensors.at(argument)}));
    }
    while (served.size() > servedBefore) {
      Operation *op = served.pop_back_val();
      waiting[op].isServed = false;
      for (Value result : op->getResults())
        flow.tensors.erase(result);
    }
  }
  visitRegions(loop);
  for (BlockArgument argument : carried) {
    for (OpOperand *use : {loop.getTiedLoopInit(argument),
                           loop.getTiedLoopYieldedValue(argument)}) {
      requests.emplace_back(use->get(), flow.tensors.at(argument));
      serveRequests();
    }
  }
}

/// A branch gives the layout of its first side that has one. A guard gives that
/// of its tile, so that only its slow path converts.
void FlowBuilder::visitBranch(Operation *branch) {
  for (OpResult result : branch->getResults()) {
    if (!isa<TensorType>(result.getType()))
      continue;
    SmallVector<Value> sides = getYielded(result);
    auto nodes = llvm::map_to_vector(
        sides, [&](Value side) { return lookUp(flow.tensors, side); });
    Node node = llvm::all_of(sides, [&](Value side) { return isFree(side); })
                    ? lookUp(wanted, result)
                : branch->getDiscardableAttr(kGuardAttrName)
                    ? nodes.front()
                    : firstTiled(nodes);
    flow.tensors[result] = node;
    for (Value side : sides) {
      requests.emplace_back(side, node);
      serveRequests();
    }
  }
}

bool FlowBuilder::isFree(Value value) const {
  Operation *producer = value.getDefiningOp();
  if (!isa<TensorType>(value.getType()) || isUniform(producer) ||
      isa_and_present<arith::ConstantOp>(producer))
    return true;
  const auto *it = waiting.find(producer);
  return it != waiting.end() && !it->second.isServed;
}

void FlowBuilder::visit(Operation *op) {
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return visitLoop(loop);
  visitRegions(op);
  if (isBranch(op))
    return visitBranch(op);
  if (isUniform(op) ||
      (namedOps &&
       isa<linalg::MatmulOp, linalg::BatchMatmulOp, linalg::ReduceOp>(op)))
    return;
  std::optional<LoopNest> found = LoopNest::of(op);
  if (!found)
    return;
  const LoopNest &nest = flow.nests.emplace_back(std::move(*found));
  bool canWait = nest.isBroadcast() ||
                 llvm::all_of(op->getOperands(),
                              [&](Value operand) { return isFree(operand); });
  if (canWait && !wanted.contains(op->getResult(0))) {
    waiting[op] = {&nest};
    for (Value result : op->getResults())
      flow.tensors.erase(result);
    return;
  }
  // It may have waited in the trial of its loop.
  if (auto *it = waiting.find(op); it != waiting.end())
    it->second.isServed = true;
  addNest(op, nest);
  serveRequests();
}

void FlowBuilder::visitRegions(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block *block : blocksInOrder(region))
      for (Operation *nested : survey.getOps(block))
        visit(nested);
}

void FlowBuilder::finish() {
  for (auto &[op, state] : llvm::reverse(waiting)) {
    if (std::exchange(state.isServed, true))
      continue;
    addNest(op, *state.nest);
    serveRequests();
  }
}

Flow::Flow(const Survey &survey, function_ref<bool(Operation *)> hasLayout,
           bool namedOps) {
  steps.reserve(survey.accesses.size());
  stepOf.reserve(survey.accesses.size());
  tensors.reserve(survey.accesses.size());
  FlowBuilder builder(*this, survey, hasLayout, namedOps);
  builder.findWishes(survey.function);
  builder.visitRegions(survey.function);
  builder.finish();
}
