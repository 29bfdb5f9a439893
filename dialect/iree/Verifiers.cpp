//===- Verifiers.cpp - Compiles the generated verifiers -------------------===//
//
// The functions here only read attributes, for the bindings in rules/iree/.
//
//===----------------------------------------------------------------------===//

#include "CodegenOps.h"
#include "EncodingOps.h"
#include "Integers.h"
#include "Readers.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::iree;
using stickler::readInteger;

template <typename Kind> static auto whichAre(ArrayAttr entries) {
  return llvm::map_range(entries.getValue(), llvm::IsaPred<Kind>);
}

template <typename Kind> static bool hasEncoding(RankedTensorType type) {
  return isa_and_present<Kind>(type.getEncoding());
}

/// `size` of each map of each entry. An entry of another form has no maps.
static SmallVector<SmallVector<int64_t>>
measure(ArrayAttr entries, unsigned (AffineMap::*size)() const) {
  SmallVector<SmallVector<int64_t>> sizes;
  if (!entries)
    return sizes;
  for (const Attribute &entry : entries) {
    auto list = dyn_cast<ArrayAttr>(entry);
    ArrayRef<Attribute> chain = list ? list.getValue() : ArrayRef(entry);
    sizes.emplace_back();
    if (llvm::all_of(chain, llvm::IsaPred<AffineMapAttr>))
      for (Attribute map : chain)
        sizes.back().push_back((cast<AffineMapAttr>(map).getValue().*size)());
  }
  return sizes;
}

static ArrayRef<int64_t> iterationSizesOf(RankedTensorType type) {
  auto encoding = dyn_cast_if_present<EncodingAttr>(type.getEncoding());
  return valuesOf(encoding ? encoding.getIterationSizes() : nullptr);
}

static Attribute resolverOf(DictionaryAttr config) {
  return config ? config.get(kResolverKey) : nullptr;
}

static auto elementNamesOf(TypeRange tensors) {
  return llvm::map_to_vector(
      tensors, [](Type type) { return spell(getElementTypeOrSelf(type)); });
}

static auto shapesOf(TypeRange tensors) {
  return llvm::map_to_vector(
      tensors, [](Type type) { return cast<ShapedType>(type).getShape(); });
}

static auto spellingsOf(ArrayAttr entries) {
  return llvm::map_to_vector(entries, spell<Attribute>);
}

static auto outerMapsOf(ArrayAttr maps) {
  struct OuterMap {
    int64_t dims, symbols;
    SmallVector<int64_t> loops;
  };
  return llvm::map_to_vector(
      maps.getAsValueRange<AffineMapAttr>(), [](AffineMap map) {
        return OuterMap{map.getNumDims(), map.getNumSymbols(), loopsOf(map)};
      });
}

#include "IreeAttrVerifier.cpp.inc"
#include "IreeOpVerifier.cpp.inc"
