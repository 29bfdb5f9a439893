//===- Breeder.h - Inputs on both sides of every rule -----------*- C++ -*-===//

#ifndef STICKLER_GEN_CROSSCHECK_BREEDER_H
#define STICKLER_GEN_CROSSCHECK_BREEDER_H

#include "analysis/Analyses.h"

namespace stickler {

/// Up to `count` different inputs that pass the given rules of `set`: the
/// `seeds`, the solver's examples, the smallest inputs, and mutations of
/// accepted ones. Opaque values are those of the seeds.
std::vector<Input> breed(const RuleSet &set, llvm::ArrayRef<Input> seeds,
                         size_t count, uint64_t seed,
                         const SearchOptions &options);

/// Some inputs that are smaller than `input` and get its verdict, smallest
/// first.
std::vector<Input> findSmaller(const RuleSet &set, const Input &input,
                               uint64_t seed);

} // namespace stickler

#endif // STICKLER_GEN_CROSSCHECK_BREEDER_H
