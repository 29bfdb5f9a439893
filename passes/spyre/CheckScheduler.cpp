//===- CheckScheduler.cpp - Reports what the scheduler refuses ------------===//

#include "Passes.h"
#include "layout/Guards.h"
#include "layout/Markers.h"
#include "layout/Tiles.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Support/StringSaver.h"

#include "SchedulerChecker.h.inc"

#include "SchedulerChecker.cpp.inc"

namespace stickler {
#define GEN_PASS_DEF_CHECKSCHEDULER
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace stickler;

static StringRef getName(Operation *op) {
  return op ? op->getName().getStringRef() : "argument";
}

static SmallVector<StringRef> getMarks(Operation *op) {
  return llvm::map_to_vector(
      op->getDiscardableAttrs(),
      [](NamedAttribute mark) { return mark.getName().getValue(); });
}

static auto errorAt(Operation *op) {
  return [op] { return emitError(op->getLoc()); };
}

namespace {
/// Describes each op to the rules of Scheduler.td.
class Checker {
public:
  explicit Checker(StringRef revision) : revision(revision) {}

  LogicalResult check(Operation *op);

private:
  StringRef describe(Type type) {
    return texts.save(llvm::to_string(getElementTypeOrSelf(type)));
  }
  scheduler::Subscript describe(AffineExpr expr);
  LogicalResult checkScalarOp(Operation *op, size_t bodySize);
  LogicalResult checkStructured(linalg::LinalgOp op);
  LogicalResult checkIndirect(ktdp::ConstructIndirectAccessTilesOp tile);
  LogicalResult checkAddress(Operation *user, ValueRange parts);

  StringRef revision;
  llvm::BumpPtrAllocator allocator;
  llvm::UniqueStringSaver texts{allocator};
  /// The ops behind an address that have been checked.
  DenseSet<Operation *> seen;
};
} // namespace

scheduler::Subscript Checker::describe(AffineExpr expr) {
  scheduler::Subscript subscript{texts.save(llvm::to_string(expr)), 0, 0};
  expr.walk([&](AffineExpr part) {
    subscript.operators += isa<AffineBinaryOpExpr>(part);
    subscript.dims += isa<AffineDimExpr>(part);
  });
  return subscript;
}

LogicalResult Checker::checkScalarOp(Operation *op, size_t bodySize) {
  SmallVector<StringRef> types;
  for (TypeRange some :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())})
    for (Type type : some)
      types.push_back(describe(type));
  return scheduler::verifyScalarOp(revision, getName(op), types, getMarks(op),
                                   bodySize, errorAt(op));
}

/// The fork makes a generic of a named op, so only its maps and body count.
LogicalResult Checker::checkStructured(linalg::LinalgOp op) {
  SmallVector<scheduler::Subscript> subscripts;
  for (AffineMap map : op.getIndexingMapsArray())
    for (AffineExpr expr : map.getResults())
      subscripts.push_back(describe(expr));
  if (failed(scheduler::verifyMaps(subscripts, errorAt(op))))
    return failure();
  size_t size = op.getBlock()->getOperations().size() - 1;
  for (Operation &scalar : op.getBlock()->without_terminator()) {
    // The body of a named op has no locations.
    if (isa<UnknownLoc>(scalar.getLoc()))
      scalar.setLoc(op.getLoc());
    // Canonicalization moves a constant out.
    if (!matchPattern(&scalar, m_Constant()) &&
        failed(checkScalarOp(&scalar, size)))
      return failure();
  }
  return success();
}

LogicalResult
Checker::checkIndirect(ktdp::ConstructIndirectAccessTilesOp tile) {
  // The scheduler drops a captured 0.
  SmallVector<AffineExpr> captured;
  for (auto [k, value] : llvm::enumerate(tile.getCapturedVariables()))
    captured.push_back(matchPattern(value, m_Zero())
                           ? getAffineConstantExpr(0, tile.getContext())
                           : getAffineDimExpr(k, tile.getContext()));
  SmallVector<StringRef> views;
  SmallVector<scheduler::Subscript> subscripts;
  for (auto [map, view] : getSubscripts(tile)) {
    if (!view)
      continue;
    views.push_back(describe(view.getType()));
    for (AffineExpr expr : map.getResults())
      subscripts.push_back(describe(expr.replaceDims(captured)));
  }
  return scheduler::verifyIndirectTile(revision, views, subscripts,
                                       errorAt(tile));
}

LogicalResult Checker::checkAddress(Operation *user, ValueRange parts) {
  auto isConstant = [](Value value) {
    return matchPattern(value, m_Constant());
  };
  bool isTaken = true;
  SmallVector<Value> pending(parts);
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    Operation *op = value.getDefiningOp();
    if (!op || isConstant(value) || !seen.insert(op).second ||
        (op->getNumOperands() > 0 &&
         llvm::all_of(op->getOperands(), isConstant)))
      continue;
    auto sources = llvm::map_to_vector(op->getOperands(), [](Value operand) {
      return getName(operand.getDefiningOp());
    });
    auto refuse = [&] {
      InFlightDiagnostic error = emitError(op->getLoc());
      if (user->getLoc() != op->getLoc())
        error.attachNote(user->getLoc()) << "the address is used here";
      return error;
    };
    // A cast between a pointer and an index goes with the function's `tt`.
    if (!isa<UnrealizedConversionCastOp>(op) &&
        failed(scheduler::verifyAddressOp(getName(op), sources, refuse)))
      isTaken = false;
    else if (!llvm::any_of(op->getOperandTypes(), llvm::IsaPred<IntegerType>))
      llvm::append_range(pending, op->getOperands());
  }
  return success(isTaken);
}

LogicalResult Checker::check(Operation *op) {
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return checkStructured(structured);
  if (OpTrait::hasElementwiseMappableTraits(op) &&
      llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>))
    return checkScalarOp(op, 1);
  if (auto view = dyn_cast<ktdp::ConstructMemoryViewOp>(op))
    return checkAddress(op, view.getOffset());
  if (auto tile = dyn_cast<ktdp::ConstructAccessTilesOp>(op))
    return checkAddress(op, tile.getIndices());
  if (auto tile = dyn_cast<ktdp::ConstructIndirectAccessTilesOp>(op))
    return checkIndirect(tile);
  return scheduler::verifyOtherOp(getName(op), op->getNumResults(),
                                  getMarks(op), errorAt(op));
}

/// Reports what shows that a pass has yet to run.
static LogicalResult checkIsPhysical(ModuleOp module) {
  WalkResult result = module.walk([](Operation *op) -> WalkResult {
    if (!isa<triton::MakeTensorDescOp>(op) && !hasLayoutAttribute(op))
      return success();
    return emitError(
        op->getLoc(),
        "the scheduler takes physical KTIR; run --spyre-ttir-to-ktir and "
        "--rewrite-descriptor-layout-generic first");
  });
  return failure(result.wasInterrupted());
}

namespace {
struct CheckSchedulerPass
    : stickler::impl::CheckSchedulerBase<CheckSchedulerPass> {
  using Base::Base;

  void runOnOperation() override {
    if (failed(scheduler::verifyRevision(revision, errorAt(getOperation()))) ||
        failed(checkIsPhysical(getOperation())))
      return signalPassFailure();
    DenseSet<Location> guarded;
    getOperation().walk([&](Operation *op) {
      if (op->hasAttr(kGuardAttrName) && !isa<UnknownLoc>(op->getLoc()))
        guarded.insert(op->getLoc());
    });
    Checker checker(revision);
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      // The error at a guard stands for all that its access became.
      if (getSlowPath(op) ||
          (guarded.contains(op->getLoc()) && !op->hasAttr(kGuardAttrName) &&
           !isa<ModuleOp, FunctionOpInterface>(op)) ||
          isOpTriviallyDead(op))
        return WalkResult::skip();
      if (failed(checker.check(op)))
        signalPassFailure();
      return WalkResult::advance();
    });
  }
};
} // namespace
