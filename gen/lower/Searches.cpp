//===- Searches.cpp - Recognizes a search for one key ---------------------===//

#include "lower/Searches.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

const Expr *Search::keys() const {
  for (const Stream &stream : loop.streams)
    if (stream.kind == Stream::Kind::List && key->op == Op::Read &&
        key->variable == stream.variable && stream.source->op == Op::Read)
      return stream.source;
  return nullptr;
}

/// Adds conditions that all hold just when `expr` is `truth`.
static void addConjuncts(Builder &builder, const Expr &expr, bool truth,
                         SmallVectorImpl<const Expr *> &conjuncts) {
  if (expr.op == Op::Not || expr.op == (truth ? Op::And : Op::Or)) {
    for (const Expr *operand : expr.operands)
      addConjuncts(builder, *operand, truth != (expr.op == Op::Not), conjuncts);
  } else if (!truth && expr.op == Op::NotEqual) {
    conjuncts.push_back(builder.test(Op::Equal, expr.operands));
  } else if (expr.op != Op::Constant || (expr.constant != 0) != truth) {
    conjuncts.push_back(truth ? &expr : builder.test(Op::Not, &expr));
  }
}

static bool isInt(Type type) {
  return type.is(Type::Leaf::Int) || type.is(Type::Leaf::Size);
}

/// Sets the loop and the value of `search`, and returns its conditions.
static SmallVector<const Expr *> takeApart(Builder &builder, const Expr &expr,
                                           Search &search) {
  SmallVector<const Expr *> conjuncts;
  if (expr.op == Op::Contains) {
    const Expr &list = expr.operand(1);
    const Variable *item =
        builder.program.add(Variable{"item", list.type.element()});
    search.loop = {{{Stream::Kind::List, item, &list}}};
    return {builder.test(Op::Equal, {builder.read(*item), &expr.operand(0)})};
  }
  search.loop = expr.loops.front();
  if (const Expr *filter = std::exchange(search.loop.filter, nullptr))
    addConjuncts(builder, *filter, true, conjuncts);
  const Expr *element = expr.operands.back();
  if (expr.op != Op::Sum && expr.op != Op::First) {
    addConjuncts(builder, *element, expr.op != Op::All, conjuncts);
    return conjuncts;
  }
  if (expr.op == Op::Sum && element->op == Op::Select &&
      element->operand(2).literal() == 0) {
    addConjuncts(builder, element->operand(0), true, conjuncts);
    element = element->operands[1];
  }
  search.op = expr.op;
  search.value = element;
  return conjuncts;
}

std::optional<Search> lower::findSearch(Builder &builder, const Expr &expr,
                                        ArrayRef<const Variable *> parameters) {
  if (expr.op != Op::Contains &&
      (expr.loops.size() != 1 ||
       !is_contained({Op::Count, Op::Any, Op::All, Op::Sum, Op::First},
                     expr.op)))
    return std::nullopt;
  if (expr.op == Op::First &&
      (!isInt(expr.type) || canEverFault(expr.operand(0))))
    return std::nullopt;
  Search search{.op = Op::Count, .loop = {}, .span = expr.span};
  SmallVector<const Expr *> conjuncts = takeApart(builder, expr, search);

  SmallVector<const Variable *> own(parameters);
  bool fits = isBounded(search.loop);
  forEachChild(search.loop, [&](const Expr &source) {
    // A list that is written out is short.
    fits &= readsOnly(source, parameters) && source.op != Op::MakeList;
  });
  for (const Stream &stream : search.loop.streams)
    own.push_back(stream.variable);
  auto isOwn = [&](const Expr *part) {
    return !part || (readsOnly(*part, own) && isBounded(*part));
  };
  const auto *test = find_if_not(conjuncts, isOwn);
  if (!fits || test == conjuncts.end() || (*test)->op != Op::Equal)
    return std::nullopt;
  search.key = (*test)->operands[0];
  search.sought = (*test)->operands[1];
  if (!isOwn(search.key))
    std::swap(search.key, search.sought);
  search.needsElement = expr.op != Op::Contains && canEverFault(*search.sought);
  if (search.needsElement &&
      (test != conjuncts.begin() || search.loop.streams.front().stop))
    return std::nullopt;
  if (search.key->type.is(Type::Leaf::Enum))
    for (const Expr **side : {&search.key, &search.sought})
      *side = builder.program.add(
          Expr{Op::CodeOf, Type::integer(), (*side)->span, {*side}});
  conjuncts.erase(test);
  if (!conjuncts.empty())
    search.condition = builder.connect(Op::And, conjuncts);

  Variables soughtReads = freeVariables(*search.sought);
  if (!isOwn(search.key) || !isOwn(search.condition) || !isOwn(search.value) ||
      readsOnly(*search.key, parameters) ||
      !(isInt(search.key->type) || search.key->type.is(Type::Leaf::Str)) ||
      any_of(search.loop.streams, [&](const Stream &stream) {
        return soughtReads.contains(stream.variable);
      }))
    return std::nullopt;
  return search;
}

const Expr *lower::makeCell(Builder &builder, const Search &search) {
  Program &program = builder.program;
  const Variable *sought = program.add(Variable{"key", search.sought->type});
  SmallVector<const Expr *> tests = {
      builder.test(Op::Equal, {search.key, builder.read(*sought)})};
  if (search.condition)
    tests.push_back(search.condition);
  Expr meaning{search.op, Type::integer(), search.span, {}, {search.loop}};
  meaning.loops.front().filter = builder.connect(Op::And, tests);
  if (search.op == Op::First)
    meaning.operands.push_back(builder.integer(0));
  meaning.operands.push_back(search.value ? search.value
                                          : builder.boolean(true));

  Substitution fresh;
  Expr call = *builder.outlined(*builder.substituted(meaning, fresh),
                                Routine::Kind::Cell, search.names);
  std::vector<const Variable *> &parameters =
      program.edit(calleeOf(call)).parameters;
  size_t place = find(parameters, sought) - parameters.begin();
  call.operands[place] = search.sought;
  std::swap(parameters[0], parameters[place]);
  std::swap(call.operands[0], call.operands[place]);
  return program.add(std::move(call));
}
