//===- Expansions.cpp - Tensor ops to ones that bufferize well ------------===//

#include "Lowering.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/Utils/Utils.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace stickler::run;

static constexpr int64_t maxGlobalSplat = 1024;

static Value toValue(ImplicitLocOpBuilder &b, OpFoldResult size) {
  return getValueOrCreateConstantIndexOp(b, b.getLoc(), size);
}

/// A tensor shaped like `dest`, of the elements that `getElement` builds.
static Value generate(ImplicitLocOpBuilder &b, Value dest,
                      function_ref<Value(ValueRange)> getElement) {
  return tensor::GenerateOp::create(
      b, dest.getType(), tensor::createDynamicDimValues(b, b.getLoc(), dest),
      [&](OpBuilder &, Location, ValueRange indices) {
        tensor::YieldOp::create(b, getElement(indices));
      });
}

/// Linalg's own `lowerPack` and `lowerUnPack` take only static tile sizes.
static Value lower(ImplicitLocOpBuilder &b, linalg::PackOp op) {
  return generate(b, op.getDest(), [&](ValueRange tiled) -> Value {
    SmallVector<Value> plain(tiled.take_front(op.getSourceRank()));
    if (!op.getOuterDimsPerm().empty())
      applyPermutationToVector(plain,
                               invertPermutationVector(op.getOuterDimsPerm()));
    Value isInside = arith::ConstantIntOp::create(b, 1, /*width=*/1);
    for (auto [dim, tile, lane] :
         llvm::zip_equal(op.getInnerDimsPos(), op.getMixedTiles(),
                         tiled.drop_front(plain.size()))) {
      Value start = arith::MulIOp::create(b, plain[dim], toValue(b, tile));
      plain[dim] = arith::AddIOp::create(b, start, lane);
      Value fits =
          arith::CmpIOp::create(b, arith::CmpIPredicate::ult, plain[dim],
                                tensor::DimOp::create(b, op.getSource(), dim));
      isInside = arith::AndIOp::create(b, isInside, fits);
    }
    auto read = [&]() -> Value {
      return tensor::ExtractOp::create(b, op.getSource(), plain);
    };
    if (!op.getPaddingValue())
      return read();
    return scf::IfOp::create(
               b, isInside,
               [&](OpBuilder &, Location) { scf::YieldOp::create(b, read()); },
               [&](OpBuilder &, Location) {
                 scf::YieldOp::create(b, op.getPaddingValue());
               })
        .getResult(0);
  });
}

static Value lower(ImplicitLocOpBuilder &b, linalg::UnPackOp op) {
  return generate(b, op.getDest(), [&](ValueRange plain) -> Value {
    SmallVector<Value> tiled(plain), lanes;
    for (auto [dim, tile] :
         llvm::zip_equal(op.getInnerDimsPos(), op.getMixedTiles())) {
      tiled[dim] = arith::DivUIOp::create(b, plain[dim], toValue(b, tile));
      lanes.push_back(arith::RemUIOp::create(b, plain[dim], toValue(b, tile)));
    }
    if (!op.getOuterDimsPerm().empty())
      applyPermutationToVector(tiled, op.getOuterDimsPerm());
    tiled.append(lanes);
    return tensor::ExtractOp::create(b, op.getSource(), tiled);
  });
}

/// On buffers, an expansion infers its shape, and only one extent of a group.
static Value lower(ImplicitLocOpBuilder &b, tensor::ExpandShapeOp op) {
  if (op.getSrcType().hasStaticShape() && op.getResultType().hasStaticShape())
    return {};
  Value shape = tensor::FromElementsOp::create(
      b,
      getValueOrCreateConstantIndexOp(b, b.getLoc(), op.getMixedOutputShape()));
  return tensor::ReshapeOp::create(b, op.getType(), op.getSrc(), shape);
}

/// A constant becomes a global with every element spelled out, which the limit
/// on tensors does not reach.
static Value lower(ImplicitLocOpBuilder &b, arith::ConstantOp op) {
  auto splat = dyn_cast<SplatElementsAttr>(op.getValue());
  if (!splat || splat.size() <= maxGlobalSplat)
    return {};
  Value element =
      arith::ConstantOp::create(b, splat.getSplatValue<TypedAttr>());
  return tensor::SplatOp::create(b, element, op.getType());
}

void stickler::run::expandTensorOps(ModuleOp module) {
  module.walk([](Operation *any) {
    TypeSwitch<Operation *>(any)
        .Case<linalg::PackOp, linalg::UnPackOp, tensor::ExpandShapeOp,
              arith::ConstantOp>([](auto op) {
          ImplicitLocOpBuilder builder(op.getLoc(), op);
          if (Value result = lower(builder, op)) {
            op->getResult(0).replaceAllUsesWith(result);
            op.erase();
          }
        });
  });
}
