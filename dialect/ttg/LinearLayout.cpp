//===- LinearLayout.cpp - A layout as a linear map over bits --------------===//

#include "LinearLayout.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::triton::gpu;

StringRef triton::gpu::getName(Input input) {
  static constexpr StringLiteral names[] = {"register", "lane", "warp", "block",
                                            "offset"};
  return names[static_cast<size_t>(input)];
}

bool triton::gpu::isZero(const Basis &basis) {
  return llvm::all_of(basis, [](int64_t x) { return x == 0; });
}

void LinearLayout::grow(Input input, int64_t dim, int64_t size) {
  for (; extents[dim] < size; extents[dim] *= 2)
    (*this)[input].emplace_back(extents.size(), 0)[dim] = extents[dim];
}

void LinearLayout::grow(Input input, ArrayRef<int64_t> order,
                        ArrayRef<int64_t> shape) {
  for (int64_t dim : order)
    grow(input, dim, shape[dim]);
}

void LinearLayout::clip(ArrayRef<int64_t> shape) {
  for (Bases &input : bases)
    for (Basis &basis : input)
      for (auto [x, size] : llvm::zip_equal(basis, shape))
        if (x >= size)
          x = 0;
  for (auto [extent, size] : llvm::zip_equal(extents, shape))
    extent = std::min(extent, size);
}

void LinearLayout::removeDim(int64_t dim) {
  for (Bases &input : bases)
    for (Basis &basis : input)
      basis.erase(basis.begin() + dim);
  extents.erase(extents.begin() + dim);
}
