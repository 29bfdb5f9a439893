//===- Products.cpp - Products and quotients of unknowns ------------------===//

#include "analysis/Products.h"

using namespace stickler;

static constexpr size_t kMaxRelations = 400;

static Smt applyOpaque(const char *name, const Smt &a, const Smt &b) {
  z3::sort integer = a.ctx().int_sort();
  return z3::function(name, integer, integer, integer)(a, b);
}

Smt Products::multiply(const Smt &a, const Smt &b) {
  if (a.is_numeral() || b.is_numeral())
    return folded(a * b);
  Smt product = applyOpaque("times", a, b);
  if (defined.insert(product.id()).second) {
    definitions.push_back(product == a * b);
    lemmas.push_back(z3::implies(a >= 1 && b >= 1, product >= a + b - 1));
    for (const auto &[x, y] : {std::pair(a, b), std::pair(b, a)})
      lemmas.push_back(z3::implies(x == 0, product == 0) &&
                       z3::implies(x == 1, product == y));
    for (const auto &[dividend, divisor] : divisions)
      relate(a, b, dividend, divisor);
    products.emplace_back(a, b);
  }
  return product;
}

/// How `a * b` compares with `dividend`, if `divisor` is `a`.
void Products::relate(const Smt &a, const Smt &b, const Smt &dividend,
                      const Smt &divisor) {
  // Relating every pair would swamp the solver.
  if (z3::eq(a, divisor) || products.size() * divisions.size() < kMaxRelations)
    lemmas.push_back(
        z3::implies(a == divisor && a > 0,
                    (b <= applyOpaque("quotient", dividend, divisor)) ==
                        (applyOpaque("times", a, b) <= dividend)));
}

std::pair<Smt, Smt> Products::divide(const Smt &a, const Smt &b) {
  if (b.is_numeral()) {
    // The solver's division is Python's for a positive divisor.
    bool isNegative = isLess(b, b.ctx().int_val(0)).is_true();
    Smt quotient = isNegative ? folded(folded(-a) / folded(-b)) : folded(a / b);
    return {quotient, folded(a - folded(quotient * b))};
  }
  Smt quotient = applyOpaque("quotient", a, b);
  Smt remainder = applyOpaque("remainder", a, b);
  if (defined.insert(quotient.id()).second) {
    Smt multiple = applyOpaque("times", b, quotient);
    definitions.push_back(multiple == b * quotient);
    lemmas.push_back(z3::implies(b != 0, a == multiple + remainder));
    lemmas.push_back(
        z3::implies(b < 0, b < remainder && remainder <= 0 &&
                               z3::ite(a > 0, quotient < 0,
                                       0 <= quotient && quotient <= -a)));
    lemmas.push_back(
        z3::implies(b > 0, 0 <= remainder && remainder < b &&
                               z3::ite(a >= 0, 0 <= quotient && quotient <= a,
                                       a <= quotient && quotient < 0)));
    for (const auto &[other, divisor] : divisions) {
      if (!z3::eq(divisor, b))
        continue;
      Smt earlier = applyOpaque("quotient", other, b);
      lemmas.push_back(z3::implies(b > 0 && a <= other, quotient <= earlier) &&
                       z3::implies(b > 0 && other <= a, earlier <= quotient));
    }
    for (const auto &[left, right] : products)
      relate(left, right, a, b);
    divisions.emplace_back(a, b);
  }
  return {quotient, remainder};
}

void Products::adopt(const Smt &term) {
  if (term.num_args() != 2 || term.decl().decl_kind() != Z3_OP_UNINTERPRETED)
    return;
  std::string name = term.decl().name().str();
  Smt a = term.arg(0), b = term.arg(1);
  if (name == "times") {
    lemmas.push_back(term == multiply(a, b) && term == multiply(b, a));
  } else if (name == "quotient" || name == "remainder") {
    if (isEqual(b, b.ctx().int_val(0)).is_true())
      return;
    auto [quotient, remainder] = divide(a, b);
    lemmas.push_back(term == (name == "quotient" ? quotient : remainder));
  }
}
