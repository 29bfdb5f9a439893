//===- CheckLoops.cpp - Checks iteration ----------------------------------===//

#include "lang/TypeChecker.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Kind = Syntax::Kind;

/// Declares the names of `pattern` as broken, so that their uses stay quiet.
static bool bindBroken(const Syntax &pattern,
                       std::vector<NamedVariable> &bound) {
  if (pattern.kind == Kind::Name)
    bound.push_back({pattern.token, nullptr});
  for (const Syntax &part : pattern.children)
    bindBroken(part, bound);
  return false;
}

std::optional<Stream> TypeChecker::inferRange(const Syntax &call) {
  if (!checkArity(call, 1, 3))
    return std::nullopt;
  Exprs bounds;
  if (call.children.size() == 1)
    bounds.push_back(makeConstant(Type::integer(), 0, call.span));
  for (const Syntax &argument : call.children)
    bounds.push_back(check(argument, Type::integer()));
  if (is_contained(bounds, nullptr))
    return std::nullopt;

  int64_t step = bounds.size() == 3 ? bounds[2]->literal().value_or(0) : 1;
  if (step == 0 || step == INT64_MIN) {
    diagnostics.error(bounds[2]->span,
                      "the step of a range must be a number other than 0, "
                      "and not the least int");
    return std::nullopt;
  }
  return Stream{Stream::Kind::Range, nullptr, bounds[0], bounds[1], step};
}

/// Adds the streams of `for pattern in iterable` to `loop`.
bool TypeChecker::bindStreams(const Syntax &pattern, const Syntax &iterable,
                              Loop &loop, std::vector<NamedVariable> &bound) {
  auto bind = [&](const Syntax &name, Stream stream, Type type) {
    if (name.kind != Kind::Name) {
      diagnostics.error(name.span, "cannot unpack " + type.str() +
                                       "; only 'zip' and 'enumerate' give "
                                       "several values");
      return bindBroken(name, bound);
    }
    stream.variable = arena.add(Variable{name.token, type});
    loop.streams.push_back(stream);
    bound.push_back({name.token, stream.variable});
    return true;
  };

  if (callsBuiltin(iterable, "range")) {
    std::optional<Stream> range = inferRange(iterable);
    return range ? bind(pattern, *range, Type::integer())
                 : bindBroken(pattern, bound);
  }
  bool counts = callsBuiltin(iterable, "enumerate");
  if (!counts && !callsBuiltin(iterable, "zip")) {
    const Expr *list = inferSequence(iterable);
    return list ? bind(pattern, {Stream::Kind::List, nullptr, list},
                       list->type.element())
                : bindBroken(pattern, bound);
  }

  if (!checkArity(iterable, counts ? 1 : 2, counts ? 1 : SIZE_MAX))
    return bindBroken(pattern, bound);
  size_t width = iterable.children.size() + counts;
  if (pattern.children.size() != width) {
    diagnostics.error(pattern.span, "expected " + Twine(width) +
                                        " loop variables for this '" +
                                        iterable.token + "'");
    return bindBroken(pattern, bound);
  }
  bool sound = !counts || bind(pattern.children[0], {Stream::Kind::Counter},
                               Type::integer());
  for (auto [part, argument] :
       zip_equal(drop_begin(pattern.children, counts), iterable.children)) {
    if (callsBuiltin(argument, "range")) {
      diagnostics.error(argument.span, "a range cannot stand inside '" +
                                           iterable.token +
                                           "'; enumerate the list instead");
      sound = bindBroken(part, bound);
    } else {
      sound &= bindStreams(part, argument, loop, bound);
    }
  }
  return sound;
}

std::optional<std::vector<Loop>>
TypeChecker::checkLoops(ArrayRef<Syntax> clauses, function_ref<void()> body) {
  size_t outerCount = locals.size();
  SaveAndRestore outer(present);
  std::vector<Loop> loops;
  bool sound = true;
  for (const Syntax &clause : clauses) {
    Loop &loop = loops.emplace_back();
    std::vector<NamedVariable> bound;
    sound &= bindStreams(clause.children[0], clause.children[1], loop, bound);
    for (const NamedVariable &entry : bound) {
      auto isSame = [&](const NamedVariable &e) {
        return e.name == entry.name;
      };
      if (entry.name != "_" && any_of(drop_begin(locals, outerCount), isSame))
        diagnostics.error(entry.name,
                          "'" + entry.name +
                              "' is already a variable of this loop");
      locals.push_back(entry);
    }

    Exprs filters;
    for (const Syntax &filter : drop_begin(clause.children, 2))
      learn(filters.emplace_back(check(filter, Type::boolean())), true);
    if (!filters.empty()) {
      loop.filter = makeConnective(Op::And, filters, clause.span);
      sound &= loop.filter != nullptr;
    }
  }
  body();
  locals.resize(outerCount);
  return sound ? std::optional(loops) : std::nullopt;
}

const Expr *TypeChecker::inferSequence(const Syntax &syntax) {
  if (const Enum *enumeration = findEnum(syntax)) {
    Type type = Type::of(*enumeration);
    Exprs cases;
    for (const EnumCase &enumCase : enumeration->cases)
      cases.push_back(makeConstant(type, enumCase.code, syntax.span));
    return cases.empty()
               ? nullptr
               : make({Op::MakeList, type.list(), syntax.span, cases});
  }
  if (syntax.kind == Kind::Tuple)
    return inferListLiteral(syntax, std::nullopt);
  if (syntax.kind == Kind::Generator || callsBuiltin(syntax, "range"))
    return inferLoopOp(Op::Collect, syntax, syntax.span);

  if (callsBuiltin(syntax, "reversed"))
    return inferBuiltin(syntax, Op::Reversed);
  return expectList(infer(syntax));
}

/// Records and optionals have no order, so each is sought among those before
/// it.
const Expr *TypeChecker::makeDistinct(const Expr *list, StringRef span) {
  Type boolean = Type::boolean(), integer = Type::integer();
  if (!list || list->type.isPlain())
    return make({Op::Distinct, boolean, span, {list}});
  return share(list, [&](const Expr *items) {
    const Variable *index = arena.add(Variable{"index", integer});
    const Variable *item = arena.add(Variable{"item", items->type.element()});
    const Expr *earlier =
        make({Op::Slice,
              items->type,
              span,
              {items, makeConstant(integer, 0, span), makeRead(*index, span)}});
    const Expr *repeats =
        make({Op::Contains, boolean, span, {makeRead(*item, span), earlier}});
    Loop loop{
        {{Stream::Kind::Counter, index}, {Stream::Kind::List, item, items}}};
    return make({Op::All,
                 boolean,
                 span,
                 {make({Op::Not, boolean, span, {repeats}})},
                 {loop}});
  });
}

const Expr *TypeChecker::inferLoopOp(Op op, const Syntax &iterable,
                                     StringRef span, const Syntax *fallback) {
  if (iterable.kind == Kind::Generator ||
      (iterable.kind == Kind::Comprehension && op == Op::Collect)) {
    const Expr *element = nullptr;
    std::optional<std::vector<Loop>> loops =
        checkLoops(ArrayRef(iterable.children).drop_front(),
                   [&] { element = infer(iterable.children[0]); });
    return loops ? makeLoopOp(op, *loops, element, span, fallback) : nullptr;
  }

  // Anything else stands for `element for element in iterable`.
  if (callsBuiltin(iterable, "zip") || callsBuiltin(iterable, "enumerate"))
    return diagnostics.error(iterable.span,
                             "the values of '" + iterable.token +
                                 "' must be unpacked by a 'for'");
  Loop loop;
  std::vector<NamedVariable> bound;
  if (!bindStreams({Kind::Name, iterable.span, "element"}, iterable, loop,
                   bound))
    return nullptr;
  return makeLoopOp(op, {loop}, makeRead(*bound[0].variable, iterable.span),
                    span, fallback);
}

const Expr *TypeChecker::makeLoopOp(Op op, std::vector<Loop> loops,
                                    const Expr *element, StringRef span,
                                    const Syntax *fallback) {
  if (!element)
    return nullptr;
  if (element->type.leaf == Type::Leaf::Opaque)
    return diagnostics.error(element->span,
                             "an opaque value can only be printed");
  if (op == Op::Collect)
    return make({op, element->type.list(), span, {element}, std::move(loops)});
  if (op == Op::First) {
    const Expr *otherwise =
        infer(*fallback, fallback->kind == Kind::None ? element->type.optional()
                                                      : element->type);
    if (!otherwise)
      return nullptr;
    Type type = unify(element->type, otherwise->type).value_or(element->type);
    return make({op,
                 type,
                 span,
                 {convert(otherwise, type), convert(element, type)},
                 std::move(loops)});
  }

  if (op == Op::Sum && element->type == Type::boolean())
    return diagnostics.error(span, "cannot add bools; write 'count' for 'sum'");
  bool isTest = op == Op::All || op == Op::Any;
  Type takes = isTest || op == Op::Count ? Type::boolean() : Type::integer();
  return make({op,
               isTest ? Type::boolean() : Type::integer(),
               span,
               {convert(element, takes)},
               std::move(loops)});
}
