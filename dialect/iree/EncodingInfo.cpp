//===- EncodingInfo.cpp - Reads and writes encoding_info ------------------===//

#include "EncodingInfo.h"

#include "Integers.h"

using namespace mlir;
using namespace mlir::iree;
using stickler::readInteger;

static constexpr StringLiteral kInfoName = "encoding_info";

InFlightDiagnostic iree::ignoreError(MLIRContext *context) {
  InFlightDiagnostic unseen = emitError(UnknownLoc::get(context));
  unseen.abandon();
  return unseen;
}

/// Calls `readEntry` on each entry of an array. False if anything is amiss.
static bool readArray(Attribute attribute,
                      llvm::function_ref<bool(Attribute)> readEntry) {
  auto array = dyn_cast_if_present<ArrayAttr>(attribute);
  return array && llvm::all_of(array, readEntry);
}

static bool readIntegers(Attribute attribute, SmallVectorImpl<int64_t> &out) {
  return readArray(attribute, [&](Attribute entry) {
    std::optional<int64_t> value = readInteger(entry);
    out.push_back(value.value_or(0));
    return value.has_value();
  });
}

/// A factor is `[kind, size]`, and may have a third entry.
static bool readFactor(Attribute attribute, EncodingInfo &info) {
  auto factor = dyn_cast<ArrayAttr>(attribute);
  if (!factor || factor.size() < 2 || factor.size() > 3)
    return false;
  auto kind = dyn_cast<StringAttr>(factor[0]);
  std::optional<int64_t> size = readInteger(factor[1]);
  if (!kind || !size)
    return false;
  Attribute third = factor.size() == 3 ? factor[2] : nullptr;
  info.kinds.push_back(kind);
  info.expandShape.back().push_back(*size);
  info.distributions.push_back(readInteger(third).value_or(1));
  return !third || isa<IntegerAttr, StringAttr>(third);
}

static bool readSwizzle(Attribute attribute, EncodingInfo &info) {
  auto readGroup = [&](Attribute group) {
    info.expandShape.emplace_back();
    return readArray(
        group, [&](Attribute factor) { return readFactor(factor, info); });
  };
  info.hasSwizzle = true;
  auto swizzle = dyn_cast<DictionaryAttr>(attribute);
  return swizzle && swizzle.size() == 2 &&
         readArray(swizzle.get("expandShape"), readGroup) &&
         readIntegers(swizzle.get("permutation"), info.permutation);
}

static bool readInfo(Attribute attribute, EncodingInfo &info) {
  auto entries = dyn_cast<DictionaryAttr>(attribute);
  if (!entries)
    return false;
  auto readFlag = [&](Attribute entry) {
    auto flag = dyn_cast<BoolAttr>(entry);
    info.scalableTiles.push_back(flag && flag.getValue());
    return flag != nullptr;
  };
  Attribute swizzle = entries.get("swizzle");
  Attribute scalable = entries.get("scalableTiles");
  // A misspelled "swizzle" must not read as a layout without one.
  return entries.size() == 3U + bool(swizzle) + bool(scalable) &&
         readIntegers(entries.get("innerDimsPos"), info.innerDimsPos) &&
         readIntegers(entries.get("innerTileSizes"), info.innerTileSizes) &&
         readIntegers(entries.get("outerDimsPerm"), info.outerDimsPerm) &&
         (!swizzle || readSwizzle(swizzle, info)) &&
         (!scalable || readArray(scalable, readFlag));
}

bool EncodingInfo::isIn(DictionaryAttr configuration) {
  return configuration && configuration.contains(kInfoName);
}

EncodingInfo EncodingInfo::read(DictionaryAttr configuration) {
  EncodingInfo info;
  if (isIn(configuration))
    info.isReadable = readInfo(configuration.get(kInfoName), info);
  return info;
}

static Attribute writeFactor(Builder builder, StringRef kind, int64_t size,
                             int64_t distribution) {
  SmallVector<Attribute> entries = {builder.getStringAttr(kind),
                                    builder.getI16IntegerAttr(size)};
  if (kind == rules::getKindName(rules::FactorKind::CrossThread))
    entries.push_back(builder.getI8IntegerAttr(distribution));
  if (kind == rules::getKindName(rules::FactorKind::Internal))
    entries.push_back(builder.getStringAttr("One"));
  return builder.getArrayAttr(entries);
}

DictionaryAttr EncodingInfo::serialize(MLIRContext *context) const {
  Builder builder(context);
  NamedAttrList entries;
  entries.set("innerDimsPos", builder.getI64ArrayAttr(innerDimsPos));
  entries.set("innerTileSizes", builder.getI64ArrayAttr(innerTileSizes));
  entries.set("outerDimsPerm", builder.getI64ArrayAttr(outerDimsPerm));
  if (!scalableTiles.empty())
    entries.set("scalableTiles", builder.getBoolArrayAttr(scalableTiles));
  if (hasSwizzle) {
    SmallVector<Attribute> groups;
    unsigned k = 0;
    for (ArrayRef<int64_t> sizes : expandShape) {
      SmallVector<Attribute> factors;
      for (int64_t size : sizes) {
        factors.push_back(
            writeFactor(builder, kinds[k], size, distributions[k]));
        ++k;
      }
      groups.push_back(builder.getArrayAttr(factors));
    }
    entries.set("swizzle",
                builder.getDictionaryAttr(
                    {{"expandShape", builder.getArrayAttr(groups)},
                     {"permutation", builder.getI64ArrayAttr(permutation)}}));
  }
  return builder.getDictionaryAttr(
      NamedAttribute(kInfoName, entries.getDictionary(context)));
}

FailureOr<rules::ValidLayout> EncodingInfo::verify(int64_t rank,
                                                   EmitError emitError) const {
  auto layout = rules::ValidLayout::verify(
      isReadable, rank, innerDimsPos, innerTileSizes, outerDimsPerm, hasSwizzle,
      expandShape, kinds, permutation, scalableTiles, emitError);
  if (failed(layout))
    return failure();
  for (auto [k, group] : llvm::enumerate(expandShape))
    if (failed(
            rules::verifySwizzleGroup(k, group, innerTileSizes[k], emitError)))
      return failure();
  return layout;
}
