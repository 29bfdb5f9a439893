//===- Types.cpp - How rule types are spelled in C++ ----------------------===//

#include "emit/cpp/Types.h"

#include "llvm/ADT/Twine.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

std::string Types::owner(Type type) const {
  if (type.isList())
    return "llvm::SmallVector<" + owner(type.element()) + ">";
  switch (type.leaf) {
  case Type::Leaf::Int:
  case Type::Leaf::Size:
    return "int64_t";
  case Type::Leaf::Bool:
    return "bool";
  case Type::Leaf::Str:
    return "llvm::StringRef";
  case Type::Leaf::Enum:
    return enums.lookup_or(type.enumeration, "int64_t");
  case Type::Leaf::Opaque:
    return "auto";
  }
  llvm_unreachable("unknown type");
}

std::string Types::view(Type type) const {
  return type.isList() ? "llvm::ArrayRef<" + owner(type.element()) + ">"
                       : owner(type);
}

std::string cpp::declarator(StringRef type, const Twine &name) {
  bool hugs = type.ends_with("&") || type.ends_with("*");
  return (type + (hugs ? "" : " ") + name).str();
}

std::string cpp::parameterDeclarator(StringRef type, StringRef name,
                                     bool isUsed) {
  return isUsed ? declarator(type, name) : (type + " /*" + name + "*/").str();
}
