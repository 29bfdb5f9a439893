//===- stickler-run.cpp - Runs a kernel on the CPU ------------------------===//

#include "Compare.h"
#include "Families.h"
#include "Lowering.h"
#include "Outputs.h"
#include "Program.h"
#include "SourceLines.h"
#include "support/InputText.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

#include <cmath>
#include <csignal>

using namespace mlir;
using namespace stickler::run;
namespace cl = llvm::cl;

namespace {

constexpr StringLiteral toolName = "stickler-run";

enum ExitCode { Success = 0, Mismatch = 1, Trouble = 2 };

cl::OptionCategory category("Options");
cl::list<std::string> positionals(cl::Positional, cl::desc("FILE ARG..."),
                                  cl::cat(category));
// A negative number looks like an unknown option, and lands here.
cl::list<std::string> dashed(cl::Sink, cl::ReallyHidden);
cl::opt<std::string> entryName("entry", cl::value_desc("name"),
                               cl::desc("The function to run"),
                               cl::cat(category));
cl::list<int64_t> gridOption(
    "grid", cl::CommaSeparated, cl::value_desc("x,y,..."),
    cl::desc("Cores per axis (default: the function's grid attribute, or 1)"),
    cl::cat(category));
cl::opt<std::string> outDir("out-dir", cl::value_desc("dir"),
                            cl::desc("Write the final buffers as dir/argN.npy, "
                                     "and the results as dir/resultN.npy"),
                            cl::cat(category));
cl::opt<bool> compareMode(
    "compare",
    cl::desc("Check the physicalized kernel against the logical one"),
    cl::cat(category));

cl::OptionCategory compareCategory("Options for --compare");
cl::opt<uint64_t> seed("seed",
                       cl::desc("Seeds the generated buffers (default 0)"),
                       cl::cat(compareCategory));
cl::opt<double> absoluteTolerance(
    "atol",
    cl::desc("Absolute tolerance (default: fp8 0.25, bf16 5e-2, f16 1e-2, "
             "f32 1e-4, f64 1e-9)"),
    cl::cat(compareCategory));
cl::opt<double>
    relativeTolerance("rtol", cl::desc("Relative tolerance (same defaults)"),
                      cl::cat(compareCategory));
cl::opt<std::string> physicalFile(
    "physical", cl::value_desc("file"),
    cl::desc("Take the physical kernel from this file, not from the pass"),
    cl::cat(compareCategory));

} // namespace

static LogicalResult fail(const Twine &message) {
  llvm::WithColor::error(llvm::errs(), toolName) << message << "\n";
  return failure();
}

/// The file and the kernel's arguments, in the order of the command line.
static FailureOr<std::vector<std::string>> getWords() {
  std::map<unsigned, std::string> words;
  for (auto [index, word] : llvm::enumerate(positionals))
    words[positionals.getPosition(index)] = word;
  for (auto [index, word] : llvm::enumerate(dashed)) {
    if (double value; StringRef(word).getAsDouble(value))
      return fail("unknown option '" + word + "'; see --help");
    words[dashed.getPosition(index)] = word;
  }
  if (words.empty())
    return fail("no kernel file is given; see --help");
  auto values = llvm::make_second_range(words);
  return std::vector<std::string>(values.begin(), values.end());
}

static LogicalResult checkOptions() {
  if (llvm::any_of(gridOption, [](int64_t extent) { return extent < 1; }))
    return fail("--grid takes positive integers");
  if (outDir.getNumOccurrences() && outDir.empty())
    return fail("--out-dir needs the name of a folder");
  for (double tolerance :
       {absoluteTolerance.getValue(), relativeTolerance.getValue()})
    if (std::isnan(tolerance) || tolerance < 0)
      return fail("--atol and --rtol take numbers that are not negative");
  for (cl::Option *option : std::initializer_list<cl::Option *>{
           &seed, &absoluteTolerance, &relativeTolerance, &physicalFile})
    if (option->getNumOccurrences() && !compareMode)
      return fail("--" + option->ArgStr + " needs --compare");
  return success();
}

static FailureOr<Kernel> readKernel(MLIRContext &context,
                                    llvm::SourceMgr &sources, StringRef path) {
  auto text = stickler::decodeText(llvm::MemoryBuffer::getFileOrSTDIN(path));
  if (!text)
    return fail("cannot open input file '" + path +
                "': " + text.getError().message());
  // The parser reads the first buffer of the manager that it is given.
  llvm::SourceMgr single;
  single.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(**text), SMLoc());
  ScopedDiagnosticHandler atSource(
      &context, [buffer = (*text)->getMemBufferRef()](Diagnostic &diagnostic) {
        return stickler::reportAtSourceLine(diagnostic, buffer);
      });
  sources.AddNewSourceBuffer(std::move(*text), SMLoc());
  OwningOpRef<ModuleOp> file = parseSourceFile<ModuleOp>(single, &context);
  if (!file)
    return failure();
  return Kernel::extract(*file, entryName);
}

static LogicalResult runPlain(const Kernel &kernel, const Grid &grid,
                              Arguments &arguments) {
  FailureOr<Program> program = Program::compile(kernel);
  if (failed(program))
    return failure();
  FailureOr<Results> results = program->run(grid, arguments);
  if (failed(results) || outDir.empty())
    return results;
  SmallVector<Output> outputs;
  for (auto [number, argument] : llvm::enumerate(arguments))
    if (argument.isBuffer())
      outputs.push_back({"arg" + std::to_string(number), &argument.array});
  for (const auto &[number, array] : *results)
    outputs.push_back({"result" + std::to_string(number), &array});
  return writeOutputs(kernel.getModule().getContext(), outDir, outputs);
}

static CompareOptions getCompareOptions(const Grid &grid) {
  CompareOptions options{grid, seed, {}, outDir};
  if (absoluteTolerance.getNumOccurrences())
    options.tolerance.absolute = absoluteTolerance;
  if (relativeTolerance.getNumOccurrences())
    options.tolerance.relative = relativeTolerance;
  return options;
}

/// LLVM would exit with the status of a mismatch if the report is lost.
static LogicalResult flushReport() {
  llvm::outs().flush();
  std::error_code error = llvm::outs().error();
  llvm::outs().clear_error();
  return error ? fail("cannot write the report: " + error.message())
               : success();
}

static ExitCode execute(MLIRContext &context, llvm::SourceMgr &sources,
                        ArrayRef<std::string> words) {
  FailureOr<Kernel> source = readKernel(context, sources, words.front());
  if (failed(source))
    return Trouble;
  FailureOr<Grid> grid = source->chooseGrid(gridOption);
  if (failed(grid))
    return Trouble;
  FailureOr<Kernel> logical = source->toLogical();
  if (failed(logical) || failed(checkSupported(*logical)))
    return Trouble;
  FailureOr<Arguments> arguments =
      parseArguments(*logical, words.drop_front(), compareMode);
  if (failed(arguments))
    return Trouble;
  if (!compareMode)
    return succeeded(runPlain(*logical, *grid, *arguments)) ? Success : Trouble;

  FailureOr<Kernel> physical = physicalFile.getNumOccurrences()
                                   ? readKernel(context, sources, physicalFile)
                                   : source->toPhysical();
  if (succeeded(physical) && physicalFile.getNumOccurrences())
    physical = physical->toLogical();
  if (failed(physical))
    return Trouble;
  FailureOr<Verdict> verdict =
      compare(*logical, *physical, std::move(*arguments),
              getCompareOptions(*grid), llvm::outs());
  if (failed(flushReport()) || failed(verdict))
    return Trouble;
  return *verdict == Verdict::Same ? Success : Mismatch;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  // A write past the limit on file sizes then fails like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  cl::HideUnrelatedOptions({&category, &compareCategory});
  cl::SetVersionPrinter(
      [](raw_ostream &os) { os << toolName << " " STICKLER_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(argc, argv, "Runs a kernel on the CPU\n",
                                   &llvm::errs()))
    return Trouble;
  FailureOr<std::vector<std::string>> words = getWords();
  if (failed(words) || failed(checkOptions()))
    return Trouble;

  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  stickler::registerFamilies(registry);
  registerAllPasses();

  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler located(sources, &context);
  ScopedDiagnosticHandler unlocated(&context, [](Diagnostic &diagnostic) {
    if (!isa<UnknownLoc>(diagnostic.getLocation()))
      return failure();
    bool isError = diagnostic.getSeverity() == DiagnosticSeverity::Error;
    (isError ? llvm::WithColor::error(llvm::errs(), toolName)
             : llvm::WithColor::note(llvm::errs(), toolName))
        << diagnostic << "\n";
    return success();
  });
  return execute(context, sources, *words);
}
