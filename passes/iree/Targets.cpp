//===- Targets.cpp - Finds encoded types, and their resolver --------------===//

#include "Targets.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ManagedStatic.h"

using namespace mlir;
using namespace mlir::iree;
using namespace stickler;
namespace cl = llvm::cl;

namespace {
/// An index of `getKnownGpus()`.
enum class GpuIndex : unsigned {};

struct TargetFlags {
  cl::opt<GpuIndex> gpu{"iree-gpu-test-target",
                        cl::desc("The GPU of a target that describes none")};
  cl::opt<bool> scalable{
      "iree-llvmcpu-enable-scalable-vectorization",
      cl::desc("Ask for scalable tiles, which is an error with SVE")};

  TargetFlags() {
    for (auto [i, name] : llvm::enumerate(getKnownGpus()))
      gpu.getParser().addLiteralOption(name, GpuIndex(i), "");
  }
};
} // namespace

static llvm::ManagedStatic<TargetFlags> flags;

void stickler::registerTargetFlags() { *flags; }

LayoutResolverAttr stickler::getResolver(func::FuncOp function,
                                         TestResolver fallback) {
  MLIRContext *context = function.getContext();
  ExecutableTargetAttr target;
  for (Operation *op = function; op && !target; op = op->getParentOp())
    target =
        op->getAttrOfType<ExecutableTargetAttr>(HALDialect::kTargetAttrName);
  NamedAttrList config;
  if (target && target.getConfiguration())
    config.assign(target.getConfiguration().getValue());

  auto resolver = cast_if_present<LayoutResolverAttr>(config.get(kResolverKey));
  if (!resolver && fallback == TestResolver::GpuDataTiling)
    resolver = GPUEncodingResolverAttr::get(context, nullptr);
  if (!resolver)
    resolver = IdentityResolverAttr::get(context);

  // A flag gives way to what the target or the resolver itself says.
  NamedAttrList defaults;
  if (flags.isConstructed() && flags->gpu.getNumOccurrences() > 0)
    defaults.set(
        kGpuTargetKey,
        getKnownGpu(
            context,
            getKnownGpus()[llvm::to_underlying(flags->gpu.getValue())]));
  if (flags.isConstructed() && flags->scalable)
    defaults.set(kScalableKey, BoolAttr::get(context, true));
  auto gpu = dyn_cast<GPUEncodingResolverAttr>(resolver);
  if (gpu && gpu.getConfiguration() &&
      gpu.getConfiguration().contains(kGpuTargetKey))
    defaults.erase(kGpuTargetKey);
  for (NamedAttribute entry : defaults)
    if (!config.get(entry.getName()))
      config.push_back(entry);
  return cast<LayoutResolverAttr>(
      resolver.cloneWithSimplifiedConfig(config.getDictionary(context)));
}

SerializableAttr stickler::getEncoding(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return dyn_cast_if_present<SerializableAttr>(tensor ? tensor.getEncoding()
                                                      : nullptr);
}

/// Walks the types that `op` defines or has in its attributes. `walker` sees
/// each type once in its life.
static WalkResult walkOwnTypes(Operation *op, AttrTypeWalker &walker) {
  SmallVector<Type> types(op->getResultTypes());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(types, block.getArgumentTypes());
  for (Type type : types)
    if (walker.walk(type).wasInterrupted())
      return WalkResult::interrupt();
  return walker.walk(op->getAttrDictionary());
}

FailureOr<SmallVector<func::FuncOp>> stickler::getFunctions(Operation *root) {
  AttrTypeWalker walker;
  walker.addWalk([](Type type) {
    return getEncoding(type) ? WalkResult::interrupt() : WalkResult::advance();
  });
  SmallVector<func::FuncOp> functions;
  WalkResult result = root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto function = dyn_cast<func::FuncOp>(op)) {
      function.walk([&](func::FuncOp each) { functions.push_back(each); });
      return WalkResult::skip();
    }
    if (!walkOwnTypes(op, walker).wasInterrupted())
      return WalkResult::advance();
    op->emitOpError("has an encoded tensor type outside a func.func");
    return WalkResult::interrupt();
  });
  if (result.wasInterrupted())
    return failure();
  return functions;
}

LogicalResult stickler::forEachEncodedType(
    Operation *root,
    llvm::function_ref<LogicalResult(RankedTensorType, Operation *)> visit) {
  Operation *current = nullptr;
  AttrTypeWalker walker;
  walker.addWalk([&](RankedTensorType type) {
    return getEncoding(type) && failed(visit(type, current))
               ? WalkResult::interrupt()
               : WalkResult::advance();
  });
  auto walkOp = [&](Operation *op) {
    current = op;
    return walkOwnTypes(op, walker);
  };
  return failure(root->walk<WalkOrder::PreOrder>(walkOp).wasInterrupted());
}

void stickler::replaceTypes(Operation *root,
                            const DenseMap<Type, Type> &replacements) {
  if (replacements.empty())
    return;
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](Type type) -> std::optional<Type> {
    return replacements.lookup_or(type, type);
  });
  // The replacer does not look at the type of a constant.
  replacer.addReplacement(
      [&](DenseElementsAttr constant) -> std::optional<Attribute> {
        auto type = cast<ShapedType>(
            replacements.lookup_or(constant.getType(), constant.getType()));
        // `reshape` takes any elements for numbers.
        if (isa<DenseStringElementsAttr>(constant))
          return DenseElementsAttr::get(type, constant.getRawStringData());
        return constant.reshape(type);
      });
  replacer.recursivelyReplaceElementsIn(root, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}
