//===- Search.cpp - Finds the smallest input with a property --------------===//

#include "analysis/Search.h"

#include <cmath>

using namespace llvm;
using namespace stickler;

/// More unknowns than this in one input are not worth a solver's time.
static constexpr uint64_t kMaxUnknowns = 20'000;
/// The formulas for every length are kept, so together they have a limit too.
static constexpr uint64_t kMaxTotalWork = 7'000'000;

std::vector<Variable>
stickler::unknownsOf(ArrayRef<const Variable *> variables) {
  std::vector<Variable> unknowns;
  for (const Variable *variable : variables)
    if (none_of(unknowns,
                [&](const Variable &v) { return v.name == variable->name; }))
      unknowns.push_back(*variable);
  return unknowns;
}

namespace {
/// Narrows a satisfiable solver down to one model.
class Minimizer {
public:
  Minimizer(z3::solver &solver, Encoder &encoder)
      : solver(solver), encoder(encoder), model(solver.get_model()) {}

  /// Fixes `term`, which is never negative, at its least value.
  void minimize(const Smt &term);
  /// Fixes the lengths and values of `unknown` in order.
  void settle(const Symbolic &unknown, Type type);
  Smt countElements(const Symbolic &unknown, Type type);
  Value read(const Symbolic &unknown, Type type) const;

  bool gaveUp = false;

private:
  /// Adds `condition` if some model has it.
  bool attempt(const Smt &condition);
  Smt valueOf(const Smt &term) const { return model.eval(term, true); }

  z3::solver &solver;
  Encoder &encoder;
  z3::model model;
};
} // namespace

bool Minimizer::attempt(const Smt &condition) {
  if (!valueOf(condition).is_true()) {
    if (gaveUp)
      return false;
    solver.push();
    solver.add(condition);
    z3::check_result result = solver.check();
    if (result == z3::sat)
      model = solver.get_model();
    solver.pop();
    gaveUp = result == z3::unknown;
    if (result != z3::sat)
      return false;
  }
  solver.add(condition);
  return true;
}

void Minimizer::minimize(const Smt &term) {
  // Most answers are tiny, so the limit gallops up before it bisects.
  uint64_t low = 0, high = 0;
  for (uint64_t reach = 0; !gaveUp; reach = std::min(reach * 2 + 1, high)) {
    high = valueOf(term).get_numeral_uint64();
    if (low >= high)
      break;
    uint64_t limit = low + std::min(reach, (high - low - 1) / 2);
    if (!attempt(term <= term.ctx().int_val(limit)))
      low = limit + 1;
  }
  solver.add(term == valueOf(term));
}

Smt Minimizer::countElements(const Symbolic &unknown, Type type) {
  if (!type.isList())
    return encoder.number(0);
  Smt count = unknown.term;
  for (auto [i, element] : enumerate(unknown.elements))
    count = count + choose(encoder.has(unknown, i),
                           countElements(element, type.element()),
                           encoder.number(0));
  return count;
}

void Minimizer::settle(const Symbolic &unknown, Type type) {
  if (type.is(Type::Leaf::Bool)) {
    attempt(!unknown.term);
    return;
  }
  minimize(magnitude(unknown.term));
  attempt(unknown.term >= 0);
  if (type.isList())
    for (const Symbolic &element :
         ArrayRef(unknown.elements)
             .take_front(valueOf(unknown.term).get_numeral_uint64()))
      settle(element, type.element());
}

Value Minimizer::read(const Symbolic &unknown, Type type) const {
  Smt term = valueOf(unknown.term);
  if (type.is(Type::Leaf::Bool))
    return term.is_true();
  if (type.is(Type::Leaf::Opaque))
    return Value::ofText("any");
  int64_t number = term.get_numeral_int64();
  if (!type.isList())
    return type.is(Type::Leaf::Str) ? Value::ofText(encoder.textOf(number))
                                    : number;
  std::vector<Value> elements;
  for (const Symbolic &element : ArrayRef(unknown.elements).take_front(number))
    elements.push_back(read(element, type.element()));
  return Value::ofList(elements);
}

Search::Search(std::vector<Variable> unknowns, SearchOptions options)
    : unknowns(std::move(unknowns)), options(std::move(options)) {}

World &Search::world(unsigned listBound) {
  std::unique_ptr<World> &entry = worlds[listBound];
  if (!entry)
    entry =
        std::make_unique<World>(context, unknowns, listBound, options.bound);
  return *entry;
}

z3::solver Search::makeSolver(World &world, const Smt &formula, bool isExact) {
  z3::solver solver(context, z3::solver::simple());
  solver.set("timeout", options.timeoutSeconds * 1000);
  for (const z3::expr &fact : world.domain)
    solver.add(fact);
  for (const z3::expr &lemma : world.encoder.lemmas)
    solver.add(lemma);
  if (isExact)
    for (const z3::expr &definition : world.encoder.definitions)
      solver.add(definition);
  solver.add(formula);
  return solver;
}

Answer Search::any(Question question, Replay replay) {
  return find(question, replay, nullptr, 0, /*minimize=*/false);
}

Answer Search::smallest(Question question, Replay replay, Question cost,
                        unsigned leastListBound) {
  return find(question, replay, cost, leastListBound, /*minimize=*/true);
}

std::optional<std::string> Search::findVacuity(Question reach) {
  Answer answer = any(reach, [](const Input &) { return true; });
  if (answer.isFound())
    return std::nullopt;
  return answer.isUnknown() ? answer.reason
                            : "no input is left to look at, within the bound "
                              "and the rules given";
}

Answer Search::find(Question question, Replay replay, Question cost,
                    unsigned leastListBound, bool minimize) {
  auto unknown = [](const Twine &reason) {
    return Answer{Answer::Kind::Unknown, {}, reason.str()};
  };
  auto timedOut = [&] {
    return unknown("the solver gave no answer within " +
                   Twine(options.timeoutSeconds) + " s");
  };
  unsigned depth = 0;
  for (const Variable &variable : unknowns)
    depth = std::max(depth, variable.type.listDepth);

  unsigned last = depth ? options.bound : 0;
  for (unsigned bound = std::min(leastListBound, last); bound <= last;
       ++bound) {
    uint64_t work = 0;
    for (const auto &[shorter, known] : worlds)
      work += shorter < bound ? known->encoder.workDone() : 0;
    if (std::pow(bound, depth) > kMaxUnknowns || work > kMaxTotalWork)
      return unknown("its lists are too large to encode; lower --bound");
    World &inputs = world(bound);
    Smt formula = question(inputs);
    if (inputs.encoder.isExhausted())
      return unknown("its loops are too large to encode");
    if (formula.is_false())
      continue;

    z3::solver solver = makeSolver(inputs, formula, /*isExact=*/false);
    z3::check_result result = solver.check();
    if (result == z3::sat && !inputs.encoder.definitions.empty()) {
      solver = makeSolver(inputs, formula, /*isExact=*/true);
      result = solver.check();
    }
    if (result == z3::unknown)
      return timedOut();
    if (result == z3::unsat)
      continue;

    Minimizer minimizer(solver, inputs.encoder);
    if (minimize) {
      if (cost)
        minimizer.minimize(cost(inputs));
      Smt count = inputs.encoder.number(0);
      for (const auto &[variable, value] : inputs.unknowns)
        count = count + minimizer.countElements(value, variable.type);
      minimizer.minimize(count);
      for (const auto &[variable, value] : inputs.unknowns)
        minimizer.settle(value, variable.type);
    }
    if (minimizer.gaveUp)
      return timedOut();
    Input input;
    for (const auto &[variable, value] : inputs.unknowns)
      input.fields.push_back({variable, minimizer.read(value, variable.type)});
    if (!replay(input))
      return unknown("the evaluator does not confirm the solver's input " +
                     input.str());
    return {Answer::Kind::Found, input};
  }
  return {Answer::Kind::None};
}
