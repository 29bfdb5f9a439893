//===- Library.h - Finds the files that rules include -----------*- C++ -*-===//

#ifndef STICKLER_TOOLS_LIBRARY_H
#define STICKLER_TOOLS_LIBRARY_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace stickler {

/// `path` made absolute, and without dots.
std::string normalized(llvm::StringRef path);

/// The nearest folder above `ruleFile` that has a Stickler.td, if there is one.
std::vector<std::string> enclosingLibrary(llvm::StringRef ruleFile);

/// The folders to search after those that the user gives: those around
/// `ruleFile`, and last the library that came with the program `argv0`.
std::vector<std::string> defaultIncludeDirs(llvm::StringRef ruleFile,
                                            const char *argv0);

} // namespace stickler

#endif // STICKLER_TOOLS_LIBRARY_H
