//===- MarkdownTest.cpp - Text stays text ---------------------------------===//

#include "support/Markdown.h"

#include <gtest/gtest.h>

using namespace stickler::markdown;

TEST(Markdown, ProseEscapesMarkup) {
  EXPECT_EQ(prose("a *b* <c> | [d]"), R"(a \*b\* \<c\> \| \[d\])");
  EXPECT_EQ(prose("one\n  line"), "one line");
}

TEST(Markdown, UnderscoreInAWordIsNoMarkup) {
  EXPECT_EQ(prose("tile_size _x_"), R"(tile_size \_x\_)");
}

TEST(Markdown, ProseStartsNoList) {
  EXPECT_EQ(prose("12. a. b"), R"(12\. a. b)");
  EXPECT_EQ(prose("- a - b"), R"(\- a - b)");
}

TEST(Markdown, CodeCannotEndItsSpanOrCell) {
  EXPECT_EQ(inlineCode("a"), "`a`");
  EXPECT_EQ(inlineCode("a``b"), "``` a``b ```");
  EXPECT_EQ(codeCell("a | b"), R"(`a \| b`)");
}

TEST(Markdown, CodeCannotEndItsBlock) {
  std::string text;
  llvm::raw_string_ostream os(text);
  printBlock("c", "```\r\nx", os);
  EXPECT_EQ(text, "\n````c\n```\nx\n````\n");
}
