//===- SpyreResolver.cpp - Sticks for the operands of a matmul ------------===//

#include "IreeRules.h"
#include "LayoutRules.h"
#include "MatmulOperand.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::iree;
namespace tts = mlir::triton::tts;

#include "SpyreDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "SpyreAttrs.cpp.inc"

void SpyreDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "SpyreAttrs.cpp.inc"
      >();
}

/// The stick width follows the element type, so nothing of a target matters.
Attribute
SpyreEncodingResolverAttr::cloneWithSimplifiedConfig(DictionaryAttr) const {
  return *this;
}

static FailureOr<EncodingInfo> chooseLayout(const MatmulOperand &operand,
                                            DictionaryAttr,
                                            EmitError emitError) {
  if (operand.rank == 0)
    return EncodingInfo();
  if (failed(tts::verifyStickable(operand.storedBits, emitError)))
    return failure();

  // The device needs sticks even where the roles are unknown.
  auto dims = llvm::to_vector(llvm::seq(operand.rank));
  SmallVector<int64_t> order;
  if (!operand.roles.empty() &&
      !(rules::getStickOrder(order) &&
        rules::getDimsInOrder(operand.roles, order, dims)))
    return reportFault(emitError);

  EncodingInfo info;
  if (!tts::pickStickDims(dims, info.innerDimsPos) ||
      !tts::pickStickWidths(operand.storedBits, info.innerTileSizes) ||
      !tts::pickOuterOrder(dims, info.outerDimsPerm))
    return reportFault(emitError);
  return info;
}

Attribute SpyreEncodingResolverAttr::getLayout(RankedTensorType type,
                                               EmitError emitError) const {
  return resolveWith(*this, type, chooseLayout, emitError);
}

ContractionForm SpyreEncodingResolverAttr::getContractionForm() const {
  return ContractionForm::Generic;
}

/// A stored layout must also pass the rules of the device.
LogicalResult
SpyreEncodingResolverAttr::verifyEncoding(ArrayRef<int64_t> shape, Type element,
                                          EmitError emitError) const {
  EncodingInfo info = getEncodingInfo();
  if (failed(info.verify(shape.size(), emitError)))
    return failure();
  if (!isSerialized() || shape.empty())
    return success();
  if (failed(tts::verifyStoredSticks(info.hasSwizzle, emitError)))
    return failure();

  SmallVector<int64_t> order = info.outerDimsPerm, src, op, arg;
  if (order.empty())
    llvm::append_range(order, llvm::seq<int64_t>(shape.size()));
  if (!tts::getPackedSrc(order, info.innerDimsPos, src) ||
      !tts::getPackedOp(order, info.innerDimsPos, op) ||
      !tts::getPackedArg(order, info.innerDimsPos, info.innerTileSizes, arg))
    return reportFault(emitError);
  int64_t bits = getStorageBits(element);
  return failure(
      failed(rules::verifyMaterializable(info.innerTileSizes,
                                         info.scalableTiles, emitError)) ||
      failed(tts::verifyStickable(bits, emitError)) ||
      failed(
          tts::verifyPhysicalizable(src, op, arg, shape.size(), emitError)) ||
      failed(tts::verifyFootprint(src, op, arg, shape, bits, emitError)) ||
      failed(tts::verifyDeviceLayout(src, op, arg, shape, bits, emitError)));
}
