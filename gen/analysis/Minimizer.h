//===- Minimizer.h - Narrows a solver down to one input ---------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_MINIMIZER_H
#define STICKLER_ANALYSIS_MINIMIZER_H

#include "analysis/Solver.h"
#include "analysis/World.h"

namespace stickler {

/// For a solver whose last check found an input of a bounded world.
class Minimizer {
public:
  Minimizer(Solver &solver, World &world, Deadline deadline)
      : solver(solver), world(world), encoder(world.encoder),
        deadline(deadline) {}

  /// Fixes `term`, which is never negative, at its least value.
  void minimize(const Smt &term);
  void minimizeLongestList();
  /// Fixes the number of elements, and then each length and value in order.
  void minimizeValues();
  /// In place of that: only makes each IR type a common one, if it can be.
  void simplifyTypes();
  Input read() const;

  bool gaveUp = false;

private:
  /// Adds `condition` if some model has it.
  bool attempt(const Smt &condition);
  void settle(const Symbolic &unknown, Type type);
  void addPlainness(const Symbolic &unknown, Type type,
                    std::vector<Smt> &wishes);
  Smt countElements(const Symbolic &unknown, Type type);
  Smt getLongest(const Symbolic &unknown, Type type, Smt longest);
  Value read(const Symbolic &unknown, Type type) const;
  Smt valueOf(const Smt &term) const {
    return solver.getModel().eval(term, true);
  }

  Solver &solver;
  World &world;
  Encoder &encoder;
  Deadline deadline;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_MINIMIZER_H
