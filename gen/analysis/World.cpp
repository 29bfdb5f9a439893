//===- World.cpp - Inputs and rule sets as solver formulas ----------------===//

#include "analysis/World.h"

using namespace llvm;
using namespace stickler;

bool Premises::refine(const Input &input) {
  // Past this many, one question is cheaper than more rounds.
  constexpr size_t kMaxRounds = 24;
  for (const RuleSet &premise : asked) {
    const Rule *rule = stickler::evaluate(premise, input).rule;
    if (rule && !areAllActive &&
        active.insert(&stepOf(premise, *rule)).second) {
      areAllActive = active.size() > kMaxRounds;
      return true;
    }
  }
  return false;
}

World::World(std::unique_ptr<Encoder> owned, ArrayRef<Variable> variables,
             Premises &premises)
    : encoder(*owned), owned(std::move(owned)), premises(premises) {
  for (const Variable &variable : variables) {
    unknowns.emplace_back(variable,
                          encoder.declare(variable.name.str(), variable.type));
    encoder.hasUnknownCases |= variable.type.contains(Type::Leaf::Enum);
  }
}

void World::bind(ArrayRef<const Variable *> variables) {
  for (const Variable *variable : variables)
    bind(*variable, variable->name);
}

void World::bind(const Variable &variable, StringRef name) {
  encoder.bind(variable, unknown(name));
}

const Symbolic &World::unknown(StringRef name) const {
  return find_if(unknowns,
                 [&](const auto &entry) { return entry.first.name == name; })
      ->second;
}

World::Result World::evaluate(const Expr &expr) {
  Symbolic value = encoder.blank(expr.type);
  Encoder::Events events =
      encoder.isolate([&] { value = encoder.encode(expr, truth()); });
  return {events, value};
}

Smt World::fails(const Rule &rule) {
  Smt applies = rule.when ? encoder.encode(*rule.when, truth()).term : truth();
  return both(applies, opposite(encoder.encode(*rule.require, applies).term));
}

World::Result World::breaks(const Rule &claim) {
  Symbolic value{truth()};
  Encoder::Events events = encoder.isolate([&] { value = {fails(claim)}; });
  return {events, value};
}

/// Runs `rules` on one element. The value is the position of the one that
/// stops.
Encoder::Stop World::check(ArrayRef<Rule> rules, bool stopsAtWarning) {
  Encoder::Stop stop{encoder.truth(false), {encoder.number(0)}};
  for (auto [position, rule] : enumerate(rules)) {
    Smt failure = truth();
    Encoder::Events events = encoder.isolate([&] {
      failure = fails(rule);
      for (const Message::Piece &piece : rule.message.pieces)
        if (piece.value)
          encoder.encode(*piece.value, failure);
    });
    encoder.append(opposite(stop.stops), events);
    stop.value.term =
        choose(stop.stops, stop.value.term, encoder.number(position));
    if (rule.warns && !stopsAtWarning)
      failure = encoder.truth(false);
    stop.stops = either(stop.stops, either(failure, events.fault));
  }
  return stop;
}

const Outcome &World::run(const RuleSet &set, const Step &step,
                          bool stopsAtWarning) {
  std::pair key(&step, stopsAtWarning);
  if (auto it = outcomes.find(key); it != outcomes.end())
    return it->second;
  bind(set.schema->fields);
  // As in the evaluator, a fault in the loops is the first rule's.
  Symbolic first{encoder.number(0)};
  Encoder::Stop stop{truth(), first};
  Encoder::Events events = encoder.isolate([&] {
    stop = encoder.findFirst(step.loops, first,
                             [&] { return check(step.rules, stopsAtWarning); });
  });
  return outcomes
      .emplace(key, Outcome{events, either(stop.stops, events.fault),
                            stop.value.term})
      .first->second;
}

Smt World::passes(const RuleSet &set, ArrayRef<const Step *> steps) {
  premises.asked.push_back({"", "", set.schema, nullptr, steps});
  Smt all = truth();
  for (const Step *step : steps) {
    if (!premises.areAllActive && !premises.active.contains(step))
      continue;
    const Outcome &outcome = run(set, *step);
    all = both(all, opposite(either(outcome.ends, outcome.events.beyond)));
  }
  return all;
}

Smt World::endsOwnStep(const RuleSet &set, const Rule &rule) {
  const Step &step = stepOf(set, rule);
  const Outcome &outcome = run(set, step);
  return both(
      both(outcome.ends, opposite(outcome.events.beyond)),
      isEqual(outcome.position, encoder.number(&rule - step.rules.data())));
}

Smt World::warns(const RuleSet &set, const Rule &rule) {

  const Outcome &outcome = run(set, stepOf(set, rule), /*stopsAtWarning=*/true);
  return both(outcome.ends,
              opposite(either(outcome.events.fault, outcome.events.beyond)));
}

Smt World::reaches(const RuleSet &set, const Rule &rule) {
  ArrayRef<const Step *> steps = set.steps;
  return passes(set, {steps.begin(), find(steps, &stepOf(set, rule))});
}

Smt World::endsAt(const RuleSet &set, const Rule &rule) {
  Smt isReached = reaches(set, rule);
  return both(isReached, endsOwnStep(set, rule));
}

Symbolic World::placeholder(const RuleSet &set, const Rule &rule,
                            const Expr &value) {
  bind(set.schema->fields);
  Symbolic shown = encoder.blank(value.type);
  // The events are those that `run` has.
  encoder.isolate([&] {
    shown = encoder
                .findFirst(stepOf(set, rule).loops, shown,
                           [&]() -> Encoder::Stop {
                             Smt failure = fails(rule);
                             return {failure, encoder.encode(value, failure)};
                           })
                .value;
  });
  return shown;
}

Smt World::distance(const Symbolic &unknown, const Value &value, Type type) {
  Smt zero = encoder.number(0), one = encoder.number(1);
  if (type.is(Type::Leaf::Opaque))
    return zero;
  Smt term = encoder.constant(value, type).term;
  if (!type.hasParts())
    return choose(isEqual(unknown.term, term), zero, one);
  Smt total = magnitude(unknown.term - term);
  for (auto [i, element] : enumerate(value.elements()))
    if (i < unknown.elements.size())
      total =
          total + choose(encoder.has(unknown, i),
                         distance(unknown.elements[i], element, type.part(i)),
                         zero);
  return total;
}

Smt World::distanceFrom(const Input &input) {
  Smt total = encoder.number(0);
  for (const auto &[variable, unknown] : unknowns)
    total = total + distance(unknown, input.at(variable.name), variable.type);
  return total;
}
