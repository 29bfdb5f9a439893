//===- Tiling.cpp - How an encoded tensor is stored -----------------------===//

#include "materialize/Tiling.h"

#include "IreeRules.h"
#include "LayoutRules.h"
#include "MatmulOperand.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::iree;
using namespace stickler;

int64_t stickler::getExtent(OpFoldResult size) {
  return (size ? getConstantIntValue(size) : std::nullopt)
      .value_or(ShapedType::kDynamic);
}

/// The only layout of a resolved encoding, or the only one of the resolver's
/// kind.
static Attribute selectLayout(Attribute encoding, LayoutResolverAttr resolver,
                              EmitError emitError) {
  auto resolved = dyn_cast<LayoutAttr>(encoding);
  if (!resolved)
    return encoding;
  llvm::SmallSetVector<Attribute, 2> layouts(llvm::from_range,
                                             resolved.getLayouts());
  if (layouts.size() > 1)
    layouts.remove_if([&](Attribute layout) {
      return isa<IdentityResolverAttr>(resolver)
                 ? !isa<IdentityAttr>(layout)
                 : layout.getTypeID() != resolver.getTypeID();
    });
  if (layouts.size() == 1)
    return selectLayout(layouts.front(), resolver, emitError);
  emitError() << "an encoding with several layouts needs exactly one for the "
                 "function's target, and this has "
              << layouts.size();
  return nullptr;
}

/// Notes what an encoding says and a layout does not. A matmul relies on the
/// padding along K, and in a layout that may be any dim.
static void readRoles(RankedTensorType type, Tiling &tiling) {
  tiling.zeroAtCalls.resize(type.getRank(), true);
  if (!isa<EncodingAttr>(type.getEncoding()))
    return;
  FailureOr<MatmulOperand> operand =
      MatmulOperand::read(type, [&] { return ignoreError(type.getContext()); });
  if (failed(operand))
    return;
  for (auto [dim, role] : llvm::enumerate(operand->roles))
    tiling.zeroAtCalls[dim] = rules::symbolizeRole(role) == rules::Role::K;
  tiling.isNarrowN = rules::CpuMatmul::isNarrower(operand->n, operand->m);
}

FailureOr<Tiling> Tiling::of(RankedTensorType encoded,
                             LayoutResolverAttr resolver, Location loc) {
  auto fail = [&] { return emitError(loc); };
  Attribute layout = selectLayout(encoded.getEncoding(), resolver, fail);
  if (layout && !cast<SerializableAttr>(layout).isSerialized())
    layout = resolver.getLayout(encoded.cloneWithEncoding(layout), fail);
  if (!layout)
    return failure();

  Tiling tiling;
  if (auto packed = dyn_cast<PackedLayoutMaterializerAttr>(layout)) {
    tiling.info = packed.getEncodingInfo();
    tiling.form = packed.getContractionForm();
  }
  const EncodingInfo &info = tiling.info;
  if (failed(rules::verifyMaterializable(info.innerTileSizes,
                                         info.scalableTiles, fail)))
    return failure();
  // A dynamic dim may have a tile at least.
  auto leastShape = llvm::map_to_vector(
      encoded.getShape(), [](int64_t n) { return std::max<int64_t>(n, 1); });
  if (!rules::getStaticUnits(leastShape,
                             getStorageBits(encoded.getElementType()),
                             info.innerDimsPos, info.innerTileSizes))
    return fail() << "the storage size of " << encoded << " overflows 64 bits";
  FailureOr<rules::ValidLayout> valid = info.verify(encoded.getRank(), fail);
  if (failed(valid))
    return failure();
  std::optional<rules::StoredTensor> stored = valid->getStoredTensor();
  if (!stored)
    return reportFault(fail);

  for (auto [dim, level] : stored->pieces) {
    ArrayRef<int64_t> factors = stored->factors[dim];
    int64_t size = level > 0         ? factors[level - 1]
                   : factors.empty() ? 0
                                     : llvm::product_of(factors);
    tiling.layout.pieces.push_back({unsigned(dim), unsigned(level), size});
  }
  tiling.type = RankedTensorType::get(tiling.layout.shapeOf(encoded.getShape()),
                                      encoded.getElementType());
  readRoles(encoded, tiling);
  return tiling;
}

OpFoldResult stickler::countTiles(ImplicitLocOpBuilder &builder,
                                  const Stored &tensor, unsigned dim) {
  return tensor::getMixedSize(builder, builder.getLoc(), tensor.value,
                              *tensor.layout.find(dim, 0));
}

Stored StoredValues::lookUp(Value value) {
  if (getEncoding(value.getType()))
    return stored.at(value);
  SmallVector<OpFoldResult, 4> sizes;
  if (isa<RankedTensorType>(value.getType()))
    sizes = tensor::getMixedSizes(builder, builder.getLoc(), value);
  return {value, Layout::logical(sizes.size()), sizes,
          llvm::SmallBitVector(sizes.size(), true)};
}

Stored &StoredValues::record(Value encoded, Value value,
                             ArrayRef<OpFoldResult> sizes) {
  auto type = cast<RankedTensorType>(encoded.getType());
  Stored &tensor = stored[encoded];
  tensor = {value,
            tilingOf(encoded).layout,
            {},
            llvm::SmallBitVector(type.getRank())};
  for (auto [dim, n] : llvm::enumerate(type.getShape())) {
    OpFoldResult size = sizes.empty() ? nullptr : sizes[dim];
    if (ShapedType::isStatic(n))
      size = builder.getIndexAttr(n);
    else if (!size && !tensor.layout.isPadded(dim, n))
      size = countTiles(builder, tensor, dim);
    tensor.sizes.push_back(size);
  }
  return tensor;
}

void StoredValues::replace(Value old, const Stored &tensor) {
  if (getEncoding(old.getType()))
    record(old, tensor.value, tensor.sizes).zeroPadded = tensor.zeroPadded;
  else
    old.replaceAllUsesWith(tensor.value);
}
