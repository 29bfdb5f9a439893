//===- Diff.cpp - What changed between two rule files ---------------------===//

#include "analysis/Fingerprint.h"
#include "analysis/Search.h"
#include "lang/Evaluator.h"

using namespace llvm;
using namespace stickler;

StringRef SetDiff::verdict() const {
  if (!newlyAccepted.empty() && !newlyRejected.empty())
    return "incomparable";
  if (!unknowns.empty())
    return "unknown";
  if (newlyAccepted.empty())
    return newlyRejected.empty() ? "equivalent" : "stricter";
  return "looser";
}

static const Variable *named(ArrayRef<const Variable *> variables,
                             StringRef name) {
  const auto *it =
      find_if(variables, [&](const Variable *v) { return v->name == name; });
  return it == variables.end() ? nullptr : *it;
}

/// For each rule of `strict`, an input that it rejects and `loose` accepts.
static std::vector<Witness> findRejected(Search &search, const RuleSet &loose,
                                         const RuleSet &strict, SetDiff &diff,
                                         const SearchOptions &options) {
  std::vector<const Rule *> open = rulesOf(strict);
  std::map<const Rule *, Witness> found;
  while (!open.empty()) {
    options.progress("comparing " + strict.name);
    // The smallest input of all is also the smallest for its rule.
    Answer answer = search.smallest(
        [&](World &world) -> Smt {
          const Outcome &outcome = world.run(strict);
          Smt isOpen = opposite(outcome.accepted);
          if (z3::eq(outcome.accepted, world.run(loose).accepted))
            return isOpen.ctx().bool_val(false);
          for (const Rule *done : make_first_range(found))
            isOpen = both(isOpen, opposite(outcome.ends.at(done)));
          return both(both(world.accepts(loose), world.admits(strict)), isOpen);
        },
        [&](const Input &input) {
          Verdict verdict = evaluate(strict, input);
          return evaluate(loose, input).kind == Verdict::Kind::Accepted &&
                 any_of(open,
                        [&](const Rule *r) { return isEndedBy(verdict, *r); });
        });
    if (answer.isUnknown())
      diff.unknowns.push_back(answer.reason);
    if (!answer.isFound())
      break;
    Verdict verdict = evaluate(strict, answer.input);
    found[verdict.rule] = {verdict.rule->name, answer.input, verdict.message};
    llvm::erase(open, verdict.rule);
  }

  std::vector<Witness> inOrder;
  for (const Rule *rule : rulesOf(strict))
    if (auto it = found.find(rule); it != found.end())
      inOrder.push_back(it->second);
  return inOrder;
}

static Change describeMessageChange(Search &search, const RuleSet &before,
                                    const Rule &old, const RuleSet &after,
                                    const Rule &rule) {
  // The texts may differ only for some values, so a few inputs are tried.
  constexpr unsigned kTries = 4;
  std::vector<Input> tried;
  while (tried.size() < kTries) {
    Answer answer = search.smallest(
        [&](World &world) {
          Smt isNew = both(world.admits(before), world.admits(after));
          for (const Input &input : tried)
            isNew = both(isNew, world.distanceFrom(input) > 0);
          return both(isNew, both(world.run(before).ends.at(&old),
                                  world.run(after).ends.at(&rule)));
        },
        [&](const Input &input) {
          return isEndedBy(evaluate(before, input), old) &&
                 isEndedBy(evaluate(after, input), rule);
        });
    if (!answer.isFound())
      break;
    Change change{rule.name, answer.input,
                  evaluate(before, answer.input).message,
                  evaluate(after, answer.input).message};
    if (change.before != change.after)
      return change;
    tried.push_back(answer.input);
  }
  return {rule.name, std::nullopt, old.message.str(), rule.message.str()};
}

/// A message that is written as before may show other values under other loops.
static void diffPlaceholders(Search &search, const RuleSet &before,
                             const Rule &old, const RuleSet &after,
                             const Rule &rule, SetDiff &diff) {
  auto rejects = [](World &world, const RuleSet &set, const Rule &by) {
    const Outcome &outcome = world.run(set);
    return both(world.admits(set),
                both(outcome.ends.at(&by), opposite(outcome.faults.at(&by))));
  };
  Answer answer = search.smallest(
      [&](World &world) {
        Smt same = world.truth();
        for (auto [was, is] :
             zip_equal(old.message.pieces, rule.message.pieces)) {
          if (!is.value)
            continue;
          Symbolic shown = world.placeholder(before, old, *was.value);
          same =
              both(same, world.encoder.equal(
                             shown, world.placeholder(after, rule, *is.value),
                             is.value->type));
        }
        Smt rejected = rejects(world, before, old);
        return both(both(rejected, rejects(world, after, rule)),
                    opposite(same));
      },
      [&](const Input &input) {
        return evaluate(before, input).message !=
               evaluate(after, input).message;
      });
  if (answer.isUnknown())
    diff.unknowns.push_back("the message of " + rule.name.str() + ": " +
                            answer.reason);
  if (answer.isFound())
    diff.messages.push_back({rule.name, answer.input,
                             evaluate(before, answer.input).message,
                             evaluate(after, answer.input).message});
}

static void diffMessage(Search &search, const RuleSet &before, const Rule &old,
                        const RuleSet &after, const Rule &rule, SetDiff &diff) {
  if (fingerprint(old.message) != fingerprint(rule.message))
    diff.messages.push_back(
        describeMessageChange(search, before, old, after, rule));
  else if (fingerprint(old.message, loopsOf(before, old)) !=
           fingerprint(rule.message, loopsOf(after, rule)))
    diffPlaceholders(search, before, old, after, rule, diff);
}

/// Another name or another order changes what is reported, if not the verdict.
static void diffRuleNames(const RuleSet &before, const RuleSet &after,
                          SetDiff &diff) {
  auto split = [](const RuleSet &set, const RuleSet &other,
                  std::vector<StringRef> &own) {
    std::vector<StringRef> shared;
    std::vector<const Rule *> others = rulesOf(other);
    for (const Rule *rule : rulesOf(set)) {
      auto isSame = [&](const Rule *r) { return r->name == rule->name; };
      (any_of(others, isSame) ? shared : own).push_back(rule->name);
    }
    return shared;
  };
  std::vector<StringRef> old = split(before, after, diff.removedRules);
  for (auto [was, is] : zip_equal(old, split(after, before, diff.addedRules)))
    if (was != is)
      diff.movedRules.push_back(is);
}

SetDiff stickler::diffRuleSets(const RuleSet &before, const RuleSet &after,
                               const SearchOptions &options) {
  SetDiff diff;
  diffRuleNames(before, after, diff);
  diff.changesGiven = fingerprint(before.given) != fingerprint(after.given);
  std::vector<const Variable *> fields = after.schema->fields;
  for (const Variable *field : fields)
    if (!named(before.schema->fields, field->name))
      diff.addedFields.push_back(field->name);
  for (const Variable *old : before.schema->fields) {
    const Variable *field = named(fields, old->name);
    if (!field)
      diff.removedFields.push_back(fields.emplace_back(old)->name);
    else if (!commonType(field->type, old->type))
      diff.unknowns.push_back("field '" + old->name.str() + "' was " +
                              old->type.str() + " and is " + field->type.str());
  }
  if (!diff.unknowns.empty())
    return diff;

  Search search(unknownsOf(fields), options);
  if (diff.changesGiven ||
      fingerprint(before.steps) != fingerprint(after.steps)) {
    if (std::optional<std::string> reason =
            search.findVacuity([&](World &world) {
              return both(world.admits(before), world.admits(after));
            })) {
      diff.unknowns.push_back(*reason);
      return diff;
    }
    diff.newlyRejected = findRejected(search, before, after, diff, options);
    diff.newlyAccepted = findRejected(search, after, before, diff, options);
  }
  std::vector<const Rule *> oldRules = rulesOf(before);
  for (const Rule *rule : rulesOf(after))
    for (const Rule *old : oldRules)
      if (old->name == rule->name)
        diffMessage(search, before, *old, after, *rule, diff);
  return diff;
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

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

namespace {
/// One version of a function, with the unknown that each of its inputs takes.
struct Version {
  const Function &function;
  std::vector<std::pair<const Variable *, StringRef>> inputs = {};

  /// The result as text, or "undefined".
  std::string evaluate(const Input &input) const {
    Evaluator evaluator;
    for (auto [variable, name] : inputs)
      evaluator.bind(*variable, input.at(name));
    Value result = evaluator.evaluate(*function.body);
    return evaluator.fault() ? "undefined" : result.print(function.result);
  }
};
} // namespace

static void diffFunction(const Function &old, const Model &before,
                         const Function &function, const Model &after,
                         const SearchOptions &options, FunctionDiff &diff) {
  auto signature = [](const Function &f) {
    std::string text;
    for (const Variable *parameter : f.parameters)
      text += (text.empty() ? "" : ", ") + parameter->type.str();
    return "(" + text + ") -> " + f.result.str();
  };
  if (signature(old) != signature(function))
    return diff.changes.push_back(
        {function.name, std::nullopt, signature(old), signature(function)});
  if (fingerprint(old) == fingerprint(function))
    return;

  // Parameters match by position, and fields by name. An enum ranges over the
  // old cases: a new one has no old result to differ from.
  std::vector<Variable> unknowns;
  Version versions[] = {{old}, {function}};
  for (auto [version, model] :
       {std::pair(&versions[0], &before), std::pair(&versions[1], &after)}) {
    for (auto [i, input] : enumerate(inputsOf(version->function, *model))) {
      StringRef name = i < function.parameters.size()
                           ? function.parameters[i]->name
                           : input->name;
      // A parameter hides a field, but not from the defines that it calls.
      if (i >= function.parameters.size() && named(function.parameters, name))
        name = diff.names.insert(("field." + name).str()).first->getKey();
      version->inputs.emplace_back(input, name);
      auto known =
          find_if(unknowns, [&](const Variable &v) { return v.name == name; });
      if (known == unknowns.end())
        unknowns.push_back({name, input->type});
      else if (known->type.str() != input->type.str())
        return diff.unknowns.push_back(
            (function.name + ": the type of '" + name + "' changed").str());
    }
  }

  options.progress("comparing " + function.name);
  Answer answer =
      Search(unknowns, options)
          .smallest(
              [&](World &world) {
                auto encode = [&](const Version &version) {
                  for (auto [variable, name] : version.inputs)
                    world.bind(*variable, name);
                  Symbolic result = world.encoder.encode(*version.function.body,
                                                         world.truth());
                  return std::pair(result, world.encoder.takeEvents());
                };
                auto [a, first] = encode(versions[0]);
                auto [b, second] = encode(versions[1]);
                Smt same =
                    both(isEqual(first.fault, second.fault),
                         either(first.fault,
                                world.encoder.equal(a, b, function.result)));
                return opposite(
                    either(same, either(first.beyond, second.beyond)));
              },
              [&](const Input &input) {
                return versions[0].evaluate(input) !=
                       versions[1].evaluate(input);
              });
  if (answer.isUnknown())
    diff.unknowns.push_back(function.name.str() + ": " + answer.reason);
  if (answer.isFound())
    diff.changes.push_back({function.name, answer.input,
                            versions[0].evaluate(answer.input),
                            versions[1].evaluate(answer.input)});
}

FunctionDiff stickler::diffFunctions(const Model &before, const Model &after,
                                     const SearchOptions &options) {
  FunctionDiff diff;
  for (const Function *function : after.interface)
    for (const Function *old : before.interface)
      if (old->name == function->name)
        diffFunction(*old, before, *function, after, options, diff);
  return diff;
}
