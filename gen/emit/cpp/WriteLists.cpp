//===- WriteLists.cpp - Operations on whole lists -------------------------===//
//
// A list that is built is always a named local, so no view of it can dangle.
//
//===----------------------------------------------------------------------===//

#include "emit/cpp/BodyWriter.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static bool isAllCases(const Expr &list) {
  const Enum *enumeration = list.type.enumeration;
  return list.op == Op::MakeList && enumeration &&
         equal(list.operands, enumeration->cases,
               [](const Expr *item, const EnumCase &enumCase) {
                 return item->literal() == enumCase.code;
               });
}

CppExpr BodyWriter::writeRange(const Expr &list) {
  if (list.op == Op::Reversed)
    return call("llvm::reverse", write(list.operand(0)));
  return isAllCases(list) ? casesOf(*list.type.enumeration) : write(list);
}

Code BodyWriter::writeItems(const Expr &literal) {
  std::vector<Code> items;
  for (const Expr *item : literal.operands)
    items.push_back(asSigned(writeOwned(*item)).code);
  return Code::list("{", items, "}");
}

void BodyWriter::append(const Expr &list, const CppExpr &into) {
  auto push = [&](const Expr &item) {
    block->add(method(into, "push_back", writeOwned(item)).code);
  };
  if (list.op == Op::Concat || list.op == Op::MakeList) {
    for (const Expr *part : list.operands)
      list.op == Op::Concat ? append(*part, into) : push(*part);
  } else if (list.op == Op::Collect) {
    writeLoops(list.loops, [&] { push(*list.operands.back()); });
  } else if (list.op == Op::Select && !isPlain(list)) {
    CppExpr condition = write(list.operand(0));
    Block whenTrue = nested([&] { append(list.operand(1), into); });
    block->addIf(condition, std::move(whenTrue),
                 nested([&] { append(list.operand(2), into); }));
  } else {
    block->add(call("llvm::append_range", {into, writeRange(list)}).code);
  }
}

CppExpr BodyWriter::writeVector(const Expr &list, const Hints &hints) {
  std::optional<Code> items;
  if (list.op == Op::MakeList && !list.operands.empty())
    items = writeItems(list);
  else if (list.op == Op::Read)
    items = copyOf(write(list), list.type).code;
  CppExpr vector = declare(types.owner(list.type), hints, items, Repr::Vector);
  if (!items)
    append(list, vector);
  return vector;
}

CppExpr BodyWriter::writeListOp(const Expr &expr) {
  auto sorted = [&] {
    const Expr &list = expr.operand(0);
    CppExpr copy = writeVector(
        list, Hints("sorted").orElse("sorted_" + lower::describe(list)));
    // Without a comparator, `llvm::sort` is `qsort`, which is slower.
    block->add(call("llvm::sort", {copy, variable("std::less<>()")}).code);
    return copy;
  };
  switch (ListOp(expr.op)) {
  case ListOp::MakeList:
  case ListOp::Concat:
  case ListOp::Reversed:
    return isAllCases(expr) ? call("llvm::ArrayRef", writeRange(expr))
                            : writeVector(expr, namesFor(expr));
  case ListOp::Length:
    return sizeOf(write(expr.operand(0)));
  case ListOp::Index:
    return writeIndex(expr);
  case ListOp::Slice:
    return writeSlice(expr);
  case ListOp::Contains: {
    CppExpr item = asSigned(writeOwned(expr.operand(0)));
    const Expr &list = expr.operand(1);
    if (list.op == Op::MakeList && list.operands.size() > 1 &&
        list.type == Type::integer().list())
      return call("llvm::is_contained<int64_t>", {{writeItems(list)}, item});
    return call("llvm::is_contained", {writeRange(list), item});
  }
  case ListOp::Sorted:
    return sorted();
  case ListOp::Distinct: {
    CppExpr copy = sorted(), end = method(copy, "end");
    return compare(
        "==", call("std::adjacent_find", {method(copy, "begin"), end}), end);
  }
  case ListOp::IsPermutation: {
    CppExpr copy = sorted();
    return call("llvm::equal",
                {copy, call("llvm::seq<int64_t>", sizeOf(copy))});
  }
  }
  llvm_unreachable("not an operation on a list");
}

CppExpr BodyWriter::writeIndex(const Expr &expr) {
  CppExpr list = write(expr.operand(0)), index = write(expr.operand(1));
  Repr repr = storedAs(expr.type);
  bool wraps = hazards.has(expr, Hazard::NegativeRight);
  std::optional<int64_t> literal = expr.operand(1).literal();
  if (hazards.mayFault(expr) || wraps || literal < 0)
    list = reusable(list, expr.operand(0).type, "list");
  CppExpr size = sizeOf(list);
  Fault fault{Fault::Kind::OutOfRange, &expr};

  if (literal) {
    // The greatest size that is too small.
    int64_t tooSmall = *literal < 0 ? -(*literal + 1) : *literal;
    if (hazards.mayFault(expr))
      guard(tooSmall == 0 ? method(list, "empty")
                          : compare("<=", size, intLiteral(tooSmall)),
            fault);
    if (*literal == -1)
      return method(list, "back", {}, repr);
    if (*literal < 0)
      return subscript(method(list, "end"), index, repr);
    return subscript(list, index, repr);
  }

  if (hazards.mayFault(expr) || wraps)
    index = reusable(index, Type::integer(),
                     Hints("index").orElse(namesFor(expr.operand(1))));
  CppExpr zero = intLiteral(0);
  if (wraps)
    index = declare("int64_t",
                    Hints("position")
                        .orElse(lower::describe(expr.operand(0)) + "_position"),
                    conditional(compare("<", index, zero),
                                arithmetic("+", index, size), index)
                        .code);
  SmallVector<CppExpr, 2> tests;
  if (hazards.has(expr, Hazard::IndexTooLow))
    tests.push_back(compare("<", index, zero));
  if (hazards.has(expr, Hazard::IndexTooHigh))
    tests.push_back(compare(">=", index, size));
  if (!tests.empty())
    guard(anyOf(tests), fault);
  return subscript(list, index, repr);
}

CppExpr BodyWriter::writeSlice(const Expr &expr) {
  CppExpr whole = write(expr.operand(0));
  CppExpr list = reusable(asView(whole), expr.type, "list");
  CppExpr length = sizeOf(whole.isSimple ? whole : list);
  std::optional<int64_t> start = expr.operand(1).literal();
  std::optional<int64_t> stop = expr.operand(2).literal();
  auto atMostAll = [&](const CppExpr &count) {
    return call("std::min<size_t>", {count, length});
  };
  // `take_front` and `take_back` stop at the end, as slices do.
  if (start > INT64_MIN && start < 0 && stop == INT64_MAX)
    return method(list, "take_back", intLiteral(-*start));
  if (start == 0 && stop > INT64_MIN && stop < 0)
    return method(list, "drop_back", atMostAll(intLiteral(-*stop)));
  if (start == 0 && !hazards.has(expr, Hazard::NegativeRight))
    return method(list, "take_front", write(expr.operand(2)));
  if (stop == INT64_MAX && !hazards.has(expr, Hazard::NegativeLeft))
    return method(list, "drop_front", atMostAll(write(expr.operand(1))));

  CppExpr size = asSigned(length), zero = intLiteral(0);
  auto position = [&](const Expr &bound, StringRef name, const CppExpr &least) {
    CppExpr value = reusable(write(bound), Type::integer(), name + "_index");
    CppExpr wrapped = arithmetic("+", value, size);
    if (!value.constant)
      value = conditional(compare("<", value, zero), wrapped, value);
    else if (value.constant < 0)
      value = wrapped;
    return declare("int64_t", name,
                   call("std::clamp<int64_t>", {value, least, size}).code);
  };
  CppExpr begin = start == 0 ? zero : position(expr.operand(1), "begin", zero);
  if (stop == INT64_MAX)
    return method(list, "drop_front", begin);
  CppExpr front =
      method(list, "take_front", position(expr.operand(2), "end", begin));
  return start == 0 ? front : method(front, "drop_front", begin);
}
