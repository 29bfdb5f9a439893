//===- WriteScalars.cpp - Arithmetic, comparisons and choices -------------===//

#include "emit/cpp/BodyWriter.h"
#include "lang/Evaluator.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static const Type kInt = Type::integer();
static constexpr size_t kMaxShortLocal = 24;

CppExpr BodyWriter::write(const Expr &expr) {
  if (expr.local.empty() || expr.op == Op::Constant || expr.literal())
    return writeOp(expr);
  // A local gets a variable where it is first used, unless it is short.
  for (const Computed &earlier : computed)
    if (earlier.local && areEqual(earlier.local, &expr))
      return earlier.value;
  size_t before = block->size();
  CppExpr value = writeOp(expr);
  if (block->size() > before || value.code.flat().size() > kMaxShortLocal)
    value = reusable(value, expr.type, expr.local);
  if (block->size() > before)
    computed.push_back({"", &expr, value});
  return value;
}

CppExpr BodyWriter::writeOp(const Expr &expr) {
  if (!expr.loops.empty())
    return writeLoopOp(expr);
  if (!expr.isControl())
    return expr.isListOp() ? writeListOp(expr) : writeScalar(expr);
  switch (ControlOp(expr.op)) {
  case ControlOp::And:
  case ControlOp::Or:
    return writeConnective(expr);
  case ControlOp::Select:
    return writeSelect(expr);
  case ControlOp::Let:
    bindLet(expr);
    return write(expr.operand(1));
  case ControlOp::Require:
  case ControlOp::Match:
    break;
  }
  llvm_unreachable("only the root of a function has this operation");
}

CppExpr BodyWriter::writeScalar(const Expr &expr) {
  auto operand = [&](size_t i) { return write(expr.operand(i)); };
  switch (ScalarOp(expr.op)) {
  case ScalarOp::Constant:
    return writeConstant(expr);
  case ScalarOp::Read:
    return read(*expr.variable);

  case ScalarOp::Abs:
  case ScalarOp::Negate: {
    CppExpr value = asSigned(operand(0));
    if (hazards.has(expr, Hazard::Overflow)) {
      value = declare("int64_t", "operand", value.code);
      guard(compare("==", value, intLiteral(INT64_MIN)),
            {Fault::Kind::Overflow, &expr});
    }
    return expr.op == Op::Abs ? call("std::abs", value, value.repr)
                              : prefixed("-", value);
  }
  case ScalarOp::Add:
  case ScalarOp::Subtract:
  case ScalarOp::Multiply: {
    CppExpr left = operand(0);
    return writeChecked(expr, left, operand(1));
  }
  case ScalarOp::FloorDiv:
  case ScalarOp::CeilDiv:
  case ScalarOp::Mod: {
    CppExpr left = operand(0);
    return writeDivision(expr, left, operand(1));
  }
  case ScalarOp::BitAnd:
  case ScalarOp::BitOr:
  case ScalarOp::BitXor:
    return writeBitwise(expr);
  case ScalarOp::Invert:
    return prefixed("~", asWide(operand(0)));
  case ScalarOp::ShiftLeft:
  case ScalarOp::ShiftRight:
    return writeShift(expr);
  case ScalarOp::Gcd:
  case ScalarOp::Lcm:
    return writeGcdOrLcm(expr);
  case ScalarOp::BitLength:
  case ScalarOp::BitCount:
    return writeBitTally(expr);
  case ScalarOp::Min:
  case ScalarOp::Max: {
    std::vector<Code> values;
    for (const Expr *value : expr.operands)
      values.push_back(asSigned(write(*value)).code);
    std::string callee =
        expr.op == Op::Min ? "std::min<int64_t>(" : "std::max<int64_t>(";
    return {values.size() == 2 ? Code::list(callee, values)
                               : Code::list(callee + "{", values, "})")};
  }
  case ScalarOp::IsPow2: {
    CppExpr value = reusable(operand(0), kInt, namesFor(expr.operand(0)));
    return allOf({compare(">", value, intLiteral(0)),
                  call("llvm::isPowerOf2_64", value)});
  }
  case ScalarOp::Pow2Ceil:
  case ScalarOp::Pow2Floor:
    return writeRounding(expr);

  case ScalarOp::Equal:
  case ScalarOp::NotEqual:
  case ScalarOp::Less:
  case ScalarOp::LessEqual:
  case ScalarOp::Greater:
  case ScalarOp::GreaterEqual:
    return writeComparison(expr);
  case ScalarOp::Not:
    return negated(operand(0));
  case ScalarOp::Call:
    return writeCall(expr, /*isResult=*/false);

  case ScalarOp::IsDynamic:
    return call("mlir::ShapedType::isDynamic", operand(0));
  case ScalarOp::StaticSize: {
    CppExpr size = operand(0);
    if (hazards.mayFault(expr)) {
      size =
          reusable(size, kInt, Hints("size").orElse(namesFor(expr.operand(0))));
      guard(call("mlir::ShapedType::isDynamic", size),
            {Fault::Kind::Dynamic, &expr});
    }
    return size;
  }
  case ScalarOp::CodeOf: {
    const Enum &enumeration = *expr.operand(0).type.enumeration;
    if (std::optional<int64_t> code = expr.literal())
      return codeOf(enumeration, *code);
    return types.isDeclared(&enumeration)
               ? call("static_cast<int64_t>", operand(0))
               : operand(0);
  }
  case ScalarOp::CaseOf:
    return writeCaseOf(expr);

  case ScalarOp::JoinText:
    return writeJoinedText(expr);
  case ScalarOp::MakeRecord:
  case ScalarOp::None:
  case ScalarOp::Some:
    return writeCompound(expr);
  case ScalarOp::Member:
    return memberOf(operand(0), expr.operand(0).type, expr.constant.number());
  case ScalarOp::Query:
    return writeQuery(expr);
  case ScalarOp::IsNone:
    return negated(method(operand(0), "has_value"));
  case ScalarOp::Unwrap:
    return writeUnwrap(expr);
  }
  llvm_unreachable("not an operation on scalars");
}

CppExpr BodyWriter::writeConstant(const Expr &expr) {
  if (expr.type.is(Type::Leaf::Str))
    return stringLiteral(expr.constant.text());
  if (expr.type.is(Type::Leaf::Bool))
    return boolLiteral(expr.constant.number());
  if (expr.type.is(Type::Leaf::Enum))
    return caseOf(*expr.type.enumeration, expr.constant.number());
  return intLiteral(expr.constant.number());
}

/// Writes `+`, `-` or `*`.
CppExpr BodyWriter::writeChecked(const Expr &expr, const CppExpr &left,
                                 const CppExpr &right) {
  CppExpr value = arithmetic(infoOf(expr.op).spelling, left, right,
                             hazards.has(expr, Hazard::NegativeResult));
  if (!hazards.has(expr, Hazard::Overflow))
    return value;
  StringRef function = expr.op == Op::Add        ? "Add"
                       : expr.op == Op::Subtract ? "Sub"
                                                 : "Mul";
  return once(value.code, [&] {
    CppExpr result = declare("int64_t", namesFor(expr), {});
    guard(
        call("llvm::" + function + "Overflow<int64_t>", {left, right, result}),
        {Fault::Kind::Overflow, &expr});
    return result;
  });
}

CppExpr BodyWriter::writeDivision(const Expr &expr, CppExpr left,
                                  CppExpr right) {
  bool negativeLeft = hazards.has(expr, Hazard::NegativeLeft);
  bool negativeRight = hazards.has(expr, Hazard::NegativeRight);
  bool overflows = hazards.has(expr, Hazard::Overflow);
  // Compilers warn of a divisor that is always 0, even behind a guard.
  if (Evaluator evaluator;
      !evaluator.holds(expr.operand(1)) && !evaluator.fault())
    right = declare("int64_t", "divisor", right.code);
  if (overflows)
    left = reusable(left, kInt,
                    Hints("dividend").orElse(namesFor(expr.operand(0))));
  if (hazards.mayFault(expr) || (expr.op == Op::Mod && negativeRight))
    right = reusable(right, kInt,
                     Hints("divisor").orElse(namesFor(expr.operand(1))));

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
  CppExpr remainder = declare("int64_t", namesFor(expr), truncated.code);
  CppExpr hasWrongSign = right.constant
                             ? compare(">", remainder, zero)
                             : conditional(compare("<", right, zero),
                                           compare(">", remainder, zero),
                                           compare("<", remainder, zero));
  block->addIf(
      hasWrongSign, capture([&] {
        block->add(Code::assignment(remainder.code.flat() + " +=", right.code));
      }));
  return remainder;
}

CppExpr BodyWriter::writeRounding(const Expr &expr) {
  CppExpr value = write(expr.operand(0));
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

/// Whether compilers see that a masked `value` never equals `other`.
static bool isNeverEqual(const Expr &value, const Expr &other) {
  if (value.op != Op::BitAnd && value.op != Op::BitOr)
    return false;
  return any_of(value.operands, [&](const Expr *operand) {
    Evaluator evaluator;
    int64_t mask = evaluator.evaluate(*operand).number();
    int64_t wanted = evaluator.evaluate(other).number();
    return !evaluator.fault() &&
           wanted != (value.op == Op::BitAnd ? wanted & mask : wanted | mask);
  });
}

CppExpr BodyWriter::writeComparison(const Expr &expr) {
  StringRef symbol = infoOf(expr.op).spelling;
  const Expr &first = expr.operand(0), &second = expr.operand(1);

  std::optional<int64_t> bound = second.literal();
  if (first.op == Op::Length && second.op == Op::Constant) {
    bool asksEmpty = bound == 0 ? symbol == "==" : bound == 1 && symbol == "<";
    bool asksAny = bound == 0 ? symbol == "!=" || symbol == ">"
                              : bound == 1 && symbol == ">=";
    if (asksEmpty || asksAny) {
      CppExpr isEmpty = method(write(first.operand(0)), "empty");
      return asksEmpty ? isEmpty : negated(isEmpty);
    }
  }

  // Whether a remainder is 0 does not depend on how division rounds.
  if (first.op == Op::Mod && bound == 0 && (symbol == "==" || symbol == "!=") &&
      !hazards.mayFault(first) && !hazards.has(first, Hazard::NegativeRight)) {
    CppExpr dividend = write(first.operand(0));
    CppExpr remainder = arithmetic("%", dividend, write(first.operand(1)));
    return compare(symbol, remainder, write(second));
  }

  CppExpr left = write(first);
  if (first.type.isList()) {
    CppExpr same =
        second.op == Op::MakeList && second.type.listDepth == 1
            ? method(asView(left), "equals", CppExpr{writeItems(second)})
            : call("llvm::equal", {left, write(second)});
    return expr.op == Op::Equal ? same : negated(same);
  }
  CppExpr right = write(second);
  if (isNeverEqual(first, second))
    left = reusable(left, kInt, namesFor(first));
  if (isNeverEqual(second, first))
    right = reusable(right, kInt, namesFor(second));
  // Compilers take `!a == b` for a slip.
  if (first.type.is(Type::Leaf::Bool))
    left = {left.within(Precedence::Postfix)};
  return compare(symbol, viewed(left, first.type), viewed(right, second.type));
}

CppExpr BodyWriter::writeConnective(const Expr &expr) {
  bool isAnd = expr.op == Op::And;
  auto connect = isAnd ? allOf : anyOf;
  if (all_of(drop_begin(expr.operands),
             [&](const Expr *operand) { return isPlain(*operand); }))
    return connect(map_to_vector<2>(
        expr.operands, [&](const Expr *operand) { return write(*operand); }));
  CppExpr result = declare("bool", namesFor(expr), write(expr.operand(0)).code);
  for (const Expr *operand : drop_begin(expr.operands))
    block->addIf(isAnd ? result : negated(result),
                 nested([&] { assign(result, write(*operand)); }));
  return result;
}

CppExpr BodyWriter::writeSelect(const Expr &expr) {
  CppExpr condition = write(expr.operand(0));
  if (isPlain(expr.operand(1)) && isPlain(expr.operand(2)))
    return conditional(condition, viewed(write(expr.operand(1)), expr.type),
                       viewed(write(expr.operand(2)), expr.type));
  CppExpr result =
      declare(types.owner(expr.type), namesFor(expr), {}, storedAs(expr.type));
  auto branch = [&](size_t i) {
    return nested([&] { assign(result, writeOwned(expr.operand(i))); });
  };
  Block whenTrue = branch(1);
  block->addIf(condition, std::move(whenTrue), branch(2));
  return result;
}
