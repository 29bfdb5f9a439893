//===- Elements.cpp - Single elements, held as their bits -----------------===//

#include "Elements.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/Format.h"

#include <cmath>

using namespace mlir;
using namespace stickler::run;

unsigned stickler::run::getWidth(Type type) {
  Type element = getElementTypeOrSelf(type);
  return element.isIntOrFloat() ? element.getIntOrFloatBitWidth() : 64;
}

bool stickler::run::isFp8(Type type) {
  return isa<Float8E5M2Type, Float8E5M2FNUZType, Float8E4M3FNType,
             Float8E4M3FNUZType, Float8E4M3B11FNUZType>(type);
}

static double toDouble(FloatType type, uint64_t bits) {
  return APFloat(type.getFloatSemantics(), APInt(type.getWidth(), bits))
      .convertToDouble();
}

static uint64_t fromDouble(FloatType type, double value) {
  APFloat result(value);
  bool losesInfo;
  result.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                 &losesInfo);
  return result.bitcastToAPInt().getZExtValue();
}

/// Leaves room for a sum that is taken in another order.
static double getDefaultTolerance(Type type) {
  if (isFp8(type))
    return 0.25;
  if (type.isBF16())
    return 5e-2;
  if (type.isF16())
    return 1e-2;
  return type.isF32() ? 1e-4 : 1e-9;
}

uint64_t stickler::run::makeElement(Type type, uint64_t random) {
  bool isNegative = random & 1;
  if (type.isInteger(1))
    return isNegative;
  int64_t magnitude = static_cast<int64_t>((random >> 1) % 64) + 1;
  int64_t value =
      isNegative && !type.isUnsignedInteger() ? -magnitude : magnitude;
  // Floats of 16 bits hold these exactly, and no product of them grows.
  if (auto floatType = dyn_cast<FloatType>(type))
    return fromDouble(floatType, value / 64.0);
  return value;
}

uint64_t stickler::run::getPoison(Type type) {
  if (auto floatType = dyn_cast<FloatType>(type))
    return fromDouble(floatType, NAN);
  return 0x5b5b5b5b5b5b5b5b & llvm::maxUIntN(getWidth(type));
}

bool stickler::run::isNaN(Type type, uint64_t bits) {
  auto floatType = dyn_cast<FloatType>(type);
  return floatType && std::isnan(toDouble(floatType, bits));
}

bool stickler::run::agree(Type type, uint64_t expected, uint64_t actual,
                          const Tolerance &tolerance) {
  if (expected == actual)
    return true;
  auto floatType = dyn_cast<FloatType>(type);
  if (!floatType)
    return type.isInteger(1) && (expected & 1) == (actual & 1);
  double wanted = toDouble(floatType, expected);
  double got = toDouble(floatType, actual);
  if (!std::isfinite(wanted) || !std::isfinite(got))
    return std::isnan(wanted) && std::isnan(got);
  double fallback = getDefaultTolerance(type);
  return std::abs(got - wanted) <=
         tolerance.absolute.value_or(fallback) +
             tolerance.relative.value_or(fallback) * std::abs(wanted);
}

std::string stickler::run::formatElement(Type type, uint64_t bits) {
  std::string text;
  llvm::raw_string_ostream os(text);
  if (auto floatType = dyn_cast<FloatType>(type))
    os << llvm::format("%.*g", type.isF64() ? 17 : 9,
                       toDouble(floatType, bits));
  else if (type.isUnsignedInteger() || type.isInteger(1))
    os << bits;
  else
    os << llvm::SignExtend64(bits, getWidth(type));
  return text;
}
