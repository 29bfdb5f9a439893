//===- Offsets.cpp - What is known of the offset of an access -------------===//

#include "Offsets.h"

#include "LayoutRules.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <numeric>

using namespace mlir;
using namespace stickler;

/// How many ops are followed back from an offset.
static constexpr unsigned kMaxDepth = 64;

Offset Offset::of(const Value &value) {
  return {getAffineDimExpr(0, value.getContext()), ValueRange(value), 1};
}

Value Offset::operandOf(AffineExpr dimOrSymbol) const {
  if (auto dim = dyn_cast<AffineDimExpr>(dimOrSymbol))
    return operands[dim.getPosition()];
  return operands[dimCount + cast<AffineSymbolExpr>(dimOrSymbol).getPosition()];
}

static bool isIntegerCast(Operation *op) {
  return isa<arith::IndexCastOp, arith::ExtSIOp>(op);
}

//===----------------------------------------------------------------------===//
// Alignment
//===----------------------------------------------------------------------===//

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
  if (isIntegerCast(op))
    return operand(0);
  if (isa<arith::AddIOp, arith::SubIOp, arith::MinSIOp, arith::MaxSIOp,
          arith::MinUIOp, arith::MaxUIOp, arith::RemSIOp>(op))
    return std::gcd(operand(0), operand(1));
  if (isa<arith::SelectOp>(op))
    return std::gcd(operand(1), operand(2));
  if (isa<arith::MulIOp>(op))
    return divisorOfProduct(operand(0), operand(1), width);
  if (isa<arith::ShLIOp>(op)) {
    int64_t shift = getConstantIntValue(op->getOperand(1)).value_or(0);
    int64_t factor = int64_t(1) << std::clamp<int64_t>(shift, 0, 62);
    return divisorOfProduct(operand(0), std::gcd(factor, width), width);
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
    auto hint = function.getArgAttrOfType<IntegerAttr>(argument.getArgNumber(),
                                                       "tt.divisibility");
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
  return std::gcd(divisor(loop.getTiedLoopInit(argument)->get(), width, depth),
                  divisor(step, width, depth));
}

//===----------------------------------------------------------------------===//
// Bounds
//===----------------------------------------------------------------------===//

namespace {
/// A constant plus multiples of induction variables. An analysis of ranges says
/// which offsets may occur; this form says which ones do.
class LinearForm {
public:
  /// Each adds `factor` times its argument, and returns whether it could.
  bool add(const Offset &offset, AffineExpr expr, int64_t factor);
  bool add(Value value, int64_t factor);

  int64_t constant = 0;
  llvm::SmallDenseMap<Operation *, int64_t> loops;

private:
  unsigned visited = 0;
};
} // namespace

static bool addProduct(int64_t &sum, int64_t a, int64_t b) {
  return !llvm::MulOverflow(a, b, a) && !llvm::AddOverflow(sum, a, sum);
}

bool LinearForm::add(const Offset &offset, AffineExpr expr, int64_t factor) {
  if (auto number = dyn_cast<AffineConstantExpr>(expr))
    return addProduct(constant, number.getValue(), factor);
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return add(offset.operandOf(expr), factor);
  if (expr.getKind() == AffineExprKind::Add)
    return add(offset, binary.getLHS(), factor) &&
           add(offset, binary.getRHS(), factor);
  auto scale = dyn_cast<AffineConstantExpr>(binary.getRHS());
  return expr.getKind() == AffineExprKind::Mul && scale &&
         !llvm::MulOverflow(factor, scale.getValue(), factor) &&
         add(offset, binary.getLHS(), factor);
}

bool LinearForm::add(Value value, int64_t factor) {
  if (std::optional<int64_t> number = getConstantIntValue(value))
    return addProduct(constant, *number, factor);
  if (scf::ForOp loop = scf::getForInductionVarOwner(value))
    return addProduct(loops[loop], 1, factor);
  Operation *op = value.getDefiningOp();
  if (!op || ++visited > kMaxDepth)
    return false;
  if (isIntegerCast(op))
    return add(op->getOperand(0), factor);
  auto addScaled = [&](unsigned i, std::optional<int64_t> scale) {
    int64_t product = 0;
    return scale && addProduct(product, factor, *scale) &&
           add(op->getOperand(i), product);
  };
  if (isa<arith::AddIOp, arith::SubIOp>(op))
    return addScaled(0, 1) && addScaled(1, isa<arith::AddIOp>(op) ? 1 : -1);
  if (!isa<arith::MulIOp>(op))
    return false;
  unsigned scale = getConstantIntValue(op->getOperand(1)) ? 1 : 0;
  return addScaled(1 - scale, getConstantIntValue(op->getOperand(scale)));
}

std::optional<int64_t> Offset::getConstant() const {
  LinearForm form;
  if (!form.add(*this, expr, 1) || !form.loops.empty())
    return std::nullopt;
  return form.constant;
}

/// The first and last value of the induction variable, if `op` is a loop that
/// is known to run.
static std::optional<std::pair<int64_t, int64_t>> iterations(Operation *op) {
  auto loop = dyn_cast_if_present<scf::ForOp>(op);
  if (!loop || loop.getUnsignedCmp())
    return std::nullopt;
  std::optional<int64_t> first = getConstantIntValue(loop.getLowerBound());
  std::optional<int64_t> stop = getConstantIntValue(loop.getUpperBound());
  std::optional<int64_t> step = getConstantIntValue(loop.getStep());
  int64_t span = 0;
  if (!first || !stop || !step || *step <= 0 ||
      llvm::SubOverflow(*stop, *first, span) || span <= 0)
    return std::nullopt;
  return std::pair(*first, *first + (span - 1) / *step * *step);
}

/// The least and the greatest value that `start` takes at `access`.
static std::optional<std::pair<int64_t, int64_t>>
attainedRange(Operation *access, const Offset &start) {
  LinearForm form;
  if (!form.add(start, start.expr, 1))
    return std::nullopt;
  int64_t least = form.constant, greatest = form.constant;
  for (Operation *op = access->getParentOp(); !form.loops.empty();
       op = op->getParentOp()) {
    auto values = iterations(op);
    if (!values)
      return std::nullopt;
    int64_t factor = form.loops.lookup(op);
    form.loops.erase(op);
    if (factor < 0)
      std::swap(values->first, values->second);
    if (!addProduct(least, values->first, factor) ||
        !addProduct(greatest, values->second, factor))
      return std::nullopt;
  }
  return std::pair(least, greatest);
}

LogicalResult stickler::verifyInside(Operation *access, unsigned dim,
                                     const Offset &start, int64_t block,
                                     int64_t size) {
  auto [first, last] =
      attainedRange(access, start)
          .value_or(std::pair(ShapedType::kDynamic, ShapedType::kDynamic));
  return triton::tts::verifyBlockInside(size, block, first, last, dim,
                                        [&] { return access->emitError(); });
}
