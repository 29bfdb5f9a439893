//===- InputText.h - Text files as editors save them ------------*- C++ -*-===//

#ifndef STICKLER_SUPPORT_INPUTTEXT_H
#define STICKLER_SUPPORT_INPUTTEXT_H

#include "llvm/Support/ErrorOr.h"
#include "llvm/Support/MemoryBuffer.h"

namespace stickler {

/// The text of `file` in UTF-8, with no byte-order mark, which the lexers of
/// TableGen and MLIR take for a stray character. It may be UTF-16 or UTF-32 if
/// it is marked.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
decodeText(llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> file);

} // namespace stickler

#endif // STICKLER_SUPPORT_INPUTTEXT_H
