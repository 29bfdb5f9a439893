//===- Workspace.cpp - The open files, and their roots --------------------===//

#include "lsp/Workspace.h"

#include "tools/Library.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lsp;

namespace {
/// Follows includes by their text alone, since TableGen may fail on a file.
class IncludeScanner {
public:
  explicit IncludeScanner(vfs::FileSystem &files) : files(files) {}

  /// Adds `path` and all that it includes to the parts of `project`. Returns
  /// whether any of them includes a file of MLIR's.
  bool collect(const std::string &path, Project &project) {
    if (!project.parts.insert(path).second)
      return false;
    bool isOds = false;
    for (const std::string &name : includesOf(path)) {
      isOds |= StringRef(name).starts_with("mlir/");
      for (const std::string &folder : project.includeDirs) {
        std::string part = normalized(
            sys::path::is_absolute(name) ? name : folder + "/" + name);
        if (isFile(part)) {
          isOds |= collect(part, project);
          break;
        }
      }
    }
    return isOds;
  }

private:
  bool isFile(StringRef path) {
    ErrorOr<vfs::Status> status = files.status(path);
    return status && status->isRegularFile();
  }

  const std::vector<std::string> &includesOf(const std::string &path) {
    auto [it, isNew] = includes.try_emplace(path);
    if (!isNew || !isFile(path))
      return it->second;
    if (auto file = files.getBufferForFile(path))
      for (StringRef line : split((*file)->getBuffer(), '\n'))
        if (line = line.ltrim(); line.consume_front("include"))
          it->second.emplace_back(line.split('"').second.split('"').first);
    return it->second;
  }

  vfs::FileSystem &files;
  std::map<std::string, std::vector<std::string>> includes;
};
} // namespace

static IntrusiveRefCntPtr<vfs::FileSystem>
overlay(IntrusiveRefCntPtr<vfs::FileSystem> base,
        const std::map<std::string, std::string> &texts) {
  auto top = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const auto &[path, text] : texts)
    top->addFile(path, 0, MemoryBuffer::getMemBufferCopy(text, path));
  auto files = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(std::move(base));
  files->pushOverlay(top);
  return files;
}

Project Project::with(StringRef path, StringRef text) const {
  Project changed = *this;
  changed.files = overlay(files, {{path.str(), text.str()}});
  return changed;
}

std::vector<std::string> Workspace::findCandidates(StringRef path) const {
  std::vector<std::string> candidates;
  append_range(candidates, make_first_range(documents));
  std::vector<std::string> library = enclosingLibrary(path);
  StringRef folder = sys::path::parent_path(path);
  // Without a library, look just one folder up, as an include does.
  StringRef top = library.empty() ? sys::path::parent_path(folder)
                                  : StringRef(library.front());
  for (; !folder.empty() && folder.size() >= top.size();
       folder = sys::path::parent_path(folder)) {
    std::error_code error;
    for (sys::fs::directory_iterator it(folder, error), end;
         !error && it != end; it.increment(error))
      if (sys::path::extension(it->path()) == ".td")
        candidates.push_back(it->path());
  }
  sort(candidates);
  return candidates;
}

static std::pair<bool, size_t> rankOf(const Project &project) {
  StringRef folder = sys::path::filename(sys::path::parent_path(project.root));
  return {sys::path::stem(project.root).equals_insensitive(folder),
          project.parts.size()};
}

std::optional<Project> Workspace::findProject(StringRef path) const {
  IntrusiveRefCntPtr<vfs::FileSystem> files =
      overlay(vfs::getRealFileSystem(), documents);
  IncludeScanner scanner(*files);
  std::optional<Project> best;
  bool isOds = false;
  auto consider = [&](const std::string &root) {
    Project project{
        root, options.findIncludeDirs(root), files, options.macros, {}};
    bool includesMlir = scanner.collect(root, project);
    if (project.parts.contains(path.str()) &&
        (!best || rankOf(project) > rankOf(*best))) {
      best = std::move(project);
      isOds = includesMlir;
    }
  };
  for_each(options.roots, consider);
  if (!best) {
    consider(path.str());
    for_each(findCandidates(path), consider);
  }
  return isOds ? std::nullopt : best;
}
