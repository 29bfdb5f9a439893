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

std::optional<Target> Reader::readTarget(const Record &record) {
  const RuleSet *ruleSet = ruleSets.lookup(def(record, "ruleSet"));
  std::optional<StringRef> qualified = string(record, "cppName");
  if (!ruleSet || !qualified)
    return std::nullopt;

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
    if (type.is(Type::Leaf::Opaque))
      continue;
    if (type.leaf != Type::Leaf::Int || type.listDepth > 1)
      diagnostics.error(*name, "the C++ type of a " + type.str() +
                                   " field cannot be changed");
    else
      checkIntType(*cppType);
  }
  for (auto [field, cppType] : zip_equal(schema.fields, checker.cppTypes))
    if (field->type.is(Type::Leaf::Opaque) && cppType.empty())
      error(record, "opaque field '" + field->name +
                        "' has no C++ type; add Parameter<\"" + field->name +
                        "\", \"...\"> to 'parameters'");
}

void Reader::readFormulaForms(const Record &record, Export &exported) {
  const Function &function = *exported.function;
  SmallVector<StringRef> numbers;
  for (const Variable *parameter : function.parameters)
    if (parameter->type.isNumeric() && !parameter->type.enumeration)
      numbers.push_back(parameter->name);
  std::vector<StringRef> constants = strings(record, "constants");
  for (StringRef name : constants)
    if (!is_contained(numbers, name))
      diagnostics.error(name, "'" + function.name + "' has no int parameter '" +
                                  name + "'" + didYouMean(name, numbers));
  for (const Variable *parameter : function.parameters)
    if (is_contained(numbers, parameter->name) &&
        !is_contained(constants, parameter->name))
      exported.symbolic.push_back(parameter);
  if (exported.symbolic.empty())
    diagnostics.error(exported.cppName,
                      "a formula needs an int parameter that is not constant");
  checkIsArithmetic(*function.body, exported.cppName, /*isRoot=*/true);
}

/// The first part of a condition that has no arith form, if any. That form
/// evaluates every operand, so a division could trap where `and` would skip it.
static const Expr *findNonComparison(const Expr &expr, bool wantsBool) {
  bool isLogic = is_contained({Op::And, Op::Or, Op::Not}, expr.op);
  bool fits =
      wantsBool
          ? isLogic ||
                is_contained({Op::Let, Op::Equal, Op::NotEqual, Op::Less,
                              Op::LessEqual, Op::Greater, Op::GreaterEqual},
                             expr.op)
          : expr.type.isNumeric() && !expr.type.enumeration &&
                is_contained({Op::Constant, Op::Read, Op::StaticSize,
                              Op::Negate, Op::Add, Op::Subtract, Op::Multiply},
                             expr.op);
  if (!fits)
    return &expr;
  for (auto [i, operand] : enumerate(expr.operands))
    if (const Expr *part = findNonComparison(
            *operand, isLogic || (expr.op == Op::Let && i == 1)))
      return part;
  return nullptr;
}

void Reader::checkIsArithmetic(const Expr &expr, StringRef owner, bool isRoot) {
  ArrayRef<const Expr *> parts = expr.operands;
  if (isRoot && (expr.op == Op::Require || expr.op == Op::Match)) {
    for (const Expr *part : parts.drop_front())
      checkIsArithmetic(*part, owner, expr.op == Op::Require);
    return;
  }
  if (expr.type.is(Type::Leaf::Bool)) {
    if (const Expr *part = findNonComparison(expr, /*wantsBool=*/true))
      diagnostics.error(part->span, "'" + owner +
                                        "' is a condition in arith form, so it "
                                        "must compare ints made of + - and *");
    return;
  }
  if (!expr.type.isNumeric() || expr.type.enumeration ||
      !is_contained({Op::Constant, Op::Read, Op::StaticSize, Op::Negate,
                     Op::Add, Op::Subtract, Op::Multiply, Op::FloorDiv,
                     Op::CeilDiv, Op::Mod},
                    expr.op)) {
    diagnostics.error(expr.span, "'" + owner +
                                     "' has an affine form, so this must be "
                                     "made of + - * // % and ceildiv");
    return;
  }
  for (const Expr *part : parts)
    checkIsArithmetic(*part, owner, /*isRoot=*/false);
}

std::optional<Export> Reader::readExport(const Record &record,
                                         const Checker &owner) {
  const Schema &schema = *owner.ruleSet->schema;
  const FunctionDecl *decl = functions.lookup(def(record, "function"));
  std::optional<StringRef> cppName = string(record, "cppName");
  if (!decl || !cppName)
    return std::nullopt;
  defineCppName(owner.cppNamespace, *cppName, *cppName);

  Export result{scopes[&schema]->checker.checkFunction(*decl), *cppName, {}};
  result.mayFail = isSet(record, "mayFail");
  for (StringRef name : strings(record, "fields")) {
    std::optional<size_t> index = findField(name, schema);
    if (!index)
      continue;
    const Variable *field = schema.fields[*index];
    if (is_contained(result.fields, field))
      diagnostics.error(name, "field '" + name + "' is listed twice");
    if (field->type.is(Type::Leaf::Opaque))
      diagnostics.error(name, "an opaque value can only be printed");
    result.fields.push_back(field);
  }
  if (!result.function)
    return std::nullopt;

  walkExpanded(*result.function->body, [&](const Expr &expr) {
    if (is_contained(schema.fields, expr.variable) &&
        !is_contained(result.fields, expr.variable))
      diagnostics.error(*cppName, "'" + decl->name + "' reads the field '" +
                                      expr.variable->name +
                                      "'; list it in this Export");
  });
  auto checkDeclared = [&](Type type) {
    if (type.enumeration && !is_contained(owner.visibleEnums, type.enumeration))
      diagnostics.error(*cppName, "'" + decl->name + "' has the enum '" +
                                      type.enumeration->name +
                                      "' in its signature; add it to 'enums'");
  };
  for (const Variable *parameter : result.function->parameters)
    checkDeclared(parameter->type);
  checkDeclared(result.function->result);
  if (record.isSubClassOf("ExportFormula"))
    readFormulaForms(record, result);
  return result;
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
  checker.visibleEnums = checker.enums;
  for (const Checker &earlier : model.checkers)
    if (earlier.cppNamespace == checker.cppNamespace)
      append_range(checker.visibleEnums, earlier.enums);
  for (const Record *entry : defs(record, "exports"))
    if (std::optional<Export> exported = readExport(*entry, checker))
      checker.exports.push_back(std::move(*exported));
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
