//===- PrintLayouts.cpp - Prints the bases and orders of each value -------===//
//
// The report is made of comments, so with the module after it, it is still IR.
//
//===----------------------------------------------------------------------===//

#include "Layouts.h"
#include "TritonNvidiaGPU.h"
#include "TritonPasses.h"

#include "mlir/IR/AsmState.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/InterleavedRange.h"

namespace stickler {
#define GEN_PASS_DEF_PRINTLAYOUTS
#include "TritonPasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::gpu;

static void printList(raw_ostream &os, StringRef name, ArrayRef<int64_t> list) {
  os << "//   " << name << " = " << llvm::interleaved_array(list) << "\n";
}

static void printBases(raw_ostream &os, const LinearLayout &layout,
                       ArrayRef<Input> inputs) {
  for (Input input : inputs) {
    os << "//   " << getName(input) << " = [";
    llvm::interleaveComma(getBases(layout, input), os, [&](const Basis &basis) {
      os << llvm::interleaved_array(basis);
    });
    os << "]\n";
  }
}

template <typename T>
static LogicalResult printBox(raw_ostream &os, T type, TMAMode mode,
                              EmitError emitError) {
  auto box = getTMABlockShape(type, /*packedSize=*/false, mode, emitError);
  if (failed(box))
    return failure();
  printList(os, "tma block", *box);
  auto packed = getTMABlockShape(type, /*packedSize=*/true, mode, emitError);
  if (*packed != *box)
    printList(os, "packed tma block", *packed);
  return success();
}

static LogicalResult describe(raw_ostream &os, RankedTensorType type,
                              EmitError emitError) {
  if (!type.getEncoding() ||
      !isa<TritonGPUDialect>(type.getEncoding().getDialect()))
    return success();
  if (failed(verifyMappable(type, emitError)))
    return failure();
  printBases(os, toLinearLayout(type), kDistributedInputs);
  printList(os, "order", getOrder(type));
  printList(os, "thread order", getThreadOrder(type));
  printList(os, "warp order", getWarpOrder(type));
  printList(os, "memory order", getOrderForMemory(type));
  printList(
      os, "default order",
      cast<DistributedEncodingTrait>(type.getEncoding()).getDefaultOrder());
  return success();
}

static LogicalResult describe(raw_ostream &os, MemDescType type,
                              EmitError emitError) {
  if (failed(verifyMappable(type, emitError)))
    return failure();
  printBases(os, toLinearLayout(type), kSharedInputs);
  printList(os, "order", getOrder(type));
  if (auto linear = dyn_cast<SharedLinearEncodingAttr>(type.getEncoding()))
    os << "//   alignment = " << linear.getAlignment() << "\n";
  auto nvmma = dyn_cast<NVMMASharedEncodingAttr>(type.getEncoding());
  if (!nvmma)
    return success();
  auto buffer = BufferLayout(nvmma).view<TiledBuffer>(type.getAllocShape());
  os << "//   alignment = " << buffer.getNVMMAAlignment() << "\n";
  return printBox(os, type, TMAMode::Tiled, emitError);
}

/// Prints nothing of a type without a GPU layout.
static LogicalResult describe(raw_ostream &os, Type type, EmitError emitError) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return describe(os, tensor, emitError);
  if (auto buffer = dyn_cast<MemDescType>(type))
    return describe(os, buffer, emitError);
  auto descriptor = dyn_cast<TensorDescInterface>(type);
  if (!descriptor ||
      !isa_and_present<NVMMASharedEncodingAttr>(descriptor.getSharedLayout()))
    return success();
  return printBox(os, descriptor,
                  isa<nvidia_gpu::TensorDescIm2ColType>(type) ? TMAMode::Im2Col
                                                              : TMAMode::Tiled,
                  emitError);
}

namespace {
struct PrintLayoutsPass : stickler::impl::PrintLayoutsBase<PrintLayoutsPass> {
  void runOnOperation() override {
    std::string report;
    llvm::raw_string_ostream os(report);
    AsmState names(getOperation());
    bool isSound = true;
    auto print = [&](Value value) {
      std::string lines;
      llvm::raw_string_ostream details(lines);
      isSound &= succeeded(describe(details, value.getType(),
                                    [&] { return emitError(value.getLoc()); }));
      if (lines.empty())
        return;
      os << "// ";
      if (auto function =
              value.getParentRegion()->getParentOfType<FunctionOpInterface>())
        os << FlatSymbolRefAttr::get(function.getNameAttr()) << " ";
      value.printAsOperand(os, names);
      os << ": " << value.getType() << "\n" << lines;
    };
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      llvm::for_each(op->getResults(), print);
      for (Region &region : op->getRegions())
        for (Block &block : region)
          llvm::for_each(block.getArguments(), print);
    });
    if (!isSound)
      return signalPassFailure();
    (llvm::outs() << report).flush();
    markAllAnalysesPreserved();
  }
};
} // namespace
