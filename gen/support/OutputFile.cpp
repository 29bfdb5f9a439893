//===- OutputFile.cpp - Writes whole files or nothing ---------------------===//

#include "support/OutputFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <filesystem>

using namespace llvm;
using namespace stickler;

/// As many as Linux follows.
static constexpr unsigned kMaxLinks = 40;

static auto printing(StringRef contents) {
  return [contents](raw_ostream &os) {
    os << contents;
    return Error::success();
  };
}

static Error writeTo(raw_fd_ostream &os, FilePrinter print) {
  // A write past the limit on file sizes then fails like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  Error printed = print(os);
  os.flush();
  std::error_code error = os.error();
  os.clear_error();
  return joinErrors(std::move(printed), errorCodeToError(error));
}

PendingFile::~PendingFile() {
  if (temporary.empty())
    return;
  consumeError(errorCodeToError(sys::fs::remove(temporary)));
  sys::DontRemoveFileOnSignal(temporary);
}

Error PendingFile::write(StringRef path, FilePrinter print) {
  target = path;
  // `TempFile` would take each '%' in the folder for a digit to choose.
  SmallString<128> name = sys::path::parent_path(path), unique;
  sys::fs::createUniquePath("stickler-%%%%%%%%.tmp", unique,
                            /*MakeAbsolute=*/false);
  sys::path::append(name, unique);
  std::error_code error;
  raw_fd_ostream os(name, error, sys::fs::CD_CreateNew);
  if (error)
    return errorCodeToError(error);
  temporary = name.str();
  sys::RemoveFileOnSignal(temporary);
  if (sys::fs::file_status old; !sys::fs::status(path, old, /*follow=*/false) &&
                                sys::fs::is_regular_file(old))
    consumeError(errorCodeToError(
        sys::fs::setPermissions(temporary, old.permissions())));
  return writeTo(os, print);
}

Error PendingFile::write(StringRef path, StringRef contents) {
  return write(path, printing(contents));
}

Error PendingFile::commit() {
  return errorCodeToError(sys::fs::rename(temporary, target));
}

std::optional<std::string> stickler::findReplaceable(StringRef path) {
  // LLVM can only resolve all links at once, and only to a file that exists.
  std::filesystem::path file = path.str();
  for (unsigned links = 0; links <= kMaxLinks; ++links) {
    if (sys::fs::equivalent(file.parent_path().string(), "/dev/fd"))
      return std::nullopt;
    std::error_code isNoLink;
    std::filesystem::path next = std::filesystem::read_symlink(file, isNoLink);
    if (isNoLink) {
      std::string name = file.string();
      return !sys::fs::exists(name) || sys::fs::is_regular_file(name)
                 ? std::optional(name)
                 : std::nullopt;
    }
    file = file.parent_path() / next;
  }
  return std::nullopt;
}

static bool isInWritableFolder(StringRef file) {
  StringRef folder = sys::path::parent_path(file);
  return sys::fs::can_write(folder.empty() ? "." : folder);
}

Error stickler::writeFile(StringRef path, StringRef contents,
                          bool onlyIfChanged) {
  std::optional<std::string> target =
      path == "-" ? std::nullopt : findReplaceable(path);
  if (target && onlyIfChanged)
    if (auto old = MemoryBuffer::getFile(*target);
        old && (*old)->getBuffer() == contents)
      return Error::success();

  if (!target || !isInWritableFolder(*target)) {
    std::error_code error;
    raw_fd_ostream os(path, error);
    return error ? errorCodeToError(error) : writeTo(os, printing(contents));
  }
  PendingFile file;
  if (Error error = file.write(*target, contents))
    return error;
  return file.commit();
}

Error stickler::checkSparesRules(ArrayRef<StringRef> outputs,
                                 ArrayRef<StringRef> inputs) {
  for (StringRef output : outputs) {
    if (output == "-" || !sys::fs::is_regular_file(output))
      continue;
    // A file that has a mistake may include others that were never opened.
    if (findReplaceable(output).value_or("").ends_with(".td") ||
        any_of(inputs, [&](StringRef input) {
          return sys::fs::equivalent(output, input);
        }))
      return createStringError("writing '" + output +
                               "' would overwrite a rule file");
  }
  return Error::success();
}

std::string stickler::dependencyRule(StringRef target,
                                     ArrayRef<StringRef> inputs) {
  std::string rule;
  auto addPath = [&](StringRef path) {
    for (char c : path) {
      if (c == ' ' || c == '#' || c == ':' || c == '$')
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
