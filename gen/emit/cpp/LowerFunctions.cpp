//===- LowerFunctions.cpp - Defines, formulas and their calls -------------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

/// Calls `visit` on all of `expr`, without entering calls.
static void walk(const Expr &expr, ExprVisitor visit) {
  visit(expr);
  forEachChild(expr, [&](const Expr &child) { walk(child, visit); });
}

static bool isConstant(const Function &function) {
  return function.parameters.empty() && function.result.is(Type::Leaf::Int) &&
         function.body->op == Op::Constant;
}

/// Returns the export that can stand in for a lambda, if there is one.
const Export *BodyWriter::findExport(const Function &function) const {
  for (const Export &candidate : exports)
    if (candidate.function == &function && candidate.fields.empty() &&
        !function.result.isList() && !isConstant(function))
      return &candidate;
  return nullptr;
}

Block BodyWriter::writeHelpers(function_ref<void(ExprVisitor)> forEachRoot) {
  SetVector<const Function *> used;
  auto collect = [&](const Expr &root) {
    walk(root, [&](const Expr &expr) {
      if (expr.callee && !findExport(*expr.callee))
        used.insert(expr.callee);
    });
  };
  forEachRoot(collect);
  for (size_t i = 0; i < used.size(); ++i) // NOLINT(*-loop-convert): it grows
    collect(*used[i]->body);

  // The file's order, unlike that of first use, survives an edit to a rule.
  SmallVector<const Function *> ordered = used.takeVector();
  llvm::sort(ordered, [](const Function *a, const Function *b) {
    return a->position < b->position;
  });
  return capture([&] {
    for (const Function *function : ordered)
      writeHelper(*function);
  });
}

/// Writes the lambda for `function`, after those that it calls.
void BodyWriter::writeHelper(const Function &function) {
  if (helpers.contains(&function))
    return;
  if (isConstant(function)) {
    std::string name = names.declareOutermost("k_" + function.name);
    helpers.try_emplace(&function, Helper{name, false});
    block->addComment(function.doc);
    block->declare(Code::assignment("constexpr int64_t " + name + " =",
                                    lower(*function.body).code));
    return block->addGap();
  }

  bool mayFail = false;
  walk(*function.body, [&](const Expr &expr) {
    // C++ callers can pass an enum value that is none of its cases.
    mayFail |= hazards.mayFault(expr) ||
               (expr.op == Op::Match && emitError.empty()) ||
               (expr.callee && findExport(*expr.callee));
    if (expr.callee && !findExport(*expr.callee)) {
      writeHelper(*expr.callee);
      mayFail |= helpers.at(expr.callee).mayFail;
    }
  });
  std::string name = names.declareOutermost(function.name);
  helpers.try_emplace(&function, Helper{name, mayFail});

  Names::Scope scope(names);
  SaveAndRestore outer(frame,
                       {.kind = Frame::Kind::Helper, .mayFail = mayFail});
  for (const Variable *parameter : function.parameters)
    bind(*parameter, variable(names.declare(parameter->name)));
  std::vector<Code> parameters;
  std::string result = types.owner(function.result);
  if (mayFail && emitError.empty()) {
    result = "std::optional<" + result + ">";
  } else if (mayFail) {
    result = "mlir::FailureOr<" + result + ">";
    frame.ruleParameter = names.declare("rule");
    parameters.emplace_back("llvm::StringRef " + frame.ruleParameter);
  }

  Block body = capture([&] { lowerResult(*function.body); });
  for (const Variable *parameter : function.parameters)
    parameters.emplace_back(parameterDeclarator(
        types.view(parameter->type), bindings.at(parameter).value.code.flat(),
        reads(*parameter)));
  block->addComment(function.doc);
  block->addDefinition(
      Code::sequence({Code::list("auto " + name + " = [&](", parameters),
                      Code::assignment("", "-> " + result)}),
      std::move(body), ";");
  block->addGap();
}

CppExpr BodyWriter::lowerCall(const Expr &expr, bool isResult) {
  const Export *exported = findExport(*expr.callee);
  Helper callee = exported ? Helper{exported->cppName.str(), true}
                           : helpers.at(expr.callee);
  if (isConstant(*expr.callee))
    return variable(callee.name);
  SmallVector<CppExpr> arguments;
  if (callee.mayFail && !emitError.empty())
    arguments.push_back(frame.kind == Frame::Kind::Helper
                            ? variable(frame.ruleParameter)
                            : stringLiteral(ruleName));
  for (const Expr *argument : expr.operands)
    arguments.push_back(lower(*argument));

  Repr repr = expr.type.isList() ? Repr::Vector : Repr::Plain;
  CppExpr value = call(callee.name, arguments, repr);
  if (isResult)
    return value;
  std::string type = types.owner(expr.type);
  std::string hint = expr.callee->name.str() + (exported ? "" : "_result");
  if (!callee.mayFail)
    return expr.type.isList() ? declare(type, hint, value.code, repr) : value;

  StringRef wrapper = emitError.empty() ? "std::optional" : "mlir::FailureOr";
  CppExpr result = declare(wrapper + "<" + type + ">", hint, value.code, repr);
  returnIf(emitError.empty() ? negated(result) : call("mlir::failed", result),
           failure());
  return prefixed("*", result);
}

void BodyWriter::returnValue(const CppExpr &value, Type type) {
  if (!frame.out.empty()) {
    CppExpr list = reusable(value, type, "result");
    block->add(method(variable(frame.out), "assign",
                      {method(list, "begin"), method(list, "end")})
                   .code);
    return block->addReturn("true");
  }
  // A literal would need two conversions to become a FailureOr.
  if (frame.mayFail && value.repr == Repr::CString)
    return block->addReturn(call("llvm::StringRef", value).code);
  block->addReturn(owned(value, type).code);
}

void BodyWriter::lowerMatch(const Expr &expr) {
  const Enum &enumeration = *expr.operand(0).type.enumeration;
  Block cases;
  for (const auto &entry :
       zip_equal(enumeration.cases, drop_begin(expr.operands)))
    cases.addCase(caseOf(enumeration, std::get<0>(entry).code).code,
                  nested([&] { lowerResult(*std::get<1>(entry)); }));
  block->addSwitch(lower(expr.operand(0)).code, std::move(cases));
  if (emitError.empty())
    block->addReturn(failure());
  else
    block->add("llvm_unreachable(\"not a case\")");
}

/// Lowers `expr` as the result of the current frame.
void BodyWriter::lowerResult(const Expr &expr) {
  switch (expr.op) {
  case Op::Require:
    guard(negated(lower(expr.operand(0))), {Fault::Kind::Unmet, &expr});
    return lowerResult(expr.operand(1));
  case Op::Match:
    return lowerMatch(expr);
  case Op::All:
  case Op::Any:
    return returnValue(lowerTest(expr, /*isResult=*/true), expr.type);
  case Op::First:
    return returnValue(lowerSearch(expr, /*isResult=*/true), expr.type);
  case Op::Select:
    return returnValue(lowerSelect(expr, /*isResult=*/true), expr.type);
  case Op::Call:
    return returnValue(lowerCall(expr, /*isResult=*/frame.out.empty()),
                       expr.type);
  case Op::Collect:
    if (frame.out.empty())
      break;
    block->add(method(variable(frame.out), "clear").code);
    lowerCollect(expr, variable(frame.out));
    return block->addReturn("true");
  default:
    break;
  }
  returnValue(lower(expr), expr.type);
}

Block BodyWriter::writeExport(const Export &exported, const Checker &checker,
                              StringRef out) {
  const Expr &body = *exported.function->body;
  HazardFinder finder;
  finder.visit(body);
  hazards = finder.hazards();
  types = Types(checker.visibleEnums);
  exports = checker.exports;

  Block definitions = writeHelpers([&](ExprVisitor visit) { visit(body); });
  frame = {Frame::Kind::Export, out};
  return finish(std::move(definitions), capture([&] { lowerResult(body); }));
}
