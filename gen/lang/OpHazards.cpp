//===- OpHazards.cpp - The hazards of each operation on its own -----------===//
//
// The operands have been visited. Hazards.cpp follows control, calls and loops.
//
//===----------------------------------------------------------------------===//

#include "lang/Hazards.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

Term HazardFinder::visitScalar(const Expr &expr, ArrayRef<Term> operands) {
  Term a = operands.empty() ? 0 : operands.front();
  Term b = operands.empty() ? 0 : operands.back();

  switch (ScalarOp(expr.op)) {
  case ScalarOp::Constant:
    if (!expr.type.is(Type::Leaf::Str))
      return facts.constant(expr.constant.number());
    return facts.constant(
        strings.try_emplace(expr.constant.text(), strings.size())
            .first->second);
  case ScalarOp::Read:
    if (auto it = environment.find(expr.variable); it != environment.end())
      return it->second;
    return facts.term(Op::Read, {}, numberOf(expr.variable));
  case ScalarOp::Negate:
  case ScalarOp::Add:
  case ScalarOp::Subtract:
  case ScalarOp::Multiply:
  case ScalarOp::FloorDiv:
  case ScalarOp::CeilDiv:
  case ScalarOp::Mod:
    return visitArithmetic(expr, operands);
  case ScalarOp::ShiftLeft:
  case ScalarOp::ShiftRight:
  case ScalarOp::Abs:
  case ScalarOp::Gcd:
  case ScalarOp::Lcm:
  case ScalarOp::BitLength:
  case ScalarOp::BitCount:
    return visitBits(expr, operands);
  case ScalarOp::Member:
    return facts.member(a, expr.constant.number());
  case ScalarOp::Query: {
    using ir::Query;
    auto ask = [&](Query query) {
      return facts.term(Op::Query, {a}, static_cast<int64_t>(query));
    };
    auto require = [&](ArrayRef<Query> any) {
      if (none_of(any, [&](Query query) { return facts.proves(ask(query)); }))
        guard(expr, Hazard::Failure,
              facts.term(Op::Or, {ask(any[0]), ask(any[1])}));
    };
    if (expr.query() == Query::Shape)
      require({Query::HasShape, Query::IsVector});
    if (expr.query() == Query::Bits) {
      require({Query::IsFloat, Query::IsInteger, Query::IsSigned,
               Query::IsUnsigned});
      facts.restrict(ask(Query::Bits), {0, ir::kMaxBits});
    }
    return ask(expr.query());
  }
  case ScalarOp::IsNone:
    return facts.isNone(a);
  case ScalarOp::Unwrap:
    guard(expr, Hazard::Failure, facts.negation(facts.isNone(a)));
    return facts.unwrap(a);
  case ScalarOp::Pow2Ceil:
    guard(expr, Hazard::Overflow, facts.lessEqual(a, facts.constant(kMaxPow2)));
    [[fallthrough]];
  case ScalarOp::Pow2Floor:
    guard(expr, Hazard::NegativeLeft, facts.lessEqual(facts.constant(0), a));
    return facts.term(expr.op, operands);
  case ScalarOp::BitAnd:
  case ScalarOp::BitOr:
  case ScalarOp::BitXor:
  case ScalarOp::Invert:
  case ScalarOp::JoinText:
  case ScalarOp::MakeRecord:
  case ScalarOp::None:
  case ScalarOp::Some:
  case ScalarOp::Min:
  case ScalarOp::Max:
  case ScalarOp::IsPow2:
    return facts.term(expr.op, operands);
  case ScalarOp::Equal:
  case ScalarOp::NotEqual: {
    Term same = facts.equal(a, b);
    if (expr.operand(0).type.isList())
      same = facts.term(Op::And,
                        {facts.equal(facts.length(a), facts.length(b)), same});
    return expr.op == Op::Equal ? same : facts.negation(same);
  }
  case ScalarOp::Less:
    return facts.less(a, b);
  case ScalarOp::LessEqual:
    return facts.lessEqual(a, b);
  case ScalarOp::Greater:
    return facts.less(b, a);
  case ScalarOp::GreaterEqual:
    return facts.lessEqual(b, a);
  case ScalarOp::Not:
    return facts.negation(a);
  case ScalarOp::Call:
    return visitCall(expr, operands);
  case ScalarOp::IsDynamic:
    return facts.equal(a, facts.constant(kDynamicSize));
  case ScalarOp::StaticSize:
    guard(expr, Hazard::Failure,
          facts.negation(facts.equal(a, facts.constant(kDynamicSize))));
    return a;
  case ScalarOp::CodeOf:
    return a;
  case ScalarOp::CaseOf: {
    const Enum &enumeration = *expr.type.enumeration;
    SmallVector<Term> tests;
    for (const EnumCase &enumCase : enumeration.cases)
      tests.push_back(facts.equal(a, facts.constant(enumCase.code)));
    Term isCase = facts.term(Op::Or, tests);
    if (enumeration.isDense() && !facts.proves(isCase))
      isCase = facts.term(
          Op::And,
          {facts.lessEqual(facts.constant(enumeration.cases.front().code), a),
           facts.lessEqual(a, facts.constant(enumeration.cases.back().code))});
    guard(expr, Hazard::Failure, isCase);
    return a;
  }
  }
  llvm_unreachable("not an operation on scalars");
}

Term HazardFinder::visitList(const Expr &expr, ArrayRef<Term> operands) {
  switch (ListOp(expr.op)) {
  case ListOp::Length:
    return facts.length(operands[0]);
  case ListOp::Index:
    return visitIndex(expr, operands[0], operands[1]);
  case ListOp::Slice:
    guard(expr, Hazard::NegativeLeft,
          facts.lessEqual(facts.constant(0), operands[1]));
    guard(expr, Hazard::NegativeRight,
          facts.lessEqual(facts.constant(0), operands[2]));
    break;
  case ListOp::MakeList:
  case ListOp::Concat:
  case ListOp::Contains:
  case ListOp::Sorted:
  case ListOp::Reversed:
  case ListOp::Distinct:
  case ListOp::IsPermutation:
    break;
  }
  return facts.term(expr.op, operands);
}

Term HazardFinder::visitArithmetic(const Expr &expr, ArrayRef<Term> operands) {
  Term zero = facts.constant(0);
  Term a = expr.op == Op::Negate ? zero : operands[0], b = operands.back();
  Op op = expr.op == Op::Negate ? Op::Subtract : expr.op;
  Term result = facts.term(op, {a, b});
  if (isRestating)
    return result;

  if (op == Op::Add || op == Op::Subtract || op == Op::Multiply) {
    Interval range = facts.exactRange(result);
    if (!range.fitsInt())
      record(expr, Hazard::Overflow);
    if (range.low < 0)
      record(expr, Hazard::NegativeResult);
    return result;
  }

  auto differs = [&](Term term, int64_t value) {
    return facts.negation(facts.equal(term, facts.constant(value)));
  };
  guard(expr, Hazard::ZeroDivisor, differs(b, 0));
  if (op != Op::Mod && a != b)
    guard(expr, Hazard::Overflow,
          facts.term(Op::Or, {differs(b, -1), differs(a, INT64_MIN)}));
  guard(expr, Hazard::NegativeLeft, facts.lessEqual(zero, a));
  guard(expr, Hazard::NegativeRight, facts.lessEqual(zero, b));
  return result;
}

Term HazardFinder::visitBits(const Expr &expr, ArrayRef<Term> operands) {
  Term zero = facts.constant(0), result = facts.term(expr.op, operands);
  if (isRestating)
    return result;
  if (expr.op == Op::ShiftLeft || expr.op == Op::ShiftRight) {
    guard(expr, Hazard::Failure, facts.lessEqual(zero, operands[1]));
    guard(expr, Hazard::LongShift, facts.less(operands[1], facts.constant(64)));
  }
  guard(expr, Hazard::NegativeLeft, facts.lessEqual(zero, operands[0]));
  if (expr.op != Op::ShiftRight && !facts.exactRange(result).fitsInt())
    record(expr, Hazard::Overflow);
  return result;
}

Term HazardFinder::visitIndex(const Expr &expr, Term list, Term index) {
  Term zero = facts.constant(0), length = facts.length(list);
  Term isNatural = facts.lessEqual(zero, index);
  if (std::optional<int64_t> literal = expr.operand(1).literal();
      literal && *literal < 0) {
    guard(expr, Hazard::IndexTooLow,
          facts.less(facts.constant(-(*literal + 1)), length));
  } else {
    if (!isRestating && !facts.proves(isNatural)) {
      record(expr, Hazard::NegativeRight);
      guard(expr, Hazard::IndexTooLow,
            facts.lessEqual(zero, facts.term(Op::Add, {index, length})));
    }
    guard(expr, Hazard::IndexTooHigh, facts.less(index, length));
  }
  return facts.term(Op::Index, {list, index});
}
