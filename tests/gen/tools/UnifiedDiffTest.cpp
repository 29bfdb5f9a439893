//===- UnifiedDiffTest.cpp - Hunks as patch reads them --------------------===//

#include "tools/UnifiedDiff.h"

#include <gtest/gtest.h>

static std::string hunks(llvm::StringRef before, llvm::StringRef after) {
  std::string text;
  llvm::raw_string_ostream os(text);
  stickler::printHunks(before, after, os);
  return text;
}

TEST(UnifiedDiff, EqualTextsHaveNoHunk) { EXPECT_EQ(hunks("a\n", "a\n"), ""); }

TEST(UnifiedDiff, AnEmptySideStartsAtZero) {
  EXPECT_EQ(hunks("", "a\n"), "@@ -0,0 +1,1 @@\n+a\n");
  EXPECT_EQ(hunks("a\n", ""), "@@ -1,1 +0,0 @@\n-a\n");
}

TEST(UnifiedDiff, FarChangesHaveAHunkEach) {
  EXPECT_EQ(hunks("a\n1\n2\n3\n4\n5\n6\n7\n", "1\n2\n3\n4\n5\n6\n7\nb\n"),
            "@@ -1,4 +1,3 @@\n-a\n 1\n 2\n 3\n"
            "@@ -6,3 +5,4 @@\n 5\n 6\n 7\n+b\n");
}

TEST(UnifiedDiff, MissingNewlineIsAChange) {
  EXPECT_EQ(hunks("a", "a\n"),
            "@@ -1,1 +1,1 @@\n-a\n\\ No newline at end of file\n+a\n");
}
