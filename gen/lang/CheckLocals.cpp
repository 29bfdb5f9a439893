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

const Expr *TypeChecker::inferLocal(size_t position, StringRef use) {
  // It sees nothing that was declared after it.
  std::vector<NamedVariable> later(locals.begin() + position, locals.end());
  locals.resize(position);
  NamedVariable &own = later.front();
  const Expr *value = own.constant ? own.constant : infer(*own.definition);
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
