//===- FunctionWriter.h - Writes one routine as Python ----------*- C++ -*-===//

#ifndef STICKLER_EMIT_PYTHON_FUNCTIONWRITER_H
#define STICKLER_EMIT_PYTHON_FUNCTIONWRITER_H

#include "emit/python/ExprWriter.h"

namespace stickler::python {

class FunctionWriter : ExprWriter {
public:
  FunctionWriter(const lower::Program &program, Module &module,
                 llvm::raw_ostream &os)
      : ExprWriter(program, module), os(os) {}

  void write(const Routine &routine);

private:
  using Body = llvm::function_ref<void()>;
  using ExprWriter::write;

  void line(llvm::StringRef head, const Text &text, llvm::StringRef tail = "") {
    text.print(head, tail, indent, os);
  }
  /// Writes a statement that ends in a colon, and then its `body`.
  void suite(llvm::StringRef head, const Text &text, Body body);
  /// Writes `body`, under `condition` unless that is null or true.
  void when(const Expr *condition, Body body);
  PyExpr normalized(const PyExpr &value, Type type, llvm::StringRef field);
  void writeStatements(const lower::Statements &statements);
  void writeStatement(const lower::Statement &statement);
  void writeTally(const lower::Tally &tally);
  void writeResult(const Expr &expr);
  Text writeText(llvm::ArrayRef<Message::Piece> pieces, std::string lead);
  void writeReport(const lower::Statement &check);

  llvm::raw_ostream &os;
  unsigned indent = 0;
  llvm::StringRef prefix;
  /// The rule that a fault here is reported for, if that is settled.
  const Rule *blamed = nullptr;
};

} // namespace stickler::python

#endif // STICKLER_EMIT_PYTHON_FUNCTIONWRITER_H
