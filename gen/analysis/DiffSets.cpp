//===- DiffSets.cpp - What changed between two rule sets ------------------===//

#include "analysis/Calls.h"
#include "analysis/Fingerprint.h"
#include "analysis/Search.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using Aim = Query::Aim;

StringRef SetDiff::verdict() const {
  if (!newlyAccepted.empty() && !newlyRejected.empty())
    return "incomparable";
  if (!reach.unknowns.empty())
    return "unknown";
  if (newlyAccepted.empty())
    return newlyRejected.empty() ? "equivalent" : "stricter";
  return "looser";
}

bool SetDiff::hasChanges() const {
  return changesGiven || !newlyAccepted.empty() || !newlyRejected.empty() ||
         !messages.empty() || !failures.empty() ||
         any_of(ArrayRef{&addedFields, &removedFields, &movedFields,
                         &retypedFields, &addedRules, &removedRules,
                         &movedRules},
                [](const auto *names) { return !names->empty(); });
}

/// Sorts two lists of names into what was added, removed and moved.
static void diffNames(ArrayRef<StringRef> before, ArrayRef<StringRef> after,
                      std::vector<StringRef> &added,
                      std::vector<StringRef> &removed,
                      std::vector<StringRef> &moved) {
  auto split = [](ArrayRef<StringRef> names, ArrayRef<StringRef> others,
                  std::vector<StringRef> &own) {
    StringSet<> known(from_range, others);
    std::vector<StringRef> shared;
    for (StringRef name : names)
      (known.contains(name) ? shared : own).push_back(name);
    return shared;
  };
  std::vector<StringRef> old = split(before, after, removed);
  for (auto [was, is] : zip_equal(old, split(after, before, added)))
    if (was != is)
      moved.push_back(is);
}

template <typename Named>
static SmallVector<StringRef> namesOf(const std::vector<const Named *> &items) {
  return map_to_vector(items, [](const Named *item) { return item->name; });
}

/// A placeholder's value, with a case of an enum as the text that it prints.
static Symbolic getShown(World &world, const RuleSet &set, const Rule &rule,
                         const Expr &value) {
  Symbolic code = world.placeholder(set, rule, value), shown = code;
  Encoder &encoder = world.encoder;
  if (value.type.is(Type::Leaf::Enum))
    for (const EnumCase &each : value.type.enumeration->cases)
      shown.term = choose(isEqual(code.term, encoder.number(each.code)),
                          encoder.number(encoder.texts.codeOf(each.spelling)),
                          shown.term);
  return shown;
}

namespace {
/// Generated code checks no `given` rule, so neither does a comparison. It only
/// prefers the inputs that pass them.
class Comparison {
public:
  Comparison(const RuleSet &before, const RuleSet &after, Search &search,
             SetDiff &diff)
      : before(before), after(after), search(search), diff(diff) {}

  void run();

private:
  /// A rule that both versions have.
  struct Pair {
    const Rule &old, &rule;
  };

  /// Once anything has changed, more is looked for but not ruled out.
  Answer ask(Query::Question question, Query::Replay replay,
             const Twine &subject, bool needsProof);
  void findAlike();
  std::vector<Witness> findRejected(const RuleSet &loose,
                                    const RuleSet &strict);
  Smt endsAtBoth(World &world, const Pair &pair);
  bool endsAtBoth(const Input &input, const Pair &pair) const;
  Change describe(const Pair &pair, const Input &input) const;
  void diffFaults(const Pair &pair);
  void diffPlaceholders(const Pair &pair);
  void diffWording(const Pair &pair);
  void diffWarnings(const Pair &pair);
  void diffOrder(ArrayRef<Pair> pairs);

  const RuleSet &before, &after;
  Search &search;
  SetDiff &diff;
  /// Steps that end, at the same rule, just the inputs that their twins do.
  DenseSet<const Step *> alike;
};
} // namespace

Answer Comparison::ask(Query::Question question, Query::Replay replay,
                       const Twine &subject, bool needsProof) {
  Answer answer = search.prefer(
      {needsProof ? Aim::Proof : Aim::Example, question, replay},
      [&](World &world) {
        return both(world.isGiven(before), world.isGiven(after));
      },
      [&](const Input &input) {
        return isGiven(before, input) && isGiven(after, input);
      });
  if (needsProof || answer.isUnknown())
    diff.reach.note(answer, subject);
  return answer;
}

/// One question about many reworded steps is much harder than one about each.
void Comparison::findAlike() {
  constexpr size_t kFew = 4;
  StringMap<const Step *> oldSteps;
  for (const Step *step : before.steps)
    oldSteps[step->rules.front().name] = step;
  SmallVector<std::pair<const Step *, const Step *>> twins;
  auto haveOneName = [](const Rule &a, const Rule &b) {
    return a.name == b.name;
  };
  for (const Step *step : after.steps)
    if (const Step *old = oldSteps.lookup(step->rules.front().name);
        old && llvm::equal(old->rules, step->rules, haveOneName) &&
        fingerprint(old) != fingerprint(step))
      twins.emplace_back(old, step);
  if (twins.size() <= kFew)
    return;

  for (auto [old, step] : twins) {
    auto question = [&](World &world) {
      Outcome was = world.run(before, *old), is = world.run(after, *step);
      Smt same =
          both(isEqual(was.ends, is.ends),
               either(opposite(is.ends), isEqual(was.position, is.position)));
      return both(opposite(same),
                  opposite(either(was.events.beyond, is.events.beyond)));
    };
    auto endOf = [](const RuleSet &set, const Step *only, const Input &input) {
      const Rule *rule =
          evaluate({"", "", set.schema, nullptr, {only}}, input).rule;
      return rule ? rule->name : "";
    };
    auto replay = [&](const Input &input) {
      return endOf(before, old, input) != endOf(after, step, input);
    };
    if (search.ask({Aim::Proof, question, replay}).kind == Answer::Kind::None)
      alike.insert_range(ArrayRef{old, step});
  }
}

/// For each rule of `strict`, an input that it rejects and `loose` accepts.
std::vector<Witness> Comparison::findRejected(const RuleSet &loose,
                                              const RuleSet &strict) {
  // A step that both have rejects no such input.
  StringSet<> shared;
  for (const Step *step : loose.steps)
    shared.insert(fingerprint(step));
  std::vector<const Rule *> open;
  for (const Step *step : strict.steps)
    if (!shared.contains(fingerprint(step)) && !alike.contains(step))
      append_range(open, make_pointer_range(step->rules));

  std::map<const Rule *, Witness> found;
  while (!open.empty()) {
    // The smallest input of all is also the smallest for its rule.
    Answer answer = ask(
        [&](World &world) {
          Smt ends = world.encoder.truth(false);
          for (const Rule *rule : open) {
            // Nor does one that differs only in what it does not depend on.
            const Outcome &own = world.run(strict, stepOf(strict, *rule));
            if (none_of(loose.steps, [&](const Step *step) {
                  return step->rules.front().name ==
                             stepOf(strict, *rule).rules.front().name &&
                         z3::eq(world.run(loose, *step).ends, own.ends);
                }))
              ends = either(ends, world.endsAt(strict, *rule));
          }
          return both(world.accepts(loose), ends);
        },
        [&](const Input &input) {
          Verdict verdict = evaluate(strict, input);
          return any_of(
                     open,
                     [&](const Rule *r) { return isEndedBy(verdict, *r); }) &&
                 accepts(loose, input);
        },
        "", /*needsProof=*/found.empty());
    if (!answer.isFound())
      break;
    const Input &input = answer.input;
    Verdict verdict = evaluate(strict, input);
    found[verdict.rule] = {verdict.rule->name, input, verdict.text(),
                           !isGiven(before, input) || !isGiven(after, input)};
    llvm::erase(open, verdict.rule);
  }

  std::vector<Witness> inOrder;
  for (const Rule *rule : rulesOf(strict))
    if (auto it = found.find(rule); it != found.end())
      inOrder.push_back(it->second);
  return inOrder;
}

Smt Comparison::endsAtBoth(World &world, const Pair &pair) {
  Smt first = world.endsAt(before, pair.old);
  return both(first, world.endsAt(after, pair.rule));
}

bool Comparison::endsAtBoth(const Input &input, const Pair &pair) const {
  return isEndedBy(evaluate(before, input), pair.old) &&
         isEndedBy(evaluate(after, input), pair.rule);
}

Change Comparison::describe(const Pair &pair, const Input &input) const {
  return {pair.rule.name.str(), pair.rule.name, input,
          evaluate(before, input).text(), evaluate(after, input).text()};
}

void Comparison::diffFaults(const Pair &pair) {
  Answer answer = ask(
      [&](World &world) {
        Encoder::Events was =
                            world.run(before, stepOf(before, pair.old)).events,
                        is = world.run(after, stepOf(after, pair.rule)).events;
        Smt same = both(isEqual(was.fault, is.fault),
                        either(opposite(is.fault), isEqual(was.site, is.site)));
        return both(endsAtBoth(world, pair), opposite(same));
      },
      [&](const Input &input) {
        Verdict was = evaluate(before, input), is = evaluate(after, input);
        return endsAtBoth(input, pair) && was.text() != is.text() &&
               is_contained({was.kind, is.kind}, Verdict::Kind::Fault);
      },
      "the faults of " + pair.rule.name, !diff.hasChanges());
  if (answer.isFound())
    diff.failures.push_back(describe(pair, answer.input));
}

void Comparison::diffPlaceholders(const Pair &pair) {
  const auto &[old, rule] = pair;
  Answer answer = ask(
      [&](World &world) {
        Smt same = world.truth();
        for (auto [was, is] :
             zip_equal(old.message.pieces, rule.message.pieces)) {
          if (!is.value)
            continue;
          Symbolic shown = getShown(world, before, old, *was.value);
          same = both(same, world.encoder.equal(
                                shown, getShown(world, after, rule, *is.value),
                                is.value->type));
        }
        Smt faults =
            either(world.isFault(before, old), world.isFault(after, rule));
        return both(endsAtBoth(world, pair), opposite(either(faults, same)));
      },
      [&](const Input &input) {
        Verdict was = evaluate(before, input), is = evaluate(after, input);
        return endsAtBoth(input, pair) && was.text() != is.text();
      },
      "the message of " + rule.name, !diff.hasChanges());
  if (answer.isFound())
    diff.messages.push_back(describe(pair, answer.input));
}

/// The texts may differ only for some values, so a few inputs are tried.
void Comparison::diffWording(const Pair &pair) {
  constexpr unsigned kTries = 4;
  const auto &[old, rule] = pair;
  std::vector<Input> tried;
  while (tried.size() < kTries) {
    Answer answer = search.prefer(
        {Aim::Example,
         [&](World &world) {
           Smt isNew = endsAtBoth(world, pair);
           for (const Input &input : tried)
             isNew = both(isNew, world.distanceFrom(input) > 0);
           return isNew;
         },
         [&](const Input &input) { return endsAtBoth(input, pair); }},
        [&](World &world) { return world.isGiven(after); },
        [&](const Input &input) { return isGiven(after, input); });
    if (!answer.isFound())
      break;
    if (Change change = describe(pair, answer.input);
        change.before != change.after)
      return diff.messages.push_back(change);
    tried.push_back(answer.input);
  }
  diff.messages.push_back({rule.name.str(), rule.name, std::nullopt,
                           old.message.str(), rule.message.str()});
}

/// A rule may warn any number of times, which the solver does not count. So any
/// edit is a change, with an input if a plain one shows it.
void Comparison::diffWarnings(const Pair &pair) {
  const auto &[old, rule] = pair;
  auto said = [](const RuleSet &set, const Rule &own, const Input &input) {
    Verdict verdict = evaluate(set, input);
    SmallVector<std::string> texts;
    for (const Report &warning : verdict.warnings)
      if (warning.rule == &own)
        texts.push_back("warning: " + warning.text());
    if (verdict.rule == &own)
      texts.push_back("error: " + verdict.text());
    return texts.empty() ? "no warning" : join(texts, "\n");
  };
  auto fires = [](World &world, const RuleSet &set, const Rule &own) {
    return own.warns ? world.warns(set, own) : world.endsOwnStep(set, own);
  };
  for (bool inBoth : {false, true}) {
    Answer answer = search.ask(
        {Aim::Example,
         [&](World &world) {
           Smt was = fires(world, before, pair.old),
               is = fires(world, after, pair.rule);
           return both(both(world.reaches(before, pair.old),
                            world.reaches(after, pair.rule)),
                       inBoth ? both(was, is) : opposite(isEqual(was, is)));
         },
         [&](const Input &input) {
           return said(before, pair.old, input) !=
                  said(after, pair.rule, input);
         }});
    if (answer.isFound())
      return diff.messages.push_back({rule.name.str(), rule.name, answer.input,
                                      said(before, old, answer.input),
                                      said(after, rule, answer.input)});
  }
  auto sourceOf = [](const Rule &own) {
    return (own.warns ? "warns " : "fails ") + own.source.str() + ": " +
           own.message.str();
  };
  diff.messages.push_back({rule.name.str(), rule.name, std::nullopt,
                           sourceOf(old), sourceOf(rule)});
}

/// Both versions reject the same inputs, but may give another rule as the
/// cause.
void Comparison::diffOrder(ArrayRef<Pair> pairs) {
  bool isInOrder = diff.movedRules.empty();
  Answer answer = ask(
      [&](World &world) {
        // Up to the first rule that ends one run alone, the two are the same.
        Smt differs = world.encoder.truth(false);
        for (const auto &[old, rule] : pairs) {
          Smt was = world.endsOwnStep(before, old),
              is = world.endsOwnStep(after, rule);
          if (!isInOrder) {
            for (const Pair &other : pairs)
              if (&other.rule != &rule)
                differs =
                    either(differs, both(world.endsAt(before, old),
                                         world.endsAt(after, other.rule)));
          } else if (!z3::eq(was, is) &&
                     !alike.contains(&stepOf(after, rule))) {
            differs =
                either(differs,
                       either(both(world.endsAt(before, old), opposite(is)),
                              both(world.endsAt(after, rule), opposite(was))));
          }
        }
        return differs;
      },
      [&](const Input &input) {
        Verdict was = evaluate(before, input), is = evaluate(after, input);
        return was.rule && is.rule && was.rule->name != is.rule->name &&
               !is_contained({was.kind, is.kind}, Verdict::Kind::Undecided);
      },
      "the order of failures", !diff.hasChanges());
  if (!answer.isFound())
    return;
  Verdict was = evaluate(before, answer.input),
          is = evaluate(after, answer.input);
  diff.failures.push_back({is.rule->name.str(), is.rule->name, answer.input,
                           (was.rule->name + ": " + was.text()).str(),
                           (is.rule->name + ": " + is.text()).str()});
}

void Comparison::run() {
  findAlike();
  diff.newlyRejected = findRejected(before, after);
  diff.newlyAccepted = findRejected(after, before);

  StringMap<const Rule *> oldRules;
  for (const Rule *old : rulesOf(before))
    oldRules[old->name] = old;
  std::vector<Pair> pairs;
  for (const Rule *rule : rulesOf(after))
    if (const Rule *old = oldRules.lookup(rule->name))
      pairs.push_back({*old, *rule});
  for (const Pair &pair : pairs) {
    const Step &was = stepOf(before, pair.old), &is = stepOf(after, pair.rule);
    if (fingerprint(&was) == fingerprint(&is) &&
        fingerprint(pair.old.message, was.loops) ==
            fingerprint(pair.rule.message, is.loops))
      continue;
    if (pair.old.warns || pair.rule.warns) {
      diffWarnings(pair);
      continue;
    }
    if (areAligned(pair.old.message, pair.rule.message))
      diffPlaceholders(pair);
    else
      diffWording(pair);
    diffFaults(pair);
  }
  if (diff.verdict() == "equivalent" && diff.addedRules.empty() &&
      diff.removedRules.empty() &&
      (!diff.movedRules.empty() ||
       fingerprint(before.steps) != fingerprint(after.steps)))
    diffOrder(pairs);
}

SetDiff stickler::diffRuleSets(const RuleSet &before, const RuleSet &after,
                               const SearchOptions &options) {
  SetDiff diff;
  diffNames(namesOf(rulesOf(before)), namesOf(rulesOf(after)), diff.addedRules,
            diff.removedRules, diff.movedRules);
  diffNames(namesOf(before.schema->fields), namesOf(after.schema->fields),
            diff.addedFields, diff.removedFields, diff.movedFields);
  diff.changesGiven = fingerprint(before.given) != fingerprint(after.given);
  std::vector<const Variable *> fields = after.schema->fields;
  for (const Variable *old : before.schema->fields) {
    const Variable *field = findNamed(fields, old->name);
    if (!field) {
      fields.push_back(old);
    } else if (field->type.structure() != old->type.structure()) {
      diff.retypedFields.push_back(field->name);
      if (!commonType(field->type, old->type))
        diff.reach.note({Answer::Kind::Unknown,
                         {},
                         "field '" + old->name.str() + "' was " +
                             old->type.structure() + " and is " +
                             field->type.structure()});
    }
  }
  if (!diff.reach.unknowns.empty())
    return diff;

  options.progress("comparing " + after.name);
  Hints hints;
  hints.add(before);
  hints.add(after);
  Search search(unknownsOf(fields), hints, options);
  Comparison(before, after, search, diff).run();
  return diff;
}
