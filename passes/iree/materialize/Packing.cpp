//===- Packing.cpp - Materializes the ops that make and read tensors ------===//

#include "EncodingOps.h"
#include "materialize/Materializer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace stickler;

namespace {
/// The reshape between what linalg.pack gives and the factors of a swizzle.
struct Expansion {
  Layout layout;
  SmallVector<ReassociationIndices> groups;

  explicit Expansion(const Tiling &tiling);
};
} // namespace

Expansion::Expansion(const Tiling &tiling) {
  const Layout &stored = tiling.layout;
  unsigned rank = stored.rank();
  SmallVectorImpl<Piece> &pieces = layout.pieces;
  for (Piece outer : ArrayRef(stored.pieces).take_front(rank)) {
    groups.push_back({int64_t(pieces.size())});
    pieces.push_back(outer);
  }
  for (unsigned dim : tiling.info.innerDimsPos) {
    groups.emplace_back();
    for (auto [k, factor] : llvm::enumerate(stored.factorsOf(dim))) {
      groups.back().push_back(pieces.size());
      pieces.push_back({dim, unsigned(k + 1), factor});
    }
  }

  // If only factors of 1 move, the reshape may give the stored order itself.
  auto movesData = [](Piece piece) {
    return piece.level > 0 && piece.size > 1;
  };
  if (pieces == stored.pieces ||
      !llvm::equal(llvm::make_filter_range(pieces, movesData),
                   llvm::make_filter_range(stored.pieces, movesData)))
    return;
  auto direct = getReassociationIndicesForCollapse(
      tiling.type.getShape().drop_front(rank), tiling.info.innerTileSizes);
  if (!direct)
    return;
  pieces = stored.pieces;
  for (auto [group, inner] :
       llvm::zip_equal(llvm::drop_begin(groups, rank), *direct))
    group = llvm::map_to_vector<2>(inner, [&](int64_t k) { return k + rank; });
}

static Value castTo(ImplicitLocOpBuilder &builder, Value tensor, Type type) {
  return tensor.getType() == type
             ? tensor
             : tensor::CastOp::create(builder, type, tensor);
}

/// An empty tensor with the tiles that cover `sizes`, and then the `inner`
/// dims.
static Value buildEmpty(ImplicitLocOpBuilder &builder, const Tiling &tiling,
                        ArrayRef<OpFoldResult> sizes, ArrayRef<int64_t> inner) {
  const Layout &stored = tiling.layout;
  SmallVector<int64_t> shape(tiling.type.getShape().take_front(stored.rank()));
  SmallVector<Value> counts;
  for (auto [n, piece] : llvm::zip(shape, stored.pieces)) {
    if (ShapedType::isStatic(n))
      continue;
    AffineExpr count = piece.extent(builder.getAffineSymbolExpr(0));
    counts.push_back(getValueOrCreateConstantIndexOp(
        builder, builder.getLoc(),
        affine::makeComposedFoldedAffineApply(builder, builder.getLoc(), count,
                                              sizes[piece.dim])));
  }
  llvm::append_range(shape, inner);
  return tensor::EmptyOp::create(builder, tiling.type.clone(shape), counts);
}

static LogicalResult pack(ImplicitLocOpBuilder &builder, StoredValues &stored,
                          Value plain, Value encoded) {
  const Tiling &tiling = stored.tilingOf(encoded);
  const iree::EncodingInfo &info = tiling.info;
  auto type = cast<RankedTensorType>(encoded.getType());
  Stored tensor = stored.lookUp(castTo(builder, plain, type.dropEncoding()));

  std::optional<Value> zero;
  if (llvm::any_of(info.innerDimsPos, [&](int64_t dim) {
        return tiling.layout.isPadded(dim, getExtent(tensor.sizes[dim]));
      })) {
    zero = buildZero(builder, type.getElementType());
    if (!*zero)
      return failure();
  }
  Value empty = buildEmpty(builder, tiling, tensor.sizes, info.innerTileSizes);
  tensor.value =
      linalg::PackOp::create(
          builder, tensor.value, empty, info.innerDimsPos,
          getAsIndexOpFoldResult(builder.getContext(), info.innerTileSizes),
          zero, info.outerDimsPerm)
          ->getResult(0);

  Expansion expansion(tiling);
  tensor.layout = expansion.layout;
  if (expansion.layout.pieces.size() > expansion.groups.size()) {
    SmallVector<int64_t> shape = expansion.layout.shapeOf(type.getShape());
    tensor.value = tensor::ExpandShapeOp::create(
        builder, tiling.type.clone(shape), tensor.value, expansion.groups);
  }
  reorder(builder, tensor, tiling.layout);
  stored.replace(encoded, tensor);
  return success();
}

static Value unpack(ImplicitLocOpBuilder &builder, StoredValues &stored,
                    Value encoded, RankedTensorType type,
                    ValueRange dynamicSizes) {
  const Tiling &tiling = stored.tilingOf(encoded);
  const iree::EncodingInfo &info = tiling.info;
  Stored tensor = stored.lookUp(encoded);
  Expansion expansion(tiling);
  reorder(builder, tensor, expansion.layout);
  if (expansion.layout.pieces.size() > expansion.groups.size())
    tensor.value = tensor::CollapseShapeOp::create(builder, tensor.value,
                                                   expansion.groups);
  Value empty = tensor::EmptyOp::create(builder, type, dynamicSizes);
  return linalg::UnPackOp::create(
             builder, tensor.value, empty, info.innerDimsPos,
             getAsIndexOpFoldResult(builder.getContext(), info.innerTileSizes),
             info.outerDimsPerm)
      ->getResult(0);
}

std::optional<LogicalResult>
stickler::rewriteTensorOp(ImplicitLocOpBuilder &builder, StoredValues &stored,
                          Operation *op) {
  using Result = std::optional<LogicalResult>;
  return TypeSwitch<Operation *, Result>(op)
      .Case([&](iree::SetEncodingOp set) -> Result {
        DenseStringElementsAttr strings;
        if (matchPattern(set.getSource(), m_Constant(&strings)) &&
            strings.isSplat())
          return set.emitOpError("cannot tile a splat constant of ")
                 << strings.getElementType() << ", which is not a number";
        return pack(builder, stored, set.getSource(), set);
      })
      .Case([&](iree::UnsetEncodingOp unset) {
        unset.replaceAllUsesWith(unpack(builder, stored, unset.getSource(),
                                        unset.getType(),
                                        unset.getResultDims()));
        return success();
      })
      .Case([&](arith::ConstantOp constant) -> Result {
        auto elements = dyn_cast<DenseIntOrFPElementsAttr>(constant.getValue());
        if (!elements)
          return std::nullopt;
        auto type = cast<RankedTensorType>(constant.getType());
        return pack(builder, stored,
                    arith::ConstantOp::create(
                        builder, elements.reshape(type.dropEncoding())),
                    constant);
      })
      .Case([&](tensor::EmptyOp empty) {
        const Tiling &tiling = stored.tilingOf(empty);
        SmallVector<OpFoldResult> sizes = empty.getMixedSizes();
        Value value =
            buildEmpty(builder, tiling, sizes,
                       tiling.type.getShape().drop_front(sizes.size()));
        stored.record(empty, value, sizes);
        return success();
      })
      .Case([&](tensor::CastOp cast) -> Result {
        if (!getEncoding(cast.getType()) ||
            !getEncoding(cast.getSource().getType()) ||
            stored.tilingOf(cast).layout !=
                stored.tilingOf(cast.getSource()).layout)
          return cast.emitOpError("cannot change the layout of a tensor; use "
                                  "set_encoding and unset_encoding");
        Stored tensor = stored.lookUp(cast.getSource());
        tensor.value =
            castTo(builder, tensor.value, stored.tilingOf(cast).type);
        stored.replace(cast, tensor);
        return success();
      })
      .Case([&](tensor::DimOp query) -> Result {
        std::optional<int64_t> dim = query.getConstantIndex();
        Stored tensor = stored.lookUp(query.getSource());
        if (!dim || *dim < 0 || *dim >= tensor.layout.rank())
          return query.emitOpError(
              "of an encoded tensor needs a constant index "
              "below its rank");
        if (!tensor.sizes[*dim])
          return reportUnknownExtent(query, "dim " + Twine(*dim));
        query.replaceAllUsesWith(getValueOrCreateConstantIndexOp(
            builder, query.getLoc(), tensor.sizes[*dim]));
        return success();
      })
      .Default([](Operation *) { return std::nullopt; });
}
