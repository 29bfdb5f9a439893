//===- Text.h - Python text that knows where it may break -------*- C++ -*-===//

#ifndef STICKLER_EMIT_PYTHON_TEXT_H
#define STICKLER_EMIT_PYTHON_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

#include <string>
#include <vector>

namespace stickler::python {

inline constexpr unsigned kColumnLimit = 79;

/// Part of one statement. It stays on a line if it fits. Otherwise the contents
/// of its brackets go on lines of their own.
class Text {
public:
  Text(const llvm::Twine &text) : line(text.str()) {}
  Text(const char *text) : line(text) {}
  Text(std::string text) : line(std::move(text)) {}

  static Text sequence(std::vector<Text> parts);
  /// Items with `separator` and a space, or a line break, between them.
  static Text items(std::vector<Text> parts, llvm::StringRef separator = ",");
  static Text bracket(const llvm::Twine &opening, Text contents,
                      llvm::StringRef closing = ")");
  /// A string literal with the value `value`, which may be any UTF-8.
  static Text string(llvm::StringRef value);
  /// The same from `atoms`, which are escaped already. With `isFormat`, it is
  /// an f-string, and its placeholders are among them.
  static Text string(std::vector<std::string> atoms, bool isFormat);

  const std::string &flat() const { return line; }

  /// Prints `head`, this and `tail` as one statement, in parentheses if only
  /// they let it break.
  void print(llvm::StringRef head, llvm::StringRef tail, unsigned indent,
             llvm::raw_ostream &os) const;

private:
  enum class Kind : uint8_t { Plain, Sequence, Items, Bracket, String };

  bool breaksOutsideBrackets() const;
  /// The columns up to the first place where this could break.
  size_t leadWidth() const;
  void layOut(std::string &out, unsigned indent, size_t reserve) const;
  void layOutString(std::string &out, unsigned indent, size_t reserve) const;

  Kind kind = Kind::Plain;
  std::string line;
  std::vector<Text> parts;
  /// The brackets, or in `closing` the separator.
  std::string opening, closing;
};

/// Splits `value` after its spaces, and escapes it for a literal.
void appendAtoms(llvm::StringRef value, bool isFormat,
                 std::vector<std::string> &atoms);

void printComment(const llvm::Twine &text, unsigned indent,
                  llvm::raw_ostream &os);
void printDocstring(const llvm::Twine &text, unsigned indent,
                    llvm::raw_ostream &os);

} // namespace stickler::python

#endif // STICKLER_EMIT_PYTHON_TEXT_H
