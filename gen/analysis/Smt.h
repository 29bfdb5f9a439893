//===- Smt.h - Terms of the solver ------------------------------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_SMT_H
#define STICKLER_ANALYSIS_SMT_H

#include <z3++.h>

namespace stickler {

/// A `z3::expr` that is never moved. In Z3 4.8.12 a move leaks the value that
/// it replaces, and a context takes quadratic time to free what has leaked.
struct Smt : z3::expr {
  Smt(const z3::expr &value) : z3::expr(value) {}
  Smt(const Smt &) = default;
  Smt &operator=(const Smt &) = default;
};

/// Decides an operation on constants.
Smt folded(const Smt &e);

/// These fold constants, which keeps the formulas of short lists small.
Smt both(const Smt &a, const Smt &b);
Smt either(const Smt &a, const Smt &b);
Smt opposite(const Smt &a);
Smt choose(const Smt &condition, const Smt &a, const Smt &b);
Smt isEqual(const Smt &a, const Smt &b);
Smt isLess(const Smt &a, const Smt &b);
Smt plus(const Smt &a, const Smt &b);
/// `z3::abs` of Z3 4.8.12 reads freed memory.
Smt magnitude(const Smt &a);

/// Whether `value` has at most 64 bits.
Smt fitsInt(const Smt &value);

} // namespace stickler

#endif // STICKLER_ANALYSIS_SMT_H
