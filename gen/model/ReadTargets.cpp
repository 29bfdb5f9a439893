//===- ReadTargets.cpp - Reads checkers and what targets share ------------===//

#include "model/CppNames.h"
#include "model/PythonNames.h"
#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

std::optional<size_t> Reader::findField(StringRef name, const Schema &schema) {
  SmallVector<StringRef> names;
  for (const NamedVariable &field : scopes[&schema]->fields) {
    if (field.name == name && !field.variable)
      return std::nullopt;
    if (field.name == name)
      return find(schema.fields, field.variable) - schema.fields.begin();
    names.push_back(field.name);
  }
  diagnostics.error(name, "'" + schema.name + "' has no field '" + name + "'" +
                              didYouMean(name, names));
  return std::nullopt;
}

void Reader::errorHides(StringRef name, StringRef span) {
  diagnostics.error(span,
                    "this would hide the namespace '::" + name +
                        "', which generated code uses; choose another name");
}

void Reader::defineCppName(StringRef cppNamespace, StringRef name,
                           StringRef span) {
  if (!isUsableCppName(name))
    diagnostics.error(span, "'" + name + "' cannot be a name in C++");
  else if (isLibraryNamespace(name))
    errorHides(name, span);
  else if (!cppNames.emplace(cppNamespace, name).second)
    diagnostics.error(span, "'" + name + "' is generated twice");
}

void Reader::checkIntType(StringRef cppType) {
  static constexpr StringLiteral kIntTypes[] = {
      "int64_t", "int",      "unsigned", "int32_t", "uint32_t",
      "int16_t", "uint16_t", "int8_t",   "uint8_t"};
  if (!is_contained(kIntTypes, cppType.trim()))
    diagnostics.error(cppType, "expected a type that fits in an int: " +
                                   join(ArrayRef(kIntTypes), ", "));
}

StringRef Reader::readPath(const Record &record, StringRef field,
                           StringRef output) {
  StringRef path = optionalString(record, field);
  if (path.empty())
    return path;
  auto isOdd = [](StringRef part) {
    return part.empty() || part == "." || part == ".." ||
           any_of(part, [](char c) {
             return c == '\\' || (isASCII(c) && !isPrint(c));
           });
  };
  if (any_of(split(path, '/'), isOdd))
    diagnostics.error(path, "expected a path below the root, such as "
                            "'lib/Rules.cpp.inc', with no '.' or '..'");
  if (path.ends_with(".td"))
    diagnostics.error(path, "this would overwrite a rule file");
  for (StringRef other : make_first_range(outputs))
    if (path.starts_with((other + "/").str()) ||
        other.starts_with((path + "/").str()))
      diagnostics.error(path, "'" + std::min(path, other) +
                                  "' would be both a file and a folder");
  if (StringRef other = outputs.try_emplace(path, output).first->second;
      other != output)
    diagnostics.error(path,
                      "this file would hold both " + other + " and " + output);
  return path;
}

std::optional<Target> Reader::readTarget(const Record &record,
                                         bool isVerifier) {
  const RuleSet *ruleSet = ruleSets.lookup(def(record, "ruleSet"));
  std::optional<StringRef> qualified = string(record, "cppName");
  if (!ruleSet || !qualified)
    return std::nullopt;

  const std::optional<OdsDefinition> &ods = ruleSet->schema->ods;
  if (isVerifier && qualified->empty()) {
    if (!ods) {
      error(record, "this verifier needs the name of its class, since '" +
                        ruleSet->schema->name + "' is no OdsSchema");
      return std::nullopt;
    }
    qualified = derive(ods->cppName, record);
  }
  if (isVerifier && ods && ods->isOp != record.isSubClassOf("OpVerifier")) {
    error(record, "'" + ods->name + "' needs " +
                      (ods->isOp ? "an OpVerifier"
                                 : "an AttrVerifier or a TypeVerifier"));
    return std::nullopt;
  }
  qualified->consume_front("::");
  SmallVector<StringRef> parts;
  qualified->split(parts, "::");
  StringRef cppName = parts.pop_back_val();
  for (const StringRef &part : parts) {
    if (!isUsableCppName(part))
      diagnostics.error(part, "'" + part + "' cannot be a name in C++");
    else if (&part != &parts.front() && isLibraryNamespace(part))
      errorHides(part, part);
  }
  StringRef cppNamespace =
      qualified->drop_back(cppName.size() + (parts.empty() ? 0 : 2));
  defineCppName(cppNamespace, cppName, cppName);
  targetNames[&record] = *qualified;
  return Target{record.isAnonymous() ? "" : sourceMap.nameOf(record),
                ruleSet,
                cppNamespace,
                cppName,
                optionalString(record, "prefix"),
                ""};
}

void Reader::readParameters(const Record &record, Checker &checker) {
  const Schema &schema = *checker.ruleSet->schema;
  checker.cppTypes.resize(schema.fields.size());
  for (const Record *parameter : defs(record, "parameters")) {
    std::optional<StringRef> name = string(*parameter, "name");
    std::optional<StringRef> cppType = string(*parameter, "cppType");
    std::optional<size_t> index =
        name ? findField(*name, schema) : std::nullopt;
    if (!name || !index || !cppType)
      continue;
    if (!checker.cppTypes[*index].empty())
      diagnostics.error(*name, "field '" + *name + "' is given two types");
    checker.cppTypes[*index] = cppType->trim();

    Type type = schema.fields[*index]->type;
    if (type.leaf == Type::Leaf::Opaque)
      continue;
    if (type.unwrapped() != Type::integer() && type != Type::integer().list())
      diagnostics.error(*name, "the C++ type of a " + type.str() +
                                   " field cannot be changed");
    else
      checkIntType(*cppType);
  }
  for (auto [field, cppType] : zip_equal(schema.fields, checker.cppTypes))
    if (field->type.leaf == Type::Leaf::Opaque && cppType.empty())
      error(record, "opaque field '" + field->name +
                        "' has no C++ type; add Parameter<\"" + field->name +
                        "\", \"...\"> to 'parameters'");
}

void Reader::declareTypes(Type type, Checker &checker, StringRef subject,
                          StringRef span) {
  type.forEachLeaf([&](Type leaf) {
    if (!leaf.named() || is_contained(checker.visibleTypes, leaf.named()))
      return;
    if (leaf.enumeration) {
      diagnostics.error(span, "'" + subject + "' has the enum '" +
                                  leaf.enumeration->name +
                                  "' in its signature; add it to 'enums'");
      return;
    }
    defineCppName(checker.cppNamespace, leaf.record->name, leaf.record->name);
    checker.records.push_back(leaf.record);
    checker.visibleTypes.push_back(leaf.record);
  });
}

void Reader::readView(const Record &record, Checker &checker) {
  checker.view = optionalString(record, "view");
  if (checker.view.empty())
    return;
  defineCppName(checker.cppNamespace, checker.view, checker.view);
  for (const Export &exported : checker.exports)
    if (exported.cppName == "verify" || exported.cppName == "verifyGiven")
      diagnostics.error(exported.cppName, "the view has a method of this name");
}

void Reader::readChecker(const Record &record) {
  std::optional<Target> target = readTarget(record);
  if (!target)
    return;
  Checker checker{*target, {}, {}, {}};
  readParameters(record, checker);
  for (const Record *entry : defs(record, "enums")) {
    const Enum *enumeration = checker.enums.emplace_back(enums.lookup(entry));
    StringRef here = sourceMap.nameOf(record);
    defineCppName(checker.cppNamespace, enumeration->name, here);
    cppNames.emplace(checker.cppNamespace,
                     "symbolize" + enumeration->name.str());
    for (const EnumCase &enumCase : enumeration->cases)
      if (!isUsableCppName(enumCase.name))
        diagnostics.error(enumCase.name,
                          "'" + enumCase.name + "' cannot be a name in C++");
  }
  append_range(checker.visibleTypes, checker.enums);
  for (const Checker &earlier : model.checkers)
    if (earlier.cppNamespace == checker.cppNamespace) {
      append_range(checker.visibleTypes, earlier.enums);
      append_range(checker.visibleTypes, earlier.records);
    }
  for (const Variable *field : checker.ruleSet->schema->fields)
    declareTypes(field->type, checker, checker.cppName, checker.cppName);
  for (const Record *entry : defs(record, "exports"))
    if (std::optional<Export> exported = readExport(*entry, checker))
      checker.exports.push_back(std::move(*exported));
  readView(record, checker);
  checker.path = readPath(record, "vendorTo", "checker definitions");
  checker.declsPath = readPath(record, "vendorDeclsTo", "checker declarations");
  checker.formulasPath = readPath(record, "vendorFormulasTo", "formulas");
  model.checkers.push_back(std::move(checker));
}

void Reader::readPythonChecker(const Record &record) {
  const RuleSet *ruleSet = ruleSets.lookup(def(record, "ruleSet"));
  std::optional<StringRef> name = string(record, "cppName");
  if (!ruleSet || !name)
    return;
  // Helpers, imports and enums get other names, or start with a capital.
  if (!isUsablePythonName(*name) || !isLower(name->front()) ||
      is_contained({"contextlib", "enum", "math"}, *name))
    diagnostics.error(*name, "'" + *name + "' cannot name a Python checker");
  if (any_of(model.pythonCheckers,
             [&](const Target &other) { return other.cppName == *name; }))
    diagnostics.error(*name, "'" + *name + "' is generated twice");
  for (const Variable *field : ruleSet->schema->fields)
    if (field->type.containsIr())
      error(record, "the field '" + field->name +
                        "' has an IR type, which Python lacks");
  // Python allows 20 nested blocks, of which the guards take two.
  constexpr size_t kMaxLoops = 16;
  for (const Step *step : ruleSet->steps)
    if (step->loops.size() > kMaxLoops && !step->rules.empty())
      diagnostics.error(step->rules.front().source.forEach,
                        "for Python, a forEach has at most " +
                            Twine(kMaxLoops) + " loops");
  PythonChecker checker{{record.isAnonymous() ? "" : sourceMap.nameOf(record),
                         ruleSet, "", *name, optionalString(record, "prefix"),
                         readPath(record, "vendorTo", "Python")},
                        {}};
  for (const Record *entry : defs(record, "enums"))
    checker.enums.push_back(enums.lookup(entry));
  model.pythonCheckers.push_back(std::move(checker));
}

void Reader::readTargets() {
  for (const Record *record : allOf("OpVerifier"))
    readOpVerifier(*record);
  for (const Record *record : allOf("AttrVerifier"))
    readAttrVerifier(*record);
  for (const Record *record : allOf("Checker"))
    readChecker(*record);
  for (const Record *record : allOf("PythonChecker"))
    readPythonChecker(*record);
}
