//===- CheckerDefs.cpp - Emits the definitions of checkers ----------------===//
//
//   #include ...
//   namespace ns {
//   std::optional<Enum> symbolizeEnum(int64_t code) { <switch> }
//   std::optional<T> function(...) { <defines, body> }
//   mlir::LogicalResult checker(<fields>, emitError) {
//     int64_t field = fieldArg;       for each field with a narrower type
//     <enum codes, defines, rules>
//   }
//   }
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/BodyWriter.h"
#include "emit/cpp/File.h"
#include "emit/cpp/Signatures.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static constexpr StringLiteral kIncludes = R"(
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"
)";

static void defineSymbolizer(const Enum &enumeration, Block &block) {
  Signature signature = symbolizerOf(enumeration);
  Block cases, body;
  for (const EnumCase &enumCase : enumeration.cases) {
    Block result;
    result.addReturn(enumeration.name + "::" + enumCase.name);
    cases.addCase(intLiteral(enumCase.code).code, std::move(result));
  }
  body.addSwitch(signature.parameters.front().name, std::move(cases));
  body.addReturn("std::nullopt");
  block.addDefinition(signature.code(), std::move(body));
}

static void defineExport(const Export &exported, const Checker &checker,
                         Block &block) {
  Signature signature = signatureOf(exported, checker);
  BodyWriter writer(signature.names);
  StringRef out;
  for (const Signature::Parameter &parameter : signature.parameters)
    if (parameter.input)
      writer.bindInput(*parameter.input, parameter.name);
    else
      out = parameter.name;
  Block body = writer.writeExport(exported, checker, out);
  for (Signature::Parameter &parameter : signature.parameters)
    parameter.isUsed = !parameter.input || writer.reads(*parameter.input);
  block.addDefinition(signature.code(), std::move(body));
}

static void defineChecker(const Checker &checker, Block &block) {
  Signature signature = signatureOf(checker);
  Signature::Parameter &emitError = signature.parameters.back();
  auto fields = MutableArrayRef(signature.parameters).drop_back();

  // Rules compute in 64 bits, so a narrower field is widened into a local that
  // takes over its name.
  SmallVector<std::string> locals;
  for (Signature::Parameter &field : fields) {
    locals.push_back(field.name);
    if (field.input->type.leaf == Type::Leaf::Int &&
        field.type != Types().view(field.input->type))
      field.name = signature.names.declareOutermost(field.name + "_arg");
  }

  BodyWriter writer(signature.names);
  for (auto [field, local] : zip_equal(fields, locals))
    writer.bindInput(*field.input, local,
                     local != field.name && field.input->type.isList()
                         ? Repr::Vector
                         : Repr::Plain);
  Block rules = writer.writeRules(checker, emitError.name);

  Block body;
  for (auto [field, local] : zip_equal(fields, locals)) {
    field.isUsed = writer.reads(*field.input);
    if (!field.isUsed || local == field.name)
      continue;
    body.declare(field.input->type.isList()
                     ? Code::assignment("auto " + local + " =",
                                        call("llvm::to_vector_of<int64_t>",
                                             variable(field.name))
                                            .code)
                     : Code::assignment("int64_t " + local + " =", field.name));
  }
  emitError.isUsed = !checker.ruleSet->steps.empty();
  body.addGap();
  body.append(std::move(rules));
  block.addDefinition(signature.code(), std::move(body));
}

void stickler::emitCheckerDefs(const Model &model,
                               ArrayRef<const Checker *> checkers,
                               raw_ostream &os) {
  printPreamble(
      model, "Include it once after its declarations, outside any namespace.",
      os);
  os << kIncludes;
  for (const Checker *checker : checkers) {
    Block block;
    for (const Enum *enumeration : checker->enums) {
      defineSymbolizer(*enumeration, block);
      block.addGap();
    }
    for (const Export &exported : checker->exports) {
      defineExport(exported, *checker, block);
      block.addGap();
    }
    defineChecker(*checker, block);
    printInNamespace(checker->cppNamespace, block, os);
  }
}
