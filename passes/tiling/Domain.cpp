//===- Domain.cpp - The loops of an op, logical and physical --------------===//

#include "tiling/Domain.h"

using namespace mlir;
using namespace stickler;
using utils::IteratorType;

static bool isCompound(AffineExpr expr) {
  return isa<AffineBinaryOpExpr>(expr);
}

/// The factors of each loop: those of the first operand to split it.
static SmallVector<Factors, 4> chooseFactors(const LoopNest &nest,
                                             ArrayRef<Layout> operands) {
  SmallVector<Factors, 4> factors(nest.ranges.size());
  for (auto [map, layout] : llvm::zip_equal(nest.maps, operands))
    for (auto [dim, expr] : llvm::enumerate(map.getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(expr);
          loop && factors[loop.getPosition()].empty())
        factors[loop.getPosition()] = layout.factorsOf(dim);

  // A subscript such as `i + j` has no bare pieces.
  for (AffineMap map : nest.maps)
    for (AffineExpr expr :
         llvm::make_filter_range(map.getResults(), isCompound))
      for (auto [loop, own] : llvm::enumerate(factors))
        if (expr.isFunctionOfDim(loop))
          own.clear();
  return factors;
}

/// Splits each dim of `layout` just as its loop is.
static void refine(Layout &layout, AffineMap map, ArrayRef<Factors> factors) {
  for (auto [dim, expr] : llvm::enumerate(map.getResults())) {
    if (auto loop = dyn_cast<AffineDimExpr>(expr))
      layout = layout.withFactors(dim, factors[loop.getPosition()]);
    else if (isCompound(expr))
      layout = layout.withFactors(dim, {});
  }
}

/// The physical loop that walks `piece`, if one does.
static std::optional<Piece> loopOf(Piece piece, AffineMap map) {
  auto loop = dyn_cast<AffineDimExpr>(map.getResult(piece.dim));
  if (!loop || piece.isCopy())
    return std::nullopt;
  return Piece{loop.getPosition(), piece.level, piece.size};
}

Layout stickler::getLoopsOf(const Layout &operand, AffineMap map) {
  Layout loops;
  for (Piece piece : operand.pieces)
    if (std::optional<Piece> loop = loopOf(piece, map))
      loops.pieces.push_back(*loop);
  return loops;
}

/// Adds the loops of an operand to `loops`, each new one after those that come
/// before it in the operand. This is the order that Spyre is tuned to.
static void mergeLoops(Layout &loops, const Layout &operand, AffineMap map) {
  unsigned cursor = 0;
  for (Piece loop : getLoopsOf(operand, map).pieces) {
    if (std::optional<unsigned> placed = loops.find(loop.dim, loop.level))
      cursor = std::max(cursor, *placed + 1);
    else
      loops.pieces.insert(loops.pieces.begin() + cursor++, loop);
  }
}

/// Arranges a result that nobody has a layout for as the inputs are arranged.
static void followInputs(Layout &result, AffineMap map, const Layout &loops) {
  auto rank = [&](Piece piece) {
    std::optional<Piece> loop = loopOf(piece, map);
    return std::pair(loop ? loops.find(loop->dim, loop->level) : std::nullopt,
                     piece);
  };
  llvm::sort(result.pieces,
             [&](Piece a, Piece b) { return rank(a) < rank(b); });
}

OperandLayouts Domain::choose(const LoopNest &nest, ArrayRef<Layout> given,
                              ArrayRef<Layout> wanted) {
  unsigned inputs = nest.inputCount();
  OperandLayouts operands(given);
  SmallVector<bool> isFree(operands.size(), false);
  for (auto [i, layout] : llvm::enumerate(wanted)) {
    Layout &output = operands[inputs + i];
    if (!layout.isLogical() || !nest.readsInit[i])
      output = layout;
    // The loop over copies would make any other output accumulate again.
    if (wanted.size() > 1)
      output = output.withCopies(0);
    isFree[inputs + i] = output.isLogical();
  }

  SmallVector<Factors, 4> factors = chooseFactors(nest, operands);
  Layout inputLoops;
  for (auto [i, layout] : llvm::enumerate(operands)) {
    refine(layout, nest.maps[i], factors);
    if (i < inputs)
      mergeLoops(inputLoops, layout, nest.maps[i]);
    else if (isFree[i] && !layout.isLogical())
      followInputs(layout, nest.maps[i], inputLoops);
  }
  return operands;
}

Domain::Domain(const LoopNest &nest, OperandLayouts layouts)
    : nest(nest), operands(std::move(layouts)) {
  const Layout &result = operands[nest.inputCount()];
  mergeLoops(loops, result, nest.maps[nest.inputCount()]);
  for (auto [layout, map] : llvm::zip_equal(operands, nest.maps))
    mergeLoops(loops, layout, map);
  if (const Piece *copies = result.copies())
    loops.pieces.push_back(*copies);
}

AffineMap Domain::getMap(unsigned operand) const {
  AffineMap map = nest.maps[operand];
  MLIRContext *context = map.getContext();
  unsigned count = loops.pieces.size();
  SmallVector<AffineExpr> results;
  for (auto [position, piece] : llvm::enumerate(operands[operand].pieces)) {
    AffineExpr expr = map.getResult(piece.dim);
    if (std::optional<Piece> loop = loopOf(piece, map)) {
      expr = getAffineDimExpr(*loops.find(loop->dim, loop->level), context);
    } else if (piece.isCopy() && operand >= nest.inputCount()) {
      expr = getAffineDimExpr(count - 1, context);
    } else {
      // The loops in a compound subscript are whole, and have only moved.
      SmallVector<AffineExpr> moved;
      for (unsigned l = 0; l < nest.ranges.size(); ++l)
        moved.push_back(
            getAffineDimExpr(loops.find(l, 0).value_or(0), context));
      expr = operands[operand].indexAt(position, expr.replaceDims(moved));
    }
    results.push_back(expr);
  }
  return AffineMap::get(count, 0, results, context);
}

SmallVector<AffineMap> Domain::getMaps() const {
  return llvm::map_to_vector(llvm::seq<unsigned>(operands.size()),
                             [&](unsigned operand) { return getMap(operand); });
}

bool Domain::movesNothing() const {
  auto getLongDims = [&](unsigned operand) {
    SmallVector<AffineExpr> dims;
    for (auto [piece, expr] : llvm::zip_equal(operands[operand].pieces,
                                              getMap(operand).getResults())) {
      std::optional<Piece> loop = loopOf(piece, nest.maps[operand]);
      if (piece.extent(loop ? nest.ranges[loop->dim] : 1) != 1)
        dims.push_back(expr);
    }
    return dims;
  };
  return getLongDims(0) == getLongDims(1);
}

SmallVector<IteratorType> Domain::getIterators() const {
  return llvm::map_to_vector(loops.pieces, [&](Piece loop) {
    return loop.isCopy() ? IteratorType::parallel : nest.iterators[loop.dim];
  });
}
