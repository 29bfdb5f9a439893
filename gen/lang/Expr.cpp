//===- Expr.cpp - Checked expressions -------------------------------------===//

#include "lang/Expr.h"

#include "lang/Lexer.h"

using namespace llvm;
using namespace stickler;

std::optional<int64_t> Expr::literal() const {
  if (op == Op::CodeOf)
    return operand(0).literal();
  if (op == Op::Constant && type.isNumeric())
    return constant.number();
  return std::nullopt;
}

void Expr::measure() {
  expandedDepth = expandedSize = 1;
  auto include = [&](const Expr &child) {
    expandedDepth = std::max<unsigned>(expandedDepth,
                                       child.expandedDepth + 1 + loops.size());
    expandedSize += child.expandedSize;
  };
  forEachChild(*this, include);
  if (callee)
    include(*callee->body);
}

std::string Message::str() const {
  std::string text;
  for (const Piece &piece : pieces)
    text += piece.text + (piece.value ? "{" + oneLine(piece.source) + "}" : "");
  return text;
}

void stickler::forEachChild(ArrayRef<Loop> loops, ExprVisitor visit) {
  for (const Loop &loop : loops) {
    for (const Stream &stream : loop.streams)
      for (const Expr *bound : {stream.source, stream.stop})
        if (bound)
          visit(*bound);
    if (loop.filter)
      visit(*loop.filter);
  }
}

void stickler::forEachChild(const Expr &expr, ExprVisitor visit) {
  forEachChild(expr.loops, visit);
  for (const Expr *operand : expr.operands)
    visit(*operand);
}

void stickler::walk(const Expr &expr, ExprVisitor visit) {
  visit(expr);
  forEachChild(expr, [&](const Expr &child) { walk(child, visit); });
}

void stickler::walkExpanded(const Expr &expr, ExprVisitor visit) {
  visit(expr);
  forEachChild(expr, [&](const Expr &child) { walkExpanded(child, visit); });
  if (expr.callee)
    walkExpanded(*expr.callee->body, visit);
}
