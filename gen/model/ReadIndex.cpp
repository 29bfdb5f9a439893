//===- ReadIndex.cpp - Reads every string again, for an editor ------------===//

#include "lang/Indexer.h"
#include "model/Reader.h"

using namespace llvm;
using namespace stickler;

void Reader::indexClaim(const Record &record, Indexer &indexer) {
  for (StringRef text : optionalStrings(record, "variables"))
    indexer.variable(text);
  indexer.loops(optionalString(record, "forEach"));
  for (StringRef text : optionalStrings(record, "where"))
    indexer.local(text);
  for (StringRef field : {"when", "require"})
    indexer.expression(optionalString(record, field));
  for (StringRef field : {"message", "note"})
    indexer.message(optionalString(record, field));
}

void Reader::indexFunction(const Record &record, const FunctionDecl &decl,
                           Indexer &indexer) {
  indexer.types(optionalString(record, "signature"));
  indexer.declare(decl);
  for (StringRef text : optionalStrings(record, "where"))
    indexer.local(text);
  for (StringRef field : {"require", "body"})
    indexer.expression(optionalString(record, field));
  if (decl.subject)
    for (const Record *row :
         caseRecords[decl.parameters[*decl.subject].type.enumeration])
      indexer.expression(optionalString(*row, decl.name));
}

void Reader::index(Index &result) {
  TypeChecker noFields(model.declarations, {}, model.arena, diagnostics);
  auto over = [&](const Schema *schema) {
    return schema ? Indexer(scopes[schema]->checker, schema->doc, result)
                  : Indexer(noFields, "", result);
  };
  // What nothing uses yet is most likely about the schema before it.
  Records declared = allOf("Schema");
  auto schemaBefore = [&](unsigned id) -> const Schema * {
    for (const Record *record : reverse(declared))
      if (record->getID() < id)
        return schemas.lookup(record);
    return nullptr;
  };
  auto forEachSchema = [&](const Record &record, ArrayRef<const Schema *> users,
                           function_ref<void(Indexer &)> read) {
    const Schema *guess = schemaBefore(record.getID());
    for (const Schema *schema : users.empty() ? ArrayRef(guess) : users) {
      Indexer indexer = over(schema);
      read(indexer);
    }
  };

  // Indexing checks further functions, so their users are found first.
  Records functionRecords = allOf("Function");
  DenseMap<const Record *, SmallVector<const Schema *>> callers;
  for (const Record *record : functionRecords)
    if (const FunctionDecl *decl = functions.lookup(record))
      for (const auto &[schema, scope] : scopes)
        if (scope->checker.hasChecked(*decl))
          callers[record].push_back(schema);

  over(nullptr).declareTypes();
  for (const Schema *schema : make_first_range(scopes))
    over(schema).declareFields();
  for (auto [kind, field] : {std::pair("Schema", "fields"),
                             {"RecordType", "members"},
                             {"Enum", "columns"}})
    for (const Record *record : allOf(kind))
      for (StringRef text : optionalStrings(*record, field))
        over(nullptr).types(text);
  for (const Record *record : functionRecords)
    if (const FunctionDecl *decl = functions.lookup(record))
      forEachSchema(*record, callers[record], [&](Indexer &indexer) {
        indexFunction(*record, *decl, indexer);
      });
  for (const Record *record : allOf("Rule"))
    forEachSchema(*record, usedRules[record].getArrayRef(),
                  [&](Indexer &indexer) { indexClaim(*record, indexer); });

  auto overItsSet = [&](const Record &record) {
    const RuleSet *set = ruleSets.lookup(def(record, "ruleSet"));
    return over(set ? set->schema : nullptr);
  };
  for (StringRef kind : {"Property", "Law"})
    for (const Record *record : allOf(kind)) {
      Indexer indexer = overItsSet(*record);
      indexClaim(*record, indexer);
    }
  for (const Record *record : allOf("Target"))
    overItsSet(*record).message(optionalString(*record, "example"));
  if (!result.isWhole)
    result.choicesAtEnd = over(schemaBefore(UINT_MAX)).visible();
}
