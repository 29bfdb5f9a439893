//===- Fields.cpp - The values that stand for a descriptor ----------------===//

#include "pointer/Fields.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

SmallVector<DescriptorPart> stickler::getParts(TensorDescType type) {
  MLIRContext *context = type.getContext();
  SmallVector<DescriptorField> fields;
  getDescriptorFields(type.getShape().size(), fields);
  SmallVector<DescriptorPart> parts;
  for (DescriptorField field : fields) {
    DescriptorPart part{field, 0, nullptr, ""};
    if (!parts.empty() && parts.back().field == field)
      part.dim = parts.back().dim + 1;
    if (int64_t bits = *getFieldBits(field))
      part.type = IntegerType::get(context, bits);
    else
      part.type = PointerType::get(context, getSignless(type.getElementType()),
                                   *getBaseSpace());
    if (StringRef name = *getFieldSuffix(field); !name.empty())
      part.suffix = "." + name.str();
    if (*isPerDim(field))
      part.suffix += "." + std::to_string(part.dim);
    parts.push_back(std::move(part));
  }
  return parts;
}

Value Decomposed::get(DescriptorField field, unsigned dim) const {
  for (auto [part, value] : llvm::zip_equal(parts, values))
    if (part.field == field && part.dim == dim)
      return value;
  llvm_unreachable("a descriptor has every field");
}

StringRef stickler::classifyNumber(Type element) {
  if (isa<FloatType>(element))
    return "float";
  if (element.isSignlessInteger())
    return "signless";
  return element.isSignedInteger() ? "signed" : "unsigned";
}
