//===- NamesTest.cpp - Tests the names in generated code ------------------===//

#include "Expressions.h"

#include "lower/Names.h"
#include "model/CppNames.h"

#include "llvm/ADT/StringExtras.h"

using namespace stickler;
using namespace stickler::lower;

using NamesTest = ExpressionTest;

TEST_F(NamesTest, AreLegalAndFreeAgainAfterTheirScope) {
  Names names(toCppName);
  names.reserve("rank() + 1");
  EXPECT_EQ(names.declare("row_count"), "rowCount");
  EXPECT_EQ(names.declare("switch"), "switchValue");
  EXPECT_EQ(names.declare("strndupa"), "strndupaValue");
  EXPECT_EQ(names.declare("rank"), "otherRank");
  for (int i = 0; i < 2; ++i) {
    Names::Scope scope(names);
    EXPECT_EQ(names.declare("k"), "k");
  }
}

TEST_F(NamesTest, ComeFromTheOperandsWhenTheNounIsTaken) {
  Names names(toCppName);
  Hints hints = namesFor(condition("a * b > 0").operand(0));
  for (const char *expected : {"product", "aProduct", "bProduct", "aBProduct"})
    EXPECT_EQ(names.declare(hints), expected);
}

TEST_F(NamesTest, NeverHaveACounter) {
  Names names(toCppName);
  llvm::StringSet<> seen;
  for (int i = 0; i < 5000; ++i) {
    std::string name = names.declare("text");
    EXPECT_TRUE(seen.insert(name).second);
    EXPECT_TRUE(llvm::all_of(name, llvm::isAlpha)) << name;
  }
}
