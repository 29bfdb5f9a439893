//===- Texts.h - Strs as numbers --------------------------------*- C++ -*-===//
//
// A literal has a negative number, and any other number N stands for "textN".
// Joining unknown strs is an opaque function, which is exact only where its
// result is a literal.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_ANALYSIS_TEXTS_H
#define STICKLER_ANALYSIS_TEXTS_H

#include "analysis/Smt.h"

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace stickler {

class Texts {
public:
  explicit Texts(z3::context &context) : context(context) {}

  std::string textOf(int64_t code) const;
  int64_t codeOf(llvm::StringRef text);
  void addUnknown(const Smt &text) { unknowns.push_back(text); }
  /// `a + b`.
  Smt join(const Smt &a, const Smt &b);

  /// That each unknown stands for some text, and which parts give a literal.
  Smt getFacts();
  size_t countJoins() const { return joins.size(); }
  /// That one join has the parts that it has in `model`, and their true result.
  Smt pin(size_t position, const z3::model &model);

private:
  Smt termOf(llvm::StringRef text) { return context.int_val(codeOf(text)); }
  Smt isMadeOf(const Smt &join, const std::string &text);

  z3::context &context;
  std::vector<std::string> literals;
  std::vector<Smt> unknowns, joins;
};

} // namespace stickler

#endif // STICKLER_ANALYSIS_TEXTS_H
