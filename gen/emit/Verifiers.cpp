//===- Verifiers.cpp - Emits the verify() of ops, attributes and types ----===//
//
//   namespace { struct NsClassRules { <enum codes, tables, defines> }; }
//   mlir::LogicalResult ns::Class::verify(<emitError, parameters>) {
//     int64_t field = fieldArg;       for each parameter with narrower ints
//     int64_t field = <binding>;      before the first rule that reads it
//     <rules>
//   }
//
// There is no #include and no named namespace, so the output can stand inside a
// namespace of a file that belongs to someone else.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/File.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static Signature verifyOf(const Target &target) {
  return {"mlir::LogicalResult", target.qualifiedName() + "::verify"};
}

void stickler::emitOpVerifiers(const Model &model,
                               ArrayRef<const OpVerifier *> verifiers,
                               raw_ostream &os) {
  printPreamble(model,
                "Include it once after the op's class, in the op's namespace "
                "or outside any.",
                os);
  Definitions file(model, lower::lowerTargets(verifiers), "rules");
  for (const OpVerifier *verifier : verifiers)
    file.defineRules(verifyOf(*verifier), verifier->reporter,
                     verifier->bindings);
  file.print(os);
}

void stickler::emitAttrVerifiers(const Model &model,
                                 ArrayRef<const AttrVerifier *> verifiers,
                                 raw_ostream &os) {
  printPreamble(model,
                "Include it once after the classes, in their namespace or "
                "outside any.",
                os);
  Definitions file(model, lower::lowerTargets(verifiers), "rules");
  for (const AttrVerifier *verifier : verifiers) {
    Signature signature = verifyOf(*verifier);
    signature.add(kEmitErrorType, "emitError");
    for (const AttrVerifier::Parameter &parameter : verifier->parameters)
      signature.add(parameter.cppType, parameter.name, parameter.field)
          .isNarrow = parameter.isNarrow;
    file.defineRules(signature, "emitError", verifier->bindings);
  }
  file.print(os);
}
