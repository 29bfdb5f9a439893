//===- LowerScalars.cpp - Arithmetic, comparisons and choices -------------===//

#include "emit/cpp/BodyWriter.h"
#include "lang/Evaluator.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static const Type kInt = Type::integer();

CppExpr BodyWriter::lower(const Expr &expr) {
  auto operand = [&](size_t i) { return lower(expr.operand(i)); };
  switch (expr.op) {
  case Op::Constant:
    return lowerConstant(expr);
  case Op::Read:
    return read(*expr.variable);

  case Op::Negate: {
    CppExpr value = asSigned(operand(0));
    if (hazards.has(expr, Hazard::Overflow)) {
      value = declare("int64_t", "operand", value.code);
      guard(compare("==", value, intLiteral(INT64_MIN)),
            {Fault::Kind::Overflow, &expr});
    }
    return prefixed("-", value);
  }
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply: {
    CppExpr left = operand(0);
    return lowerChecked(expr, left, operand(1));
  }
  case Op::FloorDiv:
  case Op::CeilDiv:
  case Op::Mod: {
    CppExpr left = operand(0);
    return lowerDivision(expr, left, operand(1));
  }
  case Op::Min:
  case Op::Max: {
    std::vector<Code> values;
    for (const Expr *value : expr.operands)
      values.push_back(asSigned(lower(*value)).code);
    std::string callee =
        expr.op == Op::Min ? "std::min<int64_t>(" : "std::max<int64_t>(";
    return {values.size() == 2 ? Code::list(callee, values)
                               : Code::list(callee + "{", values, "})")};
  }
  case Op::IsPow2: {
    CppExpr value = reusable(operand(0), kInt, "value");
    return allOf({compare(">", value, intLiteral(0)),
                  call("llvm::isPowerOf2_64", value)});
  }
  case Op::Pow2Ceil:
  case Op::Pow2Floor:
    return lowerRounding(expr);

  case Op::Equal:
  case Op::NotEqual:
  case Op::Less:
  case Op::LessEqual:
  case Op::Greater:
  case Op::GreaterEqual:
    return lowerComparison(expr);
  case Op::Not:
    return negated(operand(0));
  case Op::And:
  case Op::Or:
    return lowerConnective(expr);
  case Op::Select:
    return lowerSelect(expr, /*isResult=*/false);
  case Op::Let:
    bind(*expr.variable,
         reusable(operand(0), expr.variable->type, expr.variable->name));
    return operand(1);
  case Op::Call:
    return lowerCall(expr, /*isResult=*/false);

  case Op::IsDynamic:
    return call("mlir::ShapedType::isDynamic", operand(0));
  case Op::StaticSize: {
    CppExpr size = operand(0);
    if (hazards.mayFault(expr)) {
      size = reusable(size, kInt, "size");
      guard(call("mlir::ShapedType::isDynamic", size),
            {Fault::Kind::Dynamic, &expr});
    }
    return size;
  }
  case Op::CodeOf: {
    const Enum &enumeration = *expr.operand(0).type.enumeration;
    if (std::optional<int64_t> code = expr.literal())
      return codeOf(enumeration, *code);
    return types.isDeclared(&enumeration)
               ? call("static_cast<int64_t>", operand(0))
               : operand(0);
  }
  case Op::CaseOf:
    return lowerCaseOf(expr);

  case Op::MakeList:
  case Op::Concat:
  case Op::Length:
  case Op::Contains:
  case Op::Sorted:
  case Op::Distinct:
  case Op::IsPermutation:
  case Op::Collect:
    return lowerListOp(expr);
  case Op::Index:
    return lowerIndex(expr);
  case Op::Slice:
    return lowerSlice(expr);

  case Op::All:
  case Op::Any:
  case Op::Count:
    return lowerTest(expr, /*isResult=*/false);
  case Op::First:
    return lowerSearch(expr, /*isResult=*/false);
  case Op::Sum:
  case Op::Product:
  case Op::Least:
  case Op::Greatest:
    return lowerFold(expr);

  case Op::Require:
  case Op::Match:
    break;
  }
  llvm_unreachable("only the root of a function has this operation");
}

CppExpr BodyWriter::lowerConstant(const Expr &expr) {
  if (expr.type.is(Type::Leaf::Str))
    return stringLiteral(expr.constant.text());
  if (expr.type.is(Type::Leaf::Bool))
    return boolLiteral(expr.constant.number());
  if (expr.type.is(Type::Leaf::Enum))
    return caseOf(*expr.type.enumeration, expr.constant.number());
  return intLiteral(expr.constant.number());
}

/// Lowers `+`, `-` or `*`.
CppExpr BodyWriter::lowerChecked(const Expr &expr, const CppExpr &left,
                                 const CppExpr &right) {
  struct Spelling {
    StringRef symbol, function, result;
  };
  Spelling spelling = expr.op == Op::Add ? Spelling{"+", "Add", "sum"}
                      : expr.op == Op::Subtract
                          ? Spelling{"-", "Sub", "difference"}
                          : Spelling{"*", "Mul", "product"};
  if (!hazards.has(expr, Hazard::Overflow))
    return arithmetic(spelling.symbol, left, right,
                      hazards.has(expr, Hazard::NegativeResult));
  CppExpr result = declare("int64_t", spelling.result, std::nullopt);
  guard(call("llvm::" + spelling.function + "Overflow<int64_t>",
             {left, right, result}),
        {Fault::Kind::Overflow, &expr});
  return result;
}

CppExpr BodyWriter::lowerDivision(const Expr &expr, CppExpr left,
                                  CppExpr right) {
  bool negativeLeft = hazards.has(expr, Hazard::NegativeLeft);
  bool negativeRight = hazards.has(expr, Hazard::NegativeRight);
  bool overflows = hazards.has(expr, Hazard::Overflow);
  // Compilers warn of a divisor that is always 0, even behind a guard.
  if (Evaluator evaluator;
      !evaluator.holds(expr.operand(1)) && !evaluator.fault())
    right = declare("int64_t", "divisor", right.code);
  if (overflows)
    left = reusable(left, kInt, "dividend");
  if (hazards.mayFault(expr) || (expr.op == Op::Mod && negativeRight))
    right = reusable(right, kInt, "divisor");

  if (hazards.has(expr, Hazard::ZeroDivisor))
    guard(compare("==", right, intLiteral(0)),
          {Fault::Kind::ZeroDivisor, &expr});
  if (overflows) {
    SmallVector<CppExpr, 2> tests;
    if (!left.constant)
      tests.push_back(compare("==", left, intLiteral(INT64_MIN)));
    if (!right.constant || tests.empty())
      tests.push_back(compare("==", right, intLiteral(-1)));
    guard(allOf(tests), {Fault::Kind::Overflow, &expr});
  }

  // C++ rounds toward zero, which is Python's way only without signs.
  if (expr.op != Op::CeilDiv && !negativeLeft && !negativeRight)
    return arithmetic(expr.op == Op::Mod ? "%" : "/", left, right,
                      /*mayBeNegative=*/false);
  left = asSigned(left);
  right = asSigned(right);
  Repr repr = left.repr == right.repr ? left.repr : Repr::Plain;
  if (expr.op != Op::Mod)
    return call(expr.op == Op::CeilDiv ? "llvm::divideCeilSigned"
                                       : "llvm::divideFloorSigned",
                {left, right}, repr);
  if (!negativeRight)
    return call("llvm::mod", {left, right}, repr);

  CppExpr zero = intLiteral(0), truncated = arithmetic("%", left, right);
  if (right.constant.value_or(-1) == -1)
    truncated =
        conditional(compare("==", right, intLiteral(-1)), zero, truncated);
  CppExpr remainder = declare("int64_t", "remainder", truncated.code);
  CppExpr hasWrongSign = right.constant
                             ? compare(">", remainder, zero)
                             : conditional(compare("<", right, zero),
                                           compare(">", remainder, zero),
                                           compare("<", remainder, zero));
  block->addIf(
      hasWrongSign.code, capture([&] {
        block->add(Code::assignment(remainder.code.flat() + " +=", right.code));
      }));
  return remainder;
}

CppExpr BodyWriter::lowerRounding(const Expr &expr) {
  CppExpr value = lower(expr.operand(0));
  if (hazards.mayFault(expr)) {
    value = declare("int64_t", "value", value.code);
    guard(compare(">", value, intLiteral(kMaxPow2)),
          {Fault::Kind::Overflow, &expr});
  }
  if (hazards.has(expr, Hazard::NegativeLeft))
    value = call("std::max<int64_t>", {value, intLiteral(0)});
  return call("static_cast<int64_t>",
              call(expr.op == Op::Pow2Ceil ? "llvm::bit_ceil<uint64_t>"
                                           : "llvm::bit_floor<uint64_t>",
                   value));
}

CppExpr BodyWriter::lowerComparison(const Expr &expr) {
  static constexpr StringLiteral kSymbols[] = {"==", "!=", "<",
                                               "<=", ">",  ">="};
  StringRef symbol =
      kSymbols[static_cast<int>(expr.op) - static_cast<int>(Op::Equal)];
  const Expr &first = expr.operand(0), &second = expr.operand(1);

  std::optional<int64_t> bound = second.literal();
  if (first.op == Op::Length && second.op == Op::Constant) {
    bool asksEmpty = bound == 0 ? symbol == "==" : bound == 1 && symbol == "<";
    bool asksAny = bound == 0 ? symbol == "!=" || symbol == ">"
                              : bound == 1 && symbol == ">=";
    if (asksEmpty || asksAny) {
      CppExpr isEmpty = method(lower(first.operand(0)), "empty");
      return asksEmpty ? isEmpty : negated(isEmpty);
    }
  }

  // Whether a remainder is 0 does not depend on how division rounds.
  if (first.op == Op::Mod && bound == 0 && (symbol == "==" || symbol == "!=") &&
      !hazards.mayFault(first) && !hazards.has(first, Hazard::NegativeRight)) {
    CppExpr dividend = lower(first.operand(0));
    CppExpr remainder = arithmetic("%", dividend, lower(first.operand(1)));
    return compare(symbol, remainder, lower(second));
  }

  CppExpr left = lower(first), right = lower(second);
  if (first.type.isList()) {
    CppExpr same = call("llvm::equal", {left, right});
    return expr.op == Op::Equal ? same : negated(same);
  }
  // Compilers take `!a == b` for a slip.
  if (first.type.is(Type::Leaf::Bool))
    left = {left.within(Precedence::Postfix)};
  return compare(symbol, left, right);
}

CppExpr BodyWriter::lowerConnective(const Expr &expr) {
  bool isAnd = expr.op == Op::And;
  auto connect = isAnd ? allOf : anyOf;
  // The statements of an operand run only if the ones before it leave the
  // result open, so each operand that has any starts a new run.
  std::vector<std::pair<Block, SmallVector<CppExpr, 2>>> runs;
  for (const Expr *operand : expr.operands) {
    std::optional<CppExpr> value;
    Block statements = capture([&] { value = lower(*operand); });
    if (runs.empty() || !statements.empty())
      runs.emplace_back().first = std::move(statements);
    runs.back().second.push_back(*value);
  }

  block->append(std::move(runs.front().first));
  CppExpr result = connect(runs.front().second);
  if (runs.size() == 1)
    return result;
  result = declare("bool", "holds", result.code);
  for (auto &run : drop_begin(runs))
    block->addIf((isAnd ? result : negated(result)).code, capture([&] {
                   block->append(std::move(run.first));
                   assign(result, connect(run.second), expr.type);
                 }));
  return result;
}

CppExpr BodyWriter::lowerSelect(const Expr &expr, bool isResult) {
  CppExpr condition = lower(expr.operand(0));
  std::optional<CppExpr> ifTrue, ifFalse;
  Block whenTrue = capture([&] { ifTrue = lower(expr.operand(1)); });
  Block whenFalse = capture([&] { ifFalse = lower(expr.operand(2)); });
  if (whenTrue.empty() && whenFalse.empty())
    return conditional(condition, asView(*ifTrue), asView(*ifFalse));
  if (isResult) {
    whenTrue.append(capture([&] { returnValue(*ifTrue, expr.type); }));
    block->addIf(condition.code, std::move(whenTrue));
    block->append(std::move(whenFalse));
    return *ifFalse;
  }

  CppExpr result = declare(types.owner(expr.type), "choice", std::nullopt,
                           expr.type.isList() ? Repr::Vector : Repr::Plain);
  whenTrue.append(capture([&] { assign(result, *ifTrue, expr.type); }));
  whenFalse.append(capture([&] { assign(result, *ifFalse, expr.type); }));
  block->addIf(condition.code, std::move(whenTrue), std::move(whenFalse));
  return result;
}

CppExpr BodyWriter::lowerCaseOf(const Expr &expr) {
  const Enum &enumeration = *expr.type.enumeration;
  CppExpr code = asSigned(lower(expr.operand(0)));
  Fault fault{Fault::Kind::NoSuchCase, &expr};
  if (types.isDeclared(&enumeration)) {
    if (!hazards.mayFault(expr))
      return call("static_cast<" + enumeration.name + ">", code);
    CppExpr found =
        declare("std::optional<" + enumeration.name + ">", enumeration.name,
                call("symbolize" + enumeration.name, code).code);
    guard(negated(found), fault);
    return prefixed("*", found);
  }

  if (!hazards.mayFault(expr))
    return code;
  code = reusable(code, kInt, enumeration.name);
  SmallVector<CppExpr> tests;
  auto test = [&](StringRef symbol, const EnumCase &enumCase) {
    tests.push_back(compare(symbol, code, codeOf(enumeration, enumCase.code)));
  };
  if (enumeration.isDense()) {
    test("<", enumeration.cases.front());
    test(">", enumeration.cases.back());
    guard(anyOf(tests), fault);
  } else {
    for (const EnumCase &enumCase : enumeration.cases)
      test("!=", enumCase);
    guard(allOf(tests), fault);
  }
  return code;
}
