//===- LayoutChecks.cpp - Gives the rules a layout and its context --------===//

#include "Integers.h"
#include "LayoutInterface.h"
#include "Layouts.h"

#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::gpu;

/// The value of an attribute, which is dynamic if it is absent or no integer.
static int64_t readCount(Attribute attribute) {
  return stickler::readInteger(attribute).value_or(ShapedType::kDynamic);
}

static int64_t getModuleCount(Operation *op, StringRef name) {
  auto module = op->getParentOfType<ModuleOp>();
  return readCount(module ? module->getDiscardableAttr(name) : nullptr);
}

/// A function may have other warps than its module.
static int64_t getContextWarps(Operation *op) {
  while ((op = op->getParentOp()))
    if (Attribute count =
            op->getDiscardableAttr(TritonGPUDialect::kNumWarpsName))
      return readCount(count);
  return ShapedType::kDynamic;
}

/// How many values an input with so many bases has; dynamic on overflow.
static int64_t countValues(size_t bits) {
  return bits < 63 ? int64_t{1} << bits : ShapedType::kDynamic;
}

static int64_t countCTAs(SharedEncodingTrait layout) {
  return countValues(layout.countBlockBits());
}

static LogicalResult verifyTensor(RankedTensorType type, Operation *op,
                                  EmitError emitError) {
  Attribute layout = type.getEncoding();
  int64_t rank = getLayoutRank(layout);
  auto shared = dyn_cast<SharedEncodingTrait>(layout);
  auto distributed = dyn_cast<DistributedEncodingTrait>(layout);
  LinearLayout bits;
  if (distributed) {
    if (failed(distributed.verifyUsable(emitError)))
      return failure();
    // Only the number of registers depends on the shape.
    bits = distributed.map(SmallVector<int64_t>(rank, 1));
  }
  auto count = [&](Input input) {
    return countValues(getBases(bits, input).size());
  };
  return verifyTensorInContext(
      type.getShape(), isa<LayoutEncodingTrait>(layout), distributed != nullptr,
      rank, shared ? countCTAs(shared) : count(Input::Block),
      getModuleCount(op, TritonGPUDialect::kNumCTAsName), layout,
      count(Input::Lane),
      getModuleCount(op, TritonGPUDialect::kThreadsPerWarpName),
      count(Input::Warp), getContextWarps(op), emitError);
}

static LogicalResult verifyBuffer(MemDescType type, Operation *op,
                                  EmitError emitError) {
  auto layout = cast<SharedEncodingTrait>(type.getEncoding());
  if (failed(verifyBufferInContext(
          countCTAs(layout), getModuleCount(op, TritonGPUDialect::kNumCTAsName),
          layout, emitError)))
    return failure();
  return BufferLayout(layout).apply(verifyUsableBuffer, type.getAllocShape(),
                                    emitError);
}

namespace {
struct LayoutChecks : DialectLayoutInterface {
  using DialectLayoutInterface::DialectLayoutInterface;

  LogicalResult verifyLayout(Type type, Operation *op,
                             EmitError emitError) const override {
    if (auto buffer = dyn_cast<MemDescType>(type))
      return verifyBuffer(buffer, op, emitError);
    return verifyTensor(cast<RankedTensorType>(type), op, emitError);
  }

  LogicalResult verifyTranspose(RankedTensorType source,
                                ArrayRef<int64_t> order,
                                RankedTensorType result,
                                EmitError emitError) const override {
    LinearLayout from = toLinearLayout(source), to = toLinearLayout(result);
    return success(llvm::all_of(kDistributedInputs, [&](Input input) {
      return succeeded(
          verifyTransposedBases(getBases(from, input), getBases(to, input),
                                order, getName(input), result, emitError));
    }));
  }
};
} // namespace

void TritonGPUDialect::registerLayoutChecks() { addInterfaces<LayoutChecks>(); }

LogicalResult
TritonGPUDialect::verifyOperationAttribute(Operation *op,
                                           NamedAttribute attribute) {
  StringRef name = attribute.getName();
  if (name != kNumCTAsName && name != kNumWarpsName &&
      name != kThreadsPerWarpName)
    return success();
  return verifyContextCount(readCount(attribute.getValue()), name,
                            [&] { return op->emitError(); });
}
