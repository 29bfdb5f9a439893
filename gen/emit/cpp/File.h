//===- File.h - What surrounds the code in a generated file -----*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_FILE_H
#define STICKLER_EMIT_CPP_FILE_H

#include "emit/cpp/Block.h"
#include "emit/cpp/Signatures.h"

namespace stickler::cpp {

/// Prints where the file came from, and `usage`: how it is included.
void printPreamble(const Model &model, llvm::StringRef usage,
                   llvm::raw_ostream &os);

/// Prints the `usual` ones, and those for IR types if `checkers` take any.
void printIncludes(llvm::StringRef usual,
                   llvm::ArrayRef<const Checker *> checkers,
                   llvm::raw_ostream &os);

/// Code in namespaces. Neighbours in the same one share its braces.
class Sections {
public:
  /// The block to add to. `cppNamespace` may be empty.
  Block &in(llvm::StringRef cppNamespace);
  void print(llvm::raw_ostream &os) const;

private:
  std::deque<std::pair<llvm::StringRef, Block>> sections;
};

/// A file with the entries of a program, which are defined in their order.
class Definitions : Members {
public:
  using Members::Members;

  void defineSymbolizer(const Enum &enumeration, const Checker &checker);
  void defineExport(Signature signature);
  /// A failure is reported through `reporter()`. A verifier has `bindings`.
  void defineRules(Signature signature, llvm::StringRef reporter,
                   llvm::ArrayRef<Binding> bindings = {});
  /// Prints the struct if anything uses it, and then the definitions.
  void print(llvm::raw_ostream &os);

private:
  Sections code;
  size_t defined = 0;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_FILE_H
