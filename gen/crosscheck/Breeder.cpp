//===- Breeder.cpp - Inputs on both sides of every rule -------------------===//

#include "crosscheck/Breeder.h"

#include "crosscheck/Mutator.h"
#include "model/IrText.h"

#include "llvm/ADT/MapVector.h"

#include <set>

using namespace llvm;
using namespace stickler;

/// How many changes may follow one to make the input whole again.
static constexpr unsigned kRepairs = 120;
/// How many evaluations each input that is asked for may cost.
static constexpr uint64_t kEffort = 25;

/// The given rules of `set`, and then its own but for the step `left`.
static RuleSet flatten(const RuleSet &set, const Step *left = nullptr) {
  RuleSet all{"", "", set.schema, nullptr, set.given};
  copy_if(set.steps, std::back_inserter(all.steps),
          [&](const Step *step) { return step != left; });
  return all;
}

/// How many steps `input` passes.
static size_t countPassed(const RuleSet &set, const Input &input) {
  const Rule *rule = evaluate(set, input).rule;
  return rule ? find(set.steps, &stepOf(set, *rule)) - set.steps.begin()
              : set.steps.size();
}

/// Tells inputs apart by their lengths, and by where they have 0 or no size.
static void describeOutline(const Value &value, std::string &outline) {
  outline += value.number() == kDynamicSize ? "?" : "";
  if (value.elements().empty())
    return;
  outline += std::to_string(value.elements().size()) + "(";
  for (const Value &part : value.elements())
    describeOutline(part, outline);
}

namespace {
class Breeder {
public:
  Breeder(const RuleSet &set, size_t count, uint64_t seed)
      : set(set), whole(flatten(set)), count(count), mutator(set, seed) {}

  /// Keeps `input`, unless enough have its verdict.
  void offer(Input input);
  void addSmallest();
  void addMutations();
  bool isEmpty() const { return inputs.empty(); }
  std::vector<Input> take();

  /// Values for opaque fields.
  std::map<StringRef, std::vector<Value>> opaques;

private:
  /// Changes `input` until it passes `target`, without undoing the field
  /// `kept`.
  void repair(Input &input, const RuleSet &target, size_t kept);
  bool isFull() const { return inputs.size() >= count; }

  const RuleSet &set;
  RuleSet whole;
  size_t count;
  Mutator mutator;
  uint64_t effort = 0;
  std::vector<Input> inputs, spare;
  std::set<std::vector<Value>> seen;
  DenseMap<const Rule *, size_t> counts;
  /// Accepted inputs, by their outline.
  MapVector<std::string, std::vector<Input>, std::map<std::string, unsigned>>
      parents;
};
} // namespace

void Breeder::offer(Input input) {
  for (Input::Field &field : input.fields)
    if (auto it = opaques.find(field.variable.name);
        it != opaques.end() && isUnset(field))
      field.value = it->second[mutator.below(it->second.size())];
  ++effort;
  Verdict verdict = evaluate(set, input);
  if (isFull() || verdict.kind == Verdict::Kind::Undecided ||
      !isGiven(set, input) ||
      !seen.insert(input.select(set.schema->fields)).second)
    return;
  if (!verdict.rule) {
    std::string outline;
    for (const Input::Field &field : input.fields)
      describeOutline(field.value, outline += " ");
    parents[outline].push_back(input);
  }
  // About a third are accepted, and the rules share the others.
  size_t share =
      verdict.rule ? count * 3 / 4 / rulesOf(set).size() : count * 2 / 5;
  if (++counts[verdict.rule] <= std::max<size_t>(share, 2))
    inputs.push_back(std::move(input));
  else if (spare.size() < count)
    spare.push_back(std::move(input));
}

void Breeder::addSmallest() {
  constexpr size_t kValues = 21;
  std::vector<std::vector<Value>> values;
  Input input;
  for (const Variable *field : set.schema->fields) {
    values.push_back(getSmallValues(field->type, kValues));
    input.fields.push_back({*field, {}});
  }
  // All choices whose positions add up to 0, then to 1, and so on.
  size_t limit = inputs.size() + count / 20;
  uint64_t lastEffort = effort + count;
  auto fill = [&](auto &self, size_t field, size_t sum) -> void {
    if (field == values.size())
      return sum == 0 ? offer(input) : void(++effort);
    for (size_t i = field + 1 == values.size() ? sum : 0;
         i <= sum && i < values[field].size() && inputs.size() < limit &&
         effort < lastEffort;
         ++i) {
      input.fields[field].value = values[field][i];
      self(self, field + 1, sum - i);
    }
  };
  for (size_t sum = 0; sum <= kValues * values.size(); ++sum)
    fill(fill, 0, sum);
}

void Breeder::repair(Input &input, const RuleSet &target, size_t kept) {
  size_t passed = countPassed(target, input);
  for (unsigned i = 0; i < kRepairs && passed < target.steps.size();
       ++i, ++effort) {
    Input next = input;
    mutator.mutate(next, kept);
    size_t now = countPassed(target, next);
    if (now > passed || (now == passed && mutator.sometimes(4))) {
      input = std::move(next);
      passed = now;
    }
  }
}

void Breeder::addMutations() {
  while (!isFull() && effort < count * kEffort && !inputs.empty() &&
         !set.schema->fields.empty()) {
    ArrayRef<Input> family =
        parents.empty() ? inputs
                        : parents.begin()[mutator.below(parents.size())].second;
    Input input = family[mutator.below(family.size())];
    size_t changed = mutator.mutate(input);
    offer(input);
    const Rule *rule = evaluate(whole, input).rule;
    if (!rule || !mutator.sometimes(20))
      continue;
    // What breaks just one rule shows whether that rule is too strict.
    bool staysBroken = mutator.sometimes(30);
    repair(input, staysBroken ? flatten(set, &stepOf(whole, *rule)) : whole,
           changed);
    offer(std::move(input));
  }
}

std::vector<Input> Breeder::take() {
  for (; !isFull() && !spare.empty(); spare.pop_back())
    inputs.push_back(std::move(spare.back()));
  return std::move(inputs);
}

std::vector<Input> stickler::breed(const RuleSet &set, ArrayRef<Input> seeds,
                                   size_t count, uint64_t seed,
                                   const SearchOptions &options) {
  Breeder breeder(set, count, seed);
  for (const Input &input : seeds)
    for (const Input::Field &field : input.fields)
      if (field.variable.type.is(Type::Leaf::Opaque) && !isUnset(field))
        breeder.opaques[field.variable.name].push_back(field.value);
  for (const Input &input : seeds)
    breeder.offer(input);
  SearchOptions quick = options;
  quick.minimizes = false;
  auto offerExamples = [&](const RuleSet &of) {
    for (const Example &example : findExamples(of, /*withBase=*/true, quick)) {
      if (example.rejected)
        breeder.offer(example.rejected->input);
      if (example.accepted)
        breeder.offer(*example.accepted);
    }
  };
  offerExamples(set);
  // Where no rule can fail, the given ones still have accepted neighbours.
  if (breeder.isEmpty())
    offerExamples(flatten(set));
  options.progress("making inputs for " + set.name);
  breeder.addSmallest();
  breeder.addMutations();
  return breeder.take();
}

std::vector<Input> stickler::findSmaller(const RuleSet &set, const Input &input,
                                         uint64_t seed) {
  constexpr unsigned kTries = 4000;
  constexpr size_t kMaxFound = 64;
  RuleSet whole = flatten(set);
  Mutator mutator(set, seed);
  const Rule *rule = evaluate(whole, input).rule;
  std::map<std::pair<uint64_t, std::vector<Value>>, Input> found;
  for (unsigned i = 0; i < kTries && !input.fields.empty(); ++i) {
    // Parts that depend on each other shrink only together.
    Input next = input;
    for (size_t changes = 1 + mutator.below(4); changes > 0; --changes)
      for (unsigned attempt = 0; attempt < 8; ++attempt) {
        Input changed = next;
        mutator.mutate(changed);
        if (sizeOf(changed) < sizeOf(next)) {
          next = std::move(changed);
          break;
        }
      }
    if (uint64_t size = sizeOf(next);
        size < sizeOf(input) && evaluate(whole, next).rule == rule)
      found.try_emplace({size, next.select(set.schema->fields)}, next);
  }
  std::vector<Input> smaller;
  for (Input &each : make_second_range(found))
    if (smaller.size() < kMaxFound)
      smaller.push_back(std::move(each));
  return smaller;
}
