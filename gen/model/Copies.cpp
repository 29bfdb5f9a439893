//===- Copies.cpp - Finds a mix of two copies of a family -----------------===//

#include "model/Copies.h"

#include "support/InputText.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace stickler;

static StringRef nameOf(const SourceMgr &sources, unsigned id) {
  return sources.getMemoryBuffer(id)->getBufferIdentifier();
}

/// A mistake if the root lies beside an edited version of the file `id`.
static std::string findPassedOver(const SourceMgr &sources,
                                  vfs::FileSystem &files, unsigned id) {
  auto beside = [](StringRef place, StringRef named) {
    SmallString<128> path = sys::path::parent_path(place);
    sys::path::append(path, sys::path::filename(named));
    return path;
  };
  StringRef root = nameOf(sources, sources.getMainFileID());
  StringRef included = nameOf(sources, id);
  SmallString<128> own = beside(root, included);
  auto text = decodeText(files.getBufferForFile(own));
  if (!text)
    return "";
  // A copy has the same include guard, or the root's name is in both folders.
  auto guardOf = [](StringRef file) {
    return file.split("#ifndef ").second.split('\n').first.trim();
  };
  StringRef guard = guardOf(sources.getMemoryBuffer(id)->getBuffer());
  bool isCopy = (!guard.empty() && guard == guardOf((*text)->getBuffer())) ||
                files.openFileForRead(beside(included, root));
  if (!isCopy ||
      any_of(seq_inclusive(1U, sources.getNumBuffers()), [&](unsigned other) {
        // The root may start with the macros of the command line.
        StringRef read = sources.getMemoryBuffer(other)->getBuffer().rtrim();
        StringRef ownText = (*text)->getBuffer().rtrim();
        return other == 1 ? read.ends_with(ownText) : read == ownText;
      }))
    return "";
  return ("this includes '" + included + "', and not the different '" + own +
          "' beside the rule file; keep the name of a copied family's folder, "
          "and give its parent as the first -I")
      .str();
}

/// A mistake if another file is from a copy of the family that lacks file `id`.
static std::string findMissing(const SourceMgr &sources, vfs::FileSystem &files,
                               unsigned id) {
  StringRef included = nameOf(sources, id);
  for (const std::string &library : sources.getIncludeDirs()) {
    StringRef name = included;
    if (!name.consume_front(StringRef(library).rtrim('/')) ||
        !name.consume_front("/") || !name.contains('/'))
      continue;
    std::string family = ("/" + name.split('/').first + "/").str();
    for (unsigned other : seq_inclusive(1U, sources.getNumBuffers())) {
      SmallString<128> path = nameOf(sources, other);
      // Opening each pair of files takes longer than checking their rules.
      bool isSameCopy = path.starts_with(included.drop_back(name.size()).str() +
                                         family.substr(1)) &&
                        !path.str().contains("..");
      if (isSameCopy || sys::fs::make_absolute(path))
        continue;
      sys::path::remove_dots(path, /*remove_dot_dot=*/true);
      size_t end = path.str().rfind(family);
      if (end == StringRef::npos)
        continue;
      std::string wanted = (path.substr(0, end) + "/" + name).str();
      if (files.openFileForRead(library + path.substr(end)) &&
          !files.openFileForRead(wanted))
        return ("this includes '" + included + "', since '" + wanted +
                "' is missing from the copied family; copy that file too")
            .str();
    }
  }
  return "";
}

std::optional<SMDiagnostic> stickler::findMixedCopies(const SourceMgr &sources,
                                                      vfs::FileSystem &files) {
  for (auto find : {findPassedOver, findMissing})
    for (unsigned id = 2; id <= sources.getNumBuffers(); ++id)
      if (std::string mistake = find(sources, files, id); !mistake.empty())
        return sources.GetMessage(sources.getParentIncludeLoc(id),
                                  SourceMgr::DK_Error, mistake);
  return std::nullopt;
}
