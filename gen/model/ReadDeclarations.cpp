//===- ReadDeclarations.cpp - Reads functions and schemas -----------------===//

#include "lang/Lexer.h"
#include "lang/Parser.h"
#include "model/Reader.h"

using namespace llvm;
using namespace stickler;

std::vector<LocalSyntax> Reader::readLocals(const Record &record) {
  std::vector<LocalSyntax> locals;
  for (StringRef text : optionalStrings(record, "where"))
    locals.push_back(parseLocal(text, diagnostics));
  return locals;
}

void Reader::readFormulaBodies(FunctionDecl &decl) {
  auto isEnum = [](const Variable &v) { return v.type.is(Type::Leaf::Enum); };
  if (count_if(decl.parameters, isEnum) != 1 || !decl.result) {
    diagnostics.error(decl.name, "a formula needs a result type and exactly "
                                 "one parameter whose type is an enum");
    decl.isBroken = true;
    return;
  }
  if (records.getClass("Case")->getValue(decl.name)) {
    diagnostics.error(decl.name, "every case already has a field '" +
                                     decl.name + "'; rename the formula");
    decl.isBroken = true;
    return;
  }
  auto subject = find_if(decl.parameters, isEnum);
  decl.subject = subject - decl.parameters.begin();
  for (const Record *record : caseRecords[subject->type.enumeration]) {
    std::optional<StringRef> body = string(*record, decl.name);
    decl.bodies.push_back(body ? parseExpression(*body, diagnostics)
                               : std::nullopt);
  }
}

void Reader::readFunction(const Record &record) {
  std::optional<StringRef> text = string(record, "signature");
  if (!text)
    return;
  FunctionDecl decl;
  decl.doc = optionalString(record, "doc");
  std::optional<SignatureSyntax> signature = parseSignature(*text, diagnostics);
  decl.name = signature ? signature->name : lexToken(*text).span;
  decl.isBroken = !signature;

  if (signature) {
    decl.hasParentheses = signature->hasParentheses;
    auto resolve = [&](const TypeSyntax &syntax) {
      std::optional<Type> type =
          model.declarations.resolve(syntax, diagnostics);
      if (type && type->leaf == Type::Leaf::Opaque)
        diagnostics.error(syntax.span, "only a field can be opaque");
      decl.isBroken |= !type || type->leaf == Type::Leaf::Opaque;
      return type.value_or(Type());
    };
    for (const VariableSyntax &parameter : signature->parameters) {
      if (any_of(decl.parameters,
                 [&](const Variable &v) { return v.name == parameter.name; }))
        diagnostics.error(parameter.name,
                          "'" + parameter.name + "' is declared twice");
      decl.parameters.push_back({parameter.name, resolve(parameter.type)});
    }
    if (signature->result)
      decl.result = resolve(*signature->result);
  }

  decl.locals = readLocals(record);
  if (StringRef require = optionalString(record, "require"); !require.empty())
    decl.precondition = parseExpression(require, diagnostics);
  if (!record.isSubClassOf("Formula")) {
    std::optional<StringRef> body = string(record, "body");
    decl.bodies.push_back(body ? parseExpression(*body, diagnostics)
                               : std::nullopt);
  } else if (!decl.isBroken) {
    readFormulaBodies(decl);
  }
  if (isName(decl.name))
    functions[&record] = &model.declarations.add(std::move(decl), diagnostics);
}

const Variable *Reader::readVariable(StringRef text,
                                     std::vector<NamedVariable> &scope,
                                     bool mayBeEnum) {
  std::optional<VariableSyntax> syntax = parseVariable(text, diagnostics);
  StringRef name = syntax ? syntax->name : lexToken(text).span;
  Global global = model.declarations.lookup(name);
  if (global ||
      any_of(scope, [&](const NamedVariable &f) { return f.name == name; }))
    return diagnostics.error(name, "'" + name + "' is declared twice");

  std::optional<Type> type;
  if (syntax)
    type = model.declarations.resolve(syntax->type, diagnostics);
  if (syntax && type && type->contains(Type::Leaf::Enum) && !mayBeEnum) {
    StringRef enumeration;
    type->forEachLeaf([&](Type leaf) {
      enumeration = leaf.enumeration ? leaf.enumeration->name : enumeration;
    });
    diagnostics.error(syntax->type.leaf,
                      "a field holds unchecked codes; make it an int, and "
                      "require it to be 'in " +
                          enumeration + "'");
    type.reset();
  }
  scope.push_back(
      {name, type ? model.arena.add(Variable{name, *type}) : nullptr});
  return scope.back().variable;
}

void Reader::readSchema(const Record &record) {
  Schema &schema = model.schemas.emplace_back(Schema{
      requiredName(record, "schema"), optionalString(record, "doc"), {}});
  std::vector<StringRef> texts = strings(record, "fields");
  if (record.isSubClassOf("OdsSchema")) {
    std::optional<std::vector<StringRef>> given =
        readOds(record, schema, texts);
    // Without its fields, every rule over it would be reported too.
    lacksSchema |= !given;
    if (!given)
      return;
    texts.insert(texts.begin(), given->begin(), given->end());
  }
  std::vector<NamedVariable> fields;
  for (StringRef text : texts)
    if (const Variable *field = readVariable(text, fields))
      schema.fields.push_back(field);
  schemas[&record] = &schema;
  scopes[&schema] = std::make_unique<Scope>(
      Scope{&schema, fields,
            TypeChecker(model.declarations, fields, model.arena, diagnostics)});
  if (schema.ods)
    readOdsConstraints(record, schema);
}

/// Nothing says which schema an unused function is for, so it is checked over
/// the one that suits it best.
void Reader::checkUnusedFunctions() {
  std::vector<std::vector<NamedVariable>> candidates;
  for (const auto &[schema, scope] : scopes)
    candidates.push_back(scope->fields);
  if (candidates.empty())
    candidates.emplace_back();

  std::deque<Diagnostics> found(candidates.size());
  std::deque<TypeChecker> checkers;
  Arena scratch;
  for (auto [fields, mistakes] : zip_equal(candidates, found))
    checkers.emplace_back(model.declarations, fields, scratch, mistakes);

  for (const FunctionDecl &decl : model.declarations.functions()) {
    if (any_of(make_second_range(scopes),
               [&](const auto &scope) {
                 return scope->checker.hasChecked(decl);
               }) ||
        any_of(propertyCheckers, [&](const TypeChecker &checker) {
          return checker.hasChecked(decl);
        }))
      continue;
    std::optional<std::vector<Diagnostic>> best;
    for (auto [checker, mistakes] : zip_equal(checkers, found)) {
      size_t before = mistakes.all().size();
      bool passes = checker.checkFunction(decl);
      ArrayRef<Diagnostic> added = mistakes.all().drop_front(before);
      if (passes && added.empty()) {
        best.emplace();
        break;
      }
      if (!added.empty() && (!best || added.size() < best->size()))
        best = added.vec();
    }
    for (const Diagnostic &mistake : best.value_or(std::vector<Diagnostic>()))
      diagnostics.error(mistake.span, mistake.message);
  }
}
