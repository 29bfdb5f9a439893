//===- GpuRules.h - The generated rules and formulas of ttg -----*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTG_GPURULES_H
#define STICKLER_DIALECT_TTG_GPURULES_H

#include "mlir/IR/BuiltinTypes.h"

#include "LayoutsChecker.h.inc"

namespace mlir::triton::gpu {

/// The result of an export that fills a list, for arguments that the rules have
/// accepted, on which it cannot fault.
template <typename Function, typename... Arguments>
SmallVector<int64_t> evaluate(Function function, Arguments &&...arguments) {
  SmallVector<int64_t> result;
  [[maybe_unused]] bool isDefined =
      function(std::forward<Arguments>(arguments)..., result);
  assert(isDefined &&
         "the rules let through an input that a formula faults on");
  return result;
}

} // namespace mlir::triton::gpu

#endif // STICKLER_DIALECT_TTG_GPURULES_H
