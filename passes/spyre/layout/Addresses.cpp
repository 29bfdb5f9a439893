//===- Addresses.cpp - Which buffer a view is of --------------------------===//

#include "layout/Addresses.h"

#include "Adapter.h"
#include "bounds/Grid.h"
#include "bounds/Offset.h"
#include "layout/Markers.h"
#include "layout/Widths.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace stickler;

static bool isFunctionArgument(Value value) {
  return isa<BlockArgument>(value) && value.getParentBlock()->isEntryBlock() &&
         isa<FunctionOpInterface>(value.getParentBlock()->getParentOp());
}

static bool isAddition(Operation *op) {
  return isa_and_present<arith::AddIOp, arith::SubIOp, triton::AddPtrOp>(op);
}

/// The values that `address` may be, or be a cast of.
static SmallVector<Value> getSources(Value address) {
  Operation *op = address.getDefiningOp();
  if (isa_and_present<UnrealizedConversionCastOp, arith::IndexCastOp,
                      arith::IndexCastUIOp>(op))
    return op->getOperands();
  // An address counts elements, so their size must stay.
  if (auto cast = dyn_cast_if_present<triton::BitcastOp>(op);
      cast && isa<triton::PointerType>(cast.getType()) &&
      haveSameStep(cast.getSrc().getType(), cast.getType()))
    return {cast.getSrc()};
  if (auto select = dyn_cast_if_present<arith::SelectOp>(op))
    return {select.getTrueValue(), select.getFalseValue()};
  RegionBranchInverseSuccessorMapping inputs;
  if (auto branch = dyn_cast<RegionBranchOpInterface>(
          op ? op : address.getParentRegion()->getParentOp()))
    branch.getSuccessorInputOperandMapping(inputs);
  return llvm::map_to_vector(inputs.lookup(address),
                             [](OpOperand *source) { return source->get(); });
}

/// How much a term of a sum looks like a buffer's address.
static int getLikeness(Value term) {
  SetVector<Value> behind;
  behind.insert(term);
  int best = 0;
  for (size_t next = 0; next < behind.size() && next < kMaxDepth; ++next) {
    Value value = behind[next];
    if (isa<triton::PointerType>(value.getType()))
      return 3;
    if (!value.getType().isIndex() && !value.getType().isInteger(64))
      continue;
    if (isFunctionArgument(value) || getConstantIntValue(value))
      best = std::max(best, isFunctionArgument(value) ? 2 : 1);
    else if (isAddition(value.getDefiningOp()))
      behind.insert_range(value.getDefiningOp()->getOperands());
    else
      behind.insert_range(getSources(value));
  }
  return best;
}

Origin Origin::of(Value address) {
  Origin origin;
  llvm::SmallSetVector<Value, 4> behind;
  behind.insert(address);
  for (size_t next = 0; next < behind.size(); ++next) {
    Value value = behind[next];
    Operation *op = value.getDefiningOp();
    if (isFunctionArgument(value) || getConstantIntValue(value)) {
      origin.roots.insert(value);
    } else if (isAddition(op)) {
      bool isSecond =
          isa<arith::AddIOp>(op) &&
          getLikeness(op->getOperand(1)) > getLikeness(op->getOperand(0));
      behind.insert(op->getOperand(isSecond));
      origin.distances.push_back(op->getOperand(!isSecond));
      origin.isSum &= !isa<arith::SubIOp>(op);
    } else if (!isa_and_present<ub::PoisonOp>(op)) {
      SmallVector<Value> sources = getSources(value);
      if (sources.empty())
        return {};
      behind.insert_range(sources);
      origin.isSum &= sources.size() == 1;
    }
  }
  return origin;
}

void *stickler::getBufferKey(Value root) {
  return getAsOpFoldResult(root).getOpaqueValue();
}

bool stickler::varies(Value value, Operation *user) {
  SetVector<Value> behind;
  behind.insert(value);
  for (size_t next = 0; next < behind.size(); ++next) {
    Value part = behind[next];
    Operation *op = part.getDefiningOp();
    if (!op && !isFunctionArgument(part) &&
        part.getParentRegion()->getParentOp()->isAncestor(user))
      return true;
    if (!op)
      continue;
    if (getProgramAxis(part) ||
        (!isMemoryEffectFree(op) && op->getParentOfType<LoopLikeOpInterface>()))
      return true;
    op->walk(
        [&](Operation *each) { behind.insert_range(each->getOperands()); });
  }
  return false;
}
