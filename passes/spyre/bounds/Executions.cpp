//===- Executions.cpp - The integers that an op can see -------------------===//

#include "bounds/Executions.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace stickler;
using Predicate = arith::CmpIPredicate;

/// How many of the regions around an op are looked at.
static constexpr unsigned kMaxRegions = 16;
/// How many cases one condition may have.
static constexpr size_t kMaxCases = 8;

static Number powerOfTwo(unsigned exponent) {
  return Number(APInt::getOneBitSet(exponent + 2, exponent));
}

static unsigned getWidth(Value value) {
  return ConstantIntRanges::getStorageBitwidth(value.getType());
}

static Interval getSignedInterval(unsigned width) {
  Number half = powerOfTwo(width) / 2;
  return {-half, std::max(half - 1, Number(0))};
}

static std::optional<Number> getConstant(Value value) {
  if (APInt number; matchPattern(value, m_ConstantInt(&number)))
    return Number(number);
  return std::nullopt;
}

/// The value that `value` is a constant away from, and that constant.
static std::pair<Value, Number> getAdvance(Value value, unsigned &budget) {
  Number distance(0);
  while (budget > 0) {
    --budget;
    Operation *op = value.getDefiningOp();
    if (isa_and_present<arith::AddIOp, arith::SubIOp>(op)) {
      bool adds = isa<arith::AddIOp>(op);
      unsigned side = adds && getConstant(op->getOperand(0)) ? 0 : 1;
      std::optional<Number> step = getConstant(op->getOperand(side));
      if (!step)
        break;
      distance += adds ? *step : -*step;
      value = op->getOperand(1 - side);
    } else if (auto loop = dyn_cast_if_present<scf::ForOp>(op)) {
      unsigned i = cast<OpResult>(value).getResultNumber();
      std::optional<APInt> trips = loop.getStaticTripCount();
      auto [from, step] = getAdvance(loop.getYieldedValues()[i], budget);
      if (!trips || from != loop.getRegionIterArg(i))
        break;
      distance += step * Number(trips->zext(trips->getBitWidth() + 1));
      value = loop.getInitArgs()[i];
    } else if (auto loop = dyn_cast<scf::WhileOp>(
                   value.getParentRegion()->getParentOp());
               !op && loop && value.getParentRegion() == &loop.getAfter()) {
      value = loop.getConditionOp()
                  .getArgs()[cast<BlockArgument>(value).getArgNumber()];
    } else {
      break;
    }
  }
  return {value, distance};
}

/// How much each iteration adds to an argument that a loop carries.
static std::optional<Number> getStep(BlockArgument argument) {
  auto loop = cast<LoopLikeOpInterface>(argument.getOwner()->getParentOp());
  OpOperand *next = loop.getTiedLoopYieldedValue(argument);
  if (!next)
    return std::nullopt;
  unsigned budget = kMaxDepth;
  auto [from, step] = getAdvance(next->get(), budget);
  return from == argument ? std::optional(step) : std::nullopt;
}

//===----------------------------------------------------------------------===//
// What holds in a region
//===----------------------------------------------------------------------===//

Executions::Executions(Operation *op, Ranges ranges) : ranges(ranges) {
  SmallVector<Region *> regions;
  for (; op->getParentOp() && regions.size() < kMaxRegions &&
         !isa<FunctionOpInterface>(op->getParentOp());
       op = op->getParentOp())
    regions.push_back(op->getParentRegion());
  for (Region *region : llvm::reverse(regions)) {
    budget = kMaxDepth;
    enter(*region);
  }
}

std::vector<Term> Executions::getCounters(Region *region) const {
  std::vector<Term> found;
  for (const auto &[loop, counter] : counters)
    if (loop->isAncestor(region->getParentOp()))
      found.push_back(counter);
  return found;
}

void Executions::enter(Region &region) {
  Operation *op = region.getParentOp();
  if (auto branch = dyn_cast<scf::IfOp>(op))
    return require(
        getCases(branch.getCondition(), &region == &branch.getThenRegion()));
  if (auto loop = dyn_cast<scf::ForOp>(op); loop && !loop.getUnsignedCmp())
    return enterFor(loop);
  if (auto loop = dyn_cast<scf::WhileOp>(op)) {
    enterWhile(loop);
    if (&region == &loop.getAfter())
      require(getCases(loop.getConditionOp().getCondition(), true));
    return;
  }
  for (const Term &counter : getCounters(&region))
    doubt(counter);
}

void Executions::enterFor(Operation *op) {
  auto loop = cast<scf::ForOp>(op);
  Term first = read(loop.getLowerBound()), stop = read(loop.getUpperBound()),
       step = read(loop.getStep());
  bool isCounted = step.isConstant() && step.constant > 0;
  Number span = std::max(getInterval(stop - first - 1).max, Number(0));
  Term counter = addVariable(
      {Number(0), isCounted ? span / step.constant : span}, isCounted);
  counters.try_emplace(op, counter);
  Value variable = loop.getInductionVar();
  Term index = isCounted ? first + counter * step.constant
                         : readUnknown(variable, Number(1));
  terms.try_emplace(variable, index);
  require({{index - first, stop - index - 1}});
}

/// A loop is counted if it only tests a carried value against a fixed bound,
/// which that value approaches and cannot wrap past.
void Executions::enterWhile(Operation *op) {
  auto loop = cast<scf::WhileOp>(op);
  Term counter = addVariable({Number(0), powerOfTwo(64)}, /*isExact=*/true);
  counters.try_emplace(op, counter);
  auto test =
      loop.getConditionOp().getCondition().getDefiningOp<arith::CmpIOp>();
  std::optional<Number> step;
  if (test && llvm::is_contained(loop.getBeforeArguments(), test.getLhs()) &&
      (loop.isDefinedOutsideOfLoop(test.getRhs()) ||
       getConstant(test.getRhs())))
    step = getStep(cast<BlockArgument>(test.getLhs()));
  if (!step || *step == 0)
    return doubt(counter);

  Number sign(*step > 0 ? 1 : -1);
  Predicate before = *step > 0 ? Predicate::slt : Predicate::sgt,
            until = *step > 0 ? Predicate::sle : Predicate::sge;
  Term last =
      read(test.getRhs()) - (test.getPredicate() == before ? sign : Number(0));
  if (!llvm::is_contained({before, until}, test.getPredicate()) ||
      !isWithin(last + *step, getSignedInterval(getWidth(test.getLhs()))))
    return doubt(counter);
  Term previous =
      read(loop.getTiedLoopInit(cast<BlockArgument>(test.getLhs()))->get()) +
      (counter - 1) * *step;
  require({{-counter}, {(last - previous) * sign}});
}

Cases Executions::compare(Operation *op, bool truth) {
  auto test = cast<arith::CmpIOp>(op);
  Predicate predicate =
      truth ? test.getPredicate() : arith::invertPredicate(test.getPredicate());
  bool isUnsigned = llvm::is_contained(
      {Predicate::ult, Predicate::ule, Predicate::ugt, Predicate::uge},
      predicate);
  Term lhs = isUnsigned ? readUnsigned(test.getLhs()) : read(test.getLhs());
  Term excess =
      lhs - (isUnsigned ? readUnsigned(test.getRhs()) : read(test.getRhs()));
  switch (predicate) {
  case Predicate::eq:
    return {{excess, -excess}};
  case Predicate::ne:
    return {{excess - 1}, {-excess - 1}};
  case Predicate::slt:
  case Predicate::ult:
    return {{-excess - 1}};
  case Predicate::sle:
  case Predicate::ule:
    return {{-excess}};
  case Predicate::sgt:
  case Predicate::ugt:
    return {{excess - 1}};
  case Predicate::sge:
  case Predicate::uge:
    return {{excess}};
  }
  llvm_unreachable("unknown predicate");
}

Cases Executions::getCases(Value condition, bool truth) {
  Operation *op = condition.getDefiningOp();
  if (op && budget > 0) {
    --budget;
    if (isa<arith::CmpIOp>(op))
      return compare(op, truth);
    if (isa<arith::XOrIOp>(op) && matchPattern(op->getOperand(1), m_One()))
      return getCases(op->getOperand(0), !truth);
    if (isa<arith::AndIOp, arith::OrIOp>(op)) {
      Cases lhs = getCases(op->getOperand(0), truth),
            rhs = getCases(op->getOperand(1), truth);
      Cases cases =
          isa<arith::AndIOp>(op) == truth ? both(lhs, rhs) : either(lhs, rhs);
      if (cases.size() <= kMaxCases)
        return cases;
    }
  }
  // As a signed number, true is -1.
  Term flag = read(condition);
  return {{truth ? -flag - 1 : flag}};
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

bool Executions::isWithin(const Term &term, const Interval &limits) const {
  return !admits({-term + limits.min - 1}) && !admits({term - limits.max - 1});
}

Term Executions::choose(const Cases &when, const Term &value,
                        const Cases &otherwise, const Term &other) {
  Interval first = getInterval(value), second = getInterval(other);
  Term result = addVariable(
      {std::min(first.min, second.min), std::max(first.max, second.max)},
      /*isExact=*/true);
  require(either(both(when, {{result - value, value - result}}),
                 both(otherwise, {{result - other, other - result}})));
  return result;
}

Term Executions::divideDown(const Term &dividend, const Number &divisor) {
  auto [min, max] = getInterval(dividend);
  Term quotient = addVariable({floorDiv(min, divisor), floorDiv(max, divisor)},
                              /*isExact=*/true);
  Term rest = dividend - quotient * divisor;
  require({{rest, -rest + divisor - 1}});
  return quotient;
}

Term Executions::evaluate(AffineExpr expr,
                          function_ref<Term(AffineExpr)> getLeaf) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return getLeaf(expr);
  Term lhs = evaluate(binary.getLHS(), getLeaf),
       rhs = evaluate(binary.getRHS(), getLeaf);
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Add)
    return lhs + rhs;
  if (kind == AffineExprKind::Mul && rhs.isConstant())
    return lhs * rhs.constant;
  if (kind == AffineExprKind::Mul || !rhs.isConstant() || rhs.constant < 1) {
    Term unknown = addVariable(getSignedInterval(64), /*isExact=*/false);
    link(unknown, lhs);
    link(unknown, rhs);
    return unknown;
  }
  if (kind == AffineExprKind::CeilDiv)
    return -divideDown(-lhs, rhs.constant);
  Term quotient = divideDown(lhs, rhs.constant);
  return kind == AffineExprKind::Mod ? lhs - quotient * rhs.constant : quotient;
}

Term Executions::readUnknown(Value value, const Number &divisor) {
  auto divide = [&](const Interval &whole) {
    return Interval{ceilDiv(whole.min, divisor), floorDiv(whole.max, divisor)};
  };
  Interval ofType = getSignedInterval(getWidth(value));
  Interval interval = divide(ranges(value).value_or(ofType));
  // A value that is never computed must not make the set empty.
  if (interval.min > interval.max)
    interval = divide(ofType);
  Term unknown = addVariable(interval, /*isExact=*/false);
  for (const Term &counter : getCounters(value.getParentRegion()))
    link(unknown, counter);
  return unknown * divisor;
}

std::optional<Term> Executions::readArgument(BlockArgument argument) {
  Operation *owner = argument.getOwner()->getParentOp();
  auto it = counters.find(owner);
  if (it == counters.end())
    return std::nullopt;
  Term counter = it->second;
  if (auto loop = dyn_cast<scf::WhileOp>(owner);
      loop && argument.getOwner() == loop.getAfterBody())
    return read(loop.getConditionOp().getArgs()[argument.getArgNumber()]);
  std::optional<Number> step = getStep(argument);
  if (!step)
    return std::nullopt;
  return read(cast<LoopLikeOpInterface>(owner)
                  .getTiedLoopInit(argument)
                  ->get()) +
         counter * *step;
}

std::optional<Term> Executions::readDivision(Operation *op) {
  Term divisor = read(op->getOperand(1));
  if (!divisor.isConstant() || divisor.constant < 1)
    return std::nullopt;
  Term dividend = isa<arith::DivUIOp, arith::RemUIOp>(op)
                      ? readUnsigned(op->getOperand(0))
                      : read(op->getOperand(0));
  // A negative quotient is rounded up.
  Term rounded = dividend;
  if (admits({-dividend - 1}))
    rounded = choose({{dividend}}, dividend, {{-dividend - 1}},
                     dividend + divisor - 1);
  Term quotient = divideDown(rounded, divisor.constant);
  if (isa<arith::RemSIOp, arith::RemUIOp>(op))
    return dividend - quotient * divisor.constant;
  return quotient;
}

std::optional<Term> Executions::readResult(OpResult result) {
  Operation *op = result.getOwner();
  auto chooseBy = [&](Value condition, Value value, Value other) {
    Cases when = getCases(condition, true),
          otherwise = getCases(condition, false);
    Term first = read(value);
    return choose(when, first, otherwise, read(other));
  };
  if (isa<arith::IndexCastOp, arith::ExtSIOp, arith::TruncIOp>(op))
    return read(op->getOperand(0));
  if (isa<arith::IndexCastUIOp, arith::ExtUIOp>(op))
    return readUnsigned(op->getOperand(0));
  if (isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp>(op))
    return readDivision(op);
  if (auto select = dyn_cast<arith::SelectOp>(op))
    return chooseBy(select.getCondition(), select.getTrueValue(),
                    select.getFalseValue());
  if (auto branch = dyn_cast<scf::IfOp>(op))
    return chooseBy(branch.getCondition(),
                    branch.thenYield().getOperand(result.getResultNumber()),
                    branch.elseYield().getOperand(result.getResultNumber()));
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op)) {
    AffineMap map = apply.getAffineMap();
    Offset offset{map.getResult(0), apply.getOperands(), map.getNumDims()};
    return evaluate(offset.expr, [&](AffineExpr leaf) {
      return read(offset.operandOf(leaf));
    });
  }
  if (isa<scf::ForOp>(op)) {
    auto [from, distance] = getAdvance(result, budget);
    return from == result ? std::nullopt : std::optional(read(from) + distance);
  }
  if (!isa<arith::AddIOp, arith::SubIOp, arith::MulIOp, arith::ShLIOp,
           arith::MinSIOp, arith::MaxSIOp>(op))
    return std::nullopt;

  Term lhs = read(op->getOperand(0)), rhs = read(op->getOperand(1));
  if (isa<arith::AddIOp>(op))
    return lhs + rhs;
  if (isa<arith::SubIOp>(op))
    return lhs - rhs;
  if (isa<arith::MinSIOp>(op))
    return choose({{rhs - lhs}}, lhs, {{lhs - rhs - 1}}, rhs);
  if (isa<arith::MaxSIOp>(op))
    return choose({{lhs - rhs}}, lhs, {{rhs - lhs - 1}}, rhs);
  if (isa<arith::MulIOp>(op) && (lhs.isConstant() || rhs.isConstant()))
    return lhs.isConstant() ? rhs * lhs.constant : lhs * rhs.constant;
  if (rhs.isConstant() && rhs.constant >= 0 && rhs.constant < getWidth(result))
    return lhs * powerOfTwo(static_cast<int64_t>(rhs.constant));
  return std::nullopt;
}

Term Executions::read(Value value) {
  if (std::optional<Number> constant = getConstant(value))
    return *constant;
  if (auto it = terms.find(value); it != terms.end())
    return it->second;
  std::optional<Term> term;
  if (budget > 0) {
    --budget;
    auto result = dyn_cast<OpResult>(value);
    term =
        result ? readResult(result) : readArgument(cast<BlockArgument>(value));
  }
  if (!term) {
    term = readUnknown(value, Number(1));
  } else if (!isWithin(*term, getSignedInterval(getWidth(value)))) {
    // Wrapping keeps the low bits.
    Number divisor = gcd(abs(term->constant), powerOfTwo(getWidth(value)));
    for (const Number &factor : llvm::make_second_range(term->factors))
      divisor = gcd(divisor, abs(factor));
    term = readUnknown(value, divisor);
  }
  terms.try_emplace(value, *term);
  return *term;
}

Term Executions::readUnsigned(Value value) {
  Term term = read(value);
  if (!admits({-term - 1}))
    return term;
  return choose({{term}}, term, {{-term - 1}},
                term + powerOfTwo(getWidth(value)));
}

Term Executions::get(Value value) {
  budget = kMaxDepth;
  return read(value);
}

Term Executions::get(const Offset &offset) {
  return evaluate(offset.expr,
                  [&](AffineExpr leaf) { return get(offset.operandOf(leaf)); });
}
