//===- stickler-opt.cpp - Parses, verifies and transforms IR --------------===//

#include "KtdpOps.h"
#include "Passes.h"
#include "TTSOps.h"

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
  stickler::registerSpyrePasses();
  registry.insert<triton::TritonDialect, triton::tts::TTSDialect,
                  ktdp::KtdpDialect>();
  return asMainReturnCode(
      MlirOptMain(argc, argv, "Stickler's optimizer driver\n", registry));
}
