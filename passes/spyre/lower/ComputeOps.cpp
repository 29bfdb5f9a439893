//===- ComputeOps.cpp - The tt ops on tensors to upstream ops -------------===//

#include "Passes.h"
#include "layout/Unsupported.h"
#include "lower/Compute.h"
#include "lower/Hints.h"
#include "lower/Slices.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace stickler {
#define GEN_PASS_DEF_LOWERCOMPUTEOPS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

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
  return linalg::FillOp::create(b, op.getSrc(), makeEmpty(b, op.getType()))
      ->getResults();
}

static Values lower(ImplicitLocOpBuilder &b, UnsplatOp op) {
  Value zero = arith::ConstantIndexOp::create(b, 0);
  return {tensor::ExtractOp::create(
      b, op.getSrc(), Values(op.getSrc().getType().getRank(), zero))};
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

/// A tensor of what `getElement` makes of the element of each of `inputs`.
static Values generate(ImplicitLocOpBuilder &b, RankedTensorType type,
                       ValueRange inputs,
                       function_ref<Value(ValueRange)> getElement) {
  unsigned rank = type.getRank();
  return linalg::GenericOp::create(
             b, type, inputs, makeEmpty(b, type),
             SmallVector<AffineMap>(inputs.size() + 1,
                                    b.getMultiDimIdentityMap(rank)),
             SmallVector<utils::IteratorType>(rank,
                                              utils::IteratorType::parallel),
             [&](OpBuilder &, Location, ValueRange arguments) {
               linalg::YieldOp::create(b, getElement(arguments));
             })
      .getResults();
}

static Values lower(ImplicitLocOpBuilder &b, MakeRangeOp op) {
  Value start = arith::ConstantOp::create(b, op.getStartAttr());
  return generate(b, op.getType(), {}, [&](ValueRange) {
    Value index = arith::IndexCastOp::create(b, start.getType(),
                                             linalg::IndexOp::create(b, 0));
    return b.createOrFold<arith::AddIOp>(index, start);
  });
}

static Values lower(ImplicitLocOpBuilder &b, triton::GatherOp op) {
  return generate(b, op.getType(), op.getIndices(), [&](ValueRange elements) {
    Values position;
    for (uint32_t dim = 0; dim < op.getType().getRank(); ++dim) {
      if (dim == op.getAxis())
        position.push_back(arith::IndexCastUIOp::create(b, b.getIndexType(),
                                                        elements.front()));
      else
        position.push_back(linalg::IndexOp::create(b, dim));
    }
    return tensor::ExtractOp::create(b, op.getSrc(), position).getResult();
  });
}

/// Puts the two operands of `op` in the halves of `dim`.
static Values concatenate(ImplicitLocOpBuilder &b, Operation *op,
                          unsigned dim) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  Value whole = makeEmpty(b, type);
  int64_t half = type.getDimSize(dim) / 2;
  if (!llvm::is_contained(type.getShape(), 0))
    for (int64_t i : {0, 1})
      whole = Slice(b, type.getShape())
                  .narrow(dim, i * half, half)
                  .insert(op->getOperand(i), whole);
  return {whole};
}

static Values lower(ImplicitLocOpBuilder &b, CatOp op) {
  return concatenate(b, op, 0);
}

static Values lower(ImplicitLocOpBuilder &b, JoinOp op) {
  return concatenate(b, op, op.getType().getRank() - 1);
}

static Values lower(ImplicitLocOpBuilder &b, SplitOp op) {
  RankedTensorType type = op.getOutLHS().getType();
  if (llvm::is_contained(type.getShape(), 0))
    return Values(2, makeEmpty(b, type));
  Values halves;
  for (int64_t i : {0, 1})
    halves.push_back(Slice(b, op.getSrc().getType().getShape())
                         .narrow(type.getRank(), i)
                         .extract(op.getSrc(), type));
  return halves;
}

static Values lower(ImplicitLocOpBuilder &b, triton::BitcastOp op) {
  if (isa<PointerType>(getElementTypeOrSelf(op.getType())))
    return {op};
  return {arith::BitcastOp::create(b, op.getType(), op.getSrc())};
}

/// Any value will do.
static Values lower(ImplicitLocOpBuilder &b, ub::PoisonOp op) {
  auto tensor = dyn_cast<RankedTensorType>(op.getType());
  Type element = tensor && tensor.hasStaticShape() ? tensor.getElementType()
                                                   : op.getType();
  if (op->use_empty() || !element.isSignlessIntOrIndexOrFloat())
    return {op};
  return {arith::ConstantOp::create(b, b.getZeroAttr(op.getType()))};
}

/// The results of `any` itself if it stays.
static FailureOr<Values> lowerAny(Operation *any) {
  ImplicitLocOpBuilder builder(any->getLoc(), any);
  return TypeSwitch<Operation *, FailureOr<Values>>(any)
      .Case<SplatOp, UnsplatOp, TransOp, triton::ReshapeOp, ExpandDimsOp,
            BroadcastOp, triton::DotOp, triton::ReduceOp, ScanOp, MakeRangeOp,
            triton::GatherOp, CatOp, JoinOp, SplitOp, triton::BitcastOp,
            FpToFpOp, ClampFOp, PreciseSqrtOp, PreciseDivFOp, MulhiUIOp,
            ExternElementwiseOp, ub::PoisonOp>(
          [&](auto op) { return lower(builder, op); })
      .Default([](Operation *op) { return Values(op->getResults()); });
}

namespace {
struct LowerComputeOpsPass
    : stickler::impl::LowerComputeOpsBase<LowerComputeOpsPass> {
  void runOnOperation() override {
    if (failed(refuseGpuLayouts(getOperation())))
      return signalPassFailure();
    SmallVector<Operation *> expansions;
    getOperation().getBody()->walk([&](Operation *op) {
      FailureOr<Values> results = lowerAny(op);
      if (failed(results))
        return signalPassFailure();
      if (isa<ExpandDimsOp>(op))
        expansions.push_back(results->front().getDefiningOp());
      if (!llvm::equal(*results, op->getResults())) {
        passOnHints(op, *results);
        op->replaceAllUsesWith(*results);
        op->erase();
      } else if (isa<ub::PoisonOp>(op) && op->use_empty()) {
        op->erase();
      }
    });
    for (Operation *op : llvm::reverse(expansions))
      if (op->use_empty())
        op->erase();
  }
};
} // namespace
