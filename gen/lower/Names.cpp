//===- Names.cpp - Names for what generated code declares -----------------===//

#include "lower/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

Hints Hints::orElse(const Hints &next) const {
  Hints both = *this;
  append_range(both.all, next.all);
  return both;
}

std::string lower::describe(const Expr &expr) {
  if (!expr.local.empty())
    return expr.local.str();
  if (expr.op == Op::Member)
    return expr.member().name.str();
  if (expr.op == Op::Query)
    return (describe(expr.operand(0)) + "_" + expr.queryName()).str();
  if (expr.op == Op::MakeRecord)
    return convertToSnakeFromCamelCase(expr.type.record->name);
  if (expr.op == Op::Read)
    return expr.variable->name.str();
  if (expr.op == Op::Call)
    return expr.callee->name.str();
  if (is_contained({Op::StaticSize, Op::CodeOf, Op::Some, Op::Unwrap}, expr.op))
    return describe(expr.operand(0));
  if (expr.op != Op::Constant)
    return infoOf(expr.op).noun.str();
  return expr.type.enumeration
             ? expr.type.enumeration->find(expr.constant.number())->name.str()
             : "";
}

Hints lower::namesFor(const Expr &expr) {
  std::string own = describe(expr);
  if (own.empty())
    return "constant";
  // The operands tell apart the results of one operation.
  SmallVector<const Expr *, 2> parts = expr.operands;
  if (!expr.loops.empty()) {
    const Stream &stream = expr.loops.front().streams.back();
    parts = {expr.operands.back(), stream.stop ? stream.stop : stream.source};
  }
  Hints hints = own;
  std::string both;
  for (const Expr *part : ArrayRef(parts).take_front(2)) {
    std::string words = describe(*part);
    if (words.empty() || words == own)
      continue;
    hints.all.push_back(expr.callee ? own + "_for_" + words
                                    : words + "_" + own);
    both += words + "_";
  }
  if (expr.callee)
    hints.all.insert(hints.all.begin() + 1, own + "_value");
  return hints.orElse(both + own);
}

Names::Scope::~Scope() {
  for (; names.stack.size() > mark; names.stack.pop_back())
    names.taken.erase(names.stack.back());
}

void Names::reserve(StringRef code) {
  auto isNameChar = [](char c) { return isAlnum(c) || c == '_'; };
  while (!(code = code.drop_until(isNameChar)).empty()) {
    taken.insert(code.take_while(isNameChar));
    code = code.drop_while(isNameChar);
  }
}

std::string Names::declareOutermost(const Hints &hints, Speller style) {
  std::string name;
  auto claim = [&](const std::string &hint) {
    name = (style ? style : speller)(hint);
    return !isTaken(name) && taken.insert(name).second;
  };
  for (const char *lead : {"", "other_", "next_", "further_"})
    for (const std::string &hint : hints.all)
      if (claim(lead + hint))
        return name;

  // When words run out, syllables made from the hints stand in.
  uint64_t seed = xxh3_64bits(join(hints.all, " ")) + taken.size();
  for (;; ++seed) {
    std::string hint = hints.all.front() + "_";
    uint64_t bits = xxh3_64bits(utostr(seed));
    for (int syllable = 0; syllable < 4; ++syllable, bits >>= 6)
      hint += {"bcdfghklmnprstvz"[bits & 15], "aeio"[bits >> 4 & 3]};
    if (claim(hint))
      return name;
  }
}

std::string Names::declare(const Hints &hints, Speller style) {
  return stack.emplace_back(declareOutermost(hints, style));
}
