//===- Explanation.cpp - Why a rule failed --------------------------------===//

#include "model/Explanation.h"

#include "lang/Lexer.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Values = Explanation::Values;

/// Defines may multiply the parts, and nobody reads more than this.
static constexpr size_t kMaxParts = 24;

namespace {
class Explainer {
public:
  explicit Explainer(const Evaluator &state) : evaluator(state) {
    evaluator.onEqualityTest = nullptr;
    evaluator.resume();
  }

  /// Finds what makes `condition` be `truth`.
  void blame(const Expr &condition, bool truth);
  void addPart(const Expr &expr, bool holds);
  void addVariables(ArrayRef<Loop> loops, Values &values);

  Explanation result;

private:
  /// Adds the value of `expr`, and those that it is computed from.
  void addValues(const Expr &expr, Values &values);
  void addOperands(const Expr &expr, Values &values);

  Evaluator evaluator;
  /// The variables of the `all` and `any` that have been entered.
  Values entered;
  unsigned depth = 0;
};
} // namespace

/// Whether each operand has a text of its own. Those of `x in (1, 2)` and of
/// `0 <= x < n` have not.
static bool isSpelledOut(const Expr &expr) {
  SmallPtrSet<const char *, 4> starts;
  return all_of(expr.operands, [&](const Expr *operand) {
    return operand->use() != expr.span &&
           starts.insert(operand->use().begin()).second;
  });
}

void Explainer::addVariables(ArrayRef<Loop> loops, Values &values) {
  for (const Loop &loop : loops)
    for (const Stream &stream : loop.streams)
      if (const Variable *variable = stream.variable; variable->name != "_")
        addValues({.op = Op::Read,
                   .type = variable->type,
                   .span = variable->name,
                   .variable = variable},
                  values);
}

void Explainer::addOperands(const Expr &expr, Values &values) {
  if (!expr.loops.empty()) {
    for (const Stream &stream : expr.loops.front().streams)
      for (const Expr *bound : {stream.source, stream.stop})
        if (bound)
          addValues(*bound, values);
    return;
  }
  if (expr.op == Op::Let)
    evaluator.bind(*expr.variable, evaluator.evaluate(expr.operand(0)));
  for (const Expr *operand :
       ArrayRef(expr.operands).drop_back(expr.op == Op::Require))
    addValues(*operand, values);
}

void Explainer::addValues(const Expr &expr, Values &values) {
  // The part itself says what its tests and its literals give.
  bool isTest = expr.type.is(Type::Leaf::Bool) && expr.op != Op::Read &&
                expr.op != Op::Call && expr.op != Op::Member &&
                expr.op != Op::Index;
  bool isLiteral =
      expr.literal() || is_contained({Op::Constant, Op::MakeList,
                                      Op::MakeRecord, Op::None, Op::Some},
                                     expr.op);
  std::string text = oneLine(expr.use());
  if ((!expr.local.empty() || !(isTest || isLiteral)) &&
      !is_contained(make_first_range(values), text)) {
    Value value = evaluator.evaluate(expr);
    if (evaluator.fault())
      evaluator.resume();
    else
      values.emplace_back(text, value.printPart(expr.type));
  }
  // An element says more than the whole list that it is from.
  if (expr.op == Op::Index)
    addValues(expr.operand(1), values);
  else if (expr.op != Op::Member)
    addOperands(expr, values);
}

void Explainer::addPart(const Expr &expr, bool holds) {
  Values values = entered;
  addOperands(expr, values);
  result.parts.push_back({oneLine(expr.span), depth, holds, std::move(values)});
}

void Explainer::blame(const Expr &condition, bool truth) {
  if (result.parts.size() == kMaxParts || evaluator.fault())
    return;
  Op op = condition.op;
  if (op == Op::Require)
    return blame(condition.operand(1), truth);
  if (op == Op::Match) {
    const Enum &enumeration = *condition.operand(0).type.enumeration;
    const EnumCase *row =
        enumeration.find(evaluator.evaluate(condition.operand(0)).number());
    if (!row)
      return;
    return blame(condition.operand(1 + (row - enumeration.cases.data())),
                 truth);
  }
  if (op == Op::Select)
    return blame(
        condition.operand(evaluator.holds(condition.operand(0)) ? 1 : 2),
        truth);
  if (op == Op::Not && isSpelledOut(condition))
    return blame(condition.operand(0), !truth);

  if ((op == Op::And || op == Op::Or) && isSpelledOut(condition)) {
    // One operand decides it, or else all of them together.
    bool needsAll = truth == (op == Op::And);
    for (const Expr *operand : condition.operands) {
      if (evaluator.holds(*operand) != truth)
        continue;
      blame(*operand, truth);
      if (!needsAll)
        break;
    }
    return;
  }

  if (op == (truth ? Op::Any : Op::All) && isSpelledOut(condition) &&
      condition.operand(0).op != Op::Read) {
    const Expr &element = condition.operand(0);
    evaluator.iterate(condition.loops,
                      [&] { return evaluator.holds(element) != truth; });
    SaveAndRestore outer(entered);
    addVariables(condition.loops, entered);
    return blame(element, truth);
  }

  addPart(condition, truth);
  if (op != Op::Call || condition.callee->body->op == Op::Constant)
    return;
  SmallVector<Value> arguments;
  for (const Expr *argument : condition.operands)
    arguments.push_back(evaluator.evaluate(*argument));
  for (auto [parameter, value] :
       zip_equal(condition.callee->parameters, arguments))
    evaluator.bind(*parameter, value);
  SaveAndRestore outer(entered, {});
  SaveAndRestore deeper(depth, depth + 1);
  blame(*condition.callee->body, truth);
}

Explanation stickler::explain(const Step &step, const Rule &rule,
                              const Evaluator &evaluator, bool isInLoops) {
  Explainer explainer(evaluator);
  if (isInLoops)
    explainer.addVariables(step.loops, explainer.result.variables);
  const std::optional<Fault> &fault = evaluator.fault();
  if (!fault)
    explainer.blame(*rule.require, false);
  else if (fault->kind != Fault::Kind::StepLimit)
    explainer.addPart(*fault->expr, false);
  return std::move(explainer.result);
}
