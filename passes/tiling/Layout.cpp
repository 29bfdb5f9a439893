//===- Layout.cpp - How dims are split and ordered ------------------------===//

#include "tiling/Layout.h"

#include "llvm/ADT/StringExtras.h"

#include "TilingChecker.h.inc"

#include "TilingChecker.cpp.inc"
#include "TilingFormulas.h.inc"

using namespace mlir;
using namespace stickler;

int64_t Piece::extent(int64_t logical) const {
  if (level > 0)
    return size;
  return isWhole() || ShapedType::isDynamic(logical)
             ? logical
             : tiling::getOuterExtent(logical, size).value();
}

AffineExpr Piece::extent(AffineExpr logical) const {
  if (level > 0)
    return getAffineConstantExpr(size, logical.getContext());
  return isWhole() ? logical : tiling::getOuterExtent(logical, size);
}

Layout Layout::logical(unsigned rank) {
  Layout layout;
  for (unsigned dim = 0; dim < rank; ++dim)
    layout.pieces.push_back({dim});
  return layout;
}

unsigned Layout::rank() const {
  return llvm::count_if(pieces, [](Piece piece) { return piece.level == 0; });
}

bool Layout::isLogical() const {
  return llvm::all_of(llvm::enumerate(pieces), [](const auto &each) {
    return each.value().isWhole() && each.value().dim == each.index();
  });
}

std::optional<unsigned> Layout::find(unsigned dim, unsigned level) const {
  for (auto [position, piece] : llvm::enumerate(pieces))
    if (piece.dim == dim && piece.level == level)
      return position;
  return std::nullopt;
}

int64_t Layout::tileOf(unsigned dim) const {
  std::optional<unsigned> tiles = find(dim, 0);
  return tiles ? pieces[*tiles].size : 0;
}

Factors Layout::factorsOf(unsigned dim) const {
  Factors factors;
  while (std::optional<unsigned> next = find(dim, factors.size() + 1))
    factors.push_back(pieces[*next].size);
  return factors;
}

const Piece *Layout::copies() const {
  return !pieces.empty() && pieces.back().isCopy() ? &pieces.back() : nullptr;
}

SmallVector<int64_t> Layout::shapeOf(ArrayRef<int64_t> logical) const {
  return llvm::map_to_vector(
      pieces, [&](Piece piece) { return piece.extent(logical[piece.dim]); });
}

bool Layout::isPadded(unsigned dim, int64_t logical) const {
  return tiling::isPadded(logical, tileOf(dim)) != false;
}

static Layout replacePieces(const Layout &layout, unsigned dim,
                            ArrayRef<int64_t> factors) {
  Layout result;
  size_t position = 0;
  for (Piece piece : layout.pieces) {
    if (piece.dim == dim && !piece.isCopy())
      position = result.pieces.size();
    else
      result.pieces.push_back(piece);
  }
  auto *place = result.pieces.insert(
      result.pieces.begin() + position,
      {dim, 0, factors.empty() ? 0 : llvm::product_of(factors)});
  for (auto [k, factor] : llvm::enumerate(factors))
    place = result.pieces.insert(place + 1, {dim, unsigned(k + 1), factor});
  return result;
}

Layout Layout::withFactors(unsigned dim, ArrayRef<int64_t> factors) const {
  return factors.equals(factorsOf(dim)) ? *this
                                        : replacePieces(*this, dim, factors);
}

Layout Layout::gathered(unsigned dim) const {
  return replacePieces(*this, dim, factorsOf(dim));
}

Layout Layout::withCopies(int64_t count) const {
  Layout result = *this;
  if (copies() && count == 0)
    result.pieces.pop_back();
  else if (copies())
    result.pieces.back().size = count;
  return result;
}

AffineExpr Layout::indexAt(unsigned position, AffineExpr logical) const {
  Piece piece = pieces[position];
  if (piece.isCopy())
    return getAffineConstantExpr(0, logical.getContext());
  Factors factors = factorsOf(piece.dim);
  for (int64_t inner : llvm::reverse(ArrayRef(factors).drop_front(piece.level)))
    logical = tiling::getOuterPart(logical, inner);
  return piece.level == 0 ? logical : tiling::getInnerPart(logical, piece.size);
}

/// Folds `join` over the indices that `get` gives for the pieces of `dim`.
template <typename Get, typename Join>
static auto joinPieces(const Layout &layout, unsigned dim, Get get, Join join) {
  auto index = get(*layout.find(dim, 0));
  for (unsigned level = 1;
       std::optional<unsigned> next = layout.find(dim, level); ++level)
    index = join(index, get(*next), layout.pieces[*next].size);
  return index;
}

int64_t Layout::indexOf(unsigned dim, ArrayRef<int64_t> physical) const {
  return joinPieces(
      *this, dim, [&](unsigned position) { return physical[position]; },
      [](auto... parts) { return tiling::joinIndex(parts...).value(); });
}

AffineExpr Layout::indexOf(unsigned dim, ArrayRef<AffineExpr> physical) const {
  return joinPieces(
      *this, dim, [&](unsigned position) { return physical[position]; },
      [](auto... parts) { return tiling::joinIndex(parts...); });
}

Value Layout::indexOf(OpBuilder &builder, Location loc, unsigned dim,
                      function_ref<Value(unsigned)> physical) const {
  return joinPieces(*this, dim, physical, [&](auto... parts) {
    return tiling::joinIndex(builder, loc, parts...);
  });
}

std::string Layout::str() const {
  auto print = [](Piece piece) {
    std::string text = std::to_string(piece.dim);
    if (piece.isWhole())
      return text;
    return text +
           (piece.isCopy()    ? "~"
            : piece.level > 0 ? "%"
                              : "/") +
           std::to_string(piece.size);
  };
  return "[" + llvm::join(llvm::map_range(pieces, print), ", ") + "]";
}
