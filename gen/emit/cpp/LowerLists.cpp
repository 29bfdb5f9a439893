//===- LowerLists.cpp - Operations on whole lists -------------------------===//
//
// A list that is built is always a named local, so no view of it can dangle.
//
//===----------------------------------------------------------------------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

/// Whether `list` is lowered to a vector that nothing else sees.
static bool isFresh(const Expr &list) {
  return is_contained({Op::MakeList, Op::Concat, Op::Collect}, list.op);
}

CppExpr BodyWriter::sortedCopy(const Expr &list) {
  std::string type = types.owner(list.type);
  // Without a comparator, `llvm::sort` is `qsort`, which is slower.
  auto sort = [&](const CppExpr &copy) {
    block->add(call("llvm::sort", {copy, variable("std::less<>()")}).code);
    return copy;
  };
  if (isFresh(list))
    return sort(lower(list));
  auto field = sortedFields.find(list.op == Op::Read ? list.variable : nullptr);
  if (field == sortedFields.end() || frame.kind != Frame::Kind::Rules)
    return sort(declare(type, "sorted", copyOf(lower(list), list.type).code,
                        Repr::Vector));

  if (!field->second) {
    SaveAndRestore outside(block, &beforeStep);
    std::string name = names.declareOutermost("sorted_" + list.variable->name);
    block->declare(Code::assignment(declarator(type, name) + " =",
                                    copyOf(lower(list), list.type).code));
    field->second = sort(variable(name, Repr::Vector));
  }
  return *field->second;
}

CppExpr BodyWriter::lowerListOp(const Expr &expr) {
  std::string type = types.owner(expr.type);
  switch (expr.op) {
  case Op::MakeList: {
    std::vector<Code> elements;
    for (const Expr *element : expr.operands)
      elements.push_back(owned(asSigned(lower(*element)), element->type).code);
    std::optional<Code> value;
    if (!elements.empty())
      value = Code::list("{", elements, "}");
    return declare(type, "items", value, Repr::Vector);
  }
  case Op::Concat: {
    CppExpr left = lower(expr.operand(0)), right = lower(expr.operand(1));
    CppExpr both = isFresh(expr.operand(0))
                       ? left
                       : declare(type, "joined", owned(left, expr.type).code,
                                 Repr::Vector);
    block->add(call("llvm::append_range", {both, right}).code);
    return both;
  }
  case Op::Collect: {
    CppExpr items = declare(type, "items", std::nullopt, Repr::Vector);
    lowerCollect(expr, items);
    return items;
  }
  case Op::Length:
    return sizeOf(lower(expr.operand(0)));
  case Op::Contains: {
    CppExpr item = asSigned(lower(expr.operand(0)));
    CppExpr list = lower(expr.operand(1));
    return call("llvm::is_contained",
                {list, owned(item, expr.operand(0).type)});
  }
  case Op::Sorted:
    return sortedCopy(expr.operand(0));
  case Op::Distinct: {
    CppExpr sorted = sortedCopy(expr.operand(0));
    CppExpr end = method(sorted, "end");
    return compare(
        "==", call("std::adjacent_find", {method(sorted, "begin"), end}), end);
  }
  case Op::IsPermutation: {
    CppExpr sorted = sortedCopy(expr.operand(0));
    return call("llvm::equal",
                {sorted, call("llvm::seq<int64_t>", sizeOf(sorted))});
  }
  default:
    llvm_unreachable("not an operation on a whole list");
  }
}

CppExpr BodyWriter::lowerIndex(const Expr &expr) {
  CppExpr list = lower(expr.operand(0)), index = lower(expr.operand(1));
  Repr repr = expr.type.isList() ? Repr::Vector : Repr::Plain;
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
    index = reusable(index, Type::integer(), "index");
  CppExpr zero = intLiteral(0);
  if (wraps)
    index = declare("int64_t", "position",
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

CppExpr BodyWriter::lowerSlice(const Expr &expr) {
  CppExpr whole = lower(expr.operand(0));
  CppExpr list = reusable(asView(whole), expr.type, "list");
  CppExpr length = sizeOf(whole.isSimple ? whole : list);
  std::optional<int64_t> start = expr.operand(1).literal();
  std::optional<int64_t> stop = expr.operand(2).literal();
  auto atMostAll = [&](const CppExpr &count) {
    return call("std::min<size_t>", {count, length});
  };
  // `take_front` and `take_back` stop at the end, as slices do.
  if (start > INT64_MIN && stop == INT64_MAX) {
    if (*start < 0)
      return method(list, "take_back", intLiteral(-*start));
    return *start == 0
               ? list
               : method(list, "drop_front", atMostAll(intLiteral(*start)));
  }
  if (start == 0 && stop > INT64_MIN)
    return *stop < 0 ? method(list, "drop_back", atMostAll(intLiteral(-*stop)))
                     : method(list, "take_front", intLiteral(*stop));

  if (start == 0 && !hazards.has(expr, Hazard::NegativeRight))
    return method(list, "take_front", lower(expr.operand(2)));
  if (stop == INT64_MAX && !hazards.has(expr, Hazard::NegativeLeft))
    return method(list, "drop_front", atMostAll(lower(expr.operand(1))));

  CppExpr size = asSigned(length), zero = intLiteral(0);
  auto position = [&](const Expr &bound, StringRef name, const CppExpr &least) {
    CppExpr value = reusable(lower(bound), Type::integer(), name + "_index");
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
