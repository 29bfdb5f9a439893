//===- Exprs.h - What the passes ask of expressions -------------*- C++ -*-===//

#ifndef STICKLER_LOWER_EXPRS_H
#define STICKLER_LOWER_EXPRS_H

#include "lower/Program.h"

#include "llvm/ADT/SetVector.h"

namespace stickler::lower {

using Variables = llvm::SmallSetVector<const Variable *, 8>;

/// The variables that `expr` reads and does not bind, in order.
Variables freeVariables(const Expr &expr);

/// Whether every free variable of `expr` is one of `variables`.
bool readsOnly(const Expr &expr, llvm::ArrayRef<const Variable *> variables);

/// Whether `child` of `parent` is evaluated once for each iteration of a loop.
bool isRepeated(const Expr &parent, const Expr &child);

/// Whether `expr`, with its calls expanded, has an operation that can fault.
bool canEverFault(const Expr &expr);

/// Whether `expr` itself, its operands aside, goes through a whole list.
bool isCostly(const Expr &expr);

/// Whether the lengths of lists bound the work. An int may be huge, so a range
/// over one does not.
bool isBounded(const Expr &expr);
bool isBounded(const Loop &loop);

using Substitution = llvm::DenseMap<const Variable *, const Expr *>;
using Mapping = llvm::function_ref<const Expr *(const Expr &)>;

/// Makes expressions for a program.
class Builder {
public:
  explicit Builder(Program &program) : program(program) {}

  const Expr *boolean(bool value);
  const Expr *integer(int64_t value);
  const Expr *read(const Variable &variable);
  const Expr *length(const Expr *list);
  /// An operation whose result is a bool.
  const Expr *test(Op op, llvm::ArrayRef<const Expr *> operands);
  /// `and` or `or` of any number of conditions.
  const Expr *connect(Op op, llvm::ArrayRef<const Expr *> conditions);
  const Expr *let(const Variable *variable, const Expr *value,
                  const Expr *result);
  /// An int is a size as it stands, but a message prints the two differently.
  const Expr *retyped(const Expr &expr, Type type);

  /// `expr` with what `map` makes of each child.
  const Expr *rebuilt(const Expr &expr, Mapping map);
  /// A copy of `expr` with `values` for variables, and with variables of its
  /// own for those that it binds.
  const Expr *substituted(const Expr &expr, Substitution &values);
  /// The body of the callee, for the arguments of `call`.
  const Expr *inlined(const Expr &call);
  /// A call of a new routine whose body is `expr`.
  const Expr *outlined(const Expr &expr, Routine::Kind kind, Hints names);

  Program &program;
};

} // namespace stickler::lower

#endif // STICKLER_LOWER_EXPRS_H
