//===- Pass.cpp - Materializes encodings ----------------------------------===//

#include "EncodingOps.h"
#include "materialize/Materializer.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/Transforms/Transforms.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace stickler {
#define GEN_PASS_DEF_MATERIALIZEDEVICEENCODING
#include "IreePasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::iree;
using namespace stickler;

namespace {
struct Plan {
  Tilings tilings;
  bool hadSizes = false;
};

using Plans = DenseMap<Operation *, Plan>;
} // namespace

/// `encoding`, with each part that has no layout yet given the resolver's, as
/// when a tensor is materialized. Null after an error.
static Attribute withLayouts(Attribute encoding, SizeOfOp op,
                             LayoutResolverAttr resolver) {
  if (auto list = dyn_cast<LayoutAttr>(encoding)) {
    SmallVector<Attribute> layouts;
    for (Attribute entry : list.getLayouts())
      if (!layouts.emplace_back(withLayouts(entry, op, resolver)))
        return nullptr;
    return wrapLayouts(op.getContext(), layouts);
  }
  if (cast<SerializableAttr>(encoding).isSerialized())
    return encoding;
  return resolver.getLayout(op.getTensorType().cloneWithEncoding(encoding),
                            [&] { return emitError(op.getLoc()); });
}

static LogicalResult lowerSizeOf(SizeOfOp op, LayoutResolverAttr resolver) {
  RankedTensorType type = op.getTensorType();
  Attribute layout = type.getEncoding();
  if (!layout)
    layout = IdentityAttr::get(op.getContext());
  else if (!getEncoding(type))
    return op.emitOpError("cannot measure the encoding ") << layout;
  else
    layout = withLayouts(layout, op, resolver);
  if (!layout)
    return failure();

  OpBuilder builder(op);
  Value size = cast<SerializableAttr>(layout).calculateStorageSizeInBytes(
      op.getLoc(), builder, type, op.getDims());
  if (!size)
    return failure();
  op.replaceAllUsesWith(size);
  op.erase();
  return success();
}

/// Sizes go first: their types need no single layout.
static LogicalResult plan(func::FuncOp function, LayoutResolverAttr resolver,
                          Plan &plan) {
  auto lower = [&](SizeOfOp op) -> WalkResult {
    plan.hadSizes = true;
    return lowerSizeOf(op, resolver);
  };
  if (function.walk(lower).wasInterrupted())
    return failure();
  return forEachEncodedType(
      function, [&](RankedTensorType type, Operation *op) {
        FailureOr<Tiling> tiling = Tiling::of(type, resolver, op->getLoc());
        if (succeeded(tiling))
          plan.tilings[type] = std::move(*tiling);
        return LogicalResult(tiling);
      });
}

/// Two layouts may have one tensor type, so no verifier would see them differ.
static LogicalResult checkCall(func::CallOp call, const Tilings &caller,
                               const Plans *plans,
                               SymbolTableCollection &symbols) {
  for (Type type :
       llvm::concat<const Type>(call.getCalleeType().getInputs(),
                                call.getCalleeType().getResults())) {
    if (!getEncoding(type))
      continue;
    // Another thread may be changing a function that this run does not own.
    Operation *callee =
        plans ? symbols.lookupNearestSymbolFrom(call, call.getCalleeAttr())
              : nullptr;
    if (!callee || !plans->contains(callee))
      return call.emitOpError("passes an encoded tensor, so the pass must run "
                              "on the module and not on each function");
    if (plans->at(callee).tilings.at(type).layout != caller.at(type).layout)
      return call.emitOpError("passes ")
             << type << " to a function whose target gives it another layout";
  }
  return success();
}

/// Drops the encodings whose layout is the identity, and their ops.
static void dropIdentities(func::FuncOp function, const Tilings &tilings) {
  DenseMap<Type, Type> plain;
  for (const auto &[type, tiling] : tilings)
    if (tiling.info.isIdentity())
      plain[type] = tiling.type;
  replaceTypes(function, plain);

  IRRewriter rewriter(function.getContext());
  function.walk([&](Operation *op) {
    if (!isa<SetEncodingOp, UnsetEncodingOp>(op) ||
        getEncoding(op->getOperand(0).getType()) ||
        getEncoding(op->getResult(0).getType()))
      return;
    rewriter.setInsertionPoint(op);
    rewriter.replaceOpWithNewOp<tensor::CastOp>(op, op->getResult(0).getType(),
                                                op->getOperand(0));
  });
}

/// MLIR's folds take the elements of any constant tensor for numbers, and crash
/// on others.
static bool canFold(func::FuncOp function) {
  auto isSafe = [](Type type) {
    auto tensor = dyn_cast<TensorType>(type);
    return !tensor || isa<ComplexType, FloatType, IndexType, IntegerType>(
                          tensor.getElementType());
  };
  auto visit = [&](Operation *op) {
    return WalkResult(success(llvm::all_of(op->getResultTypes(), isSafe)));
  };
  return !function.walk(visit).wasInterrupted();
}

template <typename... Ops>
static void addCanonicalizations(RewritePatternSet &patterns) {
  (Ops::getCanonicalizationPatterns(patterns, patterns.getContext()), ...);
}

namespace {
struct MaterializePass
    : stickler::impl::MaterializeDeviceEncodingBase<MaterializePass> {
  using Base::Base;

  LogicalResult initialize(MLIRContext *context) override {
    RewritePatternSet patterns(context);
    addCanonicalizations<linalg::FillOp, linalg::PackOp, linalg::UnPackOp,
                         tensor::CastOp, tensor::EmptyOp>(patterns);
    tensor::populateFoldTensorEmptyPatterns(patterns);
    folds = std::move(patterns);
    return success();
  }

  void runOnOperation() override {
    if (failed(materializeAll()))
      signalPassFailure();
  }

  LogicalResult materializeAll();
  LogicalResult materialize(func::FuncOp function, const Plan &plan);

  FrozenRewritePatternSet folds;
};
} // namespace

LogicalResult MaterializePass::materialize(func::FuncOp function,
                                           const Plan &plan) {
  if (plan.tilings.empty() && !plan.hadSizes)
    return success();
  dropIdentities(function, plan.tilings);
  if (failed(stickler::materialize(function, plan.tilings)))
    return failure();

  // The IR is right whether or not the folds come to an end.
  if (canFold(function))
    (void)applyPatternsGreedily(
        function, folds,
        GreedyRewriteConfig().setRegionSimplificationLevel(
            GreedySimplifyRegionLevel::Disabled));
  IRRewriter rewriter(&getContext());
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, function);
  return success();
}

LogicalResult MaterializePass::materializeAll() {
  auto functions = getFunctions(getOperation());
  if (failed(functions))
    return failure();
  bool isSound = true;
  Plans plans;
  for (func::FuncOp function : *functions)
    isSound &= succeeded(
        plan(function, getResolver(function, testResolver), plans[function]));
  if (!isSound)
    return failure();

  SymbolTableCollection symbols;
  for (func::FuncOp function : *functions)
    function.walk([&](func::CallOp call) {
      if (call->getParentOfType<func::FuncOp>() == function)
        isSound &= succeeded(
            checkCall(call, plans[function].tilings,
                      getOperation() == function ? nullptr : &plans, symbols));
    });
  if (!isSound)
    return failure();

  for (func::FuncOp function : *functions)
    isSound &= succeeded(materialize(function, plans[function]));
  return success(isSound);
}
