//===- Families.cpp - What both drivers register --------------------------===//

#include "Families.h"

#include "IreeFamily.h"
#include "KtdpOps.h"
#include "Passes.h"
#include "TTSOps.h"
#include "TritonFamily.h"

using namespace mlir;

void stickler::registerFamilies(DialectRegistry &registry) {
  registry.insert<triton::TritonDialect, triton::tts::TTSDialect,
                  ktdp::KtdpDialect>();
  registerSpyrePasses();
  registerTritonFamily(registry);
  registerIreeFamily(registry);
}
