//===- three-op-opt.cpp - The driver of a fork with three ops -------------===//

#include "TritonOps.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<mlir::triton::TritonDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "tt with ThreeOp.td\n", registry));
}
