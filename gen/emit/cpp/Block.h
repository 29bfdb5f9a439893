//===- Block.h - A sequence of C++ statements -------------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_BLOCK_H
#define STICKLER_EMIT_CPP_BLOCK_H

#include "emit/cpp/Code.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace stickler::cpp {

/// Statements, printed with braces where LLVM's style wants them.
class Block {
public:
  Block();
  Block(Block &&) noexcept;
  Block &operator=(Block &&) noexcept;
  ~Block();

  /// Adds `code;`.
  void add(Code code);
  /// The same for code that declares a name.
  void declare(Code code);
  void addReturn(Code value);
  void addComment(const llvm::Twine &text);
  /// Adds an empty line, unless it would be the first, the last or a second.
  void addGap();
  void addIf(Code condition, Block body);
  void addIf(Code condition, Block body, Block otherwise);
  void addFor(Code clauses, Block body);
  /// `cases` is made with `addCase`.
  void addSwitch(Code subject, Block cases);
  /// `body` must end in a jump. Neighbours with equal bodies share one.
  void addCase(Code label, Block body);
  /// Adds `header { body } trailer`, for a function or a lambda.
  void addDefinition(Code header, Block body, llvm::StringRef trailer = "");
  void addEnum(Code header, llvm::ArrayRef<Code> enumerators);
  /// Adds `body`, in braces if it declares a name.
  void addScope(Block body);
  void append(Block other);

  bool empty() const;
  void print(llvm::raw_ostream &os, unsigned indent = 0) const;

private:
  struct Statement;

  std::string str() const;
  bool declaresNames() const;
  /// Whether this needs braces as the body of an `if` or a `for`.
  bool needsBraces(unsigned levels = 2) const;

  std::vector<Statement> statements;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_BLOCK_H
