//===- CheckLocals.cpp - Checks the named values of `where` ---------------===//

#include "lang/TypeChecker.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

void TypeChecker::withLocals(ArrayRef<LocalSyntax> definitions,
                             function_ref<void()> body) {
  size_t first = locals.size();
  for (const auto &[name, value] : definitions) {
    if (is_contained(
            map_range(locals,
                      [](const NamedVariable &entry) { return entry.name; }),
            name))
      diagnostics.error(name, "'" + name + "' is declared twice");
    locals.push_back({name, nullptr, value ? &*value : nullptr});
  }
  body();

  // Rules may share their locals, and each narrow only for those that it uses.
  SaveAndRestore lenient(present, {nullptr});
  for (size_t i = first; i < locals.size(); ++i)
    if (locals[i].definition && !locals[i].isUsed)
      inferLocal(i, locals[i].name);
  locals.resize(first);
}

static size_t countUses(const Syntax &syntax, StringRef name) {
  size_t uses = syntax.kind == Syntax::Kind::Name && syntax.token == name;
  for (const Syntax &child : syntax.children)
    uses += countUses(child, name);
  return uses;
}

/// A number that starts with a local and uses it again computes it once.
/// Otherwise a chain of such locals would double with each.
const Expr *TypeChecker::inferDefinition(const Syntax &definition) {
  using Kind = Syntax::Kind;
  const Syntax *first = &definition;
  while (first->kind == Kind::Binary || first->kind == Kind::Unary)
    first = &first->children[first->kind == Kind::Binary &&
                             first->children[0].kind == Kind::Int];
  const NamedVariable *entry =
      first->kind == Kind::Name ? findVariable(first->token) : nullptr;
  if (!entry || !entry->definition || entry->constant ||
      countUses(definition, entry->name) < 2)
    return infer(definition);
  size_t position = entry - locals.data();
  const Expr *value = inferLocal(position, first->token);
  if (!value || !value->type.is(Type::Leaf::Int) || value->op == Op::Constant)
    return infer(definition);
  return share(value, [&](const Expr *shared) {
    locals[position].constant = shared;
    const Expr *result = infer(definition);
    locals[position].constant = nullptr;
    return result;
  });
}

const Expr *TypeChecker::inferLocal(size_t position, StringRef use) {
  // It sees nothing that was declared after it.
  std::vector<NamedVariable> later(locals.begin() + position, locals.end());
  locals.resize(position);
  NamedVariable &own = later.front();
  const Expr *value =
      own.constant ? own.constant : inferDefinition(*own.definition);
  own.isUsed = true;
  if (!value)
    own.definition = nullptr;
  else if (value->op == Op::Constant)
    own.constant = value;
  append_range(locals, later);
  if (!value)
    return nullptr;
  Expr named = *value;
  named.local = use;
  return make(std::move(named));
}
