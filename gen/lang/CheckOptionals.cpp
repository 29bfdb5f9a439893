//===- CheckOptionals.cpp - Checks tests for None, and narrows types ------===//

#include "lang/TypeChecker.h"

#include "lang/Lexer.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

std::optional<Type> TypeChecker::unify(Type a, Type b) {
  if (a.isOptional() == b.isOptional())
    return commonType(a, b);
  return commonType(a.optional(), b.optional());
}

std::nullptr_t TypeChecker::errorMayBeNone(const Expr &expr) {
  std::string text = oneLine(expr.use());
  if (std::less_equal<>()(ruleLoops.begin(), expr.use().begin()) &&
      std::less<>()(expr.use().begin(), ruleLoops.end()))
    return diagnostics.error(expr.use(),
                             "'" + text +
                                 "' may be None, and 'when' is tested only "
                                 "inside the loops; write '(... if " +
                                 text + " is not None else [])' here");
  return diagnostics.error(
      expr.use(), "'" + text + "' may be None; test '" + text +
                      " is not None' in 'when', or to the left of 'and'");
}

const Expr *TypeChecker::inferIsNone(const Expr *operand,
                                     const Syntax &relation, StringRef span) {
  if (relation.children[0].kind != Syntax::Kind::None)
    return diagnostics.error(
        relation.span, "only None can follow 'is'; write '==' to compare");
  if (!operand)
    return nullptr;
  if (operand->op == Op::Unwrap)
    operand = &operand->operand(0);
  if (!operand->type.isOptional())
    return diagnostics.error(operand->use(),
                             "'" + oneLine(operand->use()) +
                                 "' is never None; its type is " +
                                 operand->type.str());
  const Expr *test = make({Op::IsNone, Type::boolean(), span, {operand}});
  return relation.number ? make({Op::Not, Type::boolean(), span, {test}})
                         : test;
}

void TypeChecker::learn(const Expr *condition, bool truth) {
  if (!condition)
    return present.push_back(nullptr);
  if (condition->op == Op::IsNone && !truth)
    present.push_back(&condition->operand(0));
  if (condition->op == Op::Not)
    learn(&condition->operand(0), !truth);
  if (condition->op == (truth ? Op::And : Op::Or))
    for (const Expr *operand : condition->operands)
      learn(operand, truth);
}

void TypeChecker::assuming(const Expr *condition, bool truth,
                           function_ref<void()> body) {
  SaveAndRestore outer(present);
  learn(condition, truth);
  body();
}

const Expr *TypeChecker::narrow(const Expr *expr) {
  if (!expr || !expr->type.isOptional() || expr->op == Op::None ||
      none_of(present, [&](const Expr *known) {
        return !known || areEqual(known, expr);
      }))
    return expr;
  return make({Op::Unwrap, expr->type.unwrapped(), expr->use(), {expr}});
}
