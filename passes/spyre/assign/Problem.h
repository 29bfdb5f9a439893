//===- Problem.h - Finds the cheapest choices -------------------*- C++ -*-===//
//
// A problem has choices, and functions that give further variables and a cost.
// Each function becomes a table, and variables are then eliminated one at a
// time. That is exact, and in a tree no table grows. Where one would grow too
// large, a variable keeps the value that it has in the best solution so far.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_ASSIGN_PROBLEM_H
#define STICKLER_PASSES_SPYRE_ASSIGN_PROBLEM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <functional>
#include <vector>

namespace stickler {

class Problem {
public:
  using Variable = unsigned;
  /// Appends the value of each result for these arguments, and returns a cost.
  using Body =
      std::function<uint64_t(llvm::ArrayRef<unsigned> arguments,
                             llvm::SmallVectorImpl<unsigned> &results)>;

  struct Function {
    llvm::SmallVector<Variable, 4> arguments;
    /// Its results are the variables from this one on.
    Variable firstResult;
    unsigned resultCount;
    /// Null for a choice, whose one result is any number below `options`.
    Body body;
    unsigned options = 0;
  };

  struct Solution {
    /// Of each variable.
    std::vector<unsigned> values;
    /// Of each function, in the order in which they were added.
    std::vector<uint64_t> costs;
    /// Whether no other choices cost less.
    bool isLeast = true;
  };

  /// Of two options that cost the same, the lower is preferred.
  Variable addChoice(unsigned options);
  /// Returns the first result.
  Variable addFunction(llvm::ArrayRef<Variable> arguments, unsigned results,
                       Body body);
  size_t countFunctions() const { return functions.size(); }

  Solution solve() const;
  /// What comes of taking the first option of each choice.
  Solution takeFirst() const;
  /// Calls each function once, and fills in what follows from the choices.
  void evaluateAll(Solution &solution) const;

private:
  std::vector<Function> functions;
  unsigned variableCount = 0;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_ASSIGN_PROBLEM_H
