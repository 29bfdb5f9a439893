//===- Texts.cpp - Strs as numbers ----------------------------------------===//

#include "analysis/Texts.h"

#include "analysis/Theory.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace stickler;

/// Past this many, no more literals are taken apart.
static constexpr size_t kMaxLiterals = 400;

int64_t Texts::codeOf(StringRef text) {
  if (int64_t code = 0; !text.substr(4).getAsInteger(10, code) && code >= 0 &&
                        text == textOf(code))
    return code;
  auto it = find(literals, text);
  if (it == literals.end())
    it = literals.emplace(it, text);
  return literals.begin() - it - 1;
}

std::string Texts::textOf(int64_t code) const {
  return code < 0 ? literals[-(code + 1)] : "text" + std::to_string(code);
}

Smt Texts::join(const Smt &a, const Smt &b) {
  if (a.is_numeral() && b.is_numeral())
    return termOf(textOf(a.get_numeral_int64()) +
                  textOf(b.get_numeral_int64()));
  Smt result = call("joined", {a, b}, context.int_sort());
  if (none_of(joins, [&](const Smt &other) { return z3::eq(other, result); }))
    joins.push_back(result);
  return result;
}

Smt Texts::isMadeOf(const Smt &join, const std::string &text) {
  auto differs = [&](const Smt &part, StringRef wanted) {
    return !json::isUTF8(wanted) ||
           (part.is_numeral() && textOf(part.get_numeral_int64()) != wanted);
  };
  Smt any = context.bool_val(false);
  for (size_t cut = 0; cut <= text.size(); ++cut) {
    std::string head = text.substr(0, cut), tail = text.substr(cut);
    if (!differs(join.arg(0), head) && !differs(join.arg(1), tail))
      any = either(any, both(isEqual(join.arg(0), termOf(head)),
                             isEqual(join.arg(1), termOf(tail))));
  }
  return any;
}

Smt Texts::getFacts() {
  Smt all = context.bool_val(true);
  // An outer join gives the literals that an inner one may have to be.
  for (const Smt &join : reverse(joins)) {
    Smt a = join.arg(0), b = join.arg(1), empty = termOf("");
    all = all && (a == empty) == (join == b) && (b == empty) == (join == a);
    for (size_t i = 0; i < literals.size() && literals.size() < kMaxLiterals;
         ++i) {
      std::string text = literals[i];
      all = all && (join == termOf(text)) == isMadeOf(join, text);
    }
  }
  for (const Smt &text : concat<const Smt>(unknowns, joins))
    all = both(all, text >= context.int_val(-std::ssize(literals)));
  for (const Smt &join : joins)
    all = all && fitsInt(join);
  return all;
}

Smt Texts::pin(size_t position, const z3::model &model) {
  const Smt &joined = joins[position];
  Smt a = model.eval(joined.arg(0), true), b = model.eval(joined.arg(1), true);
  return joined.arg(0) == a && joined.arg(1) == b && joined == join(a, b);
}
