//===- ReadOds.cpp - Reads the schemas that ODS gives ---------------------===//

#include "lang/Lexer.h"
#include "lang/Parser.h"
#include "model/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

std::optional<std::vector<StringRef>>
Reader::readOds(const Record &record, Schema &schema,
                ArrayRef<StringRef> declared) {
  std::optional<StringRef> file = string(record, "file"),
                           name = string(record, "record");
  if (!file || !name)
    return std::nullopt;
  Expected<const RecordKeeper &> keeper = loadOds(*file);
  if (!keeper) {
    diagnostics.error(*file, toString(keeper.takeError()));
    return std::nullopt;
  }
  if (const Record *found = keeper->getDef(*name))
    schema.ods = OdsDefinition::read(*found);
  if (!schema.ods) {
    SmallVector<StringRef> names;
    for (const auto &[other, def] : keeper->getDefs())
      if (def->isSubClassOf("Op") || def->isSubClassOf("AttrOrTypeDef"))
        names.push_back(other);
    // The C++ name is the likeliest slip.
    auto *longer = find_if(names, [&](StringRef other) {
      return other.ends_with(("_" + *name).str());
    });
    diagnostics.error(
        *name, "'" + *file + "' has no op, AttrDef or TypeDef '" + *name + "'" +
                   (longer == names.end()
                        ? didYouMean(*name, names)
                        : ("; did you mean '" + *longer + "'?").str()));
    return std::nullopt;
  }

  std::vector<StringRef> fields;
  for (OdsDefinition::Argument &argument : schema.ods->arguments) {
    argument.isReplaced = any_of(declared, [&](StringRef text) {
      return lexToken(text).span == argument.field;
    });
    if (!argument.isReplaced)
      fields.push_back(derive(argument.field + ": " + argument.type, record));
  }
  return fields;
}

void Reader::readOdsConstraints(const Record &record, const Schema &schema) {
  for (const auto &[subject, condition, fields] : schema.ods->constraints) {
    if (any_of(schema.ods->arguments,
               [&](const OdsDefinition::Argument &argument) {
                 return argument.isReplaced &&
                        is_contained(fields, argument.field);
               }))
      continue;
    StringRef text = derive(condition, record);
    std::optional<Syntax> syntax = parseExpression(text, diagnostics);
    const Expr *require =
        syntax ? scopes[&schema]->checker.check(*syntax, Type::boolean())
               : nullptr;
    if (!require)
      continue;
    StringRef message =
        derive("ODS allows no such " + join(fields, " and "), record);
    Rule rule{
        derive("Ods" + convertToCamelFromSnakeCase(subject, true), record),
        "",
        nullptr,
        require,
        {{{message.str()}}},
        {"", "", text, message}};
    odsSteps[&schema].push_back(&model.steps.emplace_back(Step{{}, {rule}}));
  }
}
