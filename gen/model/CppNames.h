//===- CppNames.h - What C++ allows as a name -------------------*- C++ -*-===//

#ifndef STICKLER_MODEL_CPPNAMES_H
#define STICKLER_MODEL_CPPNAMES_H

#include "llvm/ADT/StringRef.h"

namespace stickler {

/// Whether `name` is an identifier, and neither a keyword nor a common macro.
bool isUsableCppName(llvm::StringRef name);

/// Whether generated code names this namespace, so that nothing may hide it.
bool isLibraryNamespace(llvm::StringRef name);

/// A usable camelBack name made of the words of `hint`.
std::string toCppName(llvm::StringRef hint);
/// The same with a capital.
std::string toCppTypeName(llvm::StringRef hint);

} // namespace stickler

#endif // STICKLER_MODEL_CPPNAMES_H
