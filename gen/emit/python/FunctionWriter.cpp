//===- FunctionWriter.cpp - Writes one routine as Python ------------------===//

#include "emit/python/FunctionWriter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

using Kind = lower::Statement::Kind;

/// A longer placeholder gets a variable, since an f-string cannot break in one.
static constexpr size_t kMaxPlaceholderWidth = 40;

void FunctionWriter::suite(StringRef head, const Text &text, Body body) {
  line(head, text, ":");
  SaveAndRestore inner(indent, indent + 4);
  body();
}

void FunctionWriter::when(const Expr *condition, Body body) {
  if (!condition || (condition->op == Op::Constant && condition->constant != 0))
    return body();
  suite("if ", write(*condition).text, body);
}

/// `value` with lists for its sequences, the module's own records, and its ints
/// checked.
PyExpr FunctionWriter::normalized(const PyExpr &value, Type type,
                                  StringRef field) {
  if (type.isOptional()) {
    PyExpr present = normalized(value, type.unwrapped(), field);
    return present.text.flat() == value.text.flat()
               ? value
               : conditional(isNone(value), {"None"}, present);
  }
  if (type.isNumeric())
    return call(module.use("_int64"), {Text::string(field), value.text});
  if (type.is(Type::Leaf::Record)) {
    std::vector<Text> parts;
    parts.reserve(type.record->members.size());
    for (auto [i, member] : enumerate(type.record->members))
      parts.push_back(
          normalized(memberOf(value, type, i), member.type, field).text);
    return call(module.nameOf(*type.record), parts);
  }
  if (!type.isList())
    return value;
  Names::Scope scope(names);
  std::string item = names.declare("item");
  Text element = normalized({item}, type.element(), field).text;
  if (element.flat() == item)
    return call("list", {value.text});
  return {Text::bracket(
      "[",
      Text::items({element, "for " + item + " in " + value.text.flat()}, ""),
      "]")};
}

void FunctionWriter::writeResult(const Expr &expr) {
  if (expr.op == Op::Require) {
    suite("if ", negated(write(expr.operand(0))).text, [&] {
      Fault fault{Fault::Kind::Unmet, &expr};
      line("raise ",
           call(module.use("_Fault"), {Text::string(fault.describe())}).text);
    });
    return writeResult(expr.operand(1));
  }
  if (expr.op != Op::Match)
    return line("return ", write(expr).text);

  const Enum &enumeration = *expr.operand(0).type.enumeration;
  for (size_t i = 1; i < enumeration.cases.size(); ++i)
    suite("if ",
          Text::sequence(
              {write(expr.operand(0)).text, " == ",
               module.nameOf(enumeration, enumeration.cases[i - 1].code)}),
          [&] { writeResult(expr.operand(i)); });
  writeResult(*expr.operands.back());
}

Text FunctionWriter::writeText(ArrayRef<Message::Piece> pieces,
                               std::string lead) {
  bool isFormat =
      any_of(pieces, [](const Message::Piece &piece) { return piece.value; });
  std::vector<std::string> atoms;
  for (const Message::Piece &piece : pieces) {
    appendAtoms(std::exchange(lead, "") + piece.text, isFormat, atoms);
    if (!piece.value)
      continue;
    Type type = piece.value->type;
    PyExpr value = write(*piece.value);
    Text shown = show(value, type, piece.separator).text;
    bool isPlain = type.is(Type::Leaf::Int) || type.is(Type::Leaf::Str) ||
                   type.is(Type::Leaf::Opaque);
    std::string placeholder = (isPlain ? value.text : shown).flat();
    // Variables are computed first, and a later one may rely on this guard.
    if (program.mayFault(*piece.value) ||
        placeholder.size() > kMaxPlaceholderWidth ||
        placeholder.find_first_of("\"!:") != std::string::npos) {
      placeholder = declare(
          Hints("shown").orElse("shown_" + lower::describe(*piece.value)),
          "str");
      line(placeholder + " = ", shown);
    }
    atoms.push_back("{" + placeholder + "}");
  }
  return Text::string(atoms, isFormat);
}

void FunctionWriter::writeReport(const lower::Statement &check) {
  std::vector<Text> parts = {
      writeText(check.message.part(/*isNote=*/false), prefix.str())};
  if (auto note = check.message.part(/*isNote=*/true); !note.empty())
    parts.push_back(writeText(note, ""));
  if (!check.rejects())
    return line("", call(module.use("_warn"), parts).text);
  line("raise ",
       call(parts.size() > 1 ? module.use("_with_note") : "ValueError", parts)
           .text);
}

void FunctionWriter::writeTally(const lower::Tally &tally) {
  std::vector<std::string> &counters = tallies[&tally];
  StringRef counter = module.use("_Counter");
  for (const lower::Tally::Column &column : tally.columns)
    line("", counters.emplace_back(declare(column.names, "Counter")) + ": " +
                 counter + "[" + module.annotation(tally.key->type) +
                 "] = " + counter + "()");
  auto cell = [&](size_t i) {
    return counters[i] + "[" + write(*tally.key).text.flat() + "]";
  };
  auto add = [&](size_t i) {
    const lower::Tally::Column &column = tally.columns[i];
    auto step = [&] {
      line(cell(i) + " += ", column.value ? write(*column.value).text : "1");
    };
    // A sum that has overflowed stays out of range.
    column.value ? suite("if ", "-(2**63) <= " + cell(i) + " < 2**63", step)
                 : step();
    for (size_t j : column.firsts)
      suite("if ", cell(i) + " == 1", [&] {
        line(cell(j) + " = ", write(*tally.columns[j].value).text);
      });
  };
  Names::Scope scope(names);
  suite("for ", writeStreams(tally.loop), [&] {
    when(tally.loop.filter, [&] {
      for (size_t i = 0; i < tally.columns.size(); ++i)
        if (tally.columns[i].op != Op::First)
          when(tally.columns[i].condition, [&] { add(i); });
    });
  });
}

void FunctionWriter::writeStatement(const lower::Statement &statement) {
  if (statement.mayFault && statement.rule && statement.rule != blamed) {
    SaveAndRestore blaming(blamed, statement.rule);
    return suite(
        "with ",
        call(module.use("_evaluating"),
             {Text::string((prefix + kFaultLead + blamed->name).str())})
            .text,
        [&] { writeStatement(statement); });
  }
  if (statement.kind == Kind::Tally)
    return writeTally(*statement.tally);
  Names::Scope scope(names);
  for (const Routine *value : statement.kept) {
    Text text = write(*value->body).text;
    std::string name = kept[value] = declare(
        value->names, (value->kind == Routine::Kind::Lazy ? "lazy " : "") +
                          value->result.str());
    if (value->kind == Routine::Kind::Lazy)
      text =
          call(module.use("_cache"), {Text::sequence({"lambda: ", text})}).text;
    line(name + " = ", text);
  }

  auto writeBody = [&] { writeStatements(statement.body); };
  switch (statement.kind) {
  case Kind::Check:
    return when(statement.value, [&] { writeReport(statement); });
  case Kind::For: {
    const Loop &loop = statement.loops.front();
    // The rules hold for a key that is not in the tally.
    return suite("for ",
                 !statement.tally
                     ? writeStreams(loop)
                     : declare(*loop.streams.front().variable) +
                           " in sorted({*" +
                           write(*statement.tally->keys).text.flat() + "})",
                 [&] { when(loop.filter, writeBody); });
  }
  case Kind::If:
    return when(statement.value, writeBody);
  case Kind::Return:
    return writeResult(*statement.value);
  case Kind::Tally:
  case Kind::Bind:
  case Kind::Validate:
    break;
  }
}

void FunctionWriter::writeStatements(const lower::Statements &statements) {
  ListSeparator gap("\n");
  for (const lower::Statement &statement : statements) {
    if (statement.kind == Kind::Bind)
      continue;
    printComment(statement.comment, indent, os << gap);
    writeStatement(statement);
  }
}

void FunctionWriter::write(const Routine &routine) {
  os << "\n\n";
  if (routine.statements.empty())
    printComment(routine.doc, 0, os);
  if (routine.kind == Routine::Kind::Constant)
    return line(module.routines[&routine] + " = ", write(*routine.body).text);
  if (routine.kind == Routine::Kind::Column) {
    const Enum &enumeration = *routine.parameters[0]->type.enumeration;
    std::vector<Text> rows;
    for (auto [row, enumCase] : enumerate(enumeration.cases))
      rows.push_back(
          Text::sequence({module.nameOf(enumeration, enumCase.code), ": ",
                          write(routine.body->operand(row + 1)).text}));
    return line(module.routines[&routine] + " = ",
                Text::bracket("{", Text::items(rows), "}"));
  }
  // The parameters of a checker are keywords to its callers.
  const Target *target = routine.target;
  std::vector<Text> declared;
  for (const Variable *parameter : routine.parameters) {
    std::string name = claimName(parameter->name, names);
    values.emplace(parameter, PyExpr{name});
    declared.emplace_back(name + ": " + module.annotation(parameter->type));
  }
  Text signature = Text::sequence(
      {call(target ? target->cppName : module.routines[&routine], declared)
           .text,
       " -> " + (target ? "None" : module.annotation(routine.result))});
  suite("def ", signature, [&] {
    printDocstring(target ? "Checks the " + target->ruleSet->name.str() +
                                " rules in order, and raises ValueError for "
                                "the first that fails."
                          : routine.doc.str(),
                   indent, os);
    if (!target)
      return writeStatements(routine.statements);
    prefix = target->prefix;
    for (const Variable *field : routine.parameters) {
      std::string name = values.at(field).text.flat();
      if (Text value = normalized({name}, field->type, field->name).text;
          value.flat() != name)
        line(name + " = ", value);
    }
    os << (routine.statements.empty() ? "" : "\n");
    writeStatements(routine.statements);
  });
}
