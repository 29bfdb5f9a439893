//===- Claims.h - Tries properties and laws on values -----------*- C++ -*-===//

#ifndef STICKLER_MODEL_CLAIMS_H
#define STICKLER_MODEL_CLAIMS_H

#include "lang/Diagnostics.h"
#include "model/Verdict.h"

namespace stickler {

/// Whether `fault` is no counterexample to `property`.
bool isExcused(const Property &property, const Fault &fault);

/// What is wrong with the values that `evaluator` has for the fields and the
/// variables of `property`, if they are a counterexample.
std::optional<std::string> refute(const Property &property,
                                  Evaluator &evaluator);

/// Reports each law that small values break, with the smallest of them.
void checkLaws(const Model &model, Diagnostics &diagnostics);

} // namespace stickler

#endif // STICKLER_MODEL_CLAIMS_H
