//===- Names.cpp - The names in one C++ function --------------------------===//

#include "emit/cpp/Names.h"

#include "model/CppNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler::cpp;

/// Without underscores and a leading capital, a name is no type and no macro,
/// but for the few that `isUsableCppName` knows.
static std::string camelBack(StringRef hint) {
  std::string name;
  for (StringRef word : split(hint, '_')) {
    if (word.empty())
      continue;
    std::string rest = none_of(word, isLower) ? word.drop_front().lower()
                                              : word.drop_front().str();
    name += (name.empty() ? toLower(word[0]) : toUpper(word[0])) + rest;
  }
  return name.empty() || isDigit(name[0]) ? "unnamed" + name : name;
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

std::string Names::declareOutermost(const Twine &hint) {
  std::string base = camelBack(hint.str());
  if (!isUsableCppName(base))
    base += "Value";
  std::string name = base;
  for (unsigned n = 2; !isUsableCppName(name) || taken.contains(name); ++n)
    name = base + std::to_string(n);
  taken.insert(name);
  return name;
}

std::string Names::declare(const Twine &hint) {
  return stack.emplace_back(declareOutermost(hint));
}
