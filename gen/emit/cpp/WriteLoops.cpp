//===- WriteLoops.cpp - Loops, and the operations that run them -----------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

void BodyWriter::writeRangeLoop(const Stream &range, Body body) {
  CppExpr start = write(*range.source), stop = write(*range.stop);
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

void BodyWriter::writeListLoop(ArrayRef<Stream> streams, Body body) {
  bool areEven = none_of(streams, [&](const Stream &stream) {
    return stream.source && hazards.has(*stream.source, Hazard::OtherLength);
  });
  auto isCounter = [](const Stream &stream) { return !stream.source; };
  // `llvm::enumerate` needs lists of equal length, and counts only once.
  bool isEnumerate = areEven && isCounter(streams[0]) &&
                     none_of(streams.drop_front(), isCounter);
  SmallVector<CppExpr, 3> ranges;
  for (const Stream &stream : streams.drop_front(isEnumerate))
    ranges.push_back(stream.source ? writeRange(*stream.source)
                                   : variable("llvm::seq<size_t>(INT64_MAX)"));

  Names::Scope scope(names);
  SaveAndRestore outer(structured);
  SmallVector<std::string> variables;
  for (const Stream &stream : streams) {
    const Variable &declared = *stream.variable;
    std::string name = variables.emplace_back(names.declare(declared.name));

    bind(declared, variable(name, isCounter(stream)    ? Repr::Unsigned
                                  : streams.size() > 1 ? storedAs(declared.type)
                                                       : Repr::Plain));
    if (streams.size() > 1)
      structured.push_back(&declared);
  }
  Block statements = capture(body);
  auto isRead = [&](const Stream &stream) { return reads(*stream.variable); };
  std::string mark = any_of(streams, isRead) ? "" : "[[maybe_unused]] ";
  if (streams.size() == 1)
    return block->addFor(
        mark + declarator(types.view(streams[0].variable->type), variables[0]),
        ranges[0], std::move(statements));
  block->addFor(mark + "auto [" + join(variables, ", ") + "]",
                call(isEnumerate ? "llvm::enumerate"
                     : areEven && none_of(streams, isCounter)
                         ? "llvm::zip_equal"
                         : "llvm::zip",
                     ranges),
                std::move(statements));
}

/// A `break` in `body` leaves one loop. It leaves them all if it sets `done`.
void BodyWriter::writeLoops(ArrayRef<Loop> loops, Body body,
                            const CppExpr *done) {
  if (loops.empty())
    return body();
  const Loop &loop = loops.front();
  auto inner = [&] {
    writeLoops(loops.drop_front(), body, done);
    if (done && loops.size() > 1)
      block->addIf(*done, capture([&] { block->add("break"); }));
  };
  auto filtered = [&] {
    loop.filter ? when(*loop.filter, true, Exit::None, inner) : inner();
  };
  if (loop.streams.front().kind == Stream::Kind::Range)
    writeRangeLoop(loop.streams.front(), filtered);
  else
    writeListLoop(loop.streams, filtered);
}

//===----------------------------------------------------------------------===//
// Operations
//===----------------------------------------------------------------------===//

/// Writes `all`, `any` or `count` of a plain test over one list.
CppExpr BodyWriter::writeAlgorithm(const Expr &expr) {
  const Expr &element = *expr.operands.back();
  const Stream &stream = expr.loops.front().streams.front();
  bool isAll = expr.op == Op::All, counts = expr.op == Op::Count;
  CppExpr list = writeRange(*stream.source);

  Names::Scope scope(names);
  std::string name = names.declare(stream.variable->name);
  bind(*stream.variable, variable(name));
  SmallVector<unsigned> readsBefore;
  for (const Variable *outer : structured)
    readsBefore.push_back(locals.at(outer).reads);
  CppExpr holds = write(element);
  std::string captures = "&";
  for (auto [outer, before] : zip_equal(structured, readsBefore))
    if (const Local &local = locals.at(outer); local.reads != before)
      captures += ((holdsLists(outer->type) ? ", &" : ", ") +
                   local.value.code.flat() + " = " + local.value.code.flat())
                      .str();
  CppExpr predicate{
      Code::lambda("[" + captures + "](" +
                       parameterDeclarator(types.view(stream.variable->type),
                                           name, reads(*stream.variable)) +
                       ")",
                   holds.code)};
  if (counts || isAll)
    return call(counts ? "llvm::count_if" : "llvm::all_of", {list, predicate});
  CppExpr found = call("llvm::any_of", {list, predicate});
  found.opposite =
      std::make_shared<CppExpr>(call("llvm::none_of", {list, predicate}));
  return found;
}

/// Writes `all`, `any`, `count` and `next`.
CppExpr BodyWriter::writeSearch(const Expr &expr) {
  const Expr &element = *expr.operands.back();
  const Loop &loop = expr.loops.front();
  const Stream &stream = loop.streams.front();
  bool isAll = expr.op == Op::All, counts = expr.op == Op::Count;
  bool isFirst = expr.op == Op::First;
  if (!isFirst && expr.loops.size() == 1 && loop.streams.size() == 1 &&
      !loop.filter && stream.kind == Stream::Kind::List) {
    bind(*stream.variable, variable(stream.variable->name));
    if (isPlain(element))
      return writeAlgorithm(expr);
  }

  CppExpr start = isFirst  ? writeOwned(expr.operand(0))
                  : counts ? intLiteral(0)
                           : boolLiteral(isAll);
  CppExpr result = declare(types.owner(expr.type), namesFor(expr), start.code,
                           storedAs(expr.type));
  bool hasFlag = isFirst && expr.loops.size() > 1;
  CppExpr done = hasFlag ? declare("bool", "found", "false")
                 : isAll ? negated(result)
                         : result;
  auto step = [&] {
    if (counts)
      return block->add(prefixed("++", result).code);
    assign(result, isFirst ? writeOwned(element) : boolLiteral(!isAll));
    if (hasFlag)
      assign(done, boolLiteral(true));
    block->add("break");
  };
  writeLoops(
      expr.loops,
      [&] { isFirst ? step() : when(element, !isAll, Exit::None, step); },
      counts ? nullptr : &done);
  return result;
}

/// Writes `sum`, `prod`, `xor`, and `min` and `max` of a sequence.
CppExpr BodyWriter::writeFold(const Expr &expr) {
  const Expr &element = *expr.operands.back();
  if (expr.op != Op::Least && expr.op != Op::Greatest) {
    bool adds = expr.op == Op::Sum, multiplies = expr.op == Op::Product;
    CppExpr total =
        declare("int64_t", namesFor(expr), intLiteral(multiplies ? 1 : 0).code);
    writeLoops(expr.loops, [&] {
      CppExpr value = asSigned(write(element));
      if (hazards.mayFault(expr))
        guard(call(adds ? "llvm::AddOverflow<int64_t>"
                        : "llvm::MulOverflow<int64_t>",
                   {total, value, total}),
              {Fault::Kind::Overflow, &expr});
      else
        block->add(Code::assignment(total.code.flat() + (adds         ? " +="
                                                         : multiplies ? " *="
                                                                      : " ^="),
                                    value.code));
    });
    return total;
  }

  bool isLeast = expr.op == Op::Least;
  CppExpr best = declare("int64_t", namesFor(expr),
                         intLiteral(isLeast ? INT64_MAX : INT64_MIN).code);
  std::optional<CppExpr> isEmpty;
  if (hazards.mayFault(expr))
    isEmpty = declare("bool", "is_empty", "true");
  writeLoops(expr.loops, [&] {
    assign(best, call(isLeast ? "std::min<int64_t>" : "std::max<int64_t>",
                      {best, write(element)}));
    if (isEmpty)
      assign(*isEmpty, boolLiteral(false));
  });
  if (isEmpty)
    guard(*isEmpty, {Fault::Kind::Empty, &expr});
  return best;
}

CppExpr BodyWriter::writeLoopOp(const Expr &expr) {
  switch (LoopOp(expr.op)) {
  case LoopOp::Collect:
    return writeVector(expr, namesFor(expr));
  case LoopOp::All:
  case LoopOp::Any:
  case LoopOp::Count:
  case LoopOp::First:
    return writeSearch(expr);
  case LoopOp::Sum:
  case LoopOp::Product:
  case LoopOp::Xor:
  case LoopOp::Least:
  case LoopOp::Greatest:
    return writeFold(expr);
  }
  llvm_unreachable("not an operation with loops");
}
