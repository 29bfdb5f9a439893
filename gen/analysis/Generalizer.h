//===- Generalizer.h - Formulas for lists of any length ---------*- C++ -*-===//
//
// A list is a length and a term for the element at any index. Each loop comes
// down to searches for the first index with some property. Where that cannot
// say what a value is, an unknown function of the loop's body stands for it. So
// a formula may have solutions that no input has, and is good only for proofs.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_GENERALIZER_H
#define STICKLER_ANALYSIS_GENERALIZER_H

#include "analysis/Encoder.h"
#include "analysis/Theory.h"

namespace stickler {

class Generalizer : public Encoder {
public:
  explicit Generalizer(z3::context &context);

  // Lists: GeneralizeLists.cpp.
  Symbolic declare(const std::string &name, Type type) override;
  Smt equal(const Symbolic &a, const Symbolic &b, Type type) override;
  Symbolic merge(const Smt &condition, const Symbolic &a,
                 const Symbolic &b) override;
  Symbolic at(const Symbolic &list, const Smt &index, Type element) override;

  // Loops: GeneralizeLoops.cpp.
  Stop findFirst(llvm::ArrayRef<Loop> loops, const Symbolic &otherwise,
                 llvm::function_ref<Stop()> body) override;

  Theory theory;

private:
  /// A loop whose variables are bound for the iteration `index`.
  struct Clause {
    Smt index, count;
    /// If iterations do not run in the order of their index, this gives it.
    std::optional<Smt> order = {};
  };
  using Element = llvm::function_ref<Symbolic(const Smt &)>;

  // Lists.
  Symbolic encodeList(const Expr &expr, llvm::ArrayRef<Symbolic> operands,
                      const Smt &reached) override;
  Symbolic declare(const std::string &name, Type type,
                   const std::vector<Smt> &indices);
  Symbolic makeList(const Smt &length, Element element);
  Symbolic replace(Symbolic value, const Smt &variable, const Smt &by);
  /// The first iteration for which `holds`, or at least the count if none.
  Smt search(const Clause &clause, const Smt &holds);
  Smt exists(const Smt &count, llvm::function_ref<Smt(const Smt &)> holds);
  /// A term that is the same for two values only if they are equal.
  Smt identify(const Symbolic &value, Type type);
  /// Some value, which depends on nothing but `name` and `arguments`.
  Symbolic makeOpaque(const std::string &name, std::vector<Smt> arguments,
                      Type type);

  // Loops.
  Symbolic encodeLoops(const Expr &expr, const Smt &reached) override;
  Clause enter(const Loop &loop, bool mayReorder);
  Smt getFilter(const Loop &loop);
  /// The same for all that the iterations of `loops` give, faults included.
  Smt identify(llvm::ArrayRef<Loop> loops, const Expr &element);
  /// The first few iterations for which `holds`.
  std::vector<Smt> findWitnesses(const Clause &clause, const Smt &holds);
  Smt count(const Clause &clause, const Smt &holds);
  /// These give the value of a loop that has no fault, and whether combining
  /// its elements has one.
  std::pair<Symbolic, Smt> foldOne(const Expr &expr);
  std::pair<Symbolic, Smt> foldNested(const Expr &expr);
  std::pair<Symbolic, Smt> total(Op op, const Clause &clause, const Smt &filter,
                                 const Smt &item);
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_GENERALIZER_H
