//===- Alignment.cpp - Proves that offsets start a stick ------------------===//

#include "bounds/Alignment.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <numeric>

using namespace mlir;
using namespace stickler;

/// What is left of `divisor` if `value` may have wrapped: a power of two. An
/// `index` is too wide for the offset of any tensor to wrap.
static int64_t afterWrapping(int64_t divisor, Value value) {
  auto type = dyn_cast<IntegerType>(value.getType());
  if (!type)
    return divisor;
  return std::gcd(divisor, int64_t(1) << std::min(type.getWidth(), 62U));
}

/// For a product of multiples of `a` and `b`, which divide `width`.
static int64_t divisorOfProduct(int64_t a, int64_t b, int64_t width) {
  return a * std::gcd(b, width / a);
}

int64_t Alignment::divisor(const Offset &offset, AffineExpr expr, int64_t width,
                           unsigned depth) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return std::gcd(constant.getValue() % width, width);
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return divisor(offset.operandOf(expr), width, depth);
  int64_t left = divisor(offset, binary.getLHS(), width, depth);
  int64_t right = divisor(offset, binary.getRHS(), width, depth);
  if (expr.getKind() == AffineExprKind::Mul)
    return divisorOfProduct(left, right, width);
  bool divides = expr.getKind() == AffineExprKind::FloorDiv ||
                 expr.getKind() == AffineExprKind::CeilDiv;
  return divides ? 1 : std::gcd(left, right);
}

int64_t Alignment::divisor(Value value, int64_t width, unsigned depth) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return std::gcd(*constant % width, width);
  if (auto it = known.find({value, width}); it != known.end())
    return it->second;
  if (depth == kMaxDepth)
    return 1;
  // The entry also ends a cycle through a loop.
  known[{value, width}] = 1;
  Operation *op = value.getDefiningOp();
  int64_t result =
      op ? divisorOfResult(op, width, depth + 1)
         : divisorOfArgument(cast<BlockArgument>(value), width, depth + 1);
  return known[{value, width}] = result;
}

int64_t Alignment::divisorOfResult(Operation *op, int64_t width,
                                   unsigned depth) {
  auto operand = [&](unsigned i) {
    return divisor(op->getOperand(i), width, depth);
  };
  auto wrapped = [&](int64_t exact) {
    return afterWrapping(exact, op->getResult(0));
  };
  if (isa<arith::ExtSIOp>(op))
    return operand(0);
  if (isa<arith::IndexCastOp, arith::TruncIOp>(op))
    return wrapped(operand(0));
  if (isa<arith::AddIOp, arith::SubIOp>(op))
    return wrapped(std::gcd(operand(0), operand(1)));
  if (isa<arith::MinSIOp, arith::MaxSIOp, arith::MinUIOp, arith::MaxUIOp,
          arith::RemSIOp>(op))
    return std::gcd(operand(0), operand(1));
  if (isa<arith::SelectOp>(op))
    return std::gcd(operand(1), operand(2));
  if (isa<arith::MulIOp>(op))
    return wrapped(divisorOfProduct(operand(0), operand(1), width));
  if (isa<arith::ShLIOp>(op)) {
    int64_t shift = getConstantIntValue(op->getOperand(1)).value_or(0);
    int64_t factor = int64_t(1) << std::clamp<int64_t>(shift, 0, 62);
    return wrapped(
        divisorOfProduct(operand(0), std::gcd(factor, width), width));
  }
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op)) {
    AffineMap map = apply.getAffineMap();
    return divisor({map.getResult(0), apply.getOperands(), map.getNumDims()},
                   map.getResult(0), width, depth);
  }
  return 1;
}

int64_t Alignment::divisorOfArgument(BlockArgument argument, int64_t width,
                                     unsigned depth) {
  Operation *owner = argument.getOwner()->getParentOp();
  if (auto function = dyn_cast<FunctionOpInterface>(owner);
      function && argument.getOwner()->isEntryBlock()) {
    IntegerAttr hint;
    for (StringRef name : {kTritonDivisibility, kDivisibility})
      if (!hint)
        hint = function.getArgAttrOfType<IntegerAttr>(argument.getArgNumber(),
                                                      name);
    int64_t promised = hint ? hint.getValue().trySExtValue().value_or(1) : 1;
    return promised > 0 ? std::gcd(promised, width) : 1;
  }
  auto loop = dyn_cast<scf::ForOp>(owner);
  if (!loop)
    return 1;
  if (argument == loop.getInductionVar())
    return std::gcd(divisor(loop.getLowerBound(), width, depth),
                    divisor(loop.getStep(), width, depth));

  // An offset that the loop carries and advances.
  auto next = loop.getTiedLoopYieldedValue(argument)
                  ->get()
                  .getDefiningOp<arith::AddIOp>();
  if (!next || !llvm::is_contained(next->getOperands(), argument))
    return 1;
  Value step = next.getLhs() == argument ? next.getRhs() : next.getLhs();
  return afterWrapping(
      std::gcd(divisor(loop.getTiedLoopInit(argument)->get(), width, depth),
               divisor(step, width, depth)),
      argument);
}
