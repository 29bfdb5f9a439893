//===- Sorts.h - Which integers may index which loops -----------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_SORTS_H
#define STICKLER_ANALYSIS_SORTS_H

#include "analysis/Theory.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/IntEqClasses.h"

namespace stickler {

/// Two terms are of one sort if a formula sets them equal, or passes them to
/// one function. A proof seldom needs a loop's fact at an index of another
/// sort, such as a width in place of a position.
class Sorts {
public:
  explicit Sorts(const Theory &theory) : theory(theory) {}

  /// `term` must outlive this.
  void learn(const Smt &term) { visit(term, nullptr); }
  /// Of a term that has been learnt. That of a search is that of its indices.
  unsigned get(const Smt &term) {
    return classes.findLeader(visit(term, nullptr));
  }

private:
  /// `owner` has `term` in a body, or is null.
  unsigned visit(const Smt &term, const Theory::Symbol *owner);
  unsigned compute(const Smt &term, const Theory::Symbol *owner);
  /// For the result of a function at 0, and then for its arguments.
  unsigned getSlot(const z3::func_decl &function, unsigned position);
  unsigned makeSort();

  const Theory &theory;
  llvm::IntEqClasses classes;
  unsigned count = 0;
  llvm::DenseMap<std::pair<unsigned, unsigned>, unsigned> slots;
  llvm::DenseMap<std::pair<unsigned, const Theory::Symbol *>, unsigned> known;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_SORTS_H
