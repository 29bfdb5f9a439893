//===- Type.cpp - Types of the expression language ------------------------===//

#include "lang/Type.h"

#include "lang/Diagnostics.h"
#include "lang/IrType.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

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

Type Type::list() const {
  return {leaf, listDepth + 1, enumeration, record, optionalLevels};
}

Type Type::element() const {
  return {leaf, listDepth - 1, enumeration, record, unwrapped().optionalLevels};
}

Type Type::optional() const {
  return {leaf, listDepth, enumeration, record,
          optionalLevels | 1U << listDepth};
}

Type Type::unwrapped() const {
  return {leaf, listDepth, enumeration, record,
          optionalLevels & ~(1U << listDepth)};
}

Type Type::part(size_t position) const {
  if (isOptional())
    return unwrapped();
  return isList() ? element() : record->members[position].type;
}

bool Type::hasIrLeaf() const { return record == &ir::record(); }

bool Type::containsIr() const {
  bool found = false;
  forEachLeaf([&](Type each) { found |= each.hasIrLeaf(); });
  return found;
}

const NamedType *Type::named() const {
  if (hasIrLeaf())
    return nullptr;
  return record ? static_cast<const NamedType *>(record) : enumeration;
}

void Type::forEachLeaf(function_ref<void(Type)> visit) const {
  if (record)
    for (const Variable &member : record->members)
      member.type.forEachLeaf(visit);
  visit({leaf, 0, enumeration, record});
}

bool Type::contains(Leaf wanted) const {
  bool found = false;
  forEachLeaf([&](Type each) { found |= each.leaf == wanted; });
  return found;
}

unsigned Type::totalListDepth() const {
  unsigned inner = 0;
  if (record)
    for (const Variable &member : record->members)
      inner = std::max(inner, member.type.totalListDepth());
  return listDepth + inner;
}

std::string Type::structure() const {
  std::string text = str();
  if (record && !hasIrLeaf()) {
    auto describe = [](const Variable &member) {
      return member.name.str() + ": " + member.type.structure();
    };
    text += " (" + join(map_range(record->members, describe), ", ") + ")";
  }
  return text;
}

std::string Type::str() const {
  if (isOptional())
    return unwrapped().str() + " | None";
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
  case Leaf::Record:
    return record->name.str();
  case Leaf::Opaque:
    return "opaque";
  }
  llvm_unreachable("unknown type");
}

std::optional<Type> stickler::commonType(Type a, Type b) {
  using Leaf = Type::Leaf;
  if (a == b)
    return a;
  if (a.listDepth != b.listDepth || a.optionalLevels != b.optionalLevels)
    return std::nullopt;
  if (b.leaf == Leaf::Int)
    std::swap(a, b);
  if (a.leaf == Leaf::Int && b.leaf == Leaf::Size)
    return b;
  if (a.is(Leaf::Int) && b.is(Leaf::Enum))
    return a;
  return std::nullopt;
}
