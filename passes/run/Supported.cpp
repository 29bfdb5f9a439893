//===- Supported.cpp - The ops and types that can run ---------------------===//

#include "Lowering.h"

#include "CodegenOps.h"
#include "KtdpOps.h"
#include "Pointers.h"
#include "TritonOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace stickler::run;

bool stickler::run::isHandle(Type type) {
  return isa<BaseMemRefType, ktdp::AccessTileType>(type);
}

LogicalResult stickler::run::refuse(Operation *op) {
  return op->emitError("cannot run '") << op->getName() << "' on the CPU";
}

static LogicalResult checkType(Location loc, Type type) {
  auto fail = [&] {
    return emitError(loc, "cannot run on values of type ") << type;
  };
  if (isa<VectorType, ComplexType, UnrankedTensorType>(type) ||
      (isa<FloatType>(type) && !getDType(type)))
    return fail();
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor)
    return success();
  if (tensor.getEncoding())
    return fail() << ", which has an encoding; to turn IREE's encodings into "
                     "shapes, run stickler-opt "
                     "--iree-codegen-materialize-device-encoding";
  if (!isa<triton::PointerType>(tensor.getElementType()) &&
      !getDType(tensor.getElementType()))
    return fail();
  int64_t bytes = 8;
  for (int64_t extent : tensor.getShape())
    if (ShapedType::isStatic(extent) && llvm::MulOverflow(bytes, extent, bytes))
      return emitError(loc, "the size of ") << type << " is out of range";
  return success();
}

/// Checks the values that `op` defines.
static LogicalResult checkTypes(Operation *op) {
  SmallVector<Value> values(op->getResults());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(values, block.getArguments());
  return success(llvm::all_of(values, [](Value value) {
    return succeeded(checkType(value.getLoc(), value.getType()));
  }));
}

static triton::PointerType getPointer(Value value) {
  return dyn_cast<triton::PointerType>(getElementTypeOrSelf(value));
}

static LogicalResult checkPointerOp(Operation *op) {
  Type pointee = getPointer(op->getOperand(0)).getPointeeType();
  if (!getDType(pointee))
    return op->emitError("buffers of ") << pointee << " are not supported";
  for (Type type : op->getOperandTypes())
    if (auto tensor = dyn_cast<TensorType>(type);
        tensor ? !tensor.hasStaticShape()
               : !isa<triton::PointerType>(type) && !getDType(type))
      return op->emitError("cannot run on values of type ") << type;
  return success();
}

/// An address counts elements, so their size cannot change.
static LogicalResult checkBitcast(triton::BitcastOp cast) {
  auto getBytes = [](Value pointers) {
    std::optional<DType> dtype =
        getDType(getPointer(pointers).getPointeeType());
    return dtype ? dtype->bytes : 0;
  };
  if (getBytes(cast.getSrc()) == getBytes(cast))
    return success();
  return cast.emitError(
      "cannot run a cast of a pointer that changes the size of its elements");
}

static LogicalResult checkOp(Operation *op) {
  if (isa<ktdp::ConstructAccessTilesOp, ktdp::ConstructIndirectAccessTilesOp>(
          op))
    return Memory::checkTile(op);
  if (auto view = dyn_cast<ktdp::ConstructMemoryViewOp>(op)) {
    Type type = view.getType().getElementType();
    if (!getDType(type))
      return op->emitError("buffers of ") << type << " are not supported";
  }
  if (failed(checkTypes(op)))
    return failure();
  if (isPointerOp(op))
    return checkPointerOp(op);
  if (auto bitcast = dyn_cast<triton::BitcastOp>(op))
    return checkBitcast(bitcast);
  if (auto reshape = dyn_cast<tensor::ReshapeOp>(op))
    if (!reshape.getSource().getType().hasStaticShape() ||
        !reshape.getType().hasStaticShape())
      return op->emitError("cannot run a reshape between dynamic shapes");
  if (auto cast = dyn_cast<UnrealizedConversionCastOp>(op)) {
    auto isAddress = llvm::IsaPred<triton::PointerType, IndexType>;
    if (cast.use_empty() ||
        (cast.getNumOperands() == 1 && cast.getNumResults() == 1 &&
         isAddress(cast.getOperand(0).getType()) && isAddress(cast.getType(0))))
      return success();
    return op->emitError("cannot run a cast that is not between a pointer and "
                         "an index");
  }

  StringRef dialect = op->getName().getDialectNamespace();
  if (llvm::is_contained({"ktdp", "scf", "cf"}, dialect) ||
      isa<func::FuncOp, func::CallOp, func::ReturnOp, triton::FuncOp,
          triton::CallOp, triton::ReturnOp, triton::GetProgramIdOp,
          triton::GetNumProgramsOp, arith::SelectOp, iree::InnerTiledOp>(op))
    return success();
  // Any other op on a view would reach memory without a bounds check.
  if (llvm::is_contained(
          {"affine", "arith", "index", "linalg", "math", "tensor", "ub"},
          dialect) &&
      llvm::none_of(op->getOperandTypes(), isHandle) &&
      llvm::none_of(op->getResultTypes(), isHandle))
    return success();
  return refuse(op);
}

LogicalResult stickler::run::checkSupported(const Kernel &kernel) {
  WalkResult result = kernel.getModule().getBody()->walk<WalkOrder::PreOrder>(
      [](Operation *op) { return WalkResult(checkOp(op)); });
  return failure(result.wasInterrupted());
}
