//===- Fold.h - Replaces the tests whose result is certain ------*- C++ -*-===//

#ifndef STICKLER_LOWER_FOLD_H
#define STICKLER_LOWER_FOLD_H

#include "lower/Program.h"

namespace stickler::lower {

/// Folds the expressions of `statement` and of its body. It relies on no other
/// rule, so an edit to one rule leaves the code of the others alone.
void foldStatement(Program &program, Statement &statement);

} // namespace stickler::lower

#endif // STICKLER_LOWER_FOLD_H
