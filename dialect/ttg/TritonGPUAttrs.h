//===- TritonGPUAttrs.h - The ttg dialect and its layouts -------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTG_TRITONGPUATTRS_H
#define STICKLER_DIALECT_TTG_TRITONGPUATTRS_H

#include "LinearLayout.h"
#include "TritonTypes.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace mlir::triton::gpu {
using EmitError = function_ref<InFlightDiagnostic()>;
} // namespace mlir::triton::gpu

#include "TritonGPUDialect.h.inc"
#include "TritonGPUInterfaces.h.inc"

#define GET_ATTRDEF_CLASSES
#include "TritonGPUAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "TritonGPUTypes.h.inc"

namespace mlir::triton::gpu {

/// The bases that attributes keep in these lists, one list after the other.
Bases readBases(ArrayRef<ArrayAttr> lists);

/// The list in which an attribute keeps `bases`.
ArrayAttr writeBases(MLIRContext *context, ArrayRef<Basis> bases);

/// The length of the first basis in these lists, or 0 if there is none.
int64_t getBasisLength(ArrayRef<ArrayAttr> lists);

/// The rank of a layout, or 0 for anything else.
int64_t getLayoutRank(Attribute layout);

/// The name of an attribute, such as `ttg.blocked`. Null has an empty one.
StringRef getLayoutKind(Attribute layout);

/// The same for its whole text, which lives as long as the context.
StringRef getLayoutText(Attribute layout);

/// The version of an nvidia_mma or amd_wmma layout, or 0 for anything else.
int64_t getMmaVersion(Attribute layout);

/// The only shape that a shared layout fits, or an empty one if it fits any.
SmallVector<int64_t> getLayoutShape(Attribute layout);

/// What the rules of views know of a type that an op may have.
struct BufferFields {
  explicit BufferFields(MemDescType type);

  ArrayRef<int64_t> shape, allocShape, intervals, paddings;
  Type element;
  bool isMutable;
  StringRef layout;
  int64_t layoutRank;
  LinearLayout bits;
};

/// The fields that the rules about buffers have of a shared layout. Of any
/// other attribute they are those of a layout of rank 0.
struct BufferLayout {
  explicit BufferLayout(Attribute layout);

  /// Calls a generated function that takes the fields of a buffer, then `rest`.
  template <typename Function, typename... Rest>
  auto apply(Function function, ArrayRef<int64_t> allocShape,
             Rest &&...rest) const {
    return function(allocShape, splits, transposed, swizzleBytes, elementBits,
                    fp4Padded, std::forward<Rest>(rest)...);
  }

  /// The view of a buffer that is known to pass its rules.
  template <typename View> View view(ArrayRef<int64_t> allocShape) const {
    auto never = []() -> InFlightDiagnostic {
      llvm::report_fatal_error("the buffer has not been verified");
    };
    return *apply(View::verify, allocShape, never);
  }

  SmallVector<int64_t> splits;
  bool transposed = false;
  int64_t swizzleBytes = 0;
  int64_t elementBits = 8;
  bool fp4Padded = false;
};

} // namespace mlir::triton::gpu

#endif // STICKLER_DIALECT_TTG_TRITONGPUATTRS_H
