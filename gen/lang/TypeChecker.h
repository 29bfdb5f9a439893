//===- TypeChecker.h - Turns syntax into checked expressions ----*- C++ -*-===//

#ifndef STICKLER_LANG_TYPECHECKER_H
#define STICKLER_LANG_TYPECHECKER_H

#include "lang/Declarations.h"
#include "lang/ExprBuilder.h"

#include "llvm/ADT/DenseMap.h"

namespace stickler {

/// A name in scope. It is a variable or a local, or neither if its declaration
/// had a mistake.
struct NamedVariable {
  llvm::StringRef name;
  const Variable *variable;
  const Syntax *definition = nullptr;
  bool isUsed = false;
  /// The value of a local that is a constant, once that is known, or that a
  /// variable holds at this point.
  const Expr *constant = nullptr;
};

/// Checks expressions over one set of fields. A null result means that a
/// mistake has been reported, here or earlier; nothing built on it reports
/// another.
class TypeChecker : private ExprBuilder {
public:
  TypeChecker(const Declarations &declarations,
              std::vector<NamedVariable> fields, Arena &arena,
              Diagnostics &diagnostics)
      : ExprBuilder(arena, diagnostics), declarations(declarations),
        fields(std::move(fields)) {}

  /// Checks `syntax` and converts it to `type`.
  const Expr *check(const Syntax &syntax, Type type);

  /// Checks `clauses`, then calls `body` with their variables in scope.
  std::optional<std::vector<Loop>> checkLoops(llvm::ArrayRef<Syntax> clauses,
                                              llvm::function_ref<void()> body);

  /// Calls `body` with `definitions` in scope. Each use of one stands for its
  /// value, which is checked there, with what is known there.
  void withLocals(llvm::ArrayRef<LocalSyntax> definitions,
                  llvm::function_ref<void()> body);

  /// Calls `body` at a point where `condition`, which may be null, is `truth`.
  void assuming(const Expr *condition, bool truth,
                llvm::function_ref<void()> body);

  /// The text of the rule's loops, while it is checked.
  llvm::StringRef ruleLoops;

  Message checkMessage(llvm::ArrayRef<PieceSyntax> pieces);

  const Function *checkFunction(const FunctionDecl &decl);
  bool hasChecked(const FunctionDecl &decl) const {
    return functions.contains(&decl);
  }

private:
  friend class Indexer;

  // Operators and names: TypeChecker.cpp.
  /// `hint` gives an empty list and `None` their types.
  const Expr *infer(const Syntax &syntax, std::optional<Type> hint = {});
  const Expr *inferAsWritten(const Syntax &syntax, std::optional<Type> hint);
  const Expr *inferName(const Syntax &syntax);
  const Expr *inferUnary(const Syntax &syntax);
  const Expr *inferBinary(const Syntax &syntax);
  const Expr *inferConditional(const Syntax &syntax, std::optional<Type> hint);
  const Expr *inferChain(const Expr *left, llvm::ArrayRef<Syntax> relations,
                         llvm::StringRef span);
  const Expr *inferRelation(const Expr *left, const Expr *right,
                            llvm::StringRef symbol, llvm::StringRef span);
  const Expr *inferMembership(const Expr *item, const Syntax &collection,
                              llvm::StringRef span);
  const Expr *inferSubscript(const Syntax &syntax);
  const Expr *inferListLiteral(const Syntax &syntax, std::optional<Type> hint);
  /// Checks `items` and converts them to their common type. With a `condition`,
  /// it holds at the first item and not at the second.
  Exprs inferAlike(llvm::ArrayRef<const Syntax *> items,
                   std::optional<Type> hint, const Expr *condition = nullptr);
  /// Reports what is no list.
  const Expr *expectList(const Expr *expr);
  const Expr *convert(const Expr *expr, Type type);
  const Expr *unknownName(llvm::StringRef name, bool isCall);
  const NamedVariable *findVariable(llvm::StringRef name) const;
  const Enum *findEnum(const Syntax &syntax) const;

  // Locals: CheckLocals.cpp.
  const Expr *inferLocal(size_t position, llvm::StringRef use);
  const Expr *inferDefinition(const Syntax &definition);

  // Optionals: CheckOptionals.cpp.
  const Expr *inferIsNone(const Expr *operand, const Syntax &relation,
                          llvm::StringRef span);
  void learn(const Expr *condition, bool truth);
  /// What `expr` holds, if it is an optional that is known not to be None.
  const Expr *narrow(const Expr *expr);
  std::nullptr_t errorMayBeNone(const Expr &expr);
  /// The type that both convert to, which is optional if either is.
  static std::optional<Type> unify(Type a, Type b);

  // Records and columns: CheckRecords.cpp.
  const Expr *inferRecord(const Syntax &call, const RecordType &record);
  const Expr *inferMember(const Syntax &syntax);

  // Calls: CheckCalls.cpp.
  const Expr *inferCall(const Syntax &syntax);
  const Expr *inferUserCall(const Syntax &syntax, const FunctionDecl &decl);
  const Expr *inferBuiltin(const Syntax &syntax, Op op);
  const Expr *inferMethod(const Syntax &syntax);
  const Expr *makeCall(const FunctionDecl &decl, Exprs arguments,
                       const Syntax &syntax);
  const Expr *inferFunctionBody(const FunctionDecl &decl,
                                llvm::ArrayRef<const Variable *> parameters);
  bool checkArity(const Syntax &call, size_t least, size_t most);
  /// Whether `syntax` calls the builtin `name`, which a define may hide.
  bool callsBuiltin(const Syntax &syntax, llvm::StringRef name) const;
  static llvm::SmallVector<llvm::StringRef> builtinNames();

  // Loops: CheckLoops.cpp.
  bool bindStreams(const Syntax &pattern, const Syntax &iterable, Loop &loop,
                   std::vector<NamedVariable> &bound);
  std::optional<Stream> inferRange(const Syntax &call);
  /// Checks anything that can be iterated, as a list.
  const Expr *inferSequence(const Syntax &syntax);
  /// Checks `op` over the elements of `iterable`, a generator or not.
  const Expr *inferLoopOp(Op op, const Syntax &iterable, llvm::StringRef span,
                          const Syntax *fallback = nullptr);
  const Expr *makeLoopOp(Op op, std::vector<Loop> loops, const Expr *element,
                         llvm::StringRef span, const Syntax *fallback);

  const Expr *makeDistinct(const Expr *list, llvm::StringRef span);

  const Declarations &declarations;
  std::vector<NamedVariable> fields;

  /// Parameters, loop variables and locals in scope, innermost last.
  std::vector<NamedVariable> locals;
  /// The optionals that are known not to be None. A null entry stands for all,
  /// after a condition that has a mistake.
  std::vector<const Expr *> present;
  llvm::DenseMap<const FunctionDecl *, const Function *> functions;
  /// The functions being checked, outermost first.
  std::vector<const FunctionDecl *> callStack;
  unsigned depth = 0;
};

} // namespace stickler

#endif // STICKLER_LANG_TYPECHECKER_H
