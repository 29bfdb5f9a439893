//===- ReadExports.cpp - Reads what a checker makes callable --------------===//

#include "model/Reader.h"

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
  defineCppName(owner.cppNamespace, *cppName, *cppName);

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
