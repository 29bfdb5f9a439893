//===- LinearLayoutTest.cpp - The rank of bases ---------------------------===//

#include "LinearLayout.h"

#include <gtest/gtest.h>

#include <set>

using namespace mlir::triton::gpu;

TEST(LinearLayout, RankIsTheLogarithmOfTheSpan) {
  // Every list of three bases, with two dims of two bits each.
  for (int64_t all = 0; all < 1 << 12; ++all) {
    Bases bases;
    std::set<int64_t> span = {0};
    for (int shift : {0, 4, 8}) {
      int64_t basis = (all >> shift) & 15;
      bases.push_back({basis >> 2, basis & 3});
      for (int64_t reached : std::set(span))
        span.insert(reached ^ basis);
    }
    ASSERT_EQ(size_t{1} << countIndependent(bases), span.size()) << all;
  }
}
