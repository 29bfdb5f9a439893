//===- Code.h - C++ text that knows where it may break ----------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_CODE_H
#define STICKLER_EMIT_CPP_CODE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

#include <memory>
#include <string>
#include <vector>

namespace stickler::cpp {

inline constexpr unsigned kColumnLimit = 80;

/// Part of one statement. It stays on a line if it fits, and otherwise breaks
/// as LLVM's style does. Immutable and cheap to copy.
class Code {
public:
  /// Text that never breaks.
  Code(const llvm::Twine &text);
  Code(const char *text) : Code(llvm::Twine(text)) {}
  Code(const std::string &text) : Code(llvm::Twine(text)) {}

  /// A string literal with the value `value`, which may be any UTF-8.
  static Code string(llvm::StringRef value);
  static Code sequence(std::vector<Code> parts);
  /// Operands that break after `separator` and line up with the first. A chain
  /// among them with the same separator is spliced in.
  static Code chain(llvm::StringRef separator, llvm::ArrayRef<Code> operands);
  /// `opening` and `closing` enclose items separated by commas.
  static Code list(const llvm::Twine &opening, std::vector<Code> items,
                   llvm::StringRef closing = ")");
  /// `header { return result; }`.
  static Code lambda(const llvm::Twine &header, Code result);
  static Code conditional(Code condition, Code ifTrue, Code ifFalse);
  /// `left value`, which prefers to break between the two, as after an `=`.
  static Code assignment(const llvm::Twine &left, Code value);
  /// `head << operand << operand ...`.
  static Code stream(Code head, std::vector<Code> operands);

  /// The code on one line.
  llvm::StringRef flat() const;

  /// Lays the code out from column `indent`, with room for `reserve` more
  /// columns on its last line. The first line is not indented.
  std::string layOut(unsigned indent, unsigned reserve) const;

private:
  struct Node;
  friend class Layout;

  explicit Code(Node node);

  std::shared_ptr<const Node> node;
};

/// Wraps `text`, which may be any UTF-8, into `//` lines of `width` columns.
std::vector<std::string> commentLines(llvm::StringRef text, unsigned width);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_CODE_H
