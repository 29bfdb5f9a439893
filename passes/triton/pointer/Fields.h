//===- Fields.h - The values that stand for a descriptor --------*- C++ -*-===//

#ifndef STICKLER_PASSES_TRITON_POINTER_FIELDS_H
#define STICKLER_PASSES_TRITON_POINTER_FIELDS_H

#include "PassRules.h"
#include "TritonTypes.h"

namespace stickler {

/// One of the values that a descriptor becomes.
struct DescriptorPart {
  mlir::triton::DescriptorField field;
  /// Its dim, or 0 if the field has a single value.
  unsigned dim;
  mlir::Type type;
  /// What it adds to the name of an argument, such as `.shape.0`.
  std::string suffix;
};

/// The parts of a descriptor, in order, as rules/triton/Pointers.td lists them.
llvm::SmallVector<DescriptorPart> getParts(mlir::triton::TensorDescType type);

/// A descriptor in its pointer form.
class Decomposed {
public:
  Decomposed(mlir::triton::TensorDescType type, mlir::ValueRange values)
      : parts(getParts(type)), values(values) {}

  mlir::Value get(mlir::triton::DescriptorField field, unsigned dim = 0) const;

private:
  llvm::SmallVector<DescriptorPart> parts;
  mlir::ValueRange values;
};

/// What sort of number `element` is, in the words of the reductions' table.
llvm::StringRef classifyNumber(mlir::Type element);

} // namespace stickler

#endif // STICKLER_PASSES_TRITON_POINTER_FIELDS_H
