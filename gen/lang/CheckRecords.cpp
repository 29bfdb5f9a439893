//===- CheckRecords.cpp - Checks records, members and columns -------------===//

#include "lang/TypeChecker.h"

using namespace llvm;
using namespace stickler;

using Kind = Syntax::Kind;

static SmallVector<StringRef> namesOf(const RecordType &record) {
  SmallVector<StringRef> names;
  names.reserve(record.members.size());
  for (const Variable &member : record.members)
    names.push_back(member.name);
  return names;
}

static std::nullptr_t errorNoMember(Diagnostics &diagnostics, Type type,
                                    StringRef name, ArrayRef<StringRef> known) {
  return diagnostics.error(
      name, type.str() + " has no " +
                (type.is(Type::Leaf::Enum) ? "column" : "member") + " '" +
                name + "'" + didYouMean(name, known));
}

const Expr *TypeChecker::inferRecord(const Syntax &call,
                                     const RecordType &record) {
  // A record without members has a mistake, which has been reported.
  if (record.members.empty())
    return nullptr;
  Type type = Type::of(record);
  SmallVector<StringRef> names = namesOf(record);
  if (call.children.size() > names.size() &&
      !checkArity(call, names.size(), names.size()))
    return nullptr;

  // The position of the member that each argument is for.
  SmallVector<size_t> order;
  Exprs values(names.size(), nullptr);
  bool sawKeyword = false;
  for (const Syntax &argument : call.children) {
    bool isKeyword = argument.kind == Kind::Keyword;
    size_t position =
        isKeyword ? find(names, argument.token) - names.begin() : order.size();
    if (sawKeyword && !isKeyword)
      return diagnostics.error(
          argument.span,
          "a value without a name cannot follow one with a name");
    if (position == names.size())
      return errorNoMember(diagnostics, type, argument.token, names);
    if (is_contained(order, position))
      return diagnostics.error(argument.token,
                               "'" + argument.token + "' is given twice");
    sawKeyword = isKeyword;
    order.push_back(position);
    values[position] = check(isKeyword ? argument.children[0] : argument,
                             record.members[position].type);
  }
  for (auto [position, name] : enumerate(names))
    if (!is_contained(order, position))
      return diagnostics.error(call.span, record.name + " needs a value for '" +
                                              name + "'");

  // Arguments are evaluated as they are written, which decides the fault.
  auto build = [&](auto &self, ArrayRef<size_t> rest) -> const Expr * {
    if (is_sorted(rest))
      return make({Op::MakeRecord, type, call.span, values});
    return share(values[rest.front()], [&](const Expr *value) {
      values[rest.front()] = value;
      return self(self, rest.drop_front());
    });
  };
  return build(build, order);
}

const Expr *TypeChecker::inferMember(const Syntax &syntax) {
  const Expr *object = infer(syntax.children[0]);
  if (!object)
    return nullptr;
  Type type = object->type;
  if (type.isOptional())
    return errorMayBeNone(*object);

  SmallVector<StringRef> names;
  if (type.isIr()) {
    append_range(names, ir::queryNames());
    if (size_t position = find(names, syntax.token) - names.begin();
        position < names.size())
      return make({.op = Op::Query,
                   .type = ir::resultOf(static_cast<ir::Query>(position)),
                   .span = syntax.span,
                   .operands = {object},
                   .constant = position});
  } else if (type.is(Type::Leaf::Record)) {
    names = namesOf(*type.record);
    if (names.empty())
      return nullptr;
    for (auto [position, member] : enumerate(type.record->members))
      if (member.name == syntax.token)
        return make({.op = Op::Member,
                     .type = member.type,
                     .span = syntax.span,
                     .operands = {object},
                     .constant = position});
  } else if (type.is(Type::Leaf::Enum)) {
    for (const FunctionDecl *column : declarations.columnsOf(*type.enumeration))
      if (names.emplace_back(column->name) == syntax.token)
        return makeCall(*column, {object}, syntax);
  }
  return errorNoMember(diagnostics, type, syntax.token, names);
}
