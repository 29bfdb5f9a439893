//===- Tables.cpp - Finds the formulas that are data ----------------------===//

#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;

/// Whether `value` can stand in a `constexpr` table.
static bool isData(const Expr *value) {
  if (value->op == Op::Constant || value->literal())
    return true;
  return is_contained({Op::None, Op::Some, Op::MakeRecord}, value->op) &&
         value->type.totalListDepth() == 0 && value->local.empty() &&
         all_of(value->operands, isData);
}

void lower::makeTables(Program &program) {
  for (Routine *helper : program.helpers) {
    const Expr &body = *helper->body;
    if (body.op != Op::Match || helper->parameters.size() != 1 ||
        !all_of(drop_begin(body.operands), isData))
      continue;
    helper->kind = Routine::Kind::Column;
    helper->statements.clear();
  }
}
