//===- CppNames.h - What C++ allows as a name -------------------*- C++ -*-===//

#ifndef STICKLER_MODEL_CPPNAMES_H
#define STICKLER_MODEL_CPPNAMES_H

#include "llvm/ADT/StringRef.h"

namespace stickler {

/// Whether `name` is an identifier, and neither a keyword nor a common macro.
bool isUsableCppName(llvm::StringRef name);

} // namespace stickler

#endif // STICKLER_MODEL_CPPNAMES_H
