//===- Npy.h - Arrays and NumPy's file format -------------------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_NPY_H
#define STICKLER_PASSES_RUN_NPY_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace stickler::run {

/// A NumPy dtype, in the host's byte order.
struct DType {
  /// NumPy's letter: `b` for bool, `i`, `u` or `f`.
  char kind = 'f';
  unsigned bytes = 4;

  /// Such as `float16`.
  std::string getName() const;
  bool operator==(const DType &) const = default;
};

/// Elements in C order. A kernel sees them as flat memory.
class Array {
public:
  Array() = default;

  /// An array whose elements are not initialized.
  static llvm::Expected<Array> allocate(DType dtype,
                                        llvm::ArrayRef<int64_t> shape);
  /// Changes to the array do not reach the file.
  static llvm::Expected<Array> read(llvm::StringRef path);
  /// Takes over the contents of a file.
  static llvm::Expected<Array>
  parse(std::unique_ptr<llvm::WritableMemoryBuffer> file);

  llvm::Expected<Array> clone() const;
  /// Prints the contents of a file.
  llvm::Error print(llvm::raw_ostream &os) const;

  DType getDType() const { return dtype; }
  llvm::ArrayRef<int64_t> getShape() const { return shape; }
  int64_t size() const { return count; }
  char *at(int64_t position) const { return data + position * dtype.bytes; }

  /// The bytes of one element, as an unsigned integer.
  uint64_t getBits(int64_t position) const;
  void setBits(int64_t position, uint64_t bits);

private:
  DType dtype;
  llvm::SmallVector<int64_t> shape = {0};
  int64_t count = 0;
  std::unique_ptr<llvm::WritableMemoryBuffer> storage;
  char *data = nullptr;
};

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_NPY_H
