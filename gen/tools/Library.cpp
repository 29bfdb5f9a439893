//===- Library.cpp - Finds the files that rules include -------------------===//

#include "tools/Library.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

std::string stickler::normalized(StringRef path) {
  SmallString<128> absolute(path);
  if (!sys::fs::make_absolute(absolute))
    sys::path::remove_dots(absolute, /*remove_dot_dot=*/true);
  return absolute.str().str();
}

std::vector<std::string> stickler::enclosingLibrary(StringRef ruleFile) {
  std::string absolute = normalized(ruleFile);
  for (StringRef folder = sys::path::parent_path(absolute), typed = ruleFile;
       !folder.empty(); folder = sys::path::parent_path(folder)) {
    typed = sys::path::parent_path(typed);
    if (sys::fs::exists(folder + "/Stickler.td"))
      return {(sys::fs::equivalent(typed, folder) ? typed : folder).str()};
  }
  return {};
}

/// An installed program finds its library by a relative path, so that the two
/// can move together. One in a build folder has a file beside it that names it.
static std::string ownLibrary(const char *argv0) {
  std::string program = sys::fs::getMainExecutable(
      argv0, reinterpret_cast<void *>(&stickler::defaultIncludeDirs));
  StringRef folder = sys::path::parent_path(program);
  if (auto note = MemoryBuffer::getFile(folder + "/stickler-rules.path"))
    return (*note)->getBuffer().rtrim('\n').str();
  return stickler::normalized((folder + "/" + STICKLER_BIN_TO_RULES).str());
}

std::vector<std::string> stickler::defaultIncludeDirs(StringRef ruleFile,
                                                      const char *argv0) {
  std::vector<std::string> folders;
  if (ruleFile != "-") {
    // A copy of a family must win over the one that is installed, and its files
    // include each other as "family/File.td".
    folders = enclosingLibrary(ruleFile);
    std::string absolute = normalized(ruleFile);
    StringRef own = sys::path::parent_path(absolute);
    StringRef typed = sys::path::parent_path(ruleFile);
    folders.emplace_back(typed.empty() ? own : typed);
    folders.emplace_back(sys::path::parent_path(own));
  }
  folders.push_back(ownLibrary(argv0));
  return folders;
}
