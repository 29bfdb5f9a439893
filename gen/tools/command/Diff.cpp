//===- Diff.cpp - stickler diff -------------------------------------------===//

#include "emit/Markdown.h"
#include "tools/command/Commands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

namespace {
/// Prints one kind of thing at a time, as text or Markdown, and returns its
/// JSON.
class Report {
public:
  explicit Report(const Invocation &invocation)
      : os(invocation.format == Format::Json ? nulls() : invocation.os),
        isMarkdown(invocation.format == Format::Markdown) {}

  void heading(StringRef name, StringRef verdict);
  void note(const Twine &text);
  bool flag(StringRef text, bool isSet);
  json::Array names(StringRef title, ArrayRef<StringRef> list);
  json::Array witnesses(StringRef title, ArrayRef<Witness> list);
  json::Array changes(StringRef title, StringRef key, ArrayRef<Change> list);
  json::Array unknowns(ArrayRef<std::string> reasons);

  Status status = Status::Well;

private:
  void raise(Status level, bool condition) {
    status = std::max(status, condition ? level : Status::Well);
  }

  raw_ostream &os;
  bool isMarkdown;
};
} // namespace

void Report::heading(StringRef name, StringRef verdict) {
  if (isMarkdown)
    os << "\n### " << prose(name) << ": " << verdict << "\n";
  else
    os << name << ": " << verdict << "\n";
}

void Report::note(const Twine &text) {
  if (isMarkdown)
    printParagraph(text.str(), os);
  else
    os << text << "\n";
}

bool Report::flag(StringRef text, bool isSet) {
  raise(Status::Finding, isSet);
  if (isSet)
    note(text);
  return isSet;
}

json::Array Report::names(StringRef title, ArrayRef<StringRef> list) {
  raise(Status::Finding, !list.empty());
  if (!list.empty())
    note(title + ": " + join(list, ", "));
  return json::Array(list);
}

json::Array Report::witnesses(StringRef title, ArrayRef<Witness> list) {
  raise(Status::Finding, !list.empty());
  if (isMarkdown && !list.empty())
    printHeaderRow({title.str(), "Smallest input", "Message"}, os);
  json::Array items;
  for (const auto &[rule, input, message] : list) {
    items.push_back(json::Object{
        {"rule", rule}, {"input", input.toJson()}, {"message", message}});
    if (isMarkdown)
      printRow({prose(rule), codeCell(input.str()), prose(message)}, os);
    else
      os << "  " << title << " " << rule << "\n    " << input.str() << "\n    "
         << message << "\n";
  }
  return items;
}

json::Array Report::changes(StringRef title, StringRef key,
                            ArrayRef<Change> list) {
  raise(Status::Finding, !list.empty());
  if (isMarkdown && !list.empty())
    printHeaderRow({title.str(), "Input", "Before", "After"}, os);
  json::Array items;
  for (const auto &[name, input, before, after] : list) {
    items.push_back(json::Object{{key, name},
                                 {"input", input ? input->toJson() : nullptr},
                                 {"old", before},
                                 {"new", after}});
    if (isMarkdown)
      printRow({prose(name), input ? codeCell(input->str()) : "", prose(before),
                prose(after)},
               os);
    else
      os << "  " << title << " " << name
         << (input ? "\n    " + input->str() : "") << "\n    - " << before
         << "\n    + " << after << "\n";
  }
  return items;
}

json::Array Report::unknowns(ArrayRef<std::string> reasons) {
  raise(Status::NoAnswer, !reasons.empty());
  for (const std::string &reason : reasons)
    note("  Unknown: " + reason);
  return json::Array(reasons);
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

Result stickler::runDiff(const Invocation &invocation, const RuleFile *old,
                         const RuleFile *current) {
  const Model nothing;
  const Model &before = old ? old->model() : nothing;
  const Model &after = current ? current->model() : nothing;
  Report report(invocation);
  if (invocation.format == Format::Markdown)
    invocation.os << "## Rule changes in "
                  << prose(invocation.file.model().fileName) << "\n";

  json::Array sets;
  for (const RuleSet &set : after.ruleSets) {
    const RuleSet *earlier = findSet(before, set.name);
    if (!earlier || !invocation.selects(set))
      continue;
    SetDiff diff = diffRuleSets(*earlier, set, invocation.search);
    report.heading(set.name, diff.verdict());
    sets.push_back(json::Object{
        {"name", set.name},
        {"verdict", diff.verdict()},
        {"added_fields", report.names("  Added fields", diff.addedFields)},
        {"removed_fields",
         report.names("  Removed fields", diff.removedFields)},
        {"added_rules", report.names("  Added rules", diff.addedRules)},
        {"removed_rules", report.names("  Removed rules", diff.removedRules)},
        {"moved_rules", report.names("  Moved rules", diff.movedRules)},
        {"changed_given", report.flag("  The given rules changed, and only "
                                      "inputs that pass both were compared.",
                                      diff.changesGiven)},
        {"newly_accepted",
         report.witnesses("Newly accepted, despite", diff.newlyAccepted)},
        {"newly_rejected",
         report.witnesses("Newly rejected by", diff.newlyRejected)},
        {"changed_messages",
         report.changes("Changed message of", "rule", diff.messages)},
        {"unknown", report.unknowns(diff.unknowns)}});
  }

  FunctionDiff functions = diffFunctions(before, after, invocation.search);
  if (!functions.changes.empty() || !functions.unknowns.empty())
    report.heading("Formulas",
                   functions.changes.empty() ? "unknown" : "changed");
  json::Object result{
      {"bound", invocation.search.bound},
      {"rule_sets", std::move(sets)},
      {"changed_formulas",
       report.changes("Changed result of", "name", functions.changes)},
      {"unknown", report.unknowns(functions.unknowns)}};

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

  report.note("Compared over " + invocation.reach() + ".");
  if (invocation.format == Format::Json)
    invocation.printJson(std::move(result));
  return report.status;
}
