//===- PointerOps.cpp - Verifies the ops on pointers ----------------------===//

#include "TritonOps.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::triton;

LogicalResult AddPtrOp::verify() {
  if (getMaskType(getOffset().getType()) != getMaskType(getType()))
    return emitOpError() << "needs one offset for each pointer, in the same "
                            "shape and layout, but got "
                         << getOffset().getType() << " for " << getType();
  return success();
}

LogicalResult LoadOp::verify() {
  if (getOther() && !getMask())
    return emitOpError() << "has a value for masked elements, but no mask";
  return success();
}

void LoadOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Read::get());
  // That keeps a volatile load from being merged, moved or removed.
  if (getIsVolatile())
    effects.emplace_back(MemoryEffects::Write::get());
}

LogicalResult AtomicRMWOp::verify() {
  Type element = getElementTypeOrSelf(getType());
  RMWOp kind = getAtomicRmwOp();
  if (kind == RMWOp::Exchange ? element.isIntOrFloat()
      : kind == RMWOp::FAdd   ? isa<FloatType>(element)
                              : element.isSignlessInteger())
    return success();
  return emitOpError() << "cannot apply " << stringifyRMWOp(kind) << " to "
                       << element;
}

LogicalResult BitcastOp::verify() {
  Type from = getElementTypeOrSelf(getSrc()), to = getElementTypeOrSelf(*this);
  auto fromPointer = dyn_cast<PointerType>(from);
  auto toPointer = dyn_cast<PointerType>(to);
  if (fromPointer && !toPointer)
    return emitOpError() << "Cannot bitcast pointer to non-pointer type";
  if (!fromPointer && toPointer)
    return emitOpError() << "Cannot bitcast non-pointer to pointer type";
  if (fromPointer &&
      fromPointer.getAddressSpace() != toPointer.getAddressSpace())
    return emitOpError() << "Cannot bitcast pointer between different address "
                            "spaces";
  if (getNumberBits(from) != getNumberBits(to))
    return emitOpError() << "Cannot bitcast data-type of size "
                         << getNumberBits(from) << " to data-type of size "
                         << getNumberBits(to);
  if (getMaskType(getSrc().getType()) != getMaskType(getType()))
    return emitOpError() << "keeps the shape and layout, so it cannot make "
                         << getType() << " of " << getSrc().getType();
  return success();
}
