//===- Lowering.cpp - From KTIR to the LLVM dialect -----------------------===//

#include "Lowering.h"

#include "KtdpOps.h"
#include "TritonOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace stickler::run;

static constexpr StringLiteral toBuffers =
    "one-shot-bufferize{bufferize-function-boundaries "
    "allow-return-allocs-from-loops "
    "function-boundary-type-conversion=identity-layout-map}";

static constexpr StringLiteral toLoops = "convert-linalg-to-loops,"
                                         "buffer-deallocation-pipeline,"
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

/// Whether values of `type` become an address or a handle.
static bool isOpaque(Type type) {
  return isa<triton::PointerType, BaseMemRefType, ktdp::AccessTileType>(type);
}

static Type convertType(Type type) {
  return isOpaque(type) ? IndexType::get(type.getContext()) : type;
}

/// Keeps a kernel's functions apart from those of the C library.
static std::string mangle(StringRef name) { return ("kernel." + name).str(); }

static LogicalResult checkSupported(Operation *op) {
  if (isa<ktdp::ConstructAccessTileOp, ktdp::ConstructIndirectAccessTileOp>(op))
    return Memory::checkTile(op);
  if (auto view = dyn_cast<ktdp::ConstructMemoryViewOp>(op)) {
    Type type = view.getType().getElementType();
    if (!getDType(type))
      return op->emitError("buffers of ") << type << " are not supported";
  }
  for (Type type : op->getResultTypes()) {
    if (isa<VectorType, ComplexType>(type) ||
        (isa<FloatType>(type) && !getDType(type)))
      return op->emitError("cannot run on values of type ") << type;
    auto tensor = dyn_cast<TensorType>(type);
    if (!tensor)
      continue;
    if (!tensor.hasRank() || !getDType(tensor.getElementType()))
      return op->emitError("cannot run on values of type ") << type;
    int64_t bytes = 8;
    for (int64_t extent : tensor.getShape())
      if (ShapedType::isStatic(extent) &&
          llvm::MulOverflow(bytes, extent, bytes))
        return op->emitError("the size of ") << type << " is out of range";
  }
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
          triton::GetNumProgramsOp, arith::SelectOp>(op))
    return success();
  // Any other op on a view would reach memory without a bounds check.
  if (llvm::is_contained(
          {"affine", "arith", "index", "linalg", "math", "tensor", "ub"},
          dialect) &&
      llvm::none_of(op->getOperandTypes(), isOpaque) &&
      llvm::none_of(op->getResultTypes(), isOpaque))
    return success();
  return op->emitError("cannot run '") << op->getName() << "' on the CPU";
}

Value stickler::run::callHook(ImplicitLocOpBuilder &builder, StringRef name,
                              ValueRange operands) {
  auto module = builder.getBlock()->getParent()->getParentOfType<ModuleOp>();
  auto callee = module.lookupSymbol<func::FuncOp>(name);
  if (!callee) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToStart(module.getBody());
    callee = func::FuncOp::create(
        builder, name,
        builder.getFunctionType(operands.getTypes(), builder.getIndexType()));
    callee.setPrivate();
  }
  return func::CallOp::create(builder, callee, operands).getResult(0);
}

namespace {

/// Replaces the `tt` and `ktdp` ops of a copy of the kernel.
class Rewriter {
public:
  Rewriter(const Kernel &kernel, Sites &sites)
      : kernel(kernel), sites(sites),
        builder(kernel.getEntry().getLoc(), kernel.getEntry().getContext()) {}

  OwningOpRef<ModuleOp> run() {
    IRMapping mapping;
    auto module = cast<ModuleOp>(kernel.getModule()->clone(mapping));
    module.walk([](Operation *op) {
      for (Value result : op->getResults())
        result.setType(convertType(result.getType()));
      for (Region &region : op->getRegions())
        for (Block &block : region)
          for (Value argument : block.getArguments())
            argument.setType(convertType(argument.getType()));
    });
    kernel.getModule().walk([&](Operation *source) {
      if (!isa<ModuleOp>(source))
        rewrite(source, mapping.lookup(source));
    });
    addBody(module);
    return module;
  }

private:
  void rewrite(Operation *source, Operation *op);
  void rewriteFunction(FunctionOpInterface function);
  Value construct(Operation *source, ValueRange operands);
  Value load(ktdp::LoadOp source, Value tile);
  void store(ktdp::StoreOp source, Value data, Value tile);
  void access(Operation *source, Value tile, memref::AllocOp buffer);
  void addBody(ModuleOp module);

  Value constant(int64_t value) {
    return arith::ConstantIndexOp::create(builder, value);
  }

  Value addSite(Operation *source) {
    sites.ops.push_back(source);
    return constant(sites.ops.size() - 1);
  }

  /// Calls a hook on a constant, and takes the result's low bits as a `type`.
  Value query(StringRef name, int64_t key, Type type) {
    Value bits = callHook(builder, name, constant(key));
    if (type.isIndex())
      return bits;
    Type integer = builder.getIntegerType(type.getIntOrFloatBitWidth());
    bits = arith::IndexCastOp::create(builder, integer, bits);
    if (type == integer)
      return bits;
    if (type.isInteger())
      return UnrealizedConversionCastOp::create(builder, type, bits)
          .getResult(0);
    return arith::BitcastOp::create(builder, type, bits);
  }

  /// A row-major buffer for a tensor whose dynamic extents `getExtent` gives.
  memref::AllocOp allocate(RankedTensorType type,
                           function_ref<Value(Value)> getExtent) {
    SmallVector<Value> extents;
    for (auto [dim, extent] : llvm::enumerate(type.getShape()))
      if (ShapedType::isDynamic(extent))
        extents.push_back(getExtent(constant(dim)));
    return memref::AllocOp::create(
        builder, MemRefType::get(type.getShape(), type.getElementType()),
        extents);
  }

  const Kernel &kernel;
  Sites &sites;
  ImplicitLocOpBuilder builder;
};

} // namespace

/// `op` is the copy of `source`. Its types no longer suit its accessors.
void Rewriter::rewrite(Operation *source, Operation *op) {
  builder.setInsertionPoint(op);
  builder.setLoc(op->getLoc());
  SmallVector<Value> results;
  if (isa<FunctionOpInterface>(op)) {
    rewriteFunction(cast<FunctionOpInterface>(op));
  } else if (isa<triton::ReturnOp>(op)) {
    func::ReturnOp::create(builder, op->getOperands());
  } else if (auto call = dyn_cast<CallOpInterface>(source)) {
    auto callee = cast<SymbolRefAttr>(call.getCallableForCallee());
    results = func::CallOp::create(builder, mangle(callee.getLeafReference()),
                                   op->getResultTypes(), op->getOperands())
                  .getResults();
  } else if (auto id = dyn_cast<triton::GetProgramIdOp>(source)) {
    results = {
        query(hook::coreId, llvm::to_underlying(id.getAxis()), id.getType())};
  } else if (auto count = dyn_cast<triton::GetNumProgramsOp>(source)) {
    results = {query(hook::coreCount, llvm::to_underlying(count.getAxis()),
                     count.getType())};
  } else if (isa<ktdp::GetComputeTileIdOp>(op)) {
    for (OpResult axis : op->getResults())
      results.push_back(
          query(hook::coreId, axis.getResultNumber(), axis.getType()));
  } else if (isa<ktdp::ConstructMemoryViewOp, ktdp::ConstructAccessTileOp,
                 ktdp::ConstructIndirectAccessTileOp>(op)) {
    results = {construct(source, op->getOperands())};
  } else if (auto loadOp = dyn_cast<ktdp::LoadOp>(source)) {
    results = {load(loadOp, op->getOperand(0))};
  } else if (auto storeOp = dyn_cast<ktdp::StoreOp>(source)) {
    store(storeOp, op->getOperand(0), op->getOperand(1));
  } else if (isa<UnrealizedConversionCastOp>(op)) {
    results = op->getOperands();
  } else {
    return;
  }
  if (!op->use_empty())
    op->replaceAllUsesWith(results);
  op->erase();
}

void Rewriter::rewriteFunction(FunctionOpInterface function) {
  FunctionType type = builder.getFunctionType(
      llvm::map_to_vector(function.getArgumentTypes(), convertType),
      llvm::map_to_vector(function.getResultTypes(), convertType));
  func::FuncOp::create(builder, mangle(function.getName()), type)
      .getBody()
      .takeBody(function.getFunctionBody());
}

Value Rewriter::construct(Operation *source, ValueRange operands) {
  for (Value operand : operands)
    callHook(builder, hook::push, operand);
  return callHook(builder, hook::construct, addSite(source));
}

Value Rewriter::load(ktdp::LoadOp source, Value tile) {
  auto type = cast<RankedTensorType>(source.getType());
  memref::AllocOp buffer = allocate(type, [&](Value dim) {
    return callHook(builder, hook::extent, {tile, dim});
  });
  access(source, tile, buffer);
  return bufferization::ToTensorOp::create(builder, type, buffer,
                                           /*restrict=*/true,
                                           /*writable=*/true);
}

void Rewriter::store(ktdp::StoreOp source, Value data, Value tile) {
  memref::AllocOp buffer =
      allocate(cast<RankedTensorType>(data.getType()), [&](Value dim) -> Value {
        return tensor::DimOp::create(builder, data, dim);
      });
  bufferization::MaterializeInDestinationOp::create(builder, data, buffer)
      .setWritable(true);
  access(source, tile, buffer);
}

void Rewriter::access(Operation *source, Value tile, memref::AllocOp buffer) {
  int64_t staticCount = 1;
  for (int64_t extent : buffer.getType().getShape())
    staticCount *= ShapedType::isDynamic(extent) ? 1 : extent;
  Value count = constant(staticCount);
  for (Value extent : buffer.getDynamicSizes())
    count = arith::MulIOp::create(builder, count, extent);
  Value address =
      memref::ExtractAlignedPointerAsIndexOp::create(builder, buffer);
  callHook(builder, hook::access, {addSite(source), tile, address, count});
}

void Rewriter::addBody(ModuleOp module) {
  builder.setLoc(kernel.getEntry().getLoc());
  builder.setInsertionPointToEnd(module.getBody());
  auto entry =
      module.lookupSymbol<func::FuncOp>(mangle(kernel.getEntry().getName()));
  auto body =
      func::FuncOp::create(builder, bodyName, builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(body.addEntryBlock());
  SmallVector<Value> arguments;
  for (auto [number, type] : llvm::enumerate(entry.getArgumentTypes()))
    arguments.push_back(query(hook::argument, number, type));
  func::CallOp::create(builder, entry, arguments);
  func::ReturnOp::create(builder);
}

FailureOr<OwningOpRef<ModuleOp>>
stickler::run::lowerToLLVM(const Kernel &kernel, Sites &sites) {
  WalkResult checked =
      kernel.getModule().getBody()->walk([](Operation *op) -> WalkResult {
        return succeeded(checkSupported(op)) ? WalkResult::advance()
                                             : WalkResult::interrupt();
      });
  if (checked.wasInterrupted())
    return failure();
  for (StringRef dialect : {"affine", "arith", "bufferization", "cf", "func",
                            "index", "memref", "scf", "tensor"})
    kernel.getModule().getContext()->getOrLoadDialect(dialect);

  OwningOpRef<ModuleOp> module = Rewriter(kernel, sites).run();
  if (failed(runPipeline(*module, "convert-elementwise-to-linalg")))
    return failure();
  guardShapedOps(*module);
  if (failed(runPipeline(*module, toBuffers)))
    return failure();
  guardShapedOps(*module);
  if (failed(runPipeline(*module, toLoops)))
    return failure();
  guardScalarOps(*module, sites);
  if (failed(runPipeline(*module, toLLVM)))
    return failure();
  return module;
}
