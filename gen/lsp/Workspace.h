//===- Workspace.h - The open files, and their roots ------------*- C++ -*-===//

#ifndef STICKLER_LSP_WORKSPACE_H
#define STICKLER_LSP_WORKSPACE_H

#include "llvm/Support/VirtualFileSystem.h"

#include <map>
#include <set>

namespace stickler::lsp {

/// How to load a root.
struct Project {
  std::string root;
  std::vector<std::string> includeDirs;
  /// The disk, with the editor's text in place of each open file.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files;
  std::vector<std::string> macros;
  /// The root and what it includes, as far as its text shows.
  std::set<std::string> parts;

  /// The same with another text for one file.
  Project with(llvm::StringRef path, llvm::StringRef text) const;
};

/// All paths are absolute, and have no dots.
class Workspace {
public:
  struct Options {
    /// Roots to prefer to those that a search finds.
    std::vector<std::string> roots;
    std::vector<std::string> macros;
    /// Gives the folders in which a root's includes are found.
    std::function<std::vector<std::string>(llvm::StringRef)> findIncludeDirs;
  };

  explicit Workspace(Options options) : options(std::move(options)) {}

  /// The project in which to read `path`, or none for a file of ODS. Most rule
  /// files are parts, which have mistakes if they are read alone. So its root
  /// is a file that includes it, of the open files and those in its folder or
  /// above it in the rule library: one named as its folder, or else the
  /// largest.
  std::optional<Project> findProject(llvm::StringRef path) const;

  /// The text of each open file.
  std::map<std::string, std::string> documents;

private:
  std::vector<std::string> findCandidates(llvm::StringRef path) const;

  Options options;
};

} // namespace stickler::lsp

#endif // STICKLER_LSP_WORKSPACE_H
