//===- EvaluatorTest.cpp - Tests the evaluator's faults and limits --------===//

#include "Expressions.h"

#include "lang/Evaluator.h"

using namespace stickler;

namespace {
class EvaluatorTest : public ExpressionTest {
protected:
  /// "true", "false" or the fault, with `xs` being [10, 20] and `ys` empty.
  std::string outcome(llvm::StringRef source, int64_t valueOfA,
                      int64_t valueOfB = 0) {
    Evaluator evaluator;
    evaluator.bind(a, valueOfA);
    evaluator.bind(b, valueOfB);
    evaluator.bind(xs, Value::ofList({10, 20}));
    evaluator.bind(ys, Value::ofList({}));
    Value value = evaluator.evaluate(condition(source));
    return evaluator.fault() ? evaluator.fault()->describe()
                             : value.print(Type::boolean());
  }
};
} // namespace

TEST_F(EvaluatorTest, DivisionRoundsDown) {
  EXPECT_EQ(outcome("a // b == -4 and a % b == 1", -7, 2), "true");
  EXPECT_EQ(outcome("a // b == -4 and a % b == -1", 7, -2), "true");
  EXPECT_EQ(outcome("ceildiv(a, b) == -3", -7, 2), "true");
  EXPECT_EQ(outcome("a % b == 0", INT64_MIN, -1), "true");
}

TEST_F(EvaluatorTest, FaultsQuoteTheirExpression) {
  EXPECT_EQ(outcome("1 + a  // b > 0", 1, 0), "'a // b' divides by zero");
  EXPECT_EQ(outcome("a // b > 0", INT64_MIN, -1), "'a // b' overflows");
  EXPECT_EQ(outcome("-a > 0", INT64_MIN), "'-a' overflows");
  EXPECT_EQ(outcome("xs[a] > 0", 2), "'xs[a]' is out of range");
  EXPECT_EQ(outcome("xs[a] > 0", -3), "'xs[a]' is out of range");
  EXPECT_EQ(outcome("max(ys) > 0", 0), "'max(ys)' has no elements");
}

TEST_F(EvaluatorTest, WhatIsNotEvaluatedCannotFail) {
  EXPECT_EQ(outcome("b == 0 or a // b > 0", 1, 0), "true");
  EXPECT_EQ(outcome("0 < b < a // b", 1, 0), "false");
  EXPECT_EQ(outcome("any(xs[i] == 10 for i in range(a))", INT64_MAX), "true");
}

TEST_F(EvaluatorTest, LongWorkHitsTheStepLimit) {
  const char *limit = "it takes more than 5000000 steps";
  EXPECT_EQ(outcome("all(d >= 0 for d in range(a))", 100'000), "true");
  EXPECT_EQ(outcome("all(d >= 0 for d in range(a))", INT64_MAX), limit);
  EXPECT_EQ(outcome("len(range(a)) > 0", INT64_MAX), limit);
  EXPECT_EQ(outcome("any(True for d in range(a) for y in ys)", INT64_MAX),
            limit);
  // Few steps would build this list, and very many compare it.
  EXPECT_EQ(outcome("all(distinct([row for _ in row]) "
                    "for row in [list(range(a))])",
                    100'000),
            limit);
}
