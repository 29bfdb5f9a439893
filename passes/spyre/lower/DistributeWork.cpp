//===- DistributeWork.cpp - Program ids to the cores of a grid ------------===//

#include "Adapter.h"
#include "Passes.h"
#include "bounds/Grid.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace stickler {
#define GEN_PASS_DEF_DISTRIBUTEWORK
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// How many axes of the grid `op` needs.
static size_t countAxes(Operation *op) {
  if (auto id = dyn_cast<GetProgramIdOp>(op))
    return static_cast<size_t>(id.getAxis()) + 1;
  if (auto count = dyn_cast<GetNumProgramsOp>(op))
    return static_cast<size_t>(count.getAxis()) + 1;
  return isa<ktdp::GetComputeTileIdOp>(op) ? op->getNumResults() : 0;
}

/// An offset that follows the counter of `loop` then needs no cast.
static void countInIndex(scf::ForOp loop) {
  Value counter = loop.getInductionVar();
  auto type = dyn_cast<IntegerType>(counter.getType());
  if (!type || loop.getUnsignedCmp() ||
      type.getWidth() > IndexType::kInternalStorageBitWidth)
    return;
  ImplicitLocOpBuilder b(loop.getLoc(), loop);
  for (OpOperand &bound :
       loop->getOpOperands().take_front(loop.getNumControlOperands()))
    bound.set(
        b.createOrFold<arith::IndexCastOp>(b.getIndexType(), bound.get()));
  counter.setType(b.getIndexType());
  b.setInsertionPointToStart(loop.getBody());
  auto narrow = arith::IndexCastOp::create(b, type, counter);
  counter.replaceAllUsesExcept(narrow, narrow);
}

static LogicalResult distribute(FunctionOpInterface function,
                                SmallVector<int64_t, 3> grid) {
  size_t axes = 0;
  bool isAlone = !function->hasAttr(kInlinedAttrName) && function.isPublic();
  function.walk([&](Operation *op) {
    axes = std::max(axes, countAxes(op));
    isAlone &= !isa<CallOpInterface>(op);
  });
  // As in the fork, a kernel that cannot tell its programs apart runs once.
  if (grid.empty() || (axes == 0 && isAlone))
    grid.assign(std::max<size_t>(axes, 1), 1);
  else if (axes > grid.size() || (axes < grid.size() && isAlone))
    return emitError(function.getLoc())
           << "grid rank " << grid.size()
           << " does not match kernel's pid dimensionality " << axes
           << "; give 'grid' one number for each axis that the kernel reads";

  if (auto own = readGrid(function); own && own != grid && axes > 0)
    return emitError(function.getLoc())
           << "this function has the grid [" << *own
           << "], which passes may have relied on; start again from Triton IR "
              "that has none";

  ImplicitLocOpBuilder b(function.getLoc(), function.getContext());
  function->setDiscardableAttr(kGridAttrName, b.getI64ArrayAttr(grid));
  ktdp::GetComputeTileIdOp ids;
  function.walk([&](Operation *op) {
    if (auto loop = dyn_cast<scf::ForOp>(op))
      countInIndex(loop);
    if (!isa<GetProgramIdOp, GetNumProgramsOp>(op))
      return;
    b.setLoc(op->getLoc());
    if (!ids && isa<GetProgramIdOp>(op)) {
      b.setInsertionPointToStart(&function.front());
      ids = ktdp::GetComputeTileIdOp::create(
          b, SmallVector<Type>(grid.size(), b.getIndexType()));
    }
    b.setInsertionPoint(op);
    size_t axis = countAxes(op) - 1;
    Type type = op->getResult(0).getType();
    op->replaceAllUsesWith(
        isa<GetProgramIdOp>(op)
            ? arith::IndexCastOp::create(b, type, ids->getResult(axis))
                  .getOperation()
            : arith::ConstantIntOp::create(b, type, grid[axis]).getOperation());
    op->erase();
  });
  return success();
}

namespace {
struct DistributeWorkPass
    : stickler::impl::DistributeWorkBase<DistributeWorkPass> {
  using Base::Base;

  void runOnOperation() override {
    for (int64_t extent : grid) {
      if (extent < 1 || extent > INT32_MAX) {
        emitError(getOperation().getLoc()) << "'grid' takes numbers from 1 to "
                                           << INT32_MAX << ", got " << extent;
        return signalPassFailure();
      }
    }
    getOperation().walk([&](FunctionOpInterface function) {
      SmallVector<int64_t, 3> own(grid.begin(), grid.end());
      if (own.empty())
        own = readGrid(function).value_or(own);
      if (!function.isExternal() && failed(distribute(function, own)))
        signalPassFailure();
    });
  }
};
} // namespace
