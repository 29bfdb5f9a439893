//===- DiffFunctions.cpp - What changed in functions and properties -------===//

#include "analysis/Calls.h"
#include "analysis/Fingerprint.h"
#include "analysis/Search.h"
#include "lang/Evaluator.h"

using namespace llvm;
using namespace stickler;
using Aim = Query::Aim;

/// Adds an unknown, unless there is one of its name. False if that has another
/// type.
static bool declare(std::vector<Variable> &unknowns, const Variable &variable) {
  auto known = find_if(
      unknowns, [&](const Variable &v) { return v.name == variable.name; });
  if (known != unknowns.end())
    return known->type.structure() == variable.type.structure();
  unknowns.push_back(variable);
  return true;
}

/// The parameters of `function`, then the fields that it reads.
static std::vector<const Variable *> inputsOf(const Function &function,
                                              const Model &model) {
  std::vector<const Variable *> inputs = function.parameters;
  walkExpanded(*function.body, [&](const Expr &expr) {
    for (const Schema &schema : model.schemas)
      if (is_contained(schema.fields, expr.variable) &&
          !is_contained(inputs, expr.variable))
        inputs.push_back(expr.variable);
  });
  return inputs;
}

//===----------------------------------------------------------------------===//
// Inputs that a rule set accepts
//===----------------------------------------------------------------------===//

namespace {
/// Where a function gets its inputs from a set's fields.
struct Use {
  const RuleSet *set = nullptr;
  /// For each parameter, the field that a call passes it, or an element of.
  std::vector<const Variable *> sources = {};

  size_t size() const { return sources.size() - count(sources, nullptr); }
};
} // namespace

static const Variable *getSource(const Expr &argument, const Schema &schema) {
  if (is_contained({Op::CaseOf, Op::CodeOf, Op::StaticSize}, argument.op))
    return getSource(argument.operand(0), schema);
  const Expr &read = argument.op == Op::Index ? argument.operand(0) : argument;
  return is_contained(schema.fields, read.variable) ? read.variable : nullptr;
}

/// The call of `function` that takes the most from fields.
static Use findUse(const Function &function, const Model &model) {
  Use best{nullptr, std::vector<const Variable *>(function.parameters.size())};
  auto visit = [&](const RuleSet *set, const Expr &root) {
    walkExpanded(root, [&](const Expr &expr) {
      if (!expr.callee || expr.callee->name != function.name)
        return;
      Use use{set};
      for (const Expr *argument : expr.operands)
        use.sources.push_back(getSource(*argument, *set->schema));
      if (!best.set || use.size() > best.size())
        best = use;
    });
  };
  auto visitFunction = [&](const RuleSet *set, const Function *caller) {
    if (!best.set && caller->name == function.name)
      best.set = set;
    visit(set, *caller->body);
  };
  for (const Checker &checker : model.checkers)
    for (const Export &exported : checker.exports)
      visitFunction(checker.ruleSet, exported.function);
  for (const Drawing &drawing : model.drawings)
    for (const Function *drawn : {drawing.shape, drawing.slot, drawing.element})
      visitFunction(drawing.ruleSet, drawn);
  for (const Property &property : model.properties)
    if (!property.isLaw())
      visit(property.ruleSet, *property.claim.require);
  for (const RuleSet &set : model.ruleSets)
    for (const Step *step : set.steps)
      forEachExpr(*step, [&](const Expr &expr) { visit(&set, expr); });
  return best;
}

/// An input for `query` on which the function has the values that it would get
/// from an input that its set accepts. Its other ints are not negative, and if
/// nothing says what they are, positive.
static std::optional<Input>
findUsual(const Query &query, const Function &function, const Model &model,
          std::vector<Variable> unknowns, const SearchOptions &options) {
  size_t shown = unknowns.size();
  Use use = findUse(function, model);
  if (use.set && any_of(use.set->schema->fields, [&](const Variable *field) {
        return findNamed(function.parameters, field->name) ||
               !declare(unknowns, *field);
      }))
    use = {nullptr, std::vector<const Variable *>(use.sources.size())};
  StringRef position = qualify("list", "position");
  unknowns.push_back({position, Type::integer()});

  auto isUsual = [&](World &world) {
    Smt all = use.set ? world.admits(*use.set) : world.truth();
    for (auto [parameter, source] :
         zip_equal(function.parameters, use.sources)) {
      const Symbolic &value = world.unknown(parameter->name);
      if (!source) {
        if (parameter->type.isNumeric() && !parameter->type.enumeration)
          all = both(all, value.term >= (use.size() > 0 ? 0 : 1));
        continue;
      }
      Symbolic field = world.unknown(source->name);
      if (source->type.listDepth > parameter->type.listDepth) {
        Smt index = world.unknown(position).term;
        all = both(all, index >= 0 && index < field.term);
        field = world.encoder.at(field, index, parameter->type);
      }
      all = both(all, world.encoder.equal(value, field, parameter->type));
    }
    return all;
  };
  Answer answer =
      Search(unknowns, {}, options)
          .ask({Aim::Example,
                [&](World &world) {
                  return both(query.question(world), isUsual(world));
                },
                [&](const Input &input) {
                  return query.replay(input) &&
                         (!use.set || (accepts(*use.set, input) &&
                                       isGiven(*use.set, input)));
                }});
  if (!answer.isFound())
    return std::nullopt;
  answer.input.fields.erase(answer.input.fields.begin() + shown,
                            answer.input.fields.end());
  return answer.input;
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

/// Whether `function` has forms that build IR, which check no `require`.
static bool hasForms(const Function &function, const Model &model) {
  return any_of(model.checkers, [&](const Checker &checker) {
    return any_of(checker.exports, [&](const Export &exported) {
      return exported.function->name == function.name &&
             !exported.symbolic.empty();
    });
  });
}

/// Returns whether it found a change.
static bool diffBodies(const Function &old, const Model &before,
                       const Function &function, const Model &after,
                       bool isUnchecked, const SearchOptions &options,
                       Changes &diff) {
  auto bodyOf = [&](const Function &f) -> const Expr & {
    return isUnchecked && f.body->op == Op::Require ? f.body->operand(1)
                                                    : *f.body;
  };
  // Parameters match by position, and fields by name. An enum ranges over the
  // old cases: a new one has no old result to differ from.
  std::vector<Variable> unknowns;
  Call was{bodyOf(old)}, is{bodyOf(function)};
  for (auto [call, inputs] : {std::pair(&was, inputsOf(old, before)),
                              std::pair(&is, inputsOf(function, after))}) {
    for (auto [i, input] : enumerate(inputs)) {
      bool isParameter = i < function.parameters.size();
      StringRef name = isParameter ? function.parameters[i]->name : input->name;
      // A parameter hides a field, but not from the defines that it calls.
      if (!isParameter && findNamed(function.parameters, name))
        name = qualify("field", name);
      call->inputs.emplace_back(input, name);
      if (!declare(unknowns, {name, input->type}))
        return diff.reach.note({Answer::Kind::Unknown,
                                {},
                                "the type of '" + name.str() + "' changed"},
                               function.name);
    }
  }

  options.progress("comparing " + function.name);
  auto differs = [&](World &world) {
    auto [first, a] = was.encode(world);
    auto [second, b] = is.encode(world);
    Smt same =
        both(isEqual(first.fault, second.fault),
             either(first.fault, world.encoder.equal(a, b, function.result)));
    return opposite(either(same, either(first.beyond, second.beyond)));
  };
  auto confirms = [&](const Input &input) {
    auto [a, first] = was.evaluate(input);
    auto [b, second] = is.evaluate(input);
    for (const std::optional<Fault> &fault : {first, second})
      if (fault && fault->kind == Fault::Kind::StepLimit)
        return false;
    return first.has_value() != second.has_value() || (!first && a != b);
  };
  Query query{Aim::Proof, differs, confirms};
  Hints hints;
  hints.add(old.body);
  hints.add(function.body);
  Answer answer = Search(unknowns, hints, options).ask(query);
  if (!diff.reach.note(answer, function.name))
    return false;
  Input input = findUsual(query, function, after, unknowns, options)
                    .value_or(answer.input);
  auto print = [&](const Call &call, Type type) {
    auto [value, fault] = call.evaluate(input);
    return fault ? "undefined" : value.print(type);
  };
  diff.changes.push_back({function.name.str() + (isUnchecked ? " as IR" : ""),
                          function.name, input, print(was, old.result),
                          print(is, function.result)});
  return true;
}

static void diffFunction(const Function &old, const Model &before,
                         const Function &function, const Model &after,
                         const SearchOptions &options, Changes &diff) {
  auto signature = [](const Function &f) {
    std::string text;
    for (const Variable *parameter : f.parameters)
      text += (text.empty() ? "" : ", ") + parameter->type.structure();
    return "(" + text + ") -> " + f.result.structure();
  };
  if (signature(old) != signature(function))
    return diff.changes.push_back({function.name.str(), function.name,
                                   std::nullopt, signature(old),
                                   signature(function)});
  if (fingerprint(old) == fingerprint(function) ||
      diffBodies(old, before, function, after, false, options, diff))
    return;
  if (function.body->op == Op::Require && hasForms(function, after))
    diffBodies(old, before, function, after, true, options, diff);
}

static std::vector<const Function *> functionsOf(const Model &model) {
  std::vector<const Function *> functions = model.interface;
  for (const Drawing &drawing : model.drawings)
    for (const Function *drawn : {drawing.shape, drawing.slot, drawing.element})
      if (none_of(functions,
                  [&](const Function *f) { return f->name == drawn->name; }))
        functions.push_back(drawn);
  return functions;
}

Changes stickler::diffFunctions(const Model &before, const Model &after,
                                const SearchOptions &options) {
  Changes diff;
  std::vector<const Function *> earlier = functionsOf(before);
  for (const Function *function : functionsOf(after))
    for (const Function *old : earlier)
      if (old->name == function->name)
        diffFunction(*old, before, *function, after, options, diff);
  return diff;
}

//===----------------------------------------------------------------------===//
// Properties
//===----------------------------------------------------------------------===//

static std::vector<const Variable *> variablesOf(const Property &property) {
  std::vector<const Variable *> variables = property.ruleSet->schema->fields;
  append_range(variables, property.variables);
  return variables;
}

/// What the claim of `property` says of `input`. Empty if that takes too long.
static StringRef judge(const Property &property, const Input &input) {
  Evaluator evaluator;
  for (const Variable *variable : variablesOf(property))
    evaluator.bind(*variable, input.at(variable->name));
  const Rule &claim = property.claim;
  bool holds = (claim.when && !evaluator.holds(*claim.when)) ||
               evaluator.holds(*claim.require);
  if (evaluator.fault() && evaluator.fault()->kind == Fault::Kind::StepLimit)
    return "";
  return holds && !evaluator.fault() ? "allowed" : "forbidden";
}

static void diffProperty(const Property &old, const Property &property,
                         const SearchOptions &options, Changes &diff) {
  const Rule &claim = property.claim;
  auto print = [](const Rule &rule) {
    return ((rule.when ? "when " + rule.source.when.str() + ", " : "") +
            rule.source.require)
        .str();
  };
  Step was{{}, {old.claim}}, is{{}, {claim}};
  if (fingerprint(&was) == fingerprint(&is))
    return;
  std::vector<Variable> unknowns;
  for (const Property *version : {&property, &old})
    for (const Variable *variable : variablesOf(*version))
      if (!declare(unknowns, *variable))
        return diff.changes.push_back({claim.name.str(), claim.name,
                                       std::nullopt, print(old.claim),
                                       print(claim)});

  options.progress("comparing " + claim.name);
  Hints hints;
  hints.add(old.claim);
  hints.add(claim);
  // A true claim allows all that its set accepts, so the set is left out.
  Answer answer =
      Search(unknowns, hints, options)
          .ask({Aim::Proof,
                [&](World &world) {
                  Smt isInReach = world.truth();
                  auto forbids = [&](const Property &version) {
                    world.bind(variablesOf(version));
                    auto [events, breaks] = world.breaks(version.claim);
                    isInReach = both(isInReach, opposite(events.beyond));
                    return either(events.fault, breaks.term);
                  };
                  Smt first = forbids(old), second = forbids(property);
                  return both(isInReach, opposite(isEqual(first, second)));
                },
                [&](const Input &input) {
                  StringRef first = judge(old, input),
                            second = judge(property, input);
                  return first != second && !first.empty() && !second.empty();
                }});
  if (diff.reach.note(answer, claim.name))
    diff.changes.push_back({claim.name.str(), claim.name, answer.input,
                            judge(old, answer.input).str(),
                            judge(property, answer.input).str()});
}

Changes stickler::diffProperties(const Model &before, const Model &after,
                                 const SearchOptions &options) {
  Changes diff;
  for (const Property &property : after.properties)
    for (const Property &old : before.properties)
      if (old.claim.name == property.claim.name && !property.isLaw() &&
          !old.isLaw())
        diffProperty(old, property, options, diff);
  return diff;
}
