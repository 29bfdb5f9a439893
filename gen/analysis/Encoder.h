//===- Encoder.h - Expressions as solver formulas ---------------*- C++ -*-===//
//
// Ints are the solver's unbounded ones, and leaving 64 bits is a fault, as in
// the evaluator. A list is a length and as many elements as it can have.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_ENCODER_H
#define STICKLER_ANALYSIS_ENCODER_H

#include "lang/Expr.h"

#include "llvm/ADT/DenseSet.h"

#include <map>
#include <z3++.h>

namespace stickler {

/// A `z3::expr` that is never moved. In Z3 4.8.12 a move leaks the value that
/// it replaces, and a context takes quadratic time to free what has leaked.
struct Smt : z3::expr {
  Smt(const z3::expr &value) : z3::expr(value) {}
  Smt(const Smt &) = default;
  Smt &operator=(const Smt &) = default;
};

struct Symbolic {
  /// A scalar, or the length of a list. A str is a number that stands for it.
  Smt term;
  std::vector<Symbolic> elements = {};
};

/// These fold constants, which keeps the formulas of short lists small.
Smt both(const Smt &a, const Smt &b);
Smt either(const Smt &a, const Smt &b);
Smt opposite(const Smt &a);
Smt choose(const Smt &condition, const Smt &a, const Smt &b);
Smt isEqual(const Smt &a, const Smt &b);
Smt isLess(const Smt &a, const Smt &b);
Smt plus(const Smt &a, const Smt &b);
/// `z3::abs` of Z3 4.8.12 reads freed memory.
Smt magnitude(const Smt &a);

class Encoder {
public:
  /// What may happen while something is evaluated.
  struct Events {
    Smt fault;
    /// A range goes on past the bound, so nothing is known of this input.
    Smt beyond;
  };
  /// Is given the condition under which its iteration runs, and returns the one
  /// under which the loops then stop.
  using Body = llvm::function_ref<Smt(const Smt &)>;

  Encoder(z3::context &context, unsigned rangeBound);

  void bind(const Variable &variable, Symbolic value);
  /// `reached` is the condition under which `expr` is evaluated.
  Symbolic encode(const Expr &expr, const Smt &reached);
  /// Returns the condition under which `body` stopped the loops.
  Smt iterate(llvm::ArrayRef<Loop> loops, const Smt &reached, Body body);
  /// Returns the events since the last call.
  Events takeEvents();

  Smt equal(const Symbolic &a, const Symbolic &b, Type type);
  Smt number(int64_t value) { return context.int_val(value); }
  Symbolic constant(const Value &value, Type type);
  /// Some value of `type`.
  Symbolic blank(Type type);
  /// `a` if `condition` holds, and else `b`.
  Symbolic merge(const Smt &condition, const Symbolic &a, const Symbolic &b);
  Smt has(const Symbolic &list, size_t position);
  Smt isCase(const Smt &code, const Enum &enumeration);
  Smt fitsInt(const Smt &value);
  /// The text that a str's number stands for.
  std::string textOf(int64_t code) const;
  int64_t codeOf(llvm::StringRef text);

  /// Products and quotients of unknowns are opaque functions. The `lemmas` are
  /// linear and settle most questions; the `definitions` make them exact.
  z3::expr_vector lemmas, definitions;
  /// Set once the formulas are too large to be worth finishing.
  bool isExhausted() const { return work > kMaxWork; }
  uint64_t workDone() const { return work + lemmas.size(); }

private:
  static constexpr uint64_t kMaxWork = 1'000'000;

  Symbolic encodeControl(const Expr &expr, const Smt &reached);
  Symbolic encodeLoops(const Expr &expr, const Smt &reached);
  Symbolic encodeList(const Expr &expr, llvm::ArrayRef<Symbolic> operands,
                      const Smt &reached);
  Smt arithmetic(Op op, const Smt &a, const Smt &b, const Smt &reached);
  Smt multiply(const Smt &a, const Smt &b);
  std::pair<Smt, Smt> divide(const Smt &a, const Smt &b);
  void relate(const Smt &a, const Smt &b, const Smt &dividend,
              const Smt &divisor);
  Smt iterateRange(const Stream &range, const Smt &reached, Body body);

  Symbolic at(const Symbolic &list, const Smt &index, Type element);
  /// The list of those `items` whose condition holds.
  Symbolic compact(llvm::ArrayRef<std::pair<Smt, Symbolic>> items);
  /// The same, if an item is kept only when all before it are.
  Symbolic prefix(llvm::ArrayRef<std::pair<Smt, Symbolic>> items);
  Symbolic sorted(Symbolic list);
  void faultIf(const Smt &reached, const Smt &condition);

  z3::context &context;
  unsigned rangeBound;
  Events events;
  std::map<const Variable *, Symbolic> values;
  std::vector<std::string> texts;
  llvm::DenseSet<unsigned> defined;
  std::vector<std::pair<Smt, Smt>> products, divisions;
  uint64_t work = 0;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_ENCODER_H
