//===- Arguments.h - The values that a kernel is called with ----*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_ARGUMENTS_H
#define STICKLER_PASSES_RUN_ARGUMENTS_H

#include "Kernel.h"
#include "Npy.h"

#include <map>

namespace stickler::run {

struct Argument {
  enum class Kind {
    Scalar,
    /// A value that was read from a file. The kernel gets a copy.
    Tensor,
    /// A buffer that was read from a file.
    File,
    /// A buffer whose size and values the comparison chooses.
    Generated,
  };

  bool isBuffer() const {
    return kind == Kind::File || kind == Kind::Generated;
  }

  Kind kind = Kind::Scalar;
  /// The bits of a scalar.
  uint64_t bits = 0;
  Array array;
};

using Arguments = std::vector<Argument>;

/// The tensors and numbers that a kernel returns, by their position.
using Results = std::map<unsigned, Array>;

/// Reads one word for each argument of the entry. With `mayGenerate`, a buffer
/// can be `_`, and the words can be those of the scalars alone.
mlir::FailureOr<Arguments> parseArguments(const Kernel &kernel,
                                          llvm::ArrayRef<std::string> words,
                                          bool mayGenerate);

/// The dtype that holds elements of `type`, if one does.
std::optional<DType> getDType(mlir::Type type);

/// Reports a buffer whose dtype does not hold elements of `type`.
mlir::LogicalResult checkDType(mlir::Location loc, unsigned number, DType dtype,
                               mlir::Type type);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_ARGUMENTS_H
