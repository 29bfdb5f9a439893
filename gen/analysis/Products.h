//===- Products.h - Products and quotients of unknowns ----------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_PRODUCTS_H
#define STICKLER_ANALYSIS_PRODUCTS_H

#include "analysis/Smt.h"

#include "llvm/ADT/DenseSet.h"

#include <vector>

namespace stickler {

/// They are opaque functions. The `lemmas` are linear and settle most
/// questions; the `definitions` make them exact.
class Products {
public:
  explicit Products(z3::context &context)
      : lemmas(context), definitions(context) {}

  Smt multiply(const Smt &a, const Smt &b);
  /// The quotient rounded down and its remainder, if `b` is not 0.
  std::pair<Smt, Smt> divide(const Smt &a, const Smt &b);
  /// Adds the lemmas of `term` if it is one of those functions, whose arguments
  /// have since been replaced.
  void adopt(const Smt &term);

  z3::expr_vector lemmas, definitions;

private:
  void relate(const Smt &a, const Smt &b, const Smt &dividend,
              const Smt &divisor);

  llvm::DenseSet<unsigned> defined;
  std::vector<std::pair<Smt, Smt>> products, divisions;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_PRODUCTS_H
