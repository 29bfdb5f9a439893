//===- OutputFile.h - Writes whole files or nothing -------------*- C++ -*-===//

#ifndef STICKLER_SUPPORT_OUTPUTFILE_H
#define STICKLER_SUPPORT_OUTPUTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"

namespace stickler {

/// New contents for a file, which are thrown away unless they are committed.
class PendingFile {
public:
  PendingFile() = default;
  PendingFile(const PendingFile &) = delete;
  PendingFile &operator=(const PendingFile &) = delete;
  ~PendingFile();

  llvm::Error write(llvm::StringRef path, llvm::StringRef contents);
  /// After a successful `write`: replaces the file in one step.
  llvm::Error commit();

private:
  llvm::SmallString<128> target;
  std::string temporary;
};

/// Replaces `path`, or prints for "-". A failed or interrupted write leaves the
/// old file. With `onlyIfChanged`, an equal file keeps its time stamp.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents,
                      bool onlyIfChanged);

/// A Make rule, as Ninja reads it too: `target` depends on `inputs`.
std::string dependencyRule(llvm::StringRef target,
                           llvm::ArrayRef<llvm::StringRef> inputs);

} // namespace stickler

#endif // STICKLER_SUPPORT_OUTPUTFILE_H
