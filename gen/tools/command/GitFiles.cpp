//===- GitFiles.cpp - Reads files as they were at a commit ----------------===//

#include "tools/command/Commands.h"

#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace stickler;

/// What git prints when it is run in `folder`, or nothing if it fails.
static std::optional<std::string> runGit(StringRef folder,
                                         ArrayRef<StringRef> arguments) {
  ErrorOr<std::string> git = sys::findProgramByName("git");
  SmallString<128> output;
  if (!git || sys::fs::createTemporaryFile("stickler", "out", output))
    return std::nullopt;
  FileRemover remover(output);
  SmallVector<StringRef> command = {"git", "-C", folder};
  append_range(command, arguments);
  if (sys::ExecuteAndWait(*git, command, std::nullopt,
                          {StringRef(), StringRef(output), StringRef()}) != 0)
    return std::nullopt;
  auto buffer = MemoryBuffer::getFile(output);
  return buffer ? std::optional((*buffer)->getBuffer().str()) : std::nullopt;
}

/// `path` without links. It may be gone, and then its folders are resolved.
static std::string resolve(StringRef path) {
  SmallString<128> result(path), real;
  if (sys::fs::make_absolute(result))
    return path.str();
  if (!sys::fs::real_path(result, real))
    return real.str().str();
  return resolve(sys::path::parent_path(result)) + "/" +
         sys::path::filename(result).str();
}

/// The top of the innermost repository that has `folder`, which may be gone.
static std::optional<std::string> findTop(StringRef folder) {
  while (!folder.empty() && !sys::fs::exists(folder))
    folder = sys::path::parent_path(folder);
  std::optional<std::string> top =
      runGit(folder, {"rev-parse", "--show-toplevel"});
  return top ? std::optional(StringRef(*top).rtrim('\n').str()) : top;
}

namespace {
class GitFiles : public vfs::ProxyFileSystem {
public:
  GitFiles(StringRef top, StringRef commit, StringRef root)
      : ProxyFileSystem(vfs::getRealFileSystem()), top(top), commit(commit),
        root(root) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &path) override {
    return open(path.str(), path, kMaxLinks);
  }

private:
  static constexpr unsigned kMaxLinks = 16;

  /// A file that was a link is followed as it was, and not as it is.
  ErrorOr<std::unique_ptr<vfs::File>> open(StringRef file, const Twine &path,
                                           unsigned linksLeft) {
    std::string folder = resolve(sys::path::parent_path(file));
    std::string real = folder + "/" + sys::path::filename(file).str();
    StringRef relative = real;
    if (!relative.consume_front(top + "/"))
      return ProxyFileSystem::openFileForRead(file);
    std::optional<std::string> text =
        runGit(top, {"cat-file", "blob", commit + ":" + relative.str()});
    if (!text && real != root) {
      std::string inner = findTop(folder).value_or(top);
      if (StringRef(inner).starts_with(top + "/"))
        if (auto pinned =
                runGit(top, {"rev-parse", "--verify",
                             commit + ":" + inner.substr(top.size() + 1)}))
          return submodules
              .emplace_back(makeIntrusiveRefCnt<GitFiles>(
                  inner, StringRef(*pinned).rtrim(), ""))
              ->open(file, path, linksLeft);
      if (inner != top || runGit(top, {"check-ignore", "--", relative}))
        return ProxyFileSystem::openFileForRead(file);
    }
    if (!text || linksLeft == 0)
      return std::make_error_code(std::errc::no_such_file_or_directory);
    if (runGit(top, {"ls-tree", commit, "--", relative})
            .value_or("")
            .starts_with("120000"))
      return open(sys::path::is_absolute(*text) ? *text : folder + "/" + *text,
                  path, linksLeft - 1);
    fetched.addFile(real, 0, MemoryBuffer::getMemBufferCopy(*text, path));
    return fetched.openFileForRead(real);
  }

  std::string top, commit;
  /// The file that is compared. If the commit lacks it, it is new.
  std::string root;
  /// They own the files that they have opened.
  std::vector<IntrusiveRefCntPtr<GitFiles>> submodules;
  vfs::InMemoryFileSystem fetched;
};
} // namespace

Expected<IntrusiveRefCntPtr<vfs::FileSystem>>
stickler::getGitFiles(StringRef path, StringRef ref) {
  std::string root = resolve(path);
  std::optional<std::string> top = findTop(sys::path::parent_path(root));
  if (!top)
    return createStringError("'" + path +
                             "' is in no git repository, or git is missing");
  std::optional<std::string> commit =
      runGit(*top, {"rev-parse", "--verify", "--end-of-options",
                    ref.str() + "^{commit}"});
  if (!commit)
    return createStringError("'" + ref + "' is not a commit");
  return makeIntrusiveRefCnt<GitFiles>(*top, StringRef(*commit).rtrim(), root);
}
