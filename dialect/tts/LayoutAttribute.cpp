//===- LayoutAttribute.cpp - Reads the layout on a memory view ------------===//

#include "KtdpOps.h"
#include "LayoutRules.h"
#include "TTSOps.h"

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::tts;

LogicalResult tts::readTensorLayoutArrays(
    Attribute value, ArrayRef<int64_t> &physSrc, ArrayRef<int64_t> &physOp,
    ArrayRef<int64_t> &physArg,
    llvm::function_ref<InFlightDiagnostic()> emitError) {
  auto fail = [&] {
    return emitError() << TTSDialect::kTensorLayoutAttrName << ": ";
  };
  auto entries = dyn_cast_if_present<DictionaryAttr>(value);
  if (!entries)
    return fail() << "must be a dictionary of phys_src, phys_op and phys_arg";

  const std::pair<StringRef, ArrayRef<int64_t> &> arrays[] = {
      {TTSDialect::kPhysSrcName, physSrc},
      {TTSDialect::kPhysOpName, physOp},
      {TTSDialect::kPhysArgName, physArg}};
  for (const auto &[key, array] : arrays) {
    Attribute entry = entries.get(key);
    if (!entry)
      return fail() << "missing '" << key << "' entry";
    auto dense = dyn_cast<DenseI64ArrayAttr>(entry);
    if (!dense)
      return fail() << "'" << key << "' must be a dense i64 array";
    array = dense.asArrayRef();
  }
  if (entries.size() != std::size(arrays))
    return fail() << "expected exactly the entries phys_src, phys_op and "
                     "phys_arg, got "
                  << entries.size() << " entries";
  return success();
}

LogicalResult TTSDialect::verifyOperationAttribute(Operation *op,
                                                   NamedAttribute attribute) {
  auto emitError = [&] { return op->emitError(); };
  if (llvm::is_contained(kHintNames, attribute.getName().getValue()))
    return success();
  if (attribute.getName() != kTensorLayoutAttrName)
    return emitError() << "attribute '" << attribute.getName().getValue()
                       << "' is not one the tts dialect defines";
  if (!isa<ktdp::ConstructMemoryViewOp>(op))
    return emitError() << "'" << kTensorLayoutAttrName
                       << "' is only meaningful on a "
                          "ktdp.construct_memory_view, which this op is not";

  ArrayRef<int64_t> physSrc, physOp, physArg;
  if (failed(readTensorLayoutArrays(attribute.getValue(), physSrc, physOp,
                                    physArg, emitError)))
    return failure();
  // This hook runs before the view is verified, so its result may be anything.
  auto type = op->getNumResults() == 1
                  ? dyn_cast<MemRefType>(op->getResult(0).getType())
                  : nullptr;
  if (!type)
    return success();
  return verifyTensorLayoutArrays(physSrc, physOp, physArg, type.getRank(),
                                  emitError);
}

// A layout on an argument or a result would be ignored, so it is refused as it
// is on the function itself.

LogicalResult TTSDialect::verifyRegionArgAttribute(Operation *op,
                                                   unsigned /*regionIndex*/,
                                                   unsigned /*argIndex*/,
                                                   NamedAttribute attribute) {
  return verifyOperationAttribute(op, attribute);
}

LogicalResult
TTSDialect::verifyRegionResultAttribute(Operation *op, unsigned /*regionIndex*/,
                                        unsigned /*resultIndex*/,
                                        NamedAttribute attribute) {
  return verifyOperationAttribute(op, attribute);
}
