//===- stickler-opt.cpp - Parses, verifies and transforms IR --------------===//

#include "CheckRules.h"
#include "Families.h"
#include "SourceLines.h"
#include "TritonOps.h"
#include "support/InputText.h"
#include "support/OutputFile.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Process.h"

using namespace mlir;
namespace cl = llvm::cl;

/// Those of `mlir-opt` that `--help` shows.
static constexpr StringLiteral kUsualOptions[] = {"o",
                                                  "split-input-file",
                                                  "verify-diagnostics",
                                                  "pass-pipeline",
                                                  "version",
                                                  "mlir-print-ir-after-all",
                                                  "mlir-print-debuginfo",
                                                  "help"};

static llvm::DenseSet<cl::Option *> registeredOptions() {
  return {llvm::from_range,
          llvm::make_second_range(cl::getRegisteredOptions())};
}

namespace {
/// Installs `reportAtSourceLine` once the input turns out to be Triton's.
struct AtSourceLines : DialectExtension<AtSourceLines, triton::TritonDialect> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AtSourceLines)

  explicit AtSourceLines(llvm::MemoryBufferRef text) : text(text) {}

  void apply(MLIRContext *context, triton::TritonDialect *) const override {
    context->getDiagEngine().registerHandler(
        [text = text](Diagnostic &diagnostic) {
          return stickler::reportAtSourceLine(diagnostic, text);
        });
  }

  llvm::MemoryBufferRef text;
};
} // namespace

static LogicalResult fail(const Twine &message) {
  llvm::errs() << message << "\n";
  return failure();
}

/// `MlirOptMain` on named files would empty the output before it runs, and
/// remove it after a mistake.
static LogicalResult run(StringRef input, StringRef output,
                         DialectRegistry &registry,
                         const MlirOptMainConfig &config) {
  if (input == "-" && llvm::sys::Process::StandardInIsUserInput())
    llvm::errs() << "(reading from the terminal; Ctrl-D ends the input)\n";
  auto text = stickler::decodeText(llvm::MemoryBuffer::getFileOrSTDIN(input));
  if (!text)
    return fail("cannot open input file '" + input +
                "': " + text.getError().message());
  // The driver makes the context, and the last handler is asked first.
  registry.addExtension(TypeID::get<AtSourceLines>(),
                        std::make_unique<AtSourceLines>(**text));
  if (output == "-")
    return MlirOptMain(llvm::outs(), std::move(*text), registry, config);
  if (llvm::sys::fs::exists(output) && !llvm::sys::fs::can_write(output))
    return fail("cannot write '" + output + "': it is read-only");

  std::string result;
  llvm::raw_string_ostream os(result);
  if (failed(MlirOptMain(os, std::move(*text), registry, config)))
    return failure();
  if (llvm::Error error =
          stickler::writeFile(output, result, /*onlyIfChanged=*/false))
    return fail("cannot write '" + output + "': " + toString(std::move(error)));
  return success();
}

int main(int argc, char **argv) {
  // `--help` lists every pass that is registered.
  bool asksHelp = llvm::any_of(ArrayRef(argv, argc), [](StringRef word) {
    return word.starts_with("-") &&
           llvm::is_contained({"h", "help", "help-list"}, word.ltrim('-'));
  });
  DialectRegistry registry;
  if (!asksHelp) {
    registerAllDialects(registry);
    registerAllExtensions(registry);
    registerAllPasses();
  }
  llvm::DenseSet<cl::Option *> foreign = registeredOptions();
  stickler::registerFamilies(registry);
  cl::opt<std::string> rules("check-rules", cl::value_desc("rule file"),
                             cl::desc("Before any pass, apply these rules to "
                                      "every op that they are about"));
  cl::list<std::string> includeDirs(
      "I", cl::Prefix, cl::value_desc("directory"),
      cl::desc("Look here for the files that --check-rules includes"));
  llvm::DenseSet<cl::Option *> withOwn = registeredOptions();

  std::string overview = registerCLIOptions(
      "Stickler's optimizer driver. It also has all the dialects, passes and "
      "options\nof mlir-opt, which --help-hidden lists.",
      registry);
  // The list of passes has no name.
  for (cl::Option *option : registeredOptions())
    if ((foreign.contains(option) || !withOwn.contains(option)) &&
        option->hasArgStr() && option->getOptionHiddenFlag() == cl::NotHidden &&
        !llvm::is_contained(kUsualOptions, option->ArgStr))
      option->setHiddenFlag(cl::Hidden);
  cl::SetVersionPrinter(
      [](raw_ostream &os) { os << "stickler-opt " STICKLER_VERSION "\n"; });

  auto [input, output] = parseCLIOptions(argc, argv, overview);
  auto config = MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return asMainReturnCode(MlirOptMain(argc, argv, input, output, registry));
  llvm::InitLLVM init(argc, argv);
  if (rules.getNumOccurrences() > 0) {
    auto makeCheck = stickler::loadRuleCheck(rules, includeDirs, argv[0]);
    if (failed(makeCheck))
      return EXIT_FAILURE;
    config.setPassPipelineSetupFn(
        [given = config, make = *makeCheck](PassManager &manager) {
          manager.addPass(make());
          return given.setupPassPipeline(manager);
        });
  }
  return asMainReturnCode(run(input, output, registry, config));
}
