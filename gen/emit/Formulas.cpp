//===- Formulas.cpp - Emits the affine and arith forms of formulas --------===//
//
//   #include ...
//   namespace ns {
//   inline mlir::AffineExpr f(mlir::AffineExpr x, Enum e, int64_t c) { ... }
//   inline mlir::Value f(builder, loc, mlir::Value x, Enum e, int64_t c) {...}
//   }
//
// The integer form is the checker's export of the same name. These two have no
// guards: they take the function's `require` for granted. A condition has no
// affine form.
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/cpp/File.h"
#include "lang/Hazards.h"
#include "lang/Lexer.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static constexpr StringLiteral kIncludes = R"(
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/TypeUtilities.h"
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
  Block writeResult(const Expr &expr);
  CppExpr write(const Expr &expr, Block &block);
  CppExpr writeArith(const Expr &expr, Op op, CppExpr left, CppExpr right,
                     Block &block);
  CppExpr writeCondition(const Expr &expr, bool isNegated, Block &block);
  CppExpr create(StringRef name, ArrayRef<CppExpr> operands);
  /// In the arith form, fixes the order in which ops are created.
  CppExpr named(const CppExpr &value, const Hints &hints, Block &block);
  CppExpr constant(const CppExpr &number);
  CppExpr read(const Variable &input);
  /// The body of the lambda that `constant` calls.
  Block makeConstant();

  const Export &exported;
  Form form;
  Signature signature;
  Hazards hazards;
  std::string builder, loc, constantMaker, number;
  /// The operands that a chain of comparisons uses twice.
  DenseMap<const Variable *, CppExpr> shared;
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

CppExpr FormWriter::create(StringRef name, ArrayRef<CppExpr> operands) {
  usesBuilder = true;
  SmallVector<CppExpr> arguments = {variable(builder), variable(loc)};
  append_range(arguments, operands);
  return call("mlir::arith::" + name + "Op::create", arguments);
}

CppExpr FormWriter::named(const CppExpr &value, const Hints &hints,
                          Block &block) {
  if (value.isSimple)
    return value;
  std::string name = signature.names.declare(hints);
  block.declare(Code::assignment("mlir::Value " + name + " =", value.code));
  return variable(name);
}

CppExpr FormWriter::writeArith(const Expr &expr, Op op, CppExpr left,
                               CppExpr right, Block &block) {
  bool hasSigns = hazards.has(expr, Hazard::NegativeLeft) ||
                  hazards.has(expr, Hazard::NegativeRight);
  if (op == Op::Mod && hasSigns) {
    // `arith` has no remainder that rounds down.
    left = named(left, "dividend", block);
    right = named(right, "divisor", block);
    CppExpr quotient =
        named(create("FloorDivSI", {left, right}), "quotient", block);
    return create("SubI", {left, named(create("MulI", {quotient, right}),
                                       "multiple", block)});
  }
  if (!right.isSimple)
    left = named(left, namesFor(expr.operand(0)), block);
  return create(op == Op::Add        ? "AddI"
                : op == Op::Subtract ? "SubI"
                : op == Op::Multiply ? "MulI"
                : op == Op::Mod      ? "RemSI"
                : op == Op::CeilDiv  ? "CeilDivSI"
                : hasSigns           ? "FloorDivSI"
                                     : "DivSI",
                {left, right});
}

CppExpr FormWriter::write(const Expr &expr, Block &block) {
  if (expr.op == Op::Constant)
    return constant(intLiteral(expr.constant.number()));
  if (expr.op == Op::Read && shared.contains(expr.variable))
    return shared.at(expr.variable);
  if (expr.op == Op::Read)
    return is_contained(exported.symbolic, expr.variable)
               ? read(*expr.variable)
               : constant(read(*expr.variable));
  if (expr.op == Op::StaticSize)
    return write(expr.operand(0), block);

  Op op = expr.op == Op::Negate ? Op::Subtract : expr.op;
  CppExpr left = expr.op == Op::Negate ? constant(intLiteral(0))
                                       : write(expr.operand(0), block);
  CppExpr right = write(*expr.operands.back(), block);
  if (form == Form::Arith)
    return writeArith(expr, op, left, right, block);
  if (op == Op::FloorDiv || op == Op::CeilDiv)
    return method(left, op == Op::FloorDiv ? "floorDiv" : "ceilDiv", right);
  return arithmetic(op == Op::Add        ? "+"
                    : op == Op::Subtract ? "-"
                    : op == Op::Multiply ? "*"
                                         : "%",
                    left, right);
}

static StringRef predicateOf(Op op, bool isNegated) {
  // In the order of the comparisons, each beside its opposite.
  static constexpr StringLiteral kPredicates[][2] = {
      {"eq", "ne"},   {"ne", "eq"},   {"slt", "sge"},
      {"sle", "sgt"}, {"sgt", "sle"}, {"sge", "slt"}};
  return kPredicates[static_cast<int>(op) - static_cast<int>(Op::Equal)]
                    [isNegated];
}

CppExpr FormWriter::writeCondition(const Expr &expr, bool isNegated,
                                   Block &block) {
  if (expr.op == Op::Not)
    return writeCondition(expr.operand(0), !isNegated, block);
  if (expr.op == Op::Let) {
    CppExpr value = named(write(expr.operand(0), block), "value", block);
    shared.insert_or_assign(expr.variable, value);
    return writeCondition(expr.operand(1), isNegated, block);
  }
  if (expr.op == Op::And || expr.op == Op::Or) {
    CppExpr result = writeCondition(expr.operand(0), isNegated, block);
    for (const Expr *operand : drop_begin(expr.operands)) {
      result = named(result, "holds", block);
      result = create((expr.op == Op::And) != isNegated ? "AndI" : "OrI",
                      {result, writeCondition(*operand, isNegated, block)});
    }
    return result;
  }
  CppExpr left = write(expr.operand(0), block);
  CppExpr right = write(expr.operand(1), block);
  if (!right.isSimple)
    left = named(left, namesFor(expr.operand(0)), block);
  return create("CmpI", {variable("mlir::arith::CmpIPredicate::" +
                                  predicateOf(expr.op, isNegated)),
                         left, right});
}

Block FormWriter::writeResult(const Expr &expr) {
  if (expr.op == Op::Require)
    return writeResult(expr.operand(1));
  Names::Scope scope(signature.names);
  Block block;
  if (expr.op != Op::Match) {
    CppExpr result = expr.type.is(Type::Leaf::Bool)
                         ? writeCondition(expr, /*isNegated=*/false, block)
                         : write(expr, block);
    block.addReturn(result.code);
    return block;
  }
  const Enum &enumeration = *expr.operand(0).type.enumeration;
  std::vector<std::pair<Code, Block>> cases;
  for (auto [enumCase, result] :
       zip_equal(enumeration.cases, drop_begin(expr.operands)))
    cases.emplace_back(enumeration.name + "::" + enumCase.name,
                       writeResult(*result));
  block.addSwitch(read(*expr.operand(0).variable).code, std::move(cases));
  block.addReturn("nullptr");
  return block;
}

/// A constant takes its context, or its type, from the first symbolic value.
Block FormWriter::makeConstant() {
  CppExpr model = read(*exported.symbolic.front());
  Block block;
  if (form == Form::Affine) {
    block.addReturn(call("mlir::getAffineConstantExpr",
                         {variable(number), method(model, "getContext")})
                        .code);
    return block;
  }
  Names::Scope scope(signature.names);
  std::string value = signature.names.declare("value");
  std::string shaped = signature.names.declare("shaped");
  block.declare(Code::assignment(
      "mlir::TypedAttr " + value + " =",
      call(builder + ".getIntegerAttr",
           {call("mlir::getElementTypeOrSelf", model), variable(number)})
          .code));
  Block splat;
  splat.add(
      Code::assignment(value + " =", call("mlir::DenseElementsAttr::get",
                                          {variable(shaped), variable(value)})
                                         .code));
  block.addIf({Code::assignment("auto " + shaped + " =",
                                call("llvm::dyn_cast<mlir::ShapedType>",
                                     method(model, "getType"))
                                    .code)},
              std::move(splat));
  block.addReturn(create("Constant", variable(value)).code);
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
  number = signature.names.declareOutermost("number");
  Block result = writeResult(*exported.function->body);

  Block body;
  if (usesConstants)
    body.addDefinition("auto " + constantMaker + " = [&](int64_t " + number +
                           ") -> " + type,
                       makeConstant(), ";");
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
  Sections code;
  for (const Checker *checker : checkers) {
    Block &block = code.in(checker->cppNamespace);
    for (const Export &exported : checker->exports) {
      if (exported.symbolic.empty())
        continue;
      const Function &function = *exported.function;
      block.addComment(function.doc);
      if (function.body->op == Op::Require)
        block.addComment("The caller ensures: " + oneLine(function.body->span));
      if (!function.result.is(Type::Leaf::Bool))
        FormWriter(exported, *checker, Form::Affine).define(block);
      FormWriter(exported, *checker, Form::Arith).define(block);
    }
  }
  code.print(os);
}
