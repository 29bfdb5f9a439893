//===- guard-probe.cpp - Asks the solver about omitted guards -------------===//
//
//   guard-probe RULES.td LIBRARY [--omit-all]
//
// Lowers the targets of each kind as the emitters do. Then, for each routine,
// looks for an input on which the first thing to go wrong is one that generated
// code does not test. Prints a line for each: "none", "reached" or "unknown".
//
//===----------------------------------------------------------------------===//

#include "analysis/Calls.h"
#include "analysis/Search.h"
#include "lower/Exprs.h"
#include "lower/Passes.h"
#include "model/RuleFile.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

namespace {
/// Turns a routine into one expression that asserts what its code relies on.
class Instrumenter : Builder {
public:
  Instrumenter(Program &program, bool omitsAll)
      : Builder(program), omitsAll(omitsAll) {}

  /// True if all of them run to their end.
  const Expr *run(const Statements &statements, bool withResult = true);
  bool isGuarded(const Fault &fault) const;

private:
  bool has(const Expr &expr, Hazard hazard) const {
    return !omitsAll && program.hazards.has(expr, hazard);
  }
  const Expr *evaluating(const Expr *value, const Expr *then) {
    return value ? let(program.add(Variable{"unused", value->type}),
                       instrument(*value), then)
                 : then;
  }
  const Expr *asserting(const Expr *claim, const Expr *then, StringRef span) {
    return program.add(Expr{Op::Require, then->type, span, {claim, then}});
  }
  const Expr *forAll(Loop loop, const Expr *body) {
    forEachSlot(loop, [&](const Expr *&part) { part = instrument(*part); });
    return program.add(Expr{Op::All, Type::boolean(), {}, {body}, {loop}});
  }
  const Expr *implies(const Expr *condition, const Expr *body) {
    return condition
               ? test(Op::Or, {test(Op::Not, instrument(*condition)), body})
               : body;
  }
  const Expr *instrument(const Expr &expr);
  const Expr *run(const Statement &statement);
  const Expr *run(const Tally &tally);

  bool omitsAll;
  DenseMap<const Expr *, const Expr *> originals;
  DenseMap<const Function *, const Function *> callees;
};
} // namespace

bool Instrumenter::isGuarded(const Fault &fault) const {
  const Expr *expr = originals.lookup(fault.expr);
  if (!expr || !expr->canFault())
    return false;
  // Each side of an index that has no guard has an assertion.
  return fault.kind == Fault::Kind::OutOfRange ||
         has(*expr, fault.kind == Fault::Kind::Overflow ? Hazard::Overflow
                    : fault.kind == Fault::Kind::ZeroDivisor
                        ? Hazard::ZeroDivisor
                        : Hazard::Failure);
}

const Expr *Instrumenter::instrument(const Expr &expr) {
  Expr copy = *rebuilt(expr, [&](const Expr &e) { return instrument(e); });
  if (expr.callee && !callees.contains(expr.callee)) {
    Routine callee{*expr.callee, Routine::Kind::Helper};
    callee.body = instrument(*callee.body);
    callees[expr.callee] = &program.add(std::move(callee));
  }
  copy.callee = callees.lookup(expr.callee);
  if (!is_contained({Op::Index, Op::FloorDiv, Op::Mod, Op::ShiftLeft,
                     Op::ShiftRight, Op::BitLength, Op::BitCount},
                    expr.op))
    return originals.try_emplace(program.add(copy), &expr).first->first;

  SmallVector<const Expr *, 2> values = copy.operands;
  for (const Expr *&operand : copy.operands)
    operand = read(*program.add(Variable{"operand", operand->type}));
  const Expr *left = copy.operands.front(), *right = copy.operands.back();
  const Expr *result =
      originals.try_emplace(program.add(copy), &expr).first->first;
  auto rely = [&](Hazard hazard, Op op, const Expr *a, const Expr *b) {
    if (!has(expr, hazard))
      result = asserting(test(op, {a, b}), result, expr.span);
  };
  if (expr.op == Op::ShiftRight)
    rely(Hazard::LongShift, Op::Less, right, integer(64));
  if (expr.op == Op::FloorDiv || expr.op == Op::Mod ||
      (expr.op == Op::Index && expr.operand(1).literal().value_or(0) >= 0))
    rely(Hazard::NegativeRight, Op::GreaterEqual, right, integer(0));
  if (expr.op == Op::Index) {
    rely(Hazard::IndexTooHigh, Op::Less, right, length(left));
    rely(Hazard::IndexTooLow, Op::GreaterEqual, right,
         program.add(Expr{Op::Negate, Type::integer(), {}, {length(left)}}));
  } else if (expr.op == Op::ShiftLeft) {
    // A negative count is a fault first.
    rely(Hazard::NegativeLeft, Op::Or, test(Op::Less, {right, integer(0)}),
         test(Op::GreaterEqual, {left, integer(0)}));
  } else {
    rely(Hazard::NegativeLeft, Op::GreaterEqual, left, integer(0));
  }
  for (auto [operand, value] :
       zip_equal(reverse(copy.operands), reverse(values)))
    result = let(operand->variable, value, result);
  return result;
}

const Expr *Instrumenter::run(const Tally &tally) {
  SmallVector<const Expr *> steps = {evaluating(tally.key, boolean(true))};
  if (tally.stop)
    steps.push_back(asserting(
        test(Op::And, {test(Op::GreaterEqual, {tally.key, integer(0)}),
                       test(Op::Less, {tally.key, tally.stop})}),
        boolean(true), "the key has a row"));
  for (const Tally::Column &column : tally.columns)
    steps.push_back(
        implies(column.condition, evaluating(column.value, boolean(true))));
  return evaluating(tally.stop, forAll(tally.loop, connect(Op::And, steps)));
}

const Expr *Instrumenter::run(const Statement &statement) {
  if (statement.kind == Statement::Kind::Tally)
    return run(*statement.tally);
  if (statement.kind == Statement::Kind::For)
    return forAll(statement.loops.front(), run(statement.body));
  if (statement.kind == Statement::Kind::If)
    return implies(statement.value, run(statement.body));
  if (statement.kind != Statement::Kind::Check)
    return evaluating(statement.value, boolean(true));
  const Expr *report = boolean(!statement.rejects());
  for (const Message::Piece &piece : reverse(statement.message.pieces))
    report = evaluating(piece.value, report);
  return implies(statement.value, report);
}

const Expr *Instrumenter::run(const Statements &statements, bool withResult) {
  SmallVector<const Expr *> steps;
  for (const Statement &statement : statements) {
    for (const Routine *value : statement.kept)
      if (value->kind == Routine::Kind::Eager)
        steps.push_back(evaluating(value->body, boolean(true)));
    if (withResult || statement.kind != Statement::Kind::Return)
      steps.push_back(run(statement));
  }
  return connect(Op::And, steps);
}

static void ask(Program &program, const Routine &routine, bool omitsAll) {
  Instrumenter instrumenter(program, omitsAll);
  // The result of a helper is reached from the entries that call it.
  const Expr *whole = instrumenter.run(routine.statements, routine.target);
  if (whole->op == Op::Constant && !routine.target)
    return;
  Call call{*whole};
  std::deque<std::string> names;
  std::vector<Variable> unknowns;
  for (auto [i, parameter] : enumerate(routine.parameters)) {
    names.push_back((parameter->name + "." + Twine(i)).str());
    call.inputs.emplace_back(parameter, names.back());
    unknowns.push_back({names.back(), parameter->type});
  }
  Search search(unknowns, {}, {3, 20, [](const Twine &) {}});
  search.excuses = [&](const Fault &f) { return instrumenter.isGuarded(f); };
  Answer answer = search.ask(
      {Query::Aim::Example,
       [&](World &world) {
         auto [fault, site, beyond] = call.encode(world).events;
         Smt isExcused = isEqual(site, world.encoder.number(Encoder::kExcused));
         return both(both(fault, opposite(isExcused)), opposite(beyond));
       },
       [&](const Input &input) {
         std::optional<Fault> fault = call.evaluate(input).fault;
         return fault && fault->kind != Fault::Kind::StepLimit &&
                !instrumenter.isGuarded(*fault);
       }});
  outs() << (answer.isFound()     ? "reached "
             : answer.isUnknown() ? "unknown "
                                  : "none ")
         << routine.name;
  if (answer.isFound())
    outs() << " " << call.evaluate(answer.input).fault->describe();
  outs() << "\n";
}

int main(int argc, char **argv) {
  std::unique_ptr<RuleFile> file =
      argc > 2 ? RuleFile::load(argv[1], {argv[2]}, errs()) : nullptr;
  if (!file)
    return 1;
  auto askAll = [&](const auto &targets) {
    auto pointers = to_vector(make_pointer_range(targets));
    Program program = lowerTargets(ArrayRef(pointers));
    for (Routine *routine : concat<Routine *>(program.helpers, program.entries))
      ask(program, *routine, argc > 3);
  };
  askAll(file->model().opVerifiers);
  askAll(file->model().attrVerifiers);
  askAll(file->model().checkers);
  askAll(file->model().pythonCheckers);
  return 0;
}
