//===- Fingerprint.h - Tells what is written alike --------------*- C++ -*-===//
//
// A fingerprint spells out all that a result depends on, with every define
// expanded. Equal ones mean equal results on every input, with no solver and no
// bound. They can be compared across models.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_FINGERPRINT_H
#define STICKLER_ANALYSIS_FINGERPRINT_H

#include "model/Model.h"

namespace stickler {

/// Of which inputs pass `steps`. The names and messages of rules are not in it.
std::string fingerprint(llvm::ArrayRef<const Step *> steps);
/// Also of the loops that give the variables of `message` their values.
std::string fingerprint(const Message &message, llvm::ArrayRef<Loop> loops);
std::string fingerprint(const Function &function);

/// Whether equal values in the placeholders make equal texts.
bool areAligned(const Message &before, const Message &after);

} // namespace stickler

#endif // STICKLER_ANALYSIS_FINGERPRINT_H
