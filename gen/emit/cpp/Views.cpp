//===- Views.cpp - The class of verified inputs ---------------------------===//

#include "emit/cpp/Views.h"

#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static constexpr StringLiteral kGivenCheck = "verifyGiven";

Signature cpp::givenCheckOf(const Checker &checker) {
  Signature signature = signatureOf(checker);
  signature.name = (checker.view + "::" + kGivenCheck).str();
  return signature;
}

namespace {
class ViewWriter {
public:
  explicit ViewWriter(const Checker &checker);

  Block write();

private:
  void writeFactory();
  void writeMethod(const Export &exported, bool isTotal);
  void addMethod(const Signature &signature, bool isStatic, Block body);

  const Checker &checker;
  Types types;
  Names names{toCppName};
  /// The data member of each field that is not opaque.
  MapVector<const Variable *, std::string> stored;
  Block members;
};
} // namespace

ViewWriter::ViewWriter(const Checker &checker)
    : checker(checker), types(checker.visibleTypes) {
  names.reserve((checker.view + " verify " + kGivenCheck).str());
  for (const NamedType *type : checker.visibleTypes)
    names.reserve(type->name);
  for (const Export &exported : checker.exports)
    names.reserve(exported.cppName);
  for (const Variable *field : checker.ruleSet->schema->fields)
    if (field->type.leaf != Type::Leaf::Opaque)
      stored[field] =
          names.declare(Hints(field->name).orElse(field->name + "_field"));
}

void ViewWriter::addMethod(const Signature &signature, bool isStatic,
                           Block body) {
  members.addDefinition(
      Code::sequence({isStatic ? "static " : "",
                      signature.code(isStatic ? "" : " const")}),
      std::move(body));
  members.addGap();
}

void ViewWriter::writeFactory() {
  Signature signature = signatureOf(checker);
  SmallVector<CppExpr> arguments, failures;
  for (const Signature::Parameter &parameter : signature.parameters)
    arguments.push_back(variable(parameter.name));
  if (checker.checksGiven())
    failures.push_back(call(
        "mlir::failed", call(checker.view + "::" + kGivenCheck, arguments)));
  failures.push_back(
      call("mlir::failed", call("::" + checker.qualifiedName(), arguments)));

  Block body, refusal;
  refusal.addReturn("mlir::failure()");
  body.addIf(anyOf(failures), std::move(refusal));
  std::string view = signature.names.declare("view");
  body.declare(checker.view + " " + view);
  for (auto [given, argument] : zip_equal(signature.parameters, arguments)) {
    if (!stored.contains(given.input))
      continue;
    Type type = given.input->type;
    CppExpr member = field(variable(view), stored[given.input]);
    if (type.isList())
      body.add(method(member, "assign",
                      {method(argument, "begin"), method(argument, "end")})
                   .code);
    else
      body.add(Code::assignment(member.code.flat() + " =",
                                (storedAs(type) == Repr::Vector
                                     ? call(types.owner(type), argument)
                                     : argument)
                                    .code));
  }
  body.addReturn(view);
  signature.name = "verify";
  signature.result = ("mlir::FailureOr<" + checker.view + ">").str();
  members.addComment(
      "Checks the rules, and keeps a copy of the fields if they pass.");
  addMethod(signature, /*isStatic=*/true, std::move(body));
}

void ViewWriter::writeMethod(const Export &exported, bool isTotal) {
  Type type = exported.function->result;
  Signature whole = signatureOf(exported, checker);
  Signature own{isTotal ? types.owner(type)
                        : "std::optional<" + types.owner(type) + ">",
                whole.name};
  Names::Scope scope(names);
  SmallVector<CppExpr> arguments;
  for (Signature::Parameter parameter : whole.parameters) {
    if (stored.contains(parameter.input)) {
      arguments.push_back(variable(stored[parameter.input]));
      continue;
    }
    bool isOut = parameter.name == whole.out;
    arguments.push_back(
        variable(parameter.name = names.declare(parameter.name)));
    if (!isOut)
      own.parameters.push_back(parameter);
  }

  Block body, failure;
  CppExpr result = call(scopeOf(checker.cppNamespace) + whole.name, arguments);
  if (type.isList()) {
    body.declare(declarator(types.owner(type), arguments.back().code.flat()));
    failure.add(isTotal ? "llvm_unreachable(\"the rules leave no fault\")"
                        : "return std::nullopt");
    body.addIf(negated(result), std::move(failure));
    body.addReturn(arguments.back().code);
  } else {
    body.addReturn((isTotal ? method(result, "value") : result).code);
  }
  members.addComment(exported.function->doc);
  addMethod(own, exported.fields.empty(), std::move(body));
}

Block ViewWriter::write() {
  members.addLabel("public");
  writeFactory();
  for (const auto &[field, name] : stored) {
    std::string getter = toCppName("get_" + name);
    if (names.isTaken(getter))
      continue;
    names.reserve(getter);
    Block body;
    body.addReturn(name);
    members.addDefinition(
        declarator(types.view(field->type), getter + "() const"),
        std::move(body));
  }
  members.addGap();
  for (auto [exported, isTotal] :
       zip_equal(checker.exports, lower::findTotalExports(checker)))
    writeMethod(exported, isTotal);

  members.addLabel("private");
  // With `= default`, C++17 would let braces make one that is not verified.
  members.addDefinition(checker.view + "()", {});
  if (checker.checksGiven()) {
    Signature given = signatureOf(checker);
    given.name = kGivenCheck;
    members.declare(Code::sequence({"static ", given.code()}));
  }
  members.addGap();
  for (const auto &[field, name] : stored)
    members.declare(declarator(field->type.is(Type::Leaf::Str)
                                   ? "std::string"
                                   : types.owner(field->type),
                               name));
  return std::move(members);
}

void cpp::defineView(const Checker &checker, Block &block) {
  block.addGap();
  block.addComment(
      "An input that has passed the " + checker.ruleSet->name +
      " rules. A method gives an optional unless they rule out every fault.");
  block.addDefinition("class " + checker.view, ViewWriter(checker).write(),
                      ";");
}
