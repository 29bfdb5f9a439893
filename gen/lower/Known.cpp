//===- Known.cpp - What holds before each statement -----------------------===//

#include "lower/Known.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

using Kind = Statement::Kind;

void Known::followTally(const Tally &tally) {
  for (const Expr *expr : {tally.stop, tally.keys})
    if (expr)
      finder.visit(*expr);
  finder.visitLoops(tally.loop, [&] {
    finder.visit(*tally.key);
    for (const Tally::Column &column : tally.columns)
      finder.aside([&] {
        if (column.condition)
          finder.assume(finder.visit(*column.condition));
        if (column.value)
          finder.visit(*column.value);
      });
  });
}

void Known::follow(Statement &statement) {
  auto followBody = [&] {
    for (Statement &inner : statement.body)
      follow(inner);
    forEachSlot(statement.message,
                [&](const Expr *&value) { finder.visit(*value); });
  };
  for (const Routine *value : statement.kept)
    if (value->kind == Routine::Kind::Eager)
      finder.visit(*value->body);

  switch (statement.kind) {
  case Kind::Check:
  case Kind::If: {
    Term holds = finder.visit(*statement.value);
    finder.under(holds, true, followBody);
    if (statement.rejects())
      finder.assume(holds, false);
    return;
  }
  case Kind::For:
    finder.visitLoops(statement.loops, followBody);
    return;
  case Kind::Tally:
    return followTally(*statement.tally);
  case Kind::Bind:
  case Kind::Validate:
  case Kind::Return:
    finder.visit(*statement.value);
    return;
  }
}

HazardFinder &Known::before(Statements::iterator place) {
  for (; next != place; ++next) {
    follow(*next);
    // A loop that ran to its end found no element that fails.
    bool isGated = next->kind == Kind::If;
    const Statement &loop = isGated ? next->body.front() : *next;
    if (loop.kind == Kind::For)
      for (const Statement &inner : loop.body)
        if (inner.rejects())
          finder.assumeNever(loop.loops, isGated ? next->value : nullptr,
                             *inner.value);
  }
  return finder;
}
