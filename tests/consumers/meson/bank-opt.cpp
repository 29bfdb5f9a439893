//===- bank-opt.cpp - A driver with one op --------------------------------===//

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

#include "BankDialect.h.inc"
#define GET_OP_CLASSES
#include "BankOps.h.inc"

#include "BankDialect.cpp.inc"
#define GET_OP_CLASSES
#include "BankOps.cpp.inc"

#include "BankVerifier.cpp.inc"

void bank::BankDialect::initialize() { addOperations<PlaceOp>(); }

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<bank::BankDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "bank-opt", registry));
}
