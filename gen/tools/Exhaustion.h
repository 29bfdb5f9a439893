//===- Exhaustion.h - Reports a lack of stack or memory ---------*- C++ -*-===//

#ifndef STICKLER_TOOLS_EXHAUSTION_H
#define STICKLER_TOOLS_EXHAUSTION_H

#include "llvm/ADT/Twine.h"

namespace stickler {

/// From now on, a failed allocation or an overflow of this thread's stack
/// prints an error about `ruleFile` and exits with `status`. TableGen has no
/// limit on nesting, on a class that instantiates itself, or on a `foreach`.
void reportExhaustion(const llvm::Twine &ruleFile, int status);

} // namespace stickler

#endif // STICKLER_TOOLS_EXHAUSTION_H
