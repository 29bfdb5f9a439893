//===- ViewLayout.cpp - The layout of a view, as the rules say ------------===//

#include "layout/ViewLayout.h"

#include "LayoutRules.h"

#include "SpyreFormulas.h.inc"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;
using tts::CoordRole;

static tts::CoordOp opOf(const LayoutArrays &arrays, unsigned k) {
  return static_cast<tts::CoordOp>(arrays.physOp[k]);
}

static bool plays(const LayoutArrays &arrays, unsigned k, CoordRole role) {
  return tts::playsRole(arrays.physOp[k], role) == true;
}

ViewLayout::ViewLayout(LayoutArrays arrays, unsigned rank) : arrays(arrays) {
  auto [sources, codes, widths] = arrays;
  if (tts::isTiledLayout(sources, codes, widths, rank) != true)
    return;
  tiled = Layout();
  for (unsigned k = 0; k < size(); ++k)
    tiled->pieces.push_back(
        {sourceOf(k),
         isCopy(k) ? Piece::kCopies : plays(arrays, k, CoordRole::LaneRole),
         plays(arrays, k, CoordRole::WholeRole) ? 0 : widths[k]});
}

bool ViewLayout::isCopy(unsigned k) const {
  return plays(arrays, k, CoordRole::CopyRole);
}

std::optional<int64_t> ViewLayout::extentOf(unsigned k, int64_t logical) const {
  return tts::applyExtent(logical, opOf(arrays, k), arrays.physArg[k]);
}

Value ViewLayout::extentOf(OpBuilder &builder, Location loc, unsigned k,
                           Value logical) const {
  return tts::applyExtent(builder, loc, logical, opOf(arrays, k),
                          arrays.physArg[k]);
}

AffineExpr ViewLayout::indexAt(unsigned k, AffineExpr logical) const {
  return tts::applyIndex(logical, opOf(arrays, k), arrays.physArg[k]);
}

Value ViewLayout::indexAt(OpBuilder &builder, Location loc, unsigned k,
                          Value logical) const {
  return tts::applyIndex(builder, loc, logical, opOf(arrays, k),
                         arrays.physArg[k]);
}

SmallVector<int64_t, 1> ViewLayout::getCopyCounts() const {
  SmallVector<int64_t, 1> counts;
  for (unsigned k = 0; k < size(); ++k)
    if (isCopy(k))
      counts.push_back(arrays.physArg[k]);
  return counts;
}

Layout ViewLayout::flat(unsigned rank) const {
  Layout layout = Layout::logical(rank);
  if (auto counts = getCopyCounts(); !counts.empty())
    layout.pieces.push_back({0, Piece::kCopies, llvm::product_of(counts)});
  return layout;
}

bool ViewLayout::operator==(const ViewLayout &other) const {
  // The width of a whole dim means nothing.
  if (tiled || other.tiled)
    return tiled == other.tiled;
  return arrays.physSrc == other.arrays.physSrc &&
         arrays.physOp == other.arrays.physOp &&
         arrays.physArg == other.arrays.physArg;
}
