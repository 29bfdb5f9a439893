//===- ResolveEncodings.cpp - Records layouts in types --------------------===//

#include "Targets.h"

namespace stickler {
#define GEN_PASS_DEF_RESOLVEENCODINGS
#include "IreePasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace stickler;

static LogicalResult resolve(func::FuncOp function,
                             iree::LayoutResolverAttr resolver) {
  DenseMap<Type, Type> resolved;
  auto resolveType = [&](RankedTensorType type, Operation *op) {
    iree::SerializableAttr encoding = getEncoding(type);
    if (encoding.isSerialized())
      return success();
    Attribute layout =
        resolver.getLayout(type, [&] { return emitError(op->getLoc()); });
    if (!layout)
      return failure();
    resolved[type] = type.cloneWithEncoding(encoding.cloneWithLayouts(layout));
    return success();
  };
  if (failed(forEachEncodedType(function, resolveType)))
    return failure();
  replaceTypes(function, resolved);
  return success();
}

namespace {
struct ResolveEncodingsPass
    : stickler::impl::ResolveEncodingsBase<ResolveEncodingsPass> {
  using Base::Base;

  void runOnOperation() override {
    auto functions = getFunctions(getOperation());
    if (failed(functions))
      return signalPassFailure();
    for (func::FuncOp function : *functions)
      if (failed(resolve(function, getResolver(function, testResolver))))
        signalPassFailure();
  }
};
} // namespace
