//===- Vendor.cpp - Keeps generated files in another tree -----------------===//

#include "tools/Vendor.h"

#include "emit/Emitters.h"
#include "support/OutputFile.h"
#include "tools/UnifiedDiff.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <map>

using namespace llvm;
using namespace stickler;

namespace {
struct StaleFile {
  StringRef path;
  /// Missing if there is no such file yet.
  std::optional<std::string> before;
  std::string after;
};
} // namespace

/// The contents of each file, by its path below the root.
static std::map<StringRef, std::string> generateAll(const Model &model) {
  std::map<StringRef, std::string> files;
  auto add = [&]<typename T>(const std::vector<T> &targets, auto pathOf,
                             auto emit,
                             StringRef header = "// clang-format off\n") {
    std::map<StringRef, std::vector<const T *>> groups;
    for (const T &target : targets)
      if (StringRef path = std::invoke(pathOf, target); !path.empty())
        groups[path].push_back(&target);
    for (const auto &[path, group] : groups) {
      raw_string_ostream os(files[path]);
      // A formatter would make the file stale.
      os << header;
      emit(model, group, os);
    }
  };
  add(model.opVerifiers, &Target::path, emitOpVerifiers);
  add(model.attrVerifiers, &Target::path, emitAttrVerifiers);
  add(model.checkers, &Checker::declsPath, emitCheckerDecls);
  add(model.checkers, &Target::path, emitCheckerDefs);
  add(
      model.checkers,
      [](const Checker &checker) {
        return checker.hasFormulas() ? checker.formulasPath : "";
      },
      emitFormulas);
  add(model.pythonCheckers, &Target::path, emitPython, "# yapf: disable\n");
  return files;
}

static Expected<std::vector<StaleFile>> findStale(const Model &model,
                                                  StringRef root) {
  if (!sys::fs::is_directory(root))
    return createStringError("'" + root + "' is not a folder");
  std::map<StringRef, std::string> files = generateAll(model);
  if (files.empty())
    return createStringError(
        "no target of '" + model.fileName +
        "' sets 'vendorTo', so there is nothing to vendor");
  std::vector<StaleFile> stale;
  for (auto &[path, text] : files) {
    std::string full = (root + "/" + path).str();
    if (!sys::fs::exists(full)) {
      stale.push_back({path, std::nullopt, std::move(text)});
      continue;
    }
    if (!sys::fs::is_regular_file(full))
      return createStringError("'" + full + "' is not a file");
    auto old = MemoryBuffer::getFile(full);
    if (!old)
      return createFileError(full, old.getError());
    if ((*old)->getBuffer() != text)
      stale.push_back({path, (*old)->getBuffer().str(), std::move(text)});
  }
  return stale;
}

Error stickler::vendor(const Model &model, StringRef root, raw_ostream &os) {
  Expected<std::vector<StaleFile>> stale = findStale(model, root);
  if (!stale)
    return stale.takeError();

  // All are written before any is put in place, so a full disk changes none.
  std::deque<PendingFile> pending;
  for (const StaleFile &file : *stale) {
    std::string full = (root + "/" + file.path).str();
    StringRef folder = sys::path::parent_path(full);
    if (std::error_code error = sys::fs::create_directories(folder))
      return createFileError(folder, error);
    std::optional<std::string> target = findReplaceable(full);
    if (!target)
      return createStringError("'" + full + "' is not a file");
    if (Error error = pending.emplace_back().write(*target, file.after))
      return createFileError(full, std::move(error));
  }
  for (auto [file, written] : zip_equal(*stale, pending)) {
    if (Error error = written.commit())
      return createFileError(root + "/" + file.path, std::move(error));
    os << (file.before ? "updated " : "added ") << file.path << "\n";
  }
  if (stale->empty())
    os << "The generated files are up to date.\n";
  return Error::success();
}

Error stickler::checkVendored(const Model &model, StringRef root,
                              raw_ostream &os) {
  Expected<std::vector<StaleFile>> stale = findStale(model, root);
  if (!stale)
    return stale.takeError();
  for (const StaleFile &file : *stale) {
    // A tab tells `patch` where a name with spaces ends.
    std::string name =
        (file.path + (file.path.contains(' ') ? "\t" : "")).str();
    os << "--- " << (file.before ? "a/" + name : "/dev/null") << "\n+++ b/"
       << name << "\n";
    printHunks(file.before.value_or(""), file.after, os);
  }
  os.flush();
  if (stale->empty())
    return Error::success();
  return createStringError(
      Twine(stale->size()) + (stale->size() == 1 ? " file is" : " files are") +
      " stale; run this command without --check to update the tree");
}
