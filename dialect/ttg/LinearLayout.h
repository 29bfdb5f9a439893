//===- LinearLayout.h - A layout as a linear map over bits ------*- C++ -*-===//
//
// The rule files say what a layout's bits are; see layouts/Algebra.td.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_DIALECT_TTG_LINEARLAYOUT_H
#define STICKLER_DIALECT_TTG_LINEARLAYOUT_H

#include "GpuRules.h"

#include <array>

namespace mlir::triton::gpu {

/// The coordinate that one bit of an input stands for.
using Basis = SmallVector<int64_t>;
using Bases = SmallVector<Basis>;
using LinearLayout = SmallVector<Bit>;

inline constexpr std::array kDistributedInputs = {Input::Register, Input::Lane,
                                                  Input::Warp, Input::Block};
inline constexpr std::array kSharedInputs = {Input::Offset, Input::Block};

/// The key under which attributes list the bases of an input.
StringRef getName(Input input);

/// The bases of an input, lowest bit first.
inline Bases getBases(const LinearLayout &layout, Input input) {
  return MappedTensor::getBases(static_cast<int64_t>(input), layout);
}

/// The rank over GF(2) of bases that all have one length.
int64_t countIndependent(Bases bases);

} // namespace mlir::triton::gpu

#endif // STICKLER_DIALECT_TTG_LINEARLAYOUT_H
