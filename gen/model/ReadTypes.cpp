//===- ReadTypes.cpp - Reads enums, their columns, and records ------------===//

#include "lang/Lexer.h"
#include "lang/Limits.h"
#include "lang/Parser.h"
#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace llvm;
using namespace stickler;

using Leaf = Type::Leaf;

void Reader::readEnums() {
  DenseMap<const Record *, std::map<int64_t, const Record *>> byCode;
  DenseMap<const Record *, std::vector<const Record *>> duplicates;
  for (const Record *record : allOf("Case")) {
    const Record *owner = def(*record, "enum");
    const auto *code = dyn_cast<IntInit>(record->getValueInit("value"));
    if (!code)
      errorUnset(*record, "value");
    if (!owner || !code)
      continue;
    auto [it, isNew] = byCode[owner].try_emplace(code->getValue(), record);
    if (isNew)
      continue;
    error(*record, "code " + Twine(code->getValue()) + " already belongs to '" +
                       it->second->getName() + "'");
    duplicates[owner].push_back(record);
  }

  for (const Record *record : allOf("Enum")) {
    // A duplicate stays a case, so that its uses raise no further errors.
    Records cases;
    append_range(cases, make_second_range(byCode[record]));
    append_range(cases, duplicates[record]);
    llvm::erase_if(cases, [&](const Record *c) {
      requiredName(*c, "case");
      return c->isAnonymous();
    });

    Enum enumeration{
        {requiredName(*record, "enum"), optionalString(*record, "doc")}, {}};
    for (const Record *c : cases) {
      StringRef spelling = string(*c, "spelling").value_or("");
      for (const EnumCase &other : enumeration.cases)
        if (other.spelling == spelling && !spelling.empty())
          diagnostics.error(spelling,
                            "'" + other.name + "' is already spelled this way");
      enumeration.cases.push_back(
          {sourceMap.nameOf(*c), spelling, c->getValueAsInt("value")});
    }
    if (cases.empty() && !record->isAnonymous())
      error(*record, "enum '" + record->getName() + "' has no cases");
    const Enum &added =
        model.declarations.add(std::move(enumeration), diagnostics);
    enums[record] = &added;
    caseRecords[&added] = cases;
  }
}

std::optional<Variable> Reader::readPart(StringRef text,
                                         ArrayRef<Variable> others) {
  std::optional<VariableSyntax> syntax = parseVariable(text, diagnostics);
  if (!syntax)
    return std::nullopt;
  StringRef name = syntax->name;
  if (any_of(others, [&](const Variable &other) { return other.name == name; }))
    diagnostics.error(name, "'" + name + "' is declared twice");
  std::optional<Type> type =
      model.declarations.resolve(syntax->type, diagnostics);
  if (type && type->leaf != Leaf::Opaque)
    return Variable{name, *type};
  if (type)
    diagnostics.error(syntax->type.span, "only a field can be opaque");
  return std::nullopt;
}

void Reader::readRecordType(const Record &record) {
  RecordType type{
      {requiredName(record, "record type"), optionalString(record, "doc")}, {}};
  std::vector<StringRef> texts = strings(record, "members");
  for (StringRef text : texts) {
    std::optional<Variable> member = readPart(text, type.members);
    if (!member)
      continue;
    const RecordType *inner = type.members.emplace_back(*member).type.record;
    type.size += inner ? inner->size : 1;
    type.depth = std::max(type.depth, inner ? inner->depth + 1 : 0);
  }
  bool isLarge = type.size > kMaxRecordSize || type.depth > kMaxRecordDepth;
  if (texts.empty())
    error(record, "a record type needs a member");
  if (isLarge)
    error(record, "a record holds fewer than " + Twine(kMaxRecordSize) +
                      " values, in at most " + Twine(kMaxRecordDepth) +
                      " levels of records");
  // Without members, its uses raise no further errors.
  if (isLarge || type.members.size() < texts.size())
    type = {{type.name, type.doc}, {}};
  if (!record.isAnonymous())
    model.declarations.add(std::move(type), diagnostics);
}

/// The expression for a TableGen value, if that is of `type`.
static std::optional<std::string> spellCell(const Init *value, Type type) {
  if (type.isOptional())
    return isa<UnsetInit>(value) ? "None" : spellCell(value, type.unwrapped());
  if (const auto *number = dyn_cast<IntInit>(value);
      number && (type.is(Leaf::Int) || type.is(Leaf::Size)))
    return number->getAsString();
  if (const auto *bit = dyn_cast<BitInit>(value); bit && type.is(Leaf::Bool))
    return bit->getValue() ? "True" : "False";
  if (const auto *text = dyn_cast<StringInit>(value);
      text && type.is(Leaf::Str) && json::isUTF8(text->getValue()))
    return quoteString(text->getValue());

  SmallVector<const Init *> parts;
  const auto *reference = dyn_cast<DefInit>(value);
  if (const auto *list = dyn_cast<ListInit>(value); list && type.isList()) {
    append_range(parts, list->getElements());
  } else if (reference && type.is(Leaf::Record)) {
    for (const Variable &member : type.record->members) {
      const RecordVal *field = reference->getDef()->getValue(member.name);
      parts.push_back(field ? field->getValue() : nullptr);
    }
  } else if (reference && type.is(Leaf::Enum)) {
    for (const EnumCase &enumCase : type.enumeration->cases)
      if (enumCase.name == reference->getDef()->getName())
        return enumCase.name.str();
    return std::nullopt;
  } else {
    return std::nullopt;
  }
  SmallVector<std::string> items;
  for (auto [i, part] : enumerate(parts)) {
    std::optional<std::string> item =
        part ? spellCell(part, type.part(i)) : std::nullopt;
    if (!item)
      return std::nullopt;
    items.push_back(*item);
  }
  return type.isList() ? "[" + join(items, ", ") + "]"
                       : type.str() + "(" + join(items, ", ") + ")";
}

/// A column is a formula whose bodies are constants.
void Reader::readColumns(const Record &record) {
  const Enum &enumeration = *enums.at(&record);
  std::vector<Variable> columns;
  for (StringRef text : optionalStrings(record, "columns")) {
    std::optional<Variable> column = readPart(text, columns);
    FunctionDecl decl;
    decl.name =
        column ? columns.emplace_back(*column).name : lexToken(text).span;
    decl.parameters = {{"row", Type::of(enumeration)}};
    decl.subject = 0;
    decl.isColumn = true;
    decl.isBroken = !column;
    if (column) {
      decl.result = column->type;
      for (const Record *row : caseRecords[&enumeration]) {
        const RecordVal *field = row->getValue(decl.name);
        std::optional<std::string> cell = spellCell(
            field ? field->getValue() : UnsetInit::get(row->getRecords()),
            column->type);
        if (!cell)
          error(*row, "'" + row->getName() + "' needs a field '" + decl.name +
                          "' with a value of the column's type, " +
                          column->type.str());
        decl.bodies.push_back(
            cell ? parseExpression(sourceMap.copy(*cell, *row, ""), diagnostics)
                 : std::nullopt);
      }
    }
    model.declarations.add(std::move(decl), diagnostics);
  }
}
