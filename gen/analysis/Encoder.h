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

struct Symbolic {
  /// A scalar, or the length of a list. A str is a number that stands for it.
  z3::expr term;
  std::vector<Symbolic> elements = {};
};

/// These fold constants, which keeps the formulas of short lists small.
z3::expr both(const z3::expr &a, const z3::expr &b);
z3::expr either(const z3::expr &a, const z3::expr &b);
z3::expr opposite(const z3::expr &a);
z3::expr choose(const z3::expr &condition, const z3::expr &a,
                const z3::expr &b);
z3::expr isEqual(const z3::expr &a, const z3::expr &b);
z3::expr isLess(const z3::expr &a, const z3::expr &b);
z3::expr plus(const z3::expr &a, const z3::expr &b);
/// `z3::abs` of Z3 4.8.12 reads freed memory.
z3::expr magnitude(const z3::expr &a);

class Encoder {
public:
  /// What may happen while something is evaluated.
  struct Events {
    z3::expr fault;
    /// A range goes on past the bound, so nothing is known of this input.
    z3::expr beyond;
  };
  /// Is given the condition under which its iteration runs, and returns the one
  /// under which the loops then stop.
  using Body = llvm::function_ref<z3::expr(const z3::expr &)>;

  Encoder(z3::context &context, unsigned rangeBound);

  void bind(const Variable &variable, Symbolic value);
  /// `reached` is the condition under which `expr` is evaluated.
  Symbolic encode(const Expr &expr, const z3::expr &reached);
  /// Returns the condition under which `body` stopped the loops.
  z3::expr iterate(llvm::ArrayRef<Loop> loops, const z3::expr &reached,
                   Body body);
  /// Returns the events since the last call.
  Events takeEvents();

  z3::expr equal(const Symbolic &a, const Symbolic &b, Type type);
  z3::expr number(int64_t value) { return context.int_val(value); }
  Symbolic constant(const Value &value, Type type);
  z3::expr has(const Symbolic &list, size_t position);
  z3::expr isCase(const z3::expr &code, const Enum &enumeration);
  z3::expr fitsInt(const z3::expr &value);
  /// The text that a str's number stands for.
  std::string textOf(int64_t code) const;
  int64_t codeOf(llvm::StringRef text);

  /// Products and quotients of unknowns are opaque functions. The `lemmas` are
  /// linear and settle most questions; the `definitions` make them exact.
  z3::expr_vector lemmas, definitions;
  /// Set once the formulas are too large to be worth finishing.
  bool isExhausted() const { return work > kMaxWork; }

private:
  static constexpr uint64_t kMaxWork = 1'000'000;

  Symbolic encodeControl(const Expr &expr, const z3::expr &reached);
  Symbolic encodeLoops(const Expr &expr, const z3::expr &reached);
  Symbolic encodeList(const Expr &expr, llvm::ArrayRef<Symbolic> operands,
                      const z3::expr &reached);
  z3::expr arithmetic(Op op, const z3::expr &a, const z3::expr &b,
                      const z3::expr &reached);
  z3::expr multiply(const z3::expr &a, const z3::expr &b);
  std::pair<z3::expr, z3::expr> divide(const z3::expr &a, const z3::expr &b);
  void relate(const z3::expr &a, const z3::expr &b, const z3::expr &dividend,
              const z3::expr &divisor);
  z3::expr iterateRange(const Stream &range, const z3::expr &reached,
                        Body body);

  Symbolic blank(Type type);
  Symbolic merge(const z3::expr &condition, const Symbolic &a,
                 const Symbolic &b);
  Symbolic at(const Symbolic &list, const z3::expr &index, Type element);
  /// The list of those `items` whose condition holds.
  Symbolic compact(llvm::ArrayRef<std::pair<z3::expr, Symbolic>> items);
  /// The same, if an item is kept only when all before it are.
  Symbolic prefix(llvm::ArrayRef<std::pair<z3::expr, Symbolic>> items);
  Symbolic sorted(Symbolic list);
  void faultIf(const z3::expr &reached, const z3::expr &condition);

  z3::context &context;
  unsigned rangeBound;
  Events events;
  std::map<const Variable *, Symbolic> values;
  std::vector<std::string> texts;
  llvm::DenseSet<unsigned> defined;
  std::vector<std::pair<z3::expr, z3::expr>> products, divisions;
  uint64_t work = 0;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_ENCODER_H
