//===- TTSOps.cpp - The tts dialect and its op ----------------------------===//

#include "TTSOps.h"

#include "LayoutRules.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::triton::tts;

#include "TTSDialect.cpp.inc"

#define GET_OP_CLASSES
#include "TTSOps.cpp.inc"

void TTSDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "TTSOps.cpp.inc"
      >();
}

LogicalResult TensorLayoutOp::verify() {
  return verifyTensorLayoutArrays(getPhysSrc(), getPhysOp(), getPhysArg(),
                                  getDesc().getType().getShape().size(),
                                  [&] { return emitError(); });
}
