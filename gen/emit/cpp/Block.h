//===- Block.h - A sequence of C++ statements -------------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_BLOCK_H
#define STICKLER_EMIT_CPP_BLOCK_H

#include "emit/cpp/CppExpr.h"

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
  /// Adds `public:` or the like.
  void addLabel(llvm::StringRef label);
  /// Joins the condition to that of an `if` that is all of `body`, and to that
  /// of an `if` before it that returns the same.
  void addIf(const CppExpr &condition, Block body, Block otherwise = {});
  void addFor(Code clauses, Block body);
  void addFor(const llvm::Twine &declaration, const CppExpr &range, Block body);
  /// Each body must end in a jump, and one label must match. Labels with equal
  /// bodies share one, and the most that do are the `default`.
  void addSwitch(Code subject, std::vector<std::pair<Code, Block>> cases);
  /// Adds `header { body } trailer`.
  void addDefinition(Code header, Block body, llvm::StringRef trailer = "");
  void addEnum(Code header, llvm::ArrayRef<Code> enumerators);
  /// Adds `body`, in braces if it declares a name.
  void addScope(Block body);
  void append(Block other);

  bool empty() const;
  size_t size() const;
  std::string str() const;
  void print(llvm::raw_ostream &os, unsigned indent = 0) const;

private:
  struct Statement;

  bool joinGuard(const CppExpr &condition, const Block &body);
  bool declaresNames() const;
  /// Whether this needs braces as the body of an `if` or a `for`.
  bool needsBraces(unsigned levels = 2) const;

  std::vector<Statement> statements;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_BLOCK_H
