//===- ReadTargets.cpp - Reads what all targets share ---------------------===//

#include "model/CppNames.h"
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
  else
    checkNotNamespace(cppNamespace, name, span);
}

void Reader::defineCppFunction(StringRef cppNamespace, StringRef name) {
  if (cppNamespace.empty() && name == "main")
    diagnostics.error(name, "'main' cannot be a global function's name");
  defineCppName(cppNamespace, name, name);
}

void Reader::checkNotNamespace(StringRef cppNamespace, StringRef name,
                               StringRef span) {
  if (cppNamespaces.contains({cppNamespace, name}))
    diagnostics.error(span, "'" + name + "' is also the name of a namespace");
}

void Reader::defineCppNamespace(StringRef cppNamespace) {
  while (!cppNamespace.empty()) {
    auto [outer, name] = cppNamespace.rsplit("::");
    if (outer == cppNamespace)
      std::swap(outer, name);
    if (cppNames.contains({outer, name.str()}))
      diagnostics.error(name, "'" + name +
                                  "' is also the name of a function or a type");
    cppNamespaces.emplace(outer, name);
    cppNamespace = outer;
  }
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
  // A verifier opens no namespace, and its class may be inside another.
  if (isVerifier) {
    defineCppName(cppNamespace, cppName, cppName);
  } else {
    defineCppNamespace(cppNamespace);
    defineCppFunction(cppNamespace, cppName);
  }
  targetNames[&record] = *qualified;
  return Target{record.isAnonymous() ? "" : sourceMap.nameOf(record),
                ruleSet,
                cppNamespace,
                cppName,
                optionalString(record, "prefix"),
                ""};
}
