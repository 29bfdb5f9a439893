//===- Bounds.cpp - Whether a block stays inside its tensor ---------------===//

#include "bounds/Bounds.h"

#include "LayoutRules.h"
#include "bounds/Executions.h"

#include "mlir/Analysis/DataFlow/IntegerRangeAnalysis.h"
#include "mlir/Analysis/DataFlow/Utils.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

namespace {
/// MLIR's analysis widens only the results that a loop yields. A range that
/// goes round through an induction variable would grow a step at a time.
class RangeAnalysis : public dataflow::IntegerRangeAnalysis {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RangeAnalysis)
  using IntegerRangeAnalysis::IntegerRangeAnalysis;

  LogicalResult visitOperation(
      Operation *op,
      ArrayRef<const dataflow::IntegerValueRangeLattice *> operands,
      ArrayRef<dataflow::IntegerValueRangeLattice *> results) override {
    constexpr unsigned maxVisits = 32;
    if (++visits[op] <= maxVisits)
      return IntegerRangeAnalysis::visitOperation(op, operands, results);
    setAllToEntryStates(results);
    return success();
  }

private:
  DenseMap<Operation *, unsigned> visits;
};
} // namespace

Bounds::Bounds() = default;
Bounds::~Bounds() = default;

std::optional<Interval> Bounds::getRange(Value value) {
  Operation *function =
      value.getParentRegion()->getParentOfType<FunctionOpInterface>();
  if (!function || (isa<BlockArgument>(value) &&
                    value.getParentBlock()->getParentOp() == function))
    return std::nullopt;
  std::unique_ptr<DataFlowSolver> &solver = solvers[function];
  if (!solver) {
    solver = std::make_unique<DataFlowSolver>(
        DataFlowConfig().setInterprocedural(false));
    dataflow::loadBaselineAnalyses(*solver);
    solver->load<RangeAnalysis>();
    if (failed(solver->initializeAndRun(function)))
      solver->eraseAllStates();
  }
  auto *state = solver->lookupState<dataflow::IntegerValueRangeLattice>(value);
  if (!state || state->getValue().isUninitialized())
    return std::nullopt;
  const ConstantIntRanges &range = state->getValue().getValue();
  return Interval{Number(range.smin()), Number(range.smax())};
}

static std::optional<int64_t> toInt(const Number &number) {
  if (number < INT64_MIN || number > INT64_MAX)
    return std::nullopt;
  return static_cast<int64_t>(number);
}

/// How many indices of the tensor follow the span.
static Term getRoom(Executions &executions, const Span &span,
                    const Term &start) {
  std::optional<int64_t> known = getConstantIntValue(span.size);
  Term size = known ? *known : executions.get(cast<Value>(span.size));
  AffineExpr first, tensor;
  bindDims(span.access->getContext(), first, tensor);
  return executions.evaluate(
      tts::getRoomAfter(first, span.extent, tensor),
      [&](AffineExpr leaf) { return leaf == first ? start : size; });
}

/// The value of an offset that is a number, or a bare operand that is one.
static std::optional<int64_t> getLiteral(const Offset &offset) {
  if (auto constant = dyn_cast<AffineConstantExpr>(offset.expr))
    return constant.getValue();
  if (isa<AffineBinaryOpExpr>(offset.expr))
    return std::nullopt;
  return getConstantIntValue(offset.operandOf(offset.expr));
}

Placement Bounds::place(const Span &span) {
  std::optional<int64_t> literal = getLiteral(span.start),
                         size = getConstantIntValue(span.size);
  if (literal && size && tts::isInside(*literal, span.extent, *size) == true)
    return {Fit::Inside, literal};

  auto ranges = [&](Value value) { return getRange(value); };
  Executions executions(span.access, ranges);
  Term start = executions.get(span.start);
  Term room = getRoom(executions, span, start);
  bool before = executions.admits({-start - 1}),
       after = executions.admits({-room - 1});
  Fit fit = Fit::MayOverhang;
  if ((!before && !after) || executions.isEmpty())
    fit = Fit::Inside;
  else if (!executions.admits({start, room}))
    fit = Fit::NeverInside;
  else if ((before && executions.isExact(start)) ||
           (after && executions.isExact(room)))
    fit = Fit::Overhangs;
  return {fit, start.isConstant() ? toInt(start.constant) : std::nullopt};
}

static Number getGreatest(const Constraints &constraints, const Term &term) {
  auto [min, max] = constraints.getInterval(term);
  while (min < max) {
    Number middle = ceilDiv(min + max, Number(2));
    if (constraints.admits({term - middle}))
      min = middle;
    else
      max = middle - 1;
  }
  return min;
}

LogicalResult Bounds::verifyNumbers(const Span &span) {
  auto ranges = [&](Value value) { return getRange(value); };
  Executions executions(span.access, ranges);
  Term start = executions.get(span.start);
  std::optional<int64_t> first, last, size = getConstantIntValue(span.size);
  if (executions.isExact(start)) {
    first = toInt(-getGreatest(executions, -start));
    last = toInt(getGreatest(executions, start));
  }
  constexpr int64_t unknown = ShapedType::kDynamic;
  return tts::verifyBlockInside(size.value_or(unknown), span.extent,
                                first.value_or(unknown), last.value_or(unknown),
                                span.dim,
                                [&] { return span.access->emitError(); });
}

bool Bounds::startsAtMultiple(const Span &span, int64_t width) {
  auto ranges = [&](Value value) { return getRange(value); };
  Executions executions(span.access, ranges);
  Term start = executions.get(span.start);
  Term rest = executions.evaluate(
      getAffineDimExpr(0, span.access->getContext()) % width,
      [&](AffineExpr) { return start; });
  return !executions.admits({rest - 1});
}
