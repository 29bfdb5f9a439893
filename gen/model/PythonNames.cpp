//===- PythonNames.cpp - What Python allows as a name ---------------------===//

#include "model/PythonNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

static constexpr StringLiteral kReserved =
    "False None True and as assert async await break class continue def del "
    "elif else except finally for from global if import in is lambda nonlocal "
    "not or pass raise return try while with yield "
    "Exception ValueError all any bool classmethod enumerate format hasattr "
    "int isinstance len list map max min next object property range sorted str "
    "sum zip";

bool stickler::isUsablePythonName(StringRef name) {
  return !name.empty() && isAlpha(name.front()) &&
         all_of(name, [](char c) { return isAlnum(c) || c == '_'; }) &&
         !is_contained(split(kReserved, ' '), name);
}

std::string stickler::toPythonName(StringRef hint) {
  // A leading underscore is for helpers, and special in an enum.
  std::string name =
      (!hint.empty() && isAlpha(hint[0]) ? "" : "x") + hint.str();
  return isUsablePythonName(name) ? name : name + "_";
}
