//===- Limits.h - The stated limits of the rule language --------*- C++ -*-===//
//
// Every reader of an expression recurses over it, and some expand defines in
// place. These limits bound their stack and time.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LANG_LIMITS_H
#define STICKLER_LANG_LIMITS_H

#include <cstdint>

namespace stickler {

/// Levels of nesting in one expression, as written.
inline constexpr unsigned kMaxNesting = 100;

/// Levels of nesting, and operations, once defines are expanded.
inline constexpr unsigned kMaxExpandedNesting = 400;
inline constexpr uint64_t kMaxExpandedSize = 100'000;

/// Levels of `list[...]` in a type.
inline constexpr unsigned kMaxListDepth = 4;

/// Levels of records in a record, and values in one, those of inner records
/// included.
inline constexpr unsigned kMaxRecordDepth = 8;
inline constexpr unsigned kMaxRecordSize = 256;

/// Operations and list elements in one run of the evaluator.
inline constexpr uint64_t kMaxSteps = 5'000'000;

} // namespace stickler

#endif // STICKLER_LANG_LIMITS_H
