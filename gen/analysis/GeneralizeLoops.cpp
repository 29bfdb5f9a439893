//===- GeneralizeLoops.cpp - Loops of any length as solver formulas -------===//

#include "analysis/Generalizer.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

/// A count, or the iterations that pass a filter, are exact below this number.
static constexpr size_t kWitnesses = 3;

Generalizer::Clause Generalizer::enter(const Loop &loop, bool mayReorder) {
  Clause clause{theory.makeVariable(), number(0)};
  const Stream &first = loop.streams.front();
  if (first.kind == Stream::Kind::Range) {
    Smt start = encode(*first.source, truth()).term;
    clause.count = encode(*first.stop, truth()).term;
    Smt value = clause.index;
    if (first.step != 1 || !z3::eq(start, number(0))) {
      Smt step = number(first.step);
      value = start + clause.index * step;
      clause.count =
          folded(-products.divide(folded(start - clause.count), step).first);
    }
    bind(*first.variable, {value});
    return clause;
  }

  // Equal elements act alike, so a sorted list need not be built.
  bool isSorted =
      mayReorder && loop.streams.size() == 1 && first.source->op == Op::Sorted;
  std::optional<Smt> shortest;
  std::vector<Symbolic> items;
  for (const Stream &stream : loop.streams) {
    if (!stream.source) {
      items.push_back({clause.index});
      continue;
    }
    Symbolic list =
        encode(isSorted ? stream.source->operand(0) : *stream.source, truth());
    shortest = shortest
                   ? choose(isLess(list.term, *shortest), list.term, *shortest)
                   : list.term;
    items.push_back(at(list, clause.index, stream.variable->type));
  }
  for (auto [stream, item] : zip_equal(loop.streams, items))
    bind(*stream.variable, item);
  clause.count = *shortest;
  if (isSorted)
    clause.order = items.front().term;
  return clause;
}

Smt Generalizer::getFilter(const Loop &loop) {
  return loop.filter ? encode(*loop.filter, truth()).term : truth();
}

Encoder::Stop Generalizer::findFirst(ArrayRef<Loop> loops,
                                     const Symbolic &otherwise,
                                     function_ref<Stop()> body) {
  Stop stop{truth(), otherwise};
  auto runIf = [&](const Smt &runs, function_ref<Stop()> inner) {
    Events own = isolate([&] { stop = inner(); });
    stop.stops = both(runs, stop.stops);
    stop.value =
        merge(both(stop.stops, opposite(events.fault)), stop.value, otherwise);
    append(runs, own);
  };
  if (loops.empty()) {
    runIf(truth(), body);
    return stop;
  }

  Clause clause = enter(loops.front(), /*mayReorder=*/true);
  Events each = isolate([&] {
    runIf(getFilter(loops.front()),
          [&] { return findFirst(loops.drop_front(), otherwise, body); });
  });
  Smt ends = either(each.fault, stop.stops);
  if (ends.is_false())
    return {ends, otherwise};
  Smt last = search(clause, ends);
  runIf(isLess(last, clause.count), [&]() -> Stop {
    events = {substitute(each.fault, clause.index, last),
              substitute(each.site, clause.index, last), each.beyond};
    // With a fault, it does not matter whether the iteration stops.
    return {truth(), replace(stop.value, clause.index, last)};
  });
  return stop;
}

Smt Generalizer::identify(ArrayRef<Loop> loops, const Expr &element) {
  if (loops.empty())
    return identify(encode(element, truth()), element.type);
  Clause clause = enter(loops.front(), /*mayReorder=*/false);
  std::vector<Smt> parts;
  for (bool isFilter : {true, false}) {
    Events own = isolate([&] {
      parts.push_back(isFilter ? getFilter(loops.front())
                               : identify(loops.drop_front(), element));
    });
    parts.push_back(own.fault);
  }
  return theory.makeLoop(Theory::Kind::Identity, clause.index, clause.count,
                         parts);
}

std::vector<Smt> Generalizer::findWitnesses(const Clause &clause,
                                            const Smt &holds) {
  std::vector<Smt> found = {search(clause, holds)};
  // The solver is far quicker with distinct indices than with ordered ones.
  for (Smt isNext = holds; found.size() < kWitnesses;) {
    isNext = both(opposite(isEqual(found.back(), clause.index)), isNext);
    found.push_back(search(clause, isNext));
  }
  return found;
}

Smt Generalizer::count(const Clause &clause, const Smt &holds) {
  Smt least = number(kWitnesses);
  Smt many = theory.makeLoop(Theory::Kind::Identity, clause.index, clause.count,
                             holds);
  many = call("count ", many, context.int_sort());
  Smt result = choose(isLess(many, least), least,
                      choose(isLess(clause.count, many), clause.count, many));
  std::vector<Smt> witnesses = findWitnesses(clause, holds);
  for (size_t i = kWitnesses; i-- > 0;)
    result = choose(isLess(witnesses[i], clause.count), result, number(i));
  return result;
}

std::pair<Symbolic, Smt> Generalizer::total(Op op, const Clause &clause,
                                            const Smt &filter,
                                            const Smt &item) {
  bool isSum = op == Op::Sum;
  Smt few = number(!isSum), overflows = truth(false);
  Smt any =
      theory.makeLoop(isSum ? Theory::Kind::Sum : Theory::Kind::Product,
                      clause.index, clause.count, choose(filter, item, few));
  if (filter.is_true())
    return {{any}, theory.makeOverflow(any)};
  std::vector<Smt> witnesses = findWitnesses(clause, filter);
  for (const Smt &witness : drop_end(witnesses)) {
    Smt next = substitute(item, clause.index, witness);
    few = choose(isLess(witness, clause.count),
                 isSum ? plus(few, next) : products.multiply(few, next), few);
    overflows = either(overflows, opposite(fitsInt(few)));
  }
  Smt isMany = isLess(witnesses.back(), clause.count);
  return {{choose(isMany, any, few)},
          choose(isMany, theory.makeOverflow(any), overflows)};
}

std::pair<Symbolic, Smt> Generalizer::foldOne(const Expr &e) {
  Clause clause = enter(e.loops.front(), /*mayReorder=*/false);
  Smt filter = getFilter(e.loops.front()), never = truth(false);
  Symbolic item = encode(*e.operands.back(), truth());
  auto itemAt = [&](const Smt &index) {
    return replace(item, clause.index, index);
  };
  switch (LoopOp(e.op)) {
  case LoopOp::Count:
    return {{count(clause, both(filter, item.term))}, never};
  case LoopOp::Sum:
  case LoopOp::Product:
    return total(e.op, clause, filter, item.term);
  case LoopOp::Xor: {
    Smt items =
        theory.makeLoop(Theory::Kind::Identity, clause.index, clause.count,
                        choose(filter, item.term, number(0)));
    return {{choose(isLess(number(0), clause.count),
                    call("xor ", items, context.int_sort()), number(0))},
            never};
  }
  case LoopOp::Least:
  case LoopOp::Greatest: {
    clause.order = e.op == Op::Least ? item.term : Smt(-item.term);
    Smt best = search(clause, filter);
    return {itemAt(best), opposite(isLess(best, clause.count))};
  }
  case LoopOp::All:
  case LoopOp::Any:
  case LoopOp::First:
    llvm_unreachable("a search is no fold");
  case LoopOp::Collect:
    break;
  }
  if (filter.is_true()) {
    bool isRange = e.loops.front().streams.front().kind == Stream::Kind::Range;
    return {
        makeList(choose(both(truth(isRange), isLess(clause.count, number(0))),
                        number(0), clause.count),
                 itemAt),
        never};
  }
  std::vector<Smt> witnesses = findWitnesses(clause, filter);
  Smt kept = theory.makeLoop(Theory::Kind::Identity, clause.index, clause.count,
                             filter);
  auto element = [&](const Smt &index) {
    Smt from = call("kept from", {kept, index}, context.int_sort());
    for (auto [i, witness] : enumerate(witnesses))
      from = choose(isEqual(index, number(i)), witness, from);
    return itemAt(from);
  };
  return {makeList(count(clause, filter), element), never};
}

std::pair<Symbolic, Smt> Generalizer::foldNested(const Expr &e) {
  const Expr &element = *e.operands.back();
  std::string name = "fold " + std::to_string(to_underlying(e.op));
  Smt identity = identify(e.loops, element);
  Symbolic value = makeOpaque(name, {identity}, e.type);
  if (e.op == Op::Sum || e.op == Op::Product)
    return {value, makeOpaque(name, {identity}, Type::boolean()).term};
  if (e.op == Op::Xor)
    return {value, truth(false)};
  Smt hasAny =
      findFirst(e.loops, {truth()}, [&]() -> Stop {
        return {e.op == Op::Count ? encode(element, truth()).term : truth(),
                {truth()}};
      }).stops;
  if (e.op == Op::Least || e.op == Op::Greatest)
    return {value, opposite(hasAny)};
  value.term = choose(hasAny, magnitude(value.term) + 1, number(0));
  return {value, truth(false)};
}

Symbolic Generalizer::encodeLoops(const Expr &e, const Smt &reached) {
  const Expr &element = *e.operands.back();
  Symbolic result = blank(e.type), none{truth()};
  // Finds the first iteration that decides the result, or has a fault.
  Events own = isolate([&] {
    Symbolic otherwise =
        e.op == Op::First ? encode(e.operand(0), truth()) : none;
    Stop stop = findFirst(e.loops, otherwise, [&]() -> Stop {
      Symbolic item = encode(element, truth());
      if (e.op == Op::All || e.op == Op::Any)
        return {e.op == Op::All ? opposite(item.term) : item.term, none};
      return e.op == Op::First ? Stop{truth(), item} : Stop{truth(false), none};
    });
    result = e.op == Op::First ? stop.value
                               : Symbolic{e.op == Op::All ? opposite(stop.stops)
                                                          : stop.stops};
  });
  if (is_contained({Op::All, Op::Any, Op::First}, e.op)) {
    append(reached, own);
    return result;
  }

  Smt fails = truth(false);
  isolate([&] {
    std::tie(result, fails) = e.loops.size() == 1 ? foldOne(e) : foldNested(e);
  });
  bool isTotal = e.op == Op::Sum || e.op == Op::Product;
  Fault fault{isTotal ? Fault::Kind::Overflow : Fault::Kind::Empty, &e};
  // A total may overflow before an element has its fault, or after.
  if (isTotal && !own.fault.is_false())
    isolate([&] {
      Smt isEarlier = call("early " + std::to_string(to_underlying(e.op)),
                           identify(e.loops, element), context.bool_sort());
      own.site = choose(both(fails, isEarlier), siteOf(fault), own.site);
    });
  append(reached, own);
  faultIf(reached, fails, fault);
  return result;
}
