//===- Smt.cpp - Terms of the solver --------------------------------------===//

#include "analysis/Smt.h"

#include <cstdint>

using namespace stickler;

Smt stickler::folded(const Smt &e) {
  for (unsigned i = 0; i < e.num_args(); ++i)
    if (!e.arg(i).is_numeral() && !e.arg(i).is_true() && !e.arg(i).is_false())
      return e;
  return e.simplify();
}

Smt stickler::both(const Smt &a, const Smt &b) {
  if (a.is_true() || b.is_false())
    return b;
  return b.is_true() || a.is_false() ? a : Smt(a && b);
}

Smt stickler::either(const Smt &a, const Smt &b) {
  if (a.is_false() || b.is_true())
    return b;
  return b.is_false() || a.is_true() ? a : Smt(a || b);
}

Smt stickler::opposite(const Smt &a) {
  if (a.is_true() || a.is_false())
    return a.ctx().bool_val(a.is_false());
  return a.is_not() ? a.arg(0) : !a;
}

Smt stickler::choose(const Smt &condition, const Smt &a, const Smt &b) {
  if (condition.is_true() || z3::eq(a, b))
    return a;
  return condition.is_false() ? b : Smt(z3::ite(condition, a, b));
}

Smt stickler::isEqual(const Smt &a, const Smt &b) {
  // Equal numerals are one term.
  if (z3::eq(a, b) || (a.is_numeral() && b.is_numeral()))
    return a.ctx().bool_val(z3::eq(a, b));
  return folded(a == b);
}

Smt stickler::isLess(const Smt &a, const Smt &b) {
  // This is the commonest question, and the solver's simplifier is slow.
  if (int64_t x = 0, y = 0; a.is_numeral() && b.is_numeral() &&
                            a.is_numeral_i64(x) && b.is_numeral_i64(y))
    return a.ctx().bool_val(x < y);
  return folded(a < b);
}

Smt stickler::plus(const Smt &a, const Smt &b) { return folded(a + b); }

Smt stickler::magnitude(const Smt &a) {
  return choose(folded(a >= 0), a, folded(-a));
}

Smt stickler::fitsInt(const Smt &value) {
  z3::context &context = value.ctx();
  return opposite(either(isLess(value, context.int_val(INT64_MIN)),
                         isLess(context.int_val(INT64_MAX), value)));
}
