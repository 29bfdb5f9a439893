//===- Offsets.cpp - Computes offsets in `index` --------------------------===//

#include "layout/Offsets.h"

#include "LayoutRules.h"
#include "bounds/Bounds.h"
#include "bounds/Grid.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

using namespace mlir;
using namespace stickler;

namespace {
/// Finds the integers that have the same value when computed in `index`.
class Exactness {
public:
  bool isExact(Value value, unsigned depth = 0);

private:
  bool decide(Value value, unsigned depth);
  bool neverWraps(Operation *op);

  Bounds bounds{triton::tts::getMaxPrograms()};
  DenseMap<Value, bool> known;
};
} // namespace

static bool fits(const Number &number, Type type) {
  unsigned width = type.getIntOrFloatBitWidth();
  return Number(APInt::getSignedMinValue(width)) <= number &&
         number <= Number(APInt::getSignedMaxValue(width));
}

/// For a cast from `index`, a sum, a difference or a product. Each is greatest
/// and least where its operands are.
bool Exactness::neverWraps(Operation *op) {
  std::optional<Interval> lhs = bounds.getRange(op->getOperands().front()),
                          rhs = bounds.getRange(op->getOperands().back());
  if (!lhs || !rhs)
    return false;
  for (const Number &a : {lhs->min, lhs->max})
    for (const Number &b : {rhs->min, rhs->max})
      if (!fits(isa<arith::AddIOp>(op)   ? a + b
                : isa<arith::SubIOp>(op) ? a - b
                : isa<arith::MulIOp>(op) ? a * b
                                         : a,
                op->getResult(0).getType()))
        return false;
  return true;
}

bool Exactness::decide(Value value, unsigned depth) {
  Operation *op = value.getDefiningOp();
  auto type = dyn_cast<IntegerType>(value.getType());
  if (!op || !type || type.getWidth() < 2 ||
      type.getWidth() > IndexType::kInternalStorageBitWidth)
    return false;
  if (getConstantIntValue(value) || getProgramAxis(value))
    return true;
  if (isa<arith::IndexCastOp>(op))
    return neverWraps(op);
  bool mayWrap = isa<arith::AddIOp, arith::SubIOp, arith::MulIOp>(op);
  return (mayWrap ||
          isa<arith::ExtSIOp, arith::DivSIOp, arith::RemSIOp,
              arith::CeilDivSIOp, arith::MinSIOp, arith::MaxSIOp>(op)) &&
         llvm::all_of(op->getOperands(),
                      [&](Value operand) { return isExact(operand, depth); }) &&
         (!mayWrap || neverWraps(op));
}

bool Exactness::isExact(Value value, unsigned depth) {
  if (auto it = known.find(value); it != known.end())
    return it->second;
  bool result = depth < kMaxDepth && decide(value, depth + 1);
  return known[value] = result;
}

using Lifted = DenseMap<Value, Value>;

static Value lift(ImplicitLocOpBuilder &b, Value value, Lifted &lifted,
                  unsigned depth = 0) {
  if (Value done = lifted.lookup(value))
    return done;
  Operation *op = value.getDefiningOp();
  Value result;
  if (std::optional<int64_t> constant = getConstantIntValue(value)) {
    result = arith::ConstantIndexOp::create(b, *constant);
  } else if (getProgramAxis(value) || depth == kMaxDepth) {
    result = arith::IndexCastOp::create(b, b.getIndexType(), value);
  } else if (isa<arith::IndexCastOp>(op)) {
    result = op->getOperand(0);
  } else if (isa<arith::ExtSIOp>(op)) {
    result = lift(b, op->getOperand(0), lifted, depth + 1);
  } else {
    OperationState state(op->getLoc(), op->getName());
    for (Value operand : op->getOperands())
      state.addOperands(lift(b, operand, lifted, depth + 1));
    state.addTypes(b.getIndexType());
    result = b.create(state)->getResult(0);
  }
  return lifted[value] = result;
}

void stickler::liftOffsets(ArrayRef<Operation *> casts) {
  Exactness exactness;
  auto liftable = llvm::filter_to_vector(casts, [&](Operation *cast) {
    Value source = cast->getOperand(0);
    return cast->getResult(0).getType().isIndex() &&
           !source.getDefiningOp<arith::ConstantOp>() &&
           !getProgramAxis(source) && exactness.isExact(source);
  });
  Lifted lifted;
  for (Operation *cast : liftable) {
    ImplicitLocOpBuilder b(cast->getLoc(), cast);
    lifted.clear();
    cast->getResult(0).replaceAllUsesWith(lift(b, cast->getOperand(0), lifted));
    cast->erase();
  }
}
