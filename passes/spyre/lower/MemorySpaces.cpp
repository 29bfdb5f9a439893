//===- MemorySpaces.cpp - Spells memory spaces for older forks ------------===//

#include "KtdpOps.h"
#include "Passes.h"

namespace stickler {
#define GEN_PASS_DEF_USEOLDERMEMORYSPACE
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::ktdp;

namespace {
struct UseOlderMemorySpacePass
    : stickler::impl::UseOlderMemorySpaceBase<UseOlderMemorySpacePass> {
  void runOnOperation() override {
    AttrTypeReplacer replacer;
    replacer.addReplacement([](MemorySpaceAttr space) -> Attribute {
      return SpyreMemorySpaceAttr::get(space.getContext(),
                                       space.getKind() == MemoryKind::Global
                                           ? SpyreMemoryKind::HBM
                                           : SpyreMemoryKind::LX,
                                       space.getCore());
    });
    replacer.recursivelyReplaceElementsIn(getOperation(), /*replaceAttrs=*/true,
                                          /*replaceLocs=*/false,
                                          /*replaceTypes=*/true);
  }
};
} // namespace
