//===- PlanAccesses.cpp - Checks views, and chooses each access's tile ----===//

#include "KtdpOps.h"
#include "LayoutRules.h"
#include "Tails.h"
#include "bounds/Alignment.h"
#include "bounds/Bounds.h"
#include "layout/Plan.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SetVector.h"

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
    return refuse(view) << "a layout applies to a whole tensor; make "
                           "coordinate_set the box of this view's sizes";
  const ViewLayout &layout =
      plan.views.try_emplace(view, *arrays, sizes.size()).first->second;
  for (unsigned k = 0; k < layout.size(); ++k)
    if (!layout.indexAt(k, getAffineDimExpr(0, view.getContext()))
             .isPureAffine())
      return refuse(view) << "the index formula of phys dim " << k
                          << " is not affine, so no tile can have it";
  return success(layout.tiled || succeeded(tryIndices(view, *arrays)));
}

static ArrayRef<int64_t> shapeOf(Operation *tile) {
  return cast<AccessTileType>(tile->getResult(0).getType()).getShape();
}

static LogicalResult verifyTile(Operation *tile, IntegerSet set,
                                AffineMap order) {
  if (ShapedType::isDynamicShape(shapeOf(tile)))
    return refuse(tile)
           << "a tile of a view with a layout needs a static shape";
  if (!order.isIdentity())
    return refuse(tile) << "a tile of a view with a layout needs the identity "
                           "order; transpose the tensor instead";
  if (!isBoxSet(set, shapeOf(tile)))
    return refuse(tile) << "the set of a tile of a view with a layout must be "
                           "the box of the tile's shape";
  for (Operation *user : tile->getUsers())
    if (!isa<LoadOp, StoreOp>(user))
      return refuse(user) << "only ktdp.load and ktdp.store can take a tile of "
                             "a view with a layout; construct the tile where "
                             "it is used";
  return success();
}

/// A tile can be larger than what is known of its view.
static LogicalResult verifyFootprint(Operation *tile,
                                     const ViewLayout &layout) {
  auto [sources, codes, widths] = layout.arrays;
  return tts::verifyFootprint(
      sources, codes, widths, shapeOf(tile),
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

/// Records `access` for a load or store. Only the first copy of a splat is
/// read, unless the loaded tensor may be stored as it is.
static void record(Operation *op, Access access, Plan &plan) {
  auto keepsCopies = [](Operation *user) { return isa<StoreOp>(user); };
  if (isa<LoadOp>(op) && llvm::none_of(op->getUsers(), keepsCopies))
    access.layout = access.layout.withCopies(1);
  plan.accesses[op] = std::move(access);
}

static bool fillsSticks(const Layout &layout, ArrayRef<int64_t> block) {
  return llvm::none_of(llvm::seq<unsigned>(block.size()), [&](unsigned dim) {
    return layout.isPadded(dim, block[dim]);
  });
}

static LogicalResult planTile(ConstructAccessTileOp tile, Alignment &alignment,
                              Bounds &bounds, Plan &plan) {
  auto view = tile.getBase().getDefiningOp<ConstructMemoryViewOp>();
  ArrayRef<int64_t> block = shapeOf(tile), sizes = view.getStaticSizes();
  if (failed(verifyTile(tile, tile.getAccessTileSet().getValue(),
                        tile.getAccessTileOrder())))
    return failure();
  if (block.size() != sizes.size())
    return refuse(tile) << "a tile needs the rank of its view";

  const ViewLayout &viewLayout = plan.views.at(view);
  AffineMap map = tile.getBaseMap();
  if (llvm::any_of(map.getResults(), hasBadDivisor))
    return refuse(tile) << "a divisor in a subscript must be positive";
  if (ShapedType::isDynamicShape(sizes) &&
      failed(verifyFootprint(tile, viewLayout)))
    return failure();

  const Layout &layout =
      viewLayout.tiled.value_or(viewLayout.flat(block.size()));
  Access load{layout, viewLayout.tiled ? ""
                                       : "the roles of its layout's ops do "
                                         "not make it whole sticks"};
  Access store = load;
  // A tile that is addressed per element has no dead lanes.
  auto perElement = [&](StringRef reason) -> Access {
    return {fillsSticks(layout, block) ? layout : viewLayout.flat(block.size()),
            reason};
  };
  for (unsigned dim = 0; dim < block.size(); ++dim) {
    Offset start{map.getResult(dim), tile.getIndices(), map.getNumDims()};
    Span span{tile, dim, start, block[dim], view.getMixedSizes()[dim]};
    Placement placement = bounds.place(span);
    if (placement.fit >= Fit::Overhangs && !getGuard(tile) &&
        failed(bounds.verifyNumbers(span)))
      return failure();
    int64_t width = layout.tileOf(dim);
    if (width == 0)
      continue;
    // Any other width also needs a proof that the offset does not wrap.
    auto startsStick = [&] {
      return alignment.isMultiple(start, width) ||
             (!llvm::isPowerOf2_64(width) &&
              bounds.startsAtMultiple(span, width));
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
  for (Operation *user : tile->getUsers())
    record(user, isa<LoadOp>(user) ? load : store, plan);
  return success();
}

/// Whether the subscript of each dim depends on no variable but that dim's.
static bool walksDimByDim(ConstructIndirectAccessTileOp tile) {
  SmallVector<Subscript> subscripts = tile.getSubscripts();
  size_t rank = shapeOf(tile).size(),
         first = tile.getCapturedVariables().size();
  if (subscripts.size() != rank)
    return false;
  for (auto [dim, subscript] : llvm::enumerate(subscripts))
    for (size_t variable = 0; variable < rank; ++variable)
      if (variable != dim && subscript.map.isFunctionOfDim(first + variable))
        return false;
  return true;
}

static LogicalResult planTile(ConstructIndirectAccessTileOp tile, Plan &plan) {
  ArrayRef<int64_t> block = shapeOf(tile);
  if (failed(verifyTile(tile, tile.getVariablesSpaceSet().getValue(),
                        tile.getVariablesSpaceOrder())))
    return failure();

  // Only the index views of the tile may have a layout.
  Access access{Layout::logical(block.size())};
  if (auto it = plan.views.find(tile.getBase()); it != plan.views.end()) {
    const ViewLayout &layout = it->second;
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
  for (Operation *user : tile->getUsers())
    record(user, access, plan);
  return success();
}

LogicalResult stickler::planAccesses(ArrayRef<Operation *> views, Plan &plan) {
  bool isSound = true;
  for (Operation *view : views)
    isSound &= succeeded(planView(cast<ConstructMemoryViewOp>(view), plan));
  if (!isSound)
    return failure();

  // An indirect tile may use several of the views. Uses are listed last first.
  llvm::SetVector<Operation *> users;
  for (Operation *view : views)
    users.insert_range(llvm::reverse(llvm::to_vector(view->getUsers())));
  Alignment alignment;
  Bounds bounds;
  for (Operation *user : users) {
    if (auto direct = dyn_cast<ConstructAccessTileOp>(user))
      isSound &= succeeded(planTile(direct, alignment, bounds, plan));
    else if (auto indirect = dyn_cast<ConstructIndirectAccessTileOp>(user))
      isSound &= succeeded(planTile(indirect, plan));
    else
      isSound &= succeeded(
          refuse(user) << "only an access tile can take a view with a layout; "
                          "make the view or descriptor where it is accessed");
  }
  return success(isSound);
}
