//===- Bounds.cpp - Whether a block stays inside its tensor ---------------===//

#include "bounds/Bounds.h"

#include "LayoutRules.h"
#include "bounds/Executions.h"
#include "bounds/Grid.h"

#include "mlir/Analysis/DataFlow/IntegerRangeAnalysis.h"
#include "mlir/Analysis/DataFlow/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// The greatest value of a program id, if `value` is one.
static std::optional<int64_t> getLastId(Value value,
                                        std::optional<int64_t> maxPrograms) {
  std::optional<unsigned> axis = getProgramAxis(value);
  if (!axis)
    return std::nullopt;
  if (maxPrograms == 1)
    return 0;
  if (auto grid = readGrid(
          value.getParentRegion()->getParentOfType<FunctionOpInterface>()))
    maxPrograms =
        *axis < grid->size() ? std::min<int64_t>((*grid)[*axis], INT32_MAX) : 1;
  // Triton counts programs in an i32.
  return maxPrograms.value_or(INT32_MAX) - 1;
}

namespace {
/// MLIR's analysis widens only the results that a loop yields. A range that
/// goes round through an induction variable would grow a step at a time.
class RangeAnalysis : public dataflow::IntegerRangeAnalysis {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RangeAnalysis)
  RangeAnalysis(DataFlowSolver &solver, std::optional<int64_t> maxPrograms)
      : IntegerRangeAnalysis(solver), maxPrograms(maxPrograms) {}

  LogicalResult visitOperation(
      Operation *op,
      ArrayRef<const dataflow::IntegerValueRangeLattice *> operands,
      ArrayRef<dataflow::IntegerValueRangeLattice *> results) override {
    constexpr unsigned maxVisits = 32;
    bool isId = op->getNumResults() > 0 && getProgramAxis(op->getResult(0));
    if (!isId && ++visits[op] <= maxVisits)
      return IntegerRangeAnalysis::visitOperation(op, operands, results);
    setAllToEntryStates(results);
    return success();
  }

  void setToEntryState(dataflow::IntegerValueRangeLattice *lattice) override {
    Value value = lattice->getAnchor();
    std::optional<int64_t> last = getLastId(value, maxPrograms);
    if (!last)
      return IntegerRangeAnalysis::setToEntryState(lattice);
    unsigned width = ConstantIntRanges::getStorageBitwidth(value.getType());
    propagateIfChanged(
        lattice, lattice->join(IntegerValueRange(ConstantIntRanges::fromSigned(
                     APInt(width, 0), APInt(width, *last)))));
  }

private:
  std::optional<int64_t> maxPrograms;
  DenseMap<Operation *, unsigned> visits;
};
} // namespace

Bounds::Bounds(std::optional<int64_t> maxPrograms) : maxPrograms(maxPrograms) {}
Bounds::~Bounds() = default;

std::optional<Interval> Bounds::getRange(Value value) {
  Operation *function =
      value.getParentRegion()->getParentOfType<FunctionOpInterface>();
  if (!function || (isa<BlockArgument>(value) &&
                    value.getParentBlock()->getParentOp() == function))
    return std::nullopt;
  // These two spare most kernels the analysis.
  if (APInt number; matchPattern(value, m_ConstantInt(&number)))
    return Interval{Number(number), Number(number)};
  if (std::optional<int64_t> last = getLastId(value, maxPrograms))
    return Interval{Number(0), Number(*last)};

  std::unique_ptr<DataFlowSolver> &solver = solvers[function];
  if (!solver) {
    solver = std::make_unique<DataFlowSolver>(
        DataFlowConfig().setInterprocedural(false));
    dataflow::loadBaselineAnalyses(*solver);
    solver->load<RangeAnalysis>(maxPrograms);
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
  Value operand = offset.operandOf(offset.expr);
  auto cast = operand.getDefiningOp<arith::IndexCastOp>();
  return getConstantIntValue(cast && operand.getType().isIndex() ? cast.getIn()
                                                                 : operand);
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

std::optional<Interval> Bounds::getStarts(const Span &span) {
  auto ranges = [&](Value value) { return getRange(value); };
  Executions executions(span.access, ranges);
  Term start = executions.get(span.start);
  if (!executions.isExact(start) || executions.isEmpty())
    return std::nullopt;
  return Interval{-getGreatest(executions, -start),
                  getGreatest(executions, start)};
}

LogicalResult Bounds::verifyNumbers(const Span &span) {
  std::optional<int64_t> first, last, size = getConstantIntValue(span.size);
  if (std::optional<Interval> starts = getStarts(span)) {
    first = toInt(starts->min);
    last = toInt(starts->max);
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
  return !executions.admits(
      {rest - 1, start, getRoom(executions, span, start)});
}
