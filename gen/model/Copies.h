//===- Copies.h - Finds a mix of two copies of a family ---------*- C++ -*-===//

#ifndef STICKLER_MODEL_COPIES_H
#define STICKLER_MODEL_COPIES_H

#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace stickler {

/// A mistake at an `include`, if the files in `sources` come from two copies of
/// one rule family. An edit, or a deletion, would then count for nothing.
std::optional<llvm::SMDiagnostic>
findMixedCopies(const llvm::SourceMgr &sources, llvm::vfs::FileSystem &files);

} // namespace stickler

#endif // STICKLER_MODEL_COPIES_H
