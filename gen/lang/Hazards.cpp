//===- Hazards.cpp - Finds the operations that need a guard ---------------===//

#include "lang/Hazards.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

/// Each loop restates the claims kept, so their number and size are bounded.
static constexpr size_t kMaxUniversals = 16;
static constexpr uint64_t kMaxUniversalSize = 200;

void HazardFinder::record(const Expr &expr, Hazard hazard) {
  if (isRestating)
    return;
  found.add(expr, hazard);
  faultsFound += hazard <= Hazard::Failure && expr.canFault();
}

void HazardFinder::guard(const Expr &expr, Hazard hazard, Term safe) {
  if (isRestating || facts.proves(safe))
    return;
  record(expr, hazard);
  if (hazard <= Hazard::Failure)
    assume(safe);
}

void HazardFinder::assume(Term condition, bool truth) {
  facts.assume(condition, truth, [&](Term atom, bool value) {
    auto it = quantifiers.find(atom);
    if (it != quantifiers.end() && it->second.truth == value)
      addUniversal(it->second);
  });
}

void HazardFinder::under(Term condition, bool truth,
                         function_ref<void()> body) {
  Facts::Scope scope(facts);
  assume(condition, truth);
  body();
}

void HazardFinder::aside(function_ref<void()> body) {
  Facts::Scope scope(facts);
  body();
}

bool HazardFinder::isSafe(function_ref<void()> body) {
  unsigned before = faultsFound;
  aside(body);
  return faultsFound == before;
}

bool HazardFinder::isTotal(const Expr &expr) {
  SaveAndRestore trusting(trustsRequire, true);
  return isSafe([&] { visit(expr); });
}

bool HazardFinder::proves(const Expr &condition) {
  Facts::Scope scope(facts);
  return facts.proves(visit(condition));
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

Term HazardFinder::visit(const Expr &expr) {
  if (!isRestating)
    found.examine(expr);
  if (!expr.loops.empty())
    return visitLoopOp(expr);
  if (expr.isControl())
    return visitControl(expr);

  SmallVector<Term> operands;
  for (const Expr *operand : expr.operands)
    operands.push_back(visit(*operand));
  Term term =
      expr.isListOp() ? visitList(expr, operands) : visitScalar(expr, operands);
  if (onCertain && !isRestating && expr.type.is(Type::Leaf::Bool) &&
      (isComparison(expr.op) || expr.op == Op::Read || expr.op == Op::IsPow2 ||
       expr.op == Op::Member)) {
    if (facts.proves(term))
      onCertain(expr, true);
    else if (facts.proves(facts.negation(term)))
      onCertain(expr, false);
  }
  return term;
}

Term HazardFinder::visitControl(const Expr &expr) {
  SmallVector<Term> terms = {visit(expr.operand(0))};
  auto visitUnder = [&](Term condition, bool truth, const Expr &operand) {
    under(condition, truth, [&] { terms.push_back(visit(operand)); });
  };
  switch (ControlOp(expr.op)) {
  case ControlOp::And:
  case ControlOp::Or: {
    Facts::Scope scope(facts);
    for (const Expr *operand : drop_begin(expr.operands)) {
      assume(terms.back(), expr.op == Op::And);
      terms.push_back(visit(*operand));
    }
    break;
  }
  case ControlOp::Select:
    visitUnder(terms[0], true, expr.operand(1));
    visitUnder(terms[0], false, expr.operand(2));
    break;
  case ControlOp::Let:
    environment[expr.variable] = terms[0];
    terms.push_back(visit(expr.operand(1)));
    environment.erase(expr.variable);
    return terms.back();
  case ControlOp::Require:
    // The condition is written out even where it is known to hold.
    if (!trustsRequire || !facts.proves(terms[0]))
      record(expr, Hazard::Failure);
    assume(terms[0]);
    return visit(expr.operand(1));
  case ControlOp::Match:
    for (auto [enumCase, result] :
         zip_equal(expr.operand(0).type.enumeration->cases,
                   drop_begin(expr.operands))) {
      terms.push_back(facts.constant(enumCase.code));
      if (result->op == Op::Constant)
        terms.push_back(visit(*result));
      else
        visitUnder(facts.equal(terms[0], terms.back()), true, *result);
    }
    break;
  }
  return facts.term(expr.op, terms);
}

Term HazardFinder::visitCall(const Expr &expr, ArrayRef<Term> arguments) {
  const Function &callee = *expr.callee;
  if (looksInto && !looksInto(callee))
    return facts.term(Op::Call, arguments, numberOf(&callee));
  // After lowering, a parameter may be a variable of the caller too.
  SmallVector<std::pair<const Variable *, Term>> outer;
  for (auto [parameter, term] : zip_equal(callee.parameters, arguments))
    if (auto [it, isNew] = environment.try_emplace(parameter, term); !isNew)
      outer.emplace_back(parameter, std::exchange(it->second, term));
  Term result = visit(*callee.body);
  for (const Variable *parameter : callee.parameters)
    environment.erase(parameter);
  environment.insert_range(outer);
  return result;
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

HazardFinder::Extent HazardFinder::visitExtent(const Loop &loop) {
  if (const Stream &range = loop.streams.front();
      range.kind == Stream::Kind::Range)
    return {visit(*range.source), {visit(*range.stop)}, {0}};

  Extent extent{facts.constant(0), {}, {}};
  for (const Stream &stream : loop.streams) {
    extent.lists.push_back(stream.source ? visit(*stream.source) : 0);
    if (!stream.source)
      continue;
    extent.stops.push_back(facts.length(extent.lists.back()));
    if (extent.stops.size() > 1)
      guard(*stream.source, Hazard::OtherLength,
            facts.equal(extent.stops.front(), extent.stops.back()));
  }
  return extent;
}

void HazardFinder::bindStreams(const Loop &loop, const Extent &extent,
                               Term position) {
  for (auto [stream, list] : zip_equal(loop.streams, extent.lists))
    environment[stream.variable] = stream.kind == Stream::Kind::List
                                       ? facts.term(Op::Index, {list, position})
                                       : position;
}

SmallVector<Term> HazardFinder::visitLoops(ArrayRef<Loop> loops,
                                           function_ref<void()> body) {
  Facts::Scope scope(facts);
  SaveAndRestore outerDepth(loopDepth);
  SmallVector<Term> identity;
  for (const Loop &loop : loops) {
    Extent extent = visitExtent(loop);
    // Naming a position by its depth makes equal loops equal terms. What is
    // assumed of it ends with the loop.
    Term position = facts.term(Op::Let, {}, loopDepth++);
    const Stream &first = loop.streams.front();
    bool ascends = first.step > 0;
    assume(ascends ? facts.lessEqual(extent.start, position)
                   : facts.lessEqual(position, extent.start));
    for (Term stop : extent.stops)
      assume(ascends ? facts.less(position, stop) : facts.less(stop, position));
    if (first.step != 1 && first.step != -1 &&
        !facts
             .exactRange(
                 facts.term(Op::Add, {position, facts.constant(first.step)}))
             .fitsInt())
      record(*first.stop, Hazard::StepOverflow);
    bindStreams(loop, extent, position);
    instantiate(position);

    Term filter = loop.filter ? visit(*loop.filter) : facts.constant(1);
    assume(filter);
    SmallVector<Term> parts = {position, filter, extent.start};
    append_range(parts, extent.stops);
    identity.push_back(facts.term(Op::Require, parts, first.step));
  }
  body();
  for (const Loop &loop : loops)
    for (const Stream &stream : loop.streams)
      environment.erase(stream.variable);
  return identity;
}

Term HazardFinder::visitLoopOp(const Expr &expr) {
  SmallVector<Term> terms;
  if (expr.op == Op::First)
    terms.push_back(visit(expr.operand(0)));
  Interval range;
  SmallVector<Term> identity = visitLoops(expr.loops, [&] {
    terms.push_back(visit(*expr.operands.back()));
    if (expr.type.is(Type::Leaf::Int) && !isRestating)
      range = expr.op == Op::Count ? Interval{0, 1} : facts.range(terms.back());
  });
  append_range(terms, identity);
  Term result = facts.term(expr.op, terms);
  if (isRestating)
    return result;

  // How often a single loop runs, at least and at most.
  Interval trips = {0, INT64_MAX};
  if (const Loop &loop = expr.loops.front();
      expr.loops.size() == 1 && loop.streams.front().step == 1) {
    SaveAndRestore restating(isRestating, true);
    Extent extent = visitExtent(loop);
    trips.low = loop.filter ? 0 : INT64_MAX;
    for (Term stop : extent.stops) {
      Interval span =
          facts.exactRange(facts.term(Op::Subtract, {stop, extent.start}));
      trips = {std::min(trips.low, span.low),
               std::clamp<Wide>(span.high, 0, trips.high)};
    }
  }

  switch (LoopOp(expr.op)) {
  case LoopOp::All:
  case LoopOp::Any:
    if (expr.loops.size() == 1)
      quantifiers[result] = {&expr.loops.front(), nullptr, expr.operands.back(),
                             expr.op == Op::All, environment};
    break;
  case LoopOp::Count:
  case LoopOp::Sum:
    range = {trips.high * std::min<Wide>(range.low, 0),
             trips.high * std::max<Wide>(range.high, 0)};
    if (!range.fitsInt() || (expr.op == Op::Sum && trips.high == INT64_MAX))
      record(expr, Hazard::Overflow);
    facts.restrict(result, range);
    break;
  case LoopOp::Product:
    if (range.low < -1 || range.high > 1)
      record(expr, Hazard::Overflow);
    if (range.low >= 0)
      facts.restrict(result, {.low = std::min<Wide>(range.low, 1)});
    break;
  case LoopOp::Least:
  case LoopOp::Greatest:
    if (trips.low < 1)
      record(expr, Hazard::Failure);
    facts.restrict(result, range);
    break;
  case LoopOp::Xor:
    if (range.low >= 0)
      facts.restrict(result, {.low = 0});
    break;
  case LoopOp::Collect:
  case LoopOp::First:
    break;
  }
  return result;
}

//===----------------------------------------------------------------------===//
// Claims about every iteration
//===----------------------------------------------------------------------===//

void HazardFinder::addUniversal(Universal universal) {
  uint64_t size = universal.claim->expandedSize;
  if (universal.condition)
    size += universal.condition->expandedSize;
  forEachChild(*universal.loop, [&](const Expr &e) { size += e.expandedSize; });
  if (isRestating || universals.size() == kMaxUniversals ||
      size > kMaxUniversalSize || universal.loop->streams.front().step != 1)
    return;
  universals.push_back(std::move(universal));
  facts.onForget([this] { universals.pop_back(); });
}

void HazardFinder::assumeNever(ArrayRef<Loop> loops, const Expr *gate,
                               const Expr &condition) {
  // A rule reads only fields and its own loop variables.
  if (loops.size() == 1)
    addUniversal({&loops.front(), gate, &condition, false, Environment()});
}

/// Restates, for `position`, each claim about a loop that went through it.
void HazardFinder::instantiate(Term position) {
  if (isRestating)
    return;
  SaveAndRestore restating(isRestating, true);
  for (Universal &universal : universals) {
    std::swap(environment, universal.environment);
    Extent extent = visitExtent(*universal.loop);
    auto isBelow = [&](Term stop) {
      return facts.proves(facts.less(position, stop));
    };
    if (facts.proves(facts.lessEqual(extent.start, position)) &&
        all_of(extent.stops, isBelow)) {
      bindStreams(*universal.loop, extent, position);
      SmallVector<Term> escapes;
      Term claim = 0;
      {
        // What these assume on the way holds only where they ran.
        Facts::Scope scope(facts);
        for (const Expr *premise :
             {universal.loop->filter, universal.condition})
          if (premise)
            escapes.push_back(facts.negation(visit(*premise)));
        claim = visit(*universal.claim);
      }
      escapes.push_back(universal.truth ? claim : facts.negation(claim));
      assume(escapes.size() == 1 ? escapes[0] : facts.term(Op::Or, escapes));
    }
    std::swap(environment, universal.environment);
  }
}
