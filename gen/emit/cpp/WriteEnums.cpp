//===- WriteEnums.cpp - The cases of enums, and their tables --------------===//

#include "emit/cpp/BodyWriter.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

std::string BodyWriter::member(StringRef name) {
  usesAlias = !alias.empty();
  return (alias + (usesAlias ? "::" : "") + name).str();
}

CppExpr BodyWriter::codeOf(const Enum &enumeration, int64_t code) {
  Members::OfEnum &own = members.enums[&enumeration];
  own.usedCodes.insert(code);
  CppExpr result = variable(member(own.codes.at(code)));
  result.constant = code;
  return result;
}

CppExpr BodyWriter::caseOf(const Enum &enumeration, int64_t code) {
  if (!types.isDeclared(&enumeration))
    return codeOf(enumeration, code);
  return variable(types.owner(Type::of(enumeration)) +
                  "::" + enumeration.find(code)->name);
}

CppExpr BodyWriter::casesOf(const Enum &enumeration) {
  members.enums[&enumeration].usesCases = true;
  return variable(member(members.enums[&enumeration].cases));
}

CppExpr BodyWriter::isCase(const Enum &enumeration, const CppExpr &value) {
  return call("llvm::is_contained", {casesOf(enumeration), value});
}

CppExpr BodyWriter::cellOf(const Enum &enumeration, const CppExpr &value,
                           StringRef column) {
  return field(call(member(members.enums[&enumeration].row), value), column);
}

CppExpr BodyWriter::writeCaseOf(const Expr &expr) {
  const Enum &enumeration = *expr.type.enumeration;
  CppExpr value = asSigned(write(expr.operand(0)));
  if (types.isDeclared(&enumeration))
    value = call("static_cast<" + types.owner(expr.type) + ">", value);
  if (!hazards.mayFault(expr))
    return value;
  return once(isCase(enumeration, value).code, [&] {
    CppExpr checked =
        reusable(value, expr.type,
                 Hints(enumeration.name).orElse(enumeration.name + "_case"));
    guard(negated(isCase(enumeration, checked)),
          {Fault::Kind::NoSuchCase, &expr});
    return checked;
  });
}

Block BodyWriter::writeSymbolizer(const Enum &enumeration, StringRef code) {
  CppExpr value = call("static_cast<" + enumeration.name + ">", variable(code));
  Block body, found;
  found.addReturn(value.code);
  body.addIf(isCase(enumeration, value), std::move(found));
  body.addReturn("std::nullopt");
  return finish(std::move(body));
}

Block BodyWriter::writeCases(const Enum &enumeration) {
  const Members::OfEnum &own = members.enums[&enumeration];
  std::string type = types.owner(Type::of(enumeration));
  std::vector<Code> cases, codes;
  if (own.usesCases)
    for (const EnumCase &enumCase : enumeration.cases)
      cases.push_back(caseOf(enumeration, enumCase.code).code);
  for (int64_t code : own.usedCodes)
    codes.emplace_back(own.codes.at(code) + " = " +
                       intLiteral(code).code.flat());
  Block result;
  if (!codes.empty()) {
    result.addComment("Codes of " + enumeration.name + ".");
    result.declare(Code::list("static constexpr int64_t ", codes, ""));
  }
  if (!cases.empty())
    result.declare(
        Code::assignment("static constexpr " + type + " " + own.cases + "[] =",
                         Code::list("{", cases, "}")));
  result.addGap();
  return result;
}

Block BodyWriter::writeTable(const Enum &enumeration) {
  const Members::OfEnum &own = members.enums[&enumeration];
  auto columns = members.program.tables.lookup(&enumeration);
  Block result, fields, lookUp;
  if (columns.empty() && !own.isSpelled)
    return result;
  for (const Routine *column : columns) {
    fields.addComment(column->doc);
    fields.declare(types.owner(column->result) + " " +
                   members.routines.at(column));
  }
  if (own.isSpelled)
    fields.declare("llvm::StringRef " + own.spelling);
  result.addComment(enumeration.doc);
  result.addDefinition("struct " + own.rowType, std::move(fields), ";");

  std::vector<Code> rows;
  for (auto [row, enumCase] : enumerate(enumeration.cases)) {
    std::vector<Code> cells;
    cells.reserve(columns.size());
    for (const Routine *column : columns)
      cells.push_back(writeOwned(column->body->operand(row + 1)).code);
    if (own.isSpelled)
      cells.push_back(Code::string(enumCase.spelling));
    rows.push_back(Code::assignment("/*" + enumCase.name + "*/",
                                    Code::list("{", cells, "}")));
  }
  result.addEnum("static constexpr " + own.rowType + " " + own.rows + "[] =",
                 rows);

  CppExpr value = variable(names.declare("value"));
  CppExpr row = types.isDeclared(&enumeration)
                    ? call("static_cast<int64_t>", value)
                    : value;
  if (!enumeration.isDense() || enumeration.cases.front().code != 0)
    row = arithmetic("-", call("llvm::find", {casesOf(enumeration), value}),
                     casesOf(enumeration));
  lookUp.addReturn(subscript(variable(own.rows), row).code);
  result.addDefinition(
      Code::list(
          "static const " + own.rowType + " &" + own.row + "(",
          {types.owner(Type::of(enumeration)) + " " + value.code.flat()}),
      std::move(lookUp));
  result.addGap();
  return result;
}
