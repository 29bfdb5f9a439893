//===- IreeFamily.cpp - What the tools register ---------------------------===//

#include "IreeFamily.h"

void stickler::registerIreeFamily(mlir::DialectRegistry &registry) {}
