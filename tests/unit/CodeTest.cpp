//===- CodeTest.cpp - Tests the layout of C++ text ------------------------===//

#include "emit/cpp/Block.h"
#include "emit/cpp/CppExpr.h"
#include "emit/cpp/Names.h"

#include <gtest/gtest.h>

using namespace stickler::cpp;

static std::string flat(const CppExpr &expr) { return expr.code.flat().str(); }

static const CppExpr a = variable("a"), b = variable("b"), c = variable("c");

TEST(CppExpr, ParenthesesFollowPrecedence) {
  EXPECT_EQ(flat(arithmetic("+", a, arithmetic("*", b, c))), "a + b * c");
  EXPECT_EQ(flat(arithmetic("*", a, arithmetic("+", b, c))), "a * (b + c)");
  EXPECT_EQ(flat(arithmetic("-", arithmetic("-", a, b), c)), "a - b - c");
  EXPECT_EQ(flat(arithmetic("-", a, arithmetic("-", b, c))), "a - (b - c)");
  EXPECT_EQ(flat(anyOf({allOf({a, b}), c})), "(a && b) || c");
  EXPECT_EQ(flat(prefixed("-", prefixed("-", a))), "-(-a)");
}

TEST(CppExpr, NegationMovesInward) {
  CppExpr inRange =
      allOf({compare("<=", intLiteral(0), a), compare("<", a, b)});
  EXPECT_EQ(flat(negated(inRange)), "a < 0 || a >= b");
  EXPECT_EQ(flat(negated(negated(inRange))), "a >= 0 && a < b");
}

TEST(CppExpr, UnsignedMeetsSignedThroughACast) {
  CppExpr size = sizeOf(a), one = intLiteral(1);
  EXPECT_EQ(flat(compare("<", size, one)), "a.size() < 1");
  EXPECT_EQ(flat(compare("<", size, b)), "static_cast<int64_t>(a.size()) < b");
  EXPECT_EQ(flat(arithmetic("-", size, one, /*mayBeNegative=*/false)),
            "a.size() - 1");
  EXPECT_EQ(flat(arithmetic("-", size, one)),
            "static_cast<int64_t>(a.size()) - 1");
}

TEST(Code, LongTextBreaksWithinTheLimit) {
  for (size_t wordLength : {1, 7, 200}) {
    std::string text;
    while (text.size() < 400)
      text += std::string(wordLength, 'x') + " ";
    std::string laidOut =
        "    " + Code::stream("out", {Code::string(text), "n"}).layOut(4, 1);
    for (llvm::StringRef rest = laidOut; !rest.empty();
         rest = rest.split('\n').second)
      EXPECT_LE(rest.split('\n').first.size(), kColumnLimit);
    EXPECT_EQ(llvm::count(laidOut, 'x'), llvm::count(text, 'x'));
  }
}

TEST(Code, ASmallNumberStaysBesideItsOperator) {
  CppExpr item = variable(std::string(35, 'x'));
  CppExpr test = compare("==", call("f", {item, item}), intLiteral(1));
  EXPECT_TRUE(test.code.layOut(2, 1).ends_with("x) == 1"));
}

TEST(Block, EqualCasesShareTheirBody) {
  Block cases;
  for (auto [label, result] : {std::pair("1", "a"), {"2", "a"}, {"3", "b"}}) {
    Block body;
    body.addReturn(result);
    cases.addCase(label, std::move(body));
  }
  std::string text;
  llvm::raw_string_ostream os(text);
  cases.print(os);
  EXPECT_EQ(text, "case 1:\ncase 2:\n  return a;\ncase 3:\n  return b;\n");
}

TEST(Block, BracesKeepAnElseWithItsIf) {
  auto statement = [](const char *text) {
    Block block;
    block.add(text);
    return block;
  };
  Block inner, outer;
  inner.addIf("b", statement("f()"));
  outer.addIf("a", std::move(inner), statement("g()"));
  std::string text;
  llvm::raw_string_ostream os(text);
  outer.print(os);
  EXPECT_EQ(text, "if (a) {\n  if (b)\n    f();\n} else {\n  g();\n}\n");
}

TEST(Names, AreLegalAndFreeAgainAfterTheirScope) {
  Names names;
  names.reserve("rank() + 1");
  EXPECT_EQ(names.declare("row_count"), "rowCount");
  EXPECT_EQ(names.declare("switch"), "switchValue");
  EXPECT_EQ(names.declare("rank"), "rank2");
  for (int i = 0; i < 2; ++i) {
    Names::Scope scope(names);
    EXPECT_EQ(names.declare("rowCount"), "rowCount2");
  }
}
