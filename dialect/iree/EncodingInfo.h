//===- EncodingInfo.h - A tiled layout, and its serialized form -*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_ENCODINGINFO_H
#define STICKLER_DIALECT_IREE_ENCODINGINFO_H

#include "IreeRules.h"

#include "mlir/IR/Builders.h"

namespace mlir::iree {

using EmitError = llvm::function_ref<InFlightDiagnostic()>;

/// The entry `encoding_info` of a resolver's configuration. It is only data:
/// rules/iree/Layout.td says what is valid and what it means.
struct EncodingInfo : rules::PackArrays, rules::TileSwizzle {
  EncodingInfo(PackArrays pack = {},
               const std::optional<TileSwizzle> &swizzle = {})
      : PackArrays(std::move(pack)),
        TileSwizzle(swizzle.value_or(TileSwizzle())), hasSwizzle(swizzle) {}

  bool hasSwizzle;
  SmallVector<bool> scalableTiles;
  /// False if an entry was missing or had the wrong type.
  bool isReadable = true;

  static bool isIn(DictionaryAttr configuration);
  /// The identity if `configuration` is null or has no `encoding_info`.
  static EncodingInfo read(DictionaryAttr configuration);
  /// A configuration that holds only this.
  DictionaryAttr serialize(MLIRContext *context) const;

  FailureOr<rules::ValidLayout> verify(int64_t rank, EmitError emitError) const;
  bool isIdentity() const {
    return innerDimsPos.empty() && outerDimsPerm.empty();
  }

  /// The bytes of a tensor of `type`, or null after an error at `loc`.
  Value buildStorageSize(OpBuilder &builder, Location loc,
                         RankedTensorType type, ValueRange dynamicDims) const;
};

/// For an `EmitError` whose caller only asks whether rules pass.
InFlightDiagnostic ignoreError(MLIRContext *context);

} // namespace mlir::iree

#endif // STICKLER_DIALECT_IREE_ENCODINGINFO_H
