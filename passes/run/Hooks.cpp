//===- Hooks.cpp - Hands a kernel's memory ops to the host ----------------===//

#include "Lowering.h"

#include "KtdpOps.h"
#include "Pointers.h"
#include "TritonOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace stickler::run;

static Type convertType(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.clone(convertType(tensor.getElementType()));
  return isHandle(type) || isa<triton::PointerType>(type)
             ? IndexType::get(type.getContext())
             : type;
}

/// Keeps a kernel's functions apart from those of the C library.
static std::string mangle(StringRef name) { return ("kernel." + name).str(); }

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
  void access(Operation *source, Value tile, memref::AllocOp buffer);
  SmallVector<Value> callPointerOp(Operation *source, Operation *op);
  Value readArgument(unsigned number, Type type);
  void writeResult(unsigned number, Value value);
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
                           function_ref<Value(Value)> getExtent = {}) {
    SmallVector<Value> extents;
    for (auto [dim, extent] : llvm::enumerate(type.getShape()))
      if (ShapedType::isDynamic(extent))
        extents.push_back(getExtent(constant(dim)));
    return memref::AllocOp::create(
        builder, MemRefType::get(type.getShape(), type.getElementType()),
        extents);
  }

  /// A row-major copy of a tensor, or of a scalar as a tensor of rank 0.
  memref::AllocOp spill(Value value) {
    if (!isa<TensorType>(value.getType()))
      value = tensor::FromElementsOp::create(
          builder, RankedTensorType::get({}, value.getType()), value);
    memref::AllocOp buffer = allocate(
        cast<RankedTensorType>(value.getType()), [&](Value dim) -> Value {
          return tensor::DimOp::create(builder, value, dim);
        });
    bufferization::MaterializeInDestinationOp::create(builder, value, buffer)
        .setWritable(true);
    return buffer;
  }

  Value getAddress(memref::AllocOp buffer) {
    return memref::ExtractAlignedPointerAsIndexOp::create(builder, buffer);
  }

  Value toTensor(memref::AllocOp buffer) {
    Type type = memref::getTensorTypeFromMemRefType(buffer.getType());
    return bufferization::ToTensorOp::create(builder, type, buffer,
                                             /*restrict=*/true,
                                             /*writable=*/true);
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
  } else if (isa<ktdp::ConstructMemoryViewOp, ktdp::ConstructAccessTilesOp,
                 ktdp::ConstructIndirectAccessTilesOp>(op)) {
    results = {construct(source, op->getOperands())};
  } else if (auto loadOp = dyn_cast<ktdp::LoadOp>(source)) {
    results = {load(loadOp, op->getOperand(0))};
  } else if (isa<ktdp::StoreOp>(op)) {
    access(source, op->getOperand(1), spill(op->getOperand(0)));
  } else if (isPointerOp(op)) {
    results = callPointerOp(source, op);
  } else if (isa<triton::BitcastOp, UnrealizedConversionCastOp>(op)) {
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
  return toTensor(buffer);
}

void Rewriter::access(Operation *source, Value tile, memref::AllocOp buffer) {
  int64_t staticCount = 1;
  for (int64_t extent : buffer.getType().getShape())
    staticCount *= ShapedType::isDynamic(extent) ? 1 : extent;
  Value count = constant(staticCount);
  for (Value extent : buffer.getDynamicSizes())
    count = arith::MulIOp::create(builder, count, extent);
  callHook(builder, hook::access,
           {addSite(source), tile, getAddress(buffer), count});
}

SmallVector<Value> Rewriter::callPointerOp(Operation *source, Operation *op) {
  for (Value operand : op->getOperands())
    callHook(builder, hook::push, getAddress(spill(operand)));
  if (op->getNumResults() == 0) {
    callHook(builder, hook::pointerOp, {addSite(source), constant(0)});
    return {};
  }
  Type type = op->getResult(0).getType();
  auto tensor = dyn_cast<RankedTensorType>(type);
  memref::AllocOp buffer =
      allocate(tensor ? tensor : RankedTensorType::get({}, type));
  callHook(builder, hook::pointerOp, {addSite(source), getAddress(buffer)});
  if (tensor)
    return {toTensor(buffer)};
  return {memref::LoadOp::create(builder, buffer, ValueRange())};
}

Value Rewriter::readArgument(unsigned number, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor)
    return query(hook::argument, number, type);
  memref::AllocOp buffer = allocate(tensor, [&](Value dim) {
    return callHook(builder, hook::argumentExtent, {constant(number), dim});
  });
  callHook(builder, hook::readArgument, {constant(number), getAddress(buffer)});
  return toTensor(buffer);
}

void Rewriter::writeResult(unsigned number, Value value) {
  memref::AllocOp buffer = spill(value);
  for (int64_t dim : llvm::seq(buffer.getType().getRank()))
    callHook(builder, hook::push,
             builder.createOrFold<memref::DimOp>(buffer, dim));
  callHook(builder, hook::writeResult,
           {addSite(kernel.getEntry()), constant(number), getAddress(buffer)});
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
    arguments.push_back(readArgument(number, type));
  auto call = func::CallOp::create(builder, entry, arguments);
  for (auto [number, type] :
       llvm::enumerate(kernel.getEntry().getResultTypes()))
    if (!isHandle(type) && getDType(getElementTypeOrSelf(type)))
      writeResult(number, call.getResult(number));
  func::ReturnOp::create(builder);
}

OwningOpRef<ModuleOp> stickler::run::insertHooks(const Kernel &kernel,
                                                 Sites &sites) {
  return Rewriter(kernel, sites).run();
}
