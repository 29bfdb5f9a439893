//===- stickler-opt.cpp - Parses, verifies and transforms IR --------------===//

#include "Families.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/CommandLine.h"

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
  return asMainReturnCode(MlirOptMain(argc, argv, input, output, registry));
}
