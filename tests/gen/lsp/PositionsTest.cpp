//===- PositionsTest.cpp - Bytes and units of UTF-16 ----------------------===//

#include "lsp/Positions.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace stickler::lsp;

/// Characters of 2 and 4 bytes, which have 1 and 2 units.
static constexpr StringLiteral kText = "ab\r\n\u00e9\U0001F600x y";

TEST(Positions, ColumnsCountUnits) {
  EXPECT_EQ(offsetOf(kText, {1, 1}), 6U);
  EXPECT_EQ(offsetOf(kText, {1, 3}), kText.find('x'));
}

TEST(Positions, HalfACharacterIsItsStart) {
  EXPECT_EQ(offsetOf(kText, {1, 2}), 6U);
}

TEST(Positions, StopAtTheEndOfTheLineOrText) {
  EXPECT_EQ(offsetOf(kText, {0, 99}), 2U);
  EXPECT_EQ(offsetOf(kText, {9, 0}), kText.size());
  EXPECT_EQ(offsetOf("", {3, 3}), 0U);
}

TEST(Positions, NameMayEndAtTheCursor) {
  EXPECT_EQ(nameAt("a + b_1)", 5), "b_1");
  EXPECT_EQ(nameAt("a + b_1)", 7), "b_1");
  EXPECT_EQ(nameAt("a + b_1)", 2), "");
}

TEST(Positions, PlaceOfARange) {
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(kText, "/a.td"), {});
  StringRef x = kText.substr(kText.find('x'), 1);
  Place place = Place::of(sources, {SMLoc::getFromPointer(x.begin()),
                                    SMLoc::getFromPointer(x.end())});
  EXPECT_EQ(place.path, "/a.td");
  EXPECT_TRUE(place.range == Range({1, 3}, {1, 4}));
}
