//===- Program.h - The lowered form of rules --------------------*- C++ -*-===//
//
// What the C++ and Python emitters print, and `--dump-ir` shows. Expressions
// are those of the language, but every call is of a `Routine` and passes all
// that it reads. A call means what the body of its routine means, even where
// the emitters look the value up, so the evaluator and the solver can run it.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LOWER_PROGRAM_H
#define STICKLER_LOWER_PROGRAM_H

#include "lang/Hazards.h"
#include "lower/Names.h"
#include "model/Model.h"

#include "llvm/ADT/MapVector.h"

#include <list>

namespace stickler::lower {

struct Routine;

/// A table with a row for each value of `key`, which one run of `loop` fills.
struct Tally {
  struct Column {
    /// Count, Sum or First. A row that nothing was added to holds 0. A sum
    /// may overflow in a row that is never read, so each remembers if it did.
    Op op;
    Hints names;
    /// Null if every iteration is added.
    const Expr *condition = nullptr;
    const Expr *value = nullptr;
    /// Of a Count: the First columns over the same iterations. They are set
    /// when it becomes 1.
    std::vector<size_t> firsts = {};
  };

  Loop loop;
  const Expr *key = nullptr;
  /// If not null, the rows are only ever gone through in order, for the keys
  /// in `range(stop)`. Those that occur are all elements of `keys`.
  const Expr *stop = nullptr, *keys = nullptr;
  std::vector<Column> columns = {};
};

struct Statement {
  enum class Kind : uint8_t {
    Check,    ///< if `value` holds: runs `body`, and reports `message`
    For,      ///< runs `body` in its one loop
    If,       ///< runs `body` if `value` holds
    Tally,    ///< fills `tally`
    Bind,     ///< fetches the field that `value` reads
    Validate, ///< gives up unless the enum `value` is one of its cases
    Return,   ///< of `value`
  };

  Kind kind;
  const Expr *value = nullptr;
  /// The rule that a fault in it is reported for.
  const Rule *rule = nullptr;
  std::string comment = {};
  std::vector<Loop> loops = {};
  Message message = {};
  std::list<Statement> body = {};
  /// On a For: it needs to visit only the keys that occur in this tally.
  Tally *tally = nullptr;
  /// The Eager and Lazy values that it uses.
  std::vector<Routine *> kept = {};
  /// Whether it has a guard, those of `body` aside.
  bool mayFault = false;

  /// Whether nothing after it runs if `value` holds.
  bool rejects() const { return kind == Kind::Check && !rule->warns; }
};

using Statements = std::list<Statement>;

struct Routine : Function {
  enum class Kind : uint8_t {
    // These have statements.
    Rules,  ///< of `target`; its parameters are the fields
    Export, ///< `exported`, of `target`
    Helper,
    // These have only a body.
    Constant,
    Column, ///< of the table of its parameter's enum
    Cell,   ///< `column` of `tally`, in the row of its first argument
    Eager,  ///< computed before the statement that keeps it
    Lazy,   ///< computed at its first use in the statement that keeps it
  };

  Kind kind;
  Hints names = {};
  /// If the last is a Return, its value is `body`.
  Statements statements = {};
  const Target *target = nullptr;
  const Export *exported = nullptr;
  Tally *tally = nullptr;
  size_t column = 0;
  /// Orders the routines that have the same `position`.
  size_t serial = 0;
  bool mayFail = false;
  /// Whether a rule may have to say why it failed.
  bool explainsFailure = false;
};

inline const Routine &calleeOf(const Expr &call) {
  return static_cast<const Routine &>(*call.callee);
}

/// The routines of one generated file.
class Program {
public:
  Program() = default;
  Program(const Program &) = delete;
  Program(Program &&) = default;

  /// Rules and exports, in the order of their targets.
  std::vector<Routine *> entries;
  /// The helpers and constants that they use, each after those that it uses.
  std::vector<Routine *> helpers;
  llvm::MapVector<const Enum *, std::vector<const Routine *>> tables;
  Hazards hazards;

  /// Whether evaluating `expr` may hit a guard.
  bool mayFault(const Expr &expr) const;

  /// Runs `pass` on each routine with statements, callers first.
  void forEachRoutine(llvm::function_ref<void(Routine &)> pass);

  Routine &add(Routine routine) {
    routine.serial = routines.size();
    return routines.emplace_back(std::move(routine));
  }
  Tally &add(Tally tally) { return tallies.emplace_back(std::move(tally)); }
  const Variable *add(Variable variable) { return arena.add(variable); }
  const Expr *add(Expr expr) {
    expr.measure();
    return arena.add(std::move(expr));
  }
  /// The program owns its routines, so its passes may change a callee.
  Routine &edit(const Routine &routine) {
    return const_cast<Routine &>(routine);
  }

private:
  Arena arena;
  std::deque<Routine> routines;
  std::deque<Tally> tallies;
};

using SlotVisitor = llvm::function_ref<void(const Expr *&)>;

/// Calls `visit` on each place that holds an expression.
void forEachSlot(llvm::MutableArrayRef<Loop> loops, SlotVisitor visit);
void forEachSlot(Message &message, SlotVisitor visit);
/// The same, but for its message and its body.
void forEachSlot(Statement &statement, SlotVisitor visit);

/// Calls `visit` on `statement`, and then on all that it holds.
void walk(Statement &statement, llvm::function_ref<void(Statement &)> visit);

/// Calls `visit` on each place in `routine` that holds an expression.
void forEachSlot(Routine &routine, SlotVisitor visit);

} // namespace stickler::lower

#endif // STICKLER_LOWER_PROGRAM_H
