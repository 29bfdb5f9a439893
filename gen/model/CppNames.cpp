//===- CppNames.cpp - What C++ allows as a name ---------------------------===//

#include "model/CppNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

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

/// Macros of the C library and of LLVM, and types that generated code names.
static constexpr StringLiteral kTaken =
    "BIG_ENDIAN BUFSIZ BYTE_ORDER CHAR_BIT EOF EXIT_FAILURE EXIT_SUCCESS "
    "HUGE_VAL INFINITY LITTLE_ENDIAN MAXFLOAT NAN NDEBUG NULL NZERO SNAN WEOF "
    "alloca assert assert_perror be16toh be32toh be64toh errno htobe16 htobe32 "
    "htobe64 htole16 htole32 htole64 i386 int64_t issubnormal le16toh le32toh "
    "le64toh linux llvm_unreachable major makedev math_errhandling minor "
    "offsetof setjmp size_t stderr stdin stdout strdupa strndupa unix";

/// Families of the C library's macros.
static constexpr StringLiteral kMacroPattern =
    "^((U?INT(8|16|32|64|MAX|PTR)?|U?L?LONG|U?SHRT|[SU]?CHAR|S?SIZE|RAND|PATH|"
    "NAME|FLT|L?DBL)_(MAX|MIN|WIDTH)|M_(E|PI|PI_2|PI_4|LN2|LN10|SQRT2)|"
    "FP_(NAN|INFINITE|ZERO|SUBNORMAL|NORMAL)|SEEK_(SET|CUR|END)|"
    "E(2BIG|ACCES|AGAIN|BADF|BUSY|DOM|EXIST|FAULT|ILSEQ|INTR|INVAL|IO|LOOP|"
    "NOENT|NOMEM|NOSPC|NOSYS|NOTSUP|OVERFLOW|PERM|PIPE|RANGE|TIME))$";

bool stickler::isUsableCppName(StringRef name) {
  static const StringSet<> reserved = [] {
    StringSet<> all;
    all.insert_range(kKeywords);
    all.insert_range(split(kTaken, ' '));
    return all;
  }();
  static const Regex macro(kMacroPattern);
  return !name.empty() && !isDigit(name.front()) &&
         all_of(name, [](char c) { return isAlnum(c) || c == '_'; }) &&
         !reserved.contains(name) && (isLower(name[0]) || !macro.match(name));
}

bool stickler::isLibraryNamespace(StringRef name) {
  return name == "mlir" || name == "llvm" || name == "std";
}

/// Without underscores and a leading capital, a name is no type and no macro,
/// but for the few that `isUsableCppName` knows.
std::string stickler::toCppName(StringRef hint) {
  std::string name;
  for (StringRef word : split(hint, '_')) {
    if (word.empty())
      continue;
    std::string rest = none_of(word, isLower) ? word.drop_front().lower()
                                              : word.drop_front().str();
    name += (name.empty() ? toLower(word[0]) : toUpper(word[0])) + rest;
  }
  if (name.empty() || isDigit(name[0]))
    return "unnamed" + name;
  return isUsableCppName(name) ? name : name + "Value";
}

std::string stickler::toCppTypeName(StringRef hint) {
  std::string name = toCppName(hint);
  name[0] = toUpper(name[0]);
  return name;
}
