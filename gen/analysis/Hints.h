//===- Hints.h - The sizes that the constants of rules suggest --*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_HINTS_H
#define STICKLER_ANALYSIS_HINTS_H

#include "model/Input.h"

#include <set>

namespace stickler {

struct Hints {
  /// Each takes null too.
  void add(const Expr *expr);
  void add(const Rule &rule);
  void add(const RuleSet &set);

  /// The magnitudes of all constants, and of those in a condition that measures
  /// a list.
  std::set<unsigned> numbers, lengths;

private:
  void add(const Expr *expr, bool measures);
};

/// Calls `visit` on plain inputs whose lists have `length` elements, such as
/// all zeros, until it returns true. No solver could take on such a length.
std::optional<Input> guess(llvm::ArrayRef<Variable> unknowns, unsigned length,
                           llvm::function_ref<bool(const Input &)> visit);

} // namespace stickler

#endif // STICKLER_ANALYSIS_HINTS_H
