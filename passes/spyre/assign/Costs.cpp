//===- Costs.cpp - What each choice of layouts costs ----------------------===//

#include "assign/Costs.h"

#include "LayoutRules.h"
#include "TTSOps.h"
#include "layout/Guards.h"
#include "layout/Widths.h"
#include "tiling/Conversion.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using Variable = Problem::Variable;
using Results = SmallVectorImpl<unsigned>;

static int64_t clamped(uint64_t count) {
  return std::min<uint64_t>(count, INT64_MAX);
}

static int64_t getBits(Value tensor) {
  return getElementBits(getElementTypeOrSelf(tensor));
}

namespace {
/// The loops around a block.
class Trips {
public:
  explicit Trips(Block *block) {
    for (Operation *op = block->getParentOp(); op; op = op->getParentOp()) {
      auto loop = dyn_cast<LoopLikeOpInterface>(op);
      if (!loop)
        continue;
      std::optional<APInt> count = loop.getStaticTripCount();
      counts.push_back(count ? int64_t(count->getLimitedValue(INT64_MAX))
                             : ShapedType::kDynamic);
    }
  }

  /// A cost that is missing has overflowed.
  uint64_t weigh(std::optional<int64_t> cost) const {
    for (int64_t count : counts)
      cost = tts::getLoopCost(cost.value_or(INT64_MAX), count);
    return std::max<int64_t>(cost.value_or(INT64_MAX), 0);
  }

private:
  SmallVector<int64_t, 2> counts;
};
} // namespace

Costs::Costs(ArrayRef<Buffer> buffers) : buffers(buffers) {
  for (const Buffer &buffer : buffers) {
    Variable choice = problem.addChoice(buffer.candidates.size());
    for (ktdp::ConstructMemoryViewOp view : buffer.views)
      choices[view] = choice;
  }
}

unsigned Costs::intern(const Layout &layout) {
  auto [it, isNew] = layoutNumbers.try_emplace(layout, layouts.size());
  if (isNew)
    layouts.push_back(&it->first);
  return it->second;
}

Variable Costs::addConstant(unsigned value) {
  return problem.addFunction({}, 1, [=](auto, Results &results) {
    results.push_back(value);
    return 0;
  });
}

/// `plans` has one plan for each option.
Variable Costs::addAccess(Operation *op, ArrayRef<Plan> plans) {
  Value tile = op->getOperands().back();
  Value view = tile.getDefiningOp()->getOperand(0);
  ArrayRef<int64_t> block =
      cast<ktdp::AccessTileType>(tile.getType()).getShape();
  int64_t elements = clamped(countElements(block)), bits = getBits(view);
  Trips trips(op->getBlock());

  SmallVector<unsigned> tiles;
  SmallVector<uint64_t> perElement, padding;
  for (const Plan &plan : plans) {
    const Access &access = *plan.accesses.at(op);
    tiles.push_back(intern(access.layout));
    perElement.push_back(0);
    padding.push_back(0);
    auto it = plan.views.find(view);
    if (it == plan.views.end() || getSlowPath(op))
      continue;
    // A load of a splat takes one lane, and moves the stick all the same.
    const std::optional<Layout> &tiled = it->second->tiled;
    if (tiled && access.perElementReason.empty() &&
        access.layout.withCopies(0) == tiled->withCopies(0))
      padding.back() = trips.weigh(tts::getPaddingCost(
          elements, clamped(countElements(tiled->shapeOf(block))), bits));
    else
      perElement.back() = trips.weigh(tts::getPerElementCost(elements, bits));
  }

  auto it = choices.find(view);
  Variable option = it == choices.end() ? addConstant(0) : it->second;
  items.push_back({Item::Kind::PerElement, problem.countFunctions()});
  problem.addFunction(option, 0, [=](ArrayRef<unsigned> given, Results &) {
    return perElement[given[0]];
  });
  items.push_back({Item::Kind::Padding, problem.countFunctions()});
  return problem.addFunction(option, 1,
                             [=](ArrayRef<unsigned> given, Results &results) {
                               results.push_back(tiles[given[0]]);
                               return padding[given[0]];
                             });
}

Variable Costs::addStep(const Flow::Step &step, ArrayRef<Variable> inputs) {
  return problem.addFunction(
      inputs, step.countResults(),
      [this, &step](ArrayRef<unsigned> given, Results &results) {
        for (const Layout &layout : step.apply(llvm::map_to_vector<6>(
                 given, [&](unsigned value) { return getLayout(value); })))
          results.push_back(intern(layout));
        return 0;
      });
}

std::optional<int64_t> Costs::priceConversion(Value tensor, uint64_t count) {
  int64_t bits = getBits(tensor);
  if (count > 0 && bits == 0)
    unpriced.insert(tensor);
  return tts::getConversionCost(clamped(count), std::max<int64_t>(bits, 1));
}

LogicalResult Costs::verifyPriced(Problem::Solution solution) {
  unpriced.clear();
  problem.evaluateAll(solution);
  return success(llvm::all_of(unpriced, [](Value tensor) {
    return succeeded(verifyElement(getElementTypeOrSelf(tensor), [&] {
      return emitError(tensor.getLoc(), "cannot choose a layout: ");
    }));
  }));
}

void Costs::addReshape(const Flow::Step &step, Variable first) {
  items.push_back({Item::Kind::Conversion, problem.countFunctions(),
                   &step.op->getOpOperand(0), first, first + 1});
  problem.addFunction(
      {first, first + 1}, 0,
      [this, &step, trips = Trips(step.op->getBlock())](
          ArrayRef<unsigned> given, Results &) -> uint64_t {
        const Layout &to = getLayout(given[1]);
        if (Domain(*step.nest, {getLayout(given[0]), to}).movesNothing())
          return 0;
        return trips.weigh(
            priceConversion(step.op->getResult(0),
                            countElements(to.shapeOf(step.nest->ranges))));
      });
}

uint64_t Costs::countWritten(Value tensor, unsigned from, unsigned to) {
  ArrayRef<int64_t> shape = cast<ShapedType>(tensor.getType()).getShape();
  Operation *producer = tensor.getDefiningOp();
  if (from == to ||
      (producer && isSmallConstant(producer, getLayout(to).shapeOf(shape))))
    return 0;
  auto [it, isNew] = written.try_emplace({tensor.getType(), from, to});
  if (isNew)
    it->second =
        Conversion(getLayout(from), getLayout(to), shape).countWritten();
  return it->second;
}

/// A tensor is converted to each layout once. So each use but the last hands on
/// a list: the layout in which the tensor is made, and those that are paid for.
void Costs::addConversions(Value tensor, Variable made,
                           ArrayRef<std::pair<OpOperand *, Variable>> uses) {
  Trips trips(tensor.getParentBlock());
  Variable state = made;
  for (auto [i, each] : llvm::enumerate(uses)) {
    bool isFirst = i == 0, isLast = i + 1 == uses.size();
    items.push_back({Item::Kind::Conversion, problem.countFunctions(),
                     each.first, made, each.second});
    auto body = [this, tensor, trips, isFirst, isLast](ArrayRef<unsigned> given,
                                                       Results &results) {
      SmallVector<unsigned> list(isFirst ? given.take_front()
                                         : lists[given[0]]);
      uint64_t count = llvm::is_contained(list, given[1])
                           ? 0
                           : countWritten(tensor, list.front(), given[1]);
      if (!isLast) {
        if (count > 0)
          list.insert(llvm::lower_bound(llvm::drop_begin(list), given[1]),
                      given[1]);
        auto [it, isNew] = listNumbers.try_emplace(list, lists.size());
        if (isNew)
          lists.emplace_back(it->first);
        results.push_back(it->second);
      }
      return trips.weigh(priceConversion(tensor, count));
    };
    state = problem.addFunction({state, each.second}, !isLast, body);
  }
}

namespace {
/// How a user takes a tensor.
struct Need {
  bool isRead = true;
  /// Nothing for the logical layout.
  std::optional<Flow::Node> node = {};
};
} // namespace

static Need getNeed(OpOperand &use, const Flow &flow) {
  Operation *user = use.getOwner(), *parent = user->getParentOp();
  unsigned number = use.getOperandNumber();
  if (isUniform(user) || getSlowPath(user))
    return {false};
  if (auto loop = dyn_cast<scf::ForOp>(user))
    return {true, flow.tensors.at(loop.getTiedLoopResult(&use))};
  if (isa<scf::YieldOp>(user) && (isa<scf::ForOp>(parent) || isBranch(parent)))
    return {true, flow.tensors.at(parent->getResult(number))};
  auto it = flow.stepOf.find(user);
  if (it == flow.stepOf.end())
    return {};
  const Flow::Step &step = flow.steps[it->second];
  if (!step.nest)
    return {true, step.firstResult};
  if (number >= step.nest->getOperands(user).size())
    return {};
  unsigned inputs = step.nest->inputCount();
  return {number < inputs || step.nest->readsInit[number - inputs],
          step.firstResult + number};
}

LogicalResult Costs::add(Operation *function) {
  SmallVector<Operation *> views;
  size_t options = 1;
  function->walk([&](ktdp::ConstructMemoryViewOp view) {
    if (auto it = choices.find(view); it != choices.end())
      options = std::max(options, buffers[it->second].candidates.size());
    if (choices.contains(view) || hasLayoutAttribute(view))
      views.push_back(view);
  });
  std::vector<Plan> plans(options);
  for (auto [option, plan] : llvm::enumerate(plans)) {
    for (Operation *view : views) {
      auto it = choices.find(view->getResult(0));
      if (it == choices.end())
        continue;
      ArrayRef<DictionaryAttr> candidates = buffers[it->second].candidates;
      view->setDiscardableAttr(
          tts::TTSDialect::kTensorLayoutAttrName,
          candidates[option < candidates.size() ? option : 0]);
    }
    if (failed(planAccesses(views, plan)))
      return failure();
  }

  const Flow &flow = flows.emplace_back(Survey(function), [&](Operation *op) {
    return plans.front().accesses.contains(op);
  });
  std::vector<Variable> nodes;
  for (const Flow::Step &step : flow.steps) {
    Variable first =
        step.kind == Flow::Step::Kind::Access
            ? addAccess(step.op, plans)
            : addStep(step,
                      llvm::map_to_vector(step.inputs, [&](Flow::Node node) {
                        return nodes[node];
                      }));
    llvm::append_range(nodes, llvm::seq(first, first + step.countResults()));
    if (step.nest && step.nest->isReshape && !getSlowPath(step.op) &&
        &flow.steps[flow.stepOf.at(step.op)] == &step)
      addReshape(step, first);
  }

  llvm::MapVector<Value, SmallVector<std::pair<OpOperand *, Variable>, 1>> uses;
  auto getVariable = [&](std::optional<Flow::Node> node, Value tensor) {
    unsigned rank = cast<ShapedType>(tensor.getType()).getRank();
    return node ? nodes[*node] : addConstant(intern(Layout::logical(rank)));
  };
  function->walk([&](Operation *op) {
    for (OpOperand &use : op->getOpOperands()) {
      auto type = dyn_cast<RankedTensorType>(use.get().getType());
      if (!type || !type.hasStaticShape() ||
          llvm::is_contained(type.getShape(), 0) ||
          isUniform(use.get().getDefiningOp()))
        continue;
      if (Need need = getNeed(use, flow); need.isRead)
        uses[use.get()].emplace_back(&use, getVariable(need.node, use.get()));
    }
  });
  for (const auto &[tensor, own] : uses) {
    auto it = flow.tensors.find(tensor);
    addConversions(tensor,
                   getVariable(it == flow.tensors.end()
                                   ? std::nullopt
                                   : std::optional(it->second),
                               tensor),
                   own);
  }
  return success();
}
