//===- AttrVerifier.cpp - Emits the verify() of attributes and types ------===//
//
//   mlir::LogicalResult ns::Attr::verify(emitError, <parameters>) {
//     int64_t field = fieldArg;       for each parameter with narrower ints
//     int64_t field = <binding>;      for each other field that the rules read
//     <enum codes, defines, rules>
//   }
//
// As for an op, there is no #include and no namespace.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/BoundFields.h"
#include "emit/cpp/File.h"
#include "emit/cpp/Signatures.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static Block defineVerifier(const AttrVerifier &verifier) {
  Names names;
  std::string emitError = names.declareOutermost("emitError");
  // The names by which the body knows the parameters, widened if need be.
  SmallVector<std::string> locals;
  for (const AttrVerifier::Parameter &parameter : verifier.parameters)
    locals.push_back(names.declareOutermost(parameter.name));
  BoundFields fields(*verifier.ruleSet->schema, verifier.bindings, names);

  Signature signature{"mlir::LogicalResult",
                      verifier.qualifiedName() + "::verify",
                      {{kEmitErrorType.str(), emitError, nullptr,
                        !verifier.ruleSet->steps.empty()}},
                      {}};
  for (auto [parameter, local] : zip_equal(verifier.parameters, locals))
    signature.parameters.push_back(
        {parameter.cppType.str(),
         parameter.isNarrow ? names.declareOutermost(local + "_arg") : local});

  BodyWriter writer(std::move(names));
  fields.bindInputs(writer);
  for (auto [parameter, local] : zip_equal(verifier.parameters, locals))
    if (parameter.field)
      writer.bindInput(*parameter.field, local,
                       reprOf(*parameter.field, {"", parameter.isNarrow}));
  Block rules = writer.writeRules(verifier, emitError);

  Block body;
  for (auto [parameter, local, declared] : zip_equal(
           verifier.parameters, locals, drop_begin(signature.parameters))) {
    declared.isUsed = (parameter.field && writer.reads(*parameter.field)) ||
                      fields.mention(local, writer);
    if (declared.isUsed && parameter.isNarrow)
      declareField(*parameter.field, local, "", {declared.name, true}, body);
  }
  body.append(fields.declare(writer));
  body.addGap();
  body.append(std::move(rules));

  Block definition;
  definition.addDefinition(signature.code(), std::move(body));
  return definition;
}

void stickler::emitAttrVerifiers(const Model &model,
                                 ArrayRef<const AttrVerifier *> verifiers,
                                 raw_ostream &os) {
  printPreamble(model,
                "Include it once after the classes, in their namespace or "
                "outside any.",
                os);
  for (const AttrVerifier *verifier : verifiers)
    printInNamespace("", defineVerifier(*verifier), os);
}
