//===- Contractions.cpp - Turns a tiled matmul into linalg.mmt4d ----------===//

#include "materialize/Materializer.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

/// The casts that linalg.mmt4d makes itself.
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

namespace {
/// The loops of a linalg.mmt4d. There is at most one of each, and a vector
/// times a matrix has no rows.
struct Mmt4dLoops {
  ArrayRef<unsigned> batch, rows, columns, depth;
  /// The input that has the rows.
  unsigned first;

  bool fit(const StoredOp &op) const;
  /// For a reshape that gives a vector one tile of one row.
  SmallVector<ReassociationIndices> getRowGroups() const;
  Value addRow(ImplicitLocOpBuilder &builder, Value vector) const;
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
  return batch.size() <= 1 && rows.size() <= 1 && columns.size() == 1 &&
         depth.size() == 1 && isStoredAs(first, rows, depth) &&
         isStoredAs(second, columns, depth) && isStoredAs(2, rows, columns) &&
         tileAlike(first, 2, rows) && tileAlike(second, 2, columns) &&
         tileAlike(first, second, depth);
}

SmallVector<ReassociationIndices> Mmt4dLoops::getRowGroups() const {
  if (batch.empty())
    return {{0, 1}, {2, 3}};
  return {{0}, {1, 2}, {3, 4}};
}

Value Mmt4dLoops::addRow(ImplicitLocOpBuilder &builder, Value vector) const {
  auto type = cast<RankedTensorType>(vector.getType());
  SmallVector<int64_t> shape(type.getShape().drop_back(2));
  for (int64_t n : type.getShape().take_back(2))
    shape.append({1, n});
  return tensor::ExpandShapeOp::create(builder, type.clone(shape), vector,
                                       getRowGroups());
}

std::optional<LogicalResult> Materializer::rewriteAsMmt4d(StoredOp &op) {
  std::optional<std::array<Value, 2>> factors = matchMultiplyAdd(op.op);
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(cast<linalg::LinalgOp>(op.op));
  // linalg.mmt4d cannot build its body for an index or a vector.
  if (!factors || failed(dims) || !(*factors)[0].getType().isIntOrFloat())
    return std::nullopt;
  // With a narrow N, the result is stored transposed and the inputs swap.
  Mmt4dLoops loops{dims->batch, dims->m, dims->n, dims->k, /*first=*/0};
  if (!loops.fit(op))
    loops = {dims->batch, dims->n, dims->m, dims->k, /*first=*/1};
  if (!loops.fit(op))
    return std::nullopt;

  // Zero in one input is not enough, since 0 times NaN is NaN.
  SmallVector<Value, 2> inputs;
  unsigned depth = loops.depth.front();
  for (unsigned i : {loops.first, 1 - loops.first}) {
    Stored &input = op.operands[i];
    unsigned dim = *op.dimOf(i, depth);
    input.sizes[dim] = op.sizes[depth];
    llvm::SmallBitVector cleared(input.layout.rank());
    if (failed(clearPadding(builder, input, cleared.set(dim),
                            op.op->getOpOperand(i))))
      return failure();
    Operation *cast = (*factors)[i].getDefiningOp();
    inputs.push_back(!cast || isSignedCast(cast)
                         ? input.value
                         : castElements(builder, input.value, cast));
  }

  Stored result = op.operands[2];
  Type type = result.value.getType();
  if (loops.rows.empty()) {
    inputs[0] = loops.addRow(builder, inputs[0]);
    result.value = loops.addRow(builder, result.value);
  }
  Operation *product =
      loops.batch.empty()
          ? linalg::Mmt4DOp::create(builder, inputs, result.value)
                .getOperation()
          : linalg::BatchMmt4DOp::create(builder, inputs, result.value);
  result.value = product->getResult(0);
  if (loops.rows.empty())
    result.value = tensor::CollapseShapeOp::create(builder, type, result.value,
                                                   loops.getRowGroups());
  for (auto [dim, size] : llvm::enumerate(result.sizes))
    size = op.sizes[op.maps[2].getDimPosition(dim)];
  result.zeroPadded.reset();
  replace(op.op->getResult(0), result);
  return success();
}
