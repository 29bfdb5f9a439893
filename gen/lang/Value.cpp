//===- Value.cpp - Values of the expression language ----------------------===//

#include "lang/Value.h"

#include "lang/IrType.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>

using namespace llvm;
using namespace stickler;

struct Value::Contents {
  std::string text;
  std::vector<Value> elements;
  uint64_t weight = 1;
};

Value Value::ofText(std::string text) {
  Value result;
  uint64_t weight = 1 + text.size() / sizeof(int64_t);
  result.contents =
      std::make_shared<Contents>(Contents{std::move(text), {}, weight});
  return result;
}

Value Value::ofList(std::vector<Value> elements) {
  Contents contents{"", std::move(elements)};
  for (const Value &element : contents.elements)
    contents.weight += element.weight();
  Value result;
  result.contents = std::make_shared<Contents>(std::move(contents));
  return result;
}

StringRef Value::text() const {
  return contents ? StringRef(contents->text) : StringRef();
}

ArrayRef<Value> Value::elements() const {
  return contents ? ArrayRef(contents->elements) : ArrayRef<Value>();
}

uint64_t Value::weight() const { return contents ? contents->weight : 1; }

std::string Value::printPart(Type type, StringRef quote) const {
  if (type.isOptional() && !elements().empty())
    return elements().front().printPart(type.unwrapped(), quote);
  std::string text = print(type, ", ", quote);
  return type.isList() ? "[" + text + "]" : text;
}

std::string Value::print(Type type, StringRef separator,
                         StringRef quote) const {
  if (type.isIr())
    return (quote + ir::print(*this) + quote).str();
  if (type.isOptional())
    return elements().empty()
               ? "None"
               : elements().front().print(type.unwrapped(), ", ", quote);
  if (type.isList()) {
    auto printElement = [&](const Value &element) {
      return element.printPart(type.element(), quote);
    };
    return join(map_range(elements(), printElement), separator);
  }
  switch (type.leaf) {
  case Type::Leaf::Int:
    return std::to_string(scalar);
  case Type::Leaf::Size:
    return scalar == kDynamicSize ? "?" : std::to_string(scalar);
  case Type::Leaf::Bool:
    return scalar ? "true" : "false";
  case Type::Leaf::Enum:
    // A comparison of two versions gives one the cases of the other.
    if (const EnumCase *found = type.enumeration->find(scalar))
      return found->spelling.str();
    return std::to_string(scalar);
  case Type::Leaf::Record: {
    SmallVector<std::string> members;
    for (auto [member, value] : zip_equal(type.record->members, elements()))
      members.push_back(member.name.str() + "=" + value.printPart(member.type));
    return type.str() + "(" + join(members, ", ") + ")";
  }
  case Type::Leaf::Str:
  case Type::Leaf::Opaque:
    return text().str();
  }
  llvm_unreachable("unknown type");
}

std::strong_ordering Value::operator<=>(const Value &other) const {
  if (!contents && !other.contents)
    return scalar <=> other.scalar;
  if (int order = text().compare(other.text()))
    return order <=> 0;
  ArrayRef<Value> left = elements(), right = other.elements();
  return std::lexicographical_compare_three_way(left.begin(), left.end(),
                                                right.begin(), right.end());
}
