//===- Indexer.cpp - Finds what the words of a string mean ----------------===//

#include "lang/Indexer.h"

#include "lang/Limits.h"
#include "lang/Parser.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Kind = Mention::Kind;

//===----------------------------------------------------------------------===//
// Tokens
//===----------------------------------------------------------------------===//

/// Takes tokens from `text`, up to its end or past a `}`.
static std::vector<Token> lex(StringRef &text) {
  std::vector<Token> tokens;
  while (true) {
    Token token = lexToken(text);
    text = text.drop_front(token.span.end() - text.begin());
    if (token.kind == Token::Kind::End || token.is("}"))
      return tokens;
    tokens.push_back(token);
  }
}

static StringRef spanOf(ArrayRef<Token> tokens) {
  return {tokens.front().span.begin(),
          static_cast<size_t>(tokens.back().span.end() -
                              tokens.front().span.begin())};
}

/// 1 for a bracket that opens, and -1 for one that closes.
static int nesting(const Token &token) {
  return (token.is("(") || token.is("[")) - (token.is(")") || token.is("]"));
}

/// The tokens before the first of `stops` that is inside no bracket.
static ArrayRef<Token> takeUntil(ArrayRef<Token> tokens,
                                 ArrayRef<StringRef> stops) {
  int open = 0;
  for (auto [i, token] : enumerate(tokens)) {
    if (open == 0 && token.kind != Token::Kind::String &&
        is_contained(stops, token.span))
      return tokens.take_front(i);
    open = std::max(0, open + nesting(token));
  }
  return tokens;
}

//===----------------------------------------------------------------------===//
// What a name means
//===----------------------------------------------------------------------===//

static std::string typed(StringRef name, std::optional<Type> type) {
  return name.str() + (type ? ": " + type->str() : "");
}

static std::string listTyped(ArrayRef<Variable> variables) {
  auto spell = [](const Variable &v) { return typed(v.name, v.type); };
  return "(" + join(map_range(variables, spell), ", ") + ")";
}

static std::optional<Type> typeOf(const NamedVariable &entry) {
  return entry.variable ? std::optional(entry.variable->type) : std::nullopt;
}

static Mention named(Kind kind, StringRef name, std::string detail,
                     StringRef doc = {}) {
  return {kind, name, name, std::move(detail), doc};
}

Mention Indexer::describe(const NamedVariable &field) const {
  return named(Kind::Field, field.name, typed(field.name, typeOf(field)),
               schemaDoc);
}

Mention Indexer::describe(const FunctionDecl &function) {
  std::optional<Type> result = function.result;
  if (const Function *checked =
          result ? nullptr : checker.checkFunction(function))
    result = checked->result;
  if (function.isColumn || !function.hasParentheses)
    return named(function.isColumn ? Kind::Member : Kind::Function,
                 function.name, typed(function.name, result), function.doc);
  return named(Kind::Function, function.name,
               function.name.str() + listTyped(function.parameters) +
                   (result ? " -> " + result->str() : ""),
               function.doc);
}

Mention Indexer::describe(Global global) {
  if (global.function)
    return describe(*global.function);
  if (const RecordType *record = global.record)
    return named(Kind::Record, record->name,
                 record->name.str() + listTyped(record->members), record->doc);
  const Enum &owner = *global.enumeration;
  if (const EnumCase *own = global.enumCase)
    return named(Kind::Case, own->name,
                 typed(own->name, Type::of(owner)) + " = " + itostr(own->code) +
                     "  # " + quoteString(own->spelling),
                 owner.doc);
  return named(Kind::Enum, owner.name,
               owner.name.str() + ": " + owner.describeCases(), owner.doc);
}

std::optional<Mention> Indexer::resolve(StringRef name, bool isCall) {
  if (!isCall) {
    for (const Mention &variable : reverse(scope))
      if (variable.span == name)
        return variable;
    if (const NamedVariable *field = checker.findVariable(name))
      return describe(*field);
  }
  if (Global global = checker.declarations.lookup(name))
    return describe(global);
  if (isCall ? is_contained(TypeChecker::builtinNames(), name)
             : name == "DYNAMIC")
    return Mention{Kind::Builtin, name};
  return std::nullopt;
}

std::vector<Mention> Indexer::visible() {
  std::vector<Mention> names(scope.rbegin(), scope.rend());
  for (const NamedVariable &field : checker.fields)
    names.push_back(describe(field));
  for (StringRef name : checker.declarations.names()) {
    // One that has no value here reads the fields of another schema.
    Global global = checker.declarations.lookup(name);
    if (!global.function || checker.checkFunction(*global.function))
      names.push_back(describe(global));
  }
  for (StringRef name : TypeChecker::builtinNames())
    names.push_back({Kind::Builtin, name});
  names.push_back({Kind::Builtin, "DYNAMIC"});
  return names;
}

std::vector<Mention> Indexer::membersOf(Type type) {
  std::vector<Mention> members;
  if (type.isIr()) {
    for (auto [position, name] : enumerate(ir::queryNames()))
      members.push_back(
          {Kind::Member,
           name,
           {},
           typed(name, ir::resultOf(static_cast<ir::Query>(position)))});
  } else if (type.is(Type::Leaf::Record)) {
    for (const Variable &member : type.record->members)
      members.push_back(named(Kind::Member, member.name,
                              typed(member.name, member.type),
                              type.record->doc));
  } else if (type.is(Type::Leaf::Enum)) {
    for (const FunctionDecl *column :
         checker.declarations.columnsOf(*type.enumeration))
      members.push_back(describe(*column));
  }
  return members;
}

std::vector<Mention> Indexer::membersAfter(Tokens tokens) {
  // Walk back over names, dots and whole brackets, as in `rows[k].pad`.
  size_t start = tokens.size();
  for (int open = 0; start > 0; --start) {
    const Token &token = tokens[start - 1];
    if (open == 0 && token.kind != Token::Kind::Name && !token.is(".") &&
        nesting(token) >= 0)
      break;
    open -= nesting(token);
  }
  if (start == tokens.size())
    return {};
  std::optional<Syntax> object =
      parseExpression(spanOf(tokens.drop_front(start)), checker.diagnostics);
  const Expr *value = object ? checker.infer(*object) : nullptr;
  return value ? membersOf(value->type.unwrapped()) : std::vector<Mention>();
}

void Indexer::choose(StringRef name, ArrayRef<Mention> choices) {
  if (name == Index::kCursor)
    append_range(index.choices, choices);
  const auto *chosen = find_if(
      choices, [&](const Mention &choice) { return choice.span == name; });
  if (chosen != choices.end())
    index.mentions.emplace_back(*chosen).span = name;
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

void Indexer::push(NamedVariable variable, Kind kind,
                   std::optional<Type> type) {
  checker.locals.push_back(variable);
  index.mentions.push_back(scope.emplace_back(
      named(kind, variable.name, typed(variable.name, type))));
}

void Indexer::sequence(Tokens tokens, StringRef callee) {
  for (size_t i = 0; i < tokens.size(); ++i) {
    const Token &token = tokens[i];
    auto nextIs = [&](StringRef symbol) {
      return i + 1 < tokens.size() && tokens[i + 1].is(symbol);
    };
    if (nesting(token) > 0) {
      Tokens inner = takeUntil(tokens.drop_front(i + 1), {")", "]"});
      group(inner, i > 0 ? tokens[i - 1].span : "");
      i += inner.size() + 1;
    } else if (token.kind == Token::Kind::Keyword) {
      index.mentions.push_back({Kind::Keyword, token.span});
    } else if (token.kind == Token::Kind::Number) {
      index.mentions.push_back({Kind::Number, token.span});
    } else if (token.kind == Token::Kind::String) {
      index.mentions.push_back({Kind::String, token.span});
    } else if (token.kind != Token::Kind::Name) {
      if (token.kind == Token::Kind::Symbol &&
          !StringRef(",:.)]").contains(token.span))
        index.mentions.push_back({Kind::Operator, token.span});
    } else if (i > 0 && tokens[i - 1].is(".") && !nextIs("(")) {
      choose(token.span, membersAfter(tokens.take_front(i - 1)));
    } else if (const RecordType *record =
                   checker.declarations.lookup(callee).record;
               record && nextIs("=")) {
      choose(token.span, membersOf(Type::of(*record)));
    } else if (token.span == Index::kCursor) {
      choose(token.span, visible());
    } else if (std::optional<Mention> meaning =
                   resolve(token.span, nextIs("("))) {
      choose(token.span, *meaning);
    }
  }
}

/// `clause` is `pattern in iterable`. What follows the iterable may be a
/// mistake.
void Indexer::bind(Tokens pattern, Tokens clause) {
  std::vector<NamedVariable> bound;
  for (; clause.size() > pattern.size(); clause = clause.drop_back())
    if (auto parsed = parseLoops(spanOf(clause), checker.diagnostics)) {
      Loop loop;
      checker.bindStreams(parsed->front().children[0],
                          parsed->front().children[1], loop, bound);
      break;
    }
  if (bound.empty())
    for (const Token &token : pattern)
      if (token.kind == Token::Kind::Name)
        bound.push_back({token.span, nullptr});
  for (const NamedVariable &variable : bound)
    push(variable, Kind::Local, typeOf(variable));
}

void Indexer::clauses(Tokens tokens) {
  while (!tokens.empty()) {
    if (tokens.front().is("for"))
      sequence(tokens.consume_front());
    Tokens whole = takeUntil(tokens, {"for"});
    Tokens clause = takeUntil(whole, {"if"});
    Tokens pattern = takeUntil(clause, {"in"});
    sequence(clause.drop_front(pattern.size()));
    bind(pattern, clause);
    sequence(whole.drop_front(clause.size()));
    tokens = tokens.drop_front(whole.size());
  }
}

void Indexer::group(Tokens tokens, StringRef callee) {
  SaveAndRestore deeper(depth, depth + 1);
  if (depth > kMaxNesting)
    return;
  size_t outer = scope.size();
  Tokens element = takeUntil(tokens, {"for"});
  clauses(tokens.drop_front(element.size()));
  sequence(element, callee);
  scope.resize(outer);
  checker.locals.resize(outer);
}

//===----------------------------------------------------------------------===//
// Strings
//===----------------------------------------------------------------------===//

Indexer::Indexer(TypeChecker &checker, StringRef schemaDoc, Index &index)
    : checker(checker), schemaDoc(schemaDoc), index(index) {
  // Whether an optional has been tested does not change what a name means.
  checker.present = {nullptr};
}

Indexer::~Indexer() {
  checker.locals.clear();
  checker.present.clear();
}

void Indexer::expression(StringRef text) { group(lex(text)); }

void Indexer::loops(StringRef text) { clauses(lex(text)); }

void Indexer::message(StringRef text) {
  while (!(text = text.drop_until([](char c) { return c == '{'; })).empty())
    if (!text.consume_front("{{") && text.consume_front("{"))
      group(lex(text));
}

void Indexer::local(StringRef text) {
  const LocalSyntax &parsed =
      definitions.emplace_back(parseLocal(text, checker.diagnostics));
  expression(text.split('=').second);
  if (!isName(parsed.name))
    return;
  const Expr *value = parsed.value ? checker.infer(*parsed.value) : nullptr;
  push({parsed.name, nullptr, value ? &*parsed.value : nullptr}, Kind::Local,
       value ? std::optional(value->type) : std::nullopt);
}

void Indexer::variable(StringRef text) {
  types(text);
  std::optional<VariableSyntax> parsed =
      parseVariable(text, checker.diagnostics);
  if (!parsed)
    return;
  std::optional<Type> type =
      checker.declarations.resolve(parsed->type, checker.diagnostics);
  push({parsed->name,
        type ? checker.arena.add(Variable{parsed->name, *type}) : nullptr},
       Kind::Parameter, type);
}

void Indexer::types(StringRef text) {
  std::vector<Mention> known;
  for (StringRef name :
       {"int", "size", "bool", "str", "type", "opaque", "list", "None"})
    known.push_back({Kind::Type, name});
  for (const Enum &enumeration : checker.declarations.enums())
    known.push_back(describe(Global{.enumeration = &enumeration}));
  for (const RecordType &record : checker.declarations.records())
    known.push_back(describe(Global{.record = &record}));
  std::vector<Token> tokens = lex(text);
  for (auto [before, token] : zip(tokens, drop_begin(tokens, !tokens.empty())))
    if (before.is(":") || before.is("->") || before.is("[") || before.is("|"))
      choose(token.span, known);
}

void Indexer::declareFields() {
  for (const NamedVariable &field : checker.fields)
    index.mentions.push_back(describe(field));
}

void Indexer::declareTypes() {
  for (StringRef name : checker.declarations.names()) {
    Global global = checker.declarations.lookup(name);
    if (global.function)
      continue;
    index.mentions.push_back(describe(global));
    if (!global.enumCase)
      append_range(index.mentions,
                   membersOf(global.record ? Type::of(*global.record)
                                           : Type::of(*global.enumeration)));
  }
}

void Indexer::declare(const FunctionDecl &function) {
  index.mentions.push_back(describe(function));
  for (const Variable &parameter : function.parameters)
    push({parameter.name, checker.arena.add(parameter)}, Kind::Parameter,
         parameter.type);
}
