//===- Grid.cpp - The programs that run a kernel --------------------------===//

#include "bounds/Grid.h"

#include "Adapter.h"

using namespace mlir;

std::optional<SmallVector<int64_t, 3>> stickler::readGrid(Operation *function) {
  Attribute attribute = function->getDiscardableAttr(kGridAttrName);
  SmallVector<int64_t, 3> grid;
  if (auto dense = dyn_cast_if_present<DenseI64ArrayAttr>(attribute))
    grid.assign(dense.asArrayRef());
  if (auto array = dyn_cast_if_present<ArrayAttr>(attribute)) {
    for (Attribute element : array) {
      auto extent = dyn_cast<IntegerAttr>(element);
      grid.push_back(extent ? extent.getValue().trySExtValue().value_or(0) : 0);
    }
  }
  if (grid.empty() || *llvm::min_element(grid) < 1)
    return std::nullopt;
  return grid;
}

std::optional<unsigned> stickler::getProgramAxis(Value value) {
  if (auto id = value.getDefiningOp<triton::GetProgramIdOp>())
    return static_cast<unsigned>(id.getAxis());
  if (value.getDefiningOp<ktdp::GetComputeTileIdOp>())
    return cast<OpResult>(value).getResultNumber();
  return std::nullopt;
}
