//===- Tables.cpp - Finds the formulas that are data ----------------------===//

#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;

void lower::makeTables(Program &program) {
  auto isData = [](const Expr *result) {
    return result->op == Op::Constant || result->literal();
  };
  for (Routine *helper : program.helpers) {
    const Expr &body = *helper->body;
    if (body.op != Op::Match || helper->parameters.size() != 1 ||
        !all_of(drop_begin(body.operands), isData))
      continue;
    helper->kind = Routine::Kind::Column;
    helper->statements.clear();
  }
}
