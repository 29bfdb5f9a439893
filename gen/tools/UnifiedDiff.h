//===- UnifiedDiff.h - Shows how two texts differ ---------------*- C++ -*-===//

#ifndef STICKLER_TOOLS_UNIFIEDDIFF_H
#define STICKLER_TOOLS_UNIFIEDDIFF_H

#include "llvm/Support/raw_ostream.h"

namespace stickler {

/// Prints the hunks that turn `before` into `after`, as `patch` reads them.
void printHunks(llvm::StringRef before, llvm::StringRef after,
                llvm::raw_ostream &os);

} // namespace stickler

#endif // STICKLER_TOOLS_UNIFIEDDIFF_H
