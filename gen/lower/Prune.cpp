//===- Prune.cpp - Lists the routines that are used -----------------------===//

#include "lower/Passes.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

/// The file's order, unlike that of first use, survives an edit to a rule.
static bool comesFirst(const Routine *a, const Routine *b) {
  return std::pair(a->position, a->serial) < std::pair(b->position, b->serial);
}

void lower::prune(Program &program) {
  // What a cell or a kept value calls, its statement calls too.
  SetVector<Routine *> reached(program.entries.begin(), program.entries.end());
  DenseMap<Routine *, SmallVector<Routine *>> callees;
  for (size_t i = 0; i < reached.size(); ++i) { // NOLINT(*-loop-convert)
    Routine *caller = reached[i];
    forEachSlot(*caller, [&](const Expr *&root) {
      stickler::walk(*root, [&](const Expr &expr) {
        if (expr.callee)
          reached.insert(
              callees[caller].emplace_back(&program.edit(calleeOf(expr))));
      });
    });
  }

  program.helpers.clear();
  program.tables.clear();
  DenseSet<Routine *> listed;
  auto list = [&](auto &self, Routine *routine) -> void {
    if (!listed.insert(routine).second)
      return;
    SmallVector<Routine *> used = callees.lookup(routine);
    llvm::sort(used, comesFirst);
    for (Routine *callee : used)
      self(self, callee);
    if (routine->kind == Routine::Kind::Helper ||
        routine->kind == Routine::Kind::Constant)
      program.helpers.push_back(routine);
  };
  SmallVector<Routine *> ordered(
      drop_begin(reached.getArrayRef(), program.entries.size()));
  llvm::sort(ordered, comesFirst);
  for (Routine *routine : ordered) {
    list(list, routine);
    if (routine->kind == Routine::Kind::Column)
      program.tables[routine->parameters.front()->type.enumeration].push_back(
          routine);
  }
}
