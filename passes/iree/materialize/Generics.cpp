//===- Generics.cpp - Restates linalg ops on tiled tensors ----------------===//

#include "layout/Masks.h"
#include "materialize/Materializer.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

std::optional<unsigned> StoredOp::dimOf(unsigned operand, unsigned loop) const {
  return maps[operand].getResultPosition(
      getAffineDimExpr(loop, op->getContext()));
}

bool StoredOp::isZeroPast(unsigned operand, unsigned loop) const {
  std::optional<unsigned> dim = dimOf(operand, loop);
  return dim && operands[operand].zeroPadded[*dim];
}

SmallVector<Piece, 8> StoredOp::loopsOf(unsigned operand) const {
  return llvm::map_to_vector<8>(
      operands[operand].arrangement.pieces, [&](Piece piece) {
        return Piece{maps[operand].getDimPosition(piece.dim), piece.level};
      });
}

/// The operand whose tiles `loop` takes, and its dim: the first result that has
/// the loop, or else the first input that tiles it.
static std::pair<unsigned, unsigned> findLeader(const StoredOp &op,
                                                unsigned loop) {
  std::optional<std::pair<unsigned, unsigned>> leader;
  for (unsigned i = op.inputCount; i < op.operands.size(); ++i)
    if (std::optional<unsigned> dim = op.dimOf(i, loop))
      return {i, *dim};
  for (unsigned i = 0; i < op.inputCount; ++i) {
    std::optional<unsigned> dim = op.dimOf(i, loop);
    if (!dim)
      continue;
    leader = {i, *dim};
    if (!op.operands[i].arrangement.factors[*dim].empty())
      break;
  }
  return *leader;
}

/// The first result's pieces, with each other one after those that come before
/// it in its operand. The Spyre layout pass orders its loops so.
static SmallVector<Piece, 8> orderLoops(const StoredOp &op) {
  SmallVector<Piece, 8> loops = op.loopsOf(op.inputCount);
  for (unsigned i = 0; i < op.operands.size(); ++i) {
    size_t cursor = 0;
    for (Piece piece : op.loopsOf(i)) {
      size_t placed = llvm::find(loops, piece) - loops.begin();
      if (placed < loops.size())
        cursor = std::max(cursor, placed + 1);
      else
        loops.insert(loops.begin() + cursor++, piece);
    }
  }
  return loops;
}

/// The loops on whose padding the body must do nothing.
static FailureOr<SmallVector<unsigned>>
findMaskedLoops(const StoredOp &op, const Arrangement &loops, bool mustSkip) {
  SmallVector<unsigned> masked;
  for (unsigned loop : llvm::seq(loops.rank())) {
    // The padding of a loop that every result has stays in padding.
    bool isReduced =
        llvm::any_of(llvm::drop_begin(op.maps, op.inputCount),
                     [&](AffineMap map) { return !map.isFunctionOfDim(loop); });
    if (!loops.isPadded(loop, op.sizes[loop]) || !(isReduced || mustSkip))
      continue;
    if (op.sizes[loop])
      masked.push_back(loop);
    else if (!isMultiplyAdd(op.op) || !op.isZeroPast(0, loop) ||
             !op.isZeroPast(1, loop))
      return reportUnknownExtent(op.op, "loop " + Twine(loop));
  }
  return masked;
}

/// A generic over `loops`, which takes the body of `op`.
static linalg::GenericOp buildGeneric(ImplicitLocOpBuilder &builder,
                                      const StoredOp &op,
                                      const Arrangement &loops) {
  SmallVector<Value> values;
  SmallVector<AffineMap> maps;
  for (auto [i, operand] : llvm::enumerate(op.operands)) {
    values.push_back(operand.value);
    auto positions = llvm::map_to_vector(
        op.loopsOf(i), [&](Piece piece) { return loops.find(piece); });
    maps.push_back(AffineMap::getMultiDimMapWithTargets(
        loops.pieces.size(), positions, builder.getContext()));
  }
  auto kinds = cast<linalg::LinalgOp>(op.op).getIteratorTypesArray();
  ValueRange inits = ValueRange(values).drop_front(op.inputCount);
  auto generic = linalg::GenericOp::create(
      builder, inits.getTypes(), ValueRange(values).take_front(op.inputCount),
      inits, maps, llvm::map_to_vector(loops.pieces, [&](Piece piece) {
        return kinds[piece.dim];
      }));
  generic->setDiscardableAttrs(op.op->getDiscardableAttrDictionary());
  generic->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);

  IRMapping unchanged;
  op.op->getRegion(0).cloneInto(&generic.getRegion(), unchanged);
  // The body of a linalg.map may lack the arguments of its inits.
  Block *body = generic.getBody();
  for (Value init : ValueRange(values).drop_front(body->getNumArguments()))
    body->addArgument(getElementTypeOrSelf(init), builder.getLoc());
  body->walk([&](linalg::IndexOp index) {
    if (index->getParentOfType<linalg::LinalgOp>() != generic)
      return;
    ImplicitLocOpBuilder before(index.getLoc(), index);
    index.replaceAllUsesWith(buildIndex(before, loops, index.getDim()));
    index.erase();
  });
  return generic;
}

LogicalResult Materializer::rewriteAsGeneric(StoredOp &op) {
  Arrangement loops;
  SmallVector<OpFoldResult> counts;
  for (unsigned loop = 0; loop < op.sizes.size(); ++loop) {
    auto [leader, dim] = findLeader(op, loop);
    loops.factors.push_back(op.operands[leader].arrangement.factors[dim]);
    counts.push_back(countTiles(builder, op.operands[leader], dim));
  }
  bool mustSkip =
      llvm::any_of(op.op->getRegion(0).front().without_terminator(), mayTrap);
  FailureOr<SmallVector<unsigned>> masked =
      findMaskedLoops(op, loops, mustSkip);
  if (failed(masked))
    return failure();

  SmallVector<Stored, 1> inits(llvm::drop_begin(op.operands, op.inputCount));
  for (auto [operand, map] : llvm::zip_equal(op.operands, op.maps)) {
    for (unsigned dim : llvm::seq(map.getNumResults())) {
      unsigned loop = map.getDimPosition(dim);
      if (failed(
              retile(builder, operand, dim, loops.factors[loop], counts[loop])))
        return failure();
    }
  }
  loops.pieces = orderLoops(op);
  linalg::GenericOp generic = buildGeneric(builder, op, loops);
  if (!masked->empty()) {
    Operation *first = &generic.getBody()->front();
    ImplicitLocOpBuilder top(builder.getLoc(), first);
    maskBody(generic.getBody(), first,
             buildIsLive(top, loops, *masked, op.sizes), mustSkip);
  }

  for (auto [i, init] : llvm::enumerate(inits)) {
    Stored result = op.operands[op.inputCount + i];
    result.value = generic.getResult(i);
    for (unsigned dim : llvm::seq(init.arrangement.rank())) {
      unsigned loop = op.maps[op.inputCount + i].getDimPosition(dim);
      const Factors &factors = init.arrangement.factors[dim];
      result.sizes[dim] = op.sizes[loop];
      // Under a mask, padding keeps what the init had, which may be nothing.
      result.zeroPadded[dim] = masked->empty() && keepsZeroPadding(op, i, loop);
      if (failed(retile(builder, result, dim, factors,
                        countTiles(builder, init, dim))))
        return failure();
    }
    reorder(builder, result, init.arrangement.pieces);
    result.value = builder.createOrFold<tensor::CastOp>(init.value.getType(),
                                                        result.value);
    replace(op.op->getResult(i), result);
  }
  return success();
}

/// Whether the loops of `op` can be split without arithmetic in its maps.
static LogicalResult checkRestatable(linalg::LinalgOp op) {
  auto isUsable = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor ? !tensor.getEncoding() || getEncoding(type)
                  : !isa<TensorType, BaseMemRefType>(type);
  };
  if (op->getNumResults() == 0 ||
      !llvm::all_of(op->getOperandTypes(), isUsable))
    return op.emitOpError("mixes encoded tensors with buffers or with another "
                          "kind of encoding");
  for (auto [i, map] : llvm::enumerate(op.getIndexingMapsArray()))
    if (!map.isProjectedPermutation())
      return op.emitOpError("cannot be materialized: the map of operand ")
             << i << " must have only distinct loops as its results, so "
             << "convolutions are not supported";
  return success();
}

LogicalResult Materializer::rewriteLinalg(linalg::LinalgOp structured) {
  if (failed(checkRestatable(structured)))
    return failure();
  StoredOp op{structured,
              {},
              structured.getIndexingMapsArray(),
              unsigned(structured.getNumDpsInputs()),
              {}};
  op.sizes.resize(structured.getNumLoops());
  for (auto [value, map] :
       llvm::zip_equal(structured->getOperands(), op.maps)) {
    op.operands.push_back(lookUp(value));
    for (auto [dim, size] : llvm::enumerate(op.operands.back().sizes)) {
      OpFoldResult &known = op.sizes[map.getDimPosition(dim)];
      if (!known || isa_and_present<Attribute>(size))
        known = size;
    }
  }

  if (isa<linalg::FillOp>(structured)) {
    Stored result = op.operands.back();
    result.value =
        linalg::FillOp::create(builder, op.operands[0].value, result.value)
            .getResult(0);
    for (unsigned dim : llvm::seq(result.arrangement.rank()))
      result.zeroPadded[dim] = keepsZeroPadding(op, 0, dim);
    replace(structured->getResult(0), result);
    return success();
  }

  auto isFor = [&](iree::ContractionForm form) {
    return llvm::any_of(structured->getOperands(), [&](Value value) {
      return getEncoding(value.getType()) && tilingOf(value).form == form;
    });
  };
  if (structured.getNumReductionLoops() > 0 &&
      linalg::isaContractionOpInterface(structured)) {
    if (isFor(iree::ContractionForm::InnerTiled))
      return structured.emitOpError(
          "cannot be materialized: a contraction on a GPU needs "
          "iree_codegen.inner_tiled, which is not supported");
    if (isFor(iree::ContractionForm::Mmt4d))
      if (std::optional<LogicalResult> result = rewriteAsMmt4d(op))
        return *result;
  }
  return rewriteAsGeneric(op);
}
