//===- WriteTallies.cpp - Filling a tally, and reading it -----------------===//

#include "emit/cpp/BodyWriter.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;
using lower::Tally;

/// A `DenseMap` sets two keys aside, but no pair that ends in 0.
static CppExpr asKey(const CppExpr &value, Type type) {
  if (type.is(Type::Leaf::Str))
    return value;
  return {Code::list("{", {asSigned(value).code, "0"}, "}")};
}

void BodyWriter::addToCell(const Tally &tally, size_t i, const CppExpr &row) {
  const TallyNames &own = tallies[&tally];
  const Tally::Column &column = tally.columns[i];
  CppExpr cell = field(row, own.columns[i]);
  auto update = [&](StringRef name, StringRef op, const CppExpr &by) {
    block->add(Code::assignment(field(row, name).code.flat() + op, by.code));
  };
  auto setFirsts = [&] {
    for (size_t j : column.firsts)
      update(own.columns[j], " =", write(*tally.columns[j].value));
  };
  auto step = [&] {
    if (!column.firsts.empty())
      block->addIf(compare("==", prefixed("++", cell), intLiteral(1)),
                   nested(setFirsts));
    else if (!column.value)
      block->add(prefixed("++", cell).code);
    else
      update(own.overflows[i], " |=",
             call("llvm::AddOverflow<int64_t>",
                  {cell, write(*column.value), cell}));
  };
  if (!column.condition)
    step();
  else if (!column.value && column.firsts.empty() && isPlain(*column.condition))
    update(own.columns[i], " +=", write(*column.condition));
  else
    when(*column.condition, true, Exit::None, step);
}

void BodyWriter::writeTally(const Tally &tally) {
  TallyNames &own = tallies[&tally];
  Names fields(toCppName);
  std::vector<Code> ints, flags;
  for (const Tally::Column &column : tally.columns) {
    ints.emplace_back(own.columns.emplace_back(fields.declare(column.names)));
    own.overflows.push_back(fields.declare(own.columns.back() + "_overflows"));
    if (column.op == Op::Sum)
      flags.emplace_back(own.overflows.back());
  }
  Block definition;
  definition.declare(Code::list("int64_t ", ints, ""));
  if (!flags.empty())
    definition.declare(Code::list("bool ", flags, ""));
  std::string by = lower::describe(*tally.key);
  auto hints = [&](const char *noun) {
    return Hints(noun).orElse(by + "_" + noun);
  };
  own.type = names.declare(hints("tally"), toCppTypeName);
  block->addGap();
  block->addComment("What the entries add up to, for each " + by + ".");
  block->addDefinition("struct " + own.type, std::move(definition), ";");

  own.rows = names.declare(hints("tallies"));
  CppExpr rows = variable(own.rows), keys = rows;
  if (!tally.stop) {
    block->declare("llvm::SmallDenseMap<" +
                   Twine(tally.key->type.is(Type::Leaf::Str)
                             ? "llvm::StringRef, "
                             : "std::pair<int64_t, int>, ") +
                   own.type + ", 16> " + own.rows);
  } else {
    CppExpr stop = reusable(write(*tally.stop), Type::integer(), "stop");
    CppExpr entries = write(*tally.keys);
    block->declare(Code::list(
        "llvm::SmallVector<" + own.type + ", 8> " + own.rows + "(",
        {call("std::clamp<int64_t>", {stop, intLiteral(0), sizeOf(entries)})
             .code}));
    block->addComment(
        "In a range larger than the list, only the keys that occur get a row.");
    keys = declare("llvm::SmallVector<int64_t, 8>", hints("keys"), {});
    own.keys = keys.code.flat();
    block->addIf(compare(">", stop, sizeOf(entries)), capture([&] {
                   block->add(call("llvm::append_range", {keys, entries}).code);
                   block->add(call("llvm::sort", keys).code);
                 }));
  }
  writeLoops(tally.loop, [&] {
    CppExpr key = write(*tally.key);
    if (tally.stop) {
      CppExpr place = arithmetic("-", call("llvm::lower_bound", {keys, key}),
                                 method(keys, "begin"));
      key = declare("int64_t", "row",
                    conditional(method(keys, "empty"), key, place).code);
    }
    key = tally.stop ? key : asKey(key, tally.key->type);
    CppExpr row = declare(own.type + " &", "tally", subscript(rows, key).code);
    for (auto [i, column] : enumerate(tally.columns))
      if (column.op != Op::First)
        addToCell(tally, i, row);
  });
}

/// The rules pass a row that nothing was added to, whatever its key.
void BodyWriter::writeRowLoop(const lower::Statement &loop) {
  Names::Scope scope(names);
  const Variable &key = *loop.loops.front().streams.front().variable;
  const TallyNames &own = tallies[loop.tally];
  std::string name = names.declare(key.name);
  std::string index = names.declare("row"), row = names.declare("tally");
  bind(key, variable(name));
  bind(currentRow, variable(row));
  structured.push_back(&currentRow);
  Block body, rules = capture([&] { writeStatements(loop.body); });
  structured.pop_back();
  CppExpr keys = variable(own.keys), place = variable(index, Repr::Unsigned);
  if (reads(key))
    body.declare(Code::assignment(
        "int64_t " + name + " =",
        conditional(method(keys, "empty"), place, subscript(keys, place))
            .code));
  body.append(std::move(rules));
  StringRef mark = reads(key) || reads(currentRow) ? "" : "[[maybe_unused]] ";
  block->addFor(mark + "auto [" + index + ", " + row + "]",
                call("llvm::enumerate", variable(own.rows)), std::move(body));
}

CppExpr BodyWriter::writeCell(const Expr &expr) {
  const Routine &cell = calleeOf(expr);
  const TallyNames &own = tallies[cell.tally];
  CppExpr row =
      cell.tally->stop
          ? read(currentRow)
          : method(variable(own.rows), "lookup",
                   asKey(write(expr.operand(0)), cell.tally->key->type));
  if (cell.mayFail)
    guard(field(row, own.overflows[cell.column]),
          {Fault::Kind::Overflow, cell.body});
  return field(row, own.columns[cell.column]);
}
