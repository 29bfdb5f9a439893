//===- LinearLayout.cpp - A layout as a linear map over bits --------------===//

#include "LinearLayout.h"

using namespace mlir;
using namespace mlir::triton::gpu;

StringRef triton::gpu::getName(Input input) {
  static constexpr StringLiteral names[] = {"register", "lane", "warp",
                                            "offset", "block"};
  return names[static_cast<size_t>(input)];
}

int64_t triton::gpu::countIndependent(Bases bases) {
  int64_t count = 0;
  while (!bases.empty()) {
    Basis pivot = bases.pop_back_val();
    auto *first = llvm::find_if(pivot, [](int64_t x) { return x != 0; });
    if (first == pivot.end())
      continue;
    ++count;
    int bit = llvm::countr_zero(static_cast<uint64_t>(*first));
    for (Basis &other : bases)
      if ((other[first - pivot.begin()] >> bit) & 1)
        for (auto [x, y] : llvm::zip_equal(other, pivot))
          x ^= y;
  }
  return count;
}
