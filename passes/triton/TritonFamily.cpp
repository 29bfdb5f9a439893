//===- TritonFamily.cpp - What the tools register -------------------------===//

#include "TritonFamily.h"

void stickler::registerTritonFamily(mlir::DialectRegistry &registry) {}
