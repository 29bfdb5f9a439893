//===- CpuResolver.cpp - Tiles for x86-64, AArch64 and RISC-V -------------===//

#include "MatmulOperand.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/TargetParser/Triple.h"

using namespace mlir;
using namespace mlir::iree;

#include "CPUDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "CPUAttrs.cpp.inc"

void CPUDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "CPUAttrs.cpp.inc"
      >();
}

static constexpr StringLiteral kTripleKey = "target_triple";
static constexpr StringLiteral kFeaturesKey = "cpu_features";
static constexpr StringLiteral kUkernelsKey = "ukernels";
static constexpr StringLiteral kInnerTiledKey = "enable_inner_tiled";

Attribute CPUEncodingResolverAttr::cloneWithSimplifiedConfig(
    DictionaryAttr config) const {
  return get(getContext(), addEntries(getConfiguration(), config,
                                      {kTripleKey, kFeaturesKey, kUkernelsKey,
                                       kInnerTiledKey, kScalableKey}));
}

static FailureOr<EncodingInfo> chooseLayout(const MatmulOperand &operand,
                                            DictionaryAttr config,
                                            EmitError emitError) {
  StringAttr triple, featureList;
  BoolAttr innerTiled, scalable;
  if (failed(readEntry(config, kTripleKey, "a string", triple, emitError)) ||
      failed(readEntry(config, kFeaturesKey, "a string", featureList,
                       emitError)) ||
      failed(
          readEntry(config, kInnerTiledKey, "a bool", innerTiled, emitError)) ||
      failed(readEntry(config, kScalableKey, "a bool", scalable, emitError)))
    return failure();
  llvm::Triple parsed(triple ? triple.getValue() : "");
  bool isMisspelled = parsed.getArch() == llvm::Triple::UnknownArch &&
                      !parsed.getArchName().empty();
  StringRef arch = isMisspelled
                       ? parsed.getArchName()
                       : llvm::Triple::getArchTypeName(parsed.getArch());
  SmallVector<StringRef> features;
  if (featureList)
    featureList.getValue().split(features, ',');

  auto matmul = rules::CpuMatmul::verify(
      arch, features, operand.getTypes(), operand.hasFloatInputs, operand.m,
      operand.n, innerTiled && innerTiled.getValue(),
      scalable && scalable.getValue(), emitError);
  if (failed(matmul))
    return failure();
  auto ukernels = config ? config.getAs<StringAttr>(kUkernelsKey) : nullptr;
  SmallVector<int64_t> tile =
      matmul->getCpuTileFor(ukernels ? ukernels.getValue() : "");
  if (tile.empty() || operand.roles.empty())
    return EncodingInfo();
  return operand.tile(tile, matmul->getCpuOrder(operand.getOperandIndex()), {},
                      emitError);
}

Attribute CPUEncodingResolverAttr::getLayout(RankedTensorType type,
                                             EmitError emitError) const {
  return resolveWith(*this, type, chooseLayout, emitError);
}

ContractionForm CPUEncodingResolverAttr::getContractionForm() const {
  return ContractionForm::Mmt4d;
}

LogicalResult
CPUEncodingResolverAttr::verifyEncoding(ArrayRef<int64_t> shape, Type,
                                        EmitError emitError) const {
  return getEncodingInfo().verify(shape.size(), emitError);
}
