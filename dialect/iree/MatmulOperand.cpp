//===- MatmulOperand.cpp - What the tiling resolvers share ----------------===//

#include "MatmulOperand.h"

#include "Integers.h"
#include "LayoutRules.h"
#include "Readers.h"

using namespace mlir;
using namespace mlir::iree;

LogicalResult iree::reportFault(EmitError emitError) {
  return emitError() << "cannot compute a layout: a formula of the rules has "
                        "no value for these sizes";
}

DictionaryAttr iree::addEntries(DictionaryAttr own, DictionaryAttr config,
                                ArrayRef<StringRef> keys) {
  if (!config)
    return own;
  NamedAttrList entries(own ? own.getValue() : ArrayRef<NamedAttribute>());
  for (StringRef key : keys)
    if (Attribute entry = config.get(key))
      entries.set(key, entry);
  return entries.empty() ? own : entries.getDictionary(config.getContext());
}

/// The maps of an entry of `user_indexing_maps`.
static SmallVector<AffineMap> getChain(Attribute entry) {
  if (auto map = dyn_cast<AffineMapAttr>(entry))
    return {map.getValue()};
  return llvm::to_vector(
      cast<ArrayAttr>(entry).getAsValueRange<AffineMapAttr>());
}

/// The loop that each result of a chain of maps is, or -1.
static SmallVector<int64_t> findLoops(ArrayRef<AffineMap> chain) {
  AffineMap map = chain.front();
  for (AffineMap next : chain.drop_front())
    map = next.compose(map);
  return loopsOf(map);
}

FailureOr<MatmulOperand> MatmulOperand::read(RankedTensorType type,
                                             EmitError emitError) {
  auto encoding = cast<EncodingAttr>(type.getEncoding());
  int64_t index = *stickler::readInteger(encoding.getOperandIndex());
  auto types =
      llvm::to_vector(encoding.getElementTypes().getAsValueRange<TypeAttr>());

  SmallVector<SmallVector<int64_t>> opLoops;
  SmallVector<int64_t> loops;
  if (ArrayAttr maps = encoding.getUserIndexingMaps()) {
    for (Attribute entry : maps)
      opLoops.push_back(findLoops(getChain(entry).front()));
    loops = findLoops(getChain(maps[index]));
  }
  ArrayRef<int64_t> sizes;
  if (encoding.getIterationSizes())
    sizes = encoding.getIterationSizes();
  auto verified = verify(stringifyEnum(encoding.getOpType()), index,
                         llvm::map_to_vector(types, spell<Type>),
                         type.getRank(), opLoops, loops, sizes, emitError);
  if (failed(verified))
    return failure();

  MatmulOperand operand{std::move(*verified)};
  operand.hasFloatInputs =
      llvm::all_of(llvm::drop_end(types), llvm::IsaPred<FloatType>);
  operand.storedBits = stickler::getStorageBits(type.getElementType());
  if (Type original = encoding.getOriginalElementType())
    operand.originalBits = stickler::getStorageBits(original);
  if (type.getRank() == 0 || opLoops.empty())
    return operand;

  auto m = operand.getProblemSize(rules::Role::M, ShapedType::kDynamic);
  auto n = operand.getProblemSize(rules::Role::N, ShapedType::kDynamic);

  if (!m || !n)
    return reportFault(emitError);
  operand.m = *m;
  operand.n = *n;
  operand.roles = operand.getRoles();
  return operand;
}

FailureOr<EncodingInfo> MatmulOperand::tile(ArrayRef<int64_t> mnk,
                                            ArrayRef<int64_t> order,
                                            const rules::TileSwizzle &swizzle,
                                            EmitError emitError) const {
  std::optional<rules::PackArrays> pack = getPackArrays(roles, order, mnk);
  if (!pack)
    return reportFault(emitError);
  EncodingInfo info(*pack, swizzle.kinds.empty() ? std::nullopt
                                                 : std::optional(swizzle));
  if (!originalBits || info.innerTileSizes.empty())
    return info;

  SmallVector<int64_t *> lasts = {&info.innerTileSizes.back()};
  if (info.hasSwizzle)
    lasts.push_back(&info.expandShape.back().back());
  for (int64_t *last : lasts) {
    auto bitcast = rules::WholeBitcast::verify(*last, *originalBits, storedBits,
                                               emitError);
    if (failed(bitcast))
      return failure();
    *last = bitcast->getStoredLast();
  }
  return info;
}
