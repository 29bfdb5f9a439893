//===- IreeAttrs.h - Encodings, resolvers and targets -----------*- C++ -*-===//

#ifndef STICKLER_DIALECT_IREE_IREEATTRS_H
#define STICKLER_DIALECT_IREE_IREEATTRS_H

#include "EncodingInfo.h"

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TensorEncoding.h"

namespace mlir::iree {

enum class ContractionForm {
  /// linalg.mmt4d or linalg.batch_mmt4d.
  Mmt4d,
  /// A linalg.generic with a loop for each stored dim.
  Generic,
  /// iree_codegen.inner_tiled.
  InnerTiled,
};

/// Keys of a target's dictionary.
inline constexpr StringLiteral kResolverKey = "iree.encoding.resolver";
inline constexpr StringLiteral kGpuTargetKey = "iree_codegen.target_info";
inline constexpr StringLiteral kScalableKey = "enable_scalable_vectorization";

/// `#iree_encoding.layout<layouts>`.
Attribute wrapLayouts(MLIRContext *context, ArrayRef<Attribute> layouts);

} // namespace mlir::iree

#include "CPUDialect.h.inc"
#include "CodegenDialect.h.inc"
#include "EncodingDialect.h.inc"
#include "EncodingInterfaces.h.inc"
#include "GPUDialect.h.inc"
#include "HALDialect.h.inc"
#include "IreeEnums.h.inc"
#include "SpyreDialect.h.inc"
#include "StreamDialect.h.inc"

#define GET_ATTRDEF_CLASSES
#include "EncodingAttrs.h.inc"
#define GET_ATTRDEF_CLASSES
#include "CPUAttrs.h.inc"
#define GET_ATTRDEF_CLASSES
#include "GPUAttrs.h.inc"
#define GET_ATTRDEF_CLASSES
#include "SpyreAttrs.h.inc"
#define GET_ATTRDEF_CLASSES
#include "HALAttrs.h.inc"

namespace mlir::iree {

/// The names of the GPUs in rules/iree/Gpu.td.
SmallVector<StringRef> getKnownGpus();

/// What layouts depend on of such a GPU, or null for any other name.
GPUTargetAttr getKnownGpu(MLIRContext *context, StringRef name);

} // namespace mlir::iree

#endif // STICKLER_DIALECT_IREE_IREEATTRS_H
