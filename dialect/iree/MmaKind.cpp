//===- MmaKind.cpp - The kind of an inner_tiled op, to and from rules -----===//

#include "IreeAttrs.h"
#include "Readers.h"

using namespace mlir;
using namespace mlir::iree;

rules::MmaKind DataTiledMMAAttr::getValue() const {
  return {getIntrinsic(),
          getIntrinsicsM(),
          getSubgroupsM(),
          getIntrinsicsN(),
          getSubgroupsN(),
          getIntrinsicsK(),
          getSubgroupsK(),
          copyOf(getOperandsInterleavingIntrinsicsM()),
          copyOf(getOperandsInterleavingIntrinsicsN()),
          copyOf(getOperandsInterleavingIntrinsicsK())};
}

SmallVector<rules::TileDim>
DataTiledMMAAttr::getTileDims(unsigned operand) const {
  SmallVector<rules::TileDim> dims;
  if (!rules::getTileDims(rules::Operand(operand), getValue(), dims))
    llvm_unreachable("each operand of a verified kind has a tile");
  return dims;
}

DataTiledMMAAttr DataTiledMMAAttr::getLikely(TypeRange elements,
                                             const EncodingInfo &lhs,
                                             const EncodingInfo &rhs) {
  MLIRContext *context = elements.front().getContext();
  auto ignore = [&] { return ignoreError(context); };
  auto inputs = rules::SwizzledInputs::verify(
      llvm::map_to_vector(elements, spell<Type>), lhs, rhs, ignore);
  if (failed(inputs))
    return nullptr;
  std::optional<rules::MmaKind> kind =
      inputs->getLikelyKind().value_or(std::nullopt);
  if (!kind)
    return nullptr;
  auto list = [&](ArrayRef<int64_t> operands) {
    return operands.empty() ? nullptr
                            : DenseI64ArrayAttr::get(context, operands);
  };
  return getChecked(ignore, context, StringAttr::get(context, kind->intrinsic),
                    kind->intrinsicsM, kind->subgroupsM, kind->intrinsicsN,
                    kind->subgroupsN, kind->intrinsicsK, kind->subgroupsK,
                    list(kind->interleavingM), list(kind->interleavingN),
                    list(kind->interleavingK));
}
