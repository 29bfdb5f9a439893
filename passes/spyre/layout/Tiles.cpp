//===- Tiles.cpp - Reads and makes views and tiles ------------------------===//

#include "layout/Tiles.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::ktdp;
using namespace stickler;

SmallVector<Subscript>
stickler::getSubscripts(ConstructIndirectAccessTilesOp tile) {
  SmallVector<Subscript> subscripts;
  auto view = tile.getIndirectMemrefs().begin();
  for (auto [isIndirect, map] : llvm::zip_equal(
           tile.getPerDimSubscriptKinds().getAsValueRange<BoolAttr>(),
           tile.getPerDimSubscriptMaps().getAsValueRange<AffineMapAttr>()))
    subscripts.push_back({map, isIndirect ? *view++ : Value()});
  return subscripts;
}

ArrayRef<int64_t> stickler::getTileShape(Operation *tile) {
  return cast<AccessTileType>(tile->getResult(0).getType()).getShape();
}

SmallVector<OpFoldResult> stickler::getViewSizes(ConstructMemoryViewOp view) {
  return getMixedValues(view.getStaticSizes(), view.getSizes(),
                        view.getContext());
}

Value stickler::makeTile(OpBuilder &builder, Location loc, Value base,
                         ValueRange origin, ArrayRef<int64_t> shape) {
  AffineMap identity = builder.getMultiDimIdentityMap(shape.size());
  return ConstructAccessTilesOp::create(
      builder, loc, AccessTileType::get(shape, builder.getIndexType()), base,
      identity, origin, getBoxSet(builder.getContext(), shape), identity);
}

Value stickler::makeTile(OpBuilder &builder, Location loc, Value base,
                         ValueRange captured, ArrayRef<Subscript> subscripts,
                         ArrayRef<int64_t> shape) {
  SmallVector<bool> kinds;
  SmallVector<AffineMap> maps;
  SmallVector<Value> indexViews;
  for (const Subscript &subscript : subscripts) {
    kinds.push_back(subscript.indexView != nullptr);
    maps.push_back(subscript.map);
    if (subscript.indexView)
      indexViews.push_back(subscript.indexView);
  }
  return ConstructIndirectAccessTilesOp::create(
      builder, loc, AccessTileType::get(shape, builder.getIndexType()), base,
      builder.getBoolArrayAttr(kinds), builder.getAffineMapArrayAttr(maps),
      indexViews, captured, getBoxSet(builder.getContext(), shape),
      builder.getMultiDimIdentityMap(shape.size()));
}
