//===- Ods.cpp - What ODS says of an op, attribute or type ----------------===//

#include "model/Ods.h"

#include "lang/Lexer.h"
#include "model/Model.h"
#include "model/OdsConstraints.h"
#include "model/OdsRecords.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::ods;
using Argument = OdsDefinition::Argument;
using Role = Argument::Role;
using Storage = Argument::Storage;

static std::string getterOf(StringRef name) {
  return "get" + convertToCamelFromSnakeCase(name, /*capitalizeFirst=*/true);
}

/// Wraps the C++ for a value that is there only if `test` holds.
static std::string orNothing(StringRef test, StringRef value) {
  return formatv("{0} ? std::optional({1}) : std::nullopt", test, value);
}

static void readValue(const Record &constraint, size_t position,
                      Argument &argument) {
  if (!constraint.isSubClassOf("TypeConstraint"))
    return;
  bool isVariadic = constraint.isSubClassOf("Variadic");
  bool isOptional = constraint.isSubClassOf("Optional");
  std::string value = getterOf(argument.name) + "()";
  if (argument.name.empty())
    value = formatv("getODS{0}s({1}){2}",
                    argument.role == Role::Result ? "Result" : "Operand",
                    position, isVariadic ? "" : ".front()");
  if (constraint.isSubClassOf("VariadicOfVariadic") ||
      (isOptional && argument.name.empty()))
    return;
  argument.type = isVariadic   ? "list[type]"
                  : isOptional ? "type | None"
                               : "type";
  argument.isCopied = isVariadic;
  argument.binding =
      isVariadic   ? "mlir::TypeRange(" + value + ")"
      : isOptional ? orNothing(value, "mlir::Type(" + value + ".getType())")
                   : value + ".getType()";
}

/// For an attribute whose ints fit in the language's: their IR type.
static std::optional<std::string> getIntegerType(const Record *attribute) {
  const Record *type = attribute ? defOf(*attribute, "valueType") : nullptr;
  if (!type || (textOf(*attribute, "storageType") != "::mlir::IntegerAttr" &&
                !attribute->isSubClassOf("EnumAttrInfo") &&
                !attribute->isSubClassOf("SignlessIntegerAttrBase")))
    return std::nullopt;
  if (type->getName() == "Index")
    return "index";
  for (auto [name, prefix] : {std::pair("I", "i"), {"SI", "si"}, {"UI", "ui"}})
    if (int64_t bits = numberOf(*type, "bitwidth");
        type->isSubClassOf(name) && bits > 1 &&
        bits <= (*name == 'U' ? 63 : 64))
      return prefix + std::to_string(bits);
  return std::nullopt;
}

static std::string readInteger(StringRef attribute, StringRef type) {
  return formatv(type.starts_with("u")   ? "static_cast<int64_t>({0}.getUInt())"
                 : type.starts_with("s") ? "{0}.getSInt()"
                                         : "{0}.getInt()",
                 attribute);
}

static void readAttribute(const Record &outer, Argument &argument) {
  std::string value = getterOf(argument.name) + "()";
  std::string attribute = getterOf(argument.name) + "Attr()";
  argument.binding = outer.isSubClassOf("Attr") ? attribute : value;
  const Record *base = &withoutWrappers(outer);
  if (outer.isSubClassOf("Property"))
    argument.storage = Storage::Property;
  StringRef storage = textOf(*base, "storageType"),
            given = textOf(outer, "defaultValue");
  storage.consume_front("::mlir::");
  argument.mayBeAbsent = numberOf(outer, "isOptional") || !given.empty();
  bool isOptional = argument.mayBeAbsent && given.empty();
  auto use = [&](StringRef type, const std::string &binding) {
    argument.type = (type + (isOptional ? " | None" : "")).str();
    argument.binding = binding;
  };
  if (storage == "BoolAttr" && (given == "0" || given == "1"))
    given = given == "0" ? "false" : "true";
  // Any other default is C++ that only a compiler can read.
  if (Regex("^(-?[0-9]+|true|false|\"[^\"\\]*\")$").match(given))
    argument.defaultValue = given;
  else if (Regex("^[:A-Za-z0-9_<>]*[{(] *[})]$").match(given) &&
           storage.contains("Array"))
    argument.defaultValue = "[]";
  else if (!given.empty())
    return;

  SmallVector<StringRef, 3> dense;
  if (storage == "UnitAttr") {
    argument = {argument.role,
                argument.name,
                argument.field,
                "bool",
                isOptional && base == &outer ? value
                                             : attribute + " != nullptr",
                false,
                Storage::Unit,
                "",
                true,
                "false"};
  } else if (storage == "BoolAttr" || storage == "StringAttr" ||
             storage == "TypeAttr") {
    // The getter of a builtin attribute gives the attribute itself.
    if (textOf(*base, "returnType").ends_with("Attr"))
      value = isOptional ? orNothing(attribute, attribute + ".getValue()")
                         : value + ".getValue()";
    use(storage == "BoolAttr"   ? "bool"
        : storage == "TypeAttr" ? "type"
                                : "str",
        value);
  } else if (std::optional<std::string> type = getIntegerType(base)) {
    std::string number = readInteger(attribute, *type);
    // A signless default is read as signed, like one that is written.
    if (int64_t own; type->front() == 'i' && !given.getAsInteger(10, own))
      argument.defaultValue = std::to_string(SignExtend64(
          own, *type == "index" ? 64 : std::stoi(type->substr(1))));
    use("int", isOptional      ? orNothing(attribute, number)
               : given.empty() ? number
                               : formatv("{0} ? {1} : {2}", attribute, number,
                                         *argument.defaultValue)
                                     .str());
    argument.storage = Storage::Integer;
    argument.spelling = *type;
  } else if (Regex("^Dense(Bool|I[0-9]+)ArrayAttr$").match(storage, &dense)) {
    use(dense[1] == "Bool" ? "list[bool]" : "list[int]", value);
    argument.storage = Storage::DenseArray;
    argument.spelling = dense[1] == "Bool" ? "i1" : dense[1].lower();
    argument.isCopied = dense[1] != "Bool" && dense[1] != "I64";
  } else if (auto element = getIntegerType(defOf(*base, "elementAttr"))) {
    std::string list = formatv(
        "llvm::map_to_vector({0}, [](mlir::Attribute each) {{ return {1}; })",
        isOptional ? attribute : value,
        readInteger("llvm::cast<mlir::IntegerAttr>(each)", *element));
    use("list[int]", isOptional ? orNothing(attribute, list) : list);
    argument.storage = Storage::Array;
    argument.spelling = *element;
    argument.isCopied = true;
  }
}

static void readParameter(const Init &init, Argument &argument) {
  const auto *reference = dyn_cast<DefInit>(&init);
  const auto *text = dyn_cast<StringInit>(&init);
  argument.spelling = reference ? textOf(*reference->getDef(), "cppType")
                      : text    ? text->getValue().trim()
                                : "";
  argument.mayBeAbsent =
      reference && !textOf(*reference->getDef(), "defaultValue").empty();
  SmallVector<StringRef, 8> parts;
  if (!Regex("^(::)?((llvm::|mlir::)?ArrayRef<|std::optional<)?"
             "(::)?(llvm::|mlir::)?([A-Za-z0-9_]+)>?$")
           .match(argument.spelling, &parts))
    return;
  StringRef wrapper = parts[2], name = parts[6];
  bool isType = is_contained({"Type", "IntegerType", "FloatType", "ShapedType",
                              "VectorType", "TensorType", "RankedTensorType",
                              "MemRefType"},
                             name);
  StringRef leaf =
      isType                                                           ? "type"
      : name == "bool"                                                 ? "bool"
      : name == "StringRef"                                            ? "str"
      : Regex("^(int|unsigned|int64_t|u?int(8|16|32)_t)$").match(name) ? "int"
                                                                       : "";
  if (leaf.empty())
    return;
  argument.type = wrapper.empty()              ? leaf.str()
                  : wrapper.starts_with("std") ? (leaf + " | None").str()
                                               : ("list[" + leaf + "]").str();
  if (isType && wrapper.empty() && argument.mayBeAbsent) {
    // The binding gives the field, so the parameter needs another name.
    argument.type = "type | None";
    std::string own = convertToCamelFromSnakeCase(argument.field + "_arg");
    argument.binding = orNothing(own, "mlir::Type(" + own + ")");
  }
}

/// Empty unless `format` has only literals and parameters that have one
/// spelling.
static std::string makeExample(StringRef format,
                               const OdsDefinition &definition) {
  std::string text;
  bool isSimple = true;
  auto spell = [&](StringRef name, bool isNamed) {
    auto argument = find_if(definition.arguments, [&](const Argument &each) {
      return each.name == name;
    });
    isSimple &= argument != definition.arguments.end() &&
                argument->type != "opaque" &&
                !StringRef(argument->type).ends_with("None") &&
                argument->type != "list[str]";
    if (!isSimple)
      return std::string();
    StringRef quote = argument->type == "str" ? "\"" : "";
    return ((isNamed ? name + " = " : Twine()) + quote + "{" + argument->field +
            "}" + quote)
        .str();
  };
  Regex token(
      "^(`[^`]*`|(struct|qualified)\\([^()]*\\)|params|\\$[A-Za-z0-9_]+)");
  SmallVector<StringRef, 3> match;
  for (format = format.trim(); token.match(format, &match);
       format = format.drop_front(match[0].size()).ltrim()) {
    StringRef word = match[0];
    if (word.consume_front("`")) {
      word = word.drop_back();
      text += word == "\\n"                ? " "
              : word == "{" || word == "}" ? (word + word).str()
                                           : word.str();
      text += !word.empty() && isAlnum(word.back()) ? " " : "";
      continue;
    }
    if (!match[2].empty())
      word = word.split('(').second.drop_back().trim();
    SmallVector<std::string> values;
    for (const Argument &each : word == "params"
                                    ? ArrayRef(definition.arguments)
                                    : ArrayRef<Argument>())
      values.push_back(spell(each.name, match[2] == "struct"));
    for (StringRef name : split(word == "params" ? "" : word, ','))
      if (!name.empty())
        values.push_back(spell(name.trim().drop_front(), match[2] == "struct"));
    text += join(values, ", ") +
            (format.drop_front(match[0].size()).ltrim().starts_with("`") ? ""
                                                                         : " ");
  }
  if (!isSimple || !format.empty() || text.empty())
    return "";
  return (kErrorLine + "\nmodule attributes {{stickler.value = " +
          definition.name + text + "}} {{}}")
      .str();
}

std::optional<OdsDefinition> OdsDefinition::read(const Record &record) {
  OdsDefinition definition;
  definition.isOp = record.isSubClassOf("Op");
  const Record *dialect =
      defOf(record, definition.isOp ? "opDialect" : "dialect");
  if (!dialect || (!definition.isOp && !record.isSubClassOf("AttrOrTypeDef")))
    return std::nullopt;
  definition.name =
      formatv("{0}{1}.{2}",
              definition.isOp                  ? ""
              : record.isSubClassOf("AttrDef") ? "#"
                                               : "!",
              textOf(*dialect, "name"),
              textOf(record, definition.isOp ? "opName" : "mnemonic"));
  auto [prefix, own] = record.getName().split('_');
  StringRef cppNamespace =
      textOf(definition.isOp ? record : *dialect, "cppNamespace");
  definition.cppName =
      formatv("{0}::{1}", cppNamespace,
              !definition.isOp                ? textOf(record, "cppClassName")
              : own.empty() || prefix.empty() ? record.getName()
                                              : own);

  for (auto [list, role] : {std::pair("arguments", Role::Operand),
                            {"results", Role::Result},
                            {"parameters", Role::Parameter}}) {
    const DagInit *dag = dagOf(record, list);
    for (unsigned i = 0, position = 0; dag && i < dag->getNumArgs(); ++i) {
      Argument argument{role, dag->getArgNameStr(i).str(),
                        dag->getArgNameStr(i).str()};
      if (argument.field.empty())
        argument.field = role == Role::Result ? "result" : "operand";
      while (!isName(argument.field) ||
             any_of(definition.arguments, [&](const Argument &other) {
               return other.field == argument.field;
             }))
        argument.field += "_";

      const Record *constraint = nullptr;
      if (const auto *reference = dyn_cast<DefInit>(dag->getArg(i)))
        constraint = reference->getDef();
      if (constraint && constraint->isSubClassOf("OpVariable"))
        constraint = defOf(*constraint, "constraint");
      if (role == Role::Parameter) {
        readParameter(*dag->getArg(i), argument);
      } else if (constraint && constraint->isSubClassOf("TypeConstraint")) {
        readValue(*constraint, position++, argument);
      } else if (constraint) {
        argument.role = Role::Attribute;
        readAttribute(*constraint, argument);
      }
      addConstraint(definition, argument, constraint);
      definition.arguments.push_back(std::move(argument));
    }
  }

  forEachTrait(record, [&](const Record &trait) {
    definition.hasOperandSegments |=
        trait.getName() == "AttrSizedOperandSegments";
    definition.hasResultSegments |=
        trait.getName() == "AttrSizedResultSegments";
    addConstraint(definition, trait);
  });
  for (StringRef list : {"regions", "successors"})
    if (const DagInit *dag = dagOf(record, list))
      definition.hasBlocks |= dag->getNumArgs() > 0;
  if (!definition.isOp)
    definition.example =
        makeExample(textOf(record, "assemblyFormat"), definition);
  return definition;
}
