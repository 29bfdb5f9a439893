//===- StackGuard.h - Reports running out of stack as an error --*- C++ -*-===//

#ifndef STICKLER_TOOLS_STACKGUARD_H
#define STICKLER_TOOLS_STACKGUARD_H

#include "llvm/ADT/Twine.h"

namespace stickler {

/// From now on, overflowing the stack of this thread prints an error about
/// `ruleFile` and exits with `status`. TableGen's parser recurses without a
/// limit, on nesting and on a class that instantiates itself.
void reportStackOverflow(const llvm::Twine &ruleFile, int status);

} // namespace stickler

#endif // STICKLER_TOOLS_STACKGUARD_H
