//===- ExprBuilder.cpp - Makes the nodes of checked expressions -----------===//

#include "lang/ExprBuilder.h"

#include "lang/Evaluator.h"
#include "lang/Limits.h"

using namespace llvm;
using namespace stickler;

bool ExprBuilder::isAtomic(const Expr &expr) {
  if (expr.op == Op::Length || expr.op == Op::CodeOf || expr.op == Op::Member)
    return isAtomic(expr.operand(0));
  return expr.op == Op::Constant || expr.op == Op::Read;
}

std::nullptr_t ExprBuilder::errorTooDeep(StringRef span) {
  // A long chain of defines is one mistake, wherever it is entered.
  if (std::exchange(reportedTooDeep, true))
    return nullptr;
  return diagnostics.error(span, "with its defines expanded, this nests deeper "
                                 "than " +
                                     Twine(kMaxExpandedNesting) + " levels");
}

const Expr *ExprBuilder::make(Expr expr) {
  if (is_contained(expr.operands, nullptr))
    return nullptr;
  expr.measure();
  if (expr.expandedDepth > kMaxExpandedNesting)
    return errorTooDeep(expr.span);
  if (expr.expandedSize > kMaxExpandedSize)
    return diagnostics.error(expr.span,
                             "with its defines expanded, this has more than " +
                                 Twine(kMaxExpandedSize) + " operations");
  if (expr.type.totalListDepth() > kMaxListDepth)
    return diagnostics.error(expr.span, "lists nest deeper than " +
                                            Twine(kMaxListDepth) + " levels");
  return arena.add(std::move(expr));
}

const Expr *ExprBuilder::makeConstant(Type type, Value value, StringRef span) {
  return make({.op = Op::Constant,
               .type = type,
               .span = span,
               .constant = std::move(value)});
}

const Expr *ExprBuilder::makeRead(const Variable &variable, StringRef span) {
  return make({.op = Op::Read,
               .type = variable.type,
               .span = span,
               .variable = &variable});
}

const Expr *ExprBuilder::makeArithmetic(Op op, Exprs operands, StringRef span) {
  const Expr *result = make({op, Type::integer(), span, std::move(operands)});
  if (!result)
    return nullptr;
  if (is_contained({Op::FloorDiv, Op::CeilDiv, Op::Mod}, op) &&
      result->operand(1).literal() == 0)
    return diagnostics.error(
        span, Fault{Fault::Kind::ZeroDivisor, result}.describe());
  if (is_contained({Op::ShiftLeft, Op::ShiftRight}, op) &&
      result->operand(1).literal().value_or(0) < 0)
    return diagnostics.error(
        span, Fault{Fault::Kind::NegativeShift, result}.describe());
  if (!all_of(result->operands,
              [](const Expr *operand) { return operand->literal(); }))
    return result;

  Evaluator evaluator;
  Value value = evaluator.evaluate(*result);
  if (const std::optional<Fault> &fault = evaluator.fault())
    return diagnostics.error(span, fault->describe());
  return makeConstant(result->type, value, span);
}

const Expr *ExprBuilder::makeConnective(Op op, Exprs operands, StringRef span) {
  if (operands.empty())
    return makeConstant(Type::boolean(), op == Op::And, span);
  if (operands.size() == 1)
    return operands.front();
  return make({op, Type::boolean(), span, std::move(operands)});
}

const Expr *ExprBuilder::share(const Expr *value,
                               function_ref<const Expr *(const Expr *)> body) {
  if (!value || isAtomic(*value))
    return body(value);
  const Variable *variable =
      arena.add(Variable{!value->local.empty() ? value->local
                         : value->callee       ? value->callee->name
                                               : "value",
                         value->type});
  const Expr *result = body(makeRead(*variable, value->span));
  if (!result)
    return nullptr;
  return make({.op = Op::Let,
               .type = result->type,
               .span = result->span,
               .operands = {value, result},
               .variable = variable});
}
