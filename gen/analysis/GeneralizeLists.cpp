//===- GeneralizeLists.cpp - Lists of any length as solver formulas -------===//

#include "analysis/Generalizer.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

/// No memory holds a longer list, and sums of such lengths fit in an int.
static constexpr int64_t kMaxLength = int64_t(1) << 48;
/// A search among this many iterations, or fewer, is spelled out.
static constexpr int64_t kMaxUnrolled = 64;

Generalizer::Generalizer(z3::context &context)
    : Encoder(context, {}), theory(context) {
  maxWork = 100'000;
}

Symbolic Generalizer::makeList(const Smt &length, Element element) {
  Smt index = theory.makeVariable();
  return {length, {element(index)}, index};
}

Symbolic Generalizer::replace(Symbolic value, const Smt &variable,
                              const Smt &by) {
  ++work;
  value.term = substitute(value.term, variable, by);
  for (Symbolic &element : value.elements)
    element = replace(element, variable, by);
  return value;
}

Symbolic Generalizer::declare(const std::string &name, Type type) {
  return declare(name, type, {});
}

Symbolic Generalizer::declare(const std::string &name, Type type,
                              const std::vector<Smt> &indices) {
  if (type.is(Type::Leaf::Opaque))
    return {number(0)};
  if (type.is(Type::Leaf::Record)) {
    Symbolic record = blank(type);
    for (auto [part, member] : zip_equal(record.elements, type.record->members))
      part = declare(name + "." + member.name.str(), member.type, indices);
    if (type.isIr() && indices.empty())
      domain.push_back(isIrType(record));
    return record;
  }
  Smt value = theory.makeVariable();
  if (type.is(Type::Leaf::Bool))
    return {
        theory.makeInput(name, indices, context.bool_sort(), value, truth())};
  Smt term = theory.makeInput(
      name, indices, context.int_sort(), value,
      type.hasParts()
          ? Smt(value >= 0 && value <= number(type.isList() ? kMaxLength : 1))
          : isOfType(value, type));
  if (type.isOptional())
    return {term, {declare(name + "?", type.unwrapped(), indices)}};
  if (!type.isList())
    return {term};
  return makeList(term, [&](const Smt &index) {
    std::vector<Smt> deeper = indices;
    deeper.push_back(index);
    return declare(name + "[]", type.element(), deeper);
  });
}

Symbolic Generalizer::makeOpaque(const std::string &name,
                                 std::vector<Smt> arguments, Type type) {
  if (type.is(Type::Leaf::Record)) {
    Symbolic record = blank(type);
    for (auto [i, part] : enumerate(record.elements))
      part =
          makeOpaque(name + "." + std::to_string(i), arguments, type.part(i));
    return record;
  }
  Smt term = call(name + " " + type.str(), arguments,
                  type.is(Type::Leaf::Bool) ? context.bool_sort()
                                            : context.int_sort());
  if (type.isOptional())
    return {choose(term > 0, number(1), number(0)),
            {makeOpaque(name, arguments, type.unwrapped())}};
  if (!type.isList())
    return {term};
  return makeList(magnitude(term), [&](const Smt &index) {
    arguments.push_back(index);
    return makeOpaque(name, arguments, type.element());
  });
}

Symbolic Generalizer::at(const Symbolic &list, const Smt &index, Type element) {
  return list.index ? replace(list.elements.front(), *list.index, index)
                    : Encoder::at(list, index, element);
}

Symbolic Generalizer::merge(const Smt &condition, const Symbolic &a,
                            const Symbolic &b) {
  if ((!a.index && !b.index) || condition.is_true() || condition.is_false())
    return Encoder::merge(condition, a, b);
  // A list without elements is empty, so any element will do for it.
  return makeList(choose(condition, a.term, b.term), [&](const Smt &index) {
    Symbolic first = at(a.elements.empty() ? b : a, index, {});
    return merge(condition, first, at(b.elements.empty() ? a : b, index, {}));
  });
}

Smt Generalizer::search(const Clause &clause, const Smt &holds) {
  ++work;
  if (holds.is_false())
    return clause.count;
  if (clause.order)
    return theory.makeLoop(Theory::Kind::Search, clause.index, clause.count,
                           {holds, *clause.order});
  int64_t count = 0;
  if (!clause.count.is_numeral() || !clause.count.is_numeral_i64(count) ||
      count > kMaxUnrolled)
    return theory.makeLoop(Theory::Kind::Search, clause.index, clause.count,
                           holds);
  Smt first = clause.count;
  for (int64_t i = count; i > 0 && !isExhausted(); --i)
    first = choose(replace({holds}, clause.index, number(i - 1)).term,
                   number(i - 1), first);
  return first;
}

Smt Generalizer::exists(const Smt &count,
                        function_ref<Smt(const Smt &)> holds) {
  Smt index = theory.makeVariable();
  Smt found = search({index, count}, holds(index));
  return z3::eq(found, count) ? truth(false) : isLess(found, count);
}

Smt Generalizer::equal(const Symbolic &a, const Symbolic &b, Type type) {
  if (!a.index && !b.index)
    return Encoder::equal(a, b, type);
  Type element = type.element();
  Smt differ = exists((a.index ? b : a).term, [&](const Smt &index) {
    Symbolic first = at(a, index, element);
    return opposite(equal(first, at(b, index, element), element));
  });
  return both(isEqual(a.term, b.term), opposite(differ));
}

Smt Generalizer::identify(const Symbolic &value, Type type) {
  if (!type.hasParts())
    return value.term;
  if (!type.isList()) {
    std::vector<Smt> parts = {value.term};
    for (auto [i, part] : enumerate(value.elements))
      parts.push_back(identify(part, type.part(i)));
    return call("parts", parts, context.int_sort());
  }
  Smt index = theory.makeVariable();
  return theory.makeLoop(
      Theory::Kind::Identity, index, value.term,
      identify(at(value, index, type.element()), type.element()));
}

Symbolic Generalizer::encodeList(const Expr &e, ArrayRef<Symbolic> operands,
                                 const Smt &reached) {
  // The index of an iteration is never negative.
  if (e.op == Op::Index && theory.isVariable(operands[1].term)) {
    faultIf(reached, opposite(isLess(operands[1].term, operands[0].term)),
            {Fault::Kind::OutOfRange, &e});
    return at(operands[0], operands[1].term, e.type);
  }
  if (is_contained({Op::MakeList, Op::Length, Op::Index}, e.op))
    return Encoder::encodeList(e, operands, reached);
  const Symbolic &list = operands[e.op == Op::Contains];
  if (!list.index && (e.op != Op::Concat || !operands[1].index))
    return Encoder::encodeList(e, operands, reached);

  Type type = e.operand(e.op == Op::Contains).type, element = type.element();
  auto get = [&](const Smt &index) { return at(list, index, element); };
  auto isIndex = [&](const Smt &value) {
    return both(opposite(isLess(value, number(0))), isLess(value, list.term));
  };
  switch (ListOp(e.op)) {
  case ListOp::Slice: {
    auto [start, count] = getSlice(e, operands);
    bool isPrefix = z3::eq(start, number(0));
    return makeList(count, [&](const Smt &index) {
      return get(isPrefix ? index : plus(start, index));
    });
  }
  case ListOp::Reversed:
    return makeList(list.term, [&](const Smt &index) {
      return get(list.term - index - 1);
    });
  case ListOp::Concat:
    return makeList(plus(list.term, operands[1].term), [&](const Smt &index) {
      Symbolic first = get(index);
      return merge(isLess(index, list.term), first,
                   at(operands[1], index - list.term, element));
    });
  case ListOp::Contains:
    return {exists(list.term, [&](const Smt &index) {
      return equal(get(index), operands[0], element);
    })};
  case ListOp::Sorted:
    return makeList(list.term, [&](const Smt &index) {
      Smt from = call("sorted from", {identify(list, type), index},
                      context.int_sort());
      return get(choose(isIndex(from), from, number(0)));
    });
  case ListOp::Distinct:
  case ListOp::IsPermutation:
    return {opposite(exists(list.term, [&](const Smt &later) {
      Symbolic item = get(later);
      Smt repeats = exists(later, [&](const Smt &earlier) {
        return equal(get(earlier), item, element);
      });
      return e.op == Op::Distinct
                 ? repeats
                 : either(opposite(isIndex(item.term)), repeats);
    }))};
  case ListOp::MakeList:
  case ListOp::Length:
  case ListOp::Index:
    break;
  }
  llvm_unreachable("this is the same for lists of any length");
}
