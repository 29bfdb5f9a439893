//===- Crosscheck.cpp - Holds a rule set against a verifier ---------------===//

#include "crosscheck/Crosscheck.h"

#include "crosscheck/Breeder.h"
#include "crosscheck/Mutator.h"
#include "model/IrText.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace stickler;
using Kind = Disagreement::Kind;

static constexpr size_t kBatch = 250;
/// A crash costs a new process, and a hang the whole timeout. So inputs with
/// one verdict are given up after this many.
static constexpr unsigned kMaxCrashes = 40, kMaxHangs = 2;
static constexpr unsigned kMaxShrinks = 12;

/// Without the op's name, which only `emitOpError` adds.
static StringRef withoutOpName(StringRef message) {
  return message.starts_with("'") && message.contains("' op ")
             ? message.split("' op ").second
             : message;
}

/// The words of `message`, without its numbers, lists and quoted types.
static std::string getWording(StringRef message) {
  std::string words = withoutOpName(message).str();
  Regex value("'[^']*'|[^ ]*<.*>|[][(),?-]|[0-9]+|  +");
  while (value.match(words))
    words = value.sub(" ", words);
  return words;
}

static unsigned getPenalty(const Reply &reply) {
  return reply.kind == Reply::Kind::Hung ? kMaxCrashes / kMaxHangs
                                         : reply.kind == Reply::Kind::Crashed;
}

static void addAliases(const Value &value, Type type, std::string &text) {
  if (type.isIr())
    text +=
        (Driver::kAlias + Twine(text.size()) + " = " + ir::print(value) + "\n")
            .str();
  else
    for (auto [i, part] : enumerate(value.elements()))
      addAliases(part, type.part(i), text);
}

namespace {
struct Trial {
  Input input;
  std::string ir;
  Verdict ours;
  Reply theirs = {};
};

/// What tells one kind of disagreement from another.
using Key = std::tuple<Kind, StringRef, std::string>;

class Comparer {
public:
  Comparer(const RuleSet &set, const Target *target, const Driver &driver,
           const CrosscheckOptions &options)
      : set(set), target(target), driver(driver), options(options) {}

  /// Leaves out the inputs for which the example has no value.
  std::vector<Trial> prepare(std::vector<Input> inputs) const;
  /// Runs the driver on them, in order, until `isDone` says so of one.
  Error run(MutableArrayRef<Trial> trials,
            function_ref<bool(const Trial &)> isDone);
  std::optional<Key> classify(const Trial &trial) const;
  Error shrink(Trial &trial);

  /// By the rule that rejects an input.
  DenseMap<const Rule *, unsigned> penalties;

private:
  const RuleSet &set;
  const Target *target;
  const Driver &driver;
  const CrosscheckOptions &options;
};
} // namespace

std::vector<Trial> Comparer::prepare(std::vector<Input> inputs) const {
  std::vector<Trial> trials;
  for (Input &input : inputs) {
    std::string text;
    if (!target || !target->example) {
      text = formatGenericOp(*set.schema, input);
    } else if (auto example =
                   expectedToStdOptional(formatExample(*target, input))) {
      for (StringRef line : split(StringRef(*example).trim(), '\n'))
        text += line.contains(kErrorLine) ? "" : line.str() + "\n";
    } else {
      continue;
    }
    Verdict verdict = evaluate(set, input);
    trials.push_back({std::move(input), std::move(text), std::move(verdict)});
  }
  return trials;
}

Error Comparer::run(MutableArrayRef<Trial> trials,
                    function_ref<bool(const Trial &)> isDone) {
  // Each batch counts for itself, so that the result does not depend on timing.
  DenseMap<const Rule *, unsigned> own = penalties;
  while (!trials.empty()) {
    std::vector<Trial *> asked;
    std::vector<std::string> pieces;
    for (Trial &trial : trials) {
      if (own.lookup(trial.ours.rule) >= kMaxCrashes)
        continue;
      asked.push_back(&trial);
      std::string &piece = pieces.emplace_back();
      for (const auto &[variable, value] : trial.input.fields)
        addAliases(value, variable.type, piece);
      piece += trial.ir;
    }
    if (asked.empty())
      break;
    Expected<std::vector<Reply>> replies = driver.run(pieces);
    if (!replies)
      return replies.takeError();
    for (auto [trial, reply] : zip(asked, *replies)) {
      trial->theirs = reply;
      own[trial->ours.rule] += getPenalty(reply);
      trials = trials.drop_front(trial + 1 - trials.begin());
      if (isDone(*trial))
        return Error::success();
    }
  }
  return Error::success();
}

std::optional<Key> Comparer::classify(const Trial &trial) const {
  const auto &[input, ir, ours, theirs] = trial;
  StringRef rule = ours.rule ? ours.rule->name : "";
  switch (theirs.kind) {
  case Reply::Kind::NotRun:
  case Reply::Kind::Refused:
    return std::nullopt;
  case Reply::Kind::Crashed:
    return Key{Kind::Crash, rule, getWording(theirs.message)};
  case Reply::Kind::Hung:
    return Key{Kind::Hang, rule, ""};
  case Reply::Kind::Accepted:
    return ours.rule ? std::optional(Key{Kind::OnlyWeReject, rule, ""})
                     : std::nullopt;
  case Reply::Kind::Rejected:
    break;
  }
  if (!ours.rule)
    return Key{Kind::OnlyWeAccept, rule, getWording(theirs.message)};
  std::string own = (target ? target->prefix.str() : "") + ours.message;
  if (options.comparesMessages &&
      withoutOpName(theirs.message) != StringRef(own).split('\n').first.rtrim())
    return Key{Kind::Message, rule, getWording(theirs.message)};
  return std::nullopt;
}

Error Comparer::shrink(Trial &trial) {
  Key key = *classify(trial);
  unsigned rounds = std::get<Kind>(key) == Kind::Hang ? 1 : kMaxShrinks;
  for (unsigned round = 0; round < rounds; ++round) {
    std::vector<Trial> smaller = prepare(findSmaller(set, trial.input, round));
    auto isAlike = [&](const Trial &other) { return classify(other) == key; };
    if (Error error = run(smaller, isAlike))
      return error;
    auto found = find_if(smaller, isAlike);
    if (found == smaller.end())
      break;
    trial = *found;
  }
  return Error::success();
}

static void tally(const Trial &trial, CrosscheckReport &report) {
  ++report.compared;
  report.accepted += !trial.ours.rule;
  for (auto &[rule, reached, rejected] : report.rules) {
    ++reached;
    rejected += rule == trial.ours.rule;
    if (rule == trial.ours.rule)
      break;
  }
}

Expected<CrosscheckReport>
stickler::crosscheck(const Model &model, const RuleSet &set,
                     const Target *target, const Driver &driver,
                     const CrosscheckOptions &options,
                     const SearchOptions &search) {
  std::vector<Input> seeds;
  for (const Test &test : model.tests)
    if (test.ruleSet->schema == set.schema)
      seeds.push_back(Input::of(*set.schema, test.values));
  Comparer comparer(set, target, driver, options);
  std::vector<Trial> trials =
      comparer.prepare(breed(set, seeds, options.count, options.seed, search));

  // A round has as many batches on every machine.
  constexpr size_t kRound = 8 * kBatch;
  auto runAll = [](size_t count, function_ref<Error(size_t)> task) {
    return parallelForEachError(to_vector(seq(count)), task);
  };
  for (size_t done = 0; done < trials.size(); done += kRound) {
    search.progress(set.name + ": " + Twine(done) + " of " +
                    Twine(trials.size()) + " inputs");
    auto round = MutableArrayRef(trials).drop_front(done).take_front(kRound);
    if (Error error = runAll(divideCeil(round.size(), kBatch), [&](size_t i) {
          return comparer.run(round.drop_front(i * kBatch).take_front(kBatch),
                              [](const Trial &) { return false; });
        }))
      return std::move(error);
    for (const Trial &trial : round)
      comparer.penalties[trial.ours.rule] += getPenalty(trial.theirs);
  }

  CrosscheckReport report;
  for (const Rule *rule : rulesOf(set))
    report.rules.push_back({rule});
  std::map<Key, std::pair<size_t, Trial *>> kinds;
  std::map<std::string, std::pair<size_t, std::string>> refusals;
  for (Trial &trial : trials) {
    if (trial.theirs.kind == Reply::Kind::NotRun) {
      ++report.skipped;
    } else if (trial.theirs.kind != Reply::Kind::Refused) {
      tally(trial, report);
    } else {
      ++report.refused;
      const std::string &message = trial.theirs.message;
      ++refusals.try_emplace(getWording(message), 0, message)
            .first->second.first;
    }
    if (std::optional<Key> key = comparer.classify(trial)) {
      auto &[number, smallest] = kinds[*key];
      if (number++ == 0 || sizeOf(trial.input) < sizeOf(smallest->input))
        smallest = &trial;
    }
  }

  append_range(report.refusals, make_second_range(refusals));
  sort(report.refusals, std::greater());

  search.progress("shrinking the disagreements of " + set.name);
  comparer.penalties.clear();
  auto all = to_vector(make_second_range(kinds));
  if (Error error = runAll(all.size(), [&](size_t i) {
        return comparer.shrink(*all[i].second);
      }))
    return std::move(error);
  for (const auto &[key, found] : kinds) {
    const auto &[input, ir, ours, theirs] = *found.second;
    report.disagreements.push_back(
        {std::get<Kind>(key), found.first, input, ir, ours, theirs});
  }
  return report;
}
