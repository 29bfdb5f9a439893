//===- Type.cpp - Types of the expression language ------------------------===//

#include "lang/Type.h"

#include "lang/Diagnostics.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

const EnumCase *Enum::find(int64_t code) const {
  auto it = find_if(cases, [&](const EnumCase &c) { return c.code == code; });
  return it == cases.end() ? nullptr : &*it;
}

bool Enum::isDense() const {
  return uint64_t(cases.back().code) - uint64_t(cases.front().code) ==
         cases.size() - 1;
}

std::string Enum::describeCases() const {
  std::vector<std::string> items;
  items.reserve(cases.size());
  for (const EnumCase &c : cases)
    items.push_back((Twine(c.code) + " (" + c.spelling + ")").str());
  return listInProse(items, "or");
}

std::string Type::str() const {
  if (isList())
    return "list[" + element().str() + "]";
  switch (leaf) {
  case Leaf::Int:
    return "int";
  case Leaf::Size:
    return "size";
  case Leaf::Bool:
    return "bool";
  case Leaf::Str:
    return "str";
  case Leaf::Enum:
    return enumeration->name.str();
  case Leaf::Opaque:
    return "opaque";
  }
  llvm_unreachable("unknown type");
}

std::optional<Type> stickler::commonType(Type a, Type b) {
  using Leaf = Type::Leaf;
  if (a == b)
    return a;
  if (a.listDepth != b.listDepth)
    return std::nullopt;
  if (b.leaf == Leaf::Int)
    std::swap(a, b);
  if (a.leaf == Leaf::Int && b.leaf == Leaf::Size)
    return b;
  if (a.is(Leaf::Int) && b.is(Leaf::Enum))
    return a;
  return std::nullopt;
}
