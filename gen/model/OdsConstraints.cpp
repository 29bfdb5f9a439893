//===- OdsConstraints.cpp - ODS's own checks, as conditions ---------------===//

#include "model/OdsConstraints.h"

#include "model/OdsRecords.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::ods;
using Argument = OdsDefinition::Argument;

namespace {
/// In a condition, `$` is the type, and `\1` what the pattern matched.
struct Meaning {
  StringLiteral pattern, condition;
};
} // namespace

#define SIGNLESS "$.is_integer and not $.is_signed and not $.is_unsigned"
/// The patterns are without spaces and namespaces, and have `T` for the type.
static constexpr Meaning kMeanings[] = {
    {R"(isa<RankedTensorType>\(T\))", "$.is_tensor and $.has_shape"},
    {R"(isa<UnrankedTensorType>\(T\))", "$.is_tensor and not $.has_shape"},
    {R"(isa<TensorType>\(T\))", "$.is_tensor"},
    {R"(isa<MemRefType>\(T\))", "$.is_memref and $.has_shape"},
    {R"(isa<UnrankedMemRefType>\(T\))", "$.is_memref and not $.has_shape"},
    {R"(isa<BaseMemRefType>\(T\))", "$.is_memref"},
    {R"(isa<(Fixed|Scalable)?VectorType>\(T\))", "$.is_vector"},
    {R"(T.hasTrait<ValueSemantics>\(\))",
     "$.is_tensor or $.is_vector or not $.is_builtin"},
    {R"(isa<ShapedType>\(T\))",
     "$.is_tensor or $.is_memref or $.is_vector or not $.is_builtin"},
    {R"(isa<IndexType>\(T\))", "$.is_index"},
    {R"(isa<IntegerType>\(T\))", "$.is_integer"},
    {R"(isa<ComplexType>\(T\))", "$.is_complex"},
    {R"(isa<B?Float[A-Za-z0-9]*Type>\(T\))", "$.is_float"},
    {R"(T.isF([0-9]+)\(\))", R"($.is_float and $.bits == \1)"},
    {R"(T.isInteger\(([0-9]+)\))", R"($.is_integer and $.bits == \1)"},
    {R"(T.isSignlessInteger\(\))", SIGNLESS},
    {R"(T.isSignlessInteger\(([0-9]+)\))", SIGNLESS R"( and $.bits == \1)"},
    {R"(T.isSignlessIntOrIndex\(\))", "$.is_index or " SIGNLESS},
    {R"(T.isSignedInteger\([0-9]*\))", "$.is_signed"},
    {R"(T.isUnsignedInteger\([0-9]*\))", "$.is_unsigned"},
    {R"(cast<ShapedType>\(T\).hasRank\(\))", "$.has_shape or not $.is_builtin"},
    {R"(cast<ShapedType>\(T\).hasStaticShape\(\))",
     "not $.is_builtin or $.has_shape and DYNAMIC not in $.shape"},
    {R"(cast<[A-Za-z]+>\(T\).getRank\(\)((==|>=|>)[0-9]+))",
     R"(not $.has_shape or len($.shape) \1)"},
};
#undef SIGNLESS

static std::string replaceAll(StringRef text, StringRef old, StringRef by) {
  return join(split(text, old), by);
}

/// Empty if nothing is known of `predicate`, which is about the type `self`.
static std::string translate(const Record &predicate, const std::string &self) {
  if (predicate.isSubClassOf("CPred")) {
    std::string code = replaceAll(textOf(predicate, "predExpr"), "$_self", "T");
    for (StringRef noise : {" ", "\n", "::llvm::", "::mlir::"})
      code = replaceAll(code, noise, "");
    for (auto [pattern, condition] : kMeanings)
      if (Regex whole(("^\\(" + pattern + "\\)$").str()); whole.match(code))
        return replaceAll(whole.sub(condition, code), "$", self);
    return "";
  }
  bool isOr = predicate.isSubClassOf("Or");
  std::string subject = self;
  if (predicate.isSubClassOf("Concat") &&
      textOf(predicate, "suffix").ends_with("($_self).getElementType())"))
    subject += ".element";
  else if (!isOr && !predicate.isSubClassOf("And") &&
           textOf(predicate, "replacement") != "elementType")
    return "";
  SmallVector<std::string> parts;
  for (const DefInit *child : listOf<DefInit>(predicate, "children")) {
    std::string part = translate(*child->getDef(), subject);
    if (part.empty() && isOr)
      return "";
    if (!part.empty())
      parts.push_back("(" + part + ")");
  }
  std::string condition = join(parts, isOr ? " or " : " and ");
  // A dialect's own shaped type has no element that a rule could read.
  return subject == self || condition.empty()
             ? condition
             : formatv("not {0}.is_builtin or {1}", self, condition).str();
}

/// That the int `each` fits the IR type or the C++ type `spelling`.
static std::string getRange(StringRef spelling) {
  SmallVector<StringRef, 4> match;
  unsigned bits = 32;
  if (!Regex("(^|[<:])(u?)(s?i([0-9]+)|int([0-9]+)_t|int|nsigned)>?$")
           .match(spelling, &match))
    return "";
  for (StringRef digits : {match[4], match[5]})
    (void)digits.getAsInteger(10, bits);
  if (bits >= 63)
    return match[2].empty() ? "" : "each >= 0";
  return match[2].empty()
             ? formatv("-{0} <= each < {0}", int64_t{1} << (bits - 1)).str()
             : formatv("0 <= each < {0}", int64_t{1} << bits).str();
}

static std::string listCodes(const Record &enumAttribute) {
  SmallVector<std::string> codes;
  for (const DefInit *each : listOf<DefInit>(enumAttribute, "enumerants"))
    codes.push_back(std::to_string(numberOf(*each->getDef(), "value")));
  return "[" + join(codes, ", ") + "]";
}

void ods::addConstraint(OdsDefinition &definition, const Argument &argument,
                        const Record *constraint) {
  StringRef type = argument.type;
  bool isOptional = type.consume_back(" | None"),
       isList = type.consume_front("list[");
  std::string self = isList ? argument.field + "_item" : argument.field,
              condition;
  const Record *predicate =
      constraint ? defOf(*constraint, "predicate") : nullptr;
  if (type == "int" && constraint &&
      withoutWrappers(*constraint).isSubClassOf("IntEnumAttr"))
    condition = self + " in " + listCodes(withoutWrappers(*constraint));
  else if (type.starts_with("int"))
    condition = replaceAll(getRange(argument.spelling), "each", self);
  else if (type.starts_with("type") && predicate &&
           argument.role <= Argument::Role::Result)
    condition = translate(*predicate, self);
  if (condition.empty())
    return;
  if (isList)
    condition =
        formatv("all({0} for {1} in {2})", condition, self, argument.field);
  if (isOptional)
    condition = formatv("{0} is None or ({1})", argument.field, condition);
  definition.constraints.push_back(
      {argument.field, condition, {argument.field}});
}

void ods::addConstraint(OdsDefinition &definition, const Record &trait) {
  StringRef name = trait.getName();
  SmallVector<StringRef> names;
  for (const StringInit *value : listOf<StringInit>(trait, "values"))
    names.push_back(value->getValue());
  StringRef transformer = textOf(trait, "transformer");
  bool takesElement = Regex("^[^(]*(cast<.*>\\(\\$_self\\)\\.getElementType\\(|"
                            "getElementTypeOrSelf\\(\\$_self)\\)$")
                          .match(transformer);
  if ((transformer == "$_self" || takesElement) && defOf(trait, "predicate") &&
      textOf(*defOf(trait, "predicate"), "predExpr")
          .starts_with("(std::equal_to"))
    names = {textOf(trait, "lhs"), textOf(trait, "rhs")};
  else if (!trait.isSubClassOf("AllTypesMatch") &&
           !trait.isSubClassOf("AllElementTypesMatch"))
    names.clear();
  // The second lets the shapes differ where one is dynamic.
  bool coversAll = name == "SameOperandsAndResultElementType" ||
                   name == "SameOperandsAndResultType";

  std::vector<std::string> fields;
  for (const Argument &argument : definition.arguments)
    if (argument.type == "type" && argument.role <= Argument::Role::Result &&
        (coversAll || is_contained(names, argument.name) ||
         (name == "SameTypeOperands" &&
          argument.role == Argument::Role::Operand)))
      fields.push_back(argument.field);
  StringRef part =
      coversAll || trait.isSubClassOf("AllElementTypesMatch") ? ".element" : "";
  if (fields.size() < 2)
    return;
  std::string condition = join(fields, (part + " == ").str()) + part.str();
  if (takesElement) {
    bool isFirst = StringRef(fields[0]).rtrim('_') == names[0].rtrim('_');
    condition = formatv("not {0}.is_builtin or {0}.element == {1}",
                        fields[!isFirst], fields[isFirst]);
  }
  definition.constraints.push_back({join(fields, "_and_"), condition, fields});
}
