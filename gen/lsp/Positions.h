//===- Positions.h - Places as the protocol counts them ---------*- C++ -*-===//
//
// The protocol counts columns in units of UTF-16, and LLVM in bytes.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LSP_POSITIONS_H
#define STICKLER_LSP_POSITIONS_H

#include "llvm/Support/LSP/Protocol.h"

namespace stickler::lsp {

using llvm::lsp::Position;
using llvm::lsp::Range;

/// The byte of `text` at `position`, or at the end of its line or of the text.
size_t offsetOf(llvm::StringRef text, Position position);

/// The name in `text` that has or ends at `offset`. It may be empty.
llvm::StringRef nameAt(llvm::StringRef text, size_t offset);

std::string toUri(llvm::StringRef path);

struct Place {
  std::string path;
  Range range;

  /// The part of its first line that a diagnostic marks, or else its word.
  static Place of(const llvm::SMDiagnostic &diagnostic);
  static Place of(const llvm::SourceMgr &sources, llvm::SMRange range);

  llvm::json::Value toLocation() const;
  bool operator==(const Place &) const = default;
  bool operator<(const Place &other) const {
    return std::tie(path, range) < std::tie(other.path, other.range);
  }
};

} // namespace stickler::lsp

#endif // STICKLER_LSP_POSITIONS_H
