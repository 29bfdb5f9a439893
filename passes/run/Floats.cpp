//===- Floats.cpp - Hands the host the conversions that LLVM lacks --------===//

#include "Lowering.h"

#include "Elements.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace stickler::run;

static llvm::RoundingMode convert(arith::RoundingMode mode) {
  switch (mode) {
  case arith::RoundingMode::to_nearest_even:
    return llvm::RoundingMode::NearestTiesToEven;
  case arith::RoundingMode::to_nearest_away:
    return llvm::RoundingMode::NearestTiesToAway;
  case arith::RoundingMode::downward:
    return llvm::RoundingMode::TowardNegative;
  case arith::RoundingMode::upward:
    return llvm::RoundingMode::TowardPositive;
  case arith::RoundingMode::toward_zero:
    return llvm::RoundingMode::TowardZero;
  }
  llvm_unreachable("unknown rounding mode");
}

void stickler::run::hookFloatConversions(ModuleOp module) {
  module.walk([](Operation *op) {
    if (!isa<arith::ExtFOp, arith::TruncFOp>(op))
      return;
    auto from = cast<FloatType>(op->getOperand(0).getType()),
         to = cast<FloatType>(op->getResult(0).getType());
    std::optional<arith::RoundingMode> rounding;
    if (auto narrowing = dyn_cast<arith::TruncFOp>(op))
      rounding = narrowing.getRoundingmode();
    if (!rounding && !isFp8(from) && !isFp8(to))
      return;

    ImplicitLocOpBuilder b(op->getLoc(), op);
    auto constant = [&](auto code) -> Value {
      return arith::ConstantIndexOp::create(b, llvm::to_underlying(code));
    };
    Value bits = arith::BitcastOp::create(b, b.getIntegerType(from.getWidth()),
                                          op->getOperand(0));
    bits =
        callHook(b, hook::convertFloat,
                 {arith::IndexCastUIOp::create(b, b.getIndexType(), bits),
                  constant(APFloat::SemanticsToEnum(from.getFloatSemantics())),
                  constant(APFloat::SemanticsToEnum(to.getFloatSemantics())),
                  constant(convert(rounding.value_or(
                      arith::RoundingMode::to_nearest_even)))});
    bits = arith::IndexCastOp::create(b, b.getIntegerType(to.getWidth()), bits);
    op->replaceAllUsesWith(arith::BitcastOp::create(b, to, bits));
    op->erase();
  });
}
