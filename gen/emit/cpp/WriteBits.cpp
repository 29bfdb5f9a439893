//===- WriteBits.cpp - Bits, magnitudes and divisors ----------------------===//

#include "emit/cpp/BodyWriter.h"
#include "lang/Evaluator.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static CppExpr magnitudeOf(const CppExpr &value) {
  return call("llvm::AbsoluteValue", asWide(value));
}

CppExpr BodyWriter::writeBitwise(const Expr &expr) {
  CppExpr left = write(expr.operand(0));
  if (expr.operand(0).op == expr.op && left.precedence == Precedence::Bitwise)
    left.precedence = Precedence::Unary;
  return bitwise(infoOf(expr.op).spelling, left, write(expr.operand(1)));
}

CppExpr BodyWriter::writeShift(const Expr &expr) {
  CppExpr value = write(expr.operand(0)), count = write(expr.operand(1));
  // Compilers warn of a constant count that is out of range, guard or not.
  if (Evaluator evaluator;
      !isUInt<6>(evaluator.evaluate(expr.operand(1)).number()) &&
      !evaluator.fault())
    count = declare("int64_t", "count", count.code);
  if (hazards.has(expr, Hazard::Failure)) {
    count = reusable(count, Type::integer(), "count");
    guard(compare("<", count, intLiteral(0)),
          {Fault::Kind::NegativeShift, &expr});
  }

  if (expr.op == Op::ShiftRight)
    return bitwise(">>", value,
                   hazards.has(expr, Hazard::LongShift)
                       ? call("std::min<int64_t>", {count, intLiteral(63)})
                       : count);
  if (hazards.has(expr, Hazard::Overflow))
    return once(bitwise("<<", value, count).code, [&] {
      CppExpr result = declare("int64_t", namesFor(expr), {});
      guard(callSupport(Support::ShiftOverflows, {value, count, result}),
            {Fault::Kind::Overflow, &expr});
      return result;
    });
  // C++17 cannot shift a negative value to the left.
  return hazards.has(expr, Hazard::NegativeLeft)
             ? arithmetic("*", value, bitwise("<<", intLiteral(1), count))
             : bitwise("<<", value, count);
}

/// Writes `bit_length` or `bit_count`.
CppExpr BodyWriter::writeBitTally(const Expr &expr) {
  CppExpr value = write(expr.operand(0));
  return asWide(
      call(expr.op == Op::BitLength ? "llvm::bit_width<uint64_t>"
                                    : "llvm::popcount<uint64_t>",
           hazards.has(expr, Hazard::NegativeLeft) ? magnitudeOf(value) : value,
           Repr::Narrow));
}

CppExpr BodyWriter::writeGcdOrLcm(const Expr &expr) {
  CppExpr left = write(expr.operand(0)), right = write(expr.operand(1));
  if (!hazards.mayFault(expr))
    return call("std::" + infoOf(expr.op).spelling,
                {asWide(left), asSigned(right)});
  CppExpr magnitudes[] = {magnitudeOf(left), magnitudeOf(right)};
  CppExpr exact = expr.op == Op::Gcd
                      ? call("std::gcd", magnitudes)
                      : callSupport(Support::SaturatingLcm, magnitudes);
  return once(exact.code, [&] {
    CppExpr result = declare("uint64_t", namesFor(expr), exact.code);
    guard(compare(">", result, intLiteral(INT64_MAX)),
          {Fault::Kind::Overflow, &expr});
    result.repr = Repr::Unsigned;
    return asSigned(result);
  });
}
