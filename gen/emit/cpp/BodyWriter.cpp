//===- BodyWriter.cpp - Variables and guards ------------------------------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

Block BodyWriter::capture(Body body) {
  Block result;
  SaveAndRestore inner(block, &result);
  body();
  return result;
}

Block BodyWriter::nested(Body body) {
  Names::Scope scope(names);
  return capture(body);
}

void BodyWriter::bindInput(const Variable &input, StringRef name, Repr repr) {
  bind(input, variable(name, repr));
}

void BodyWriter::bind(const Variable &variable, CppExpr value) {
  bindings.insert_or_assign(&variable, Binding{std::move(value)});
}

CppExpr BodyWriter::read(const Variable &variable) {
  Binding &binding = bindings.find(&variable)->second;
  ++binding.reads;
  return binding.value;
}

CppExpr BodyWriter::declare(const Twine &type, const Twine &hint,
                            std::optional<Code> value, Repr repr) {
  std::string name = names.declare(hint);
  std::string left = declarator(type.str(), name);
  block->declare(value ? Code::assignment(left + " =", *value) : left);
  return variable(name, repr);
}

CppExpr BodyWriter::reusable(const CppExpr &value, Type type,
                             const Twine &hint) {
  return value.isSimple ? value : declare(types.view(type), hint, value.code);
}

CppExpr BodyWriter::copyOf(const CppExpr &list, Type type) {
  // `to_vector` makes a list of two bools of the pointers to the ends.
  return call(type == Type::boolean().list() ? types.owner(type)
                                             : "llvm::to_vector",
              list);
}

CppExpr BodyWriter::owned(const CppExpr &value, Type type) {
  if (type.isList() && value.repr != Repr::Vector)
    return copyOf(value, type);
  return value;
}

void BodyWriter::assign(const CppExpr &target, const CppExpr &value,
                        Type type) {
  block->add(
      Code::assignment(target.code.flat() + " =", owned(value, type).code));
}

CppExpr BodyWriter::codeOf(const Enum &enumeration, int64_t code) {
  std::string &name = constants[enumeration.name][code];
  if (name.empty())
    name = names.declareOutermost("k_" + enumeration.find(code)->name);
  CppExpr result = variable(name);
  result.constant = code;
  return result;
}

CppExpr BodyWriter::caseOf(const Enum &enumeration, int64_t code) {
  if (!types.isDeclared(&enumeration))
    return codeOf(enumeration, code);
  return variable(enumeration.name + "::" + enumeration.find(code)->name);
}

void BodyWriter::returnIf(const CppExpr &condition, Code result) {
  Block body;
  body.addReturn(std::move(result));
  block->addIf(condition.code, std::move(body));
}

/// What the current frame returns when it has no value.
Code BodyWriter::failure() const {
  if (!emitError.empty())
    return "mlir::failure()";
  return frame.out.empty() ? "std::nullopt" : "false";
}

void BodyWriter::guard(const CppExpr &condition, Fault fault) {
  if (emitError.empty())
    return returnIf(condition, failure());
  std::string lead = (prefix + kFaultLead).str();
  std::string reason = ": " + fault.describe();
  std::vector<Code> text = {Code::string(lead + ruleName.str() + reason)};
  if (frame.kind == Frame::Kind::Helper)
    text = {Code::string(lead), frame.ruleParameter, Code::string(reason)};
  returnIf(condition, Code::stream(emitError + "()", text));
}

Block BodyWriter::finish(Block helperDefinitions, Block body) {
  Block spellings;
  for (const auto &[enumeration, name] : make_second_range(spellers)) {
    Names::Scope scope(names);
    Block cases, lambda;
    for (const EnumCase &enumCase : enumeration->cases) {
      Block result;
      result.addReturn(Code::string(enumCase.spelling));
      cases.addCase(codeOf(*enumeration, enumCase.code).code,
                    std::move(result));
    }
    std::string code = names.declare("code");
    lambda.addSwitch(code, std::move(cases));
    lambda.add("llvm_unreachable(\"not a case\")");
    spellings.addDefinition("auto " + name + " = [](int64_t " + code +
                                ") -> llvm::StringRef",
                            std::move(lambda), ";");
  }

  Block result;
  for (const auto &[enumName, cases] : constants) {
    result.addComment("Codes of " + enumName + ".");
    for (const auto &[code, name] : cases)
      result.declare(Code::assignment("constexpr int64_t " + name + " =",
                                      intLiteral(code).code));
    result.addGap();
  }
  for (Block *part : {&spellings, &helperDefinitions, &body}) {
    result.append(std::move(*part));
    result.addGap();
  }
  return result;
}
