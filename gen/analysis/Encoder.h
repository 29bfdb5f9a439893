//===- Encoder.h - Expressions as solver formulas ---------------*- C++ -*-===//
//
// Ints are the solver's unbounded ones, and leaving 64 bits is a fault, as in
// the evaluator. A list is a length and as many elements as it can have, and
// loops are unrolled. `Generalizer` overrides that, for lists of any length.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_ENCODER_H
#define STICKLER_ANALYSIS_ENCODER_H

#include "analysis/Bits.h"
#include "analysis/Texts.h"
#include "lang/Fault.h"

#include "llvm/ADT/StringMap.h"

#include <chrono>
#include <map>

namespace stickler {

using Deadline = std::chrono::steady_clock::time_point;

struct Symbolic {
  /// A scalar, or how many of `elements` it has: an optional is like a list of
  /// none or one, and a record like a list of its members.
  Smt term;
  std::vector<Symbolic> elements = {};
  /// For a list of any length: `elements` has just the one at this index.
  std::optional<Smt> index = {};
};

/// Which inputs an encoder can speak of.
struct Scope {
  /// The longest list, and the most iterations of a range.
  unsigned lists = 0, ranges = 0;
  /// Whether a longer range is taken to end there. That may well be wrong.
  bool cutsRanges = false;

  auto operator<=>(const Scope &) const = default;
};

class Encoder {
public:
  /// What may happen while something is evaluated.
  struct Events {
    Smt fault;
    /// A number for the wording of the first fault.
    Smt site;
    /// A range goes on past the bound, so nothing is known of this input.
    Smt beyond;
  };
  /// Whether an iteration ends its loops, and a value if it does.
  struct Stop {
    Smt stops;
    Symbolic value;
  };
  /// The site of each fault that `excuses` holds for.
  static constexpr int64_t kExcused = -1;

  Encoder(z3::context &context, Scope scope);
  virtual ~Encoder() = default;

  /// A new unknown. What holds of it goes to `domain`.
  virtual Symbolic declare(const std::string &name, Type type);
  void bind(const Variable &variable, Symbolic value);
  /// `reached` is the condition under which `expr` is evaluated.
  Symbolic encode(const Expr &expr, const Smt &reached);
  /// The first iteration that stops, or `otherwise`. That is the value too if
  /// the loops themselves have a fault first.
  virtual Stop findFirst(llvm::ArrayRef<Loop> loops, const Symbolic &otherwise,
                         llvm::function_ref<Stop()> body);

  /// Returns the events of `work`, apart from all others.
  Events isolate(llvm::function_ref<void()> work);
  /// Lets `later` happen if `reached`, after the events so far.
  void append(const Smt &reached, const Events &later);

  virtual Smt equal(const Symbolic &a, const Symbolic &b, Type type);
  /// `a` if `condition` holds, and else `b`.
  virtual Symbolic merge(const Smt &condition, const Symbolic &a,
                         const Symbolic &b);
  virtual Symbolic at(const Symbolic &list, const Smt &index, Type element);
  Smt number(int64_t value) { return context.int_val(value); }
  Smt truth(bool value = true) { return context.bool_val(value); }
  Symbolic constant(const Value &value, Type type);
  /// Some value of `type`.
  Symbolic blank(Type type);
  Smt has(const Symbolic &list, size_t position);

  /// Set once the formulas are too large to be worth finishing.
  bool isExhausted() const { return work > maxWork; }
  uint64_t workDone() const { return work + products.lemmas.size(); }

  z3::expr_vector domain;
  Products products;
  Texts texts;
  std::function<bool(const Fault &)> excuses;
  /// Work after this exhausts the encoder.
  Deadline deadline = Deadline::max();
  uint64_t maxWork = 1'000'000;
  /// Whether some range may go on past the scope.
  bool hasLongRanges = false;
  /// Whether an unknown has an enum type. It may be a case of another version.
  bool hasUnknownCases = false;

protected:
  virtual Symbolic encodeLoops(const Expr &expr, const Smt &reached);
  virtual Symbolic encodeList(const Expr &expr,
                              llvm::ArrayRef<Symbolic> operands,
                              const Smt &reached);
  Smt arithmetic(Op op, const Expr &expr, const Smt &a, const Smt &b,
                 const Smt &reached);
  /// `value`, or a fault of `expr` if that is no int.
  Smt fit(const Expr &expr, const Smt &value, const Smt &reached);
  void faultIf(const Smt &reached, const Smt &condition, const Fault &fault);
  Smt siteOf(const Fault &fault);
  /// Whether `value` is a scalar of `type`.
  Smt isOfType(const Smt &value, Type type);
  /// Whether the record `value` stands for an IR type.
  Smt isIrType(const Symbolic &value);
  Symbolic encodeQuery(const Expr &expr, const Symbolic &type,
                       const Smt &reached);
  /// The start and the length of a slice.
  std::pair<Smt, Smt> getSlice(const Expr &expr,
                               llvm::ArrayRef<Symbolic> operands);

  z3::context &context;
  Bits bits{products};
  Events events;
  uint64_t work = 0;

private:
  /// Is given the condition under which its iteration runs, and returns the one
  /// under which the loops then stop.
  using Body = llvm::function_ref<Smt(const Smt &)>;

  struct Call {
    /// Held so that their ids stay theirs.
    std::vector<Symbolic> arguments;
    Symbolic result;
    Events events;
  };

  Events noEvents() { return {truth(false), number(0), truth(false)}; }
  Symbolic encodeControl(const Expr &expr, const Smt &reached);
  Symbolic encodeCall(const Function &callee, std::vector<Symbolic> arguments,
                      const Smt &reached);
  /// Returns the condition under which `body` stopped the loops.
  Smt iterate(llvm::ArrayRef<Loop> loops, const Smt &reached, Body body);
  Smt iterateRange(const Stream &range, const Smt &reached, Body body);
  /// The list of those `items` whose condition holds.
  Symbolic compact(llvm::ArrayRef<std::pair<Smt, Symbolic>> items);
  /// The same, if an item is kept only when all before it are.
  Symbolic prefix(llvm::ArrayRef<std::pair<Smt, Symbolic>> items);
  Symbolic sorted(Symbolic list);

  Scope scope;
  unsigned encoded = 0;
  std::map<const Variable *, Symbolic> values;
  std::map<std::pair<const Function *, std::vector<unsigned>>, Call> calls;

  llvm::StringMap<int64_t> sites;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_ENCODER_H
