//===- Bits.cpp - Bits and divisors of unknowns ---------------------------===//

#include "analysis/Bits.h"

#include "analysis/Theory.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

#include <numeric>
#include <set>

using namespace llvm;
using namespace stickler;

/// The divisors of a constant up to this are listed.
static constexpr int64_t kMaxFactored = int64_t(1) << 32;

static Smt power(const Smt &like, unsigned exponent) {
  return like.ctx().int_val(uint64_t(1) << exponent);
}

static std::optional<int64_t> numberOf(const Smt &term) {
  int64_t number = 0;
  return term.is_numeral() && term.is_numeral_i64(number)
             ? std::optional(number)
             : std::nullopt;
}

static Smt opaque(StringRef name, ArrayRef<Smt> arguments) {
  return call(name.str(), arguments, arguments.front().get_sort());
}

static Smt valueOf(ArrayRef<Smt> bits) {
  Smt zero = bits.front().ctx().int_val(0), total = zero;
  for (auto [i, bit] : enumerate(bits))
    total = plus(
        total,
        choose(bit, i < 63 ? power(zero, i) : folded(-power(zero, i)), zero));
  return total;
}

Smt stickler::isPowerOfTwo(const Smt &value) {
  Smt any = value.ctx().bool_val(false);
  for (unsigned i = 0; i < 63; ++i)
    any = either(any, isEqual(value, power(value, i)));
  return any;
}

const std::vector<Smt> &Bits::bitsOf(const Smt &value) {
  if (auto it = known.find(value.id()); it != known.end())
    return it->second.second;
  z3::context &context = value.ctx();
  std::optional<int64_t> number = numberOf(value);
  std::vector<Smt> bits;
  bits.reserve(64);
  for (unsigned i = 0; i < 64; ++i) {
    if (number) {
      bits.emplace_back(context.bool_val(*number >> i & 1));
    } else if (value.is_ite()) {
      bits.push_back(choose(value.arg(0), bitsOf(value.arg(1))[i],
                            bitsOf(value.arg(2))[i]));
    } else {
      bits.push_back(
          call("bit " + std::to_string(i), value, context.bool_sort()));
      products.definitions.push_back(value < 0 || value >= power(value, i) ||
                                     !bits.back());
    }
  }
  if (!number && !value.is_ite())
    products.definitions.push_back(
        z3::implies(fitsInt(value), value == valueOf(bits)));
  return known.emplace(value.id(), Entry{value, bits}).first->second.second;
}

/// Each run of ones takes the difference of two remainders.
Smt Bits::mask(const Smt &value, int64_t bits) {
  if (bits < 0)
    return folded(value - mask(value, ~bits));
  Smt total = value.ctx().int_val(0);
  auto below = [&](unsigned i) {
    return products.divide(value, power(value, i)).second;
  };
  for (auto rest = static_cast<uint64_t>(bits); rest != 0;) {
    unsigned low = countr_zero(rest), high = low + countr_one(rest >> low);
    total =
        plus(total, low == 0 ? below(high) : folded(below(high) - below(low)));
    rest = rest >> high << high;
  }
  return total;
}

Smt Bits::combine(Op op, const Smt &a, const Smt &b) {
  auto fromCommon = [&](const Smt &common) {
    return op == Op::BitAnd
               ? common
               : folded(plus(a, b) -
                        (op == Op::BitOr ? common : plus(common, common)));
  };
  if (numberOf(a) && !numberOf(b))
    return combine(op, b, a);
  if (std::optional<int64_t> bits = numberOf(b))
    return *bits == 0 && op != Op::BitAnd ? a : fromCommon(mask(a, *bits));

  StringRef name = infoOf(op).spelling;
  Smt result = opaque(name, {a, b}), common = opaque("&", {a, b});
  if (!defined.insert(result.id()).second)
    return result;
  Smt fits = fitsInt(a) && fitsInt(b);
  auto lemma = [&](const Smt &holds) {
    products.lemmas.push_back(z3::implies(fits, holds));
  };
  lemma(fitsInt(result) && result == opaque(name, {b, a}) &&
        result == fromCommon(common));
  lemma((common < 0) == (a < 0 && b < 0) && (a != b || common == a));
  for (const auto &[x, y] : {std::pair(a, b), std::pair(b, a)})
    lemma(((x < 0 && y >= 0) || common <= x) && (x != -1 || common == y));

  std::vector<Smt> bits;
  for (auto [x, y] : zip_equal(bitsOf(a), bitsOf(b)))
    bits.push_back(op == Op::BitAnd  ? both(x, y)
                   : op == Op::BitOr ? either(x, y)
                                     : opposite(isEqual(x, y)));
  products.definitions.push_back(result == valueOf(bits));
  known.emplace(result.id(), Entry{result, bits});
  return result;
}

Smt Bits::shift(Op op, const Smt &value, const Smt &count) {
  auto by = [&](unsigned i) {
    return op == Op::ShiftLeft ? folded(value * power(value, i))
                               : products.divide(value, power(value, i)).first;
  };
  Smt result = op == Op::ShiftLeft ? plus(by(63), by(63)) : by(63);
  for (unsigned i = 64; i-- > 0;)
    if (Smt isIt = isEqual(count, count.ctx().int_val(i)); !isIt.is_false())
      result = choose(isIt, by(i), result);
  return result;
}

Smt Bits::length(const Smt &value) {
  Smt result = value.ctx().int_val(64);
  for (unsigned i = 64; i-- > 0;)
    result =
        choose(isLess(value, power(value, i)), value.ctx().int_val(i), result);
  return result;
}

Smt Bits::count(const Smt &value) {
  z3::context &context = value.ctx();
  if (std::optional<int64_t> number = numberOf(value))
    return context.int_val(popcount<uint64_t>(*number));
  Smt result = opaque("bit count", value), zero = context.int_val(0),
      one = context.int_val(1);
  if (!defined.insert(result.id()).second)
    return result;
  // Of the magnitudes of ints, only 2 to the 63 does not fit.
  Smt fits = value >= 0 && fitsInt(value), total = zero;
  products.lemmas.push_back(z3::ite(fits,
                                    result >= 0 && result <= length(value) &&
                                        (result == 0) == (value == 0) &&
                                        (result == 1) == isPowerOfTwo(value),
                                    result == 1));
  for (const Smt &bit : bitsOf(value))
    total = plus(total, choose(bit, one, zero));
  products.definitions.push_back(z3::implies(fits, result == total));
  return result;
}

/// `result` of the greatest divisor of `constant` that also divides `value`.
static Smt byDivisor(const Smt &value, int64_t constant,
                     function_ref<Smt(int64_t)> result) {
  std::set<int64_t> divisors;
  for (int64_t i = 1; i * i <= constant; ++i)
    if (constant % i == 0)
      divisors.insert({i, constant / i});
  Smt chosen = result(1);
  for (int64_t divisor : drop_begin(divisors))
    chosen =
        choose(isEqual(folded(z3::mod(value, value.ctx().int_val(divisor))),
                       value.ctx().int_val(0)),
               result(divisor), chosen);
  return chosen;
}

Smt Bits::gcd(const Smt &a, const Smt &b) {
  z3::context &context = a.ctx();
  std::optional<int64_t> left = numberOf(a), right = numberOf(b);
  if (left && right)
    return context.int_val(std::gcd(*left, *right));
  if (left)
    return gcd(b, a);
  if (right == 0)
    return a;
  if (right && *right <= kMaxFactored)
    return byDivisor(a, *right,
                     [&](int64_t divisor) { return context.int_val(divisor); });

  Smt result = opaque("gcd", {a, b});
  if (!defined.insert(result.id()).second)
    return result;
  products.lemmas.push_back(result == opaque("gcd", {b, a}) &&
                            (a != b || result == a));
  for (const auto &[x, y] : {std::pair(a, b), std::pair(b, a)})
    products.lemmas.push_back(z3::ite(
        x == 0, result == y,
        1 <= result && result <= x && products.divide(x, result).second == 0 &&
            (result == x) == (products.divide(y, x).second == 0)));
  // Of the common divisors, only the greatest is a sum of multiples.
  Smt u = opaque("gcd first", {a, b}), v = opaque("gcd second", {a, b});
  products.definitions.push_back(result == a * u + b * v &&
                                 magnitude(u) <= b + 1 &&
                                 magnitude(v) <= a + 1);
  return result;
}

Smt Bits::lcm(const Smt &a, const Smt &b) {
  std::optional<int64_t> right = numberOf(b);
  if (numberOf(a) && !right)
    return lcm(b, a);
  if (right == 0)
    return b;
  if (right && *right <= kMaxFactored)
    return byDivisor(a, *right, [&](int64_t divisor) {
      return folded(a * a.ctx().int_val(*right / divisor));
    });
  Smt zero = a.ctx().int_val(0);
  return choose(isEqual(b, zero), zero,
                products.multiply(products.divide(a, gcd(a, b)).first, b));
}

void Bits::adopt(const Smt &term) {
  if (term.decl().decl_kind() != Z3_OP_UNINTERPRETED || term.num_args() == 0)
    return;
  std::string name = term.decl().name().str();
  for (Op op : {Op::BitAnd, Op::BitOr, Op::BitXor})
    if (name == infoOf(op).spelling) {
      Smt exact = combine(op, term.arg(0), term.arg(1));
      products.lemmas.push_back(z3::implies(
          fitsInt(term.arg(0)) && fitsInt(term.arg(1)), term == exact));
    }
  if (name == "bit count" || name == "gcd") {
    Smt exact =
        name == "gcd" ? gcd(term.arg(0), term.arg(1)) : count(term.arg(0));
    products.lemmas.push_back(term == exact);
  }
}
