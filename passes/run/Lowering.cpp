//===- Lowering.cpp - From a kernel to the LLVM dialect -------------------===//

#include "Lowering.h"

#include "Guards.h"

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using namespace stickler::run;

static constexpr StringLiteral toBuffers =
    "one-shot-bufferize{bufferize-function-boundaries "
    "allow-return-allocs-from-loops "
    "function-boundary-type-conversion=identity-layout-map}";

static constexpr StringLiteral toScalars = "buffer-deallocation-pipeline,"
                                           "convert-bufferization-to-memref,"
                                           "expand-strided-metadata,"
                                           "lower-affine";

static constexpr StringLiteral toLLVM =
    "convert-math-to-funcs,"
    "convert-scf-to-cf,"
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

static bool isLinalg(Operation *op) {
  return op->getName().getDialectNamespace() == "linalg";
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
      failed(runPipeline(*module, toBuffers)))
    return failure();
  copyStridedCasts(*module);
  if (failed(runPipeline(*module, "convert-linalg-to-loops")) ||
      failed(checkNoneLeft(*module, isLinalg)))
    return failure();
  guardBufferOps(*module);
  if (failed(runPipeline(*module, toScalars)))
    return failure();
  guardScalarOps(*module, sites);
  if (failed(runPipeline(*module, toLLVM)) ||
      failed(checkNoneLeft(*module, isNotLLVM)))
    return failure();
  return module;
}
