//===- Encoder.cpp - Scalars and control as solver formulas ---------------===//

#include "analysis/Encoder.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

static constexpr size_t kMaxRelations = 400;

/// Decides an operation on constants.
static Smt folded(const Smt &e) {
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

Smt stickler::magnitude(const Smt &a) { return z3::ite(a >= 0, a, -a); }

Encoder::Encoder(z3::context &context, unsigned rangeBound)
    : lemmas(context), definitions(context), context(context),
      rangeBound(rangeBound),
      events{context.bool_val(false), context.bool_val(false)} {}

void Encoder::bind(const Variable &variable, Symbolic value) {
  values.insert_or_assign(&variable, std::move(value));
}

Encoder::Events Encoder::takeEvents() {
  return std::exchange(events,
                       {context.bool_val(false), context.bool_val(false)});
}

void Encoder::faultIf(const Smt &reached, const Smt &condition) {
  events.fault = either(events.fault, both(reached, condition));
}

Smt Encoder::fitsInt(const Smt &value) {
  return opposite(either(isLess(value, number(INT64_MIN)),
                         isLess(number(INT64_MAX), value)));
}

int64_t Encoder::codeOf(StringRef text) {
  // Literals get negative numbers, which leaves the others for any other text.
  auto it = find(texts, text);
  if (it == texts.end())
    it = texts.emplace(it, text);
  return texts.begin() - it - 1;
}

std::string Encoder::textOf(int64_t code) const {
  if (code < 0 && static_cast<uint64_t>(-(code + 1)) < texts.size())
    return texts[-(code + 1)];
  std::string text = "text" + std::to_string(code);
  while (is_contained(texts, text))
    text += "_";
  return text;
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static Smt applyOpaque(const char *name, const Smt &a, const Smt &b) {
  z3::sort integer = a.ctx().int_sort();
  return z3::function(name, integer, integer, integer)(a, b);
}

Smt Encoder::multiply(const Smt &a, const Smt &b) {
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
void Encoder::relate(const Smt &a, const Smt &b, const Smt &dividend,
                     const Smt &divisor) {
  // Relating every pair would swamp the solver.
  if (z3::eq(a, divisor) || products.size() * divisions.size() < kMaxRelations)
    lemmas.push_back(
        z3::implies(a == divisor && a > 0,
                    (b <= applyOpaque("quotient", dividend, divisor)) ==
                        (applyOpaque("times", a, b) <= dividend)));
}

/// The quotient rounded down and its remainder, if `b` is not 0.
std::pair<Smt, Smt> Encoder::divide(const Smt &a, const Smt &b) {
  if (b.is_numeral()) {
    // The solver's division is Python's for a positive divisor.
    bool isNegative = isLess(b, number(0)).is_true();
    Smt quotient = isNegative ? folded(folded(-a) / folded(-b)) : folded(a / b);
    return {quotient, folded(a - folded(quotient * b))};
  }
  Smt quotient = applyOpaque("quotient", a, b);
  Smt remainder = applyOpaque("remainder", a, b);
  if (defined.insert(quotient.id()).second) {
    Smt multiple = applyOpaque("times", b, quotient);
    definitions.push_back(multiple == b * quotient);
    lemmas.push_back(z3::implies(b != 0, a == multiple + remainder));
    lemmas.push_back(z3::implies(b < 0, b < remainder && remainder <= 0));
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

Smt Encoder::arithmetic(Op op, const Smt &a, const Smt &b, const Smt &reached) {
  Smt zero = number(0);
  if (op == Op::Add || op == Op::Subtract || op == Op::Multiply) {
    Smt result = op == Op::Add        ? plus(a, b)
                 : op == Op::Subtract ? folded(a - b)
                                      : multiply(a, b);
    faultIf(reached, opposite(fitsInt(result)));
    return result;
  }
  Smt isZero = isEqual(b, zero);
  faultIf(reached, isZero);
  if (isZero.is_true())
    return zero;
  auto [quotient, remainder] = divide(a, b);
  if (op == Op::Mod)
    return remainder;
  faultIf(reached, both(isEqual(a, number(INT64_MIN)), isEqual(b, number(-1))));
  if (op == Op::FloorDiv)
    return quotient;
  return choose(isEqual(remainder, zero), quotient, plus(quotient, number(1)));
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

Symbolic Encoder::encode(const Expr &e, const Smt &reached) {
  if (++work > kMaxWork || reached.is_false())
    return blank(e.type);
  if (!e.loops.empty())
    return encodeLoops(e, reached);
  if (e.isControl())
    return encodeControl(e, reached);

  std::vector<Symbolic> operands;
  operands.reserve(e.operands.size());
  for (const Expr *operand : e.operands)
    operands.push_back(encode(*operand, reached));
  Smt a = operands.empty() ? number(0) : operands.front().term;
  Smt b = operands.empty() ? a : operands.back().term;
  Smt any = context.bool_val(false);
  switch (e.op) {
  case Op::Constant:
    return constant(e.constant, e.type);
  case Op::Read:
    return values.at(e.variable);
  case Op::Negate:
    return {arithmetic(Op::Subtract, number(0), a, reached)};
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply:
  case Op::FloorDiv:
  case Op::CeilDiv:
  case Op::Mod:
    return {arithmetic(e.op, a, b, reached)};
  case Op::Min:
  case Op::Max:
    for (const Symbolic &next : drop_begin(operands))
      a = choose(e.op == Op::Min ? isLess(next.term, a) : isLess(a, next.term),
                 next.term, a);
    return {a};
  case Op::IsPow2:
    for (int shift = 0; shift < 63; ++shift)
      any = either(any, isEqual(a, number(int64_t(1) << shift)));
    return {any};
  case Op::Pow2Ceil:
    faultIf(reached, isLess(number(kMaxPow2), a));
    b = number(1);
    for (int64_t power = 1; power < kMaxPow2; power *= 2)
      b = choose(isLess(number(power), a), number(2 * power), b);
    return {b};
  case Op::Pow2Floor:
    b = number(kMaxPow2);
    for (int64_t power = kMaxPow2; power > 0; power /= 2)
      b = choose(isLess(a, number(power)), number(power / 2), b);
    return {b};
  case Op::Equal:
    return {equal(operands[0], operands[1], e.operand(0).type)};
  case Op::NotEqual:
    return {opposite(equal(operands[0], operands[1], e.operand(0).type))};
  case Op::Less:
    return {isLess(a, b)};
  case Op::LessEqual:
    return {opposite(isLess(b, a))};
  case Op::Greater:
    return {isLess(b, a)};
  case Op::GreaterEqual:
    return {opposite(isLess(a, b))};
  case Op::Not:
    return {opposite(a)};
  case Op::Call:
    for (auto [parameter, value] : zip_equal(e.callee->parameters, operands))
      bind(*parameter, value);
    return encode(*e.callee->body, reached);
  case Op::IsDynamic:
    return {isEqual(a, number(kDynamicSize))};
  case Op::StaticSize:
    faultIf(reached, isEqual(a, number(kDynamicSize)));
    return {a};
  case Op::CodeOf:
    return {a};
  case Op::CaseOf:
    faultIf(reached, opposite(isCase(a, *e.type.enumeration)));
    return {a};
  default:
    return encodeList(e, operands, reached);
  }
}

Smt Encoder::isCase(const Smt &code, const Enum &enumeration) {
  Smt any = context.bool_val(false);
  for (const EnumCase &enumCase : enumeration.cases)
    any = either(any, isEqual(code, number(enumCase.code)));
  return any;
}

Symbolic Encoder::encodeControl(const Expr &e, const Smt &reached) {
  Symbolic first = encode(e.operand(0), reached);
  Smt holds = first.term;
  switch (e.op) {
  case Op::And:
    for (const Expr *next : drop_begin(e.operands))
      holds = both(holds, encode(*next, both(reached, holds)).term);
    return {holds};
  case Op::Or:
    for (const Expr *next : drop_begin(e.operands))
      holds = either(holds, encode(*next, both(reached, opposite(holds))).term);
    return {holds};
  case Op::Select: {
    Symbolic ifTrue = encode(e.operand(1), both(reached, holds));
    return merge(holds, ifTrue,
                 encode(e.operand(2), both(reached, opposite(holds))));
  }
  case Op::Let:
    bind(*e.variable, first);
    return encode(e.operand(1), reached);
  case Op::Require:
    faultIf(reached, opposite(holds));
    return encode(e.operand(1), reached);
  default: {
    const Enum &enumeration = *e.operand(0).type.enumeration;
    faultIf(reached, opposite(isCase(first.term, enumeration)));
    Symbolic result = blank(e.type);
    for (auto [enumCase, body] :
         zip_equal(enumeration.cases, drop_begin(e.operands))) {
      Smt matches = isEqual(first.term, number(enumCase.code));
      result = merge(matches, encode(*body, both(reached, matches)), result);
    }
    return result;
  }
  }
}
