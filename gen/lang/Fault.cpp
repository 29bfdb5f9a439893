//===- Fault.cpp - The ways an expression can have no value ---------------===//

#include "lang/Fault.h"

#include "lang/Lexer.h"
#include "lang/Limits.h"

#include "llvm/Support/ErrorHandling.h"

using namespace stickler;

std::string Fault::describe() const {
  std::string quoted = "'" + oneLine(expr->span) + "'";
  switch (kind) {
  case Kind::Overflow:
    return quoted + " overflows";
  case Kind::ZeroDivisor:
    return quoted + " divides by zero";
  case Kind::OutOfRange:
    return quoted + " is out of range";
  case Kind::Empty:
    return quoted + " has no elements";
  case Kind::Dynamic:
    return quoted + " is dynamic";
  case Kind::NoSuchCase:
    return quoted + " is not a case of " + expr->type.str();
  case Kind::Unmet:
    return quoted + " does not hold";
  case Kind::NegativeShift:
    return quoted + " shifts by a negative count";
  case Kind::IsNone:
    return quoted + " is None";
  case Kind::NotOfType:
    return quoted + " is asked of a type that has no " +
           expr->queryName().str();
  case Kind::StepLimit:
    return "it takes more than " + std::to_string(kMaxSteps) + " steps";
  case Kind::Unbound:
    return quoted + " has no value";
  }
  llvm_unreachable("unknown fault");
}
