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

namespace {
class GitFiles : public vfs::ProxyFileSystem {
public:
  GitFiles(StringRef top, StringRef commit)
      : ProxyFileSystem(vfs::getRealFileSystem()), top(top), commit(commit) {}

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
  vfs::InMemoryFileSystem fetched;
};
} // namespace

Expected<IntrusiveRefCntPtr<vfs::FileSystem>>
stickler::getGitFiles(StringRef path, StringRef ref) {
  std::string folder = sys::path::parent_path(resolve(path)).str();
  std::optional<std::string> top =
      runGit(folder, {"rev-parse", "--show-toplevel"});
  if (!top)
    return createStringError("'" + path +
                             "' is in no git repository, or git is missing");
  std::optional<std::string> commit =
      runGit(folder, {"rev-parse", "--verify", "--end-of-options",
                      ref.str() + "^{commit}"});
  if (!commit)
    return createStringError("'" + ref + "' is not a commit");
  return makeIntrusiveRefCnt<GitFiles>(StringRef(*top).rtrim('\n'),
                                       StringRef(*commit).rtrim());
}
