//===- Constraints.h - Linear facts about bounded integers ------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_BOUNDS_CONSTRAINTS_H
#define STICKLER_PASSES_SPYRE_BOUNDS_CONSTRAINTS_H

#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/ADT/IntEqClasses.h"

#include <map>
#include <vector>

namespace stickler {

using Number = llvm::DynamicAPInt;

/// A constant plus multiples of variables.
struct Term {
  Term(const Number &constant) : constant(constant) {}
  Term(int64_t constant) : constant(constant) {}

  bool isConstant() const { return factors.empty(); }

  Term operator+(const Term &other) const;
  Term operator*(const Number &factor) const;
  Term operator-() const { return *this * Number(-1); }
  Term operator-(const Term &other) const { return *this + -other; }

  Number constant;
  /// By variable. None is 0.
  std::map<unsigned, Number> factors;
};

/// Holds if none of its terms is negative.
using Case = std::vector<Term>;
/// Holds if one of its cases does.
using Cases = std::vector<Case>;

Cases both(const Cases &lhs, const Cases &rhs);
Cases either(Cases lhs, const Cases &rhs);

struct Interval {
  Number min, max;
};

/// A set of points, which has at least those that occur. Where a question is
/// too costly, the answer is the one for a larger set.
class Constraints {
public:
  /// An exact variable takes every value that the constraints leave it.
  Term addVariable(const Interval &interval, bool isExact);
  void require(const Cases &cases);
  /// Says that something unknown decides which values `term` takes.
  void doubt(const Term &term);
  /// Makes the two terms exact only together.
  void link(const Term &lhs, const Term &rhs);

  /// What follows from the intervals of the variables alone.
  Interval getInterval(const Term &term) const;
  bool isEmpty() const;
  /// Whether `extra` holds at some point of a set that is not empty.
  bool admits(const Case &extra) const;
  /// Whether each value that is admitted for `term` occurs.
  bool isExact(const Term &term) const;

private:
  struct Variable {
    Interval interval;
    bool isExact;
  };

  /// Without what always holds, or nothing if it never does.
  std::optional<Case> simplify(const Case &given) const;
  /// The variables that constraints tie to those of `terms`.
  std::vector<unsigned> getRelated(const Case &terms) const;
  bool solve(const std::vector<unsigned> &related, const Case &extra) const;

  std::vector<Variable> variables;
  std::vector<Cases> clauses;
  llvm::IntEqClasses groups;
  size_t combinations = 1;
  bool isContradicted = false;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_BOUNDS_CONSTRAINTS_H
