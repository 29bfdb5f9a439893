//===- CheckerDefs.cpp - Emits the definitions of checkers ----------------===//
//
//   #include ...
//   namespace { struct NsCheckerHelpers { <enum codes, tables, defines> }; }
//   namespace ns {
//   std::optional<Enum> symbolizeEnum(int64_t code) { ... }
//   std::optional<T> function(...) { ... }
//   mlir::LogicalResult checker(<fields>, emitError) {
//     int64_t field = fieldArg;       for each field with a narrower type
//     <rules>
//   }
//   }
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/File.h"
#include "emit/cpp/Views.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static constexpr StringLiteral kIncludes = R"(
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"
)";

/// The types that are sure to have been declared, or nothing if one of them has
/// a type in two namespaces.
static std::optional<Homes> findHomes(ArrayRef<const Checker *> checkers) {
  Homes homes;
  for (const Checker *checker : checkers) {
    std::vector<const NamedType *> types = checker->visibleTypes;
    if (checker->exports.empty()) {
      types.assign(checker->enums.begin(), checker->enums.end());
      for (const Variable *field : checker->ruleSet->schema->fields)
        field->type.forEachLeaf([&](Type leaf) {
          if (leaf.record && leaf.named())
            types.push_back(leaf.record);
        });
    }
    for (const NamedType *type : types)
      if (homes.try_emplace(type, checker->cppNamespace).first->second !=
          checker->cppNamespace)
        return std::nullopt;
  }
  return homes;
}

void stickler::emitCheckerDefs(const Model &model,
                               ArrayRef<const Checker *> checkers,
                               raw_ostream &os) {
  printPreamble(
      model, "Include it once after its declarations, outside any namespace.",
      os);
  printIncludes(kIncludes, checkers, os);
  // Helpers that take different types for one name cannot be shared.
  bool canShare = findHomes(checkers).has_value();
  MapVector<StringRef, std::vector<const Checker *>> groups;
  for (const Checker *checker : checkers)
    groups[canShare ? "" : checker->cppNamespace].push_back(checker);
  for (ArrayRef<const Checker *> group : make_second_range(groups)) {
    Definitions file(model, lower::lowerTargets(group), "helpers",
                     findHomes(group).value_or(Homes()));
    for (const Checker *checker : group) {
      for (const Enum *enumeration : checker->enums)
        file.defineSymbolizer(*enumeration, *checker);
      for (const Export &exported : checker->exports)
        file.defineExport(signatureOf(exported, *checker));
      Signature signature = signatureOf(*checker);
      const std::string &emitError = signature.parameters.back().name;
      if (checker->checksGiven())
        file.defineRules(givenCheckOf(*checker), emitError);
      file.defineRules(signature, emitError);
    }
    file.print(os);
  }
}
