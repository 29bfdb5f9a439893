//===- KtdpOps.cpp - The ktdp dialect and its simple ops ------------------===//

#include "KtdpOps.h"

#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace mlir::ktdp;

#include "KtdpDialect.cpp.inc"

#define GET_OP_CLASSES
#include "KtdpOps.cpp.inc"

void KtdpDialect::initialize() {
  registerTypes();
  addOperations<
#define GET_OP_LIST
#include "KtdpOps.cpp.inc"
      >();
}

LogicalResult ConstructMemoryViewOp::verify() {
  unsigned rank = getType().getRank();
  if (failed(verifyListOfOperandsOrIntegers(*this, "size", rank,
                                            getStaticSizes(), getSizes())))
    return failure();
  return verifyListOfOperandsOrIntegers(*this, "stride", rank,
                                        getStaticStrides(), getStrides());
}

static LogicalResult verifyData(Operation *op, RankedTensorType data,
                                AccessTileType tile) {
  if (data.getShape() != tile.getShape())
    return op->emitOpError() << "data tile shape must match access tile shape";
  return success();
}

LogicalResult LoadOp::verify() {
  return verifyData(*this, getType(), getAccessTile().getType());
}

LogicalResult StoreOp::verify() {
  return verifyData(*this, getDataTile().getType(), getAccessTile().getType());
}

LogicalResult GetComputeTileIdOp::verify() {
  if (getNumResults() == 0)
    return emitOpError() << "needs at least one result";
  return success();
}
