//===- Verdict.cpp - Runs a rule set on one input -------------------------===//

#include "model/Verdict.h"

#include "model/Input.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

/// Whether `expr` does nothing with `key` but test whether it equals something.
static bool onlyMatches(const Expr &expr, const Variable *key) {
  if (expr.op == Op::Read)
    return expr.variable != key;
  bool holds = true;
  forEachChild(expr.loops,
               [&](const Expr &part) { holds &= onlyMatches(part, key); });
  for (auto [i, operand] : enumerate(expr.operands)) {
    if (operand->op != Op::Read || operand->variable != key)
      holds &= onlyMatches(*operand, key);
    else if (expr.callee)
      holds &= onlyMatches(*expr.callee->body, expr.callee->parameters[i]);
    else
      holds &= is_contained({Op::Equal, Op::NotEqual, Op::Contains}, expr.op);
  }
  return holds;
}

/// Runs `body` in the loops of `step`, until it returns false. A rank may be
/// huge, so keys that the rules cannot tell from one that passed are skipped.
static bool iterate(Evaluator &evaluator, const Step &step,
                    function_ref<bool()> body) {
  if (step.loops.size() != 1)
    return evaluator.iterate(step.loops, body);
  const Loop &loop = step.loops.front();
  const Stream &range = loop.streams.front();
  auto matches = [&](const Expr *test) {
    return !test || onlyMatches(*test, range.variable);
  };
  if (!range.stop || range.step != 1 || loop.filter ||
      !all_of(step.rules, [&](const Rule &rule) {
        return !rule.warns && matches(rule.when) && matches(rule.require);
      }))
    return evaluator.iterate(step.loops, body);

  int64_t key = evaluator.evaluate(*range.source).number();
  int64_t stop = evaluator.evaluate(*range.stop).number(), next = 0;
  auto note = [&](const Value &a, const Value &b) {
    int64_t x = a.number(), y = b.number();
    if (int64_t other = x == key ? y : x;
        (x == key || y == key) && other >= key)
      next = std::min(next, other == key ? key + 1 : other);
  };
  SaveAndRestore listening(evaluator.onEqualityTest, {note});
  for (; key < stop && !evaluator.fault(); key = next) {
    next = stop;
    evaluator.bind(*range.variable, key);
    if (!body())
      return false;
  }
  return !evaluator.fault();
}

Verdict stickler::evaluate(const RuleSet &ruleSet, ArrayRef<Value> fields,
                           ReportObserver observe) {
  Evaluator evaluator;
  for (auto [field, value] : zip_equal(ruleSet.schema->fields, fields))
    evaluator.bind(*field, value);

  Verdict verdict;
  auto passes = [&](const Rule &rule) {
    bool applies = !rule.when || evaluator.holds(*rule.when);
    if ((!applies || evaluator.holds(*rule.require)) && !evaluator.fault())
      return true;
    Report report{&rule, evaluator.format(rule.message.part(false))};
    if (ArrayRef<Message::Piece> note = rule.message.part(true); !note.empty())
      report.note = evaluator.format(note);
    if (observe)
      observe(rule, evaluator, /*isInLoops=*/true);
    bool goesOn = rule.warns && !evaluator.fault();
    (goesOn ? verdict.warnings.emplace_back() : verdict) = std::move(report);
    return goesOn;
  };
  for (const Step *step : ruleSet.steps) {
    if (iterate(evaluator, *step, [&] { return all_of(step->rules, passes); }))
      continue;
    // A fault in the loops themselves is the first rule's.
    if (!verdict.rule) {
      verdict.rule = &step->rules.front();
      if (observe)
        observe(*verdict.rule, evaluator, /*isInLoops=*/false);
    }
    verdict.kind = Verdict::Kind::Rejected;
    if (const std::optional<Fault> &fault = evaluator.fault()) {
      verdict.kind = fault->kind == Fault::Kind::StepLimit
                         ? Verdict::Kind::Undecided
                         : Verdict::Kind::Fault;
      verdict.faultSpan = fault->expr->span;
      verdict.message =
          (kFaultLead + verdict.rule->name + ": " + fault->describe()).str();
      verdict.note.reset();
    }
    break;
  }
  return verdict;
}

static bool passes(const Test &test, const Verdict &verdict) {
  auto isWanted = [&](const Report &report) {
    return report.rule == test.rule &&
           StringRef(report.text()).contains(test.message);
  };
  if (!test.rule || test.rule->warns)
    return !verdict.rule && (!test.rule || any_of(verdict.warnings, isWanted));
  return isWanted(verdict) &&
         (verdict.kind == Verdict::Kind::Rejected ||
          (verdict.kind == Verdict::Kind::Fault && !test.message.empty()));
}

static std::string describe(const Test &test, const Verdict &verdict) {
  if (verdict.kind == Verdict::Kind::Rejected)
    return ("is rejected by " + verdict.rule->name + ": " + verdict.text())
        .str();
  if (verdict.rule)
    return "has no verdict: " + verdict.message;
  if (!test.rule || !test.rule->warns)
    return "is accepted";
  const Report *warning = findWarning(verdict, *test.rule);
  return warning ? "is warned of with: " + warning->text()
                 : "is accepted without that warning";
}

std::string stickler::describeFailure(const Test &test,
                                      const Verdict &verdict) {
  if (passes(test, verdict))
    return "";
  return "in " + test.ruleSet->name.str() + ", this input should be " +
         test.expectation() + ", but " + describe(test, verdict);
}
