//===- ExprWriter.h - Writes expressions as Python --------------*- C++ -*-===//
//
// A fault that the rules do not exclude is caught by a helper around the
// operation, which raises what the evaluator would report.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_PYTHON_EXPRWRITER_H
#define STICKLER_EMIT_PYTHON_EXPRWRITER_H

#include "emit/python/Module.h"
#include "emit/python/Text.h"
#include "lang/Fault.h"

namespace stickler::python {

/// Tightest first.
enum class Precedence : uint8_t {
  Atom,
  Unary,
  Product,
  Sum,
  Bitwise, ///< any of them, with parentheses around its operands
  Comparison,
  Not,
  And,
  Or,
  Conditional
};

struct PyExpr {
  Text text;
  Precedence precedence = Precedence::Atom;
  /// Of a comparison: its operands, with its operators between them.
  std::vector<Text> chain = {};
  /// Of `not x`: the `x`.
  std::shared_ptr<const PyExpr> opposite = {};

  /// The text, in parentheses if it binds less tightly than `loosest`.
  Text within(Precedence loosest) const;
};

PyExpr call(const llvm::Twine &callee, std::vector<Text> arguments);
PyExpr negated(const PyExpr &condition);
PyExpr conditional(const PyExpr &condition, const PyExpr &ifTrue,
                   const PyExpr &ifFalse);
PyExpr isNone(const PyExpr &value);
/// Joins conditions with `and` or `or`, and chains the comparisons that allow
/// it.
PyExpr connect(Precedence kind, llvm::ArrayRef<PyExpr> conditions);

class ExprWriter {
protected:
  ExprWriter(const lower::Program &program, Module &module)
      : program(program), hazards(program.hazards), module(module),
        names(toPythonName, &module.globals) {}

  /// A function is one scope to a type checker, so a name keeps its `type`.
  std::string declare(const Hints &hints, const std::string &type);
  std::string declare(const Variable &variable);
  PyExpr write(const Expr &expr);
  /// `names in iterable`. It declares the names.
  Text writeStreams(const Loop &loop);
  /// A str: `value` as a message shows it. Without a `separator`, it is part of
  /// another value.
  PyExpr show(const PyExpr &value, Type type,
              std::optional<llvm::StringRef> separator);
  PyExpr memberOf(const PyExpr &record, Type type, size_t position);

  const lower::Program &program;
  const Hazards &hazards;
  Module &module;
  Names names;
  llvm::StringMap<std::string> typesOfNames;
  std::map<const Variable *, PyExpr> values;
  llvm::DenseMap<const Routine *, std::string> kept;
  /// The `Counter` of each column.
  llvm::DenseMap<const lower::Tally *, std::vector<std::string>> tallies;

private:
  /// `value`, through `helper` if `hazard` of `expr` has not been ruled out.
  PyExpr guarded(PyExpr value, const Expr &expr, Hazard hazard,
                 llvm::StringRef helper, Fault::Kind kind);
  PyExpr callWithAll(llvm::StringRef callee, const Expr &expr);
  PyExpr relate(const Expr &expr);
  PyExpr writeScalar(const Expr &expr);
  PyExpr writeCall(const Expr &expr);
  PyExpr writeConstant(const Expr &expr);
  PyExpr writeArithmetic(const Expr &expr);
  PyExpr writeBitwise(const Expr &expr);
  PyExpr writeIsNone(const Expr &optional);
  PyExpr writeLet(const Expr &expr);
  PyExpr writeListOp(const Expr &expr);
  PyExpr writeLoopOp(const Expr &expr);
  /// `element for ... if ...`, without its brackets.
  Text writeGenerator(const Expr &expr);
  /// What `body` makes of a name for `value`, which is evaluated first.
  PyExpr withName(const PyExpr &value, const Hints &hints,
                  llvm::function_ref<PyExpr(PyExpr)> body);
};

} // namespace stickler::python

#endif // STICKLER_EMIT_PYTHON_EXPRWRITER_H
