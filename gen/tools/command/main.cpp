//===- main.cpp - The command line of stickler ----------------------------===//

#include "lsp/Server.h"
#include "support/OutputFile.h"
#include "tools/Exhaustion.h"
#include "tools/Library.h"
#include "tools/command/Annotations.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

#include <condition_variable>
#include <mutex>
#include <thread>

using namespace llvm;
using namespace stickler;

static cl::SubCommand checkCommand("check", "Give the verdict on an input");
static cl::SubCommand testCommand("test", "Run the tests of a file");
static cl::SubCommand diffCommand("diff", "Show which inputs changed verdict");
static cl::SubCommand lintCommand("lint", "Find dead rules and faults");
static cl::SubCommand proveCommand("prove", "Prove the properties of a file");
static cl::SubCommand examplesCommand("examples", "Find examples of each rule");
static cl::SubCommand showCommand("show", "Draw a layout");
static cl::SubCommand
    crosscheckCommand("crosscheck",
                      "Hold rules against the verifier in another program");
static cl::SubCommand
    lspCommand("lsp", "Serve an editor on standard input and output");
static cl::SubCommandGroup every{
    &crosscheckCommand, &checkCommand, &testCommand,     &diffCommand,
    &lintCommand,       &proveCommand, &examplesCommand, &showCommand};
static cl::SubCommandGroup solving{&crosscheckCommand, &diffCommand,
                                   &lintCommand, &proveCommand,
                                   &examplesCommand};
static cl::SubCommandGroup reviewing{&diffCommand, &lintCommand, &proveCommand};

static cl::list<std::string> words(cl::Positional, cl::OneOrMore,
                                   cl::sub(every),
                                   cl::desc("<rule file> [arguments]"));
static cl::list<std::string>
    includeDirs("I", cl::Prefix, cl::sub(every), cl::sub(lspCommand),
                cl::value_desc("directory"),
                cl::desc("Look for included files here"));
static cl::list<std::string> macros("D", cl::Prefix, cl::sub(every),
                                    cl::sub(lspCommand),
                                    cl::value_desc("macro"),
                                    cl::desc("Define this macro for #ifdef"));
static cl::opt<std::string> ruleSet("rule-set", cl::sub(every),
                                    cl::value_desc("name"),
                                    cl::desc("Only this rule set"));
static cl::opt<std::string> outputFile("o", cl::sub(every), cl::init("-"),
                                       cl::value_desc("file"),
                                       cl::desc("Write the output here"));
static cl::opt<Format> outputFormat(
    "format", cl::sub(every), cl::init(Format::Text), cl::desc("Output format"),
    cl::values(clEnumValN(Format::Text, "text", "For a terminal"),
               clEnumValN(Format::Markdown, "markdown", "For a pull request"),
               clEnumValN(Format::Json, "json", "For a program"),
               clEnumValN(Format::Github, "github",
                          "Workflow annotations (test, diff, lint and prove)"),
               clEnumValN(Format::Sarif, "sarif",
                          "SARIF 2.1.0 (test, diff, lint and prove)"),
               clEnumValN(Format::Lit, "lit", "A test file (examples only)"),
               clEnumValN(Format::Svg, "svg", "A picture (show only)")));
static cl::opt<unsigned>
    bound("bound", cl::sub(solving), cl::init(SearchOptions().bound),
          cl::desc("The longest list and range that is always searched"));
static cl::opt<unsigned>
    timeout("timeout", cl::sub(solving),
            cl::init(SearchOptions().timeoutSeconds),
            cl::desc("Seconds to wait for any one answer"));
static cl::opt<bool> requireProof(
    "require-proof", cl::sub(reviewing),
    cl::desc("Exit with 2 unless the answer holds for every input"));
static cl::opt<bool>
    explains("explain", cl::sub(checkCommand),
             cl::desc("Say where the rule is, and which part of it failed"));
static cl::opt<std::string> inputs(
    "inputs", cl::sub(checkCommand), cl::value_desc("file"),
    cl::desc("Check each line of this file, or of standard input for -"));
static cl::opt<std::string>
    against("against", cl::sub(diffCommand), cl::value_desc("git ref"),
            cl::desc("Compare with the same file at this commit"));
static cl::opt<std::string> target("target", cl::sub(examplesCommand),
                                   cl::value_desc("name"),
                                   cl::desc("The op target of a lit file"));
static cl::opt<std::string> tool("tool", cl::sub(examplesCommand),
                                 cl::init("stickler-opt"),
                                 cl::desc("The driver that a lit file runs"));
static cl::opt<std::string>
    dependencyFile("d", cl::sub(examplesCommand), cl::sub(testCommand),
                   cl::value_desc("file"),
                   cl::desc("Write the files that were read as a Make rule"));
static cl::opt<std::string>
    shape("shape", cl::sub(showCommand), cl::Required,
          cl::desc("The tensor's shape, such as 10x100"));
static cl::opt<std::string> dtype("dtype", cl::sub(showCommand),
                                  cl::init("f16"),
                                  cl::desc("Its element type (default f16)"));

static cl::opt<unsigned>
    inputCount("count", cl::sub(crosscheckCommand),
               cl::init(CrosscheckOptions().count),
               cl::desc("How many inputs to try for each rule set"));
static cl::opt<unsigned> seed("seed", cl::sub(crosscheckCommand),
                              cl::desc("Try other inputs"));
static cl::opt<bool>
    comparesMessages("messages", cl::sub(crosscheckCommand),
                     cl::desc("Also compare the wording of errors"));

static cl::list<std::string> roots(cl::Positional, cl::sub(lspCommand),
                                   cl::desc("[root files]"));
static cl::opt<bool>
    usesStdio("stdio", cl::sub(lspCommand), cl::Hidden,
              cl::desc("Some clients add this. It has no effect"));

static constexpr unsigned kMaxCount = 10'000'000;
static constexpr unsigned kMaxBound = 256, kMaxTimeout = 86'400;

std::string Invocation::reach() const {
  return "lists and ranges of up to " + std::to_string(search.bound) +
         " entries";
}

void Invocation::printJson(json::Object result) const {
  os << formatv("{0:2}\n", json::Value(std::move(result)));
}

namespace {
/// On a terminal, shows what is being worked on once a second has passed.
class Progress {
public:
  Progress() {
    if (errs().is_displayed())
      ticker = std::thread([this] { tick(); });
  }
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress() {
    update("", /*isLast=*/true);
    if (ticker.joinable())
      ticker.join();
  }

  void update(const Twine &text, bool isLast = false) {
    std::scoped_lock lock(mutex);
    task = text.str();
    isDone = isLast;
    changed.notify_one();
  }

private:
  void tick() {
    std::unique_lock lock(mutex);
    unsigned seconds = 0;
    while (!changed.wait_for(lock, std::chrono::seconds(1),
                             [this] { return isDone; }))
      errs() << "\r\033[K" << task << " (" << ++seconds << " s)";
    if (seconds > 0)
      errs() << "\r\033[K";
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::string task;
  bool isDone = false;
  std::thread ticker;
};
} // namespace

/// What has gone wrong so far. Standard error has it already.
static std::vector<Annotation> errors;

static void noteError(const SMDiagnostic &diagnostic) {
  errors.push_back(
      Annotation::of(diagnostic, Annotation::Level::Error, "error"));
}

static void reportError(Error error) {
  handleAllErrors(
      std::move(error),
      [](const LocatedError &located) {
        located.log(errs());
        noteError(located.diagnostic);
      },
      [](const ErrorInfoBase &other) {
        WithColor::error(errs(), "stickler") << other.message() << "\n";
        errors.push_back({Annotation::Level::Error, "error", other.message()});
      });
}

/// A program that reads the output must not find a stale one, or none.
static void writeErrors() {
  if (errors.empty() ||
      !is_contained({Format::Json, Format::Github, Format::Sarif},
                    outputFormat))
    return;
  std::string text;
  raw_string_ostream os(text);
  printAnnotations(outputFormat, errors, /*isComplete=*/false, os);
  consumeError(writeFile(outputFile, text, /*onlyIfChanged=*/true));
}

/// The solver's context is unusable after an error, and other threads may run.
static void stopForSolver(StringRef message) {
  static std::mutex mutex;
  mutex.lock();
  reportError(createStringError("the solver failed: " + message));
  writeErrors();
  outs().flush();
  std::_Exit(static_cast<int>(Status::NoAnswer));
}

/// The library that `path` lies in comes first, so that two trees of rules are
/// not compared through one tree's includes.
static std::vector<std::string> findIncludeDirs(StringRef path,
                                                const char *argv0) {
  std::vector<std::string> folders = enclosingLibrary(path);
  append_range(folders, includeDirs);
  append_range(folders, defaultIncludeDirs(path, argv0));
  return folders;
}

static std::unique_ptr<RuleFile>
load(StringRef path, const IntrusiveRefCntPtr<vfs::FileSystem> &files,
     const char *argv0) {
  reportExhaustion(path, static_cast<int>(Status::NoAnswer));
  return RuleFile::load(path, findIncludeDirs(path, argv0), errs(), files,
                        noteError, macros);
}

static Error checkOutputs(ArrayRef<StringRef> read) {
  Error error = checkSparesRules({outputFile, dependencyFile}, read);
  if (error)
    outputFile = "-";
  return error;
}

static Error checkCommandLine() {
  SmallVector<StringRef> read = to_vector_of<StringRef>(words);
  if (!inputs.empty())
    read.push_back(inputs);
  if (Error error = checkOutputs(read))
    return error;
  size_t files = diffCommand && against.empty() ? 2 : 1;
  if (crosscheckCommand && words.size() < 2)
    return createStringError("crosscheck takes RULES.td -- DRIVER [ARGS...]");
  if (inputCount == 0 || inputCount > kMaxCount)
    return createStringError("--count is from 1 to " + Twine(kMaxCount));
  if (!checkCommand && !showCommand && !crosscheckCommand &&
      words.size() != files)
    return createStringError(diffCommand ? "diff takes OLD.td NEW.td, or "
                                           "RULES.td --against GITREF"
                                         : "give one rule file");
  if ((outputFormat == Format::Lit && !examplesCommand) ||
      (outputFormat == Format::Svg && !showCommand) ||
      (is_contained({Format::Github, Format::Sarif}, outputFormat) &&
       !diffCommand && !lintCommand && !proveCommand && !testCommand))
    return createStringError("this command has no such --format");
  if (bound > kMaxBound || timeout == 0 || timeout > kMaxTimeout)
    return createStringError("--bound is at most " + Twine(kMaxBound) +
                             ", and --timeout from 1 to " + Twine(kMaxTimeout));
  return Error::success();
}

static bool hasRuleSet(const RuleFile *file) {
  return file && any_of(file->model().ruleSets,
                        [](const RuleSet &set) { return set.name == ruleSet; });
}

static Result run(const char *argv0) {
  if (Error error = checkCommandLine())
    return error;
  bool hasTwoFiles = diffCommand && against.empty();
  StringRef path = words[hasTwoFiles];
  std::unique_ptr<RuleFile> before, file;
  if (diffCommand) {
    auto files =
        hasTwoFiles ? vfs::getRealFileSystem() : getGitFiles(path, against);
    if (!files)
      return files.takeError();
    if (hasTwoFiles || (*files)->openFileForRead(path)) {
      before = load(words[0], *files, argv0);
      if (!before)
        return Status::NoAnswer;
    }
  }
  // Since a commit, a file may have been deleted as well as added.
  if (hasTwoFiles || !before || sys::fs::exists(path)) {
    file = load(path, vfs::getRealFileSystem(), argv0);
    if (!file)
      return Status::NoAnswer;
  }
  for (const RuleFile *loaded : {before.get(), file.get()})
    if (Error error = loaded ? checkOutputs(loaded->files()) : Error::success())
      return error;
  const RuleFile &latest = file ? *file : *before;
  if (!ruleSet.empty() && !hasRuleSet(file.get()) &&
      !hasRuleSet(before.get())) {
    SmallVector<StringRef> names;
    for (const RuleSet &set : latest.model().ruleSets)
      names.push_back(set.name);
    return createStringError("there is no rule set '" + ruleSet +
                             "'; the file has " + join(names, ", "));
  }

  std::string text;
  raw_string_ostream os(text);
  Result status = [&] {
    Progress progress;
    Invocation invocation{
        latest,
        ArrayRef<std::string>(words).drop_front(),
        ruleSet,
        outputFormat,
        requireProof,
        {bound, timeout, [&](const Twine &task) { progress.update(task); }},
        os};
    return checkCommand   ? runCheck(invocation, explains, inputs)
           : testCommand  ? runTest(invocation)
           : diffCommand  ? runDiff(invocation, before.get(), file.get())
           : lintCommand  ? runLint(invocation)
           : proveCommand ? runProve(invocation)
           : crosscheckCommand
               ? runCrosscheck(invocation, {inputCount, seed, comparesMessages})
           : examplesCommand ? runExamples(invocation, target, tool)
                             : runShow(invocation, shape, dtype,
                                       dtype.getNumOccurrences() > 0);
  }();
  if (!status)
    return status;
  if (!dependencyFile.empty())
    if (Error error = writeFile(
            dependencyFile, dependencyRule(outputFile, latest.files()), false))
      return createFileError(dependencyFile, std::move(error));
  if (Error error = writeFile(outputFile, text, /*onlyIfChanged=*/true))
    return createFileError(outputFile, std::move(error));
  return status;
}

static Result runServer(const char *argv0) {
  lsp::Workspace::Options options{
      {}, macros, [&](StringRef root) { return findIncludeDirs(root, argv0); }};
  for (const std::string &root : roots) {
    if (!sys::fs::is_regular_file(root))
      return createStringError("there is no file '" + root + "'");
    options.roots.push_back(normalized(root));
  }
  return lsp::serve(std::move(options)) ? Status::Well : Status::Finding;
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  constexpr int kNoAnswer = static_cast<int>(Status::NoAnswer);
  cl::SetVersionPrinter(
      [](raw_ostream &os) { os << "stickler " STICKLER_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(argc, argv,
                                   "Answers questions about rules\n", &errs()))
    return kNoAnswer;
  onSolverError(stopForSolver);
  Result status = lspCommand ? runServer(argv[0])
                  : words.empty()
                      ? createStringError("give a command; --help lists them")
                      : run(argv[0]);
  if (!status)
    reportError(status.takeError());
  writeErrors();
  return status ? static_cast<int>(*status) : kNoAnswer;
}
