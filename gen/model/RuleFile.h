//===- RuleFile.h - Loads and checks a rule file ----------------*- C++ -*-===//

#ifndef STICKLER_MODEL_RULEFILE_H
#define STICKLER_MODEL_RULEFILE_H

#include "model/Model.h"
#include "model/SourceMap.h"

#include "llvm/Support/Error.h"

namespace llvm {
class RecordKeeper;
namespace vfs {
class FileSystem;
} // namespace vfs
} // namespace llvm

namespace stickler {

struct Index;

using ErrorObserver = llvm::function_ref<void(const llvm::SMDiagnostic &)>;

/// A rule file without mistakes, and everything that its model points into.
class RuleFile {
public:
  /// Loads `path`, or standard input for "-". Prints every mistake to `errors`
  /// and returns null if there is one. TableGen keeps global state, so only one
  /// thread may be in here at a time.
  static std::unique_ptr<RuleFile> load(llvm::StringRef path,
                                        llvm::ArrayRef<std::string> includeDirs,
                                        llvm::raw_ostream &errors);
  /// The same, with every file read through `files`, and with `macros` defined.
  /// `observe` is told of each mistake too.
  static std::unique_ptr<RuleFile>
  load(llvm::StringRef path, llvm::ArrayRef<std::string> includeDirs,
       llvm::raw_ostream &errors,
       const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &files,
       ErrorObserver observe, llvm::ArrayRef<std::string> macros = {});
  /// Reads as much as it can of a file that may have mistakes. The model of the
  /// result is not for use. It is null if the file cannot be read at all.
  static std::unique_ptr<RuleFile>
  loadIndex(llvm::StringRef path, llvm::ArrayRef<std::string> includeDirs,
            const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &files,
            llvm::ArrayRef<std::string> macros, Index &index);
  ~RuleFile();

  /// Whether TableGen's parser is running. A signal handler may ask.
  static bool isParsing();

  const Model &model() const { return checked; }

  /// Every file that was read, the root first.
  std::vector<llvm::StringRef> files() const;

  /// A diagnostic at `span`, which is a name or an expression of the model.
  llvm::SMDiagnostic diagnose(llvm::StringRef span,
                              llvm::SourceMgr::DiagKind kind,
                              const llvm::Twine &message) const {
    return sourceMap.diagnose(span, kind, message);
  }

  const SourceMap &map() const { return sourceMap; }

private:
  /// How files are found, and where mistakes go.
  struct Loading;

  RuleFile();
  static std::unique_ptr<RuleFile> load(llvm::StringRef path,
                                        llvm::ArrayRef<std::string> macros,
                                        const Loading &loading);
  /// Runs TableGen's parser on `root`, and returns whether all went well.
  bool parse(std::unique_ptr<llvm::MemoryBuffer> root, const Loading &loading);
  llvm::Expected<const llvm::RecordKeeper &> loadOds(llvm::StringRef name,
                                                     const Loading &loading);

  llvm::SourceMgr sources;
  std::unique_ptr<llvm::RecordKeeper> records;
  /// By the name under which the rule file asks for each.
  std::map<std::string, std::unique_ptr<RuleFile>, std::less<>> odsFiles;
  SourceMap sourceMap;
  Model checked;
};

} // namespace stickler

#endif // STICKLER_MODEL_RULEFILE_H
