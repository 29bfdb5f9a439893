//===- TallySite.h - A tally that searches can join -------------*- C++ -*-===//

#ifndef STICKLER_LOWER_TALLYSITE_H
#define STICKLER_LOWER_TALLYSITE_H

#include "lower/Searches.h"

namespace stickler::lower {

/// A tally, and what holds where it is filled.
class TallySite : Builder {
public:
  struct Place {
    /// The statement before which it is filled.
    const Statement *user;
    /// The fields that have been fetched by then.
    Variables fetched;
  };

  /// Starts a tally without columns, which `search` can join. `finder` knows
  /// what holds at `place`.
  TallySite(Program &program, const Search &search, const Expr *stop,
            HazardFinder &finder, llvm::ArrayRef<const Variable *> parameters,
            Place place);

  /// Gives `cell` the column for `wanted`, if it can have one. A column is
  /// added only for a statement, `user`.
  bool join(Routine &cell, const Search &wanted, const Statement *user);

  Tally *tally;

private:
  std::optional<Search> adapt(const Search &search, Loop &loop);

  Place place;
  /// The lists that are as long as those of its loop.
  Variables even;
};

} // namespace stickler::lower

#endif // STICKLER_LOWER_TALLYSITE_H
