//===- Elementwise.cpp - The tt ops on each element to arith and math -----===//

#include "lower/Compute.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace stickler;

/// A scalar or tensor of `element`, as `like` is one.
static Type withElement(Type like, Type element) {
  auto tensor = dyn_cast<ShapedType>(like);
  return tensor ? tensor.clone(element) : element;
}

static Value makeConstant(ImplicitLocOpBuilder &b, Type type, double number) {
  TypedAttr value = b.getFloatAttr(getElementTypeOrSelf(type), number);
  if (auto tensor = dyn_cast<ShapedType>(type))
    value = DenseElementsAttr::get(tensor, value);
  return arith::ConstantOp::create(b, value);
}

static Value clampKeepingNaN(ImplicitLocOpBuilder &b, Value x, Value min,
                             Value max) {
  return arith::MinimumFOp::create(b, arith::MaximumFOp::create(b, x, min),
                                   max);
}

Values stickler::lower(ImplicitLocOpBuilder &b, triton::FpToFpOp op) {
  Value x = op.getSrc();
  auto from = cast<FloatType>(getElementTypeOrSelf(x)),
       to = cast<FloatType>(getElementTypeOrSelf(op.getType()));
  if (from == to)
    return {x};
  if (from.getWidth() < to.getWidth())
    return {arith::ExtFOp::create(b, op.getType(), x)};
  if (from.getWidth() < 32)
    x = arith::ExtFOp::create(b, withElement(x.getType(), b.getF32Type()), x);
  if (to.getWidth() <= 8) {
    double largest =
        APFloat::getLargest(to.getFloatSemantics()).convertToDouble();
    Value min = makeConstant(b, x.getType(), -largest);
    x = clampKeepingNaN(b, x, min, makeConstant(b, x.getType(), largest));
  }
  auto narrowed = arith::TruncFOp::create(b, op.getType(), x);
  if (op.getRounding() == triton::RoundingMode::RTZ)
    narrowed.setRoundingmode(arith::RoundingMode::toward_zero);
  return {narrowed};
}

Values stickler::lower(ImplicitLocOpBuilder &b, triton::ClampFOp op) {
  if (op.getPropagateNan() == triton::PropagateNan::All)
    return {clampKeepingNaN(b, op.getX(), op.getMin(), op.getMax())};
  return {arith::MinNumFOp::create(
      b, arith::MaxNumFOp::create(b, op.getX(), op.getMin()), op.getMax())};
}

Values stickler::lower(ImplicitLocOpBuilder &b, triton::PreciseSqrtOp op) {
  return {math::SqrtOp::create(b, op.getX())};
}

Values stickler::lower(ImplicitLocOpBuilder &b, triton::PreciseDivFOp op) {
  return {arith::DivFOp::create(b, op.getX(), op.getY())};
}

Values stickler::lower(ImplicitLocOpBuilder &b, triton::MulhiUIOp op) {
  return {arith::MulUIExtendedOp::create(b, op.getX(), op.getY()).getHigh()};
}

//===----------------------------------------------------------------------===//
// libdevice
//===----------------------------------------------------------------------===//

namespace {
struct Function {
  /// The op that computes it.
  std::string op;
  /// For the operands and then the result: `f` for the one float type, and `i`
  /// for an integer.
  StringRef signature;
  /// For a test, how it compares what `op` gives with infinity.
  std::optional<arith::CmpFPredicate> test = std::nullopt;
};
} // namespace

/// `name` is as in C, for a `double`.
static std::optional<Function> lookUp(StringRef name) {
  static constexpr StringLiteral kNamedAlike[] = {
      "acos",  "acosh", "asin", "asinh", "atan",  "atanh", "cbrt",
      "ceil",  "cos",   "cosh", "erf",   "erfc",  "exp",   "exp2",
      "expm1", "floor", "log",  "log10", "log1p", "log2",  "round",
      "rsqrt", "sin",   "sinh", "sqrt",  "tan",   "tanh",  "trunc"};
  if (llvm::is_contained(kNamedAlike, name))
    return Function{("math." + name).str(), "ff"};
  using enum arith::CmpFPredicate;
  return llvm::StringSwitch<std::optional<Function>>(name)
      .Case("fabs", Function{"math.absf", "ff"})
      .Cases({"rint", "nearbyint"}, Function{"math.roundeven", "ff"})
      .Cases({"fsqrt_rn", "dsqrt_rn"}, Function{"math.sqrt", "ff"})
      .Case("frsqrt_rn", Function{"math.rsqrt", "ff"})
      .Case("atan2", Function{"math.atan2", "fff"})
      .Case("copysign", Function{"math.copysign", "fff"})
      .Case("pow", Function{"math.powf", "fff"})
      .Cases({"fdivide", "fdiv_rn", "ddiv_rn"}, Function{"arith.divf", "fff"})
      .Case("fmod", Function{"arith.remf", "fff"})
      .Case("fmax", Function{"arith.maxnumf", "fff"})
      .Case("fmin", Function{"arith.minnumf", "fff"})
      .Cases({"fma", "fma_rn", "fmaf_rn"}, Function{"math.fma", "ffff"})
      .Case("powi", Function{"math.fpowi", "fif"})
      .Cases({"llrint", "float2int_rn"}, Function{"math.roundeven", "fi"})
      .Case("llround", Function{"math.round", "fi"})
      .Cases({"isnan", "isnand"}, Function{"math.absf", "fi", UNO})
      .Cases({"isinf", "isinfd"}, Function{"math.absf", "fi", OEQ})
      .Cases({"finite", "isfinited"}, Function{"math.absf", "fi", ONE})
      .Default(std::nullopt);
}

static std::optional<Function> findFunction(StringRef symbol) {
  if (!symbol.consume_front("__nv_"))
    return std::nullopt;
  symbol.consume_front("fast_");
  if (std::optional<Function> function = lookUp(symbol))
    return function;
  return symbol.consume_back("f") ? lookUp(symbol) : std::nullopt;
}

static bool hasSignature(Operation *op, StringRef signature) {
  SmallVector<Type> types(op->getOperandTypes());
  types.push_back(op->getResult(0).getType());
  return llvm::equal(types, signature, [&](Type type, char kind) {
    Type element = getElementTypeOrSelf(type);
    return kind == 'f'
               ? type == types.front() && isa<FloatType>(element)
               : type == withElement(types.front(), element) &&
                     element.isSignlessInteger() && !element.isInteger(1);
  });
}

FailureOr<Values> stickler::lower(ImplicitLocOpBuilder &b,
                                  triton::ExternElementwiseOp op) {
  std::optional<Function> function = findFunction(op.getSymbol());
  if (!function)
    return emitError(op.getLoc())
           << "tt.extern_elementwise: the function '" << op.getSymbol()
           << "' is not supported; write it with Triton's own math";
  if (!hasSignature(op, function->signature))
    return emitError(op.getLoc())
           << "tt.extern_elementwise: the function '" << op.getSymbol()
           << "' does not have these types";

  Type type = op.getSrcs().front().getType();
  Value result =
      b.create(OperationState(op.getLoc(), function->op, op.getSrcs(), type))
          ->getResult(0);
  if (function->test)
    result = arith::ExtUIOp::create(
        b, op.getType(),
        arith::CmpFOp::create(b, *function->test, result,
                              makeConstant(b, type, INFINITY)));
  else if (type != op.getType())
    result = arith::FPToSIOp::create(b, op.getType(), result);
  return Values{result};
}
