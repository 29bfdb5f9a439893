//===- OutputFile.cpp - Writes whole files or nothing ---------------------===//

#include "tools/OutputFile.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

Error stickler::writeFile(StringRef path, StringRef contents,
                          bool onlyIfChanged) {
  auto write = [&](raw_fd_ostream &os) {
    (os << contents).flush();
    std::error_code error = os.error();
    os.clear_error();
    return errorCodeToError(error);
  };

  // A device or a pipe cannot be replaced.
  sys::fs::file_status status;
  bool exists = path != "-" && !sys::fs::status(path, status);
  if (path == "-" || (exists && !sys::fs::is_regular_file(status))) {
    std::error_code error;
    raw_fd_ostream os(path, error);
    return error ? errorCodeToError(error) : write(os);
  }

  SmallString<128> target(path);
  if (exists) {
    auto old = MemoryBuffer::getFile(path);
    if (onlyIfChanged && old && (*old)->getBuffer() == contents)
      return Error::success();
    if (std::error_code error = sys::fs::real_path(path, target))
      return errorCodeToError(error);
  }
  Expected<sys::fs::TempFile> temporary =
      sys::fs::TempFile::create(target + ".%%%%%%.tmp");
  if (!temporary)
    return temporary.takeError();
  raw_fd_ostream os(temporary->FD, /*shouldClose=*/false);
  if (Error error = write(os))
    return joinErrors(std::move(error), temporary->discard());
  return temporary->keep(target);
}

std::string stickler::dependencyRule(StringRef target,
                                     ArrayRef<StringRef> inputs) {
  std::string rule;
  auto addPath = [&](StringRef path) {
    for (char c : path) {
      if (c == ' ' || c == '#' || c == '$')
        rule += c == '$' ? '$' : '\\';
      rule += c;
    }
  };
  addPath(target);
  rule += ':';
  for (StringRef input : inputs) {
    rule += ' ';
    addPath(input);
  }
  return rule + '\n';
}
