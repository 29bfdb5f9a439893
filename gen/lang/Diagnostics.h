//===- Diagnostics.h - Mistakes found in rule files -------------*- C++ -*-===//

#ifndef STICKLER_LANG_DIAGNOSTICS_H
#define STICKLER_LANG_DIAGNOSTICS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

#include <cstddef>
#include <set>
#include <string>
#include <vector>

namespace stickler {

/// One mistake. `span` is the offending text itself, so its address says where
/// the mistake is; it may be empty.
struct Diagnostic {
  llvm::StringRef span;
  std::string message;
};

/// Collects mistakes so that one run can show them all.
class Diagnostics {
public:
  /// Records a mistake, unless it is already known. Returns null, which is how
  /// the type checker says that an expression is broken.
  std::nullptr_t error(llvm::StringRef span, const llvm::Twine &message);

  llvm::ArrayRef<Diagnostic> all() const { return list; }
  bool empty() const { return list.empty(); }

private:
  std::vector<Diagnostic> list;
  std::set<std::pair<const char *, std::string>> seen;
};

/// Returns "; did you mean 'x'?" for the candidate that `name` is most likely a
/// slip for, or nothing.
std::string didYouMean(llvm::StringRef name,
                       llvm::ArrayRef<llvm::StringRef> candidates);

/// Joins `items` as prose does: "a, b or c" for the conjunction "or".
std::string listInProse(llvm::ArrayRef<std::string> items,
                        llvm::StringRef conjunction);

} // namespace stickler

#endif // STICKLER_LANG_DIAGNOSTICS_H
