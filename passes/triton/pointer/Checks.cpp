//===- Checks.cpp - Finds what has no pointer form ------------------------===//

#include "TTSOps.h"
#include "TritonOps.h"
#include "pointer/Fields.h"
#include "pointer/Rewrite.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

static SmallVector<Type> getTypes(Operation *op) {
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(types, block.getArgumentTypes());
  if (auto function = dyn_cast<FunctionOpInterface>(op)) {
    llvm::append_range(types, function.getArgumentTypes());
    llvm::append_range(types, function.getResultTypes());
  }
  return types;
}

static bool hasDescriptor(Type type) {
  return type.walk([](TensorDescType) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

bool stickler::touchesDescriptor(Operation *op) {
  return llvm::any_of(getTypes(op), hasDescriptor);
}

static LogicalResult checkType(Operation *op, Type type) {
  auto descriptor = dyn_cast<TensorDescType>(type);
  if (!descriptor)
    return op->emitError() << "cannot rewrite the descriptor inside " << type
                           << " to pointers";
  Attribute layout = descriptor.getSharedLayout();
  Type element = descriptor.getElementType();
  return verifyDecomposable(
      descriptor.getShape().size(), descriptor.getShape(),
      getNumberBits(element),
      layout &&
          !layout.getDialect().getRegisteredInterface<DialectLayoutInterface>(),
      element, layout, [&] { return op->emitError(); });
}

static bool hasPadding(Type element) {
  auto number = dyn_cast<FloatType>(element);
  return !number || (APFloat::semanticsHasNaN(number.getFloatSemantics()) &&
                     APFloat::semanticsHasZero(number.getFloatSemantics()));
}

static LogicalResult checkAccess(Operation *op) {
  auto emitError = [&] { return op->emitError(); };
  auto isAddressable = [&](Value value) {
    auto tensor = dyn_cast<RankedTensorType>(value.getType());
    return !tensor ||
           succeeded(verifyAddressable(
               countElements(tensor.getShape()),
               tensor.getEncoding() != nullptr, value.getDefiningOp() == op,
               hasPadding(tensor.getElementType()), tensor,
               tensor.getElementType(), emitError));
  };
  if (!llvm::all_of(op->getOperands(), isAddressable) ||
      !llvm::all_of(op->getResults(), isAddressable))
    return failure();
  auto reduce = dyn_cast<DescriptorReduceOp>(op);
  if (!reduce)
    return success();
  Type element = reduce.getDesc().getType().getElementType();
  return verifyReducible(llvm::to_underlying(reduce.getKind()),
                         classifyNumber(element), element, emitError);
}

LogicalResult stickler::checkPointerForm(Operation *op) {
  if (isa<SpyreTensorLayoutOp, tts::TensorLayoutOp>(op))
    return op->emitError() << "cannot rewrite a descriptor with a Spyre layout "
                              "to pointers, which would drop that layout; use "
                              "--spyre-physicalize";
  for (Type type : getTypes(op))
    if (hasDescriptor(type) && failed(checkType(op, type)))
      return failure();

  if (auto make = dyn_cast<MakeTensorDescOp>(op)) {
    PointerType base = make.getBase().getType();
    return verifyUsableBase(base.getAddressSpace(), base,
                            [&] { return op->emitError(); });
  }
  if (isa<DescriptorLoadOp, DescriptorStoreOp, DescriptorReduceOp,
          DescriptorGatherOp, DescriptorScatterOp>(op))
    return checkAccess(op);
  if (isa<FuncOp, CallOp, ReturnOp, func::FuncOp, func::CallOp, func::ReturnOp,
          arith::SelectOp, scf::ForOp, scf::IfOp, scf::WhileOp,
          scf::IndexSwitchOp, scf::ExecuteRegionOp, scf::YieldOp,
          scf::ConditionOp, cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(op))
    return success();
  return op->emitOpError() << "has a descriptor, and no pointer form";
}
