//===- Ops.h - The operations of checked expressions ------------*- C++ -*-===//

#ifndef STICKLER_LANG_OPS_H
#define STICKLER_LANG_OPS_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace stickler {

enum class Op : uint8_t {
#define OP(name, ...) name,
#include "lang/Ops.def"
};

// An enum for each group, to switch over.
#define STICKLER_SAME_OP(name, ...) name = static_cast<uint8_t>(Op::name),
enum class ScalarOp : uint8_t {
#define SCALAR STICKLER_SAME_OP
#include "lang/Ops.def"
};
enum class ControlOp : uint8_t {
#define CONTROL STICKLER_SAME_OP
#include "lang/Ops.def"
};
enum class ListOp : uint8_t {
#define LIST STICKLER_SAME_OP
#include "lang/Ops.def"
};
enum class LoopOp : uint8_t {
#define LOOP STICKLER_SAME_OP
#include "lang/Ops.def"
};
#undef STICKLER_SAME_OP

/// A row of Ops.def.
struct OpInfo {
  enum class Group : uint8_t { Scalar, Control, List, Loop };
  enum class Signature : uint8_t {
    None, ///< it is not written as a call
    IntToInt,
    IntToBool,
    TwoIntsToInt,
    SizeToBool,
    ListToInt,
    ListToBool,
    IntListToBool,
    Conversion, ///< of any number to an int
    Extreme,    ///< of two or more ints, or of one sequence
    Sorting,
    Sequence, ///< to a list
    Iterable, ///< of a sequence, and only where one is iterated
    Fold,     ///< of a sequence
    Search,   ///< in a generator, with a default
  };
  enum class Faults : uint8_t { Never, May };

  Op op;
  Group group;
  llvm::StringLiteral spelling;
  Signature signature;
  Faults faults;
  llvm::StringLiteral noun;
};

inline constexpr OpInfo kOps[] = {
#define STICKLER_ROW(group, name, spelling, signature, faults, noun)           \
  {Op::name,                                                                   \
   OpInfo::Group::group,                                                       \
   spelling,                                                                   \
   OpInfo::Signature::signature,                                               \
   OpInfo::Faults::faults,                                                     \
   noun},
#define SCALAR(...) STICKLER_ROW(Scalar, __VA_ARGS__)
#define CONTROL(...) STICKLER_ROW(Control, __VA_ARGS__)
#define LIST(...) STICKLER_ROW(List, __VA_ARGS__)
#define LOOP(...) STICKLER_ROW(Loop, __VA_ARGS__)
#include "lang/Ops.def"
#undef STICKLER_ROW
};

constexpr const OpInfo &infoOf(Op op) { return kOps[static_cast<uint8_t>(op)]; }

constexpr bool isComparison(Op op) {
  return op >= Op::Equal && op <= Op::GreaterEqual;
}

} // namespace stickler

#endif // STICKLER_LANG_OPS_H
