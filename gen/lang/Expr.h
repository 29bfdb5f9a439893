//===- Expr.h - Checked expressions -----------------------------*- C++ -*-===//
//
// The typed tree that the evaluator and the emitters read. Conversions are
// explicit in it, and chained comparisons and most uses of `in` are spelled
// out. Operands are evaluated from left to right.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LANG_EXPR_H
#define STICKLER_LANG_EXPR_H

#include "lang/IrType.h"
#include "lang/Ops.h"
#include "lang/Value.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <deque>

namespace stickler {

struct Expr;
struct Function;

/// One loop variable and where its values come from.
struct Stream {
  enum class Kind : uint8_t {
    Counter, ///< 0, 1, 2, ...: what `enumerate` adds
    List,    ///< the elements of `source`
    Range,   ///< from `source` up to `stop`, by `step`; always alone in a loop
  };

  Kind kind;
  const Variable *variable = nullptr;
  const Expr *source = nullptr;
  const Expr *stop = nullptr;
  int64_t step = 1;
};

/// One `for` clause. Its streams advance together until the shortest ends.
struct Loop {
  llvm::SmallVector<Stream, 2> streams;
  /// Null if every iteration counts.
  const Expr *filter = nullptr;
};

struct Expr {
  Op op;
  Type type;
  /// The text that this was checked from.
  llvm::StringRef span;
  llvm::SmallVector<const Expr *, 2> operands = {};
  std::vector<Loop> loops = {};
  Value constant = {};
  const Variable *variable = nullptr;
  const Function *callee = nullptr;
  /// If it is the value of a local: that name, where it is used.
  llvm::StringRef local = {};
  /// The height and size of the tree with every call expanded.
  unsigned expandedDepth = 1;
  uint64_t expandedSize = 1;

  const Expr &operand(size_t i) const { return *operands[i]; }

  /// Whether the op decides if and when its operands are evaluated.
  bool isControl() const { return infoOf(op).group == OpInfo::Group::Control; }
  bool isListOp() const { return infoOf(op).group == OpInfo::Group::List; }
  /// Whether there are operands for which the op has no value.
  bool canFault() const { return infoOf(op).faults == OpInfo::Faults::May; }

  /// The text that stands for this where it is used.
  ir::Query query() const { return static_cast<ir::Query>(constant.number()); }
  llvm::StringRef queryName() const {
    return ir::queryNames()[constant.number()];
  }
  llvm::StringRef use() const { return local.empty() ? span : local; }

  /// Of a Member: which it is.
  const Variable &member() const {
    return operand(0).type.record->members[constant.number()];
  }

  /// Sets `expandedDepth` and `expandedSize` from those of the children.
  void measure();

  /// The value of an int or enum literal.
  std::optional<int64_t> literal() const;
};

/// A define or a formula.
struct Function {
  llvm::StringRef name;
  llvm::StringRef doc;
  std::vector<const Variable *> parameters;
  Type result;
  const Expr *body;
  /// Its place among the declarations of the file.
  size_t position;
  bool isColumn = false;
};

/// Text with placeholders. Those that are constant have become text.
struct Message {
  struct Piece {
    std::string text;
    /// Printed after `text`, unless it is null.
    const Expr *value = nullptr;
    std::string separator = ", ";
    /// The placeholder as written, without its braces.
    llvm::StringRef source = {};
    /// Whether it is part of the note, which follows the message itself.
    bool isNote = false;
  };
  std::vector<Piece> pieces;

  /// The pieces of the message itself, or of its note.
  llvm::ArrayRef<Piece> part(bool isNote) const;
  /// The template, with its constant placeholders filled in.
  std::string str() const;
};

/// What stands between a message and its note where they are one text.
inline constexpr llvm::StringLiteral kNoteLead = "\nnote: ";

/// Owns the nodes of checked expressions.
class Arena {
public:
  const Expr *add(Expr expr) { return &exprs.emplace_back(std::move(expr)); }
  const Variable *add(Variable variable) {
    return &variables.emplace_back(variable);
  }
  const Function *add(Function function) {
    return &functions.emplace_back(std::move(function));
  }

private:
  std::deque<Expr> exprs;
  std::deque<Variable> variables;
  std::deque<Function> functions;
};

/// Whether both have the same value or the same fault, by their form.
bool areEqual(const Expr *a, const Expr *b);

using ExprVisitor = llvm::function_ref<void(const Expr &)>;

/// Calls `visit` on the expressions that stand directly in `loops`.
void forEachChild(llvm::ArrayRef<Loop> loops, ExprVisitor visit);

/// Calls `visit` on the expressions that stand directly in `expr`.
void forEachChild(const Expr &expr, ExprVisitor visit);

/// Calls `visit` on all of `expr`, without entering calls.
void walk(const Expr &expr, ExprVisitor visit);

/// Calls `visit` on all of `expr`, with every call expanded.
void walkExpanded(const Expr &expr, ExprVisitor visit);

/// Whether evaluating `expr` may make a str that is not there yet.
bool buildsText(const Expr &expr);

} // namespace stickler

#endif // STICKLER_LANG_EXPR_H
