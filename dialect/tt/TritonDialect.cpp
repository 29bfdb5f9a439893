//===- TritonDialect.cpp - Registers the tt dialect -----------------------===//

#include "TritonOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Builders.h"

#include "TritonDialect.cpp.inc"
#include "TritonEnums.cpp.inc"

#define GET_OP_CLASSES
#include "TritonOps.cpp.inc"

void mlir::triton::TritonDialect::initialize() {
  registerTypes();
  addOperations<
#define GET_OP_LIST
#include "TritonOps.cpp.inc"
      >();
}

mlir::Operation *mlir::triton::TritonDialect::materializeConstant(
    OpBuilder &builder, Attribute value, Type type, Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}
