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
#include "lang/Hazards.h"

namespace stickler::python {

/// Tightest first.
enum class Precedence : uint8_t {
  Atom,
  Unary,
  Product,
  Sum,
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
/// Joins conditions with `and` or `or`, and chains the comparisons that allow
/// it.
PyExpr connect(Precedence kind, llvm::ArrayRef<PyExpr> conditions);

class ExprWriter {
public:
  /// Frees, when it ends, the names declared during its life.
  class Scope {
  public:
    explicit Scope(ExprWriter &writer)
        : writer(writer), mark(writer.declared.size()) {}
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();

  private:
    ExprWriter &writer;
    size_t mark;
  };

  ExprWriter(Module &module, const Hazards &hazards)
      : module(module), hazards(hazards), taken(module.globals) {}

  /// A name like `hint` that hides nothing.
  std::string declare(llvm::StringRef hint);
  std::string declare(const Variable &variable);
  std::string declare(const Function &function);

  PyExpr write(const Expr &expr);
  /// `names in iterable`. It declares the names.
  Text writeStreams(const Loop &loop);
  /// A str: `value` as a message shows it.
  PyExpr show(const PyExpr &value, Type type, llvm::StringRef separator = ", ");

  /// Whether any part of `expr` needs a guard.
  bool mayFault(const Expr &expr) const;

private:
  /// `value`, through `helper` if `hazard` of `expr` has not been ruled out.
  PyExpr guarded(PyExpr value, const Expr &expr, Hazard hazard,
                 llvm::StringRef helper, Fault::Kind kind);
  PyExpr writeConstant(const Expr &expr);
  PyExpr writeArithmetic(const Expr &expr);
  PyExpr writeLet(const Expr &expr);
  PyExpr writeListOp(const Expr &expr);
  PyExpr writeLoopOp(const Expr &expr);
  /// `element for ... if ...`, without its brackets.
  Text writeGenerator(const Expr &expr);
  /// What `body` makes of a name for `value`, which is evaluated first.
  PyExpr withName(const PyExpr &value, llvm::StringRef hint,
                  llvm::function_ref<PyExpr(PyExpr)> body);

  Module &module;
  const Hazards &hazards;
  llvm::StringSet<> taken;
  std::vector<std::string> declared;
  std::map<const Variable *, PyExpr> values;
  llvm::DenseMap<const Function *, std::string> functions;
};

} // namespace stickler::python

#endif // STICKLER_EMIT_PYTHON_EXPRWRITER_H
