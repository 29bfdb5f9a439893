//===- Elements.h - Single elements, held as their bits ---------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_ELEMENTS_H
#define STICKLER_PASSES_RUN_ELEMENTS_H

#include "mlir/IR/Types.h"

#include <optional>
#include <string>

namespace stickler::run {

/// Floats agree if `|actual - expected| <= absolute + relative * |expected|`.
/// What is not set has a default for each type.
struct Tolerance {
  std::optional<double> absolute, relative;
};

/// The bits of a scalar, or of a tensor's element. An `index` and a pointer
/// have 64.
unsigned getWidth(mlir::Type type);

/// Whether `type` is one of Triton's 8-bit floats.
bool isFp8(mlir::Type type);

/// A small value that is not zero, chosen by the bits of `random`.
uint64_t makeElement(mlir::Type type, uint64_t random);

/// What padding holds: NaN, or a large integer.
uint64_t getPoison(mlir::Type type);

bool isNaN(mlir::Type type, uint64_t bits);

/// Integers must be equal. Any NaN agrees with any other.
bool agree(mlir::Type type, uint64_t expected, uint64_t actual,
           const Tolerance &tolerance);

std::string formatElement(mlir::Type type, uint64_t bits);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_ELEMENTS_H
