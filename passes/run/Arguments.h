//===- Arguments.h - The values that a kernel is called with ----*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_ARGUMENTS_H
#define STICKLER_PASSES_RUN_ARGUMENTS_H

#include "Kernel.h"
#include "Npy.h"

namespace stickler::run {

struct Argument {
  enum class Kind {
    Scalar,
    /// A buffer that was read from a file.
    File,
    /// A buffer whose size and values the comparison chooses.
    Generated,
  };

  bool isBuffer() const { return kind != Kind::Scalar; }

  Kind kind = Kind::Scalar;
  /// The bits of a scalar.
  uint64_t bits = 0;
  Array array;
};

using Arguments = std::vector<Argument>;

/// Reads one word for each argument of the entry. With `mayGenerate`, a buffer
/// can be `_`, and the words can be those of the scalars alone.
mlir::FailureOr<Arguments> parseArguments(const Kernel &kernel,
                                          llvm::ArrayRef<std::string> words,
                                          bool mayGenerate);

/// Writes argument `number` to `folder` as `arg<number><suffix>.npy`.
mlir::LogicalResult writeBuffer(mlir::MLIRContext *context, const Array &array,
                                llvm::StringRef folder, unsigned number,
                                llvm::StringRef suffix = "");

/// The dtype that holds elements of `type`, if one does.
std::optional<DType> getDType(mlir::Type type);

/// Reports a buffer whose dtype does not hold elements of `type`.
mlir::LogicalResult checkDType(mlir::Location loc, unsigned number, DType dtype,
                               mlir::Type type);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_ARGUMENTS_H
