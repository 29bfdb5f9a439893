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
    {"_warnings", "", "import warnings as _warnings"},
    {"_abs", "", "from builtins import abs as _abs"},
    {"_Counter", "", "from collections import Counter as _Counter"},
    {"Iterable", "", "from collections.abc import Iterable"},
    {"Iterator", "", "from collections.abc import Iterator"},
    {"Sequence", "", "from collections.abc import Sequence"},
    {"_cache", "", "from functools import cache as _cache"},
    {"Any", "", "from typing import Any"},
    {"_NamedTuple", "", "from typing import NamedTuple as _NamedTuple"},
    {"_Optional", "", "from typing import Optional as _Optional"},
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
{"_with_note", "", R"py(
def _with_note(message: str, note: str) -> ValueError:
    error = ValueError(message)
    # This is what add_note() does, in any version of Python.
    error.__dict__["__notes__"] = [note]
    return error)py"},
{"_warn", "_warnings", R"py(
def _warn(*parts: str) -> None:
    _warnings.warn("\nnote: ".join(parts), stacklevel=3))py"},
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
{"_natural", "_Fault", R"(
def _natural(count: int, fault: str) -> int:
    if count < 0:
        raise _Fault(fault)
    return count)"},
{"_shift_left", "_fit", R"py(
def _shift_left(value: int, count: int, fault: str) -> int:
    return _fit(value << min(count, 64), fault))py"},
{"_present", "_Fault _Optional _T", R"(
def _present(value: _Optional[_T], fault: str) -> _T:
    if value is None:
        raise _Fault(fault)
    return value)"},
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
{"_xor", "Iterable", R"(
def _xor(items: Iterable[int]) -> int:
    total = 0
    for item in items:
        total ^= item
    return total)"},
{"_bit_count", "", R"py(
def _bit_count(value: int) -> int:
    return f"{value:b}".count("1"))py"},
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
  if (types.contains(&enumeration))
    return;
  use("enum");
  TypeNames &names = types[enums.emplace_back(&enumeration)];
  names.name = claimName(enumeration.name, globals);
  Names members(toPythonName);
  members.reserve("name value mro spelling from_spelling real imag numerator "
                  "denominator conjugate bit_count bit_length to_bytes "
                  "from_bytes");
  for (const EnumCase &enumCase : enumeration.cases)
    names.parts.push_back(claimName(enumCase.name, members));
}

void Module::declare(const RecordType &record) {
  if (types.contains(&record))
    return;
  TypeNames &names = types[&record];
  names.name = claimName(record.name, globals);
  raw_string_ostream os(records);
  os << "\n\nclass " << names.name << "(" << use("_NamedTuple") << "):\n";
  printDocstring(record.doc, 4, os);
  os << (record.doc.trim().empty() ? "" : "\n");
  Names members(toPythonName);
  for (const Variable &member : record.members) {
    StringRef name = names.parts.emplace_back(claimName(member.name, members));
    bool hidesMethod = name == "count" || name == "index";
    os << "    " << name << ": " << annotation(member.type)
       << (hidesMethod ? "  # type: ignore[assignment]\n" : "\n");
  }
}

static std::string privateName(StringRef hint) { return "_" + hint.str(); }
static std::string constantName(StringRef hint) { return "_" + hint.upper(); }

void Module::declare(const Routine &helper) {
  routines[&helper] = globals.declare(
      helper.names, helper.statements.empty() ? constantName : privateName);
}

std::string Module::nameOf(const Enum &enumeration, int64_t code) const {
  const TypeNames &names = types.at(&enumeration);
  return names.name + "." +
         names.parts[enumeration.find(code) - enumeration.cases.data()];
}

std::string Module::annotation(Type type) {
  if (type.isOptional())
    return (use("_Optional") + "[" + annotation(type.unwrapped()) + "]").str();
  if (type.isList())
    return (use("Sequence") + "[" + annotation(type.element()) + "]").str();
  if (type.named())
    return nameOf(*type.named());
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
  for (const Enum *enumeration : enums)
    printEnum(*enumeration, nameOf(*enumeration), types.at(enumeration).parts,
              os);
  os << records;
  for (const Helper &helper : kHelpers)
    if (used.contains(helper.name))
      os << "\n" << helper.text << "\n";
}
