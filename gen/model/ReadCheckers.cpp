//===- ReadCheckers.cpp - Reads checkers and what they export -------------===//

#include "model/CppNames.h"
#include "model/PythonNames.h"
#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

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

void Reader::readExportFields(const Record &record, const Schema &schema,
                              Export &exported) {
  std::vector<StringRef> listed = strings(record, "fields");
  for (StringRef name : listed) {
    std::optional<size_t> index = findField(name, schema);
    if (!index)
      continue;
    const Variable *field = schema.fields[*index];
    if (is_contained(exported.fields, field))
      diagnostics.error(name, "field '" + name + "' is listed twice");
    if (field->type.leaf == Type::Leaf::Opaque)
      diagnostics.error(name, "an opaque value can only be printed");
    exported.fields.push_back(field);
  }
  if (!exported.function)
    return;

  DenseSet<const Variable *> read;
  walkExpanded(*exported.function->body,
               [&](const Expr &expr) { read.insert(expr.variable); });
  for (const Variable *field : schema.fields) {
    if (!read.contains(field) || is_contained(exported.fields, field))
      continue;
    std::string reads = ("'" + exported.function->name + "' reads the field '" +
                         field->name + "'")
                            .str();
    if (field->type.leaf == Type::Leaf::Opaque)
      diagnostics.error(exported.cppName, reads + ", which is opaque");
    else if (record.isSubClassOf("ExportFormula"))
      diagnostics.error(exported.cppName,
                        reads + "; a formula takes only its parameters");
    else if (!listed.empty())
      diagnostics.error(exported.cppName, reads + "; list it in this Export");
    exported.fields.push_back(field);
  }
}

std::optional<Export> Reader::readExport(const Record &record, Checker &owner) {
  const Schema &schema = *owner.ruleSet->schema;
  const FunctionDecl *decl = functions.lookup(def(record, "function"));
  std::optional<StringRef> cppName = string(record, "cppName");
  if (!decl || !cppName)
    return std::nullopt;
  defineCppFunction(owner.cppNamespace, *cppName);

  Export result{scopes[&schema]->checker.checkFunction(*decl), *cppName, {}};
  result.mayFail = isSet(record, "mayFail");
  readExportFields(record, schema, result);
  if (!result.function)
    return std::nullopt;
  for (const Variable *parameter : result.function->parameters)
    declareTypes(parameter->type, owner, decl->name, *cppName);
  declareTypes(result.function->result, owner, decl->name, *cppName);
  if (record.isSubClassOf("ExportFormula"))
    readFormulaForms(record, result);
  return result;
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
  SmallVector<StringRef> names = {checker.view};
  for (const Export &exported : checker.exports)
    names.push_back(exported.cppName);
  for (const NamedType *type : checker.visibleTypes)
    names.push_back(type->name);
  for (StringRef name : names)
    if (name == "verify" || name == "verifyGiven")
      diagnostics.error(name, "the view has a method of this name");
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
    std::string symbolizer = "symbolize" + enumeration->name.str();
    checkNotNamespace(checker.cppNamespace, symbolizer, here);
    cppNames.emplace(checker.cppNamespace, symbolizer);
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
