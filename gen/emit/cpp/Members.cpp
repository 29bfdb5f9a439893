//===- Members.cpp - What the functions of one file share -----------------===//

#include "emit/cpp/Members.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

Members::Members(const Model &model, lower::Program lowered, StringRef suffix,
                 EnumHomes enumHomes)
    : program(std::move(lowered)), homes(std::move(enumHomes)) {
  for (const Enum *enumeration : make_first_range(homes))
    names.reserve(enumeration->name);
  const Target &first = *program.entries.front()->target;
  std::string owner = first.qualifiedName() + "_" + first.ruleSet->name.str();
  llvm::replace(owner, ':', '_');
  name = names.declare(owner + "_" + suffix, toCppTypeName);
  for (const Routine *helper : program.helpers)
    routines[helper] = names.declare(helper->kind == Routine::Kind::Constant
                                         ? "k_" + helper->name
                                         : helper->names);
  fail = names.declare("fail");

  for (const Enum &enumeration : model.declarations.enums()) {
    StringRef base = enumeration.name;
    OfEnum &own = enums[&enumeration] = {
        names.declare("k_" + base + "_cases"),
        names.declare(base + "_row", toCppTypeName),
        names.declare("k_" + base + "_rows"), names.declare(base + "_row")};
    for (const EnumCase &enumCase : enumeration.cases)
      own.codes[enumCase.code] = names.declare("k_" + enumCase.name);
    Names columns(toCppName);
    for (const Routine *column : program.tables.lookup(&enumeration))
      routines[column] = columns.declare(column->names);
    own.spelling = columns.declare("spelling");
  }
}

Types Members::typesIn(std::optional<StringRef> cppNamespace) const {
  Types types;
  for (auto [enumeration, home] : homes)
    types.declare(*enumeration,
                  cppNamespace.value_or(home) == home ? "" : scopeOf(home));
  return types;
}
