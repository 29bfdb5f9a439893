//===- tile-opt.cpp - A driver with one op --------------------------------===//

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

#include "TileDialect.h.inc"
#define GET_OP_CLASSES
#include "TileOps.h.inc"

#include "TileDialect.cpp.inc"
#define GET_OP_CLASSES
#include "TileOps.cpp.inc"

#include "TileVerifier.cpp.inc"

void tile::TileDialect::initialize() { addOperations<SplitOp>(); }

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<tile::TileDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "tile-opt", registry));
}
