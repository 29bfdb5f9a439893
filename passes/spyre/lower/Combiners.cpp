//===- Combiners.cpp - Reductions and scans to linalg ---------------------===//

#include "lower/Compute.h"
#include "lower/Slices.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace stickler;

/// The value that the combiner of `op` leaves unchanged, if it is one known op.
/// Triton may have put idle checks for overflow beside it.
static std::optional<TypedAttr> getNeutralElement(triton::ReduceOp op) {
  Block &body = op.getCombineOp().front();
  if (op.getNumOperands() != 1 || !isMemoryEffectFree(op))
    return std::nullopt;
  Operation *combiner = body.back().getOperand(0).getDefiningOp();
  if (!isa_and_present<arith::AddFOp, arith::MulFOp, arith::MaximumFOp,
                       arith::MinimumFOp, arith::MaxNumFOp, arith::MinNumFOp,
                       arith::AddIOp, arith::MulIOp, arith::AndIOp,
                       arith::OrIOp, arith::XOrIOp, arith::MaxSIOp,
                       arith::MinSIOp, arith::MaxUIOp, arith::MinUIOp>(
          combiner) ||
      !std::is_permutation(combiner->operand_begin(), combiner->operand_end(),
                           body.args_begin(), body.args_end()))
    return std::nullopt;
  return arith::getNeutralElement(combiner);
}

/// Ends the body of a linalg op with a copy of `combiner`. Triton has the
/// accumulators on the left, and linalg has them last.
static void yieldCombined(OpBuilder &builder, Location loc, Region &combiner,
                          ValueRange arguments) {
  Block &body = combiner.front();
  size_t count = arguments.size() / 2;
  IRMapping mapping;
  mapping.map(body.getArguments().take_front(count),
              arguments.drop_front(count));
  mapping.map(body.getArguments().drop_front(count),
              arguments.take_front(count));
  for (Operation &step : body.without_terminator())
    builder.clone(step, mapping);
  linalg::YieldOp::create(
      builder, loc,
      llvm::map_to_vector(body.back().getOperands(),
                          [&](Value v) { return mapping.lookupOrDefault(v); }));
}

Values stickler::lower(ImplicitLocOpBuilder &b, triton::ReduceOp op) {
  int64_t axis = op.getAxis();
  std::optional<TypedAttr> neutral = getNeutralElement(op);
  Values inputs, inits;
  for (Value source : op.getSrcs()) {
    auto type = cast<RankedTensorType>(source.getType());
    RankedTensorType reduced = RankedTensorType::Builder(type).dropDim(axis);
    if (neutral) {
      Value element = arith::ConstantOp::create(b, *neutral);
      inputs.push_back(source);
      inits.push_back(linalg::FillOp::create(b, element, makeEmpty(b, reduced))
                          .getResult(0));
      continue;
    }
    if (llvm::is_contained(reduced.getShape(), 0)) {
      inits.push_back(makeEmpty(b, reduced));
      continue;
    }
    // Any other combiner starts from the first element and folds in the rest.
    Slice slice(b, type.getShape());
    inits.push_back(slice.narrow(axis, 0).extract(source, reduced));
    if (int64_t rest = type.getDimSize(axis) - 1)
      inputs.push_back(slice.narrow(axis, 1, rest).extract(source));
  }

  Values results = inits;
  if (!inputs.empty())
    results = linalg::ReduceOp::create(
                  b, inputs, inits, axis,
                  [&](OpBuilder &inner, Location loc, ValueRange arguments) {
                    yieldCombined(inner, loc, op.getCombineOp(), arguments);
                  })
                  ->getResults();
  for (auto [result, type] : llvm::zip_equal(results, op.getResultTypes()))
    if (!isa<RankedTensorType>(type))
      result = tensor::ExtractOp::create(b, result, ValueRange());
  return results;
}

/// Each iteration combines one slice along the axis with the total so far.
Values stickler::lower(ImplicitLocOpBuilder &b, triton::ScanOp op) {
  ArrayRef<int64_t> shape = cast<ShapedType>(op.getType(0)).getShape();
  unsigned axis = op.getAxis(), rank = shape.size(), count = op.getNumResults();
  if (llvm::is_contained(shape, 0) || shape[axis] == 1)
    return op.getSrcs();
  Values inits = op.getSrcs();
  for (Value source : op.getSrcs())
    inits.push_back(Slice(b, shape)
                        .narrow(axis, op.getReverse() ? shape[axis] - 1 : 0)
                        .extract(source));

  auto step = [&](OpBuilder &, Location, Value index, ValueRange carried) {
    if (op.getReverse())
      index = arith::SubIOp::create(
          b, arith::ConstantIndexOp::create(b, shape[axis] - 1), index);
    Slice here = Slice(b, shape).narrow(axis, index);
    Values slices, next;
    for (Value source : op.getSrcs())
      slices.push_back(here.extract(source));
    ValueRange totals = carried.drop_front(count);
    auto combined = linalg::GenericOp::create(
        b, totals.getTypes(), slices, totals,
        SmallVector<AffineMap>(carried.size(), b.getMultiDimIdentityMap(rank)),
        SmallVector<utils::IteratorType>(rank, utils::IteratorType::parallel),
        [&](OpBuilder &inner, Location loc, ValueRange arguments) {
          yieldCombined(inner, loc, op.getCombineOp(), arguments);
        });
    for (auto [total, scanned] :
         llvm::zip_first(combined.getResults(), carried))
      next.push_back(here.insert(total, scanned));
    llvm::append_range(next, combined.getResults());
    scf::YieldOp::create(b, next);
  };
  Value one = arith::ConstantIndexOp::create(b, 1);
  Value stop = arith::ConstantIndexOp::create(b, shape[axis]);
  return scf::ForOp::create(b, one, stop, one, inits, step)
      .getResults()
      .take_front(count);
}
