//===- DiffSettings.cpp - What changed in targets and other records -------===//

#include "analysis/Analyses.h"

#include <set>

using namespace llvm;
using namespace stickler;

static void diffValues(const Settings &old, const Settings &now,
                       std::vector<Change> &changes) {
  std::set<std::string> labels;
  for (const Settings *version : {&old, &now})
    for (const std::string &label : make_first_range(version->values))
      labels.insert(label);
  for (const std::string &label : labels) {
    auto valueIn = [&](const Settings &version) {
      auto it = version.values.find(label);
      return it == version.values.end() ? "" : it->second;
    };
    if (valueIn(old) != valueIn(now))
      changes.push_back({label + " of " + now.owner, now.span, std::nullopt,
                         valueIn(old), valueIn(now)});
  }
}

SettingsDiff
stickler::diffSettings(const Model &before, const Model &after,
                       function_ref<bool(const RuleSet &)> selects) {
  auto isSelected = [&](const Settings &settings) {
    return !settings.ruleSet || selects(*settings.ruleSet);
  };
  std::multimap<StringRef, const Settings *> unmatched;
  for (const Settings &old : before.settings)
    unmatched.emplace(old.owner, &old);

  SettingsDiff diff;
  for (const Settings &now : after.settings) {
    // A record without a name is known only by what it says.
    auto [first, last] = unmatched.equal_range(now.owner);
    auto match = std::find_if(first, last, [&](const auto &entry) {
      return !now.owner.empty() || entry.second->values == now.values;
    });
    if (match == last) {
      if (isSelected(now) && !now.values.empty())
        diff.added.push_back(&now);
      continue;
    }
    const Settings &old = *match->second;
    unmatched.erase(match);
    if (!isSelected(old) && !isSelected(now))
      continue;
    diffValues(old, now, diff.changes);
    if (now.kind == Settings::Kind::Target &&
        old.ruleSet->name != now.ruleSet->name)
      diff.retargeted.emplace_back(&old, &now);
  }
  for (const Settings *old : make_second_range(unmatched))
    if (isSelected(*old) && !old->values.empty())
      diff.removed.push_back(old);
  return diff;
}

TestsDiff stickler::diffTests(const Model &before, const Model &after,
                              function_ref<bool(const RuleSet &)> selects) {
  auto keyOf = [](const Test &test) {
    return std::tuple(test.ruleSet->name,
                      Input::of(*test.ruleSet->schema, test.values).str(),
                      test.expectation());
  };
  auto onlyIn = [&](const Model &own, const Model &other) {
    auto keys = map_range(other.tests, keyOf);
    std::set known(keys.begin(), keys.end());
    std::vector<const Test *> tests;
    for (const Test &test : own.tests)
      if (selects(*test.ruleSet) && !known.contains(keyOf(test)))
        tests.push_back(&test);
    return tests;
  };
  return {onlyIn(after, before), onlyIn(before, after)};
}
