//===- LoopNest.cpp - An op seen as a generic -----------------------------===//

#include "tiling/LoopNest.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace stickler;
using utils::IteratorType;

static bool isStaticTensor(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && tensor.hasStaticShape() && !tensor.getEncoding();
}

static std::optional<LoopNest> ofReshape(Operation *op) {
  auto from = cast<ShapedType>(op->getOperand(0).getType()).getShape(),
       to = cast<ShapedType>(op->getResult(0).getType()).getShape();
  MLIRContext *context = op->getContext();
  SmallVector<AffineExpr> reads;
  unsigned loop = 0;
  for (int64_t extent : from) {
    while (extent != 1 && loop < to.size() && to[loop] == 1)
      ++loop;
    if (extent != 1 && (extent == 0 || loop == to.size() || to[loop] != extent))
      return std::nullopt;
    reads.push_back(extent == 1 ? getAffineConstantExpr(0, context)
                                : getAffineDimExpr(loop++, context));
  }
  LoopNest nest;
  nest.ranges.assign(to);
  nest.iterators.assign(to.size(), IteratorType::parallel);
  nest.maps = {AffineMap::get(to.size(), 0, reads, context),
               AffineMap::getMultiDimIdentityMap(to.size(), context)};
  nest.readsInit = {false};
  nest.isReshape = true;
  return nest;
}

LoopNest LoopNest::ofStructured(Operation *op) {
  auto structured = cast<linalg::LinalgOp>(op);
  LoopNest nest;
  nest.ranges = structured.getStaticLoopRanges();
  nest.iterators = structured.getIteratorTypesArray();
  nest.maps = structured.getIndexingMapsArray();
  Block *body = structured.getBlock();
  for (OpOperand &init : structured.getDpsInitsMutable()) {
    unsigned i = init.getOperandNumber();
    nest.readsInit.push_back(
        !nest.maps[i].isPermutation() ||
        (i < body->getNumArguments() && !body->getArgument(i).use_empty()));
  }
  return nest;
}

std::optional<LoopNest> LoopNest::of(Operation *op) {
  auto isUsable = [](Type type) {
    return isStaticTensor(type) || !isa<ShapedType>(type);
  };
  if (op->getNumResults() == 0 ||
      !llvm::all_of(op->getResultTypes(), isStaticTensor) ||
      !llvm::all_of(op->getOperandTypes(), isUsable))
    return std::nullopt;

  if (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp, tensor::ReshapeOp>(
          op))
    return ofReshape(op);

  if (isa<linalg::LinalgOp>(op))
    return ofStructured(op);
  if (!OpTrait::hasElementwiseMappableTraits(op))
    return std::nullopt;

  LoopNest nest;
  llvm::append_range(nest.ranges,
                     cast<ShapedType>(op->getResult(0).getType()).getShape());
  unsigned rank = nest.ranges.size();
  auto identity = AffineMap::getMultiDimIdentityMap(rank, op->getContext());
  nest.iterators.assign(rank, IteratorType::parallel);
  for (Type type : op->getOperandTypes())
    nest.maps.push_back(isa<ShapedType>(type)
                            ? identity
                            : AffineMap::get(rank, 0, op->getContext()));
  nest.maps.append(op->getNumResults(), identity);
  nest.readsInit.assign(op->getNumResults(), false);
  return nest;
}

OperandRange LoopNest::getOperands(Operation *op) const {
  return isReshape ? op->getOperands().take_front() : op->getOperands();
}

bool LoopNest::isBroadcast() const {
  return readsInit.size() == 1 && !readsInit.front() &&
         llvm::all_of(llvm::drop_end(maps), [&](AffineMap map) {
           return map.getNumResults() < ranges.size();
         });
}
