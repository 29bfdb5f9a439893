//===- WriteLists.cpp - Lists and the loops over them ---------------------===//

#include "emit/python/ExprWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

using P = Precedence;

PyExpr ExprWriter::writeListOp(const Expr &expr) {
  auto operand = [&](size_t i) { return write(expr.operand(i)); };
  auto subscript = [&](Text index) {
    return PyExpr{Text::sequence({operand(0).within(P::Atom),
                                  Text::bracket("[", std::move(index), "]")})};
  };
  switch (ListOp(expr.op)) {
  case ListOp::MakeList:
  case ListOp::Concat: {
    // A `Sequence` has no `+`.
    std::vector<Text> items;
    for (const Expr *part : expr.operands)
      items.push_back(
          expr.op == Op::MakeList
              ? write(*part).text
              : Text::sequence({"*", write(*part).within(P::Atom)}));
    return {Text::bracket("[", Text::items(std::move(items)), "]")};
  }
  case ListOp::Sorted:
    return call("sorted", {expr.operand(0).op == Op::Collect
                               ? writeGenerator(expr.operand(0))
                               : operand(0).text});
  case ListOp::Reversed:
    return subscript("::-1");
  case ListOp::Index:
    if (!hazards.mayFault(expr))
      return subscript(operand(1).text);
    return call(
        module.use("_at"),
        {operand(0).text, operand(1).text,
         Text::string(Fault{Fault::Kind::OutOfRange, &expr}.describe())});
  case ListOp::Slice: {
    auto bound = [&](size_t i, int64_t implied) {
      return expr.operand(i).literal() == implied ? ""
                                                  : operand(i).within(P::Or);
    };
    return subscript(Text::sequence({bound(1, 0), ":", bound(2, INT64_MAX)}));
  }
  case ListOp::Length:
    return callWithAll("len", expr);
  case ListOp::Contains:
    return relate(expr);
  case ListOp::Distinct:
    return callWithAll(module.use("_distinct"), expr);
  case ListOp::IsPermutation:
    return callWithAll(module.use("_is_permutation"), expr);
  }
  llvm_unreachable("not an operation on a list");
}

Text ExprWriter::writeStreams(const Loop &loop) {
  // The iterables cannot see the loop's own names.
  std::vector<Text> iterables;
  bool counts = loop.streams.front().kind == Stream::Kind::Counter;
  ArrayRef<Stream> zipped = ArrayRef(loop.streams).drop_front(counts);
  for (const Stream &stream : zipped) {
    if (stream.kind == Stream::Kind::List) {
      iterables.push_back(write(*stream.source).within(P::Or));
    } else if (stream.kind == Stream::Kind::Counter) {
      iterables.emplace_back("range(2**62)");
    } else {
      std::vector<Text> bounds;
      if (stream.source->literal() != 0 || stream.step != 1)
        bounds.push_back(write(*stream.source).text);
      bounds.push_back(write(*stream.stop).text);
      if (stream.step != 1)
        bounds.emplace_back(Twine(stream.step));
      iterables.push_back(call("range", bounds).text);
    }
  }

  std::string counter = counts ? declare(*loop.streams.front().variable) : "";
  SmallVector<std::string> bound;
  for (const Stream &stream : zipped)
    bound.push_back(declare(*stream.variable));
  std::string pattern = join(bound, ", ");
  Text iterable =
      zipped.size() == 1 ? iterables.front() : call("zip", iterables).text;
  if (counts) {
    pattern =
        counter + ", " + (zipped.size() == 1 ? pattern : "(" + pattern + ")");
    iterable = call("enumerate", {iterable}).text;
  }
  return Text::sequence({pattern + " in ", iterable});
}

Text ExprWriter::writeGenerator(const Expr &expr) {
  Names::Scope scope(names);
  std::vector<Text> clauses = {""};
  for (const Loop &loop : expr.loops) {
    clauses.push_back(Text::sequence({"for ", writeStreams(loop)}));
    if (loop.filter)
      clauses.push_back(
          Text::sequence({"if ", write(*loop.filter).within(P::Or)}));
  }
  clauses.front() = write(*expr.operands.back()).text;
  return Text::items(std::move(clauses), "");
}

PyExpr ExprWriter::writeLoopOp(const Expr &expr) {
  auto generator = [&] { return Text::bracket("(", writeGenerator(expr)); };
  auto checked = [&](StringRef helper, Fault::Kind kind) {
    return call(module.use(helper),
                {generator(), Text::string(Fault{kind, &expr}.describe())});
  };
  switch (LoopOp(expr.op)) {
  case LoopOp::Collect:
    return {Text::bracket("[", writeGenerator(expr), "]")};
  case LoopOp::All:
  case LoopOp::Any:
    return call(infoOf(expr.op).spelling, {writeGenerator(expr)});
  case LoopOp::Count:
  case LoopOp::Sum:
    return expr.op == Op::Sum && hazards.mayFault(expr)
               ? checked("_sum", Fault::Kind::Overflow)
               : call("sum", {writeGenerator(expr)});
  case LoopOp::Product:
    return hazards.mayFault(expr)
               ? checked("_prod", Fault::Kind::Overflow)
               : call(module.use("math") + ".prod", {writeGenerator(expr)});
  case LoopOp::Xor:
    return call(module.use("_xor"), {writeGenerator(expr)});
  case LoopOp::Least:
  case LoopOp::Greatest:
    return call(infoOf(expr.op).spelling,
                {hazards.mayFault(expr)
                     ? checked("_nonempty", Fault::Kind::Empty).text
                     : writeGenerator(expr)});
  case LoopOp::First: {
    auto search = [&](const PyExpr &otherwise) {
      return call("next", {generator(), otherwise.text});
    };
    // Of two faults, that of the default is the one to report.
    PyExpr otherwise = write(expr.operand(0));
    return program.mayFault(expr.operand(0))
               ? withName(otherwise, "default", search)
               : search(otherwise);
  }
  }
  llvm_unreachable("not an operation with loops");
}
