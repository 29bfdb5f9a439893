//===- SpyreResolver.cpp - Sticks for the operands of a matmul ------------===//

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
  if (operand.getRank() == 0)
    return EncodingInfo();
  auto choice = tts::StickChoice::verify(operand.storedBits, emitError);
  if (failed(choice))
    return failure();

  // The device needs sticks even where the roles are unknown.
  SmallVector<int64_t> dims =
      operand.roles.empty()
          ? llvm::to_vector(llvm::seq(operand.getRank()))
          : MatmulOperand::getDimsInOrder(operand.roles,
                                          MatmulOperand::getStickOrder());
  return EncodingInfo({tts::StickChoice::pickOuterOrder(dims),
                       tts::StickChoice::pickStickDims(dims),
                       choice->pickStickWidths()});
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

  SmallVector<int64_t> order = info.outerDimsPerm;
  if (order.empty())
    llvm::append_range(order, llvm::seq<int64_t>(shape.size()));
  auto src = tts::StickChoice::getPackedSrc(order, info.innerDimsPos);
  auto op = tts::StickChoice::getPackedOp(order, info.innerDimsPos);
  auto arg = tts::StickChoice::getPackedArg(order, info.innerDimsPos,
                                            info.innerTileSizes);
  int64_t bits = stickler::getStorageBits(element);
  return failure(
      failed(rules::verifyMaterializable(info.innerTileSizes,
                                         info.scalableTiles, emitError)) ||
      failed(tts::verifyStickable(bits, emitError)) ||
      failed(
          tts::verifyPhysicalizable(src, op, arg, shape.size(), emitError)) ||
      failed(tts::verifyFootprint(src, op, arg, shape, bits, emitError)) ||
      failed(tts::verifyDeviceLayout(src, op, arg, shape, bits, emitError)));
}
