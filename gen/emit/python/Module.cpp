//===- Module.cpp - What the functions of one module share ----------------===//

#include "emit/python/Module.h"

#include "emit/python/Text.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

namespace {
struct Helper {
  StringLiteral name;
  /// The helpers and imports that it uses, separated by spaces.
  StringLiteral needs;
  StringLiteral text;
};
} // namespace

static constexpr Helper kImports[] = {
    {"contextlib", "", "import contextlib"},
    {"enum", "", "import enum"},
    {"math", "", "import math"},
    {"_Counter", "", "from collections import Counter as _Counter"},
    {"Iterable", "", "from collections.abc import Iterable"},
    {"Iterator", "", "from collections.abc import Iterator"},
    {"Sequence", "", "from collections.abc import Sequence"},
    {"_cache", "", "from functools import cache as _cache"},
    {"Any", "", "from typing import Any"},
    {"TypeVar", "", "from typing import TypeVar"}};

// A helper that takes `fault` raises it where the operation has no value.
// clang-format off
static constexpr Helper kHelpers[] = {
{"DYNAMIC", "", R"(
# The size that is not known until run time, as in MLIR.
DYNAMIC = -(2**63))"},
{"_T", "TypeVar", R"(
_T = TypeVar("_T"))"},
{"_Fault", "", R"(
class _Fault(Exception):
    """An expression has no value.""")"},
{"_evaluating", "contextlib Iterator _Fault", R"py(
@contextlib.contextmanager
def _evaluating(lead: str) -> Iterator[None]:
    try:
        yield
    except _Fault as fault:
        raise ValueError(f"{lead}: {fault}") from None)py"},
{"_int64", "", R"py(
def _int64(field: str, value: object) -> int:
    if hasattr(value, "__index__") and -(2**63) <= value.__index__() < 2**63:
        return int(value.__index__())
    raise ValueError(f"{field}: {value!r} is not a 64-bit int"))py"},
{"_fit", "_Fault", R"(
def _fit(value: int, fault: str) -> int:
    if not -(2**63) <= value < 2**63:
        raise _Fault(fault)
    return value)"},
{"_nonzero", "_Fault", R"(
def _nonzero(divisor: int, fault: str) -> int:
    if divisor == 0:
        raise _Fault(fault)
    return divisor)"},
{"_static", "_Fault DYNAMIC", R"(
def _static(size: int, fault: str) -> int:
    if size == DYNAMIC:
        raise _Fault(fault)
    return size)"},
{"_among", "_Fault Iterable", R"(
def _among(code: int, codes: Iterable[int], fault: str) -> int:
    if code not in list(codes):
        raise _Fault(fault)
    return code)"},
{"_at", "_Fault _T Sequence", R"(
def _at(items: Sequence[_T], index: int, fault: str) -> _T:
    if not -len(items) <= index < len(items):
        raise _Fault(fault)
    return items[index])"},
{"_nonempty", "_Fault Iterable", R"(
def _nonempty(items: Iterable[int], fault: str) -> list[int]:
    result = list(items)
    if not result:
        raise _Fault(fault)
    return result)"},
{"_sum", "_fit Iterable", R"(
def _sum(items: Iterable[int], fault: str) -> int:
    total = 0
    for item in items:
        total = _fit(total + item, fault)
    return total)"},
{"_prod", "_fit Iterable", R"(
def _prod(items: Iterable[int], fault: str) -> int:
    total = 1
    for item in items:
        total = _fit(total * item, fault)
    return total)"},
{"_ceildiv", "", R"py(
def _ceildiv(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor))py"},
{"_is_pow2", "", R"(
def _is_pow2(value: int) -> bool:
    return value > 0 and value & (value - 1) == 0)"},
{"_pow2_ceil", "", R"py(
def _pow2_ceil(value: int) -> int:
    return 1 << max(value - 1, 0).bit_length())py"},
{"_pow2_floor", "", R"(
def _pow2_floor(value: int) -> int:
    return 1 << max(value, 0).bit_length() >> 1)"},
{"_is_permutation", "Sequence", R"py(
def _is_permutation(items: Sequence[int]) -> bool:
    return sorted(items) == list(range(len(items))))py"},
{"_distinct", "Any Sequence", R"py(
def _distinct(items: Sequence[Any]) -> bool:
    ordered = sorted(items)
    return all(a != b for a, b in zip(ordered, ordered[1:])))py"},
{"_show_size", "DYNAMIC", R"py(
def _show_size(size: int) -> str:
    return "?" if size == DYNAMIC else format(size))py"}};
// clang-format on

std::string python::claimName(StringRef hint, Names &names) {
  std::string name = toPythonName(hint);
  while (names.isTaken(name))
    name += "_";
  names.reserve(name);
  return name;
}

Module::Module() {
  for (const Helper &helper : concat<const Helper>(kImports, kHelpers))
    globals.reserve(helper.name);
}

StringRef Module::use(StringRef name) {
  if (!used.insert(name).second)
    return name;
  for (const Helper &helper : kHelpers)
    if (helper.name == name && !helper.needs.empty())
      for (StringRef need : split(helper.needs, ' '))
        use(need);
  return name;
}

void Module::declare(const Enum &enumeration) {
  if (enums.contains(&enumeration))
    return;
  use("enum");
  EnumNames &names = enums[&enumeration];
  names.name = claimName(enumeration.name, globals);
  Names members(toPythonName);
  members.reserve("name value mro spelling from_spelling real imag numerator "
                  "denominator conjugate bit_count bit_length to_bytes "
                  "from_bytes");
  for (const EnumCase &enumCase : enumeration.cases)
    names.cases.push_back(claimName(enumCase.name, members));
}

static std::string privateName(StringRef hint) { return "_" + hint.str(); }
static std::string constantName(StringRef hint) { return "_" + hint.upper(); }

void Module::declare(const Routine &helper) {
  routines[&helper] = globals.declare(
      helper.names, helper.statements.empty() ? constantName : privateName);
}

std::string Module::nameOf(const Enum &enumeration) const {
  return enums.find(&enumeration)->second.name;
}

std::string Module::nameOf(const Enum &enumeration, int64_t code) const {
  const EnumNames &names = enums.find(&enumeration)->second;
  return names.name + "." +
         names.cases[enumeration.find(code) - enumeration.cases.data()];
}

std::string Module::annotation(Type type) {
  if (type.isList())
    return (use("Sequence") + "[" + annotation(type.element()) + "]").str();
  if (type.enumeration)
    return nameOf(*type.enumeration);
  if (type.is(Type::Leaf::Size))
    use("DYNAMIC");
  return type.is(Type::Leaf::Size)     ? "int"
         : type.is(Type::Leaf::Opaque) ? "object"
                                       : type.str();
}

static void printEnum(const Enum &enumeration, StringRef name,
                      ArrayRef<std::string> cases, raw_ostream &os) {
  os << "\n\nclass " << name << "(enum.IntEnum):\n";
  printDocstring(enumeration.doc, 4, os);
  os << (enumeration.doc.trim().empty() ? "" : "\n");
  std::vector<Text> spellings;
  for (auto [enumCase, member] : zip_equal(enumeration.cases, cases)) {
    os << "    " << member << " = " << enumCase.code << "\n";
    spellings.push_back(Text::sequence(
        {Twine(enumCase.code) + ": ", Text::string(enumCase.spelling)}));
  }
  os << R"(
    @property
    def spelling(self) -> str:
        """What messages call this case."""
)";
  Text::bracket("{", Text::items(spellings), "}")
      .print("return ", "[self]", 8, os);
  os << R"(
    @classmethod
    def from_spelling(cls, spelling: str) -> ")"
     << name << R"py(":
        """Raises ValueError if no case is spelled this way."""
        for case in cls:
            if case.spelling == spelling:
                return case
        known = sorted(case.spelling for case in cls)
        raise ValueError(f"expected one of {known}, got {spelling!r}")
)py";
}

void Module::printHead(raw_ostream &os) const {
  StringRef gap = "\n";
  for (const Helper &import : kImports)
    if (used.contains(import.name))
      os << std::exchange(gap, "") << import.text << "\n";
  for (const auto &[enumeration, names] : enums)
    printEnum(*enumeration, names.name, names.cases, os);
  for (const Helper &helper : kHelpers)
    if (used.contains(helper.name))
      os << "\n" << helper.text << "\n";
}
