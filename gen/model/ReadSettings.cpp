//===- ReadSettings.cpp - Reads whatever else a record says ---------------===//

#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

namespace {
struct KnownClass {
  StringLiteral name;
  /// Its comments, and the fields that the model holds with their meaning.
  StringLiteral modelled;
};
} // namespace

/// A class comes before those that it derives from.
static constexpr KnownClass kKnownClasses[] = {
    {"OdsSchema", ""},
    {"Schema", "fields doc"},
    {"RecordType", "doc"},
    {"Enum", "doc"},
    {"Case", ""},
    {"Define", "body"},
    {"Formula", ""},
    {"Function", "signature doc where require"},
    {"Rule", "why forEach where when require message note"},
    {"MayBeUnused", ""},
    {"Together", "rules"},
    {"Step", ""},
    {"Extend", "base"},
    {"RuleSet", "schema steps given doc"},
    {"Property", "why where when require"},
    // All true laws mean the same, so only its text tells that one is weaker.
    {"Law", "why"},
    {"Accepts", ""},
    {"Rejects", "rule message"},
    {"Warns", "rule message"},
    {"RuleTest", "ruleSet input why"},
    {"Drawing", ""},
    {"OpVerifier", ""},
    {"TypeVerifier", ""},
    {"AttrVerifier", ""},
    {"Checker", ""},
    {"PythonChecker", ""},
    {"Target", "cppName"},
    {"BindCopy", ""},
    {"Bind", "name"},
    {"Parameter", "name"},
    {"Export", "cppName fields"},
};

/// The field that names a record which is only ever part of a target, if it is.
static StringRef getPartKey(const Record &record) {
  if (record.isSubClassOf("Export"))
    return "cppName";
  return record.isSubClassOf("Bind") || record.isSubClassOf("Parameter")
             ? "name"
             : "";
}

static bool isModelled(const Record &record, StringRef field) {
  return any_of(kKnownClasses, [&](const KnownClass &known) {
    return is_contained(split(known.modelled, ' '), field) &&
           record.isSubClassOf(known.name);
  });
}

std::string Reader::describeValue(const Init *value) const {
  if (const auto *text = dyn_cast<StringInit>(value))
    return text->getValue().str();
  if (const auto *items = dyn_cast<ListInit>(value))
    return join(
        map_range(items->getElements(),
                  [&](const Init *item) { return describeValue(item); }),
        ", ");
  if (const auto *bit = dyn_cast<BitInit>(value))
    return bit->getValue() ? "true" : "";
  const auto *reference = dyn_cast<DefInit>(value);
  if (!reference)
    return isa<UnsetInit>(value) ? "" : value->getAsString();
  const Record *record = reference->getDef();
  if (const FunctionDecl *function = functions.lookup(record))
    return function->name.str();
  if (!record->isAnonymous())
    return record->getName().str();
  std::string text;
  for (const RecordVal &field : record->getValues())
    text += (field.getName() + " = " + describeValue(field.getValue()) + "; ")
                .str();
  return "{" + StringRef(text).rtrim("; ").str() + "}";
}

void Reader::addSettings(const Record &record,
                         std::map<std::string, std::string> &values) const {
  auto add = [&](const Twine &label, const std::string &value) {
    if (!value.empty())
      values[label.str()] = value;
  };
  // A class of the language may mean something with no field of its own.
  const Record *step = records.getClass("Step");
  for (const Record *parent : record.getSuperClasses())
    if (step &&
        sourceMap.isSameFile(parent->getLoc().front(),
                             step->getLoc().front()) &&
        none_of(kKnownClasses, [&](const KnownClass &known) {
          return known.name == parent->getName();
        }))
      add(parent->getName(), "true");

  // An edit to the ODS file changes generated code too.
  if (const Schema *schema = schemas.lookup(&record); schema && schema->ods) {
    add("class", schema->ods->cppName);
    for (auto [i, argument] : enumerate(schema->ods->arguments))
      add("argument " + Twine(i),
          join_items(" ", argument.name, argument.spelling, argument.binding));
  }

  for (const RecordVal &field : record.getValues()) {
    StringRef name = field.getName();
    const FunctionDecl *formula = model.declarations.lookup(name).function;
    if (isModelled(record, name) ||
        (formula && formula->subject && record.isSubClassOf("Case")))
      continue;
    const auto *items = dyn_cast<ListInit>(field.getValue());
    auto asPart = [](const Init *item) {
      const auto *reference = dyn_cast<DefInit>(item);
      return reference && !getPartKey(*reference->getDef()).empty()
                 ? reference->getDef()
                 : nullptr;
    };
    if (!items || !all_of(items->getElements(), asPart)) {
      add(name, describeValue(field.getValue()));
      continue;
    }
    SmallVector<std::string> order;
    for (const Record *part : map_range(items->getElements(), asPart)) {
      order.push_back(describeValue(part->getValueInit(getPartKey(*part))));
      std::map<std::string, std::string> inner;
      addSettings(*part, inner);
      for (const auto &[label, value] : inner)
        add(name + "[" + order.back() + "]." + label, value);
    }
    if (name == "parameters" && record.isSubClassOf("AttrVerifier"))
      add("order of parameters", join(order, ", "));
  }
}

std::string Reader::describeOwner(const Record &record) const {
  const auto *known = find_if(kKnownClasses, [&](const KnownClass &each) {
    return record.isSubClassOf(each.name);
  });
  std::string name = record.isAnonymous() ? "" : record.getName().str();
  if (record.isSubClassOf("Target"))
    name = targetNames.lookup_or(&record,
                                 describeValue(record.getValueInit("cppName")));
  else if (const FunctionDecl *function = functions.lookup(&record))
    name = function->name;
  else if (name.empty() && record.isSubClassOf("Drawing"))
    name = "of " + describeValue(record.getValueInit("ruleSet"));
  if (name.empty())
    return name;
  return (known == std::end(kKnownClasses) ? "def" : known->name.str()) + " " +
         name;
}

/// Whether they are listed or inferred, they are part of a signature.
static void addExportFields(const Checker &checker,
                            std::map<std::string, std::string> &values) {
  auto getName = [](const Variable *field) { return field->name; };
  for (const Export &exported : checker.exports)
    if (!exported.fields.empty())
      values[("exports[" + exported.cppName + "].fields").str()] =
          join(map_range(exported.fields, getName), ", ");
}

void Reader::collectSettings() {
  Records all;
  for (const auto &record : make_second_range(records.getDefs()))
    if (getPartKey(*record).empty())
      all.push_back(record.get());
  sort(all, LessRecordByID());
  for (const Record *record : all) {
    Settings settings{describeOwner(*record), sourceMap.nameOf(*record), {}};
    addSettings(*record, settings.values);
    // A library from before this field means what its default does.
    if (auto it = settings.values.find("reporter");
        it != settings.values.end() && it->second == "emitOpError")
      settings.values.erase(it);
    for (const Checker &checker : model.checkers)
      if (settings.owner == "Checker " + checker.qualifiedName())
        addExportFields(checker, settings.values);
    if (record->isSubClassOf("Case"))
      settings.kind = Settings::Kind::Case;
    if (record->isSubClassOf("Property") || record->isSubClassOf("Law"))
      settings.kind = Settings::Kind::Property;
    if (record->isSubClassOf("Target")) {
      settings.kind = Settings::Kind::Target;
      if (!record->isAnonymous())
        settings.values["name"] = record->getName();
    }
    if (settings.kind == Settings::Kind::Target ||
        record->isSubClassOf("Property"))
      settings.ruleSet = ruleSets.lookup(def(*record, "ruleSet"));
    if (!settings.values.empty() || !settings.owner.empty())
      model.settings.push_back(std::move(settings));
  }
}
