//===- Bits.h - Bits and divisors of unknowns -------------------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_BITS_H
#define STICKLER_ANALYSIS_BITS_H

#include "analysis/Products.h"
#include "lang/Ops.h"

#include <map>

namespace stickler {

/// What is not linear is an opaque function, whose lemmas and definitions go to
/// those of `products`. They hold for operands that fit in an int.
class Bits {
public:
  explicit Bits(Products &products) : products(products) {}

  /// `op` is BitAnd, BitOr or BitXor.
  Smt combine(Op op, const Smt &a, const Smt &b);
  /// For a count that is not negative. A result to the left may not fit.
  Smt shift(Op op, const Smt &value, const Smt &count);
  /// These take magnitudes.
  Smt length(const Smt &value);
  Smt count(const Smt &value);
  Smt gcd(const Smt &a, const Smt &b);
  Smt lcm(const Smt &a, const Smt &b);
  /// As `Products::adopt`.
  void adopt(const Smt &term);

private:
  /// A term, which keeps its id, and its 64 bits from the lowest up.
  using Entry = std::pair<Smt, std::vector<Smt>>;

  Smt mask(const Smt &value, int64_t bits);
  const std::vector<Smt> &bitsOf(const Smt &value);

  Products &products;
  std::map<unsigned, Entry> known;
  llvm::DenseSet<unsigned> defined;
};

Smt isPowerOfTwo(const Smt &value);

} // namespace stickler

#endif // STICKLER_ANALYSIS_BITS_H
