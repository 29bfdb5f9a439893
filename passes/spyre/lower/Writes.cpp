//===- Writes.cpp - Which ops may change what a load has read -------------===//

#include "lower/Writes.h"

#include "layout/Markers.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

bool stickler::isDescriptorAccess(Operation *op) {
  return isa<DescriptorLoadOp, DescriptorStoreOp, DescriptorGatherOp,
             DescriptorScatterOp>(op);
}

MakeTensorDescOp stickler::descriptorOf(Operation *access) {
  return access->getOperand(0).getDefiningOp<MakeTensorDescOp>();
}

Writes::Writes(Operation *root, bool areApart) : areApart(areApart) {
  root->walk([&](CallOpInterface call) {
    if (auto callee = dyn_cast<SymbolRefAttr>(call.getCallableForCallee()))
      called.insert(callee.getLeafReference());
  });
  root->walk([&](Operation *op) {
    size_t position = positions.size();
    positions[op] = position;
    // The ops inside a region speak for it.
    if (!isLayoutMarker(op) &&
        !op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() &&
        (!isa<MemoryEffectOpInterface>(op) ||
         hasEffect<MemoryEffects::Write>(op)))
      all[position] = byArgument[getKernelArgument(op)][position] = op;
  });
}

Value Writes::getKernelArgument(Operation *access) const {
  if (!areApart || !isDescriptorAccess(access) || !descriptorOf(access))
    return nullptr;
  auto base = dyn_cast<BlockArgument>(descriptorOf(access).getBase());
  if (!base || !base.getOwner()->isEntryBlock())
    return nullptr;
  auto function = dyn_cast<FunctionOpInterface>(base.getOwner()->getParentOp());
  return function && !called.contains(function.getName()) ? base : nullptr;
}

Operation *Writes::findBetween(Operation *load, Operation *access) {
  Operation *last = load->getBlock()->findAncestorOpInBlock(*access);
  if (!last)
    return access;
  auto findIn = [&](const InOrder &writes) {
    auto it = writes.upper_bound(positions.at(load));
    return it != writes.end() && it->first <= positions.at(last) ? it->second
                                                                 : nullptr;
  };
  Value argument = getKernelArgument(load);
  if (!argument)
    return findIn(all);
  Operation *write = findIn(byArgument[argument]);
  return write ? write : findIn(byArgument[nullptr]);
}
