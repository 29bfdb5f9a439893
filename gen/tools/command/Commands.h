//===- Commands.h - The subcommands of stickler -----------------*- C++ -*-===//

#ifndef STICKLER_TOOLS_COMMAND_COMMANDS_H
#define STICKLER_TOOLS_COMMAND_COMMANDS_H

#include "analysis/Analyses.h"
#include "crosscheck/Crosscheck.h"
#include "model/RuleFile.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace stickler {

enum class Format : uint8_t { Text, Markdown, Json, Github, Sarif, Lit, Svg };

/// The exit code. Of two, the greater stands.
enum class Status : uint8_t { Well, Finding, NoAnswer };

struct Invocation {
  const RuleFile &file;
  /// The words after the rule file.
  llvm::ArrayRef<std::string> words;
  /// The value of `--rule-set`, or empty for all.
  llvm::StringRef ruleSet;
  Format format;
  bool requiresProof;
  SearchOptions search;
  llvm::raw_ostream &os;

  bool selects(const RuleSet &set) const {
    return ruleSet.empty() || set.name == ruleSet;
  }
  /// How far a bounded answer reaches.
  std::string reach() const;
  void printJson(llvm::json::Object result) const;
};

/// A mistake at some place of a rule file.
struct LocatedError : llvm::ErrorInfo<LocatedError> {
  explicit LocatedError(llvm::SMDiagnostic diagnostic)
      : diagnostic(std::move(diagnostic)) {}
  void log(llvm::raw_ostream &os) const override {
    diagnostic.print(nullptr, os);
  }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  static inline char ID; // NOLINT(readability-identifier-naming)
  llvm::SMDiagnostic diagnostic;
};

using Result = llvm::Expected<Status>;

/// `inputs` is a file with an input on each line, or empty.
Result runCheck(const Invocation &invocation, bool explains,
                llvm::StringRef inputs);
Result runTest(const Invocation &invocation);
/// A version is null if it has no such file.
Result runDiff(const Invocation &invocation, const RuleFile *old,
               const RuleFile *current);
Result runLint(const Invocation &invocation);
Result runProve(const Invocation &invocation);
Result runExamples(const Invocation &invocation, llvm::StringRef target,
                   llvm::StringRef tool);
/// Fails if the example of `target` leaves out a field that `rule` reads.
llvm::Error checkExample(const RuleFile &file, const Target &target,
                         const Rule &rule);
Result runCrosscheck(const Invocation &invocation,
                     const CrosscheckOptions &options);
Result runShow(const Invocation &invocation, llvm::StringRef shape,
               llvm::StringRef dtype, bool checksType);

/// The files as they were at `ref` in the repository of `path`. A submodule
/// is read at the commit that it had then. Other files that are no part of that
/// repository are read from the disk.
llvm::Expected<llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>>
getGitFiles(llvm::StringRef path, llvm::StringRef ref);

} // namespace stickler

#endif // STICKLER_TOOLS_COMMAND_COMMANDS_H
