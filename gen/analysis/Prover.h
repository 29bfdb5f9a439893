//===- Prover.h - Shows that a formula over loops has no input --*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_PROVER_H
#define STICKLER_ANALYSIS_PROVER_H

#include "analysis/Encoder.h"
#include "analysis/Theory.h"

namespace stickler {

/// Whether `formula` is shown to have no solution. The solver never sees a
/// quantifier: it gets what a loop says of one index at a time, for the loops
/// and indices that its last solution relied on. The work is limited, so that
/// the answer does not depend on the machine unless `deadline` passes.
bool isRefuted(const Smt &formula, const Theory &theory, Deadline deadline);

} // namespace stickler

#endif // STICKLER_ANALYSIS_PROVER_H
