//===- Diff.cpp - stickler diff -------------------------------------------===//

#include "support/Markdown.h"
#include "tools/command/Review.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

namespace {
/// Adds one kind of thing at a time to a review, and returns its JSON.
class Reporter {
public:
  explicit Reporter(Review &review) : review(review), os(review.os) {}

  /// What follows is about `name`, which is at `span` of the new version.
  void enter(StringRef name, StringRef verdict, StringRef span);
  void leave() { subject = span = ""; }
  json::Object ruleSet(StringRef name, StringRef span, const RuleSet &set,
                       const SetDiff &diff);
  json::Array names(StringRef title, ArrayRef<StringRef> list);
  json::Array changes(StringRef title, StringRef key, ArrayRef<Change> list);
  json::Array tests(StringRef title, ArrayRef<const Test *> list, bool areNew);
  json::Array unknowns(ArrayRef<std::string> reasons);

private:
  void annotate(StringRef kind, StringRef at, const Twine &text,
                Status status = Status::Finding);
  bool flag(const Twine &text, bool isSet);
  json::Array witnesses(StringRef title, StringRef kind, const RuleSet &set,
                        ArrayRef<Witness> list);

  Review &review;
  raw_ostream &os;
  std::string subject;
  StringRef span;
};
} // namespace

void Reporter::enter(StringRef name, StringRef verdict, StringRef at) {
  subject = (name + ": ").str();
  span = at;
  if (review.isMarkdown())
    os << "\n### " << prose(name) << ": " << verdict << "\n";
  else
    os << subject << verdict << "\n";
}

void Reporter::annotate(StringRef kind, StringRef at, const Twine &text,
                        Status status) {
  review.annotate(status, kind, at.empty() ? span : at, subject + text);
}

bool Reporter::flag(const Twine &text, bool isSet) {
  if (isSet) {
    review.say((subject.empty() || review.isMarkdown() ? "" : "  ") + text);
    annotate("changed", "", text);
  }
  return isSet;
}

json::Array Reporter::names(StringRef title, ArrayRef<StringRef> list) {
  flag(title + ": " + join(list, ", "), !list.empty());
  return json::Array(
      map_range(list, [](StringRef name) { return name.str(); }));
}

json::Array Reporter::witnesses(StringRef title, StringRef kind,
                                const RuleSet &set, ArrayRef<Witness> list) {
  if (review.isMarkdown() && !list.empty())
    printHeaderRow({title.str(), "Smallest input", "Message"}, os);
  json::Array items;
  for (const auto &[rule, input, message, breaksGiven] : list) {
    items.push_back(json::Object{{"rule", rule},
                                 {"input", input.toJson()},
                                 {"message", message},
                                 {"breaks_given", breaksGiven}});
    std::string name =
        rule.str() + (breaksGiven ? " (only past the given rules)" : "");
    StringRef at;
    for (const Rule *now : rulesOf(set))
      at = now->name == rule ? now->name : at;
    annotate(kind, at,
             title + " " + name + "\n" + input.str() + "\n" + message);
    if (review.isMarkdown())
      printRow({prose(name), codeCell(input.str()), prose(message)}, os);
    else
      os << "  " << title << " " << name << "\n    " << input.str() << "\n    "
         << join(split(message, '\n'), "\n    ") << "\n";
  }
  return items;
}

json::Array Reporter::changes(StringRef title, StringRef key,
                              ArrayRef<Change> list) {
  if (review.isMarkdown() && !list.empty())
    printHeaderRow({title.str(), "Input", "Before", "After"}, os);
  json::Array items;
  for (const auto &[name, at, input, before, after] : list) {
    items.push_back(json::Object{{key, name},
                                 {"input", input ? input->toJson() : nullptr},
                                 {"old", before},
                                 {"new", after}});
    auto print = [&](StringRef indent) {
      auto show = [&](StringRef text) {
        return text.empty() ? "(none)" : join(split(text, '\n'), indent);
      };
      return (title + " " + name + (input ? indent.str() + input->str() : "") +
              indent + "- " + show(before) + indent + "+ " + show(after))
          .str();
    };
    annotate("changed", at, print("\n"));
    if (review.isMarkdown())
      printRow({prose(name), input ? codeCell(input->str()) : "", prose(before),
                prose(after)},
               os);
    else
      os << "  " << print("\n    ") << "\n";
  }
  return items;
}

json::Array Reporter::tests(StringRef title, ArrayRef<const Test *> list,
                            bool areNew) {
  if (review.isMarkdown() && !list.empty())
    printHeaderRow({title.str() + " of", "Input", "Verdict"}, os);
  json::Array items;
  for (const Test *test : list) {
    Input input = Input::of(*test->ruleSet->schema, test->values);
    StringRef set = test->ruleSet->name;
    items.push_back(json::Object{{"rule_set", set},
                                 {"input", input.toJson()},
                                 {"expected", test->expectation()}});
    std::string text = (title + " of " + set + ": " + input.str() + " is " +
                        test->expectation())
                           .str();
    annotate("changed", areNew ? test->span : "", text);
    if (review.isMarkdown())
      printRow({prose(set), codeCell(input.str()), prose(test->expectation())},
               os);
    else
      os << text << "\n";
  }
  return items;
}

json::Array Reporter::unknowns(ArrayRef<std::string> reasons) {
  for (const std::string &reason : reasons) {
    review.say("  Unknown: " + reason);
    annotate("unknown", "", reason, Status::NoAnswer);
  }
  return json::Array(reasons);
}

static bool isQuiet(const SetDiff &diff) {
  return !diff.hasChanges() && diff.reach.unknowns.empty();
}

json::Object Reporter::ruleSet(StringRef name, StringRef at, const RuleSet &set,
                               const SetDiff &diff) {
  StringRef verdict = diff.verdict();
  if (!isQuiet(diff))
    enter(name,
          verdict == "equivalent" ? "changed, but accepts the same inputs"
                                  : verdict,
          at);
  return json::Object{
      {"name", name.str()},
      {"verdict", verdict},
      {"changed", diff.hasChanges()},
      {"reach", review.noteReach(name, diff.reach.isBounded)},
      {"added_fields", names("Added fields", diff.addedFields)},
      {"removed_fields", names("Removed fields", diff.removedFields)},
      {"moved_fields", names("Moved fields", diff.movedFields)},
      {"retyped_fields", names("Fields of another type", diff.retypedFields)},
      {"added_rules", names("Added rules", diff.addedRules)},
      {"removed_rules", names("Removed rules", diff.removedRules)},
      {"moved_rules", names("Moved rules", diff.movedRules)},
      {"changed_given", flag("The given rules changed", diff.changesGiven)},
      {"newly_accepted", witnesses("Newly accepted, despite", "newly_accepted",
                                   set, diff.newlyAccepted)},
      {"newly_rejected", witnesses("Newly rejected by", "newly_rejected", set,
                                   diff.newlyRejected)},
      {"changed_messages",
       changes("Changed message of", "rule", diff.messages)},
      {"changed_failures",
       changes("Changed failure at", "rule", diff.failures)},
      {"unknown", unknowns(diff.reach.unknowns)}};
}

static const RuleSet *findSet(const Model &model, StringRef name) {
  for (const RuleSet &set : model.ruleSets)
    if (set.name == name)
      return &set;
  return nullptr;
}

/// The names of what `a` has and `b` lacks.
template <typename Names>
static std::vector<StringRef> missingFrom(const Model &a, const Model &b,
                                          Names names) {
  std::vector<StringRef> result = names(a), others = names(b);
  erase_if(result, [&](StringRef name) { return is_contained(others, name); });
  return result;
}

static std::vector<StringRef> functionNames(const Model &model) {
  std::vector<StringRef> names;
  names.reserve(model.interface.size());
  for (const Function *function : model.interface)
    names.push_back(function->name);
  return names;
}

static std::vector<StringRef> caseNames(const Model &model) {
  std::vector<StringRef> names;
  for (const Enum &enumeration : model.declarations.enums())
    for (const EnumCase &enumCase : enumeration.cases)
      names.push_back(enumCase.name);
  return names;
}

/// The owners of `list`, but for cases, which have a list of their own. A
/// record without a name goes by what it says.
static std::vector<std::string> ownersOf(ArrayRef<const Settings *> list) {
  std::vector<std::string> owners;
  for (const Settings *settings : list) {
    auto assign = [](const auto &entry) {
      return entry.first + " = " + entry.second;
    };
    if (settings->kind != Settings::Kind::Case)
      owners.push_back(
          settings->owner.empty()
              ? "{" + join(map_range(settings->values, assign), "; ") + "}"
              : settings->owner);
  }
  return owners;
}

namespace {
/// Two versions of a set, or of the rules that a target runs.
struct Pairing {
  StringRef name, span;
  const RuleSet *before, *after;
  bool isTarget;
  bool isGiven = false;
  SetDiff diff = {};
};
} // namespace

Result stickler::runDiff(const Invocation &invocation, const RuleFile *old,
                         const RuleFile *current) {
  const Model nothing;
  const Model &before = old ? old->model() : nothing;
  const Model &after = current ? current->model() : nothing;
  auto selects = [&](const RuleSet &set) { return invocation.selects(set); };
  SettingsDiff settings = diffSettings(before, after, selects);
  std::vector<Pairing> pairings;
  for (const RuleSet &set : after.ruleSets)
    if (const RuleSet *earlier = findSet(before, set.name);
        earlier && invocation.selects(set))
      pairings.push_back({set.name, set.name, earlier, &set, false});
  for (auto [was, is] : settings.retargeted)
    pairings.push_back({is->owner, is->span, was->ruleSet, is->ruleSet, true});
  // A view also runs the given rules, so they are compared as a set.
  std::deque<RuleSet> givenSets;
  std::deque<std::string> viewNames;
  auto getGiven = [&](const Checker &checker) {
    const RuleSet &set = *checker.ruleSet;
    return &givenSets.emplace_back(
        RuleSet{set.name, "", set.schema, nullptr, set.given});
  };
  for (const Checker &is : after.checkers)
    for (const Checker &was : before.checkers)
      if (is.checksGiven() && was.checksGiven() && selects(*is.ruleSet) &&
          is.qualifiedName() == was.qualifiedName())
        pairings.push_back({viewNames.emplace_back(
                                ("Given rules of the view " + is.view).str()),
                            is.view, getGiven(was), getGiven(is), true,
                            /*isGiven=*/true});
  const SearchOptions &options = invocation.search;
  Changes functions, properties;
  {
    parallel::TaskGroup tasks;
    for (Pairing &each : pairings)
      tasks.spawn([&] {
        each.diff = diffRuleSets(*each.before, *each.after, options);
      });
    tasks.spawn([&] { functions = diffFunctions(before, after, options); });
    tasks.spawn([&] { properties = diffProperties(before, after, options); });
  }

  Review review(invocation);
  Reporter report(review);
  json::Array sets, targets;
  std::vector<StringRef> unchanged;
  for (const Pairing &each : pairings) {
    if (each.isGiven && isQuiet(each.diff))
      continue;
    (each.isTarget ? targets : sets)
        .push_back(
            report.ruleSet(each.name, each.span, *each.after, each.diff));
    if (!each.isTarget && isQuiet(each.diff))
      unchanged.push_back(each.name);
  }
  json::Object result{{"rule_sets", std::move(sets)},
                      {"targets", std::move(targets)}};

  json::Array unknowns;
  auto addChanges = [&](StringRef heading, StringRef title, StringRef key,
                        const Changes &found) {
    if (!found.changes.empty() || !found.reach.unknowns.empty())
      report.enter(heading, found.changes.empty() ? "unknown" : "changed", "");
    review.noteReach("the " + heading.lower(), found.reach.isBounded);
    result[key] = report.changes(title, "name", found.changes);
    for (json::Value &reason : report.unknowns(found.reach.unknowns))
      unknowns.push_back(std::move(reason));
  };
  addChanges("Formulas", "Changed result of", "changed_formulas", functions);
  addChanges("Properties", "Changed claim of", "changed_properties",
             properties);
  // These would only echo any other change.
  if (!review.hasFindings() && settings.changes.empty())
    settings.changes = diffInterfaces(before, after, selects);
  addChanges("Targets and other records", "Changed", "changed_settings",
             {settings.changes, {}});
  result["unknown"] = std::move(unknowns);

  report.leave();
  auto setNames = [&](const Model &model) {
    std::vector<StringRef> names;
    for (const RuleSet &set : model.ruleSets)
      if (invocation.selects(set))
        names.push_back(set.name);
    return names;
  };
  auto compareNames = [&](StringRef words, const Twine &key, auto names) {
    result["added_" + key.str()] =
        report.names("Added " + words.str(), missingFrom(after, before, names));
    result["removed_" + key.str()] = report.names(
        "Removed " + words.str(), missingFrom(before, after, names));
  };
  compareNames("rule sets", "rule_sets", setNames);
  compareNames("formulas", "formulas", functionNames);
  compareNames("enum cases", "cases", caseNames);
  result["added_records"] =
      report.names("Added", to_vector_of<StringRef>(ownersOf(settings.added)));
  result["removed_records"] = report.names(
      "Removed", to_vector_of<StringRef>(ownersOf(settings.removed)));

  TestsDiff tests = diffTests(before, after, selects);
  result["added_tests"] =
      report.tests("Added test", tests.added, /*areNew=*/true);
  result["removed_tests"] =
      report.tests("Removed test", tests.removed, /*areNew=*/false);

  if (!unchanged.empty())
    review.say("Unchanged rule sets: " + join(unchanged, ", "));
  std::string file = invocation.file.model().fileName;
  std::string counted = review.count("change", "");
  return review.finish(!counted.empty()     ? counted + " in " + file
                       : review.isBounded() ? "No change found in " + file
                                            : file + " is equivalent",
                       std::move(result));
}
