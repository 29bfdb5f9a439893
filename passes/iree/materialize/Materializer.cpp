//===- Materializer.cpp - Visits a function, and retypes its control flow -===//

#include "materialize/Materializer.h"

#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace stickler;

static bool isEncoded(Type type) { return getEncoding(type) != nullptr; }

/// Whether `op` only hands its tensors on, to its results or to a block.
static bool onlyForwards(Operation *op) {
  if (auto select = dyn_cast<arith::SelectOp>(op))
    return !isa<ShapedType>(select.getCondition().getType());
  return isa<scf::ConditionOp, scf::ExecuteRegionOp, scf::ForOp, scf::IfOp,
             scf::IndexSwitchOp, scf::WhileOp, scf::YieldOp, BranchOpInterface>(
      op);
}

namespace {
/// Visits the ops in order. An op on encoded tensors is built again on stored
/// ones, and stays as it was until the end, so that its users still verify.
class Materializer {
public:
  Materializer(func::FuncOp function, const Tilings &tilings)
      : function(function), tilings(tilings),
        builder(function.getLoc(), function), stored(builder, tilings) {}

  LogicalResult run();

private:
  LogicalResult rewriteRegions(Operation *op, bool carriesTensors);
  LogicalResult rewrite(Operation *op);
  LogicalResult passOperands(Operation *op, bool crossesCall);
  Stored &adopt(Value encoded);

  func::FuncOp function;
  const Tilings &tilings;
  ImplicitLocOpBuilder builder;
  StoredValues stored;
  /// In the order in which they were visited.
  SmallVector<Operation *> dead;
};
} // namespace

/// Retypes a value where it stands. Its users get a cast to the old type.
Stored &Materializer::adopt(Value encoded) {
  builder.setInsertionPointAfterValue(encoded);
  builder.setLoc(encoded.getLoc());
  auto cast =
      UnrealizedConversionCastOp::create(builder, encoded.getType(), encoded);
  encoded.replaceAllUsesExcept(cast.getResult(0), cast);
  encoded.setType(stored.tilingOf(encoded).type);
  dead.push_back(cast);
  return stored.record(cast.getResult(0), encoded);
}

LogicalResult Materializer::passOperands(Operation *op, bool crossesCall) {
  for (OpOperand &use : op->getOpOperands()) {
    if (!isEncoded(use.get().getType()))
      continue;
    Stored tensor = stored.lookUp(use.get());
    // IREE returns a matmul's result as it is.
    Operation *maker = use.get().getDefiningOp();
    bool isExempt = isa<func::ReturnOp>(op) && maker && isMultiplyAdd(maker) &&
                    cast<linalg::LinalgOp>(maker).getNumReductionLoops() > 0;
    if (crossesCall && !isExempt &&
        failed(clearPadding(builder, tensor,
                            stored.tilingOf(use.get()).zeroAtCalls, use)))
      return failure();
    use.set(tensor.value);
  }
  return success();
}

LogicalResult Materializer::rewrite(Operation *op) {
  bool isCall = isa<func::CallOp, func::ReturnOp>(op);
  bool forwards = isCall || onlyForwards(op);
  if (failed(rewriteRegions(op, forwards)))
    return failure();
  if (llvm::none_of(op->getOperandTypes(), isEncoded) &&
      llvm::none_of(op->getResultTypes(), isEncoded))
    return success();
  for (Value operand : op->getOperands())
    if (isEncoded(operand.getType()) && !stored.contains(operand))
      return op->emitOpError("uses an encoded tensor that is defined in "
                             "unreachable code, or by a region that cannot be "
                             "retyped");

  builder.setInsertionPoint(op);
  builder.setLoc(op->getLoc());
  if (forwards) {
    if (failed(passOperands(op, isCall)))
      return failure();
    for (Value result : op->getResults())
      if (isEncoded(result.getType()))
        adopt(result);
    return success();
  }

  dead.push_back(op);
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return rewriteLinalg(builder, stored, structured);
  if (std::optional<LogicalResult> result =
          rewriteTensorOp(builder, stored, op))
    return *result;
  return op->emitOpError("cannot be materialized on tiled tensors; ")
         << (op->hasTrait<OpTrait::Elementwise>()
                 ? "run --convert-elementwise-to-linalg first"
                 : "use it on tensors without an encoding");
}

LogicalResult Materializer::rewriteRegions(Operation *op, bool carriesTensors) {
  size_t deadOutside = dead.size();
  for (Region &region : op->getRegions()) {
    for (Block *block : getBlocksSortedByDominance(region)) {
      auto ops = llvm::to_vector(llvm::make_pointer_range(*block));
      for (BlockArgument argument : block->getArguments()) {
        if (!carriesTensors || !isEncoded(argument.getType()))
          continue;
        const Tiling &tiling = stored.tilingOf(argument);
        Stored &tensor = adopt(argument);
        if (op == function && block->isEntryBlock())
          tensor.zeroPadded = tiling.zeroAtCalls;
      }
      for (Operation *nested : ops)
        if (failed(rewrite(nested)))
          return failure();
    }
  }
  // All their users have been visited, and `op` itself may be copied next.
  while (dead.size() > deadOutside)
    dead.pop_back_val()->erase();
  return success();
}

LogicalResult Materializer::run() {
  if (failed(rewriteRegions(function, /*carriesTensors=*/true)))
    return failure();

  auto convert = [&](TypeRange types) {
    return llvm::map_to_vector(types, [&](Type type) -> Type {
      return isEncoded(type) ? Type(tilings.at(type).type) : type;
    });
  };
  function.setType(builder.getFunctionType(convert(function.getArgumentTypes()),
                                           convert(function.getResultTypes())));
  return forEachEncodedType(
      function, [](RankedTensorType type, Operation *op) -> LogicalResult {
        return op->emitOpError("has the encoded type ")
               << type << " in a place where it cannot be materialized";
      });
}

LogicalResult stickler::materialize(func::FuncOp function,
                                    const Tilings &tilings) {
  return Materializer(function, tilings).run();
}
