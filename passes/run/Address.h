//===- Address.h - How compiled code holds a place in a buffer --*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_ADDRESS_H
#define STICKLER_PASSES_RUN_ADDRESS_H

#include "llvm/Support/MathExtras.h"

namespace stickler::run {

/// In compiled code, this is the argument's number plus one above a signed
/// offset. A kernel can then do arithmetic on it, and 0 belongs to no buffer.
struct Address {
  static constexpr unsigned offsetBits = 48;

  static Address decode(uint64_t bits) {
    int64_t offset = llvm::SignExtend64<offsetBits>(bits);
    return {static_cast<unsigned>(((bits - offset) >> offsetBits) - 1), offset};
  }

  uint64_t encode() const {
    return ((uint64_t{argument} + 1) << offsetBits) + offset;
  }

  /// An address that would reach into another buffer belongs to none.
  Address advance(int64_t elements) const {
    Address moved = decode(encode() + elements);
    return moved.argument == argument ? moved : decode(0);
  }

  unsigned argument;
  /// In elements.
  int64_t offset;
};

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_ADDRESS_H
