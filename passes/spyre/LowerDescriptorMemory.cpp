//===- LowerDescriptorMemory.cpp - Descriptors to views and tiles ---------===//

#include "KtdpOps.h"
#include "Markers.h"
#include "Offsets.h"
#include "Passes.h"
#include "TritonOps.h"
#include "Unsupported.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/ADT/TypeSwitch.h"

#include <map>

namespace stickler {
#define GEN_PASS_DEF_LOWERDESCRIPTORMEMORY
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// Every access has its descriptor as its first operand.
static bool isAccess(Operation *op) {
  return isa<DescriptorLoadOp, DescriptorStoreOp, DescriptorGatherOp,
             DescriptorScatterOp>(op);
}

static MakeTensorDescOp descriptorOf(Operation *access) {
  return access->getOperand(0).getDefiningOp<MakeTensorDescOp>();
}

//===----------------------------------------------------------------------===//
// Checking
//===----------------------------------------------------------------------===//

/// `starts` is for the dims from `firstDim` on; the dims after it start at 0.
static LogicalResult verifyBlock(Operation *access, ValueRange starts,
                                 unsigned firstDim) {
  MakeTensorDescOp descriptor = descriptorOf(access);
  ArrayRef<int64_t> block = descriptor.getType().getShape();
  MLIRContext *context = access->getContext();
  for (unsigned dim = firstDim; dim < block.size(); ++dim) {
    unsigned i = dim - firstDim;
    Offset start{i < starts.size() ? getAffineDimExpr(i, context)
                                   : getAffineConstantExpr(0, context),
                 starts, static_cast<unsigned>(starts.size())};
    if (failed(verifyInside(access, dim, start, block[dim],
                            getConstantIntValue(descriptor.getShape()[dim])
                                .value_or(ShapedType::kDynamic))))
      return failure();
  }
  return success();
}

namespace {
/// The ops that may write memory, in the order of a walk.
class Writes {
public:
  explicit Writes(Operation *root);

  /// An op between `load` and `access` that may write what `load` read.
  Operation *findBetween(DescriptorLoadOp load, Operation *access);

private:
  /// The pointer of `access` if it is an argument of a kernel, since those are
  /// taken not to overlap. The caller of a function might pass one twice.
  Value getKernelArgument(Operation *access) const;

  using InOrder = std::map<size_t, Operation *>;

  DenseSet<StringRef> called;
  /// An op comes after those inside it.
  DenseMap<Operation *, size_t> positions;
  InOrder all;
  /// By the kernel argument that they write, or null if that is unknown.
  DenseMap<Value, InOrder> byArgument;
};
} // namespace

Writes::Writes(Operation *root) {
  root->walk([&](CallOpInterface call) {
    if (auto callee = dyn_cast<SymbolRefAttr>(call.getCallableForCallee()))
      called.insert(callee.getLeafReference());
  });
  root->walk([&](Operation *op) {
    size_t position = positions.size();
    positions[op] = position;
    // The ops inside a region speak for it.
    if (!isLayoutMarker(op) &&
        !op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() &&
        (!isa<MemoryEffectOpInterface>(op) ||
         hasEffect<MemoryEffects::Write>(op)))
      all[position] = byArgument[getKernelArgument(op)][position] = op;
  });
}

Value Writes::getKernelArgument(Operation *access) const {
  if (!isAccess(access) || !descriptorOf(access))
    return nullptr;
  auto base = dyn_cast<BlockArgument>(descriptorOf(access).getBase());
  if (!base || !base.getOwner()->isEntryBlock())
    return nullptr;
  auto function = dyn_cast<FunctionOpInterface>(base.getOwner()->getParentOp());
  return function && !called.contains(function.getName()) ? base : nullptr;
}

Operation *Writes::findBetween(DescriptorLoadOp load, Operation *access) {
  Operation *last = load->getBlock()->findAncestorOpInBlock(*access);
  if (!last)
    return access;
  auto findIn = [&](const InOrder &writes) {
    auto it = writes.upper_bound(positions.at(load));
    return it != writes.end() && it->first <= positions.at(last) ? it->second
                                                                 : nullptr;
  };
  Value argument = getKernelArgument(load);
  if (!argument)
    return findIn(all);
  Operation *write = findIn(byArgument[argument]);
  return write ? write : findIn(byArgument[nullptr]);
}

/// A tile reads a gather's rows from memory, and does so when the gather runs.
static LogicalResult verifyRows(Operation *access, Value rows, Writes &writes) {
  auto load = rows.getDefiningOp<DescriptorLoadOp>();
  if (!load || load.getType().getShape() != load.getDesc().getType().getShape())
    return access->emitError()
           << "the x offsets must come straight from a tt.descriptor_load of "
              "their own shape; store computed offsets and load them again";
  if (!descriptorOf(load))
    return failure();
  if (Operation *write = writes.findBetween(load, access)) {
    InFlightDiagnostic error =
        access->emitError() << "the x offsets may be overwritten after they "
                               "are loaded; load them again just before this";
    error.attachNote(write->getLoc()) << "the write is here";
    return error;
  }
  return success();
}

static LogicalResult verifyAccess(Operation *access, Writes &writes) {
  if (!descriptorOf(access))
    return access->emitError()
           << "the descriptor must come straight from "
              "tt.make_tensor_descriptor; pass the pointer, and make the "
              "descriptor where it is used";
  return TypeSwitch<Operation *, LogicalResult>(access)
      .Case<DescriptorLoadOp, DescriptorStoreOp>(
          [](auto op) { return verifyBlock(op, op.getIndices(), 0); })
      .Case<DescriptorGatherOp, DescriptorScatterOp>([&](auto op) {
        return success(succeeded(verifyRows(op, op.getXOffsets(), writes)) &&
                       succeeded(verifyBlock(op, op.getYOffset(), 1)));
      });
}

//===----------------------------------------------------------------------===//
// Lowering
//===----------------------------------------------------------------------===//

namespace {
class Lowering {
public:
  explicit Lowering(MLIRContext *context) : builder(context) {}

  void makeView(MakeTensorDescOp op);
  /// Leaves `access` without users, to be erased.
  void lowerAccess(Operation *access);

private:
  Value toIndex(Value value, Location loc);
  Value makeTile(Operation *access, ValueRange indices);
  Value makeTile(Operation *access, Value rows, Value column,
                 ArrayRef<int64_t> shape);
  Value reshape(Value tensor, RankedTensorType type, Location loc);

  OpBuilder builder;
  DenseMap<Value, Value> views;
};
} // namespace

Value Lowering::toIndex(Value value, Location loc) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return arith::ConstantIndexOp::create(builder, loc, *constant);
  return arith::IndexCastOp::create(builder, loc, builder.getIndexType(),
                                    value);
}

Value Lowering::reshape(Value tensor, RankedTensorType type, Location loc) {
  return tensor.getType() == type
             ? tensor
             : ReshapeOp::create(builder, loc, type, tensor);
}

void Lowering::makeView(MakeTensorDescOp op) {
  builder.setInsertionPoint(op);
  Location loc = op.getLoc();
  // A negative constant is no static extent of a memref.
  auto toMixed = [&](Value value) -> OpFoldResult {
    if (std::optional<int64_t> number = getConstantIntValue(value); number >= 0)
      return builder.getIndexAttr(*number);
    return toIndex(value, loc);
  };
  Value base = UnrealizedConversionCastOp::create(
                   builder, loc, builder.getIndexType(), op.getBase())
                   .getResult(0);
  auto sizes = llvm::map_to_vector(op.getShape(), toMixed);
  auto strides = llvm::map_to_vector(op.getStrides(), toMixed);
  Value view = ktdp::ConstructMemoryViewOp::create(
      builder, loc, op.getType().getSignlessBlockType().getElementType(), base,
      sizes, strides,
      ktdp::MemorySpaceAttr::get(op.getContext(), ktdp::MemoryKind::Global,
                                 -1));
  views[op] = view;

  // Markers keep a descriptor to refer to.
  if (llvm::all_of(op->getUsers(), isAccess))
    return;
  auto bridge =
      UnrealizedConversionCastOp::create(builder, loc, op.getType(), view);
  op.getResult().replaceUsesWithIf(bridge.getResult(0), [](OpOperand &use) {
    return !isAccess(use.getOwner());
  });
}

Value Lowering::makeTile(Operation *access, ValueRange indices) {
  Location loc = access->getLoc();
  auto origin = llvm::map_to_vector(
      indices, [&](Value index) { return toIndex(index, loc); });
  return ktdp::ConstructAccessTileOp::create(
      builder, loc, views.at(access->getOperand(0)), origin,
      descriptorOf(access).getType().getShape());
}

Value Lowering::makeTile(Operation *access, Value rows, Value column,
                         ArrayRef<int64_t> shape) {
  Location loc = access->getLoc();
  auto load = rows.getDefiningOp<DescriptorLoadOp>();
  SmallVector<Value> captured;
  for (Value start : load.getIndices())
    captured.push_back(toIndex(start, loc));
  captured.push_back(toIndex(column, loc));

  // Variable k has a captured start if k is a dim of the rows, or the next one.
  unsigned starts = captured.size(), dims = starts + shape.size();
  SmallVector<AffineExpr> exprs;
  for (unsigned k = 0; k < shape.size(); ++k) {
    AffineExpr variable = builder.getAffineDimExpr(starts + k);
    exprs.push_back(k < starts ? builder.getAffineDimExpr(k) + variable
                               : variable);
  }
  SmallVector<ktdp::Subscript> subscripts = {
      {AffineMap::get(dims, 0, ArrayRef(exprs).take_front(starts - 1),
                      builder.getContext()),
       views.at(load.getDesc())}};
  for (AffineExpr expr : llvm::drop_begin(exprs, starts - 1))
    subscripts.push_back({AffineMap::get(dims, 0, expr)});
  return ktdp::ConstructIndirectAccessTileOp::create(
      builder, loc, views.at(access->getOperand(0)), captured, subscripts,
      shape);
}

void Lowering::lowerAccess(Operation *access) {
  builder.setInsertionPoint(access);
  Location loc = access->getLoc();
  RankedTensorType block =
      descriptorOf(access).getType().getSignlessBlockType();
  TypeSwitch<Operation *>(access)
      .Case([&](DescriptorLoadOp op) {
        Value data = ktdp::LoadOp::create(builder, loc, block,
                                          makeTile(op, op.getIndices()));
        op.replaceAllUsesWith(reshape(data, op.getType(), loc));
      })
      .Case([&](DescriptorStoreOp op) {
        Value data = reshape(op.getSrc(), block, loc);
        ktdp::StoreOp::create(builder, loc, data,
                              makeTile(op, op.getIndices()));
      })
      .Case([&](DescriptorGatherOp op) {
        Value tile = makeTile(op, op.getXOffsets(), op.getYOffset(),
                              op.getType().getShape());
        op.replaceAllUsesWith(
            ktdp::LoadOp::create(builder, loc, op.getType(), tile).getResult());
      })
      .Case([&](DescriptorScatterOp op) {
        ktdp::StoreOp::create(builder, loc, op.getSrc(),
                              makeTile(op, op.getXOffsets(), op.getYOffset(),
                                       op.getSrc().getType().getShape()));
      });
}

namespace {
struct LowerDescriptorMemoryPass
    : stickler::impl::LowerDescriptorMemoryBase<LowerDescriptorMemoryPass> {
  void runOnOperation() override {
    SmallVector<MakeTensorDescOp> descriptors;
    SmallVector<Operation *> rowAccesses, blockAccesses;
    Writes writes(getOperation());
    bool isSound = succeeded(refuseGpuLayouts(getOperation()));
    getOperation().walk([&](Operation *op) {
      if (auto descriptor = dyn_cast<MakeTensorDescOp>(op))
        descriptors.push_back(descriptor);
      if (isa<DescriptorReduceOp>(op)) {
        op->emitError("KTDP has no atomic reduction; load, combine and store");
        isSound = false;
      }
      if (!isAccess(op))
        return;
      isSound &= succeeded(verifyAccess(op, writes));
      bool hasRows = isa<DescriptorGatherOp, DescriptorScatterOp>(op);
      (hasRows ? rowAccesses : blockAccesses).push_back(op);
    });
    if (!isSound)
      return signalPassFailure();

    Lowering lowering(&getContext());
    for (MakeTensorDescOp descriptor : descriptors)
      if (!descriptor->use_empty())
        lowering.makeView(descriptor);
    // Gathers come first, while the loads of their rows are still there.
    DenseSet<Operation *> rowLoads;
    for (Operation *access : rowAccesses) {
      rowLoads.insert(access->getOperand(1).getDefiningOp());
      lowering.lowerAccess(access);
      access->erase();
    }
    for (Operation *access : blockAccesses) {
      if (!rowLoads.contains(access) || !access->use_empty())
        lowering.lowerAccess(access);
      access->erase();
    }
    for (MakeTensorDescOp descriptor : descriptors)
      descriptor.erase();
  }
};
} // namespace
