//===- Fields.cpp - The values that stand for a descriptor ----------------===//

#include "pointer/Fields.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

SmallVector<DescriptorPart> stickler::getParts(TensorDescType type) {
  MLIRContext *context = type.getContext();
  auto pointer = PointerType::get(context, getSignless(type.getElementType()),
                                  GlobalBase::getBaseSpace());
  SmallVector<DescriptorPart> parts;
  for (auto [field, dim, width, suffix] :
       PointerForm::getFieldParts(type.getShape().size()))
    parts.push_back({field, unsigned(dim.value_or(0)),
                     width ? IntegerType::get(context, width) : Type(pointer),
                     (suffix.empty() ? "" : "." + suffix.str()) +
                         (dim ? "." + std::to_string(*dim) : "")});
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
