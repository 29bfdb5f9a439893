//===- Elimination.h - Solves a problem by its tables -----------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_ASSIGN_ELIMINATION_H
#define STICKLER_PASSES_SPYRE_ASSIGN_ELIMINATION_H

#include "assign/Problem.h"

#include "llvm/Support/MathExtras.h"

namespace stickler {

struct Cost {
  uint64_t bytes = 0;
  /// The sum of the options that are taken, which breaks a tie.
  uint64_t options = 0;

  Cost operator+(Cost other) const {
    return {llvm::SaturatingAdd(bytes, other.bytes), options + other.options};
  }
  bool operator<(Cost other) const {
    return std::tie(bytes, options) < std::tie(other.bytes, other.options);
  }
};

/// Replaces a solution in `values` with one that costs no more for `functions`.
/// A variable that none of them gives stays. Returns whether it is the
/// cheapest.
bool eliminate(llvm::ArrayRef<const Problem::Function *> functions,
               llvm::MutableArrayRef<unsigned> values);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_ASSIGN_ELIMINATION_H
