//===- Searches.h - Recognizes a search for one key -------------*- C++ -*-===//

#ifndef STICKLER_LOWER_SEARCHES_H
#define STICKLER_LOWER_SEARCHES_H

#include "lower/Exprs.h"

namespace stickler::lower {

/// A count, a sum or the first of `value`, over the iterations of `loop` in
/// which `key == sought` and `condition` holds. Only `sought` reads a variable
/// that is neither the loop's nor a parameter.
struct Search {
  Op op;
  /// It has no filter.
  Loop loop;
  const Expr *key = nullptr, *sought = nullptr;
  const Expr *condition = nullptr, *value = nullptr;
  llvm::StringRef span = {};
  Hints names = {};
  /// Whether `sought` can fault, and so is evaluated only if the loop runs.
  bool needsElement = false;

  /// The list whose elements are the keys, if there is one.
  const Expr *keys() const;
};

/// The search that answers `expr`, if there is one, in a routine with these
/// `parameters`. For `in`, `any` and `all`, it is a count.
std::optional<Search> findSearch(Builder &builder, const Expr &expr,
                                 llvm::ArrayRef<const Variable *> parameters);

/// A call of a new Cell routine that means `search`.
const Expr *makeCell(Builder &builder, const Search &search);

} // namespace stickler::lower

#endif // STICKLER_LOWER_SEARCHES_H
