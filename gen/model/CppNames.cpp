//===- CppNames.cpp - What C++ allows as a name ---------------------------===//

#include "model/CppNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

static constexpr StringLiteral kKeywords[] = {
    "alignas",       "alignof",     "and",
    "and_eq",        "asm",         "auto",
    "bitand",        "bitor",       "bool",
    "break",         "case",        "catch",
    "char",          "char16_t",    "char32_t",
    "char8_t",       "class",       "co_await",
    "co_return",     "co_yield",    "compl",
    "concept",       "const",       "const_cast",
    "consteval",     "constexpr",   "constinit",
    "continue",      "decltype",    "default",
    "delete",        "do",          "double",
    "dynamic_cast",  "else",        "enum",
    "explicit",      "export",      "extern",
    "false",         "float",       "for",
    "friend",        "goto",        "if",
    "inline",        "int",         "long",
    "mutable",       "namespace",   "new",
    "noexcept",      "not",         "not_eq",
    "nullptr",       "operator",    "or",
    "or_eq",         "private",     "protected",
    "public",        "register",    "reinterpret_cast",
    "requires",      "return",      "short",
    "signed",        "sizeof",      "static",
    "static_assert", "static_cast", "struct",
    "switch",        "template",    "this",
    "thread_local",  "throw",       "true",
    "try",           "typedef",     "typeid",
    "typename",      "typeof",      "union",
    "unsigned",      "using",       "virtual",
    "void",          "volatile",    "wchar_t",
    "while",         "xor",         "xor_eq"};

static constexpr StringLiteral kMacros[] = {
    "BIG_ENDIAN", "BUFSIZ",  "BYTE_ORDER",    "CHAR_BIT", "EOF",    "INFINITY",
    "INT_MAX",    "INT_MIN", "LITTLE_ENDIAN", "NAN",      "NDEBUG", "SIZE_MAX",
    "NULL",       "alloca",  "assert",        "errno",    "i386",   "linux",
    "major",      "makedev", "minor",         "offsetof", "setjmp", "stderr",
    "stdin",      "stdout",  "unix"};

bool stickler::isUsableCppName(StringRef name) {
  return !name.empty() && !isDigit(name.front()) &&
         all_of(name, [](char c) { return isAlnum(c) || c == '_'; }) &&
         !is_contained(kKeywords, name) && !is_contained(kMacros, name);
}
