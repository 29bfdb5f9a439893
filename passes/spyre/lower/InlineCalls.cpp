//===- InlineCalls.cpp - Makes each kernel one structured function --------===//

#include "Passes.h"
#include "TritonOps.h"

#include "mlir/Conversion/ControlFlowToSCF/ControlFlowToSCF.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/SCCIterator.h"

namespace stickler {
#define GEN_PASS_DEF_INLINETRITONCALLS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// A call stays if it is nested deeper, or once this many ops have been copied.
static constexpr size_t kMaxCallDepth = 64, kMaxCopiedOps = 1 << 20;

/// An early return is a branch, and dead blocks follow Triton's returns.
static LogicalResult makeStructured(FuncOp function) {
  IRRewriter rewriter(function.getContext());
  (void)eraseUnreachableBlocks(rewriter, function.getBody());
  // Triton's loops are structured already, and another may have no exit.
  for (auto it = llvm::scc_begin(&function.front()); !it.isAtEnd(); ++it)
    if (it.hasCycle())
      return success();
  ControlFlowToSCFTransformation toSCF;
  DominanceInfo dominance(function);
  return transformCFGToSCF(function.getBody(), toSCF, dominance);
}

/// Drops hints, barriers between the threads of a GPU, and the casts of loop
/// bounds to their own type that Triton emits, which hide constants.
static void dropIdleOps(FuncOp function) {
  function.walk([](Operation *op) {
    if (isa<arith::BitcastOp>(op) &&
        op->getOperand(0).getType() == op->getResult(0).getType())
      op->replaceAllUsesWith(op->getOperands());
    else if (!llvm::is_contained({"llvm.intr.assume", "gpu.barrier"},
                                 op->getName().getStringRef()))
      return;
    op->erase();
  });
}

namespace {
class Inliner {
public:
  /// Inlines the calls under `op`, which is in the last function of `stack`.
  void inlineCalls(Operation *op, SmallVectorImpl<Operation *> &stack);

  SetVector<FuncOp> inlined;

private:
  void inlineCall(CallOp call, SmallVectorImpl<Operation *> &stack);

  SymbolTableCollection symbols;
  size_t copied = 0;
};
} // namespace

void Inliner::inlineCalls(Operation *op, SmallVectorImpl<Operation *> &stack) {
  SmallVector<CallOp> calls;
  op->walk([&](CallOp call) { calls.push_back(call); });
  for (CallOp call : calls)
    inlineCall(call, stack);
}

void Inliner::inlineCall(CallOp call, SmallVectorImpl<Operation *> &stack) {
  auto callee =
      symbols.lookupNearestSymbolFrom<FuncOp>(call, call.getCalleeAttr());
  if (!callee || !callee.getBody().hasOneBlock() ||
      !isa<ReturnOp>(callee.front().back()) ||
      llvm::is_contained(stack, callee) || stack.size() > kMaxCallDepth ||
      copied > kMaxCopiedOps)
    return;
  OpBuilder builder(call);
  IRMapping mapping;
  mapping.map(callee.getArguments(), call.getOperands());
  SmallVector<Operation *> copies;
  for (Operation &op : callee.front().without_terminator()) {
    copies.push_back(builder.clone(op, mapping));
    copies.back()->walk([&](Operation *copy) {
      copy->setLoc(CallSiteLoc::get(copy->getLoc(), call.getLoc()));
      ++copied;
    });
  }
  for (auto [result, value] :
       llvm::zip_equal(call.getResults(), callee.front().back().getOperands()))
    result.replaceAllUsesWith(mapping.lookup(value));
  call.erase();
  inlined.insert(callee);
  stack.push_back(callee);
  for (Operation *copy : copies)
    inlineCalls(copy, stack);
  stack.pop_back();
}

/// The names that are called from `functions`, directly or not.
static DenseSet<StringRef> findCalled(SmallVector<Operation *> functions) {
  SymbolTableCollection symbols;
  DenseSet<StringRef> called;
  while (!functions.empty()) {
    functions.pop_back_val()->walk([&](CallOpInterface call) {
      auto callee = dyn_cast_if_present<FunctionOpInterface>(
          call.resolveCallableInTable(&symbols));
      if (callee && called.insert(callee.getName()).second)
        functions.push_back(callee);
    });
  }
  return called;
}

namespace {
struct InlineTritonCallsPass
    : stickler::impl::InlineTritonCallsBase<InlineTritonCallsPass> {
  void runOnOperation() override {
    SmallVector<FuncOp> functions;
    getOperation().walk([&](FuncOp function) {
      if (!function.isExternal())
        functions.push_back(function);
    });
    for (FuncOp function : functions) {
      if (!function.getBody().hasOneBlock() && failed(makeStructured(function)))
        return signalPassFailure();
      dropIdleOps(function);
    }

    Inliner inliner;
    DenseSet<StringRef> called = findCalled({getOperation()});
    // No host can pass a descriptor, so only a caller gives it a meaning.
    auto isHelper = [&](FuncOp function) {
      return called.contains(function.getName()) &&
             (!function.isPublic() ||
              llvm::any_of(llvm::concat<const Type>(function.getArgumentTypes(),
                                                    function.getResultTypes()),
                           llvm::IsaPred<TensorDescType>));
    };
    SmallVector<Operation *> kernels;
    for (FuncOp function : functions) {
      if (isHelper(function))
        continue;
      kernels.push_back(function);
      SmallVector<Operation *> stack = {function};
      inliner.inlineCalls(function, stack);
    }

    DenseSet<StringRef> stillCalled = findCalled(kernels);
    for (FuncOp function : inliner.inlined) {
      if (isHelper(function) && !stillCalled.contains(function.getName()))
        function.erase();
      else
        function->setDiscardableAttr(kInlinedAttrName,
                                     UnitAttr::get(&getContext()));
    }
  }
};
} // namespace
