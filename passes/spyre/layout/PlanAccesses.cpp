//===- PlanAccesses.cpp - Checks views, and chooses each access's tile ----===//

#include "LayoutRules.h"
#include "bounds/Alignment.h"
#include "bounds/Bounds.h"
#include "layout/Guards.h"
#include "layout/Plan.h"
#include "layout/Tiles.h"
#include "layout/Widths.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

#include <map>

using namespace mlir;
using namespace mlir::ktdp;
using namespace mlir::triton;
using namespace stickler;

static InFlightDiagnostic refuse(Operation *op) {
  return op->emitError() << "tts.tensor_layout: ";
}

/// No law covers a layout that is not tiled, so its formulas are tried.
static LogicalResult tryIndices(ConstructMemoryViewOp view,
                                const LayoutArrays &arrays) {
  constexpr int64_t kMostTried = 65536;
  auto [sources, codes, widths] = arrays;
  ArrayRef<int64_t> sizes = view.getStaticSizes();
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    int64_t tried =
        ShapedType::isDynamic(size) ? kMostTried : std::min(size, kMostTried);
    for (int64_t i = 0; i < tried; ++i)
      if (tts::keepsIndex(dim, i, sources, codes, widths, sizes) != true)
        return refuse(view)
               << "the formulas of this layout lose index " << i
               << " of logical dim " << dim
               << ": its slot is outside the buffer, or holds another index";
  }
  return success();
}

static LogicalResult planView(ConstructMemoryViewOp view, Plan &plan) {
  ArrayRef<int64_t> sizes = view.getStaticSizes();
  FailureOr<LayoutArrays> arrays =
      readLayout(view, sizes, view.getType().getElementType());
  if (failed(arrays))
    return failure();
  if (failed(verifyCompatibleShape(sizes, view.getType().getShape())))
    return refuse(view) << "the sizes of this view are not those of its type";
  if (!isBoxSet(view.getCoordinateSet().getValue(), sizes))
    return refuse(view)
           << "coordinate_set must be the dense range of the view's sizes to "
              "physicalize it; a partitioned set would be overwritten, so make "
              "coordinate_set the box of this view's sizes";
  const ViewLayout &layout =
      *(plan.views[view] = std::make_shared<ViewLayout>(*arrays, sizes.size()));
  for (unsigned k = 0; k < layout.size(); ++k)
    if (!layout.indexAt(k, getAffineDimExpr(0, view.getContext()))
             .isPureAffine())
      return refuse(view) << "the index formula of phys dim " << k
                          << " is not affine, so no tile can have it";
  return success(layout.tiled || succeeded(tryIndices(view, *arrays)));
}

namespace {
/// What messages call the parts of each kind of tile.
struct TileWords {
  StringRef kind, set, order, shape;
};
} // namespace

static constexpr TileWords kDirect = {"access tile", "access_tile_set",
                                      "access_tile_order", "block"},
                           kIndirect = {"indirect access tile",
                                        "variables_space_set",
                                        "variables_space_order", "tile"};

static LogicalResult verifyTile(Operation *tile, IntegerSet set,
                                AffineMap order, const TileWords &words) {
  if (ShapedType::isDynamicShape(getTileShape(tile)))
    return refuse(tile)
           << "cannot derive a static physical block shape for this "
           << words.kind
           << "; a tile of a view with a layout needs a static shape";
  if (!order.isIdentity())
    return refuse(tile)
           << words.order
           << " must be the identity to physicalize this tile; a permuted "
              "order would be overwritten, so a tile of a view with a layout "
              "needs the identity order; transpose the tensor instead";
  if (!isBoxSet(set, getTileShape(tile)))
    return refuse(tile)
           << words.set << " must be the dense range of the " << words.shape
           << " shape to physicalize this tile; a non-dense set would be "
              "overwritten, so it must be the box of the tile's shape";
  return success();
}

static LogicalResult verifyUsers(Operation *tile, const TileWords &words) {
  for (Operation *user : tile->getUsers())
    if (!isa<ktdp::LoadOp, ktdp::StoreOp>(user))
      return refuse(user) << "unexpected user of an " << words.kind
                          << ": only ktdp.load and ktdp.store can take a tile "
                             "of a view with a layout; construct the tile "
                             "where it is used";
  return success();
}

/// A tile can be larger than what is known of its view.
static LogicalResult verifyFootprint(Operation *tile,
                                     const ViewLayout &layout) {
  auto [sources, codes, widths] = layout.arrays;
  return tts::verifyFootprint(
      sources, codes, widths, getTileShape(tile),
      getElementBits(getElementTypeOrSelf(tile->getOperand(0))),
      [&] { return tile->emitError(); });
}

static bool hasBadDivisor(AffineExpr subscript) {
  auto check = [](AffineExpr expr) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    if (!binary || binary.getKind() == AffineExprKind::Add ||
        binary.getKind() == AffineExprKind::Mul)
      return WalkResult::advance();
    auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
    return WalkResult(failure(divisor && divisor.getValue() < 1));
  };
  return subscript.walk(check).wasInterrupted();
}

namespace {
/// How the users of one tile reach its view.
struct Accesses {
  Accesses(const Access &load, const Access &store)
      : load(std::make_shared<Access>(load)),
        firstCopy(std::make_shared<Access>(
            Access{load.layout.withCopies(1), load.perElementReason})),
        store(std::make_shared<Access>(store)) {}

  /// Only the first copy of a splat is read, unless the loaded tensor may be
  /// stored as it is.
  void record(Operation *tile, Plan &plan) const {
    auto isStore = llvm::IsaPred<ktdp::StoreOp>;
    for (Operation *user : tile->getUsers())
      plan.accesses[user] = isStore(user) ? store
                            : llvm::any_of(user->getUsers(), isStore)
                                ? load
                                : firstCopy;
  }

  std::shared_ptr<const Access> load, firstCopy, store;
};
} // namespace

static bool fillsSticks(const Layout &layout, ArrayRef<int64_t> block) {
  return llvm::none_of(llvm::seq<unsigned>(block.size()), [&](unsigned dim) {
    return layout.isPadded(dim, block[dim]);
  });
}

static FailureOr<Accesses> decide(ConstructAccessTilesOp tile,
                                  Alignment &alignment, Bounds &bounds,
                                  const Plan &plan) {
  auto view = tile.getBase().getDefiningOp<ConstructMemoryViewOp>();
  ArrayRef<int64_t> block = getTileShape(tile), sizes = view.getStaticSizes();
  if (failed(verifyTile(tile, tile.getAccessTileSet().getValue(),
                        tile.getAccessTileOrder(), kDirect)))
    return failure();
  if (block.size() != sizes.size())
    return refuse(tile) << "a tile needs the rank of its view";

  const ViewLayout &viewLayout = *plan.views.at(view);
  AffineMap map = tile.getBaseMap();
  if (llvm::any_of(map.getResults(), hasBadDivisor))
    return refuse(tile) << "a divisor in a subscript must be positive";
  if (ShapedType::isDynamicShape(sizes) &&
      failed(verifyFootprint(tile, viewLayout)))
    return failure();

  const Layout &layout =
      viewLayout.tiled.value_or(viewLayout.flat(block.size()));
  Access load{
      layout,
      viewLayout.tiled
          ? ""
          : "the roles of its layout's ops do not make it whole sticks"};
  Access store = load;
  // A tile that is addressed per element has no dead lanes.
  auto perElement = [&](StringRef reason) -> Access {
    return {fillsSticks(layout, block) ? layout : viewLayout.flat(block.size()),
            reason};
  };
  SmallVector<OpFoldResult> mixedSizes = getViewSizes(view);
  for (unsigned dim = 0; dim < block.size(); ++dim) {
    Offset start{map.getResult(dim), tile.getIndices(), map.getNumDims()};
    Span span{tile, dim, start, block[dim], mixedSizes[dim]};
    Placement placement = bounds.place(span);
    if (placement.fit >= Fit::Overhangs && !getGuard(tile) &&
        failed(bounds.verifyNumbers(span)))
      return failure();
    int64_t width = layout.tileOf(dim);
    if (width == 0)
      continue;
    // The second proof is slower. It knows that a tile is inside its view.
    auto startsStick = [&] {
      return alignment.isMultiple(start, width) ||
             bounds.startsAtMultiple(span, width);
    };

    // Dead lanes may be read if they are in the view, and written if they are
    // its padding.
    bool isRagged = layout.isPadded(dim, block[dim]);
    bool endsTensor = ShapedType::isStatic(sizes[dim]) &&
                      placement.start == sizes[dim] - block[dim];
    // A block as large as its tensor can only start at 0.
    bool isWhole = block[dim] == sizes[dim];
    if (!isWhole && !startsStick())
      load = store = perElement("its offset is not known to start a stick");
    else if (isRagged && !endsTensor && !isWhole)
      store = perElement("the rest of its last stick may hold other elements");
  }
  return Accesses(load, store);
}

/// All that `decide` reads of a tile.
using TileKey = SmallVector<const void *, 16>;

static TileKey getKey(ConstructAccessTilesOp tile, const Plan &plan) {
  TileKey key = {plan.views.at(tile.getBase()).get(),
                 tile->getBlock(),
                 tile.getType().getAsOpaquePointer(),
                 tile.getBaseMapAttr().getAsOpaquePointer(),
                 tile.getAccessTileSetAttr().getAsOpaquePointer(),
                 tile.getAccessTileOrderAttr().getAsOpaquePointer()};
  auto view = tile.getBase().getDefiningOp<ConstructMemoryViewOp>();
  for (OperandRange values : {tile.getIndices(), view.getSizes()}) {
    for (Value value : values) {
      if (auto cast = value.getDefiningOp<arith::IndexCastOp>())
        value = cast.getIn();
      auto constant = value.getDefiningOp<arith::ConstantOp>();
      key.push_back(constant ? constant.getValue().getAsOpaquePointer()
                             : value.getAsOpaquePointer());
    }
  }
  return key;
}

/// Whether the subscript of each dim depends on no variable but that dim's.
static bool walksDimByDim(ConstructIndirectAccessTilesOp tile) {
  SmallVector<Subscript> subscripts = getSubscripts(tile);
  size_t rank = getTileShape(tile).size(),
         first = tile.getCapturedVariables().size();
  if (subscripts.size() != rank)
    return false;
  for (auto [dim, subscript] : llvm::enumerate(subscripts))
    for (size_t variable = 0; variable < rank; ++variable)
      if (variable != dim && subscript.map.isFunctionOfDim(first + variable))
        return false;
  return true;
}

static LogicalResult planTile(ConstructIndirectAccessTilesOp tile, Plan &plan) {
  ArrayRef<int64_t> block = getTileShape(tile);
  if (failed(verifyTile(tile, tile.getVariablesSpaceSet().getValue(),
                        tile.getVariablesSpaceOrder(), kIndirect)) ||
      failed(verifyUsers(tile, kIndirect)))
    return failure();

  // Only the index views of the tile may have a layout.
  Access access{Layout::logical(block.size())};
  if (auto it = plan.views.find(tile.getBase()); it != plan.views.end()) {
    const ViewLayout &layout = *it->second;
    auto indirect = llvm::to_vector(
        tile.getPerDimSubscriptKinds().getAsValueRange<BoolAttr>());
    if (failed(tts::verifyIndirectAccess(layout.arrays.physSrc,
                                         layout.arrays.physOp, indirect,
                                         [&] { return tile.emitError(); })))
      return failure();

    bool isDimByDim = walksDimByDim(tile);
    if (isDimByDim && failed(verifyFootprint(tile, layout)))
      return failure();

    access.layout =
        isDimByDim && layout.tiled && fillsSticks(*layout.tiled, block)
            ? *layout.tiled
            : layout.flat(block.size());
    if (access.layout.copies() && block.empty())
      return refuse(tile) << "a tile of a splat view needs at least one dim";
  }
  Accesses(access, access).record(tile, plan);
  return success();
}

static LogicalResult refuseUser(Operation *user) {
  if (!isa<UnrealizedConversionCastOp>(user) || user->getNumOperands() != 1)
    return refuse(user) << "only an access tile can take a view with a layout; "
                           "make the view or descriptor where it is accessed";
  InFlightDiagnostic error =
      emitError(user->getOperand(0).getLoc())
      << "rewrite-descriptor-layout-generic: this memory view still carries a "
         "tts.tensor_layout after physicalization, since a cast holds it; make "
         "the view or descriptor where it is accessed";
  error.attachNote(user->getLoc()) << "the cast is here";
  return error;
}

LogicalResult stickler::planAccesses(ArrayRef<Operation *> views, Plan &plan) {
  bool isSound = true;
  // A kernel has many views, but few kinds of view.
  DenseMap<std::tuple<Attribute, Attribute, Attribute, Type>, Value> firstAlike;
  plan.views.reserve(views.size());
  plan.accesses.reserve(views.size());
  for (Operation *op : views) {
    auto view = cast<ConstructMemoryViewOp>(op);
    Value &first = firstAlike[{view->getDiscardableAttr(kLayoutAttrName),
                               view.getStaticSizesAttr(),
                               view.getCoordinateSetAttr(), view.getType()}];
    if (first)
      plan.views.try_emplace(view, plan.views.lookup(first));
    else if (succeeded(planView(view, plan)))
      first = view;
    else
      isSound = false;
  }
  if (!isSound)
    return failure();

  Alignment alignment;
  Bounds bounds(tts::getMaxPrograms());
  std::map<TileKey, Accesses> decided;
  auto planDirect = [&](ConstructAccessTilesOp tile) -> LogicalResult {
    TileKey key = getKey(tile, plan);
    auto it = decided.find(key);
    if (it == decided.end()) {
      FailureOr<Accesses> accesses = decide(tile, alignment, bounds, plan);
      if (failed(accesses))
        return failure();
      it = decided.emplace(key, *accesses).first;
    }
    it->second.record(tile, plan);
    return verifyUsers(tile, kDirect);
  };

  // An indirect tile may use several of the views. Uses are listed last first.
  DenseSet<Operation *> seen;
  for (Operation *view : views) {
    auto users = llvm::to_vector(view->getUsers());
    for (Operation *user : llvm::reverse(users)) {
      if (auto direct = dyn_cast<ConstructAccessTilesOp>(user))
        isSound &= succeeded(planDirect(direct));
      else if (!seen.insert(user).second)
        continue;
      else if (auto indirect = dyn_cast<ConstructIndirectAccessTilesOp>(user))
        isSound &= succeeded(planTile(indirect, plan));
      else
        isSound &= succeeded(refuseUser(user));
    }
  }
  return success(isSound);
}
