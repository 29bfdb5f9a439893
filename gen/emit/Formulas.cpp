//===- Formulas.cpp - Emits the affine and arith forms of formulas --------===//
//
//   #include ...
//   namespace ns {
//   inline mlir::AffineExpr f(mlir::AffineExpr x, Enum e, int64_t c) { ... }
//   inline mlir::Value f(builder, loc, mlir::Value x, Enum e, int64_t c) {...}
//   }
//
// The integer form is the checker's export of the same name. These two have no
// guards: they take the function's `require` for granted.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/CppExpr.h"
#include "emit/cpp/File.h"
#include "emit/cpp/Signatures.h"
#include "lang/Hazards.h"
#include "lang/Lexer.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static constexpr StringLiteral kIncludes = R"(
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"
)";

namespace {
enum class Form : uint8_t { Affine, Arith };

/// Writes one form of one formula.
class FormWriter {
public:
  FormWriter(const Export &exported, const Checker &checker, Form form)
      : exported(exported), form(form),
        signature(signatureOf(exported, checker)) {
    HazardFinder finder;
    finder.visit(*exported.function->body);
    hazards = finder.hazards();
  }

  void define(Block &file);

private:
  Block lowerResult(const Expr &expr);
  CppExpr lower(const Expr &expr, Block &block);
  CppExpr lowerArith(const Expr &expr, Op op, CppExpr left, CppExpr right,
                     Block &block);
  CppExpr create(StringRef name, const CppExpr &left, const CppExpr &right);
  /// In the arith form, fixes the order in which ops are created.
  CppExpr named(const CppExpr &value, StringRef hint, Block &block);
  CppExpr constant(const CppExpr &number);
  CppExpr read(const Variable &input);

  const Export &exported;
  Form form;
  Signature signature;
  Hazards hazards;
  std::string builder, loc, constantMaker;
  bool usesConstants = false, usesBuilder = false;
};
} // namespace

CppExpr FormWriter::read(const Variable &input) {
  Signature::Parameter &parameter =
      *find_if(signature.parameters, [&](const Signature::Parameter &p) {
        return p.input == &input;
      });
  parameter.isUsed = true;
  return variable(parameter.name);
}

CppExpr FormWriter::constant(const CppExpr &number) {
  usesConstants = usesBuilder = true;
  return call(constantMaker, number);
}

CppExpr FormWriter::create(StringRef name, const CppExpr &left,
                           const CppExpr &right) {
  usesBuilder = true;
  return call("mlir::arith::" + name + "Op::create",
              {variable(builder), variable(loc), left, right});
}

CppExpr FormWriter::named(const CppExpr &value, StringRef hint, Block &block) {
  if (value.isSimple)
    return value;
  std::string name = signature.names.declare(hint);
  block.declare(Code::assignment("mlir::Value " + name + " =", value.code));
  return variable(name);
}

CppExpr FormWriter::lowerArith(const Expr &expr, Op op, CppExpr left,
                               CppExpr right, Block &block) {
  bool hasSigns = hazards.has(expr, Hazard::NegativeLeft) ||
                  hazards.has(expr, Hazard::NegativeRight);
  if (op == Op::Mod && hasSigns) {
    // `arith` has no remainder that rounds down.
    left = named(left, "dividend", block);
    right = named(right, "divisor", block);
    CppExpr quotient =
        named(create("FloorDivSI", left, right), "quotient", block);
    return create("SubI", left,
                  named(create("MulI", quotient, right), "multiple", block));
  }
  if (!right.isSimple)
    left = named(left, "left", block);
  return create(op == Op::Add        ? "AddI"
                : op == Op::Subtract ? "SubI"
                : op == Op::Multiply ? "MulI"
                : op == Op::Mod      ? "RemSI"
                : op == Op::CeilDiv  ? "CeilDivSI"
                : hasSigns           ? "FloorDivSI"
                                     : "DivSI",
                left, right);
}

CppExpr FormWriter::lower(const Expr &expr, Block &block) {
  if (expr.op == Op::Constant)
    return constant(intLiteral(expr.constant.number()));
  if (expr.op == Op::Read)
    return is_contained(exported.symbolic, expr.variable)
               ? read(*expr.variable)
               : constant(read(*expr.variable));
  if (expr.op == Op::StaticSize)
    return lower(expr.operand(0), block);

  Op op = expr.op == Op::Negate ? Op::Subtract : expr.op;
  CppExpr left = expr.op == Op::Negate ? constant(intLiteral(0))
                                       : lower(expr.operand(0), block);
  CppExpr right = lower(*expr.operands.back(), block);
  if (form == Form::Arith)
    return lowerArith(expr, op, left, right, block);
  if (op == Op::FloorDiv || op == Op::CeilDiv)
    return method(left, op == Op::FloorDiv ? "floorDiv" : "ceilDiv", right);
  return arithmetic(op == Op::Add        ? "+"
                    : op == Op::Subtract ? "-"
                    : op == Op::Multiply ? "*"
                                         : "%",
                    left, right);
}

Block FormWriter::lowerResult(const Expr &expr) {
  if (expr.op == Op::Require)
    return lowerResult(expr.operand(1));
  Names::Scope scope(signature.names);
  Block block;
  if (expr.op != Op::Match) {
    block.addReturn(lower(expr, block).code);
    return block;
  }
  const Enum &enumeration = *expr.operand(0).type.enumeration;
  Block cases;
  for (auto [enumCase, result] :
       zip_equal(enumeration.cases, drop_begin(expr.operands)))
    cases.addCase(enumeration.name + "::" + enumCase.name,
                  lowerResult(*result));
  block.addSwitch(read(*expr.operand(0).variable).code, std::move(cases));
  block.addReturn("nullptr");
  return block;
}

void FormWriter::define(Block &file) {
  std::string type = form == Form::Affine ? "mlir::AffineExpr" : "mlir::Value";
  signature.result = "inline " + type;
  for (Signature::Parameter &parameter : signature.parameters) {
    parameter.isUsed = false;
    if (is_contained(exported.symbolic, parameter.input))
      parameter.type = type;
  }
  builder = signature.names.declareOutermost("builder");
  loc = signature.names.declareOutermost("loc");
  constantMaker = signature.names.declareOutermost("constant");
  std::string number = signature.names.declareOutermost("number");
  Block result = lowerResult(*exported.function->body);

  Block body;
  if (usesConstants) {
    // A constant takes its context, or its type, from the first symbolic value.
    CppExpr model = read(*exported.symbolic.front());
    Block maker;
    maker.addReturn(
        form == Form::Affine
            ? call("mlir::getAffineConstantExpr",
                   {variable(number), method(model, "getContext")})
                  .code
            : call("mlir::arith::ConstantOp::create",
                   {variable(builder), variable(loc),
                    call(builder + ".getIntegerAttr",
                         {method(model, "getType"), variable(number)})})
                  .code);
    body.addDefinition("auto " + constantMaker + " = [&](int64_t " + number +
                           ") -> " + type,
                       std::move(maker), ";");
  }
  body.append(std::move(result));
  if (form == Form::Arith)
    signature.parameters.insert(
        signature.parameters.begin(),
        {{"mlir::OpBuilder &", builder, nullptr, usesBuilder},
         {"mlir::Location", loc, nullptr, usesBuilder}});
  file.addDefinition(signature.code(), std::move(body));
  file.addGap();
}

void stickler::emitFormulas(const Model &model,
                            ArrayRef<const Checker *> checkers,
                            raw_ostream &os) {
  printPreamble(
      model,
      "Include it after the checker declarations, outside any namespace.", os);
  os << kIncludes;
  for (const Checker *checker : checkers) {
    Block block;
    for (const Export &exported : checker->exports) {
      if (exported.symbolic.empty())
        continue;
      const Function &function = *exported.function;
      block.addComment(function.doc);
      if (function.body->op == Op::Require)
        block.addComment("The caller ensures: " + oneLine(function.body->span));
      for (Form form : {Form::Affine, Form::Arith})
        FormWriter(exported, *checker, form).define(block);
    }
    printInNamespace(checker->cppNamespace, block, os);
  }
}
