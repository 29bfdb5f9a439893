//===- Calls.h - A function on the unknowns of a search ---------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_CALLS_H
#define STICKLER_ANALYSIS_CALLS_H

#include "analysis/World.h"

namespace stickler {

/// Null if none of `variables` has this name.
const Variable *findNamed(llvm::ArrayRef<const Variable *> variables,
                          llvm::StringRef name);

/// `name` after `prefix`, in memory that is never freed, for an unknown whose
/// own name is taken.
llvm::StringRef qualify(llvm::StringRef prefix, llvm::StringRef name);

struct Call {
  struct Result {
    Value value;
    std::optional<Fault> fault;
  };

  World::Result encode(World &world) const;
  Result evaluate(const Input &input) const;

  const Expr &body;
  /// Each parameter or field that it reads, and the name of its unknown.
  std::vector<std::pair<const Variable *, llvm::StringRef>> inputs = {};
};

/// The variables whose values may come from the parameters of a function.
class Dependents {
public:
  explicit Dependents(const Function &function);

  /// Whether `expr`, which is part of the function, reads one.
  bool decide(const Expr &expr) const;
  /// Whether one may be the cause of `fault`.
  bool cause(const Fault &fault) const;

private:
  bool decideLength(const Expr &list) const;

  llvm::DenseSet<const Variable *> variables;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_CALLS_H
