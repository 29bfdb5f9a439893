//===- Indexer.h - Finds what the words of a string mean --------*- C++ -*-===//
//
// A string that is being typed seldom parses. So this goes by tokens and
// brackets, and asks the type checker only about the parts that give a name its
// type: the clause of a `for`, and what stands before a dot.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LANG_INDEXER_H
#define STICKLER_LANG_INDEXER_H

#include "lang/Index.h"
#include "lang/Lexer.h"
#include "lang/TypeChecker.h"

namespace stickler {

/// Reads the strings of one record. What a string declares stays in scope for
/// the later ones.
class Indexer {
public:
  /// Borrows `checker`, whose diagnostics become meaningless.
  Indexer(TypeChecker &checker, llvm::StringRef schemaDoc, Index &index);
  Indexer(const Indexer &) = delete;
  Indexer &operator=(const Indexer &) = delete;
  ~Indexer();

  /// Mention each field, or each enum, case, record and member, where it is
  /// declared.
  void declareFields();
  void declareTypes();
  /// Mentions a function and its parameters.
  void declare(const FunctionDecl &function);
  /// `name: type`, of a property or a law.
  void variable(llvm::StringRef text);
  /// The types in a declaration or a signature.
  void types(llvm::StringRef text);
  /// The clauses of a comprehension, without the first `for`.
  void loops(llvm::StringRef text);
  /// `name = value`.
  void local(llvm::StringRef text);
  void expression(llvm::StringRef text);
  void message(llvm::StringRef text);

  /// Every name in scope.
  std::vector<Mention> visible();

private:
  using Tokens = llvm::ArrayRef<Token>;

  /// What stands between two brackets. `callee` is the name before them.
  void group(Tokens tokens, llvm::StringRef callee = {});
  void clauses(Tokens tokens);
  void bind(Tokens pattern, Tokens clause);
  void sequence(Tokens tokens, llvm::StringRef callee = {});
  /// The members or columns of the value that `tokens` end with.
  std::vector<Mention> membersAfter(Tokens tokens);
  std::vector<Mention> membersOf(Type type);
  /// Mentions the first of `choices` that `name` is.
  void choose(llvm::StringRef name, llvm::ArrayRef<Mention> choices);
  void push(NamedVariable variable, Mention::Kind kind,
            std::optional<Type> type);
  std::optional<Mention> resolve(llvm::StringRef name, bool isCall);
  Mention describe(const NamedVariable &field) const;
  Mention describe(const FunctionDecl &function);
  Mention describe(Global global);

  TypeChecker &checker;
  llvm::StringRef schemaDoc;
  Index &index;
  /// One for each of the checker's locals.
  std::vector<Mention> scope;
  std::deque<LocalSyntax> definitions;
  unsigned depth = 0;
};

} // namespace stickler

#endif // STICKLER_LANG_INDEXER_H
