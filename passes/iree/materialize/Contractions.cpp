//===- Contractions.cpp - Turns a tiled matmul into its target's op -------===//

#include "CodegenOps.h"
#include "materialize/Materializer.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

/// The casts that linalg.mmt4d and an intrinsic make themselves.
static bool isSignedCast(Operation *op) {
  return isa<arith::ExtFOp, arith::ExtSIOp, arith::FPToSIOp, arith::SIToFPOp,
             arith::TruncFOp, arith::TruncIOp>(op) &&
         !op->hasAttr("roundingmode");
}

/// The argument that `value` is, or is a cast of.
static BlockArgument lookThroughCast(Value value) {
  Operation *op = value.getDefiningOp();
  if (op && (isSignedCast(op) ||
             isa<arith::ExtUIOp, arith::FPToUIOp, arith::UIToFPOp>(op)))
    value = op->getOperand(0);
  return dyn_cast<BlockArgument>(value);
}

/// For each input of a multiply-add, what is multiplied: it, or its cast.
static std::optional<std::array<Value, 2>> matchMultiplyAdd(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured || structured.getNumDpsInputs() != 2 ||
      structured.getBlock()->getNumArguments() != 3)
    return std::nullopt;
  Block *body = structured.getBlock();
  Value accumulator = body->getArgument(2);
  Operation *add = body->getTerminator()->getOperand(0).getDefiningOp();
  // On i1, linalg.mmt4d takes the sum to be an `or`.
  if (!isa_and_present<arith::AddFOp, arith::AddIOp>(add) ||
      !llvm::is_contained(add->getOperands(), accumulator) ||
      accumulator.getType().isInteger(1) ||
      !llvm::all_of(body->without_terminator(), [](Operation &nested) {
        return isPure(&nested) && nested.getNumRegions() == 0;
      }))
    return std::nullopt;
  Operation *multiply =
      add->getOperand(add->getOperand(0) == accumulator).getDefiningOp();
  if (!isa_and_present<arith::MulFOp, arith::MulIOp>(multiply))
    return std::nullopt;

  std::array<Value, 2> factors;
  for (Value factor : multiply->getOperands())
    for (unsigned input : {0, 1})
      if (lookThroughCast(factor) == body->getArgument(input))
        factors[input] = factor;
  if (!factors[0] || !factors[1])
    return std::nullopt;
  return factors;
}

bool stickler::isMultiplyAdd(Operation *op) {
  return matchMultiplyAdd(op).has_value();
}

/// Applies the cast `op` to each element of `tensor`.
static Value castElements(ImplicitLocOpBuilder &builder, Value tensor,
                          Operation *op) {
  Value empty = tensor::EmptyOp::create(
      builder, tensor::getMixedSizes(builder, builder.getLoc(), tensor),
      op->getResult(0).getType());
  unsigned rank = cast<RankedTensorType>(tensor.getType()).getRank();
  auto buildBody = [&](OpBuilder &body, Location loc, ValueRange elements) {
    Operation *copy = body.clone(*op);
    copy->setOperand(0, elements[0]);
    linalg::YieldOp::create(body, loc, copy->getResults());
  };
  return linalg::GenericOp::create(
             builder, empty.getType(), tensor, empty,
             SmallVector<AffineMap>(2, builder.getMultiDimIdentityMap(rank)),
             SmallVector<utils::IteratorType>(rank,
                                              utils::IteratorType::parallel),
             buildBody)
      .getResult(0);
}

/// Zero in one input is not enough, since 0 times NaN is NaN.
static LogicalResult clearDepth(ImplicitLocOpBuilder &builder, StoredOp &op,
                                unsigned i, unsigned depth) {
  Stored &input = op.operands[i];
  unsigned dim = *op.dimOf(i, depth);
  input.sizes[dim] = op.sizes[depth];
  llvm::SmallBitVector cleared(input.layout.rank());
  return clearPadding(builder, input, cleared.set(dim), op.op->getOpOperand(i));
}

/// Says that `product` holds the result of the contraction `op`.
static void replaceContraction(StoredValues &stored, const StoredOp &op,
                               Value product) {
  Stored result = op.operands[2];
  result.value = product;
  for (auto [dim, size] : llvm::enumerate(result.sizes))
    size = op.sizes[op.maps[2].getDimPosition(dim)];
  result.zeroPadded.reset();
  stored.replace(op.op->getResult(0), result);
}

//===----------------------------------------------------------------------===//
// linalg.mmt4d
//===----------------------------------------------------------------------===//

namespace {
/// The loops of a linalg.mmt4d. There is at most one of each, and a product
/// with a vector has no rows or no columns.
struct Mmt4dLoops {
  ArrayRef<unsigned> batch, rows, columns, depth;
  /// The input that has the rows.
  unsigned first;

  bool fit(const StoredOp &op) const;
  /// For a reshape that gives a vector one tile of one row or column.
  SmallVector<ReassociationIndices> getUnitGroups() const;
  Value addUnit(ImplicitLocOpBuilder &builder, Value vector, bool isLast) const;
};
} // namespace

bool Mmt4dLoops::fit(const StoredOp &op) const {
  auto isStoredAs = [&](unsigned operand, ArrayRef<unsigned> a,
                        ArrayRef<unsigned> b) {
    SmallVector<std::pair<unsigned, unsigned>, 8> pieces;
    for (unsigned loop : llvm::concat<const unsigned>(batch, a, b))
      pieces.emplace_back(loop, 0);
    for (unsigned loop : llvm::concat<const unsigned>(a, b))
      pieces.emplace_back(loop, 1);
    return llvm::equal(
        getLoopsOf(op.operands[operand].layout, op.maps[operand]).pieces,
        pieces, [](Piece piece, auto place) {
          return place == std::pair(piece.dim, piece.level);
        });
  };
  auto tileAlike = [&](unsigned a, unsigned b, ArrayRef<unsigned> loops) {
    return llvm::all_of(loops, [&](unsigned loop) {
      return op.operands[a].layout.tileOf(*op.dimOf(a, loop)) ==
             op.operands[b].layout.tileOf(*op.dimOf(b, loop));
    });
  };
  unsigned second = 1 - first;
  return batch.size() <= 1 && rows.size() <= 1 && columns.size() <= 1 &&
         rows.size() + columns.size() > 0 && depth.size() == 1 &&
         isStoredAs(first, rows, depth) && isStoredAs(second, columns, depth) &&
         isStoredAs(2, rows, columns) && tileAlike(first, 2, rows) &&
         tileAlike(second, 2, columns) && tileAlike(first, second, depth);
}

SmallVector<ReassociationIndices> Mmt4dLoops::getUnitGroups() const {
  if (batch.empty())
    return {{0, 1}, {2, 3}};
  return {{0}, {1, 2}, {3, 4}};
}

Value Mmt4dLoops::addUnit(ImplicitLocOpBuilder &builder, Value vector,
                          bool isLast) const {
  auto type = cast<RankedTensorType>(vector.getType());
  SmallVector<int64_t> shape(type.getShape().drop_back(2));
  for (int64_t n : type.getShape().take_back(2))
    shape.append({isLast ? n : 1, isLast ? 1 : n});
  return tensor::ExpandShapeOp::create(builder, type.clone(shape), vector,
                                       getUnitGroups());
}

std::optional<LogicalResult>
stickler::rewriteAsMmt4d(ImplicitLocOpBuilder &builder, StoredValues &stored,
                         StoredOp &op) {
  std::optional<std::array<Value, 2>> factors = matchMultiplyAdd(op.op);
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(cast<linalg::LinalgOp>(op.op));
  // linalg.mmt4d cannot build its body for an index or a vector.
  if (!factors || failed(dims) || !(*factors)[0].getType().isIntOrFloat())
    return std::nullopt;
  // With a narrow N, the result is stored transposed and the inputs swap. A
  // vector fits either way, so only its encoding can tell.
  Value init = op.op->getOperand(2);
  bool swaps =
      dims->n.empty() && (!getEncoding(init.getType()) ||
                          stored.tilingOf(init).isNarrowN.value_or(true));
  Mmt4dLoops loops{dims->batch, dims->m, dims->n, dims->k, /*first=*/0};
  if (swaps || !loops.fit(op))
    loops = {dims->batch, dims->n, dims->m, dims->k, /*first=*/1};
  if (!loops.fit(op))
    return std::nullopt;

  SmallVector<Value, 2> inputs;
  for (unsigned i : {loops.first, 1 - loops.first}) {
    if (failed(clearDepth(builder, op, i, loops.depth.front())))
      return failure();
    Value input = op.operands[i].value;
    if ((i == loops.first ? loops.rows : loops.columns).empty())
      input = loops.addUnit(builder, input, /*isLast=*/false);
    Operation *cast = (*factors)[i].getDefiningOp();
    inputs.push_back(!cast || isSignedCast(cast)
                         ? input
                         : castElements(builder, input, cast));
  }

  Value result = op.operands[2].value;
  Type type = result.getType();
  bool isVector = loops.rows.empty() || loops.columns.empty();
  if (isVector)
    result = loops.addUnit(builder, result, /*isLast=*/loops.columns.empty());
  Operation *product =
      loops.batch.empty()
          ? linalg::Mmt4DOp::create(builder, inputs, result).getOperation()
          : linalg::BatchMmt4DOp::create(builder, inputs, result);
  result = product->getResult(0);
  if (isVector)
    result = tensor::CollapseShapeOp::create(builder, type, result,
                                             loops.getUnitGroups());
  replaceContraction(stored, op, result);
  return success();
}

//===----------------------------------------------------------------------===//
// iree_codegen.inner_tiled
//===----------------------------------------------------------------------===//

/// The map of the outer dims of an operand, if the rest are the tile of `kind`.
/// `loops` has the op's batch loops, and then M, N and K.
static AffineMap getOuterMap(const StoredOp &op, unsigned operand,
                             ArrayRef<unsigned> loops,
                             iree::DataTiledMMAAttr kind) {
  using iree::rules::Role;
  ArrayRef<unsigned> mnk = loops.take_back(3);
  auto toPiece = [&](iree::rules::TileDim dim) {
    unsigned loop = mnk[int64_t(dim.role) - int64_t(Role::M)];
    return Piece{loop, unsigned(dim.level), dim.size};
  };
  Layout stored = getLoopsOf(op.operands[operand].layout, op.maps[operand]);
  unsigned rank = op.maps[operand].getNumResults();
  if (!llvm::equal(llvm::drop_begin(stored.pieces, rank),
                   llvm::map_to_vector(kind.getTileDims(operand), toPiece)))
    return {};
  auto outer = llvm::map_to_vector(
      ArrayRef(stored.pieces).take_front(rank), [&](Piece piece) -> unsigned {
        return llvm::find(loops, piece.dim) - loops.begin();
      });
  return AffineMap::getMultiDimMapWithTargets(loops.size(), outer,
                                              kind.getContext());
}

/// Casts the operands, so that a loop is static in all of them or in none.
static SmallVector<Value> shareExtents(ImplicitLocOpBuilder &builder,
                                       const StoredOp &op,
                                       ArrayRef<AffineMap> maps) {
  auto typeOf = [](const Stored &tensor) {
    return cast<RankedTensorType>(tensor.value.getType());
  };
  SmallVector<int64_t> extents(op.sizes.size(), ShapedType::kDynamic);
  for (auto [operand, map] : llvm::zip_equal(op.operands, maps))
    for (unsigned dim : llvm::seq(map.getNumResults()))
      if (!typeOf(operand).isDynamicDim(dim))
        extents[map.getDimPosition(dim)] = typeOf(operand).getDimSize(dim);

  SmallVector<Value> values;
  for (auto [operand, map] : llvm::zip_equal(op.operands, maps)) {
    SmallVector<int64_t> shape(typeOf(operand).getShape());
    for (unsigned dim : llvm::seq(map.getNumResults()))
      shape[dim] = extents[map.getDimPosition(dim)];
    values.push_back(builder.createOrFold<tensor::CastOp>(
        typeOf(operand).clone(shape), operand.value));
  }
  return values;
}

std::optional<LogicalResult>
stickler::rewriteAsInnerTiled(ImplicitLocOpBuilder &builder,
                              StoredValues &stored, StoredOp &op) {
  std::optional<std::array<Value, 2>> factors = matchMultiplyAdd(op.op);
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(cast<linalg::LinalgOp>(op.op));
  auto isSigned = [](Value factor) {
    return !factor.getDefiningOp() || isSignedCast(factor.getDefiningOp());
  };
  if (!factors || !llvm::all_of(*factors, isSigned) || failed(dims) ||
      dims->m.size() != 1 || dims->n.size() != 1 || dims->k.size() != 1 ||
      dims->batch.size() + 3 != op.sizes.size() ||
      !llvm::all_of(op.op->getOperandTypes(), getEncoding))
    return std::nullopt;
  auto elements = llvm::map_to_vector(op.op->getOperands(), [](Value value) {
    return getElementTypeOrSelf(value);
  });
  auto kind = iree::DataTiledMMAAttr::getLikely(
      elements, stored.tilingOf(op.op->getOperand(0)).info,
      stored.tilingOf(op.op->getOperand(1)).info);
  if (!kind)
    return std::nullopt;

  SmallVector<unsigned, 2> loops = dims->batch;
  loops.append({dims->m.front(), dims->n.front(), dims->k.front()});
  SmallVector<AffineMap> maps;
  for (unsigned i : {0, 1, 2})
    if (!maps.emplace_back(getOuterMap(op, i, loops, kind)))
      return std::nullopt;

  for (unsigned i : {0, 1})
    if (failed(clearDepth(builder, op, i, loops.back())))
      return failure();
  MLIRContext *context = builder.getContext();
  auto iterators = llvm::map_to_vector(loops, [&](unsigned loop) -> Attribute {
    return linalg::IteratorTypeAttr::get(context, op.iterators[loop]);
  });
  SmallVector<Value> values = shareExtents(builder, op, maps);
  Value product = iree::InnerTiledOp::create(
      builder, values[0], values[1], values[2],
      builder.getAffineMapArrayAttr(maps), builder.getArrayAttr(iterators),
      kind,
      iree::InnerTiledSemanticsAttr::get(context, /*distributed=*/false,
                                         /*opaque=*/false),
      /*permutations=*/nullptr);
  replaceContraction(stored, op,
                     builder.createOrFold<tensor::CastOp>(
                         op.operands[2].value.getType(), product));
  return success();
}
