//===- EncodeLists.cpp - Lists and loops as solver formulas ---------------===//

#include "analysis/Encoder.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

/// A range with constant bounds is unrolled whole, up to this length.
static constexpr int64_t kMaxConstantRange = 4096;

Symbolic Encoder::blank(Type type) {
  if (!type.is(Type::Leaf::Record))
    return {type.is(Type::Leaf::Bool) ? truth(false) : number(0)};
  Symbolic record{number(type.record->members.size())};
  for (const Variable &member : type.record->members)
    record.elements.push_back(blank(member.type));
  return record;
}

Symbolic Encoder::constant(const Value &value, Type type) {
  if (type.is(Type::Leaf::Bool))
    return {context.bool_val(value.number() != 0)};
  if (!type.hasParts())
    return {number(type.is(Type::Leaf::Str) ? texts.codeOf(value.text())
                                            : value.number())};
  Symbolic list{number(value.elements().size())};
  for (auto [i, element] : enumerate(value.elements()))
    list.elements.push_back(constant(element, type.part(i)));
  return list;
}

Smt Encoder::has(const Symbolic &list, size_t position) {
  return position < list.elements.size() ? isLess(number(position), list.term)
                                         : context.bool_val(false);
}

Symbolic Encoder::merge(const Smt &condition, const Symbolic &a,
                        const Symbolic &b) {
  if (condition.is_true() || condition.is_false())
    return condition.is_true() ? a : b;
  ++work;
  Symbolic result{choose(condition, a.term, b.term),
                  (a.elements.size() > b.elements.size() ? a : b).elements};
  for (auto [merged, x, y] : zip(result.elements, a.elements, b.elements))
    merged = merge(condition, x, y);
  return result;
}

Smt Encoder::equal(const Symbolic &a, const Symbolic &b, Type type) {
  ++work;
  Smt same = isEqual(a.term, b.term);
  for (size_t i = 0; i < std::min(a.elements.size(), b.elements.size()); ++i)
    same =
        both(same, either(opposite(has(a, i)),
                          equal(a.elements[i], b.elements[i], type.part(i))));
  return same;
}

Symbolic Encoder::at(const Symbolic &list, const Smt &index, Type element) {
  if (list.elements.empty())
    return blank(element);
  if (uint64_t i = 0;
      index.is_numeral() && index.is_numeral_u64(i) && i < list.elements.size())
    return list.elements[i];
  Symbolic result = list.elements.back();
  for (size_t i = list.elements.size() - 1; i-- > 0;)
    result = merge(isEqual(index, number(i)), list.elements[i], result);
  return result;
}

Symbolic Encoder::compact(ArrayRef<std::pair<Smt, Symbolic>> items) {
  Symbolic list{number(0)};
  for (const auto &[isKept, item] : items) {
    if (isExhausted())
      break;
    if (isKept.is_false())
      continue;
    // While the length is known, every item so far has been kept.
    if (!list.term.is_numeral())
      for (auto [i, element] : enumerate(list.elements))
        element =
            merge(both(isKept, isEqual(list.term, number(i))), item, element);
    list.elements.push_back(item);
    list.term = plus(list.term, choose(isKept, number(1), number(0)));
  }
  return list;
}

Symbolic Encoder::sorted(Symbolic list) {
  std::vector<Symbolic> &items = list.elements;
  for (size_t end = 1; end < items.size() && !isExhausted(); ++end) {
    for (size_t i = end; i > 0; --i) {
      Smt swaps =
          both(has(list, end), isLess(items[i].term, items[i - 1].term));
      if (swaps.is_false())
        break;
      work += swaps.is_true();
      Symbolic lower = merge(swaps, items[i], items[i - 1]);
      items[i] = merge(swaps, items[i - 1], items[i]);
      items[i - 1] = lower;
    }
  }
  return list;
}

/// Counts a negative index from the end.
static Smt getPosition(const Smt &index, const Smt &length) {
  return choose(isLess(index, index.ctx().int_val(0)), plus(index, length),
                index);
}

std::pair<Smt, Smt> Encoder::getSlice(const Expr &e,
                                      ArrayRef<Symbolic> operands) {
  Smt zero = number(0), length = operands[0].term;
  auto clamp = [&](const Symbolic &index, const Smt &least) {
    Smt value = getPosition(index.term, length);
    return choose(isLess(value, least), least,
                  choose(isLess(length, value), length, value));
  };
  Smt start = e.operand(1).literal() == 0 ? zero : clamp(operands[1], zero);
  return {start, clamp(operands[2], start) - start};
}

Symbolic Encoder::encodeList(const Expr &e, ArrayRef<Symbolic> operands,
                             const Smt &reached) {
  if (e.op == Op::MakeList)
    return {number(operands.size()), operands.vec()};
  const Symbolic &list = operands[e.op == Op::Contains];
  Type element = e.operand(e.op == Op::Contains).type.element();
  size_t capacity = list.elements.size();
  Smt zero = number(0), length = list.term, holds = context.bool_val(true);

  switch (ListOp(e.op)) {
  case ListOp::Length:
    return {length};
  case ListOp::Index: {
    Smt index = getPosition(operands[1].term, length);
    faultIf(reached,
            either(isLess(index, zero), opposite(isLess(index, length))),
            {Fault::Kind::OutOfRange, &e});
    return at(list, index, element);
  }
  case ListOp::Slice: {
    auto [start, count] = getSlice(e, operands);
    Symbolic slice{count};
    for (size_t i = 0; i < capacity && !isExhausted(); ++i)
      slice.elements.push_back(at(list, plus(start, number(i)), element));
    return slice;
  }
  case ListOp::Reversed: {
    Symbolic result{length};
    for (size_t i = 0; i < capacity && !isExhausted(); ++i)
      result.elements.push_back(
          at(list, folded(length - number(i + 1)), element));
    return result;
  }
  case ListOp::Concat: {
    std::vector<std::pair<Smt, Symbolic>> items;
    for (const Symbolic &part : operands)
      for (auto [i, item] : enumerate(part.elements))
        items.emplace_back(has(part, i), item);
    return compact(items);
  }
  case ListOp::Contains:
    holds = opposite(holds);
    for (auto [i, item] : enumerate(list.elements))
      holds =
          either(holds, both(has(list, i), equal(item, operands[0], element)));
    return {holds};
  case ListOp::Sorted:
    return sorted(list);
  case ListOp::IsPermutation:
  case ListOp::Distinct: {
    // Equal constants are one term, so they need not be compared in pairs.
    bool isConstant =
        !element.isList() && all_of(list.elements, [](const Symbolic &item) {
          return item.term.is_numeral();
        });
    DenseSet<unsigned> seen;
    work += capacity;
    for (size_t j = 0; j < capacity && !isExhausted(); ++j) {
      const Symbolic &item = list.elements[j];
      Smt isNew = e.op == Op::Distinct ? context.bool_val(true)
                                       : both(opposite(isLess(item.term, zero)),
                                              isLess(item.term, length));
      if (isConstant)
        isNew =
            both(isNew, context.bool_val(seen.insert(item.term.id()).second));
      else
        for (size_t i = 0; i < j; ++i)
          isNew = both(isNew, opposite(equal(list.elements[i], item, element)));
      holds = both(holds, either(opposite(has(list, j)), isNew));
    }
    return {holds};
  }
  case ListOp::MakeList:
    break;
  }
  llvm_unreachable("not an operation on a list");
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

Smt Encoder::iterateRange(const Stream &range, const Smt &reached, Body body) {
  Smt value = encode(*range.source, reached).term;
  Smt stop = encode(*range.stop, reached).term;
  bool isConstant = value.is_numeral() && stop.is_numeral();
  int64_t limit = isConstant ? kMaxConstantRange : scope.ranges;
  Smt stopped = context.bool_val(false);
  for (int64_t i = 0;; ++i, value = plus(value, number(range.step))) {
    Smt runs = both(opposite(stopped),
                    range.step > 0 ? isLess(value, stop) : isLess(stop, value));
    if (runs.is_false() || isExhausted())
      return stopped;
    if (i == limit) {
      // No bound would help a constant range, so it cannot be left out.
      if (isConstant)
        work = maxWork + 1;
      hasLongRanges = true;
      if (!scope.cutsRanges)
        append(reached, {truth(false), number(0), runs});
      return stopped;
    }
    bind(*range.variable, {value});
    stopped = either(stopped, both(runs, body(both(reached, runs))));
  }
}

Smt Encoder::iterate(ArrayRef<Loop> loops, const Smt &reached, Body body) {
  if (reached.is_false() || ++work > maxWork)
    return context.bool_val(false);
  if (loops.empty())
    return body(reached);
  const Loop &loop = loops.front();
  auto filtered = [&](const Smt &runs) {
    Smt counts =
        loop.filter ? encode(*loop.filter, runs).term : context.bool_val(true);
    return both(counts, iterate(loops.drop_front(), both(runs, counts), body));
  };
  if (loop.streams.front().kind == Stream::Kind::Range)
    return iterateRange(loop.streams.front(), reached, filtered);

  std::vector<std::optional<Symbolic>> lists;
  for (const Stream &stream : loop.streams)
    lists.push_back(stream.source
                        ? std::optional(encode(*stream.source, reached))
                        : std::nullopt);
  Smt stopped = context.bool_val(false);
  for (size_t i = 0;; ++i) {
    Smt runs = opposite(stopped);
    for (const std::optional<Symbolic> &list : lists)
      if (list)
        runs = both(runs, has(*list, i));
    if (runs.is_false())
      return stopped;
    for (auto [stream, list] : zip_equal(loop.streams, lists))
      bind(*stream.variable, list ? list->elements[i] : Symbolic{number(i)});
    stopped = either(stopped, both(runs, filtered(both(reached, runs))));
  }
}

Encoder::Stop Encoder::findFirst(ArrayRef<Loop> loops,
                                 const Symbolic &otherwise,
                                 function_ref<Stop()> body) {
  Symbolic result = otherwise;
  Smt stopped = iterate(loops, truth(), [&](const Smt &runs) {
    Stop stop{runs, otherwise};
    Events own = isolate([&] { stop = body(); });
    result = merge(both(both(runs, opposite(events.fault)), stop.stops),
                   stop.value, result);
    append(runs, own);
    return stop.stops;
  });
  return {stopped, result};
}

Symbolic Encoder::encodeLoops(const Expr &e, const Smt &reached) {
  const Expr &element = *e.operands.back();
  Smt never = context.bool_val(false);
  // Values do not depend on `reached`, so that equal expressions stay equal
  // terms wherever they stand. It is put back into the events afterwards.
  Events outer = std::exchange(events, noEvents());
  auto forEach = [&](function_ref<Smt(const Smt &, const Symbolic &)> visit) {
    return iterate(e.loops, opposite(never), [&](const Smt &runs) {
      return visit(runs, encode(element, runs));
    });
  };

  Symbolic result = e.op == Op::First ? encode(e.operand(0), opposite(never))
                                      : Symbolic{number(e.op == Op::Product)};
  Smt seen = never;
  std::vector<std::pair<Smt, Symbolic>> items;
  Smt stopped = forEach([&](const Smt &runs, const Symbolic &item) {
    const Smt &total = result.term;
    switch (LoopOp(e.op)) {
    case LoopOp::All:
      return opposite(item.term);
    case LoopOp::Any:
      return item.term;
    case LoopOp::First:
      result = merge(runs, item, result);
      return opposite(never);
    case LoopOp::Collect:
      items.emplace_back(runs, item);
      break;
    case LoopOp::Count:
      result = {
          plus(total, choose(both(runs, item.term), number(1), number(0)))};
      break;
    case LoopOp::Sum:
    case LoopOp::Product:
      result = {choose(runs,
                       arithmetic(e.op == Op::Sum ? Op::Add : Op::Multiply, e,
                                  total, item.term, runs),
                       total)};
      break;
    case LoopOp::Xor:
      result = {
          choose(runs, bits.combine(Op::BitXor, total, item.term), total)};
      break;
    case LoopOp::Least:
    case LoopOp::Greatest: {
      Smt isBetter = e.op == Op::Least ? isLess(item.term, total)
                                       : isLess(total, item.term);
      result =
          merge(both(runs, either(opposite(seen), isBetter)), item, result);
      seen = either(seen, runs);
    }
    }
    return never;
  });

  if (e.op == Op::All || e.op == Op::Any)
    result = {e.op == Op::All ? opposite(stopped) : stopped};
  if (e.op == Op::Least || e.op == Op::Greatest)
    faultIf(opposite(seen), opposite(never), {Fault::Kind::Empty, &e});
  if (e.op == Op::Collect)
    result = e.loops.size() == 1 && !e.loops[0].filter ? prefix(items)
                                                       : compact(items);
  append(reached, std::exchange(events, outer));
  return result;
}

Symbolic Encoder::prefix(ArrayRef<std::pair<Smt, Symbolic>> items) {
  Symbolic list{number(0)};
  for (const auto &[isKept, item] : items) {
    list.elements.push_back(item);
    list.term = choose(isKept, number(list.elements.size()), list.term);
  }
  return list;
}
