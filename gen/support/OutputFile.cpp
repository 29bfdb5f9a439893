//===- OutputFile.cpp - Writes whole files or nothing ---------------------===//

#include "support/OutputFile.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>

using namespace llvm;
using namespace stickler;

static Error writeTo(raw_fd_ostream &os, StringRef contents) {
  // A write past the limit on file sizes then fails like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  (os << contents).flush();
  std::error_code error = os.error();
  os.clear_error();
  return errorCodeToError(error);
}

PendingFile::~PendingFile() {
  if (temporary.empty())
    return;
  consumeError(errorCodeToError(sys::fs::remove(temporary)));
  sys::DontRemoveFileOnSignal(temporary);
}

Error PendingFile::write(StringRef path, StringRef contents) {
  // A link to a file stays a link.
  if (sys::fs::real_path(path, target))
    target = path;
  // `TempFile` would take each '%' in the path for a digit to choose.
  SmallString<16> suffix;
  sys::fs::createUniquePath(".%%%%%%%%.tmp", suffix, /*MakeAbsolute=*/false);
  std::string name = (target + suffix).str();
  std::error_code error;
  raw_fd_ostream os(name, error, sys::fs::CD_CreateNew);
  if (error)
    return errorCodeToError(error);
  temporary = name;
  sys::RemoveFileOnSignal(temporary);
  if (ErrorOr<sys::fs::perms> mode = sys::fs::getPermissions(target))
    consumeError(errorCodeToError(sys::fs::setPermissions(temporary, *mode)));
  return writeTo(os, contents);
}

Error PendingFile::commit() {
  return errorCodeToError(sys::fs::rename(temporary, target));
}

Error stickler::writeFile(StringRef path, StringRef contents,
                          bool onlyIfChanged) {
  // A device or a pipe cannot be replaced.
  sys::fs::file_status status;
  bool exists = path != "-" && !sys::fs::status(path, status);
  if (path == "-" || (exists && !sys::fs::is_regular_file(status))) {
    std::error_code error;
    raw_fd_ostream os(path, error);
    return error ? errorCodeToError(error) : writeTo(os, contents);
  }

  if (exists && onlyIfChanged)
    if (auto old = MemoryBuffer::getFile(path);
        old && (*old)->getBuffer() == contents)
      return Error::success();
  PendingFile file;
  if (Error error = file.write(path, contents))
    return error;
  return file.commit();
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
