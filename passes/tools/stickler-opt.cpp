//===- stickler-opt.cpp - Parses, verifies and transforms IR --------------===//

#include "Families.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

using namespace mlir;

int main(int argc, char **argv) {
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerAllPasses();
  stickler::registerFamilies(registry);
  return asMainReturnCode(
      MlirOptMain(argc, argv, "Stickler's optimizer driver\n", registry));
}
