//===- Descriptors.cpp - Descriptors to views, and accesses to tiles ------===//

#include "Passes.h"
#include "layout/Unsupported.h"
#include "lower/Blocks.h"
#include "lower/Hints.h"
#include "lower/Views.h"
#include "lower/Writes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/TypeSwitch.h"

namespace stickler {
#define GEN_PASS_DEF_LOWERDESCRIPTORMEMORY
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

static bool hasRows(Operation *access) {
  return isa<DescriptorGatherOp, DescriptorScatterOp>(access);
}

static Value getRows(Operation *access) { return access->getOperand(1); }

/// The starts that `access` gives: for every dim, or with rows for dim 1 alone.
/// The dims after them start at 0.
static ValueRange getStarts(Operation *access) {
  return TypeSwitch<Operation *, ValueRange>(access)
      .Case<DescriptorLoadOp, DescriptorStoreOp>(
          [](auto op) { return op.getIndices(); })
      .Default([](Operation *op) { return op->getOperands().slice(2, 1); });
}

/// The tensor that `access` stores, if it does.
static Value getData(Operation *access) {
  return TypeSwitch<Operation *, Value>(access)
      .Case<DescriptorStoreOp, DescriptorScatterOp>(
          [](auto op) { return op.getSrc(); })
      .Default(Value());
}

//===----------------------------------------------------------------------===//
// Deciding
//===----------------------------------------------------------------------===//

namespace {
struct Decision {
  /// For each dim of the descriptor. What is not to be guarded is inside.
  SmallVector<Placement> placements;
  /// The load of a gather's rows, if a tile can read them again.
  DescriptorLoadOp rowLoad;
};

class Planner {
public:
  Planner(Operation *root, Tails tails)
      : tails(tails), writes(root, /*areApart=*/tails != Tails::Guard) {}

  FailureOr<Decision> decide(Operation *access);

private:
  FailureOr<DescriptorLoadOp> findRowLoad(Operation *access);

  Tails tails;
  Writes writes;
  Bounds bounds;
};
} // namespace

FailureOr<DescriptorLoadOp> Planner::findRowLoad(Operation *access) {
  auto load = getRows(access).getDefiningOp<DescriptorLoadOp>();
  bool isStraight =
      load && load.getType().getShape() == load.getDesc().getType().getShape();
  if (isStraight && !descriptorOf(load))
    return failure();
  Operation *write = isStraight ? writes.findBetween(load, access) : nullptr;
  if (isStraight && !write)
    return load;
  if (tails == Tails::AssumeInside || tails == Tails::Guard)
    return DescriptorLoadOp();
  if (!write)
    return access->emitError()
           << "the x offsets must come straight from a tt.descriptor_load of "
              "their own shape; store computed offsets and load them again";
  InFlightDiagnostic error =
      access->emitError() << "the x offsets may be overwritten after they are "
                             "loaded; load them again just before this";
  error.attachNote(write->getLoc()) << "the write is here";
  return error;
}

FailureOr<Decision> Planner::decide(Operation *access) {
  MakeTensorDescOp descriptor = descriptorOf(access);
  if (!descriptor)
    return access->emitError()
           << "the descriptor must come straight from "
              "tt.make_tensor_descriptor; pass the pointer, and make the "
              "descriptor where it is used";
  Decision decision;
  if (hasRows(access)) {
    FailureOr<DescriptorLoadOp> load = findRowLoad(access);
    if (failed(load))
      return failure();
    decision = {{{Fit::MayOverhang, std::nullopt}}, *load};
  }

  ArrayRef<int64_t> block = descriptor.getType().getShape();
  ValueRange starts = getStarts(access);
  MLIRContext *context = access->getContext();
  for (unsigned dim = hasRows(access), i = 0; dim < block.size(); ++dim, ++i) {
    Offset start{i < starts.size() ? getAffineDimExpr(i, context)
                                   : getAffineConstantExpr(0, context),
                 starts, static_cast<unsigned>(starts.size())};
    Span span{access, dim, start, block[dim], descriptor.getShape()[dim]};
    decision.placements.push_back(bounds.place(span));
    if (tails == Tails::Guard ||
        decision.placements.back().fit < Fit::Overhangs)
      continue;
    if (failed(bounds.verifyNumbers(span)))
      return failure();
    if (tails == Tails::Warn)
      return access->emitError()
             << "a block of " << block[dim] << " overhangs dim " << dim
             << " whenever it is accessed; KTDP has no masks, so keep the "
                "block inside";
  }

  SmallVector<size_t> doubtful;
  for (auto [dim, placement] : llvm::enumerate(decision.placements)) {
    if (placement.fit != Fit::Inside)
      doubtful.push_back(dim);
    if (tails != Tails::Guard)
      placement.fit = Fit::Inside;
  }
  if (doubtful.empty())
    return decision;
  if (Type type = descriptor.getType().getElementType();
      !type.isIntOrIndexOrFloat())
    return access->emitError(
               "this block may overhang, and there is no padding of type ")
           << type;
  if (tails == Tails::Warn)
    emitWarning(access->getLoc())
        << "this block may overhang its tensor on "
        << (doubtful.size() == 1 ? "dim " : "dims ") << doubtful
        << ", and 'strict' emits no guard; keep it inside and add "
           "'assume-inside', or leave 'strict' out";
  return decision;
}

//===----------------------------------------------------------------------===//
// Lowering
//===----------------------------------------------------------------------===//

namespace {
class Lowering {
public:
  Lowering(Operation *root, const DenseMap<Operation *, Decision> &decisions)
      : b(root->getLoc(), root->getContext()), decisions(decisions) {}

  void makeView(MakeTensorDescOp op);
  /// Leaves `access` without users, to be erased.
  void lowerAccess(Operation *access);
  /// The scheduler takes the rows of a gather from a signed view only.
  void signIndexView(MakeTensorDescOp op);

private:
  Value toIndex(Value value);
  Value reshape(Value tensor, Type type);
  Box getBox(Operation *access);

  ImplicitLocOpBuilder b;
  const DenseMap<Operation *, Decision> &decisions;
  DenseMap<Value, ktdp::ConstructMemoryViewOp> views;
};
} // namespace

Value Lowering::toIndex(Value value) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return arith::ConstantIndexOp::create(b, *constant);
  return arith::IndexCastOp::create(b, b.getIndexType(), value);
}

Value Lowering::reshape(Value tensor, Type type) {
  return tensor.getType() == type ? tensor
                                  : triton::ReshapeOp::create(b, type, tensor);
}

void Lowering::makeView(MakeTensorDescOp op) {
  b.setInsertionPoint(op);
  b.setLoc(op.getLoc());
  // A negative constant is no static extent of a memref.
  auto toMixed = [&](Value value) -> OpFoldResult {
    if (std::optional<int64_t> number = getConstantIntValue(value); number >= 0)
      return b.getIndexAttr(*number);
    return toIndex(value);
  };
  Value base =
      UnrealizedConversionCastOp::create(b, b.getIndexType(), op.getBase())
          .getResult(0);
  auto sizes = llvm::map_to_vector(op.getShape(), toMixed);
  auto strides = llvm::map_to_vector(op.getStrides(), toMixed);
  Value view = views[op] =
      makeGlobalView(b, op.getType().getSignlessBlockType().getElementType(),
                     base, sizes, strides);

  // Markers keep a descriptor to refer to.
  if (llvm::all_of(op->getUsers(), isDescriptorAccess))
    return;
  auto bridge = UnrealizedConversionCastOp::create(b, op.getType(), view);
  op.getResult().replaceUsesWithIf(bridge.getResult(0), [](OpOperand &use) {
    return !isDescriptorAccess(use.getOwner());
  });
}

Box Lowering::getBox(Operation *access) {
  MakeTensorDescOp descriptor = descriptorOf(access);
  RankedTensorType block = descriptor.getType().getSignlessBlockType();
  ktdp::ConstructMemoryViewOp view = views.at(descriptor);
  Box box{view,
          b.getZeroAttr(block.getElementType()),
          getViewSizes(view),
          SmallVector<OpFoldResult>(hasRows(access)),
          SmallVector<int64_t>(block.getShape()),
          decisions.at(access).placements};
  if (auto type = dyn_cast<FloatType>(block.getElementType());
      type && descriptor.getPadding() == PaddingOption::NaN &&
      APFloat::semanticsHasNaN(type.getFloatSemantics()))
    box.padding = b.getFloatAttr(type, NAN);
  for (Value start : getStarts(access))
    box.starts.push_back(toIndex(start));
  box.starts.resize(box.shape.size(), b.getIndexAttr(0));
  return box;
}

void Lowering::lowerAccess(Operation *access) {
  b.setInsertionPoint(access);
  b.setLoc(access->getLoc());
  Value data = getData(access), loaded;
  if (hasRows(access)) {
    Rows rows{getRows(access), std::nullopt};
    if (Operation *load = decisions.at(access).rowLoad)
      rows.source = getBox(load);
    loaded = AccessBuilder(b).accessRows(getBox(access), rows, data);
  } else {
    if (data)
      data =
          reshape(data, descriptorOf(access).getType().getSignlessBlockType());
    loaded = AccessBuilder(b).accessBlock(getBox(access), data);
  }
  if (!loaded)
    return;
  loaded = reshape(loaded, access->getResult(0).getType());
  passOnHints(access, loaded);
  access->getResult(0).replaceAllUsesWith(loaded);
}

void Lowering::signIndexView(MakeTensorDescOp op) {
  ktdp::ConstructMemoryViewOp view = views.lookup(op);
  Type element = op.getType().getElementType();
  auto readsRows = [](OpOperand &use) {
    return isa<ktdp::ConstructIndirectAccessTilesOp>(use.getOwner()) &&
           use.getOperandNumber() > 0;
  };
  if (!view || !element.isSignedInteger() ||
      llvm::none_of(view->getUses(), readsRows))
    return;
  auto isBridge = llvm::IsaPred<UnrealizedConversionCastOp>;
  if (llvm::any_of(view->getUses(), [&](OpOperand &use) {
        return !readsRows(use) && !isBridge(use.getOwner());
      })) {
    // Data needs the signless view, so the rows get a second, with its layout.
    b.setInsertionPointAfter(view);
    IRMapping copies;
    auto second = cast<ktdp::ConstructMemoryViewOp>(b.clone(*view, copies));
    for (Operation *bridge :
         llvm::filter_to_vector(view->getUsers(), isBridge)) {
      b.clone(*bridge, copies);
      for (Operation *marker :
           llvm::filter_to_vector(bridge->getUsers(), isLayoutMarker))
        b.clone(*marker, copies);
    }
    view.getResult().replaceUsesWithIf(second, readsRows);
    view = second;
  }
  view.getResult().setType(cast<MemRefType>(view.getType().clone(element)));
}

static LogicalResult checkElement(MakeTensorDescOp op) {
  Type element = op.getType().getElementType();
  if (MemRefType::isValidElementType(element))
    return success();
  return op.emitError() << "a view of memory cannot hold " << element
                        << "; describe the tensor as one of integers";
}

namespace {
struct LowerDescriptorMemoryPass
    : stickler::impl::LowerDescriptorMemoryBase<LowerDescriptorMemoryPass> {
  using Base::Base;

  void runOnOperation() override {
    SmallVector<MakeTensorDescOp> descriptors;
    SmallVector<Operation *> rowAccesses, blockAccesses;
    DenseMap<Operation *, Decision> decisions;
    Planner planner(getOperation(), tails);
    bool isSound = succeeded(refuseGpuLayouts(getOperation()));
    getOperation().walk([&](Operation *op) {
      if (auto descriptor = dyn_cast<MakeTensorDescOp>(op)) {
        descriptors.push_back(descriptor);
        isSound &= op->use_empty() || succeeded(checkElement(descriptor));
      }
      if (isa<DescriptorReduceOp>(op)) {
        op->emitError("KTDP has no atomic reduction; load, combine and store");
        isSound = false;
      }
      if (!isDescriptorAccess(op))
        return;
      FailureOr<Decision> decision = planner.decide(op);
      isSound &= succeeded(decision);
      decisions[op] = decision.value_or(Decision());
      (hasRows(op) ? rowAccesses : blockAccesses).push_back(op);
    });
    if (!isSound)
      return signalPassFailure();

    Lowering lowering(getOperation(), decisions);
    for (MakeTensorDescOp descriptor : descriptors)
      if (!descriptor->use_empty())
        lowering.makeView(descriptor);
    // Gathers come first, while the loads of their rows are still there.
    DenseSet<Operation *> rowLoads;
    for (Operation *access : rowAccesses) {
      rowLoads.insert(decisions.at(access).rowLoad);
      lowering.lowerAccess(access);
      access->erase();
    }
    for (Operation *access : blockAccesses) {
      if (!rowLoads.contains(access) || !access->use_empty())
        lowering.lowerAccess(access);
      access->erase();
    }
    for (MakeTensorDescOp descriptor : descriptors) {
      lowering.signIndexView(descriptor);
      descriptor.erase();
    }
  }
};
} // namespace
