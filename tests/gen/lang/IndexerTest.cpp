//===- IndexerTest.cpp - Names in strings that may not parse --------------===//

#include "lang/Indexer.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace stickler;

namespace {
/// Indexes expressions over the int `a` and the list `xs`.
class Indexing : public testing::Test {
protected:
  Index read(StringRef text) {
    Index index;
    Indexer(checker, "", index).expression(text);
    return index;
  }

  /// What is known of the last mention of `name`.
  std::string detailOf(StringRef name, StringRef text) {
    for (const Mention &mention : read(text).mentions)
      if (mention.span.data() == text.data() + text.rfind(name))
        return mention.detail;
    return "nothing";
  }

private:
  Variable a{"a", Type::integer()}, xs{"xs", Type::integer().list()};
  Declarations declarations;
  Arena arena;
  Diagnostics diagnostics;
  TypeChecker checker{
      declarations, {{"a", &a}, {"xs", &xs}}, arena, diagnostics};
};
} // namespace

TEST_F(Indexing, FieldInABrokenString) {
  EXPECT_EQ(detailOf("xs", "len(xs + ) > ("), "xs: list[int]");
}

TEST_F(Indexing, LocalHidesAField) {
  EXPECT_EQ(detailOf("xs", "all(True for xs in [1] if xs"), "xs: int");
}

TEST_F(Indexing, LocalEndsWithItsBracket) {
  EXPECT_EQ(detailOf("k", "all(True for k in xs if k)"), "k: int");
  EXPECT_EQ(detailOf("k", "all(True for k in xs) and k"), "nothing");
}

TEST_F(Indexing, LocalBeforeItsLoopIsTheFirstChoice) {
  Index index = read("any(stickler_cursor for k in xs");
  ASSERT_FALSE(index.choices.empty());
  EXPECT_EQ(index.choices.front().detail, "k: int");
}
