//===- Pass.cpp - Gives each descriptor a layout --------------------------===//

#include "Passes.h"
#include "TTSOps.h"
#include "TritonOps.h"
#include "assign/Costs.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/ScopeExit.h"

namespace stickler {
#define GEN_PASS_DEF_ASSIGNLAYOUTS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using Kind = Costs::Item::Kind;

/// The descriptor or view that `view` is the lowered copy of, if any.
static Operation *getSource(Operation *view) {
  auto mark = view->getLoc()->findInstanceOf<OpaqueLoc>();
  return mark ? OpaqueLoc::getUnderlyingLocationOrNull<Operation *>(mark)
              : nullptr;
}

static void setLayout(Operation *op, DictionaryAttr layout) {
  if (!isa<MakeTensorDescOp>(op))
    return op->setDiscardableAttr(tts::TTSDialect::kTensorLayoutAttrName,
                                  layout);
  OpBuilder builder(op);
  builder.setInsertionPointAfter(op);
  tts::TensorLayoutOp::create(builder, op->getLoc(), TypeRange(),
                              op->getResults(), layout.getValue());
}

static std::string describe(DictionaryAttr layout, Operation *view) {
  LayoutArrays arrays;
  (void)tts::readTensorLayoutArrays(layout, arrays.physSrc, arrays.physOp,
                                    arrays.physArg,
                                    [&] { return view->emitError(); });
  ViewLayout own(arrays,
                 cast<ShapedType>(view->getResult(0).getType()).getRank());
  return own.tiled ? "the layout " + own.tiled->str() : "its buffer's layout";
}

static uint64_t sum(const Costs &costs, const Problem::Solution &solution,
                    std::optional<Kind> kind = std::nullopt) {
  uint64_t total = 0;
  for (const Costs::Item &item : costs.items)
    if (item.kind == kind.value_or(item.kind))
      total = llvm::SaturatingAdd(total, solution.costs[item.function]);
  return total;
}

static void reportCosts(Location loc, const Costs &costs,
                        const Problem::Solution &solution) {
  size_t conversions = 0;
  for (const Costs::Item &item : costs.items) {
    if (item.kind != Kind::Conversion || solution.costs[item.function] == 0)
      continue;
    ++conversions;
    emitRemark(item.use->getOwner()->getLoc())
        << "converting operand " << item.use->getOperandNumber()
        << " from the layout "
        << costs.getLayout(solution.values[item.from]).str() << " to "
        << costs.getLayout(solution.values[item.to]).str() << " costs "
        << solution.costs[item.function] << " bytes";
  }
  emitRemark(loc) << "total cost: " << sum(costs, solution) << " bytes ("
                  << sum(costs, solution, Kind::Conversion) << " for "
                  << conversions
                  << (conversions == 1 ? " conversion, " : " conversions, ")
                  << sum(costs, solution, Kind::PerElement)
                  << " for per-element accesses, "
                  << sum(costs, solution, Kind::Padding) << " for padding)"
                  << (solution.isLeast ? ", the least possible" : "")
                  << "; the first candidate for each buffer would cost "
                  << sum(costs, costs.problem.takeFirst());
}

namespace {
struct AssignLayoutsPass
    : stickler::impl::AssignLayoutsBase<AssignLayoutsPass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    OpPassManager lowering(ModuleOp::getOperationName());
    addLoweringPasses(lowering, Tails::Guard);
    lowering.getDependentDialects(registry);
    registry.insert<tts::TTSDialect>();
  }

  void runOnOperation() override {
    if (failed(assign()))
      signalPassFailure();
  }

  LogicalResult assign();
};
} // namespace

LogicalResult AssignLayoutsPass::assign() {
  // Costs are those of logical KTIR, so a copy of the module is lowered. Its
  // locations lead back.
  ModuleOp module = getOperation();
  IRMapping copies;
  auto copy = cast<ModuleOp>(module->clone(copies));
  DenseSet<Operation *> bare;
  module.walk([&](Operation *op) {
    if (!isa<MakeTensorDescOp, ktdp::ConstructMemoryViewOp>(op))
      return;
    copies.lookup(op)->setLoc(OpaqueLoc::get(op, op->getLoc()));
    if (!hasLayoutAttribute(op) &&
        llvm::none_of(op->getUsers(), isLayoutMarker))
      bare.insert(op);
  });
  module.push_back(copy);
  llvm::scope_exit eraseCopy([&] { copy.erase(); });
  OpPassManager lowering(ModuleOp::getOperationName());
  addLoweringPasses(lowering, Tails::Guard);
  if (failed(runPipeline(lowering, copy)))
    return failure();

  FailureOr<std::vector<Buffer>> buffers = findBuffers(copy, getSource);
  if (failed(buffers))
    return failure();
  Costs costs(*buffers);
  WalkResult result =
      copy.walk([&](FunctionOpInterface function) -> WalkResult {
        return function->hasAttr(kInlinedAttrName) ? success()
                                                   : costs.add(function);
      });
  if (result.wasInterrupted())
    return failure();

  Problem::Solution solution = costs.problem.solve();
  if (failed(costs.verifyPriced(solution)))
    return failure();
  for (auto [buffer, option] : llvm::zip(*buffers, solution.values)) {
    for (Operation *view : buffer.views) {
      Operation *source = getSource(view);
      if (!bare.erase(source))
        continue;
      setLayout(source, buffer.candidates[option]);
      if (remarks)
        emitRemark(source->getLoc())
            << "this gets " << describe(buffer.candidates[option], view);
    }
  }
  if (remarks && !costs.items.empty())
    reportCosts(module.getLoc(), costs, solution);
  if (!solution.isLeast)
    emitRemark(module.getLoc())
        << "these layouts are not known to be the cheapest: too many buffers "
           "depend on each other for an exact search";
  return success();
}
