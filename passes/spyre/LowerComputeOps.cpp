//===- LowerComputeOps.cpp - The tt ops on tensors to linalg --------------===//

#include "Passes.h"
#include "TritonOps.h"
#include "Unsupported.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/TypeSwitch.h"

namespace stickler {
#define GEN_PASS_DEF_LOWERCOMPUTEOPS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;

using Values = SmallVector<Value, 1>;

static Value makeEmpty(ImplicitLocOpBuilder &b, RankedTensorType type) {
  return tensor::EmptyOp::create(b, type.getShape(), type.getElementType());
}

static Value makeFilled(ImplicitLocOpBuilder &b, RankedTensorType type,
                        Value scalar) {
  return linalg::FillOp::create(b, scalar, makeEmpty(b, type)).getResult(0);
}

/// Groups the dims of a shape so that those in `units` join a neighbour.
static SmallVector<ReassociationIndices> groupUnits(int64_t rank,
                                                    ArrayRef<int64_t> units) {
  SmallVector<ReassociationIndices> groups;
  ReassociationIndices pending;
  for (int64_t dim = 0; dim < rank; ++dim) {
    pending.push_back(dim);
    if (!llvm::is_contained(units, dim))
      groups.push_back(std::exchange(pending, {}));
  }
  if (!groups.empty())
    llvm::append_range(groups.back(), pending);
  return groups;
}

static Values lower(ImplicitLocOpBuilder &b, SplatOp op) {
  return {makeFilled(b, op.getType(), op.getSrc())};
}

static Values lower(ImplicitLocOpBuilder &b, TransOp op) {
  return linalg::TransposeOp::create(b, op.getSrc(), makeEmpty(b, op.getType()),
                                     llvm::to_vector_of<int64_t>(op.getOrder()))
      ->getResults();
}

static Values lower(ImplicitLocOpBuilder &b, triton::ReshapeOp op) {
  Value shape = arith::ConstantOp::create(
      b, b.getIndexTensorAttr(op.getType().getShape()));
  return {tensor::ReshapeOp::create(b, op.getType(), op.getSrc(), shape)};
}

static Values lower(ImplicitLocOpBuilder &b, ExpandDimsOp op) {
  return {tensor::ExpandShapeOp::create(
      b, op.getType(), op.getSrc(),
      groupUnits(op.getType().getRank(), op.getAxis()))};
}

static Values lower(ImplicitLocOpBuilder &b, BroadcastOp op) {
  RankedTensorType type = op.getType();
  SmallVector<int64_t> grown;
  for (int64_t dim = 0; dim < type.getRank(); ++dim)
    if (op.getSrc().getType().getDimSize(dim) != type.getDimSize(dim))
      grown.push_back(dim);
  if (grown.empty())
    return {op.getSrc()};
  // The collapse undoes a tt.expand_dims, so a layout can flow through both.
  Value source = b.createOrFold<tensor::CollapseShapeOp>(
      op.getSrc(), groupUnits(type.getRank(), grown));
  return linalg::BroadcastOp::create(b, source, makeEmpty(b, type), grown)
      ->getResults();
}

static Values lower(ImplicitLocOpBuilder &b, triton::DotOp op) {
  SmallVector<Value, 2> factors = {op.getA(), op.getB()};
  if (op.getType().getRank() == 2)
    return linalg::MatmulOp::create(b, factors, ValueRange(op.getC()))
        ->getResults();
  return linalg::BatchMatmulOp::create(b, factors, ValueRange(op.getC()))
      ->getResults();
}

/// The value that the combiner of `op` leaves unchanged, if it is one known op.
static std::optional<TypedAttr> getNeutralElement(triton::ReduceOp op) {
  Block &body = op.getCombineOp().front();
  Operation &combiner = body.front();
  if (op.getNumOperands() != 1 || !llvm::hasNItems(body, 2) ||
      !llvm::equal(combiner.getResults(), body.back().getOperands()) ||
      !std::is_permutation(combiner.operand_begin(), combiner.operand_end(),
                           body.args_begin(), body.args_end()) ||
      !isa<arith::AddFOp, arith::MulFOp, arith::MaximumFOp, arith::MinimumFOp,
           arith::MaxNumFOp, arith::MinNumFOp, arith::AddIOp, arith::MulIOp,
           arith::AndIOp, arith::OrIOp, arith::XOrIOp, arith::MaxSIOp,
           arith::MinSIOp, arith::MaxUIOp, arith::MinUIOp>(combiner))
    return std::nullopt;
  return arith::getNeutralElement(&combiner);
}

static Values lower(ImplicitLocOpBuilder &b, triton::ReduceOp op) {
  int64_t axis = op.getAxis();
  std::optional<TypedAttr> neutral = getNeutralElement(op);
  Values inputs, inits;
  for (Value source : op.getSrcs()) {
    auto type = cast<RankedTensorType>(source.getType());
    RankedTensorType reduced = RankedTensorType::Builder(type).dropDim(axis);
    if (neutral) {
      inputs.push_back(source);
      inits.push_back(
          makeFilled(b, reduced, arith::ConstantOp::create(b, *neutral)));
      continue;
    }
    // MLIR has no slices of an empty dim.
    if (llvm::is_contained(reduced.getShape(), 0)) {
      inits.push_back(makeEmpty(b, reduced));
      continue;
    }
    // Any other combiner starts from the first element and folds in the rest.
    SmallVector<OpFoldResult> starts(type.getRank(), b.getIndexAttr(0));
    SmallVector<OpFoldResult> steps(type.getRank(), b.getIndexAttr(1));
    auto sizes = getAsIndexOpFoldResult(b.getContext(), type.getShape());
    sizes[axis] = b.getIndexAttr(1);
    inits.push_back(tensor::ExtractSliceOp::create(b, reduced, source, starts,
                                                   sizes, steps));
    if (type.getDimSize(axis) == 1)
      continue;
    starts[axis] = b.getIndexAttr(1);
    sizes[axis] = b.getIndexAttr(type.getDimSize(axis) - 1);
    inputs.push_back(
        tensor::ExtractSliceOp::create(b, source, starts, sizes, steps));
  }

  Block &body = op.getCombineOp().front();
  auto combine = [&](OpBuilder &inner, Location loc, ValueRange arguments) {
    // Triton has the accumulators on the left, and linalg has them last.
    size_t count = inputs.size();
    IRMapping mapping;
    mapping.map(body.getArguments().take_front(count),
                arguments.drop_front(count));
    mapping.map(body.getArguments().drop_front(count),
                arguments.take_front(count));
    for (Operation &step : body.without_terminator())
      inner.clone(step, mapping);
    linalg::YieldOp::create(
        inner, loc,
        llvm::map_to_vector(body.back().getOperands(), [&](Value v) {
          return mapping.lookupOrDefault(v);
        }));
  };
  Values results = inits;
  if (!inputs.empty())
    results =
        linalg::ReduceOp::create(b, inputs, inits, axis, combine)->getResults();
  for (auto [result, type] : llvm::zip_equal(results, op.getResultTypes()))
    if (!isa<RankedTensorType>(type))
      result = tensor::ExtractOp::create(b, result, ValueRange());
  return results;
}

namespace {
struct LowerComputeOpsPass
    : stickler::impl::LowerComputeOpsBase<LowerComputeOpsPass> {
  void runOnOperation() override {
    if (failed(stickler::refuseGpuLayouts(getOperation())))
      return signalPassFailure();
    SmallVector<Operation *> expansions;
    getOperation().walk([&](Operation *any) {
      TypeSwitch<Operation *>(any)
          .Case<SplatOp, TransOp, triton::ReshapeOp, ExpandDimsOp, BroadcastOp,
                triton::DotOp, triton::ReduceOp>([&](auto op) {
            ImplicitLocOpBuilder builder(op.getLoc(), op);
            Values results = lower(builder, op);
            if (isa<ExpandDimsOp>(any))
              expansions.push_back(results.front().getDefiningOp());
            any->replaceAllUsesWith(results);
            any->erase();
          });
    });
    for (Operation *op : llvm::reverse(expansions))
      if (op->use_empty())
        op->erase();
  }
};
} // namespace
