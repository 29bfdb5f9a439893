//===- PythonNames.h - What Python allows as a name -------------*- C++ -*-===//

#ifndef STICKLER_MODEL_PYTHONNAMES_H
#define STICKLER_MODEL_PYTHONNAMES_H

#include "llvm/ADT/StringRef.h"

namespace stickler {

/// Whether `name` starts with a letter, is no keyword, and hides no builtin
/// that generated code calls.
bool isUsablePythonName(llvm::StringRef name);

/// `hint`, changed as little as makes it usable.
std::string toPythonName(llvm::StringRef hint);

} // namespace stickler

#endif // STICKLER_MODEL_PYTHONNAMES_H
