//===- HazardsTest.cpp - Tests which guards are found needless ------------===//

#include "Expressions.h"

#include "lang/Hazards.h"

using namespace stickler;

namespace {
class HazardsTest : public ExpressionTest {
protected:
  /// How many operations of `source` need a guard once `known` holds.
  int guards(llvm::StringRef known, llvm::StringRef source) {
    HazardFinder finder;
    finder.assume(finder.visit(condition(known)));
    const Expr &expr = condition(source);
    finder.visit(expr);
    int count = 0;
    walkExpanded(expr,
                 [&](const Expr &e) { count += finder.hazards().mayFault(e); });
    return count;
  }
};
} // namespace

TEST_F(HazardsTest, Indices) {
  EXPECT_EQ(guards("0 <= a < len(xs)", "xs[a] > 0"), 0);
  EXPECT_EQ(guards("0 <= a <= len(xs)", "xs[a] > 0"), 1);
  EXPECT_EQ(guards("a < len(xs)", "xs[a] > 0"), 1);
  EXPECT_EQ(guards("len(xs) != 0", "xs[0] == xs[-1]"), 0);
  EXPECT_EQ(guards("len(xs) != 0", "xs[1] == xs[-2]"), 1);
  EXPECT_EQ(guards("len(xs) > 0", "xs[a % len(xs)] > 0"), 0);
  EXPECT_EQ(guards("True", "all(xs[i - 1] < xs[i] for i in range(1, len(xs)))"),
            0);
  EXPECT_EQ(guards("True", "all(xs[i] < xs[i + 1] for i in range(len(xs)))"),
            1);
  EXPECT_EQ(
      guards("True", "all(xs[len(xs) - 1 - i] == x for i, x in enumerate(xs))"),
      0);
}

TEST_F(HazardsTest, ParallelLists) {
  const char *use = "all(ys[k] > 0 for k in range(len(xs)))";
  EXPECT_EQ(guards("len(xs) == len(ys)", use), 0);
  EXPECT_EQ(guards("len(xs) <= len(ys)", use), 0);
  EXPECT_EQ(guards("len(xs) >= len(ys)", use), 1);
}

TEST_F(HazardsTest, Arithmetic) {
  EXPECT_EQ(guards("b > 0", "a // b + a % b * 0 > 0"), 0);
  EXPECT_EQ(guards("b != 0", "a // b > 0"), 1);
  EXPECT_EQ(guards("b != 0", "a % b > 0"), 0);
  EXPECT_EQ(guards("a < b", "a + 1 > 0"), 0);
  EXPECT_EQ(guards("a < b", "a + 2 > 0"), 1);
  EXPECT_EQ(guards("0 <= a < 3037000500", "a * a > 0"), 0);
  EXPECT_EQ(guards("0 <= a <= 3037000500", "a * a > 0"), 1);
}

TEST_F(HazardsTest, ConditionsHoldOnlyInTheirBranch) {
  EXPECT_EQ(guards("True", "b == 0 or a % b == 0"), 0);
  EXPECT_EQ(guards("True", "(b == 0 or a % b == 0) and 1 % b == 0"), 1);
  EXPECT_EQ(guards("True", "(a % b if b > 0 else 1 % b) == 0"), 1);
  EXPECT_EQ(guards("a == 0 or b > 0", "a == 0 or 1 % b == 0"), 0);
  EXPECT_EQ(guards("a == 0 or b > 0", "a == 1 or 1 % b == 0"), 1);
}

TEST_F(HazardsTest, ClaimsAboutEveryElement) {
  const char *use = "all(ys[x] > 0 for x in xs)";
  EXPECT_EQ(guards("all(0 <= x < len(ys) for x in xs)", use), 0);
  EXPECT_EQ(guards("all(0 <= x < len(ys) for x in xs[1:])", use), 1);
  EXPECT_EQ(guards("all(0 <= x < len(ys) for x, y in zip(xs, ys))", use), 1);
  EXPECT_EQ(guards("all(0 <= x < len(ys) for x in xs if x != 5)", use), 1);
  EXPECT_EQ(guards("any(0 <= x < len(ys) for x in xs)", use), 1);
}

TEST_F(HazardsTest, WhatWasNeverExaminedNeedsAGuard) {
  const Expr &sum = condition("0 + len(xs) > 0").operand(0);
  EXPECT_TRUE(Hazards().mayFault(sum));
  HazardFinder finder;
  finder.visit(sum);
  EXPECT_FALSE(finder.hazards().mayFault(sum));
}
