//===- Solver.h - Z3, with limits and with its errors heard -----*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_SOLVER_H
#define STICKLER_ANALYSIS_SOLVER_H

#include "analysis/Encoder.h"

namespace stickler {

/// A context whose errors go to the handler that `onSolverError` set.
struct Context : z3::context {
  Context();
};

class Solver {
public:
  /// All checks together may do `maxWork` of the solver's own units of work,
  /// which do not depend on the machine. For 0 there is no such limit.
  explicit Solver(z3::context &context, unsigned maxWork = 0);

  /// Takes Z3's older arithmetic, which is quicker with many equalities.
  void useLinearArithmetic() { solver.set("arith.solver", 2U); }
  void add(const z3::expr &fact) { solver.add(fact); }
  z3::check_result check(Deadline deadline);
  /// The same with one more fact, which is not kept.
  z3::check_result checkWith(const z3::expr &fact, Deadline deadline);
  /// These two tell of the last check that gave sat, or unknown.
  const z3::model &getModel() const { return *model; }
  const std::string &getReason() const { return reason; }

  /// The reason if a deadline has passed.
  static constexpr llvm::StringLiteral kTimeout = "timeout";

private:
  uint64_t getWork() const;

  z3::solver solver;
  unsigned maxWork;
  uint64_t firstWork = 0;
  std::optional<z3::model> model;
  std::string reason;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_SOLVER_H
