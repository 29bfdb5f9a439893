//===- OpVerifier.cpp - Emits the verify() of ops -------------------------===//
//
//   mlir::LogicalResult ns::Op::verify() {
//     int64_t field = <binding>;      for each field that the rules read
//     <enum codes, defines, rules>
//   }
//
// There is no #include and no namespace, so the output can stand inside a
// namespace of a file that belongs to someone else.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/BoundFields.h"
#include "emit/cpp/File.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static Block defineVerifier(const OpVerifier &verifier) {
  Names names;
  names.reserve("emitOpError");
  BoundFields fields(*verifier.ruleSet->schema, verifier.bindings, names);
  BodyWriter writer(std::move(names));
  fields.bindInputs(writer);
  Block rules = writer.writeRules(verifier, "emitOpError");

  Block body = fields.declare(writer);
  body.addGap();
  body.append(std::move(rules));

  Block definition;
  definition.addDefinition("mlir::LogicalResult " + verifier.qualifiedName() +
                               "::verify()",
                           std::move(body));
  return definition;
}

void stickler::emitOpVerifiers(const Model &model,
                               ArrayRef<const OpVerifier *> verifiers,
                               raw_ostream &os) {
  printPreamble(model,
                "Include it once after the op's class, in the op's namespace "
                "or outside any.",
                os);
  for (const OpVerifier *verifier : verifiers)
    printInNamespace("", defineVerifier(*verifier), os);
}
