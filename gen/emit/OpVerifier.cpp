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
#include "emit/cpp/BodyWriter.h"
#include "emit/cpp/File.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

/// `owner` names the local that keeps text alive, if the binding needs one.
static void declareField(const Variable &field, StringRef name, StringRef owner,
                         const OpVerifier::Binding &binding, Block &body) {
  CppExpr value{Twine(binding.expression)};
  if (!owner.empty()) {
    body.declare(Code::assignment("auto " + owner + " =", value.code));
    value = variable(owner);
  }
  std::string type = Types().view(field.type);
  if (binding.copy && field.type.isList()) {
    type = "auto";
    value =
        call("llvm::to_vector_of<" + Types().owner(field.type.element()) + ">",
             value);
  }
  body.declare(Code::assignment(declarator(type, name) + " =", value.code));
}

static Block defineVerifier(const OpVerifier &verifier) {
  ArrayRef<const Variable *> fields = verifier.ruleSet->schema->fields;
  Names names;
  names.reserve("emitOpError");
  for (const OpVerifier::Binding &binding : verifier.bindings)
    names.reserve(binding.expression);
  SmallVector<std::string> locals;
  for (const Variable *field : fields)
    locals.push_back(names.declareOutermost(field->name));

  SmallVector<std::string> owners;
  for (auto [field, binding] : zip_equal(fields, verifier.bindings))
    owners.push_back(binding.copy && field->type.leaf == Type::Leaf::Str
                         ? names.declareOutermost(field->name + "_text")
                         : "");

  BodyWriter writer(std::move(names));
  for (auto [field, local, binding] :
       zip_equal(fields, locals, verifier.bindings))
    writer.bindInput(*field, local,
                     binding.copy && field->type.isList() ? Repr::Vector
                                                          : Repr::Plain);
  Block rules = writer.writeRules(verifier, "emitOpError");

  Block body;
  for (auto [field, local, owner, binding] :
       zip_equal(fields, locals, owners, verifier.bindings))
    if (writer.reads(*field))
      declareField(*field, local, owner, binding, body);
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
