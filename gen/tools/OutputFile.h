//===- OutputFile.h - Writes whole files or nothing -------------*- C++ -*-===//

#ifndef STICKLER_TOOLS_OUTPUTFILE_H
#define STICKLER_TOOLS_OUTPUTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace stickler {

/// Replaces `path`, or prints for "-". A failed or interrupted write leaves the
/// old file. With `onlyIfChanged`, an equal file keeps its time stamp.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents,
                      bool onlyIfChanged);

/// A Make rule, as Ninja reads it too: `target` depends on `inputs`.
std::string dependencyRule(llvm::StringRef target,
                           llvm::ArrayRef<llvm::StringRef> inputs);

} // namespace stickler

#endif // STICKLER_TOOLS_OUTPUTFILE_H
