//===- Functions.cpp - Takes what is left of `tt` out of KTIR -------------===//

#include "Passes.h"
#include "TTSOps.h"
#include "TritonOps.h"
#include "bounds/Alignment.h"
#include "layout/Offsets.h"
#include "layout/Survey.h"
#include "layout/Widths.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace stickler {
#define GEN_PASS_DEF_CONVERTFUNCTIONS
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// Whether `op` only says that one address is another.
static bool isAddressCast(Operation *op) {
  if (op->getNumOperands() != 1 || op->getNumResults() != 1)
    return false;
  Type from = op->getOperand(0).getType(), to = op->getResult(0).getType();
  if (isa<UnrealizedConversionCastOp>(op))
    return isa<PointerType, IndexType>(from) && isa<PointerType, IndexType>(to);
  // An address counts elements, so their size must stay.
  return isa<triton::BitcastOp>(op) && isa<PointerType>(from) &&
         haveSameStep(from, to);
}

/// The values that `op` defines.
static SmallVector<Value> getValues(Operation *op) {
  SmallVector<Value> values(op->getResults());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(values, block.getArguments());
  return values;
}

static LogicalResult checkConvertible(Operation *op) {
  if (isa_and_present<TritonDialect, tts::TTSDialect>(op->getDialect()) &&
      !isa<FuncOp, CallOp, ReturnOp>(op) && !isAddressCast(op))
    return emitError(op->getLoc())
           << "KTIR has nothing for '" << op->getName()
           << "'; reach memory through descriptors, or through single pointers "
              "that keep their element size";
  auto types = llvm::to_vector(ValueRange(getValues(op)).getTypes());
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    types.push_back(function.getFunctionType());
  AttrTypeWalker walker;
  walker.addWalk([](Type type) {
    return WalkResult(failure(isa<TensorDescType>(type) ||
                              (isa<ShapedType>(type) &&
                               isa<PointerType>(getElementTypeOrSelf(type)))));
  });
  for (Type type : types)
    if (walker.walk(type).wasInterrupted())
      return emitError(op->getLoc())
             << "KTIR has nothing for " << type
             << "; pass a pointer, and make a descriptor where it is used";
  return success();
}

/// Drops Triton's hints, but for the one that can show an offset's alignment.
static DictionaryAttr convertHints(DictionaryAttr hints, bool isInteger) {
  NamedAttrList kept;
  for (NamedAttribute hint : hints) {
    if (!hint.getName().strref().starts_with("tt."))
      kept.push_back(hint);
    else if (hint.getName() == kTritonDivisibility && isInteger)
      kept.set(kDivisibility, hint.getValue());
  }
  return kept.getDictionary(hints.getContext());
}

static Type convertType(Type type) {
  return type.replace([](PointerType pointer) -> Type {
    return IndexType::get(pointer.getContext());
  });
}

static void convertFunction(IRRewriter &rewriter, FuncOp old) {
  auto function = func::FuncOp::create(
      rewriter, old.getLoc(), old.getName(),
      cast<FunctionType>(convertType(old.getFunctionType())));
  function.setVisibility(old.getVisibility());
  function->setDiscardableAttrs(old->getDiscardableAttrDictionary());
  function->removeDiscardableAttr("noinline");
  for (auto [i, type] : llvm::enumerate(old.getArgumentTypes()))
    if (DictionaryAttr hints = old.getArgAttrDict(i))
      function.setArgAttrs(i, convertHints(hints, type.isInteger()));
  function.getBody().takeBody(old.getBody());
  rewriter.eraseOp(old);
}

static void convert(Operation *op) {
  for (Value value : getValues(op))
    value.setType(convertType(value.getType()));
  op->setDiscardableAttrs(
      convertHints(op->getDiscardableAttrDictionary(), false));
  IRRewriter rewriter(op);
  if (auto function = dyn_cast<FuncOp>(op))
    convertFunction(rewriter, function);
  else if (auto call = dyn_cast<CallOp>(op))
    rewriter.replaceOpWithNewOp<func::CallOp>(
        call, call.getCallee(), call.getResultTypes(), call.getOperands());
  else if (isa<ReturnOp>(op))
    rewriter.replaceOpWithNewOp<func::ReturnOp>(op, op->getOperands());
  else if (auto other = dyn_cast<FunctionOpInterface>(op))
    other.setType(convertType(other.getFunctionType()));
}

namespace {
struct ConvertFunctionsPass
    : stickler::impl::ConvertFunctionsBase<ConvertFunctionsPass> {
  void runOnOperation() override {
    SmallVector<Operation *> casts;
    WalkResult result =
        getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
          if (isAddressCast(op))
            casts.push_back(op);
          return WalkResult(checkConvertible(op));
        });
    if (result.wasInterrupted())
      return signalPassFailure();
    for (Operation *cast : casts) {
      cast->replaceAllUsesWith(cast->getOperands());
      cast->erase();
    }
    getOperation().walk(convert);
    getOperation().walk([](FunctionOpInterface function) {
      liftOffsets(Survey(function).casts);
    });
  }
};
} // namespace
