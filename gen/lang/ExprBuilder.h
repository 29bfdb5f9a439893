//===- ExprBuilder.h - Makes the nodes of checked expressions ---*- C++ -*-===//

#ifndef STICKLER_LANG_EXPRBUILDER_H
#define STICKLER_LANG_EXPRBUILDER_H

#include "lang/Diagnostics.h"
#include "lang/Expr.h"

namespace stickler {

/// Folds arithmetic on literals, and reports a tree that passes a limit. It
/// knows nothing of syntax or scopes.
class ExprBuilder {
protected:
  using Exprs = llvm::SmallVector<const Expr *, 2>;

  ExprBuilder(Arena &arena, Diagnostics &diagnostics)
      : arena(arena), diagnostics(diagnostics) {}

  /// Whether `expr` is cheap and cannot fail, so that repeating it is harmless.
  static bool isAtomic(const Expr &expr);

  /// Returns null if an operand is.
  const Expr *make(Expr expr);
  const Expr *makeConstant(Type type, Value value, llvm::StringRef span);
  const Expr *makeRead(const Variable &variable, llvm::StringRef span);
  const Expr *makeArithmetic(Op op, Exprs operands, llvm::StringRef span);
  const Expr *makeConnective(Op op, Exprs operands, llvm::StringRef span);
  /// Builds `body`, which may use `value` often, so that it is evaluated once.
  const Expr *share(const Expr *value,
                    llvm::function_ref<const Expr *(const Expr *)> body);
  std::nullptr_t errorTooDeep(llvm::StringRef span);

  Arena &arena;
  Diagnostics &diagnostics;

private:
  bool reportedTooDeep = false;
};

} // namespace stickler

#endif // STICKLER_LANG_EXPRBUILDER_H
