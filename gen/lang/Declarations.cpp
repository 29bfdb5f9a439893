//===- Declarations.cpp - The names that a rule file declares -------------===//

#include "lang/Declarations.h"

#include "lang/Lexer.h"
#include "lang/Limits.h"

using namespace llvm;
using namespace stickler;

void Declarations::declare(StringRef name, Global global,
                           Diagnostics &diagnostics) {
  if (!isName(name))
    diagnostics.error(name, "'" + name + "' cannot be a name in expressions");
  else if (!globals.try_emplace(name, global).second)
    diagnostics.error(name, "'" + name + "' is declared twice");
}

const Enum &Declarations::add(Enum enumeration, Diagnostics &diagnostics) {
  const Enum &added = enumList.emplace_back(std::move(enumeration));
  declare(added.name, {nullptr, &added}, diagnostics);
  for (const EnumCase &enumCase : added.cases)
    declare(enumCase.name, {nullptr, &added, &enumCase}, diagnostics);
  return added;
}

const FunctionDecl &Declarations::add(FunctionDecl function,
                                      Diagnostics &diagnostics) {
  function.position = functionList.size();
  const FunctionDecl &added = functionList.emplace_back(std::move(function));
  declare(added.name, {&added}, diagnostics);
  return added;
}

std::optional<Type> Declarations::resolve(const TypeSyntax &syntax,
                                          Diagnostics &diagnostics) const {
  if (syntax.listDepth > kMaxListDepth) {
    diagnostics.error(syntax.span, "lists nest deeper than " +
                                       Twine(kMaxListDepth) + " levels");
    return std::nullopt;
  }

  using Leaf = Type::Leaf;
  SmallVector<Type> leaves = {
      {Leaf::Int}, {Leaf::Size}, {Leaf::Bool}, {Leaf::Str}, {Leaf::Opaque}};
  append_range(leaves, map_range(enumList, Type::of));
  SmallVector<std::string> names;
  for (Type type : leaves) {
    if (names.emplace_back(type.str()) != syntax.leaf)
      continue;
    type.listDepth = syntax.listDepth;
    if (type.leaf != Leaf::Opaque || !type.isList())
      return type;
    diagnostics.error(syntax.span, "a list cannot hold opaque values");
    return std::nullopt;
  }
  diagnostics.error(
      syntax.leaf, "unknown type '" + syntax.leaf + "'" +
                       didYouMean(syntax.leaf, to_vector_of<StringRef>(names)));
  return std::nullopt;
}
