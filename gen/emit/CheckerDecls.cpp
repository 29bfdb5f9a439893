//===- CheckerDecls.cpp - Emits the declarations of checkers --------------===//
//
//   #include ...
//   namespace ns {
//   enum class Enum : int64_t { ... };                   for each enum
//   std::optional<Enum> symbolizeEnum(int64_t code);
//   struct Record { ... };                               for each record
//   std::optional<T> function(...);                      for each export
//   mlir::LogicalResult checker(<fields>, emitError);
//   class View { ... };
//   }
//
// Editing a rule recompiles no caller, unless it changes which methods of a
// view can fail.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/File.h"
#include "emit/cpp/Views.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static constexpr StringLiteral kIncludes = R"(
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
)";

static void declareEnum(const Enum &enumeration, Block &block) {
  std::vector<Code> cases;
  cases.reserve(enumeration.cases.size());
  for (const EnumCase &enumCase : enumeration.cases)
    cases.emplace_back(enumCase.name + " = " +
                       intLiteral(enumCase.code).code.flat());
  block.addComment(enumeration.doc);
  block.addEnum("enum class " + enumeration.name + " : int64_t", cases);
  block.addGap();
  block.addComment("The case that has this code, if there is one.");
  block.declare(symbolizerOf(enumeration).code());
  block.addGap();
}

static void declareChecker(const Checker &checker, Block &block) {
  for (const Enum *enumeration : checker.enums)
    declareEnum(*enumeration, block);
  for (const RecordType *record : checker.records)
    Types(checker.visibleTypes).define(*record, record->name, block);
  for (const Export &exported : checker.exports) {
    const Function &function = *exported.function;
    block.addComment(function.doc);
    block.addComment(
        function.result.isList()
            ? "Replaces the contents of the last argument, or returns false if "
              "the result is undefined."
            : "Returns nothing if the result is undefined.");
    block.declare(signatureOf(exported, checker).code());
    block.addGap();
  }
  block.addComment("Checks the " + checker.ruleSet->name +
                   " rules in order, and reports the first that fails.");
  block.declare(signatureOf(checker).code());
  if (!checker.view.empty())
    defineView(checker, block);
}

void stickler::emitCheckerDecls(const Model &model,
                                ArrayRef<const Checker *> checkers,
                                raw_ostream &os) {
  printPreamble(model, "Include it from a header, outside any namespace.", os);
  printIncludes(kIncludes, checkers, os);
  Sections code;
  for (const Checker *checker : checkers)
    declareChecker(*checker, code.in(checker->cppNamespace));
  code.print(os);
}
