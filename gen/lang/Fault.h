//===- Fault.h - The ways an expression can have no value -------*- C++ -*-===//

#ifndef STICKLER_LANG_FAULT_H
#define STICKLER_LANG_FAULT_H

#include "lang/Expr.h"

namespace stickler {

/// Why `expr` has no value. The evaluator and generated code word it alike.
struct Fault {
  enum class Kind : uint8_t {
    Overflow,
    ZeroDivisor,
    OutOfRange,
    Empty,
    Dynamic,
    NoSuchCase,
    Unmet,
    NegativeShift,
    IsNone,
    NotOfType,
    // Only the evaluator has these.
    StepLimit,
    Unbound,
  };

  Kind kind;
  const Expr *expr;

  /// "'a // b' divides by zero".
  std::string describe() const;
};

/// A fault in a rule is reported as this, the rule's name, ": " and the fault.
inline constexpr llvm::StringLiteral kFaultLead = "cannot evaluate rule ";

} // namespace stickler

#endif // STICKLER_LANG_FAULT_H
