//===- Generics.cpp - Restates linalg ops on tiled tensors ----------------===//

#include "materialize/Materializer.h"
#include "tiling/Bodies.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

/// The operand whose tiles `loop` takes, and its dim: the first result that has
/// the loop, or else the first input that tiles it.
static std::pair<unsigned, unsigned> findLeader(const StoredOp &op,
                                                unsigned loop) {
  std::optional<std::pair<unsigned, unsigned>> leader;
  for (unsigned i = op.inputCount(); i < op.operands.size(); ++i)
    if (std::optional<unsigned> dim = op.dimOf(i, loop))
      return {i, *dim};
  for (unsigned i = 0; i < op.inputCount(); ++i) {
    std::optional<unsigned> dim = op.dimOf(i, loop);
    if (!dim)
      continue;
    leader = {i, *dim};
    if (op.operands[i].layout.tileOf(*dim) != 0)
      break;
  }
  return *leader;
}

/// Of the loops that `mask` checks, keeps those whose extent is known. The
/// others may only add products of zeros.
static LogicalResult dropUnknownLoops(const StoredOp &op, Mask &mask) {
  for (unsigned loop : mask.checked)
    if (!op.sizes[loop] && (!isMultiplyAdd(op.op) || !op.isZeroPast(0, loop) ||
                            !op.isZeroPast(1, loop)))
      return reportUnknownExtent(op.op, "loop " + Twine(loop));
  llvm::erase_if(mask.checked, [&](unsigned loop) { return !op.sizes[loop]; });
  return success();
}

static LogicalResult rewriteAsGeneric(ImplicitLocOpBuilder &builder,
                                      StoredValues &stored, StoredOp &op) {
  SmallVector<Factors> factors;
  SmallVector<OpFoldResult> counts;
  for (unsigned loop = 0; loop < op.sizes.size(); ++loop) {
    auto [leader, dim] = findLeader(op, loop);
    factors.push_back(op.operands[leader].layout.factorsOf(dim));
    counts.push_back(countTiles(builder, op.operands[leader], dim));
  }

  SmallVector<Stored, 1> inits(llvm::drop_begin(op.operands, op.inputCount()));
  OperandLayouts layouts;
  SmallVector<Value> values;
  for (auto [operand, map] : llvm::zip_equal(op.operands, op.maps)) {
    for (unsigned dim : llvm::seq(map.getNumResults())) {
      unsigned loop = map.getDimPosition(dim);
      if (failed(retile(builder, operand, dim, factors[loop], counts[loop])))
        return failure();
    }
    layouts.push_back(operand.layout);
    values.push_back(operand.value);
  }
  Domain domain(op, std::move(layouts));
  Mask mask = Mask::find(domain, op.op->getRegion(0).front(),
                         llvm::map_to_vector(op.sizes, getExtent));
  if (failed(dropUnknownLoops(op, mask)))
    return failure();

  ValueRange outputs = ValueRange(values).drop_front(op.inputCount());
  auto generic = linalg::GenericOp::create(
      builder, outputs.getTypes(),
      ValueRange(values).take_front(op.inputCount()), outputs, domain.getMaps(),
      domain.getIterators());
  IRMapping unchanged;
  op.op->getRegion(0).cloneInto(&generic.getRegion(), unchanged);
  adaptBody(generic, op.op, domain.loops);
  mask.apply(*generic.getBody(), domain.loops, op.sizes);

  for (auto [i, init] : llvm::enumerate(inits)) {
    Stored result = op.operands[op.inputCount() + i];
    result.value = generic.getResult(i);
    for (unsigned dim : llvm::seq(init.layout.rank())) {
      unsigned loop = op.maps[op.inputCount() + i].getDimPosition(dim);
      result.sizes[dim] = op.sizes[loop];
      // Under a mask, padding keeps what the init had, which may be nothing.
      result.zeroPadded[dim] =
          mask.checked.empty() && keepsZeroPadding(op, i, loop);
      if (failed(retile(builder, result, dim, init.layout.factorsOf(dim),
                        countTiles(builder, init, dim))))
        return failure();
    }
    reorder(builder, result, init.layout);
    result.value = builder.createOrFold<tensor::CastOp>(init.value.getType(),
                                                        result.value);
    stored.replace(op.op->getResult(i), result);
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

LogicalResult stickler::rewriteLinalg(ImplicitLocOpBuilder &builder,
                                      StoredValues &stored,
                                      linalg::LinalgOp structured) {
  if (failed(checkRestatable(structured)))
    return failure();
  StoredOp op{LoopNest::ofStructured(structured), structured, {}, {}};
  op.sizes.resize(structured.getNumLoops());
  for (auto [value, map] :
       llvm::zip_equal(structured->getOperands(), op.maps)) {
    op.operands.push_back(stored.lookUp(value));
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
    for (unsigned dim : llvm::seq(result.layout.rank()))
      result.zeroPadded[dim] = keepsZeroPadding(op, 0, dim);
    stored.replace(structured->getResult(0), result);
    return success();
  }

  auto isFor = [&](iree::ContractionForm form) {
    return llvm::any_of(structured->getOperands(), [&](Value value) {
      return getEncoding(value.getType()) &&
             stored.tilingOf(value).form == form;
    });
  };
  if (structured.getNumReductionLoops() > 0 &&
      linalg::isaContractionOpInterface(structured)) {
    if (isFor(iree::ContractionForm::InnerTiled))
      if (std::optional<LogicalResult> result =
              rewriteAsInnerTiled(builder, stored, op))
        return *result;
    if (isFor(iree::ContractionForm::Mmt4d))
      if (std::optional<LogicalResult> result =
              rewriteAsMmt4d(builder, stored, op))
        return *result;
  }
  return rewriteAsGeneric(builder, stored, op);
}
