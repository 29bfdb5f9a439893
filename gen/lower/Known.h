//===- Known.h - What holds before each statement ---------------*- C++ -*-===//

#ifndef STICKLER_LOWER_KNOWN_H
#define STICKLER_LOWER_KNOWN_H

#include "lower/Program.h"

namespace stickler::lower {

/// Follows the statements of a routine in order, as far as it is asked to.
class Known {
public:
  explicit Known(Statements &statements) : next(statements.begin()) {}

  /// A finder that has seen all that comes before `place`. Those statements
  /// must not change after this.
  HazardFinder &before(Statements::iterator place);

private:
  void follow(Statement &statement);
  void followTally(const Tally &tally);

  HazardFinder finder;
  Statements::iterator next;
};

} // namespace stickler::lower

#endif // STICKLER_LOWER_KNOWN_H
