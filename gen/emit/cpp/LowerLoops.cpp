//===- LowerLoops.cpp - Loops, and the operations that run them -----------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static Block single(Code statement) {
  Block block;
  block.add(std::move(statement));
  return block;
}

static Code rangeFor(const Twine &declaration, const CppExpr &range) {
  return Code::chain(" :", {declaration, range.code});
}

static StringRef unusedMark(bool isUsed) {
  return isUsed ? "" : "[[maybe_unused]] ";
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

void BodyWriter::lowerRangeLoop(const Stream &range, Body body) {
  CppExpr start = lower(*range.source), stop = lower(*range.stop);
  Names::Scope scope(names);
  std::string name = names.declare(range.variable->name);
  CppExpr counter = variable(name);
  std::vector<Code> declarators = {
      Code::sequence({"int64_t " + name + " = ", start.code})};
  if (!stop.isSimple || stop.repr == Repr::Unsigned) {
    std::string end = names.declare(name + "_end");
    declarators.push_back(Code::sequence({end + " = ", stop.code}));
    stop = variable(end);
  }

  bool ascends = range.step > 0;
  CppExpr stride = intLiteral(std::abs(range.step));
  Code advance = (ascends ? "++" : "--") + name;
  if (hazards.has(*range.stop, Hazard::StepOverflow)) {
    CppExpr edge = intLiteral((ascends ? INT64_MAX : INT64_MIN) - range.step);
    advance = Code::assignment(
        name + " =",
        conditional(compare(ascends ? ">" : "<", counter, edge), stop,
                    arithmetic(ascends ? "+" : "-", counter, stride))
            .code);
  } else if (stride.constant != 1) {
    advance = Code::assignment(name + (ascends ? " +=" : " -="), stride.code);
  }

  bind(*range.variable, counter);
  block->addFor(
      Code::chain(";",
                  {Code::chain(",", declarators),
                   compare(ascends ? "<" : ">", counter, stop).code, advance}),
      capture(body));
}

void BodyWriter::lowerListLoop(ArrayRef<Stream> streams, Body body) {
  bool areEven = none_of(streams, [&](const Stream &stream) {
    return stream.source && hazards.has(*stream.source, Hazard::OtherLength);
  });
  auto isCounter = [](const Stream &stream) {
    return stream.kind == Stream::Kind::Counter;
  };
  bool isEnumerate = areEven && isCounter(streams[0]) &&
                     none_of(streams.drop_front(), isCounter);
  bool isIndexed = !isEnumerate && any_of(streams, isCounter);
  SmallVector<CppExpr, 3> lists;
  for (const Stream &stream : streams) {
    if (!stream.source)
      continue;
    CppExpr list = lower(*stream.source);
    lists.push_back(isIndexed ? reusable(list, stream.source->type, "list")
                              : list);
  }

  Names::Scope scope(names);
  size_t outerStructured = structured.size();
  SmallVector<std::string> variables;
  std::string index;
  for (const Stream &stream : streams) {
    bool counts = isCounter(stream);
    const Variable &declared = *stream.variable;
    std::string name =
        counts && !index.empty() ? index : names.declare(declared.name);
    if (counts)
      index = name;
    bool isStructured = streams.size() > 1 && !isIndexed;
    bool isVector = isStructured && declared.type.isList();
    bind(declared, variable(name, counts     ? Repr::Unsigned
                                  : isVector ? Repr::Vector
                                             : Repr::Plain));
    if (isStructured) {
      bindings.find(&declared)->second.structuredName = name;
      structured.push_back(&declared);
    }
    variables.push_back(name);
  }
  std::string end = isIndexed ? names.declare(index + "_end") : "";
  Block statements = capture(body);
  structured.resize(outerStructured);

  auto isRead = [&](const Stream &stream) { return reads(*stream.variable); };
  StringRef mark = unusedMark(any_of(streams, isRead));
  if (streams.size() == 1)
    return block->addFor(
        rangeFor(mark + declarator(types.view(streams[0].variable->type),
                                   variables[0]),
                 lists[0]),
        std::move(statements));
  if (!isIndexed)
    return block->addFor(rangeFor(mark + "auto [" + join(variables, ", ") + "]",
                                  call(isEnumerate ? "llvm::enumerate"
                                       : areEven   ? "llvm::zip_equal"
                                                   : "llvm::zip",
                                       lists)),
                         std::move(statements));

  // `llvm::enumerate` needs lists of equal length, so count by hand.
  Block loopBody;
  std::vector<Code> sizes;
  for (auto [stream, name] : zip_equal(streams, variables)) {
    if (!stream.source)
      continue;
    const CppExpr &list = lists[sizes.size()];
    sizes.push_back(sizeOf(list).code);
    if (isRead(stream))
      loopBody.declare(Code::assignment(
          declarator(types.view(stream.variable->type), name) + " =",
          subscript(list, variable(index), Repr::Plain).code));
  }
  loopBody.append(std::move(statements));
  Code start = Code::assignment("size_t " + index + " = 0, " + end + " =",
                                Code::list("std::min({", sizes, "})"));
  block->addFor(Code::chain(";", {start, index + " < " + end, "++" + index}),
                std::move(loopBody));
}

/// A `break` in `body` leaves one loop. It leaves them all if it sets `done`.
void BodyWriter::lowerLoops(ArrayRef<Loop> loops, Body body,
                            const CppExpr *done) {
  if (loops.empty())
    return body();
  const Loop &loop = loops.front();
  auto inner = [&] {
    lowerLoops(loops.drop_front(), body, done);
    if (done && loops.size() > 1)
      block->addIf(done->code, single("break"));
  };
  auto filtered = [&] {
    if (!loop.filter)
      return inner();
    CppExpr condition = lower(*loop.filter);
    block->addIf(condition.code, nested(inner));
  };
  if (loop.streams.front().kind == Stream::Kind::Range)
    lowerRangeLoop(loop.streams.front(), filtered);
  else
    lowerListLoop(loop.streams, filtered);
}

//===----------------------------------------------------------------------===//
// Operations
//===----------------------------------------------------------------------===//

/// For `x == other` or `other == x`, where `other` is an int that the loop over
/// `x` does not change, returns `other`.
static const Expr *soughtValue(const Expr &test, const Variable &x) {
  if (test.op != Op::Equal || !x.type.is(Type::Leaf::Int))
    return nullptr;
  for (size_t i : {0, 1}) {
    const Expr &one = test.operand(i), &other = test.operand(1 - i);
    if (one.op == Op::Read && one.variable == &x &&
        (other.literal() || (other.op == Op::Read && other.variable != &x)))
      return &other;
  }
  return nullptr;
}

/// Lowers `all`, `any` and `count`, to an algorithm where one fits.
CppExpr BodyWriter::lowerTest(const Expr &expr, bool isResult) {
  const Expr &element = *expr.operands.back();
  bool isAll = expr.op == Op::All, counts = expr.op == Op::Count;
  std::optional<CppExpr> result, done;
  auto start = [&] {
    if (counts)
      result = declare("int64_t", "count", "0");
    else if (!isResult)
      result = declare("bool", isAll ? "all_hold" : "found",
                       boolLiteral(isAll).code);
    if (result && !counts)
      done = isAll ? negated(*result) : *result;
  };
  auto step = [&](const CppExpr &holds) {
    block->addIf((isAll ? negated(holds) : holds).code, capture([&] {
                   if (counts)
                     return block->add(prefixed("++", *result).code);
                   if (isResult)
                     return returnValue(boolLiteral(!isAll), expr.type);
                   assign(*result, boolLiteral(!isAll), expr.type);
                   block->add("break");
                 }));
  };

  const Loop &loop = expr.loops.front();
  const Stream &stream = loop.streams.front();
  if (expr.loops.size() > 1 || stream.kind != Stream::Kind::List ||
      loop.streams.size() > 1 || loop.filter) {
    start();
    lowerLoops(
        expr.loops, [&] { step(lower(element)); }, done ? &*done : nullptr);
    return result.value_or(boolLiteral(isAll));
  }

  CppExpr list = lower(*stream.source);
  if (const Expr *sought = soughtValue(element, *stream.variable);
      sought && !isAll)
    return call(counts ? "llvm::count" : "llvm::is_contained",
                {list, asSigned(lower(*sought))});

  // Only the lowered test shows whether it is one expression, so the names of
  // both forms are set aside first.
  Block setUp = capture(start);
  Names::Scope scope(names);
  std::string name = names.declare(stream.variable->name);
  bind(*stream.variable, variable(name));
  SmallVector<unsigned> readsBefore;
  for (const Variable *outer : structured)
    readsBefore.push_back(bindings.at(outer).reads);
  std::optional<CppExpr> holds;
  Block statements = capture([&] { holds = lower(element); });
  std::string parameter = (unusedMark(reads(*stream.variable)) +
                           declarator(types.view(stream.variable->type), name))
                              .str();

  if (!statements.empty()) {
    block->append(std::move(setUp));
    statements.append(capture([&] { step(*holds); }));
    block->addFor(rangeFor(parameter, list), std::move(statements));
    return result.value_or(boolLiteral(isAll));
  }

  std::string captures = "&";
  for (auto [outer, before] : zip_equal(structured, readsBefore))
    if (const Binding &binding = bindings.at(outer); binding.reads != before)
      captures += (outer->type.isList() ? ", &" : ", ") +
                  binding.structuredName + " = " + binding.structuredName;
  CppExpr predicate{
      Code::lambda("[" + captures + "](" + parameter + ")", holds->code)};
  if (counts || isAll)
    return call(counts ? "llvm::count_if" : "llvm::all_of", {list, predicate});
  CppExpr found = call("llvm::any_of", {list, predicate});
  found.opposite =
      std::make_shared<CppExpr>(call("llvm::none_of", {list, predicate}));
  return found;
}

/// Lowers `next`.
CppExpr BodyWriter::lowerSearch(const Expr &expr, bool isResult) {
  const Expr &element = *expr.operands.back();
  CppExpr otherwise = lower(expr.operand(0));
  if (isResult) {
    lowerLoops(expr.loops, [&] { returnValue(lower(element), expr.type); });
    return otherwise;
  }

  CppExpr first =
      declare(types.owner(expr.type), "first", owned(otherwise, expr.type).code,
              expr.type.isList() ? Repr::Vector : Repr::Plain);
  std::optional<CppExpr> found;
  if (expr.loops.size() > 1)
    found = declare("bool", "found", "false");
  lowerLoops(
      expr.loops,
      [&] {
        assign(first, lower(element), expr.type);
        if (found)
          assign(*found, boolLiteral(true), Type::boolean());
        block->add("break");
      },
      found ? &*found : nullptr);
  return first;
}

/// Lowers `sum`, `prod`, and `min` and `max` of a sequence.
CppExpr BodyWriter::lowerFold(const Expr &expr) {
  const Expr &element = *expr.operands.back();
  if (expr.op == Op::Sum || expr.op == Op::Product) {
    bool adds = expr.op == Op::Sum;
    CppExpr total = declare("int64_t", adds ? "sum" : "product",
                            intLiteral(adds ? 0 : 1).code);
    lowerLoops(expr.loops, [&] {
      CppExpr value = asSigned(lower(element));
      if (hazards.mayFault(expr))
        guard(call(adds ? "llvm::AddOverflow<int64_t>"
                        : "llvm::MulOverflow<int64_t>",
                   {total, value, total}),
              {Fault::Kind::Overflow, &expr});
      else
        block->add(Code::assignment(total.code.flat() + (adds ? " +=" : " *="),
                                    value.code));
    });
    return total;
  }

  bool isLeast = expr.op == Op::Least;
  CppExpr best = declare("int64_t", isLeast ? "least" : "greatest",
                         intLiteral(isLeast ? INT64_MAX : INT64_MIN).code);
  std::optional<CppExpr> isEmpty;
  if (hazards.mayFault(expr))
    isEmpty = declare("bool", "is_empty", "true");
  lowerLoops(expr.loops, [&] {
    assign(best,
           call(isLeast ? "std::min<int64_t>" : "std::max<int64_t>",
                {best, lower(element)}),
           expr.type);
    if (isEmpty)
      assign(*isEmpty, boolLiteral(false), Type::boolean());
  });
  if (isEmpty)
    guard(*isEmpty, {Fault::Kind::Empty, &expr});
  return best;
}

void BodyWriter::lowerCollect(const Expr &expr, const CppExpr &into) {
  const Expr &element = *expr.operands.back();
  lowerLoops(expr.loops, [&] {
    CppExpr value = owned(lower(element), element.type);
    block->add(method(into, "push_back", value).code);
  });
}
