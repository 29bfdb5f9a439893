//===- CodeTest.cpp - Tests the layout of C++ text ------------------------===//

#include "emit/cpp/Block.h"
#include "emit/cpp/CppExpr.h"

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

static Block returning(const char *value) {
  Block body;
  body.addReturn(value);
  return body;
}

TEST(Block, EqualCasesShareTheirBody) {
  std::vector<std::pair<Code, Block>> cases;
  for (auto [label, result] : {std::pair("1", "a"), {"2", "b"}, {"3", "a"}})
    cases.emplace_back(label, returning(result));
  Block block;
  block.addSwitch("x", std::move(cases));
  EXPECT_EQ(block.str(), "switch (x) {\ncase 1:\ncase 3:\n  return a;\n"
                         "case 2:\n  return b;\n}\n"
                         "llvm_unreachable(\"not a case\");\n");
}

TEST(Block, ManyEqualCasesAreTheDefault) {
  std::vector<std::pair<Code, Block>> cases;
  for (const char *label : {"1", "2", "3", "4"})
    cases.emplace_back(label, returning(*label == '2' ? "b" : "a"));
  Block block;
  block.addSwitch("x", std::move(cases));
  EXPECT_EQ(block.str(),
            "switch (x) {\ncase 2:\n  return b;\ndefault:\n  return a;\n}\n");
}

TEST(Block, JoinsNestedTestsAndEqualGuards) {
  Block inner, block;
  inner.addIf(variable("b"), returning("x"));
  block.addIf(variable("a"), std::move(inner));
  block.declare("int64_t sum");
  block.addIf(variable("c"), returning("x"));
  block.addIf(variable("d"), returning("y"));
  block.declare("int64_t late = 1");
  block.addIf(variable("e"), returning("y"));
  EXPECT_EQ(block.str(), "int64_t sum;\nif ((a && b) || c)\n  return x;\n"
                         "if (d)\n  return y;\nint64_t late = 1;\n"
                         "if (e)\n  return y;\n");
}

TEST(Block, BracesKeepAnElseWithItsIf) {
  auto statement = [](const char *text) {
    Block block;
    block.add(text);
    return block;
  };
  Block inner, outer;
  inner.addIf(variable("b"), statement("f()"));
  outer.addIf(variable("a"), std::move(inner), statement("g()"));
  EXPECT_EQ(outer.str(), "if (a) {\n  if (b)\n    f();\n} else {\n  g();\n}\n");
}
