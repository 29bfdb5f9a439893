//===- Declarations.cpp - The names that a rule file declares -------------===//

#include "lang/Declarations.h"

#include "lang/IrType.h"
#include "lang/Lexer.h"
#include "lang/Limits.h"

#include "llvm/ADT/SmallVectorExtras.h"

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
  if (!added.isColumn)
    declare(added.name, {&added}, diagnostics);
  return added;
}

const RecordType &Declarations::add(RecordType record,
                                    Diagnostics &diagnostics) {
  const RecordType &added = recordList.emplace_back(std::move(record));
  declare(added.name, {.record = &added}, diagnostics);
  return added;
}

SmallVector<const FunctionDecl *>
Declarations::columnsOf(const Enum &enumeration) const {
  return filter_to_vector(
      make_pointer_range(functionList), [&](const FunctionDecl *decl) {
        return decl->isColumn &&
               decl->parameters.front().type.enumeration == &enumeration;
      });
}

std::optional<Type> Declarations::resolve(const TypeSyntax &syntax,
                                          Diagnostics &diagnostics) const {
  using Leaf = Type::Leaf;
  SmallVector<Type> leaves = {
      {Leaf::Int}, {Leaf::Size}, {Leaf::Bool}, {Leaf::Str}, {Leaf::Opaque}};
  for (const Enum &enumeration : enumList)
    leaves.push_back(Type::of(enumeration));
  for (const RecordType &record : recordList)
    leaves.push_back(Type::of(record));
  leaves.push_back(ir::type());
  SmallVector<std::string> names;
  for (Type type : leaves) {
    if (names.emplace_back(type.str()) != syntax.leaf)
      continue;
    type.listDepth = syntax.listDepth;
    type.optionalLevels = syntax.optionalLevels;
    if (type.totalListDepth() > kMaxListDepth)
      diagnostics.error(syntax.span, "lists nest deeper than " +
                                         Twine(kMaxListDepth) + " levels");
    else if (type.leaf == Leaf::Opaque && type.listDepth > 0)
      diagnostics.error(syntax.span, "a list cannot hold opaque values");
    else
      return type;
    return std::nullopt;
  }
  diagnostics.error(
      syntax.leaf, "unknown type '" + syntax.leaf + "'" +
                       didYouMean(syntax.leaf, to_vector_of<StringRef>(names)));
  return std::nullopt;
}
