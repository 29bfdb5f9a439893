//===- Lowering.cpp - From a kernel to the LLVM dialect -------------------===//

#include "Lowering.h"

#include "Guards.h"

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using namespace stickler::run;

static constexpr StringLiteral toScalars = "buffer-deallocation-pipeline,"
                                           "convert-bufferization-to-memref,"
                                           "expand-strided-metadata,"
                                           "lower-affine";

// A rollback would need a record of each op that follows each loop.
static constexpr StringLiteral toBranches =
    "convert-math-to-funcs,"
    "convert-scf-to-cf{allow-pattern-rollback=false}";

static constexpr StringLiteral toLLVM =
    "arith-expand,"
    "convert-math-to-llvm,"
    "convert-math-to-libm,"
    "finalize-memref-to-llvm{use-generic-functions},"
    "convert-to-llvm,"
    "reconcile-unrealized-casts";

/// Reports the first op that `isLeft` holds for.
static LogicalResult checkNoneLeft(ModuleOp module,
                                   function_ref<bool(Operation *)> isLeft) {
  WalkResult result =
      module.getBody()->walk<WalkOrder::PreOrder>([&](Operation *op) {
        return WalkResult(isLeft(op) ? refuse(op) : success());
      });
  return failure(result.wasInterrupted());
}

static bool lacksBufferization(Operation *op) {
  return !isa<bufferization::BufferizableOpInterface>(op) &&
         !isa<BranchOpInterface>(op) && bufferization::hasTensorSemantics(op);
}

/// Bufferization takes any two dynamic strides for equal, so it casts a slice
/// to a dense buffer, at a call or a return, where it should copy.
static void copyStridedCasts(ModuleOp module) {
  module.walk([](memref::CastOp cast) {
    auto from = dyn_cast<MemRefType>(cast.getSource().getType());
    auto to = dyn_cast<MemRefType>(cast.getType());
    if (!from || !to || from.getLayout().isIdentity() ||
        !to.getLayout().isIdentity())
      return;
    OpBuilder builder(cast);
    Location loc = cast.getLoc();
    Value copy = memref::AllocOp::create(
        builder, loc, memref::getMixedSizes(builder, loc, cast.getSource()),
        to.getElementType());
    memref::CopyOp::create(builder, loc, cast.getSource(), copy);
    cast.getSourceMutable().assign(copy);
  });
}

/// Frees, at the end of its block, each buffer that can have no alias. MLIR's
/// deallocation compares every two of the buffers that are left to it.
static void freePlainBuffers(ModuleOp module) {
  module.walk([](memref::AllocOp alloc) {
    Block *block = alloc->getBlock();
    auto isPlain = [&](Operation *user) {
      return isa<memref::LoadOp, memref::StoreOp, memref::CopyOp,
                 memref::ExtractAlignedPointerAsIndexOp>(user) &&
             block->findAncestorOpInBlock(*user);
    };
    // Folding a dynamic size would lose the mark.
    if (!alloc.getType().hasStaticShape() ||
        !llvm::all_of(alloc->getUsers(), isPlain))
      return;
    OpBuilder builder(block->getTerminator());
    Operation *dealloc =
        memref::DeallocOp::create(builder, alloc.getLoc(), alloc);
    for (Operation *op : {alloc.getOperation(), dealloc})
      op->setAttr(bufferization::BufferizationDialect::kManualDeallocation,
                  builder.getUnitAttr());
  });
}

/// Lowering loops and selecting instructions take time that is quadratic in the
/// length of a block.
static void shortenBlocks(ModuleOp module) {
  constexpr unsigned maxOps = 100;
  for (auto function : module.getOps<FunctionOpInterface>()) {
    SmallVector<Operation *> cuts;
    for (Block &block : function.getFunctionBody())
      for (auto [position, op] : llvm::enumerate(block))
        if (position % maxOps == maxOps - 1)
          cuts.push_back(&op);
    for (Operation *op : llvm::reverse(cuts)) {
      Block *head = op->getBlock(), *tail = head->splitBlock(op);
      auto builder = OpBuilder::atBlockEnd(head);
      cf::BranchOp::create(builder, op->getLoc(), tail);
    }
  }
}

static bool isLinalg(Operation *op) {
  return op->getName().getDialectNamespace() == "linalg";
}

/// Padding or joining an empty tensor makes an empty subview at the end of a
/// dim, which the verifier refuses. So it runs only once subviews are gone.
static LogicalResult lowerToScalars(ModuleOp module) {
  auto run = [&](StringRef pipeline) {
    return runPipeline(module, pipeline, /*verifies=*/false);
  };
  if (failed(bufferize(module)))
    return failure();
  copyStridedCasts(module);
  if (failed(run("convert-linalg-to-loops")) ||
      failed(checkNoneLeft(module, isLinalg)))
    return failure();
  guardBufferOps(module);
  freePlainBuffers(module);
  return failure(failed(run(toScalars)) || failed(verify(module)));
}

/// A cast is left only next to another op that is, which says more.
static bool isNotLLVM(Operation *op) {
  return op->getName().getDialectNamespace() != "llvm" &&
         !isa<UnrealizedConversionCastOp>(op);
}

FailureOr<OwningOpRef<ModuleOp>>
stickler::run::lowerToLLVM(const Kernel &kernel, Sites &sites) {
  if (failed(checkSupported(kernel)))
    return failure();
  for (StringRef dialect : {"affine", "arith", "bufferization", "cf", "func",
                            "index", "linalg", "memref", "scf", "tensor"})
    kernel.getModule().getContext()->getOrLoadDialect(dialect);

  OwningOpRef<ModuleOp> module = insertHooks(kernel, sites);
  guardTensorOps(*module, sites);
  expandTensorOps(*module);
  if (failed(runPipeline(*module, "convert-elementwise-to-linalg")) ||
      failed(checkNoneLeft(*module, lacksBufferization)) ||
      failed(lowerToScalars(*module)))
    return failure();
  guardScalarOps(*module, sites);
  hookFloatConversions(*module);
  shortenBlocks(*module);
  if (failed(runPipeline(*module, toBranches)))
    return failure();
  shortenBlocks(*module);
  if (failed(runPipeline(*module, toLLVM)) ||
      failed(checkNoneLeft(*module, isNotLLVM)))
    return failure();
  return module;
}
