//===- Theory.h - Functions that stand for loops ----------------*- C++ -*-===//
//
// A loop over a list of any length becomes a call of a function that has no
// definition. Loops with the same body share a function, whose arguments are
// the parts of the body that do not vary. `Prover` supplies what is true of it.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_THEORY_H
#define STICKLER_ANALYSIS_THEORY_H

#include "analysis/Smt.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"

#include <map>
#include <optional>

namespace stickler {

/// `term` with `value` in place of the constant `variable`.
Smt substitute(const Smt &term, const Smt &variable, const Smt &value);

class Theory {
public:
  enum class Kind : uint8_t {
    /// The length or an element of an unknown list, at the indices that are its
    /// arguments. Its body holds of its value.
    Input,
    /// The rest take a count, and run their bodies for each index below it.
    /// The first index at which the first body holds, or with a second body one
    /// at which that is least. It is not below the count if there is none.
    Search,
    Sum,
    Product,
    /// Whether a partial sum or product leaves 64 bits.
    Overflow,
    /// Nothing is known of it, but that equal bodies give equal values.
    Identity,
  };

  struct Symbol {
    Kind kind;
    z3::func_decl function;
    /// In terms of `parameters`, and of `variable`.
    std::vector<Smt> bodies, parameters;
    Smt variable;
    /// Of an `Overflow`, the sum or product, which takes the same arguments.
    const Symbol *total = nullptr;

    /// A body in `call`, at the index or value `at`.
    Smt instantiate(size_t body, const Smt &call, const Smt &at) const;
  };

  explicit Theory(z3::context &context) : context(context) {}

  /// An index that no other term has.
  Smt makeVariable();
  bool isVariable(const Smt &term) const {
    return variableIds.contains(term.id());
  }
  Smt makeInput(const std::string &name, llvm::ArrayRef<Smt> indices,
                const z3::sort &sort, const Smt &variable, const Smt &holds);
  /// A call that stands for `bodies`, with `variable` from 0 up to `count`.
  Smt makeLoop(Kind kind, const Smt &variable, const Smt &count,
               llvm::ArrayRef<Smt> bodies);
  /// The `Overflow` for the call `total`.
  Smt makeOverflow(const Smt &total);

  /// Null unless `term` is a call of one of these functions.
  const Symbol *lookUp(const Smt &term) const;

private:
  z3::context &context;
  std::vector<Smt> variables;
  llvm::DenseSet<unsigned> variableIds;
  /// By the id of the function.
  std::map<unsigned, Symbol> symbols;
  /// By the ids of the bodies.
  std::map<std::pair<Kind, std::vector<unsigned>>, const Symbol *> loops;
};

/// Calls the function of this name and of the sorts of `arguments`.
Smt call(const std::string &name, llvm::ArrayRef<Smt> arguments,
         const z3::sort &result);
std::vector<Smt> argumentsOf(const Smt &term);

} // namespace stickler

#endif // STICKLER_ANALYSIS_THEORY_H
