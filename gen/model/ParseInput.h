//===- ParseInput.h - Reads an input as a person writes it ------*- C++ -*-===//

#ifndef STICKLER_MODEL_PARSEINPUT_H
#define STICKLER_MODEL_PARSEINPUT_H

#include "model/Input.h"

#include "llvm/Support/Error.h"

namespace stickler {

/// The only error that these functions give.
struct InputError : llvm::ErrorInfo<InputError> {
  InputError(llvm::StringRef span, const llvm::Twine &text)
      : span(span), text(text.str()) {}
  void log(llvm::raw_ostream &os) const override { os << text; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  static inline char ID; // NOLINT(readability-identifier-naming)
  /// The offending part of what was given, or null for the input as a whole.
  llvm::StringRef span;
  std::string text;
};

/// Names and the texts of their values, which point into what was parsed.
using Assignments = std::vector<std::pair<llvm::StringRef, llvm::StringRef>>;

/// Takes `name=value` words and pasted attribute dictionaries.
llvm::Expected<Assignments> parseAssignments(llvm::ArrayRef<std::string> words);
/// The same for words with spaces between them. A value may be in a shell's
/// single quotes.
llvm::Expected<Assignments> parseLine(llvm::StringRef line);

/// How many fields of `schema` are missing, and how many names are no field.
size_t countMismatches(const Assignments &assignments, const Schema &schema);
/// The values that `assignments` give to the fields of `schema`.
llvm::Expected<Input> parseInput(const Assignments &assignments,
                                 const Schema &schema);

/// Takes `1,2`, `[1, 2]`, `array<i64: 1, 2>`, `3 : i64`, `?`, `true`, `None`,
/// `Pad(8, amount=2)` and text.
llvm::Expected<Value> parseValue(llvm::StringRef text, Type type);

/// The parts of `text` between the `separators` that no bracket or quote
/// encloses.
llvm::SmallVector<llvm::StringRef> splitItems(llvm::StringRef text,
                                              llvm::StringRef separators = ",");

} // namespace stickler

#endif // STICKLER_MODEL_PARSEINPUT_H
