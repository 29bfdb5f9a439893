//===- OutputFile.h - Writes whole files or nothing -------------*- C++ -*-===//

#ifndef STICKLER_SUPPORT_OUTPUTFILE_H
#define STICKLER_SUPPORT_OUTPUTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace stickler {

using FilePrinter = llvm::function_ref<llvm::Error(llvm::raw_ostream &)>;

/// New contents for a file, which are thrown away unless they are committed.
/// They take the place of whatever has the name, even a link.
class PendingFile {
public:
  PendingFile() = default;
  PendingFile(const PendingFile &) = delete;
  PendingFile &operator=(const PendingFile &) = delete;
  ~PendingFile();

  llvm::Error write(llvm::StringRef path, FilePrinter print);
  llvm::Error write(llvm::StringRef path, llvm::StringRef contents);
  /// After a successful `write`: replaces the file in one step.
  llvm::Error commit();

private:
  std::string target, temporary;
};

/// The regular file, present or not, that the links at `path` lead to. Nothing
/// for what cannot be replaced, such as a device, a pipe or an open descriptor.
std::optional<std::string> findReplaceable(llvm::StringRef path);

/// Replaces the file that `path` leads to, or prints for "-". A failed or
/// interrupted write leaves the old file, unless it had to be written in place.
/// With `onlyIfChanged`, an equal file keeps its time stamp.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents,
                      bool onlyIfChanged);

/// A Make rule, as Ninja reads it too: `target` depends on `inputs`.
std::string dependencyRule(llvm::StringRef target,
                           llvm::ArrayRef<llvm::StringRef> inputs);

/// Refuses an output that is one of `inputs`, or any other rule file.
llvm::Error checkSparesRules(llvm::ArrayRef<llvm::StringRef> outputs,
                             llvm::ArrayRef<llvm::StringRef> inputs);

} // namespace stickler

#endif // STICKLER_SUPPORT_OUTPUTFILE_H
