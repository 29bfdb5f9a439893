//===- World.cpp - Inputs and rule sets as solver formulas ----------------===//

#include "analysis/Search.h"

using namespace llvm;
using namespace stickler;

World::World(z3::context &context, ArrayRef<Variable> variables,
             unsigned listBound, unsigned rangeBound)
    : encoder(context, rangeBound), context(context), domain(context) {
  for (const Variable &variable : variables)
    unknowns.emplace_back(
        variable, declare(variable.name.str(), variable.type, listBound));
}

Symbolic World::declare(const std::string &name, Type type,
                        unsigned listBound) {
  if (type.is(Type::Leaf::Opaque))
    return {encoder.number(0)};
  if (type.is(Type::Leaf::Bool))
    return {context.bool_const(name.c_str())};
  Symbolic unknown{context.int_const(name.c_str())};
  if (!type.isList()) {
    domain.push_back(type.enumeration
                         ? encoder.isCase(unknown.term, *type.enumeration)
                         : encoder.fitsInt(unknown.term));
    return unknown;
  }
  domain.push_back(unknown.term >= 0 &&
                   unknown.term <= encoder.number(listBound));
  for (unsigned i = 0; i < listBound; ++i)
    unknown.elements.push_back(
        declare(name + "." + std::to_string(i), type.element(), listBound));
  return unknown;
}

void World::bind(ArrayRef<const Variable *> variables) {
  for (const Variable *variable : variables)
    bind(*variable, variable->name);
}

void World::bind(const Variable &variable, StringRef name) {
  for (const auto &[unknown, value] : unknowns)
    if (unknown.name == name)
      encoder.bind(variable, value);
}

const Outcome &World::run(const RuleSet &set) {
  return run(set.steps, *set.schema);
}

Smt World::admits(const RuleSet &set) {
  const Outcome &given = run(set.given, *set.schema);
  return both(both(given.accepted, given.inReach), run(set).inReach);
}

const Outcome &World::run(const std::vector<const Step *> &steps,
                          const Schema &schema) {
  if (auto it = outcomes.find(&steps); it != outcomes.end())
    return it->second;
  bind(schema.fields);
  Smt yes = context.bool_val(true), no = context.bool_val(false);
  Outcome outcome{yes, yes, {}, {}};
  Smt &alive = outcome.accepted;
  // Ends the run at `rule` if it `fails`, or if anything since the last call
  // had a fault.
  auto settle = [&](const Rule &rule, const Smt &fails) {
    auto [fault, beyond] = encoder.takeEvents();
    Smt &ends = outcome.ends.at(&rule), &faults = outcome.faults.at(&rule);
    outcome.inReach = both(outcome.inReach, opposite(both(alive, beyond)));
    faults = either(faults, both(alive, fault));
    ends = either(ends, both(alive, either(fails, fault)));
    alive = both(alive, opposite(either(fails, fault)));
  };

  for (const Step *step : steps) {
    for (const Rule &rule : step->rules) {
      outcome.ends.emplace(&rule, no);
      outcome.faults.emplace(&rule, no);
    }
    encoder.iterate(step->loops, yes, [&](const Smt &runs) {
      // As in the evaluator, a fault in the loops is the first rule's.
      for (const Rule &rule : step->rules) {
        Smt fails = failure(rule, runs);
        for (const Message::Piece &piece : rule.message.pieces)
          if (piece.value)
            encoder.encode(*piece.value, fails);
        settle(rule, fails);
      }
      return no;
    });
    settle(step->rules.front(), no);
  }
  return outcomes.emplace(&steps, std::move(outcome)).first->second;
}

Smt World::failure(const Rule &rule, const Smt &runs) {
  Smt applies =
      rule.when ? both(runs, encoder.encode(*rule.when, runs).term) : runs;
  return both(applies, opposite(encoder.encode(*rule.require, applies).term));
}

Symbolic World::placeholder(const RuleSet &set, const Rule &rule,
                            const Expr &value) {
  bind(set.schema->fields);
  Symbolic shown = encoder.blank(value.type);
  encoder.iterate(loopsOf(set, rule), truth(), [&](const Smt &runs) {
    Smt fails = failure(rule, runs);
    shown = encoder.merge(fails, encoder.encode(value, fails), shown);
    return fails;
  });
  // They are those that `run` has.
  encoder.takeEvents();
  return shown;
}

Smt World::distance(const Symbolic &unknown, const Value &value, Type type) {
  Smt zero = encoder.number(0), one = encoder.number(1);
  if (type.is(Type::Leaf::Opaque))
    return zero;
  Smt term = encoder.constant(value, type).term;
  if (!type.isList())
    return choose(isEqual(unknown.term, term), zero, one);
  Smt total = magnitude(unknown.term - term);
  for (auto [i, element] : enumerate(value.elements()))
    if (i < unknown.elements.size())
      total =
          total + choose(encoder.has(unknown, i),
                         distance(unknown.elements[i], element, type.element()),
                         zero);
  return total;
}

Smt World::distanceFrom(const Input &input) {
  Smt total = encoder.number(0);
  for (const auto &[variable, unknown] : unknowns)
    total = total + distance(unknown, input.at(variable.name), variable.type);
  return total;
}
