//===- Bindings.cpp - Fetches a field when it is needed -------------------===//

#include "lower/Exprs.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

static void placeBindingsOf(Builder &builder, Routine &routine) {
  std::vector<const Variable *> unbound = routine.parameters;
  Variables read;
  auto note = [&](const Expr *&expr) {
    read.insert_range(freeVariables(*expr));
  };
  auto isRead = [&](const Variable *field) { return read.contains(field); };
  auto bindings = [&] {
    Statements result;
    for (const Variable *field : make_filter_range(unbound, isRead))
      result.push_back({Statement::Kind::Bind, builder.read(*field)});
    return result;
  };

  Statements &statements = routine.statements;
  for (auto place = statements.begin(); place != statements.end(); ++place) {
    read.clear();
    walk(*place, [&](Statement &statement) { forEachSlot(statement, note); });
    statements.splice(place, bindings());
    llvm::erase_if(unbound, isRead);
    walk(*place, [&](Statement &statement) {
      read.clear();
      forEachSlot(statement.message, note);
      statement.body.splice(statement.body.begin(), bindings());
    });
  }
}

void lower::placeBindings(Program &program) {
  Builder builder(program);
  for (Routine *entry : program.entries)
    if (entry->kind == Routine::Kind::Rules)
      placeBindingsOf(builder, *entry);
}
