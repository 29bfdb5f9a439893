//===- CppExpr.cpp - C++ expressions --------------------------------------===//

#include "emit/cpp/CppExpr.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

Code CppExpr::within(Precedence loosest) const {
  return precedence <= loosest ? code : Code::sequence({"(", code, ")"});
}

static CppExpr withOpposite(CppExpr expr, CppExpr opposite) {
  opposite.opposite = nullptr;
  expr.opposite = std::make_shared<CppExpr>(std::move(opposite));
  return expr;
}

static std::vector<Code> codesOf(ArrayRef<CppExpr> exprs) {
  std::vector<Code> codes;
  for (const CppExpr &expr : exprs)
    codes.push_back(expr.code);
  return codes;
}

CppExpr cpp::variable(const Twine &name, Repr repr) {
  return {name, Precedence::Postfix, repr, /*isSimple=*/true};
}

CppExpr cpp::intLiteral(int64_t value) {
  bool isNarrow = value >= -INT32_MAX && value <= INT32_MAX;
  CppExpr result = variable(value == INT64_MIN   ? "INT64_MIN"
                            : value == INT64_MAX ? "INT64_MAX"
                                                 : std::to_string(value),
                            isNarrow ? Repr::Narrow : Repr::Plain);
  result.precedence = value < 0 ? Precedence::Unary : Precedence::Postfix;
  result.constant = value;
  return result;
}

CppExpr cpp::boolLiteral(bool value) {
  return withOpposite(variable(value ? "true" : "false"),
                      variable(value ? "false" : "true"));
}

CppExpr cpp::stringLiteral(StringRef value) {
  return {Code::string(value), Precedence::Postfix, Repr::CString, true};
}

CppExpr cpp::call(const Twine &callee, ArrayRef<CppExpr> arguments, Repr repr) {
  return {Code::list(callee + "(", codesOf(arguments)), Precedence::Postfix,
          repr};
}

/// What stands before a member of `object`.
static Code access(const CppExpr &object) {
  StringRef pointer = object.code.flat();
  return object.precedence == Precedence::Unary && pointer.consume_front("*")
             ? pointer + "->"
             : Code::sequence({object.within(Precedence::Postfix), "."});
}

CppExpr cpp::method(const CppExpr &object, StringRef name,
                    ArrayRef<CppExpr> arguments, Repr repr) {
  return {Code::sequence({access(object), call(name, arguments).code}),
          Precedence::Postfix, repr, object.isSimple && arguments.empty()};
}

CppExpr cpp::field(const CppExpr &object, StringRef name) {
  return {Code::sequence({access(object), Twine(name)}), Precedence::Postfix,
          Repr::Plain, object.isSimple};
}

CppExpr cpp::subscript(const CppExpr &list, const CppExpr &index, Repr repr) {
  return {
      Code::sequence({list.within(Precedence::Postfix), "[", index.code, "]"}),
      Precedence::Postfix, repr, list.isSimple && index.isSimple};
}

CppExpr cpp::sizeOf(const CppExpr &list) {
  return method(list, "size", {}, Repr::Unsigned);
}

CppExpr cpp::prefixed(StringRef symbol, const CppExpr &operand) {
  auto loosest = symbol == "!" ? Precedence::Unary : Precedence::Postfix;
  return {Code::sequence({Twine(symbol), operand.within(loosest)}),
          Precedence::Unary, operand.repr, operand.isSimple};
}

static CppExpr castToInt64(const CppExpr &value) {
  CppExpr result = call("static_cast<int64_t>", value);
  result.isSimple = value.isSimple;
  return result;
}

CppExpr cpp::asSigned(const CppExpr &value) {
  return value.repr == Repr::Unsigned ? castToInt64(value) : value;
}

CppExpr cpp::asWide(const CppExpr &value) {
  return value.repr == Repr::Plain ? value : castToInt64(value);
}

CppExpr cpp::asView(const CppExpr &list) {
  if (list.repr != Repr::Vector)
    return list;
  CppExpr view = call("llvm::ArrayRef", list);
  view.isSimple = list.isSimple;
  return view;
}

/// Whether `value` can meet an unsigned value as it is.
static bool isNatural(const CppExpr &value) {
  return value.repr == Repr::Unsigned ||
         (value.repr == Repr::Narrow && value.constant >= 0);
}

/// `left symbol right`. A small number is not left alone on a line.
static Code infix(const Code &left, StringRef symbol, const CppExpr &right,
                  Precedence loosest) {
  if (right.repr == Repr::Narrow && right.constant)
    return Code::sequence({left, " " + symbol + " " + right.code.flat()});
  return Code::chain(" " + symbol.str(), {left, right.within(loosest)});
}

CppExpr cpp::arithmetic(StringRef symbol, CppExpr left, CppExpr right,
                        bool mayBeNegative) {
  Repr repr = Repr::Plain;
  if (left.repr == Repr::Narrow && right.repr == Repr::Narrow) {
    left = castToInt64(left);
  } else if (isNatural(left) && isNatural(right) && !mayBeNegative) {
    repr = Repr::Unsigned;
  } else {
    left = asSigned(left);
    right = asSigned(right);
  }
  bool adds = symbol == "+" || symbol == "-";
  Precedence own = adds ? Precedence::Additive : Precedence::Multiplicative;
  Precedence tighter = adds ? Precedence::Multiplicative : Precedence::Unary;
  return {infix(left.within(own), symbol, right, tighter), own, repr};
}

CppExpr cpp::bitwise(StringRef symbol, const CppExpr &left,
                     const CppExpr &right) {
  bool isWidened = symbol.size() == 1 && right.repr != Repr::Narrow;
  return {
      infix(
          (isWidened ? asSigned(left) : asWide(left)).within(Precedence::Unary),
          symbol, asSigned(right), Precedence::Unary),
      Precedence::Bitwise};
}

CppExpr cpp::compare(StringRef symbol, CppExpr left, CppExpr right) {
  struct Relation {
    StringLiteral symbol, opposite, mirrored;
  };
  static constexpr Relation kRelations[] = {
      {"==", "!=", "=="}, {"!=", "==", "!="}, {"<", ">=", ">"},
      {"<=", ">", ">="},  {">", "<=", "<"},   {">=", "<", "<="}};
  const Relation &relation = *find_if(
      kRelations, [&](const Relation &r) { return r.symbol == symbol; });
  if (left.constant && !right.constant)
    return compare(relation.mirrored, std::move(right), std::move(left));

  // Compilers warn of asking whether an unsigned value is below 0.
  bool asksSign = right.constant == 0 && (symbol == "<" || symbol == ">=");
  if (!isNatural(left) || !isNatural(right) || asksSign) {
    left = asSigned(left);
    right = asSigned(right);
  }
  if (left.repr == Repr::CString && right.repr == Repr::CString)
    left = call("llvm::StringRef", left);

  auto spell = [&](StringRef spelling) {
    return CppExpr{infix(left.within(Precedence::Additive), spelling, right,
                         Precedence::Additive),
                   Precedence::Comparison};
  };
  return withOpposite(spell(symbol), spell(relation.opposite));
}

static CppExpr connect(Precedence own, ArrayRef<CppExpr> conditions) {
  // Compilers ask for parentheses around `&&` inside `||`.
  std::vector<Code> operands;
  for (const CppExpr &condition : conditions)
    operands.push_back(condition.precedence == own
                           ? condition.code
                           : condition.within(Precedence::Comparison));
  return {Code::chain(own == Precedence::And ? " &&" : " ||", operands), own};
}

CppExpr cpp::allOf(ArrayRef<CppExpr> conditions) {
  if (conditions.size() == 1)
    return conditions.front();
  return withOpposite(
      connect(Precedence::And, conditions),
      connect(Precedence::Or, to_vector(map_range(conditions, negated))));
}

CppExpr cpp::anyOf(ArrayRef<CppExpr> conditions) {
  return negated(allOf(to_vector(map_range(conditions, negated))));
}

CppExpr cpp::negated(const CppExpr &condition) {
  return withOpposite(condition.opposite ? *condition.opposite
                                         : prefixed("!", condition),
                      condition);
}

CppExpr cpp::conditional(const CppExpr &condition, CppExpr ifTrue,
                         CppExpr ifFalse) {
  Repr repr = ifTrue.repr;
  if (ifTrue.repr != ifFalse.repr) {
    repr = Repr::Plain;
    ifTrue = asSigned(ifTrue);
    ifFalse = asSigned(ifFalse);
  }
  return {Code::conditional(condition.within(Precedence::Or),
                            ifTrue.within(Precedence::Or), ifFalse.code),
          Precedence::Conditional, repr};
}
