//===- Expansions.cpp - Tensor ops to ones that bufferize well ------------===//

#include "CodegenOps.h"
#include "Lowering.h"
#include "tiling/Layout.h"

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

namespace {
/// An operand of an inner_tiled op, seen with each tile as a plain matrix.
struct Untiling {
  Untiling(iree::InnerTiledOp op, unsigned operand);

  /// Of the rows and the columns of a tile.
  SmallVector<iree::rules::Role, 2> roles;
  /// The extents of the rows and the columns.
  SmallVector<int64_t, 2> extents;
  /// From an index of the operand to the outer dims, the row and the column.
  AffineMap toPlain;
};
} // namespace

Untiling::Untiling(iree::InnerTiledOp op, unsigned operand) {
  MLIRContext *context = op.getContext();
  auto type = cast<ShapedType>(op->getOperand(operand).getType());
  unsigned outerRank = cast<AffineMapAttr>(op.getIndexingMaps()[operand])
                           .getValue()
                           .getNumResults();
  SmallVector<AffineExpr> plain, inner;
  for (unsigned dim : llvm::seq<unsigned>(type.getRank()))
    if (dim < outerRank || type.getDimSize(dim) != 1)
      (dim < outerRank ? plain : inner)
          .push_back(getAffineDimExpr(dim, context));

  // The tile is a layout of one tile along each of its roles.
  stickler::Layout tile;
  for (auto [role, level, size] : op.getKind().getTileDims(operand)) {
    tile.pieces.push_back({unsigned(role), unsigned(level), size});
    if (level == 1)
      roles.push_back(role);
  }
  llvm::sort(roles);
  for (iree::rules::Role role : roles) {
    auto dim = unsigned(role);
    extents.push_back(llvm::product_of(tile.factorsOf(dim)));
    tile.pieces.push_back({dim, 0, extents.back()});
    inner.push_back(getAffineConstantExpr(0, context));
    plain.push_back(tile.indexOf(dim, inner));
  }
  toPlain = AffineMap::get(type.getRank(), 0, plain, context);
}

/// Copies each element of `from` to `to`. One of the maps is the identity.
static Value copy(ImplicitLocOpBuilder &b, Value from, Value to,
                  ArrayRef<AffineMap> maps) {
  SmallVector<utils::IteratorType> iterators(maps.front().getNumDims(),
                                             utils::IteratorType::parallel);
  return linalg::GenericOp::create(
             b, to.getType(), from, to, maps, iterators,
             [](OpBuilder &body, Location loc, ValueRange elements) {
               linalg::YieldOp::create(body, loc, elements[0]);
             })
      .getResult(0);
}

/// Only the op's kind says where an element is. So operands that were stored in
/// another order give other numbers, as they would on a GPU.
static Value lower(ImplicitLocOpBuilder &b, iree::InnerTiledOp op) {
  using iree::rules::Role;
  auto iterators = llvm::to_vector(
      op.getIteratorTypes()
          .getAsValueRange<linalg::IteratorTypeAttr, utils::IteratorType>());
  unsigned firstInner = iterators.size();
  iterators.append({utils::IteratorType::parallel,
                    utils::IteratorType::parallel,
                    utils::IteratorType::reduction});

  SmallVector<Value> matrices;
  SmallVector<AffineMap> maps;
  for (auto [i, tiled, outer] :
       llvm::enumerate(op.getOperands(),
                       op.getIndexingMaps().getAsValueRange<AffineMapAttr>())) {
    Untiling view(op, i);
    SmallVector<OpFoldResult> sizes =
        tensor::getMixedSizes(b, b.getLoc(), tiled);
    AffineMap identity = b.getMultiDimIdentityMap(sizes.size());
    sizes.truncate(outer.getNumResults());
    SmallVector<AffineExpr> loops(outer.getResults());
    for (auto [role, extent] : llvm::zip_equal(view.roles, view.extents)) {
      sizes.push_back(b.getIndexAttr(extent));
      loops.push_back(
          b.getAffineDimExpr(firstInner + int64_t(role) - int64_t(Role::M)));
    }
    Value empty =
        tensor::EmptyOp::create(b, sizes, getElementTypeOrSelf(tiled));
    matrices.push_back(copy(b, tiled, empty, {identity, view.toPlain}));
    maps.push_back(AffineMap::get(iterators.size(), 0, loops, b.getContext()));
  }

  auto multiplyAdd = [](OpBuilder &body, Location loc, ValueRange elements) {
    auto widen = [&](Value input) {
      return convertScalarToDtype(body, loc, input, elements[2].getType(),
                                  /*isUnsignedCast=*/false);
    };
    ArithBuilder math(body, loc);
    Value lhs = widen(elements[0]), rhs = widen(elements[1]);
    linalg::YieldOp::create(body, loc,
                            math.add(elements[2], math.mul(lhs, rhs)));
  };
  Value product =
      linalg::GenericOp::create(b, matrices[2].getType(),
                                ValueRange(matrices).take_front(2), matrices[2],
                                maps, iterators, multiplyAdd)
          .getResult(0);
  return copy(b, product, op.getAcc(),
              {Untiling(op, 2).toPlain,
               b.getMultiDimIdentityMap(op.getType().getRank())});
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
        .Case<linalg::PackOp, linalg::UnPackOp, iree::InnerTiledOp,
              tensor::ExpandShapeOp, arith::ConstantOp>([](auto op) {
          ImplicitLocOpBuilder builder(op.getLoc(), op);
          if (Value result = lower(builder, op)) {
            op->getResult(0).replaceAllUsesWith(result);
            op.erase();
          }
        });
  });
}
