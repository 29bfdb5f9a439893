//===- Program.cpp - The lowered form of rules ----------------------------===//

#include "lower/Program.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

bool Program::mayFault(const Expr &expr) const {
  bool found = false;
  stickler::walk(expr, [&](const Expr &part) {
    found |= hazards.mayFault(part) || (part.callee && calleeOf(part).mayFail);
  });
  return found;
}

void Program::forEachRoutine(function_ref<void(Routine &)> pass) {
  std::vector<Routine *> order = entries;
  append_range(order, reverse(helpers));
  for (Routine *routine : order) {
    if (routine->kind == Routine::Kind::Constant)
      continue;
    pass(*routine);
    if (routine->kind != Routine::Kind::Rules)
      routine->body = routine->statements.back().value;
  }
}

static void visitEach(ArrayRef<const Expr **> slots, SlotVisitor visit) {
  for (const Expr **slot : slots)
    if (*slot)
      visit(*slot);
}

void lower::forEachSlot(MutableArrayRef<Loop> loops, SlotVisitor visit) {
  for (Loop &loop : loops) {
    for (Stream &stream : loop.streams)
      visitEach({&stream.source, &stream.stop}, visit);
    visitEach(&loop.filter, visit);
  }
}

void lower::forEachSlot(Message &message, SlotVisitor visit) {
  for (Message::Piece &piece : message.pieces)
    visitEach(&piece.value, visit);
}

void lower::forEachSlot(Statement &statement, SlotVisitor visit) {
  for (Routine *value : statement.kept)
    visit(value->body);
  visitEach(&statement.value, visit);
  forEachSlot(statement.loops, visit);
  if (statement.kind != Statement::Kind::Tally)
    return;
  Tally &tally = *statement.tally;
  forEachSlot(tally.loop, visit);
  visitEach({&tally.key, &tally.stop, &tally.keys}, visit);
  for (Tally::Column &column : tally.columns)
    visitEach({&column.condition, &column.value}, visit);
}

void lower::walk(Statement &statement, function_ref<void(Statement &)> visit) {
  visit(statement);
  for (Statement &inner : statement.body)
    walk(inner, visit);
}

void lower::forEachSlot(Routine &routine, SlotVisitor visit) {
  for (Statement &outer : routine.statements)
    walk(outer, [&](Statement &statement) {
      forEachSlot(statement, visit);
      forEachSlot(statement.message, visit);
    });
}
