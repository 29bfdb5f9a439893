//===- Expr.cpp - Checked expressions -------------------------------------===//

#include "lang/Expr.h"

#include "lang/Lexer.h"

#include "llvm/ADT/DenseMap.h"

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

ArrayRef<Message::Piece> Message::part(bool isNote) const {
  auto isOwn = [](const Piece &piece) { return !piece.isNote; };
  return isNote ? ArrayRef(pieces).drop_while(isOwn)
                : ArrayRef(pieces).take_while(isOwn);
}

std::string Message::str() const {
  std::string text;
  for (const Piece &piece : pieces) {
    if (&piece == part(/*isNote=*/true).begin())
      text += kNoteLead;
    text += piece.text + (piece.value ? "{" + oneLine(piece.source) + "}" : "");
  }
  return text;
}

namespace {
class Comparer {
public:
  bool compare(const Expr *a, const Expr *b) {
    if (!a || !b)
      return a == b;
    if (a->op != b->op || a->type != b->type || a->callee != b->callee ||
        a->constant != b->constant || (a->canFault() && a->span != b->span))
      return false;
    if (a->op == Op::Read)
      return partners.lookup_or(a->variable, a->variable) == b->variable;
    if (a->op == Op::Let)
      partners[a->variable] = b->variable;
    return matches(a->loops, b->loops) && matches(a->operands, b->operands);
  }

private:
  bool compare(const Stream &a, const Stream &b) {
    partners[a.variable] = b.variable;
    return a.kind == b.kind && a.step == b.step &&
           compare(a.source, b.source) && compare(a.stop, b.stop);
  }
  bool compare(const Loop &a, const Loop &b) {
    return matches(a.streams, b.streams) && compare(a.filter, b.filter);
  }
  template <typename Range> bool matches(const Range &as, const Range &bs) {
    return llvm::equal(as, bs, [&](auto &a, auto &b) { return compare(a, b); });
  }

  DenseMap<const Variable *, const Variable *> partners;
};
} // namespace

bool stickler::areEqual(const Expr *a, const Expr *b) {
  return Comparer().compare(a, b);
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

bool stickler::buildsText(const Expr &expr) {
  bool found = false;
  walkExpanded(expr,
               [&](const Expr &part) { found |= part.op == Op::JoinText; });
  return found;
}
