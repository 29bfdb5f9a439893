//===- MatmulOperand.h - What the tiling resolvers share --------*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_MATMULOPERAND_H
#define STICKLER_DIALECT_IREE_MATMULOPERAND_H

#include "IreeAttrs.h"

namespace mlir::iree {

/// An encoded tensor, in the terms of rules/iree/Matmul.td.
struct MatmulOperand : rules::ResolvableOperand {
  bool hasFloatInputs = false;
  /// The role of each dim, or nothing if the tensor cannot be tiled.
  SmallVector<int64_t> roles = {};
  int64_t m = ShapedType::kDynamic, n = ShapedType::kDynamic;
  int64_t storedBits = 0;
  std::optional<int64_t> originalBits = {};

  /// `type` has an `#iree_encoding.encoding`.
  static FailureOr<MatmulOperand> read(RankedTensorType type,
                                       EmitError emitError);

  /// Its layout for the tile `mnk`, with the roles stored in `order`.
  FailureOr<EncodingInfo> tile(ArrayRef<int64_t> mnk, ArrayRef<int64_t> order,
                               const rules::TileSwizzle &swizzle,
                               EmitError emitError) const;
};

/// Reports that an exported function had no value.
LogicalResult reportFault(EmitError emitError);

/// `own`, with the entries of `config` that have these keys.
DictionaryAttr addEntries(DictionaryAttr own, DictionaryAttr config,
                          ArrayRef<StringRef> keys);

/// Reads an optional entry, and fails if it is not `what` it should be.
template <typename Kind>
LogicalResult readEntry(DictionaryAttr config, StringRef key, StringRef what,
                        Kind &out, EmitError emitError) {
  Attribute entry = config ? config.get(key) : nullptr;
  out = dyn_cast_if_present<Kind>(entry);
  if (entry && !out)
    return emitError() << "the target's " << key << " must be " << what
                       << ", got " << entry;
  return success();
}

/// `getLayout` of a resolver whose own part is `choose`.
template <typename Resolver>
Attribute resolveWith(Resolver resolver, RankedTensorType type,
                      FailureOr<EncodingInfo> (*choose)(const MatmulOperand &,
                                                        DictionaryAttr,
                                                        EmitError),
                      EmitError emitError) {
  // A scalar is never tiled, even by a target that stores a layout.
  FailureOr<EncodingInfo> info =
      type.getRank() > 0 ? resolver.getEncodingInfo() : EncodingInfo();
  if (!resolver.isSerialized() &&
      isa_and_present<EncodingAttr>(type.getEncoding())) {
    FailureOr<MatmulOperand> operand = MatmulOperand::read(type, emitError);
    if (failed(operand))
      return nullptr;
    info = choose(*operand, resolver.getConfiguration(), emitError);
  }
  // Serializing would hide a fault of form, or narrow a factor.
  if (failed(info) || failed(info->verify(type.getRank(), emitError)))
    return nullptr;
  auto layout =
      Resolver::get(type.getContext(), info->serialize(type.getContext()));
  if (failed(layout.verifyEncoding(type.getShape(), type.getElementType(),
                                   emitError)))
    return nullptr;
  return layout;
}

} // namespace mlir::iree

#endif // STICKLER_DIALECT_IREE_MATMULOPERAND_H
