//===- stickler-tblgen.cpp - Generates code and docs from rule files ------===//
//
// This drives TableGen's parser itself. `TableGenMain` writes its output in
// place, and does not escape the spaces in a dependency file.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "lower/Passes.h"
#include "model/RuleFile.h"
#include "support/OutputFile.h"
#include "tools/Exhaustion.h"
#include "tools/Library.h"
#include "tools/Vendor.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/WithColor.h"

#include <filesystem>

using namespace llvm;
using namespace stickler;

namespace {
enum class Action : uint8_t {
  None,
  OpVerifier,
  AttrVerifier,
  CheckerDecls,
  CheckerDefs,
  Formulas,
  Python,
  Docs
};
} // namespace

static cl::OptionCategory category("Generator options");

static cl::opt<std::string> inputFile(cl::Positional, cl::desc("<rule file>"),
                                      cl::init("-"), cl::cat(category));

static cl::opt<Action> action(
    cl::desc("Action:"), cl::init(Action::None), cl::cat(category),
    cl::values(
        clEnumValN(Action::OpVerifier, "gen-op-verifier",
                   "Define verify() for each OpVerifier"),
        clEnumValN(Action::AttrVerifier, "gen-attr-verifier",
                   "Define verify() for each AttrVerifier and TypeVerifier"),
        clEnumValN(Action::CheckerDecls, "gen-checker-decls",
                   "Declare each Checker, with its enums and exports"),
        clEnumValN(Action::CheckerDefs, "gen-checker-defs",
                   "Define each Checker, with its enums and exports"),
        clEnumValN(Action::Formulas, "gen-formulas",
                   "Define the affine and arith forms of each ExportFormula"),
        clEnumValN(Action::Python, "gen-python",
                   "Write a module with each PythonChecker"),
        clEnumValN(Action::Docs, "gen-docs",
                   "Describe each rule set in Markdown")));

static cl::opt<bool> dumpIr(
    "dump-ir", cl::cat(category),
    cl::desc("Print the lowered form of the action's targets, or of all"));

static cl::opt<std::string>
    targetName("target", cl::value_desc("name"), cl::cat(category),
               cl::desc("Emit only the target with this record or C++ name"));

static cl::list<std::string>
    includeDirs("I", cl::Prefix, cl::value_desc("directory"), cl::cat(category),
                cl::desc("Look for included files here"));

static cl::list<std::string> macros("D", cl::Prefix, cl::value_desc("macro"),
                                    cl::cat(category),
                                    cl::desc("Define this macro for #ifdef"));

static cl::opt<std::string> outputFile("o", cl::value_desc("file"),
                                       cl::init("-"), cl::cat(category),
                                       cl::desc("Write the output here"));

static cl::opt<std::string>
    dependencyFile("d", cl::value_desc("file"), cl::cat(category),
                   cl::desc("Write the files that were read as a Make rule"));

static cl::opt<bool>
    writeIfChanged("write-if-changed", cl::cat(category),
                   cl::desc("Leave an output that is up to date untouched"));

static cl::opt<std::string>
    vendorRoot("vendor", cl::value_desc("root"), cl::cat(category),
               cl::desc("In place of an action: write each target to its path "
                        "under this folder"));

static cl::opt<bool> checkOnly(
    "check", cl::cat(category),
    cl::desc("With --vendor: write nothing; show the diff and exit with 1"));

static Error noSuch(StringRef kind, ArrayRef<std::string> known) {
  if (known.empty())
    return createStringError("'" + inputFile + "' has no " + kind);
  return createStringError("'" + inputFile + "' has no " + kind + " named '" +
                           targetName + "'; it has " + join(known, ", "));
}

/// The targets that the command line asks for, of which there is at least one.
template <typename T>
static Expected<std::vector<const T *>> select(const std::vector<T> &targets,
                                               StringRef kind) {
  std::vector<const T *> selected;
  SmallVector<std::string> known;
  for (const T &target : targets) {
    if (targetName.empty() || target.isCalled(targetName))
      selected.push_back(&target);
    known.push_back(target.name.empty() ? target.qualifiedName()
                                        : target.name.str());
  }
  if (selected.empty())
    return noSuch(kind, known);
  if (!targetName.empty() && selected.size() > 1)
    return createStringError("more than one " + kind + " is named '" +
                             targetName + "'; give the qualified C++ name");
  return selected;
}

/// For the docs, `--target` names a rule set or a target that has one.
static Expected<std::vector<const RuleSet *>>
selectRuleSets(const Model &model) {
  std::vector<const RuleSet *> selected;
  SmallVector<std::string> known;
  for (const RuleSet &set : model.ruleSets) {
    auto isItsTarget = [&](const Target &target) {
      return target.ruleSet == &set && target.isCalled(targetName);
    };
    if (targetName.empty() || set.name == targetName ||
        any_of(model.opVerifiers, isItsTarget) ||
        any_of(model.attrVerifiers, isItsTarget) ||
        any_of(model.checkers, isItsTarget) ||
        any_of(model.pythonCheckers, isItsTarget))
      selected.push_back(&set);
    known.emplace_back(set.name);
  }
  if (selected.empty())
    return noSuch("RuleSet", known);
  return selected;
}

static Error dumpAll(const Model &model, raw_ostream &os) {
  std::vector<lower::Request> requests;
  SmallVector<std::string> known;
  auto add = [&](const auto &targets) {
    for (const auto &target : targets) {
      if (targetName.empty() || target.isCalled(targetName))
        requests.emplace_back(&target);
      known.push_back(target.qualifiedName());
    }
  };
  add(model.opVerifiers);
  add(model.attrVerifiers);
  add(model.checkers);
  add(model.pythonCheckers);
  if (requests.empty())
    return noSuch("target", known);
  lower::dump(lower::lowerRequests(requests), os);
  return Error::success();
}

static Error generate(const Model &model, raw_ostream &os) {
  auto run = [&](auto emit, auto selected) -> Error {
    if (!selected)
      return selected.takeError();
    emit(model, *selected, os);
    return Error::success();
  };
  auto runOrDump = [&](auto emit, auto selected) -> Error {
    if (!dumpIr || !selected)
      return run(emit, std::move(selected));
    lower::dump(lower::lowerTargets(ArrayRef(*selected)), os);
    return Error::success();
  };
  switch (action.getValue()) {
  case Action::OpVerifier:
    return runOrDump(emitOpVerifiers, select(model.opVerifiers, "OpVerifier"));
  case Action::AttrVerifier:
    return runOrDump(emitAttrVerifiers, select(model.attrVerifiers,
                                               "AttrVerifier or TypeVerifier"));
  case Action::CheckerDecls:
    return run(emitCheckerDecls, select(model.checkers, "Checker"));
  case Action::CheckerDefs:
    return runOrDump(emitCheckerDefs, select(model.checkers, "Checker"));
  case Action::Formulas: {
    std::vector<Checker> checkers = model.checkers;
    erase_if(checkers,
             [](const Checker &checker) { return !checker.hasFormulas(); });
    return run(emitFormulas, select(checkers, "Checker with an ExportFormula"));
  }
  case Action::Python:
    return runOrDump(emitPython, select(model.pythonCheckers, "PythonChecker"));
  case Action::Docs:
    return run(emitDocs, selectRuleSets(model));
  case Action::None:
    break;
  }
  return dumpAll(model, os);
}

static Error checkCommandLine() {
  if (vendorRoot.getNumOccurrences()) {
    if (action.getNumOccurrences() || targetName.getNumOccurrences() ||
        outputFile.getNumOccurrences() || dependencyFile.getNumOccurrences() ||
        dumpIr)
      return createStringError("--vendor writes every target to its own path, "
                               "so it takes no action, --target, -o or -d");
    return Error::success();
  }
  if (checkOnly)
    return createStringError("--check needs --vendor");
  if (dumpIr &&
      is_contained({Action::CheckerDecls, Action::Formulas, Action::Docs},
                   action.getValue()))
    return createStringError(
        "this action has no lowered form for --dump-ir to print");
  if (action.getNumOccurrences() > 1 || (action == Action::None && !dumpIr))
    return createStringError("give one action, such as --gen-op-verifier; "
                             "--help lists them");
  if (!dependencyFile.empty() && outputFile == "-")
    return createStringError("-d needs -o");
  auto resolved = [](const std::string &path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(
        std::filesystem::absolute(path, ignored), ignored);
  };
  if (!dependencyFile.empty() && !resolved(outputFile).empty() &&
      resolved(dependencyFile) == resolved(outputFile))
    return createStringError("-d and -o name the same file");
  return Error::success();
}

static Error save(StringRef path, StringRef contents, bool onlyIfChanged) {
  if (Error error = writeFile(path, contents, onlyIfChanged))
    return createStringError("cannot write '" + path +
                             "': " + toString(std::move(error)));
  return Error::success();
}

static Error generateAndSave(const RuleFile &file) {
  if (vendorRoot.getNumOccurrences())
    return (checkOnly ? checkVendored : vendor)(file.model(), vendorRoot,
                                                outs());
  if (Error error =
          checkSparesRules({outputFile, dependencyFile}, file.files()))
    return error;
  std::string text;
  raw_string_ostream os(text);
  if (Error error = generate(file.model(), os))
    return error;
  if (!dependencyFile.empty())
    if (Error error = save(dependencyFile,
                           dependencyRule(outputFile, file.files()), false))
      return error;
  return save(outputFile, text, writeIfChanged);
}

/// Returns the exit code for `error`, which it prints.
static int report(Error error) {
  if (!error)
    return 0;
  WithColor::error(errs(), "stickler-tblgen")
      << toString(std::move(error)) << "\n";
  return 1;
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter(
      [](raw_ostream &os) { os << "stickler-tblgen " STICKLER_VERSION "\n"; });
  cl::ParseCommandLineOptions(argc, argv,
                              "Generates code and docs from a rule file\n");
  if (Error error = checkCommandLine())
    return report(std::move(error));
  std::vector<std::string> folders(includeDirs.begin(), includeDirs.end());
  append_range(folders, defaultIncludeDirs(inputFile, argv[0]));
  reportExhaustion(inputFile, /*status=*/1);
  std::unique_ptr<RuleFile> file = RuleFile::load(
      inputFile, folders, errs(), vfs::getRealFileSystem(),
      [](const SMDiagnostic &) {}, macros);
  return file ? report(generateAndSave(*file)) : 1;
}
