//===- KtdpOps.cpp - The ktdp dialect and its views -----------------------===//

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
