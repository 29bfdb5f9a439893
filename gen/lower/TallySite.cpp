//===- TallySite.cpp - A tally that searches can join ---------------------===//

#include "lower/TallySite.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

TallySite::TallySite(Program &program, const Search &search, const Expr *stop,
                     HazardFinder &finder,
                     ArrayRef<const Variable *> parameters, Place place)
    : Builder(program), tally(&program.add(Tally{search.loop})),
      place(std::move(place)) {
  Substitution values;
  for (Stream &stream : tally->loop.streams) {
    const Variable *fresh = program.add(*stream.variable);
    values[std::exchange(stream.variable, fresh)] = read(*fresh);
  }
  auto copy = [&](const Expr *expr) { return substituted(*expr, values); };
  forEachSlot(tally->loop, [&](const Expr *&expr) { expr = copy(expr); });
  tally->key = copy(search.key);

  if (stop) {
    tally->stop = copy(stop);
    tally->keys = copy(search.keys());
    SmallVector<const Expr *> tests;
    finder.visitLoops(tally->loop, [&] {
      for (const Expr *bound :
           {test(Op::GreaterEqual, {copy(search.key), integer(0)}),
            test(Op::Less, {copy(search.key), copy(stop)})})
        if (!finder.proves(*bound))
          tests.push_back(bound);
    });
    if (!tests.empty())
      tally->loop.filter = connect(Op::And, tests);
  }

  if (const Stream &last = search.loop.streams.back();
      last.kind == Stream::Kind::List)
    for (const Variable *list : parameters)
      if (list->type.isList() &&
          finder.proves(
              *test(Op::Equal, {length(read(*list)), length(last.source)})))
        even.insert(list);
}

/// `search` in terms of the variables of `loop`, which starts as the tally's
/// and gains the lists that it lacks. Nothing if the iterations would differ.
std::optional<Search> TallySite::adapt(const Search &search, Loop &loop) {
  auto isEven = [&](const Stream &stream) {
    return stream.kind == Stream::Kind::Counter ||
           (stream.kind == Stream::Kind::List &&
            stream.source->op == Op::Read &&
            even.contains(stream.source->variable));
  };
  auto findIn = [](const Loop &where, const Stream &wanted) {
    return find_if(where.streams, [&](const Stream &other) {
      return other.kind == wanted.kind && other.step == wanted.step &&
             areEqual(other.source, wanted.source) &&
             areEqual(other.stop, wanted.stop);
    });
  };
  auto covers = [&](const Loop &a, const Loop &b) {
    return all_of(b.streams, [&](const Stream &stream) {
      return !stream.source || findIn(a, stream) != a.streams.end();
    });
  };
  if (!(covers(loop, search.loop) && covers(search.loop, loop)) &&
      !(all_of(loop.streams, isEven) && all_of(search.loop.streams, isEven)))
    return std::nullopt;

  Substitution values;
  for (const Stream &stream : search.loop.streams) {
    const Stream *same = findIn(loop, stream);
    if (same == loop.streams.end())
      same = loop.streams.insert(
          stream.source ? loop.streams.end() : loop.streams.begin(),
          {stream.kind, program.add(*stream.variable),
           stream.source ? program.add(*stream.source) : nullptr});
    values[stream.variable] = read(*same->variable);
  }
  Search adapted = search;
  for (const Expr **part : {&adapted.key, &adapted.condition, &adapted.value})
    if (*part)
      *part = substituted(**part, values);
  if (!areEqual(adapted.key, tally->key))
    return std::nullopt;
  return adapted;
}

bool TallySite::join(Routine &cell, const Search &wanted,
                     const Statement *user) {
  Loop loop = tally->loop;
  std::optional<Search> search = adapt(wanted, loop);
  if (!search)
    return false;
  auto find = [&](Op op, const Expr *value) -> size_t {
    return find_if(tally->columns,
                   [&](const Tally::Column &column) {
                     return column.op == op && areEqual(column.value, value) &&
                            areEqual(column.condition, search->condition);
                   }) -
           tally->columns.begin();
  };
  if (find(search->op, search->value) == tally->columns.size()) {
    // An earlier place knows less, and must not fetch a field for a later rule.
    auto canMoveUp = [&](const Expr *part) {
      return !part || !canEverFault(*part);
    };
    if (!user ||
        (user != place.user &&
         !(canMoveUp(search->condition) && canMoveUp(search->value) &&
           all_of(drop_begin(cell.parameters), [&](const Variable *field) {
             return place.fetched.contains(field);
           }))))
      return false;
    tally->loop = loop;
    size_t count = find(Op::Count, nullptr);
    if (search->op == Op::First && count == tally->columns.size()) {
      Substitution fresh;
      tally->columns.push_back({Op::Count, search->names.all.front() + "_count",
                                search->condition
                                    ? substituted(*search->condition, fresh)
                                    : nullptr});
    }
    if (search->op == Op::First)
      tally->columns[count].firsts.push_back(tally->columns.size());
    tally->columns.push_back(
        {search->op, search->names, search->condition, search->value});
  }
  cell.tally = tally;
  cell.column = find(search->op, search->value);
  return true;
}
